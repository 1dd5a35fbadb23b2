//! Tinting all that a stretch of drawing makes, whatever it is made of.

use super::{Canvas, Tint, Vertex};

impl Canvas {
    /// As if each picture that `draw` draws were drawn with `tint` over its own.
    pub fn tinting(&mut self, tint: Tint, draw: impl FnOnce(&mut Self)) {
        let first = self.quads.len();
        draw(self);
        for Vertex { tint: own, .. } in self.quads[first..].as_flattened_mut() {
            own.haze = own.haze * tint.factor.truncate() + tint.haze * own.factor.w;
            own.factor *= tint.factor;
        }
    }
}
