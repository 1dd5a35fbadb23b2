//! The buttons over a round and its results.

use giftfall_shared::session::Confirmed;
use glam::vec2;
use macroquad::math::Rect;

use super::lobby::{Action, seconds_left, with_key};
use crate::art::picture;
use crate::input::Device;
use crate::paint::{Layout, palette};
use crate::screens::MIDDLE;
use crate::ui::{Widget, centred};
use crate::viewport::{FINGER, Shape};

/// In the picture.
pub(super) const BELOW_THE_SCORES: f32 = 92.0;

/// For a finger, which has no Escape. It keeps clear of the scores.
pub(super) fn menu_button(layout: &Layout, is_at_podium: bool) -> Widget<Action> {
    let y = match layout.shape {
        Shape::Upright => 10.0,
        _ if is_at_podium => 2.0,
        _ => layout.to_sheet(vec2(0.0, BELOW_THE_SCORES)).y,
    };
    let area = Rect::new(layout.area.w - FINGER - 6.0, y, FINGER, FINGER);
    Widget::sign(Action::Menu, area, "Menu", picture!("effects/menu"))
}

/// Where the results' main button goes, and the one for their details.
fn places(layout: &Layout) -> [Rect; 2] {
    let sheet = layout.area;
    match layout.shape {
        Shape::Desk => {
            [centred(vec2(MIDDLE, 868.0), 420.0, 56.0), Rect::new(398.0, 840.0, 180.0, 56.0)]
        }
        // At the foot they would cover the winners' names.
        Shape::Wide => [
            Rect::new(6.0, 2.0, 210.0, FINGER),
            Rect::new(sheet.w - FINGER - 144.0, 2.0, 132.0, FINGER),
        ],
        Shape::Upright => [
            centred(vec2(sheet.center().x, sheet.h - 90.0), 400.0, FINGER),
            Rect::new(10.0, 10.0, 150.0, FINGER),
        ],
    }
}

/// The first is what Enter or Start presses.
pub(super) fn on_the_podium(
    room: &Confirmed,
    layout: &Layout,
    in_use: Device,
) -> Vec<Widget<Action>> {
    let [main, details] = places(layout);
    let ready = if room.is_ready() {
        Widget::button(Action::Ready, main, format!("Ready · {}", seconds_left(room).unwrap_or(0)))
    } else {
        let goes_on = room.cup().is_some_and(|cup| !cup.is_over);
        let label = if goes_on { "Next round" } else { "Play again" };
        Widget::button(Action::Ready, main, with_key(label, in_use)).coloured(palette::PINE)
    };
    let menu = match layout.shape {
        Shape::Desk => {
            Widget::button(Action::Menu, Rect { x: main.right() + 12.0, ..details }, "Menu")
        }
        _ => menu_button(layout, true),
    };
    let ready = (!room.welcome.you.is_empty()).then_some(ready);
    ready.into_iter().chain([Widget::button(Action::Results, details, "Details"), menu]).collect()
}

/// Out of a best moment that was called back.
pub(super) fn skip_button(layout: &Layout) -> Widget<Action> {
    let [main, _] = places(layout);
    Widget::button(Action::Close, main, "Back").way_back()
}
