//! The game as plain files on a web host, with no server behind it.

use giftfall::platform::Connectivity;
use giftfall::screens::interrupted;
use giftfall::ui::Role;
use giftfall_tests::screens::STATIC_SITE;

use super::arenas::{rink, shown_link};
use super::*;

const NEEDS_A_SERVER: [&str; 8] =
    ["quick play", "new room", "to room", "join", "host", "invite", "with friends", "server"];

fn without_a_server() -> Rig {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.party().connectivity = Connectivity::NoServer;
    rig.wait(0.1);
    rig
}

#[track_caller]
fn assert_needs_no_server(rig: &Rig) {
    let outline = rig.outline().to_lowercase().replace("ghost", "");
    assert!(!NEEDS_A_SERVER.iter().any(|words| outline.contains(words)), "{outline}");
}

/// Looks at a screen, and at wherever each of its buttons leads.
fn look_around(open: impl Fn(&mut Rig)) {
    let arrive = || {
        let mut rig = without_a_server();
        open(&mut rig);
        rig
    };
    let first = arrive();
    assert_needs_no_server(&first);
    let buttons = first.controls().into_iter().filter(|control| control.role == Role::Button);
    for button in buttons {
        let mut rig = arrive();
        rig.press(&button.label);
        assert_needs_no_server(&rig);
    }
}

#[test]
fn nothing_is_offered_that_needs_a_server() {
    look_around(|_| {});
    look_around(|rig| rig.press("Play solo"));
    look_around(|rig| ["Calendar", "Records"].into_iter().for_each(|button| rig.press(button)));
    look_around(|rig| ["Play solo", "Menu"].into_iter().for_each(|button| rig.press(button)));
    look_around(|rig| rig.follow_link(&rink().link()));
    look_around(|rig| {
        rig.follow_link(&rink().link());
        rig.press("Change");
    });
}

#[test]
fn an_arenas_link_leads_back_to_the_site() {
    let mut rig = without_a_server();
    rig.follow_link(&rink().link());
    rig.press("Share");
    assert_eq!(shown_link(&rig), format!("{STATIC_SITE}{}", rink().link()));
    assert_reads(&rig, "Whoever opens it can play it");
}

#[test]
fn a_held_seat_is_not_returned_to_unasked_while_its_server_is_out_of_reach() {
    let rig = party_of(1, Display::PHONE);
    let context = &rig.app.context;
    let mut keeper =
        context.platform.storage.seats.keeper(&context.platform.network.home().unwrap());
    keeper.follow(context.now, rig.party().session());
    drop(keeper);
    for connectivity in [Connectivity::Online, Connectivity::Offline, Connectivity::NoServer] {
        rig.party().connectivity = connectivity;
        assert_eq!(interrupted(context).is_some(), connectivity == Connectivity::Online);
    }
}
