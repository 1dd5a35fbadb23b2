//! The small sign that the link is poor.

use glam::vec2;
use macroquad::math::Rect;

use super::buttons::BELOW_THE_SCORES;
use crate::art::picture;
use crate::paint::{Canvas, TextStyle, palette};

const WORDS: &str = "Poor connection";
const SIZE: f32 = 20.0;

/// On the sheet, in the sky's left corner.
pub(super) fn area(canvas: &mut Canvas) -> Rect {
    let size = canvas.legible(SIZE);
    let top = canvas.layout.to_sheet(vec2(0.0, BELOW_THE_SCORES + 8.0)).y;
    Rect::new(10.0, top, canvas.text_width(WORDS, size) + 2.6 * size, size + 10.0)
}

pub(super) fn draw(canvas: &mut Canvas) {
    let (area, size) = (area(canvas), canvas.legible(SIZE));
    let at = |along: f32| vec2(area.x + along * size, area.center().y);
    canvas.fill_box(area, 16.0, palette::NIGHT.faded(0.85));
    canvas.stamp(picture!("effects/signal"), at(1.1), size / 28.0, palette::GOLD);
    canvas.text(WORDS, at(2.0), TextStyle::left(size, palette::GOLD));
}
