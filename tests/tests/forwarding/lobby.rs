//! What the lobby does with a router's answers, with no window and no network.

use giftfall_server::forwarding::Cause;
use giftfall_tests::screens::{Display, HOUSE_ADDRESS, OUTSIDE_ADDRESS, Rig};

/// What "Copy invite" copies, less its room.
fn copied_address(rig: &mut Rig) -> String {
    rig.press("Copy invite");
    rig.app.context.platform.clipboard.paste().unwrap().split('/').nth(2).unwrap().to_owned()
}

#[test]
fn a_host_asks_the_router_only_by_choice_and_then_has_an_invite_for_each_side_of_it() {
    let mut rig = Rig::new(Display::SMALL, "Ada");
    rig.host();
    rig.press("Invite");
    rig.press("Back");
    assert!(rig.party().router.is_none());
    rig.press("Invite over the internet");
    assert!(rig.party().router.is_some() && rig.text().contains("Asking the router"));
    rig.press("Back");

    rig.party().fail_to_forward(Cause::Refused);
    rig.wait(0.1);
    assert!(rig.text().contains("The router refused") && rig.text().contains("UPnP"));
    assert_eq!(copied_address(&mut rig), HOUSE_ADDRESS);

    rig.party().forward_the_port();
    rig.wait(0.1);
    for address in [OUTSIDE_ADDRESS, HOUSE_ADDRESS] {
        assert_eq!(copied_address(&mut rig), address);
        rig.press("Invite for: next");
    }
    rig.press("Invite");
    rig.press("Close the port");
    rig.press("Back");
    assert!(rig.party().router.is_none());
    assert_eq!(copied_address(&mut rig), HOUSE_ADDRESS);
}

#[test]
fn a_tall_window_has_the_offer_among_its_options() {
    let mut rig = Rig::new(Display { size: glam::vec2(560.0, 900.0), ..Display::SMALL }, "Ada");
    rig.host();
    rig.press("Options");
    rig.press("Invite over the internet");
    assert!(rig.party().router.is_some() && rig.text().contains("Asking the router"));
}

#[test]
fn a_player_beside_a_forwarded_server_has_both_invites_and_no_router_to_ask() {
    let mut rig = Rig::new(Display::SMALL, "Ada");
    rig.join_at_home();
    for address in [OUTSIDE_ADDRESS, HOUSE_ADDRESS] {
        assert_eq!(copied_address(&mut rig), address);
        rig.press("Invite for: next");
    }
    assert!(!rig.text().contains("Invite over"));
}
