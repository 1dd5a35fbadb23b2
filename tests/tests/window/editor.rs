//! The editor, by the real mouse and the real keys.

use giftfall::screens::Next;
use giftfall::screens::editor::blank_document;
use giftfall_shared::sim::ArenaDocument;
use giftfall_tests::real::*;
use giftfall_tests::screens::{Display, Rig};

use crate::*;

#[test]
#[ignore = "needs Xvfb"]
fn a_platform_that_is_drawn_is_saved_at_once_and_the_keys_move_it_and_undo() {
    let (desktop, blank) = (Desktop::take_turn(), blank_document());
    let window = desktop.open(&[&blank.link()]);
    // A game of the same size says where things are.
    let mut model = Rig::opening(Next::ArenaLink(blank.link()), Display::SMALL, "Ada");
    let change = model.control("Change").area.center();
    window.click(change.x as u32, change.y as u32);
    model.press("Change");
    let play = model.control("Play").area;
    window.wait_for_colour(play.x as u32 + 14, play.center().y as u32, PINE.0);

    let folder = desktop.home.path().join(".local/share/giftfall/arenas");
    let wait_for_a_floor = |wanted| {
        wait_until("the saved platform", || {
            let mut files = std::fs::read_dir(&folder).into_iter().flatten().flatten();
            files.any(|file| {
                let text = std::fs::read_to_string(file.path()).unwrap_or_default();
                let platforms = ArenaDocument::parse(&text).unwrap_or_default().platforms;
                platforms.first().is_some_and(|first| (first.left, first.right, first.y) == wanted)
            })
        });
    };
    let [from, to] = [200, 600].map(|x| model.arena_pixel(blank.width, (x, 135)).as_uvec2());
    window.act(&format!("mousemove {} {} mousedown 1 sleep 0.1", from.x, from.y));
    window.act(&format!("mousemove {} {} sleep 0.1 mouseup 1", to.x, to.y));
    wait_for_a_floor((200, 600, 135));
    window.keys("Up");
    wait_for_a_floor((200, 600, 180));
    window.keys("ctrl+z");
    wait_for_a_floor((200, 600, 135));
}
