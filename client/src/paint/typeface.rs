//! What a platform does for text, and a cache of the lines that it has shaped.

use std::rc::Rc;

use glam::Vec2;
use rustc_hash::FxHashMap;

use super::atlas::Raster;

/// Several times what the whole table of the largest party has.
const MAX_SHAPED_LINES: usize = 4096;
/// A glyph can start at this many positions within a pixel, which keeps spacing even.
pub(super) const SUBPIXELS: f32 = 3.0;

/// Nunito, and for what that lacks the system's own fonts.
pub trait Typeface {
    /// One line. Text from a server could hold anything.
    fn shape(&mut self, text: &str) -> ShapedLine;
    fn rasterise(&mut self, key: GlyphKey) -> Option<Raster>;
    /// Whether lines must be shaped again. It is asked before each frame.
    fn has_changed(&mut self) -> bool;
}

/// Whether it has any Hebrew, Arabic or their neighbours.
pub fn has_right_to_left(text: &str) -> bool {
    text.contains(|character| matches!(character, '\u{590}'..='\u{8ff}'))
}

pub fn runs_from_the_right(text: &str) -> bool {
    has_right_to_left(text) && !text.contains(|character: char| character.is_ascii_alphabetic())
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
}

pub(super) struct Lines {
    pub typeface: Box<dyn Typeface>,
    shaped: FxHashMap<String, Rc<ShapedLine>>,
}

impl Lines {
    pub fn new(typeface: Box<dyn Typeface>) -> Self {
        Self { typeface, shaped: FxHashMap::default() }
    }

    pub fn begin_frame(&mut self) {
        if self.typeface.has_changed() {
            self.shaped.clear();
        }
    }

    pub fn get(&mut self, text: &str) -> Rc<ShapedLine> {
        if let Some(line) = self.shaped.get(text) {
            return Rc::clone(line);
        }
        if self.shaped.len() >= MAX_SHAPED_LINES {
            self.shaped.clear();
        }
        let line = Rc::new(self.typeface.shape(text));
        self.shaped.insert(text.to_owned(), Rc::clone(&line));
        line
    }
}
