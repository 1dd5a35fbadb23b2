//! Drawing a picture at any length and height, by repeating its [`Band`]s.
//!
//! The picture is one sprite. Its bands cut it into at most nine cells, and each quad shows one of
//! them, so there are no seams and a longer platform takes no more of the atlas.

use glam::{Affine2, Vec2, vec2};

use super::{Canvas, Tint, Viewport};
use crate::art::{Band, Dyes, Picture};

/// Beyond this many, a band is stretched instead.
const MOST_REPEATS: f32 = 48.0;

/// Along one axis: a stretch of the picture, and where it goes.
#[derive(Clone, Copy)]
struct Cut {
    from: [f32; 2],
    to: [f32; 2],
}

/// `ink` is the part of the picture that is not blank.
fn cuts(band: Option<Band>, length: f32, ink: [f32; 2]) -> Vec<Cut> {
    let Band { start, end, .. } = band.unwrap_or_default();
    let (pitch, ends) = (end - start, band.map_or(0.0, |band| band.length) - (end - start));
    let repeats = if pitch > 0.0 { ((length - ends) / pitch).round() } else { 0.0 };
    let repeats = repeats.clamp(f32::from(pitch > 0.0 && ends <= 0.0), MOST_REPEATS);
    let scale = band.map_or(1.0, |_| length / (ends + repeats * pitch));
    let mut cuts = Vec::with_capacity(2 + repeats as usize);
    let mut add = |first: f32, last: f32, shift: f32| {
        let from = [first.max(ink[0]), last.min(ink[1])];
        if from[0] < from[1] {
            cuts.push(Cut { from, to: [(from[0] + shift) * scale, (from[1] + shift) * scale] });
        }
    };
    add(f32::MIN, start, 0.0);
    add(end, f32::MAX, (repeats - 1.0) * pitch);
    for repeat in 0..repeats as u8 {
        add(start, end, f32::from(repeat) * pitch);
    }
    cuts
}

impl Canvas {
    /// Draws `picture` as if it had been made at `size`. Along an axis with no band it keeps its own.
    pub fn draw_fitted(&mut self, picture: &Picture, size: Vec2, placement: Affine2, tint: Tint) {
        let Some((sprite, density)) = self.sprite(picture, &Dyes::NONE, 1.0) else { return };
        let [near, far] = sprite.ink.map(|texel| texel / density);
        let Viewport { pixels, scale, .. } = self.viewport;
        let origin = self.viewport.to_pixels(placement.translation);
        let (across, down) = (placement.matrix2.x_axis * scale, placement.matrix2.y_axis * scale);
        let columns = cuts(picture.across, size.x, [near.x, far.x]);
        for row in cuts(picture.down, size.y, [near.y, far.y]) {
            let (top, bottom) = (origin + down * row.to[0], origin + down * row.to[1]);
            for column in &columns {
                let (left, right) = (across * column.to[0], across * column.to[1]);
                let (first, last) = (top + left, bottom + right);
                let is_in_sight = (first.x > 0.0 || last.x > 0.0)
                    && (first.y > 0.0 || last.y > 0.0)
                    && (first.x < pixels.x || last.x < pixels.x)
                    && (first.y < pixels.y || last.y < pixels.y);
                if is_in_sight {
                    let from = sprite.origin + vec2(column.from[0], row.from[0]) * density;
                    let to = sprite.origin + vec2(column.from[1], row.from[1]) * density;
                    self.push_quad([first, top + right, last, bottom + left], [from, to], tint);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cuts_cover_any_length_exactly_once() {
        for (start, end) in [(50.0, 170.0), (0.0, 220.0), (110.0, 110.0)] {
            for length in [60.0, 220.0, 333.0, 2600.0, 1e5] {
                let band = Band { start, end, length: 220.0 };
                let mut all = cuts(Some(band), length, [0.0, 220.0]);
                all.sort_by(|one, other| one.to[0].total_cmp(&other.to[0]));
                let reached = all.iter().fold(0.0, |reached, cut| {
                    assert!((cut.to[0] - reached).abs() < 0.1, "{start} to {end} at {length}");
                    cut.to[1]
                });
                assert!((reached - length).abs() < 0.1 && all.len() <= 50);
            }
        }
        assert!(cuts(None, 900.0, [-20.0, 30.0]).iter().all(|cut| cut.from == cut.to));
    }
}
