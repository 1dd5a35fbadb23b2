//! The hints, each on a plate at the foot of the arena.

use giftfall_shared::sim::Phase;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::Playing;
use super::hints::Hint;
use crate::art::Rgb;
use crate::input::Device;
use crate::paint::{Canvas, PICTURE, TextStyle, palette};
use crate::ui::{Element, centred};
use crate::view::{draw_emblem, foot_line};
use crate::viewport::Shape;
use crate::words::tr;

pub const SIZE: f32 = 20.0;
pub const DESK_Y: f32 = 880.0;

/// `None` if there are none.
pub fn describe(playing: &Playing, hints: Vec<Hint>) -> Option<Element> {
    if hints.is_empty() {
        return None;
    }
    let layout = &playing.context.layout();
    let lowest = match playing.world.round.phase {
        Phase::Lobby => {
            centred(layout.to_sheet(vec2(PICTURE.x / 2.0, 600.0)), layout.area.w - 12.0, SIZE)
        }
        _ => foot_line(layout),
    };
    let item =
        |(index, hint): (usize, Hint)| (hint.colours, Element::item(("hint", index), hint.words));
    let (mut colours, items): (Vec<_>, Vec<_>) = hints.into_iter().enumerate().map(item).unzip();
    // A second line would cover the marks on the ground. It is still read out.
    if layout.is_a_phone() && playing.device() == Device::Touch {
        colours.truncate(1);
    }
    let same_colours = colours.clone();
    let list = Element::list("hints", tr!("hints-label"), items)
        .painted(lowest, move |canvas, list| draw_hints(canvas, list, &colours))
        .reserving(move |canvas, list| {
            plates(canvas, list, &same_colours).into_iter().for_each(|plate| canvas.reserve(plate));
        });
    Some(list)
}

fn text_size(canvas: &Canvas) -> f32 {
    canvas.legible(SIZE * canvas.layout.text_zoom)
}

/// Each hint's plate. `colours` are those of the emblems on each that is drawn.
fn plates(canvas: &mut Canvas, list: &Element, colours: &[Vec<u8>]) -> Vec<Rect> {
    let (layout, size) = (canvas.layout, text_size(canvas));
    let desk_y = DESK_Y - (size - canvas.legible(SIZE)) / 2.0;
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
            (true, 1) => vec2(PICTURE.x / 2.0, desk_y - pitch * row),
            (true, _) => {
                let side = if index % 2 == 0 { 1.0 } else { -1.0 };
                vec2(PICTURE.x / 2.0 + side * (width / 2.0 + 4.0), desk_y - pitch * row)
            }
        };
        centred(centre, width, size + 10.0)
    };
    widths.into_iter().enumerate().map(plate).collect()
}

fn draw_hints(canvas: &mut Canvas, list: &Element, colours: &[Vec<u8>]) {
    let (size, plates) = (text_size(canvas), plates(canvas, list, colours));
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
