//! Text, drawn by the browser. It has every script's shaping and fonts, which saves a megabyte.
//!
//! A plain letter is a glyph of its own, so that changing figures don't fill the atlas. Any run of
//! other text is one glyph, since its letters may join, and so is a whole line if any of it runs from the
//! right.

use glam::{Vec2, ivec2};
use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use super::glue;
use super::rasteriser::PageImage;
use crate::paint::{Glyph, GlyphKey, Raster, ShapedLine, Typeface};
use crate::words::has_right_to_left;

/// Plain letters are numbered by Unicode, and runs from here on.
const FIRST_RUN: u32 = 0x11_0000;
const MAX_REMEMBERED: usize = 4096;

#[derive(Default)]
pub struct PageFonts {
    runs: Vec<String>,
    /// Those that have been forgotten keep their numbers, since the atlas may still have them.
    runs_forgotten: u32,
    widths: FxHashMap<String, f32>,
}

fn plain_letter(piece: &str) -> Option<char> {
    let is_plain = |letter: &char| matches!(letter, ' '..='\u{2ff}' | '\u{370}'..='\u{482}' | '\u{2010}'..='\u{2027}' | '−');
    piece.parse().ok().filter(is_plain)
}

/// An emoji stands alone too, since it takes neither a colour nor an outline.
fn pieces(text: &str) -> Vec<&str> {
    if has_right_to_left(text) {
        return vec![text];
    }
    let joins = |grapheme: &str| {
        let is_emoji =
            |letter| matches!(letter, '\u{2600}'..='\u{27bf}' | '\u{1f000}'..='\u{1faff}');
        plain_letter(grapheme).is_none() && !grapheme.starts_with(is_emoji)
    };
    let (mut pieces, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.graphemes(true).next() {
        let run =
            rest.graphemes(true).take_while(|&next| joins(first) && (next == " " || joins(next)));
        let run = rest[..run.map(str::len).sum()].trim_end_matches(' ');
        let (piece, following) = rest.split_at(run.len().max(first.len()));
        pieces.push(piece);
        rest = following;
    }
    pieces
}

impl PageFonts {
    /// The width of `text`, in ems.
    fn width(&mut self, text: &str) -> f32 {
        if let Some(&width) = self.widths.get(text) {
            return width;
        }
        *self.widths.entry(text.to_owned()).or_insert(glue::measure_text(&glue::text(text)))
    }

    fn forget(&mut self) {
        self.runs_forgotten += self.runs.len() as u32;
        self.runs.clear();
        self.widths.clear();
    }

    fn glyph(&mut self, piece: &str) -> Glyph {
        Glyph(plain_letter(piece).map(u32::from).unwrap_or_else(|| {
            let index = self.runs.iter().position(|run| run == piece).unwrap_or_else(|| {
                self.runs.push(piece.to_owned());
                self.runs.len() - 1
            });
            FIRST_RUN + self.runs_forgotten + index as u32
        }))
    }
}

impl Typeface for PageFonts {
    fn shape(&mut self, text: &str) -> ShapedLine {
        let (mut line, mut previous) = (ShapedLine::default(), "");
        for piece in pieces(text) {
            let width = self.width(piece);
            if plain_letter(previous).is_some() && plain_letter(piece).is_some() {
                line.width +=
                    self.width(&[previous, piece].concat()) - self.width(previous) - width;
            }
            line.glyphs.push((self.glyph(piece), Vec2::X * line.width));
            line.width += width;
            previous = piece;
        }
        line
    }

    fn rasterise(&mut self, key: GlyphKey) -> Option<Raster> {
        let text = match key.glyph.0.checked_sub(FIRST_RUN) {
            Some(number) => {
                self.runs.get(number.checked_sub(self.runs_forgotten)? as usize)?.clone()
            }
            None => char::from_u32(key.glyph.0).filter(|&letter| letter != ' ')?.to_string(),
        };
        let (size, is_a_run) = (key.size_px.into(), key.glyph.0 >= FIRST_RUN);
        let drawn =
            glue::draw_text(&glue::text(&text), size, key.swell_px(), key.shift_px(), is_a_run);
        let [width, height, left, top, coloured, number] =
            drawn.bytes()?.as_chunks().0.first_chunk()?.map(i32::from_le_bytes);
        let image =
            PageImage { number: number.cast_unsigned(), size: ivec2(width, height).as_uvec2() };
        let raster = Raster {
            image: Box::new(image),
            origin: ivec2(left, top).as_vec2(),
            coloured: coloured != 0,
        };
        (!raster.coloured || key.outline_quarters == 0).then_some(raster)
    }

    /// The page follows the language itself.
    fn set_language(&mut self, _: &str) {
        self.forget();
    }

    fn has_changed(&mut self) -> bool {
        let is_full = self.widths.len() > MAX_REMEMBERED;
        if is_full {
            self.forget();
        }
        is_full
    }
}
