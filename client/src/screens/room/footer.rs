//! The small print over the arena: hints, the room's code, and the round trip.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::hints::Hint;
use crate::art::Rgb;
use crate::paint::{Canvas, PICTURE, TextStyle, palette};
use crate::ui::centred;
use crate::view::draw_emblem;
use crate::viewport::Shape;

const SIZE: f32 = 20.0;
const DESK_Y: f32 = 880.0;

#[derive(Default)]
pub(super) struct Footer {
    /// On the left and on the right. They give way to the hints.
    pub corners: [String; 2],
    pub hints: Vec<Hint>,
    /// In the picture. A phone has no room below the tags, and shows only the hints, in the sky.
    pub sky_y: f32,
}

impl Footer {
    /// Each hint's plate, on the sheet.
    fn plates(&self, canvas: &mut Canvas) -> Vec<Rect> {
        let (layout, size) = (canvas.layout, canvas.legible(SIZE));
        let is_desk = layout.shape == Shape::Desk;
        let width_of = |hint: &Hint| {
            canvas.text_width(&hint.words, size) + 28.0 + 1.3 * size * hint.colours.len() as f32
        };
        let widths: Vec<_> = self.hints.iter().map(width_of).collect();
        let fit_in_pairs =
            widths.len() > 1 && widths.iter().all(|&width| width < PICTURE.x / 2.0 - 8.0);
        let (columns, pitch) = (if is_desk && fit_in_pairs { 2 } else { 1 }, size + 14.0);
        let plate = |(index, width): (usize, f32)| {
            let (row, width) = ((index / columns) as f32, width.min(layout.area.w - 12.0));
            let centre = match (is_desk, columns) {
                (false, _) => {
                    layout.to_sheet(vec2(PICTURE.x / 2.0, self.sky_y)) + Vec2::Y * pitch * row
                }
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

    pub fn reserve(&self, canvas: &mut Canvas) {
        for plate in self.plates(canvas) {
            canvas.reserve(plate);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let size = canvas.legible(SIZE);
        for (hint, plate) in self.hints.iter().zip(self.plates(canvas)) {
            canvas.fill_box(plate, 16.0, palette::NIGHT.faded(0.85));
            let mut left = vec2(plate.x + 14.0, plate.center().y);
            for &colour in &hint.colours {
                draw_emblem(canvas, colour, left + Vec2::X * size * 0.5, size * 1.1, Rgb::WHITE);
                left.x += 1.3 * size;
            }
            let style = TextStyle::left(size, palette::SNOW).within(plate.right() - left.x - 12.0);
            canvas.text(&hint.words, left, style);
        }
        for (words, side) in self.corners.iter().zip([-1.0, 1.0]) {
            let width = canvas.text_width(words, size);
            let at = vec2(PICTURE.x / 2.0 + side * ((PICTURE.x - width) / 2.0 - 20.0), DESK_Y);
            if canvas.layout.shape == Shape::Desk && canvas.is_free(centred(at, width, size)) {
                canvas.text(words, at, TextStyle::new(size, palette::SNOW).outlined());
            }
        }
    }
}
