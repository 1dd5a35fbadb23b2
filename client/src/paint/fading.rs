//! Tinting all that a stretch of drawing makes, whatever it is made of.

use glam::Vec4;

use super::{Canvas, Tint};

impl Canvas {
    /// As if each picture that `draw` draws were drawn with `tint` over its own.
    pub fn tinting(&mut self, tint: Tint, draw: impl FnOnce(&mut Self)) {
        let first = self.vertices.len();
        draw(self);
        for vertex in &mut self.vertices[first..] {
            let factor = Vec4::from_array(vertex.color.map(f32::from));
            let haze = tint.haze.extend(0.0) * factor.w / 255.0;
            vertex.color = (factor * tint.factor).to_array().map(|part| part as u8);
            vertex.normal = vertex.normal * tint.factor + haze;
        }
    }
}
