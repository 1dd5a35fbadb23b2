//! An invite asks for a name while the game is still on its way.

use std::time::Duration;

use serde_json::json;

use crate::*;

/// Enough for the page, and far too little for the game.
const TRICKLE_BYTES_PER_SECOND: usize = 20_000;
const HAS_THE_GAME: &str = "wasm_exports";

/// At an invite whose game will not come until the link is opened up.
fn guest_on_a_trickle(browser: &mut Browser, link: &Proxy, room: &str) -> Tab {
    link.set_bytes_per_second(TRICKLE_BYTES_PER_SECOND);
    let mut guest = browser.open(&format!("{}/r/{room}", by_name(link.address)), Device::PHONE);
    guest.wait_until("!element('naming').hidden");
    guest
}

fn type_a_name(guest: &mut Tab, name: &str) {
    guest.run("nameField.focus()");
    guest.call("Input.insertText", json!({"text": name}));
}

#[test]
#[ignore = "needs Chromium"]
fn a_name_that_is_sent_before_the_game_has_come_takes_its_guest_to_the_lobby() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (link, ben) = (Proxy::start(server.address, Duration::ZERO), ben_hosting(&server));
    let mut ada = guest_on_a_trickle(&mut browser, &link, &ben.room);
    type_a_name(&mut ada, " Zoë ");
    ada.run("joinButton.click(); joinButton.click()");
    assert_eq!(ada.run(&format!("Boolean({HAS_THE_GAME})")), false);
    link.set_bytes_per_second(0);
    ada.control("I'm ready");
    assert_eq!(names(&ben.present_state()), ["Ben", "Zoë"]);

    // A reload has a seat to return to, and asks nothing. The next invite knows the name.
    ada.wait_until("storedSetting('name') === 'Zoë'");
    ada.reload();
    ada.control("I'm ready");
    assert_eq!(ada.run("element('naming').hidden"), true);
    let cleo = Watcher::join(server.address, "Cleo", "new");
    let mut again = guest_on_a_trickle(&mut browser, &link, &cleo.room);
    assert_eq!(again.run("nameField.value"), "Zoë");
}

#[test]
#[ignore = "needs Chromium"]
fn the_game_waits_for_someone_who_is_typing_and_then_checks_their_name() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (link, ben) = (Proxy::start(server.address, Duration::ZERO), ben_hosting(&server));
    let mut ada = guest_on_a_trickle(&mut browser, &link, &ben.room);
    let too_long = "Adelaide the Magnificent of Somewhere";
    type_a_name(&mut ada, too_long);
    link.set_bytes_per_second(0);
    ada.wait_until(HAS_THE_GAME);
    (0..5).for_each(|_| ada.wait_for_a_frame());
    assert_eq!(ada.run("!element('cover').hidden && document.activeElement === nameField"), true);

    ada.run("namingForm.requestSubmit()");
    ada.control_valued("Adelaide");
    assert_eq!(names(&ben.present_state()), ["Ben"]);
    ada.fill("Your name", "Ada");
    ada.press("Join");
    ben.player_where("Ada", |_| true);
}

#[test]
#[ignore = "needs Chromium"]
fn a_name_that_is_half_typed_outlasts_a_reload_and_going_back_and_forward() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (link, ben) = (Proxy::start(server.address, Duration::ZERO), ben_hosting(&server));
    let mut ada = guest_on_a_trickle(&mut browser, &link, &ben.room);
    type_a_name(&mut ada, "Ad");
    let has_it = "document.querySelector('#typed-name')?.value === 'Ad'";
    ada.reload();
    ada.wait_until(has_it);
    ada.go_back();
    ada.wait_until("location.href === 'about:blank'");
    ada.run("history.forward()");
    ada.wait_until(has_it);

    link.set_bytes_per_second(0);
    type_a_name(&mut ada, "a");
    ada.run("namingForm.requestSubmit()");
    ada.control("I'm ready");
    assert_eq!(names(&ben.present_state()), ["Ben", "Ada"]);
    assert_eq!(ada.run("history.state.typedName"), Value::Null);
}
