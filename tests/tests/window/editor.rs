//! The editor, by the real mouse and the real keys.

use giftfall::art::Rgb;
use giftfall::screens::editor::blank_document;
use giftfall::ui::{DOUBLE_TAP, PLAIN};
use giftfall_shared::sim::ArenaDocument;
use giftfall_tests::real::*;
use giftfall_tests::screens::{Display, Rig};

use crate::*;

#[test]
#[ignore = "needs Xvfb"]
fn a_platform_that_is_drawn_is_saved_at_once_and_the_keys_move_it_and_undo() {
    let (desktop, blank) = (Desktop::take_turn(), blank_document());
    let window = desktop.open(&[]);
    // A game of the same size says where things are.
    let mut model = Rig::new(Display::SMALL, "Ada");
    let wait_for_button = |model: &Rig, label, colour: Rgb| {
        let area = model.control(label).area;
        let (x, y) = (area.x as u32 + 14, area.center().y as u32);
        window.wait_for_colour(x, y, colour.0);
        (x, y)
    };
    for (label, colour) in [("Arenas", PLAIN), ("New arena", PINE)] {
        let (x, y) = wait_for_button(&model, label, colour);
        window.click(x, y);
        model.press(label);
    }
    wait_for_button(&model, "Play", PINE);
    // The stroke must not be taken for the second half of a double click.
    std::thread::sleep(DOUBLE_TAP);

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
