//! The small print over the arena: hints, the room's code, and the round trip.

use giftfall_shared::sim::Phase;
use glam::{Vec2, vec2};

use crate::paint::{PICTURE, TextStyle, palette};
use crate::screens::in_play::hint_list::{self, DESK_Y, SIZE};
use crate::screens::in_play::hints::Hint;
use crate::screens::room::visit::Visit;
use crate::ui::{Element, centred};
use crate::viewport::Shape;
use crate::words::tr;

/// A phone shows only the hints.
pub fn describe(visit: &Visit, hints: Vec<Hint>) -> Element {
    let footer = Element::group("footer", hint_list::describe(&visit.playing(), hints));
    if visit.layout.shape != Shape::Desk {
        return footer;
    }
    let (device, is_a_trial) =
        (visit.device_name(), visit.solo.is_some_and(|solo| solo.is_a_trial));
    let way_out =
        || if is_a_trial { tr!("trial-footer", device) } else { tr!("footer-menu", device) };
    let left = (visit.phase() == Phase::Playing).then(way_out);
    let right = match visit.invitation {
        Some(_) => {
            let (code, milliseconds) =
                (visit.room.welcome.room.to_string(), visit.link.round_trip.as_millis() as u64);
            Some(tr!("footer-room", code, milliseconds))
        }
        None if is_a_trial => None,
        None => visit.personal_best().map(|best| tr!("footer-best", best)),
    };
    footer
        .with(left.map(|words| corner("left", words, -1.0)))
        .with(right.map(|words| corner("right", words, 1.0)))
}

/// `side` is −1 or 1. It gives way to any text that is there already.
fn corner(id: &'static str, words: String, side: f32) -> Element {
    let foot = centred(vec2(PICTURE.x / 2.0, DESK_Y), PICTURE.x - 40.0, SIZE);
    Element::text(id, words).painted(foot, move |canvas, corner| {
        let size = canvas.legible(SIZE);
        let width = canvas.text_width(&corner.label, size);
        let at = foot.center() + Vec2::X * side * (foot.w - width) / 2.0;
        if canvas.is_free(centred(at, width, size)) {
            canvas.text(&corner.label, at, TextStyle::new(size, palette::SNOW).outlined());
        }
    })
}
