//! Every way back leads to the same person, and Back does not leave the game.

use serde_json::json;

use crate::*;

#[test]
#[ignore = "needs Chromium"]
fn who_leaves_or_closes_the_tab_comes_back_as_the_same_person_and_keeps_the_name_of_the_link() {
    let (_desktop, server, mut browser) = begin(&[]);
    let url = by_name(server.address);
    let (mut ada, ben) = ada_and_ben(&mut browser, &url, &server);
    let (id, invite) = (ben.player_where("Ada", |_| true)["id"].clone(), ada.line("invite: "));
    let assert_is_back = |ada: &mut Tab| {
        assert_eq!(ada.line("invite: "), invite);
        let state = ben.present_state();
        assert_eq!((names(&state), &state["players"][1]["id"]), (vec!["Ben", "Ada"], &id));
    };
    let go = |ada: &mut Tab| {
        ada.press("Menu");
        leave(ada);
        ben.state_where(|state| state["players"][1].is_null());
    };

    go(&mut ada);
    ada.reload();
    ada.press("Wardrobe");
    assert_eq!(ada.control("Your name").value, "Ada");
    ada.go_to(&invite);
    assert_is_back(&mut ada);

    go(&mut ada);
    ada.call("Page.close", json!({}));
    let mut later = browser.tab(Device::PHONE);
    later.prepare("{ const { now } = Date; Date.now = () => now() + 600_000; }");
    later.go_to(&url);
    later.press(&format!("Back to room {}", ben.room));
    assert_is_back(&mut later);
}

#[test]
#[ignore = "needs Chromium"]
fn who_was_removed_stays_out_under_another_name() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (mut ada, ben) = ada_and_ben(&mut browser, &by_name(server.address), &server);
    ben.send(json!({"kick": ben.player_where("Ada", |_| true)["id"]}));
    ada.line("The host has removed you");
    let invite = format!("{}?name=Fox", ada.line("invite: "));
    browser.open(&invite, Device::PHONE).line("The host has removed you");
    assert_eq!(names(&ben.present_state()), ["Ben"]);
}

#[test]
#[ignore = "needs Chromium"]
fn back_closes_a_page_or_opens_the_menu_and_leaves_only_from_the_title() {
    let (_desktop, server, mut browser) = begin(&["--round-seconds", "600"]);
    let (url, ben) = (by_name(server.address), ben_hosting(&server));
    let mut ada = browser.open(&format!("{url}/rooms"), Device::PHONE);
    ada.wait_until("location.pathname === '/rooms'");
    ada.go_to(&format!("{url}/?name=Ada"));
    ada.press("Wardrobe");
    ada.control("Your name");
    ada.go_back();
    ada.press("Join");
    ada.fill("Room code", &ben.room);
    ada.press("Join");
    ada.control("I'm ready");
    ben.send(json!({"start": true}));
    ben.state_in("playing");

    for _ in 0..2 {
        // A page that is still connecting has one button too, and there Back cancels.
        wait_until("the round", || matches!(&ada.controls()[..], [only] if only.label == "Menu"));
        for label in ["Resume", "Menu"] {
            ada.go_back();
            ada.control(label);
        }
        assert_eq!(ada.run("location.pathname"), format!("/r/{}", ben.room));
        ada.reload();
    }
    ada.press("Menu");
    leave(&mut ada);
    ada.control("Play solo");
    ada.go_back();
    ada.wait_until("location.pathname === '/rooms'");
}
