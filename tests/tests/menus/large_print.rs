//! Larger text, and getting about a page that scrolls.

use giftfall::settings::Preferences;
use glam::vec2;

use super::*;

fn top_of(rig: &Rig, label: &str) -> f32 {
    rig.control(label).place().y
}

#[test]
fn it_follows_the_system_until_it_is_set() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    for (text_zoom, expected) in [(1.1, 1.0), (1.5, 1.5), (3.2, 2.0), (f32::NAN, 1.0), (1.5, 1.5)] {
        rig.prefer(Preferences { text_zoom, ..Preferences::default() });
        assert_eq!(rig.app.context.layout().text_zoom, expected);
    }
    for button in ["Settings", "Accessibility", "Text size: next"] {
        rig.press(button);
    }
    assert!(rig.app.context.settings.text_size == Some(100) && !rig.app.form.is_in_large_print());
}

#[test]
fn a_drag_scrolls_and_presses_nothing_and_back_finds_the_page_where_it_was() {
    let mut rig = Rig::new(Display { text_zoom: 2.0, ..Display::PHONE }, "Ada");
    let id = rig.control("Calendar").id;
    let from = rig.app.context.layout().sheet.to_pixels(rig.scroll_to(id).center());
    let before = top_of(&rig, "Calendar");
    rig.drag(from, from - vec2(0.0, 90.0));
    assert_eq!(top_of(&rig, "Calendar"), before - 60.0);

    let id = rig.control("Settings").id;
    let scrolled = rig.scroll_to(id).y;
    rig.press("Settings");
    assert!((0.0..60.0).contains(&top_of(&rig, "Back")));
    rig.press("Back");
    assert_eq!(top_of(&rig, "Settings"), scrolled);
}

#[test]
fn a_gamepad_alone_brings_every_line_and_control_into_view() {
    let mut rig = Rig::new(Display { text_zoom: 2.0, ..Display::SMALL }, "Ada");
    rig.press("Settings");
    let mut seen = String::new();
    for _ in 0..80 {
        rig.pad(PadButton::Down);
        seen += &rig.text();
    }
    for words in ["Settings", "Restore the usual keys", "Bow", "emotes."] {
        assert!(seen.contains(words), "{words}");
    }
}

#[test]
fn the_scores_of_a_round_are_twice_as_large_in_a_window() {
    let [usual, large] = [1.0, 2.0].map(|text_zoom| {
        let mut rig = Rig::new(Display { text_zoom, ..Display::LARGE }, "Ada");
        rig.open_a_room();
        start(&mut rig, cup_of(1));
        rig.wait(2.0);
        rig.draw();
        let mut lines = rig.canvas.letterings.iter().flatten();
        lines.find(|line| line.text.starts_with("0:")).unwrap().size_px
    });
    assert!(large >= 1.75 * usual, "{large} and {usual}");
}
