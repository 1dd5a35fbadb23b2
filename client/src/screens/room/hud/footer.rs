//! The small print over the arena: hints, the room's code, and the round trip.

use giftfall_shared::sim::Phase;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::hints::Hint;
use crate::art::Rgb;
use crate::input::Device;
use crate::paint::{Canvas, PICTURE, TextStyle, palette};
use crate::screens::room::visit::Visit;
use crate::ui::{Element, centred};
use crate::view::{draw_emblem, foot_line};
use crate::viewport::Shape;
use crate::words::tr;

const SIZE: f32 = 20.0;
const DESK_Y: f32 = 880.0;

/// A phone shows only the hints.
pub fn describe(visit: &Visit, hints: Vec<Hint>) -> Element {
    let footer = Element::group("footer", (!hints.is_empty()).then(|| hint_list(visit, hints)));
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

fn hint_list(visit: &Visit, hints: Vec<Hint>) -> Element {
    let (layout, sheet) = (&visit.layout, visit.layout.area);
    let lowest = match visit.phase() {
        Phase::Lobby => {
            centred(layout.to_sheet(vec2(PICTURE.x / 2.0, 600.0)), sheet.w - 12.0, SIZE)
        }
        _ => foot_line(layout),
    };
    let item =
        |(index, hint): (usize, Hint)| (hint.colours, Element::item(("hint", index), hint.words));
    let (mut colours, items): (Vec<_>, Vec<_>) = hints.into_iter().enumerate().map(item).unzip();
    // A second line would cover the marks on the ground. It is still read out.
    if layout.is_a_phone() && visit.device() == Device::Touch {
        colours.truncate(1);
    }
    let same_colours = colours.clone();
    Element::list("hints", tr!("hints-label"), items)
        .painted(lowest, move |canvas, list| draw_hints(canvas, list, &colours))
        .reserving(move |canvas, list| {
            plates(canvas, list, &same_colours).into_iter().for_each(|plate| canvas.reserve(plate));
        })
}

/// Each hint's plate. `colours` are those of the emblems on each that is drawn.
fn plates(canvas: &mut Canvas, list: &Element, colours: &[Vec<u8>]) -> Vec<Rect> {
    let (layout, size) = (canvas.layout, canvas.legible(SIZE));
    let is_desk = layout.shape == Shape::Desk;
    let width_of = |(hint, colours): (&Element, &Vec<u8>)| {
        canvas.text_width(&hint.label, size) + 28.0 + 1.3 * size * colours.len() as f32
    };
    let widths: Vec<_> = list.children.iter().zip(colours).map(width_of).collect();
    let fit_in_pairs =
        widths.len() > 1 && widths.iter().all(|&width| width < PICTURE.x / 2.0 - 8.0);
    let (columns, pitch) = (if is_desk && fit_in_pairs { 2 } else { 1 }, size + 12.0);
    let last_row = widths.len() as f32 - 1.0;
    let plate = |(index, width): (usize, f32)| {
        let (row, width) =
            ((index / columns) as f32, width.min(if is_desk { PICTURE.x } else { list.area.w }));
        let centre = match (is_desk, columns) {
            (false, _) => list.area.center() - Vec2::Y * pitch * (last_row - row),
            (true, 1) => vec2(PICTURE.x / 2.0, DESK_Y - pitch * row),
            (true, _) => {
                let side = if index % 2 == 0 { 1.0 } else { -1.0 };
                vec2(PICTURE.x / 2.0 + side * (width / 2.0 + 4.0), DESK_Y - pitch * row)
            }
        };
        centred(centre, width, size + 10.0)
    };
    widths.into_iter().enumerate().map(plate).collect()
}

fn draw_hints(canvas: &mut Canvas, list: &Element, colours: &[Vec<u8>]) {
    let (size, plates) = (canvas.legible(SIZE), plates(canvas, list, colours));
    for ((hint, colours), plate) in list.children.iter().zip(colours).zip(plates) {
        canvas.fill_box(plate, 16.0, palette::NIGHT.faded(0.85));
        let mut left = vec2(plate.x + 14.0, plate.center().y);
        for &colour in colours {
            draw_emblem(canvas, colour, left + Vec2::X * size * 0.5, size * 1.1, Rgb::WHITE);
            left.x += 1.3 * size;
        }
        let style = TextStyle::left(size, palette::SNOW).within(plate.right() - left.x - 12.0);
        canvas.text(&hint.label, left, style);
    }
}
