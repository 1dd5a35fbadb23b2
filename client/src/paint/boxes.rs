//! Plain and rounded boxes, all cut from a white disc or ring.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::atlas::{Key, Sprite};
use super::image::Raster;
use super::quads::box_corners;
use super::{Canvas, Tint};

/// Of a disc whose middle texel and its neighbours are all white.
const SOLID_RADIUS: f32 = 3.0;

impl Canvas {
    /// Fills the window's pixels between two corners.
    pub fn fill_pixels(&mut self, from: Vec2, to: Vec2, tint: impl Into<Tint>) {
        if let Some(disc) = self.corners(SOLID_RADIUS, None) {
            self.push_box([from, to], [disc.origin; 2], tint.into());
        }
    }

    /// The whole window, whatever mirror is in force.
    pub(super) fn fill_the_window(&mut self, tint: Tint) {
        let reflection = std::mem::take(&mut self.reflection);
        self.fill_pixels(Vec2::ZERO, self.viewport.pixels, tint);
        self.reflection = reflection;
    }

    pub fn fill_box(&mut self, area: Rect, radius: f32, tint: impl Into<Tint>) {
        self.rounded_box(area, radius, None, tint.into());
    }

    /// The line lies inside `area`.
    pub fn outline_box(&mut self, area: Rect, radius: f32, width: f32, tint: impl Into<Tint>) {
        self.rounded_box(area, radius, Some(width), tint.into());
    }

    /// A circle cut in four, with its middle row and column stretched between the quarters.
    fn rounded_box(&mut self, area: Rect, radius: f32, line: Option<f32>, tint: Tint) {
        let corner = self.viewport.to_pixels(area.point()).round();
        let size = (area.size() * self.viewport.scale).round().max(Vec2::splat(2.0));
        let radius = (radius * self.viewport.scale).min(size.min_element() / 2.0).floor().max(1.0);
        let line = line.map(|width| (width * self.viewport.scale).round().clamp(1.0, radius));
        let Some(Sprite { origin, .. }) = self.corners(radius, line) else { return };

        let edges = [corner, corner + radius, corner + size - radius, corner + size];
        // The stretched part samples only the texels' centres, or their neighbours would bleed in.
        let texels = [(-radius - 0.5, -0.5), (0.0, 0.0), (0.5, radius + 0.5)];
        for (row, (top, bottom)) in texels.iter().enumerate() {
            for (column, (left, right)) in texels.iter().enumerate() {
                let from = vec2(edges[column].x, edges[row].y);
                let to = vec2(edges[column + 1].x, edges[row + 1].y);
                let is_hollow = line.is_some() && row == 1 && column == 1;
                if !is_hollow && from.x < to.x && from.y < to.y {
                    let source = [origin + vec2(*left, *top), origin + vec2(*right, *bottom)];
                    self.push_box([from, to], source, tint);
                }
            }
        }
    }

    fn push_box(&mut self, [from, to]: [Vec2; 2], texels: [Vec2; 2], tint: Tint) {
        self.push_quad(box_corners(from, to), texels, tint);
    }

    /// Its origin is its middle.
    fn corners(&mut self, radius: f32, line: Option<f32>) -> Option<Sprite> {
        let key = Key::Corners { radius: radius as u16, line: line.map(|width| width as u16) };
        self.atlas.find(key).unwrap_or_else(|| {
            let hole = line.map_or(0.0, |width| radius + 0.5 - width);
            let image = self.rasteriser.ring(2 * radius as u32 + 3, radius + 0.5, hole);
            let origin = Vec2::splat(radius + 1.5);
            self.atlas.add(key, image.map(|image| Raster { image, origin, coloured: false }))
        })
    }
}
