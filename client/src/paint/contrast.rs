//! The high-contrast picture.
//!
//! The backdrop is all but put out, whatever matters to play gets a bright rim, text moves towards
//! white or black, and the plates that it lies on are darker. Without the setting, each of these does nothing.

use glam::{Vec2, Vec3, vec2};

use super::{Canvas, Quad, Tint, Vertex};
use crate::art::Rgb;

const BLACK: Rgb = Rgb::hex(0);
const BACKDROP: Rgb = Rgb::hex(0x24242c);
/// Round a plate. It is dimmer than the focus, which must not be taken for one.
const EDGE: Rgb = Rgb::hex(0x8088b8);
/// A rim's width in the arena's units, and its least in CSS pixels.
const RIM: f32 = 4.0;
const THINNEST_RIM_PX: f32 = 1.5;
/// What is fainter than this, such as a streak or a bubble, has no rim.
const SOLID: f32 = 0.94;
/// Text of less luma than the first lies on something light, and of more than the second on something dark.
const DARK_TEXT: f32 = 0.3;
const LIGHT_TEXT: f32 = 0.5;
const LUMA: Vec3 = Vec3::new(0.3, 0.59, 0.11);

impl Canvas {
    /// Draws a rim of `colour` round what `draw` draws, and leaves out its glows.
    pub fn with_rim(&mut self, colour: Rgb, draw: impl FnOnce(&mut Self)) {
        let first = self.quads.len();
        draw(self);
        if !self.is_high_contrast {
            return;
        }
        let drawn = self.quads.split_off(first);
        let width = (RIM * self.viewport.scale).max(THINNEST_RIM_PX * self.layout.pixel_ratio);
        let (tint, opacity) = (colour.veiling(1.0), |quad: &Quad| quad[0].tint.factor.w);
        for corner in [Vec2::ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::NEG_ONE] {
            let solid = drawn.iter().filter(|quad| opacity(quad) >= SOLID);
            let shifted = |vertex: Vertex| Vertex {
                position: vertex.position + corner * width,
                tint,
                ..vertex
            };
            self.quads.extend(solid.map(|quad| quad.map(shifted)));
        }
        self.quads.extend(drawn.into_iter().filter(|quad| opacity(quad) > 0.0));
    }

    /// The colour for a panel or a button that has light text on it.
    pub fn plate(&self, colour: Rgb) -> Rgb {
        if self.is_high_contrast { colour.mix(BLACK, 0.4) } else { colour }
    }

    /// The colour for the line round one.
    pub fn edge(&self, colour: Rgb) -> Rgb {
        if self.is_high_contrast { EDGE } else { colour }
    }

    pub(super) fn ink(&self, tint: Tint) -> Tint {
        let (colour, opacity) = (tint.factor.truncate(), tint.factor.w);
        let extreme = match colour.dot(LUMA) / opacity {
            ..DARK_TEXT if self.is_high_contrast => Vec3::ZERO,
            LIGHT_TEXT.. if self.is_high_contrast => Vec3::splat(opacity),
            _ => return tint,
        };
        Tint { factor: colour.lerp(extreme, 0.45).extend(opacity), ..tint }
    }

    pub(super) fn dim_the_backdrop(&mut self) {
        if self.is_high_contrast {
            self.backdrop_tint = BACKDROP.into();
            self.spotlights.clear();
        }
    }
}
