//! Making an arena on a phone, and playing it with a friend.

use giftfall::screens::editor::blank_document;
use giftfall_shared::sim::ArenaDocument;
use giftfall_tests::screens::{Display, Rig};
use serde_json::json;

use crate::*;

#[test]
#[ignore = "needs Chromium"]
fn an_arena_is_drawn_by_touch_outlasts_a_reload_and_is_played_from_its_link_in_another_browser() {
    let (_desktop, server, mut browser) = begin(&[]);
    // The page has no elements for the arena's points, so a game of the same size says where they are.
    let mut model = Rig::new(Display::PHONE, "Ada");
    model.open_the_editor();
    let at = |x, y| {
        let pixel = model.arena_pixel(blank_document().width, (x, y));
        (pixel / model.app.context.layout().pixel_ratio).as_dvec2().into()
    };
    let mut ada = browser.open(&by_name(server.address), Device::PHONE);
    ["Arenas", "New arena", "Platform"].into_iter().for_each(|label| ada.press(label));
    ada.touch("touchStart", &[at(200, 135)]);
    ada.touch("touchMove", &[at(400, 135)]);
    ada.touch("touchMove", &[at(600, 135)]);
    ada.touch("touchEnd", &[]);
    ada.control("Undo");
    ada.reload();
    ada.press("Trampoline");
    ada.touch("touchStart", &[at(1000, 45)]);
    ada.touch("touchEnd", &[]);
    ada.control("Undo");
    ada.press("Name it");
    ada.fill("Title", "Ada's <b>slide</b>");
    ada.press("Done");
    ada.press("Share");
    let link = ada.control_valued("#arena-").value;
    let drawn = ArenaDocument::from_link(&link).unwrap();
    let floors: Vec<_> = drawn.platforms.iter().map(|it| (it.left, it.right, it.y)).collect();
    assert_eq!(floors, [(200, 600, 135), (1400, 1800, 135), (900, 1100, 45)]);
    assert_eq!(drawn.title, "Ada's <b>slide</b>");
    assert!(!ada.console().iter().any(|line| line.starts_with("error: ")));
    drop((ada, browser));

    let mut second_browser = Browser::start();
    let mut ben = second_browser.open(&link, Device::PHONE);
    ben.press("Play with friends");
    let invite = ben.line("invite: ");
    let cleo = Watcher::join(server.address, "Cleo", invite.rsplit('/').next().unwrap());
    cleo.state_where(|state| state["game"]["arena"] == drawn.id());
    cleo.send(json!({"ready": true}));
    ben.press("I'm ready");
    assert_eq!(cleo.state_in("playing")["game"]["arena"], drawn.id());
    ben.wait_until("document.getElementById('controls').textContent.includes('Time left')");
    assert!(!ben.console().iter().any(|line| line.starts_with("error: ")));
}
