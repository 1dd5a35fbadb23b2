//! What a platform does for text.

use glam::Vec2;

use super::image::Raster;

/// A glyph can start at this many positions within a pixel, which keeps spacing even.
pub(super) const SUBPIXELS: f32 = 3.0;

/// Nunito, and for what that lacks the system's own fonts.
pub trait Typeface {
    /// One line. If any of it runs from the right, it starts with the mark of its own direction.
    fn shape(&mut self, text: &str) -> ShapedLine;
    fn rasterise(&mut self, key: GlyphKey) -> Option<Raster>;
    fn set_language(&mut self, tag: &str);
    /// Whether lines must be shaped again. It is asked before each frame.
    fn has_changed(&mut self) -> bool;
}

/// Whatever its typeface draws in one piece, by a number of the typeface's choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    pub glyph: Glyph,
    pub size_px: u16,
    /// If not zero, the glyph is swollen by this many quarter pixels, to lie behind the plain one.
    pub outline_quarters: u16,
    pub subpixel: u8,
}

impl GlyphKey {
    pub fn swell_px(self) -> f32 {
        f32::from(self.outline_quarters) / 4.0
    }

    pub fn shift_px(self) -> f32 {
        f32::from(self.subpixel) / SUBPIXELS
    }
}

/// A shaped line, in ems from the start of its baseline.
#[derive(Debug, Default)]
pub struct ShapedLine {
    pub glyphs: Vec<(Glyph, Vec2)>,
    pub width: f32,
    /// Only where the system can tell, and once it has looked.
    pub lacks_a_font: bool,
}
