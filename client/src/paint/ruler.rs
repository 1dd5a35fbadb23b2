//! Measures text and breaks it into lines, in ems. The canvas shares it with whatever is laid out by the
//! length of its words, and it keeps the lines that have been shaped.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

use super::direction::for_shaping;
use super::image::Raster;
use super::typeface::{GlyphKey, ShapedLine, Typeface};

/// Several times what the whole table of the largest party has.
const MAX_SHAPED_LINES: usize = 4096;
const SPACE_EMS: f32 = 0.28;

#[derive(Clone)]
pub struct Ruler(Rc<RefCell<Lines>>);

struct Lines {
    typeface: Box<dyn Typeface>,
    shaped: FxHashMap<String, Rc<ShapedLine>>,
}

/// Unicode's, except that a flag such as --listen stays whole and a path on Windows need not.
fn break_places(text: &str) -> Vec<usize> {
    let usual = linebreaks(text).map(|(end, _)| end);
    let in_paths = text.match_indices('\\').map(|(start, _)| start + 1);
    let is_allowed = |&end: &usize| end == text.len() || !text[..end].ends_with("--");
    let mut places: Vec<_> = usual.filter(is_allowed).chain(in_paths).collect();
    tiny_sort::unstable::sort(&mut places);
    places.dedup();
    places
}

impl Ruler {
    pub(super) fn new(typeface: Box<dyn Typeface>) -> Self {
        Self(Rc::new(RefCell::new(Lines { typeface, shaped: FxHashMap::default() })))
    }

    pub fn begin_frame(&self) {
        let lines = &mut *self.0.borrow_mut();
        if lines.typeface.has_changed() {
            lines.shaped.clear();
        }
    }

    /// Chinese and Japanese draw the same character differently.
    pub fn set_language(&self, tag: &str) {
        let lines = &mut *self.0.borrow_mut();
        lines.typeface.set_language(tag);
        lines.shaped.clear();
    }

    /// Whether the machine is known to have no font for some of `text`.
    pub fn lacks_a_font_for(&self, text: &str) -> bool {
        self.shape(text).lacks_a_font
    }

    pub(super) fn shape(&self, text: &str) -> Rc<ShapedLine> {
        let lines = &mut *self.0.borrow_mut();
        if let Some(line) = lines.shaped.get(text) {
            return Rc::clone(line);
        }
        if lines.shaped.len() >= MAX_SHAPED_LINES {
            lines.shaped.clear();
        }
        let line = Rc::new(lines.typeface.shape(&for_shaping(text)));
        lines.shaped.insert(text.to_owned(), Rc::clone(&line));
        line
    }

    pub(super) fn rasterise(&self, key: GlyphKey) -> Option<Raster> {
        self.0.borrow_mut().typeface.rasterise(key)
    }

    pub fn width(&self, text: &str) -> f32 {
        self.shape(text).width
    }

    /// It breaks where Unicode allows: at spaces, after slashes, and between the characters of a script
    /// that has no spaces. A word may be up to twice as wide as `width`, to be shrunk, and is otherwise broken anywhere.
    pub fn wrap<'a>(&self, text: &'a str, width: f32) -> Vec<&'a str> {
        let text = text.trim();
        if self.width(text) <= width {
            return Vec::from_iter((!text.is_empty()).then_some(text));
        }
        let (mut lines, mut line, mut taken) = (Vec::new(), 0..0, 0.0);
        let mut ends = Vec::new();
        for end in break_places(text) {
            let start = ends.last().copied().unwrap_or(0);
            if self.width(&text[start..end]) > 2.0 * width {
                let within = text[start..end].grapheme_indices(true).skip(1);
                ends.extend(within.map(|(at, _)| start + at));
            }
            ends.push(end);
        }
        for end in ends {
            let piece = &text[line.end..end];
            let word = self.width(piece.trim_end());
            if !line.is_empty() && taken + word > width {
                lines.push(text[line.clone()].trim_end());
                (line.start, taken) = (line.end, 0.0);
            }
            taken += word + if piece.ends_with(' ') { SPACE_EMS } else { 0.0 };
            line.end = end;
        }
        lines.push(&text[line.start..]);
        lines
    }
}
