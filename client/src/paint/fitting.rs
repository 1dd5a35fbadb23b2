//! Drawing a picture at any length and height, by repeating its [`Band`]s.
//!
//! The picture is one sprite. Its bands cut it into at most nine cells, and each quad shows one of
//! them, so there are no seams and a longer platform takes no more of the atlas.

use glam::{Affine2, Vec2, vec2};

use super::canvas::box_corners;
use super::{Canvas, Tint};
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
fn cuts(band: Option<Band>, length: f32, ink: [f32; 2]) -> impl Iterator<Item = Cut> + Clone {
    let Band { start, end, .. } = band.unwrap_or_default();
    let (pitch, ends) = (end - start, band.map_or(0.0, |band| band.length) - (end - start));
    let repeats = if pitch > 0.0 { ((length - ends) / pitch).round() } else { 0.0 };
    let repeats = repeats.clamp(f32::from(pitch > 0.0 && ends <= 0.0), MOST_REPEATS);
    let scale = band.map_or(1.0, |_| length / (ends + repeats * pitch));
    let middles = (0..repeats as u8).map(move |repeat| ([start, end], f32::from(repeat) * pitch));
    let stretches = [([f32::MIN, start], 0.0), ([end, f32::MAX], (repeats - 1.0) * pitch)];
    stretches.into_iter().chain(middles).filter_map(move |([first, last], shift)| {
        let from = [first.max(ink[0]), last.min(ink[1])];
        (from[0] < from[1]).then(|| Cut { from, to: from.map(|along| (along + shift) * scale) })
    })
}

impl Canvas {
    /// Draws `picture` as if it had been made at `size`. Along an axis with no band it keeps its own.
    pub fn draw_fitted(&mut self, picture: &Picture, size: Vec2, placement: Affine2, tint: Tint) {
        let Some((sprite, density)) = self.sprite(picture, &Dyes::NONE, 1.0) else { return };
        let [near, far] = sprite.ink.map(|texel| (texel - sprite.origin) / density);
        let texel = |point: Vec2| sprite.corner + sprite.origin + point * density;
        let (viewport, columns) = (self.viewport, cuts(picture.across, size.x, [near.x, far.x]));
        for row in cuts(picture.down, size.y, [near.y, far.y]) {
            for column in columns.clone() {
                let [from, to] = [0, 1].map(|side| vec2(column.to[side], row.to[side]));
                let corners = box_corners(from, to)
                    .map(|corner| viewport.to_pixels(placement.transform_point2(corner)));
                let (low, high) = (corners[0].min(corners[2]), corners[0].max(corners[2]));
                if high.cmpgt(Vec2::ZERO).all() && low.cmplt(viewport.pixels).all() {
                    let source = [0, 1].map(|side| texel(vec2(column.from[side], row.from[side])));
                    self.push_quad(corners, source, tint);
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
                let mut all: Vec<_> = cuts(Some(band), length, [0.0, 220.0]).collect();
                all.sort_by(|one, other| one.to[0].total_cmp(&other.to[0]));
                let reached = all.iter().fold(0.0, |reached, cut| {
                    assert!((cut.to[0] - reached).abs() < 0.1, "{start} to {end} at {length}");
                    cut.to[1]
                });
                assert!((reached - length).abs() < 0.1 && all.len() <= 50);
            }
        }
        assert!(cuts(None, 900.0, [-20.0, 30.0]).all(|cut| cut.from == cut.to));
    }
}
