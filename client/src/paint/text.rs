//! Text on the canvas, rasterised at the size in pixels that it is shown at.

use glam::{Vec2, vec2};
use macroquad::math::Rect;
use unicode_segmentation::UnicodeSegmentation;

use super::atlas::Key;
use super::typeface::{GlyphKey, SUBPIXELS};
use super::{Canvas, Lettering, Tint, palette};

/// In CSS pixels. No text is set smaller, whatever its style asks for.
pub const SMALLEST_TEXT_PX: f32 = 11.0;
/// About how large a name over a figure is, in a desktop's window.
const DESK_NAME_PX: f32 = 15.0;
/// The most that letters are squeezed. It makes room for a language that is two fifths longer.
const NARROWEST: f32 = 0.7;
/// From the middle of a capital letter down to the baseline, in ems.
const BASELINE: f32 = 0.355;
/// Larger glyphs are placed on whole pixels, and so stored only once.
const SUBPIXEL_LIMIT_PX: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    size: f32,
    tint: Tint,
    outline: f32,
    /// The share of the line that lies to the left of its place.
    lead: f32,
    max_width: f32,
    zoom: f32,
    opacity: f32,
}

impl TextStyle {
    /// Centred on its place.
    pub fn new(size: f32, tint: impl Into<Tint>) -> Self {
        let (tint, max_width) = (tint.into(), f32::INFINITY);
        Self { size, tint, outline: 0.0, lead: 0.5, max_width, zoom: 1.0, opacity: 1.0 }
    }

    pub fn left(size: f32, tint: impl Into<Tint>) -> Self {
        Self { lead: 0.0, ..Self::new(size, tint) }
    }

    pub fn right(size: f32, tint: impl Into<Tint>) -> Self {
        Self { lead: 1.0, ..Self::new(size, tint) }
    }

    pub fn outlined(self) -> Self {
        Self { outline: 1.5 + self.size * 0.065, ..self }
    }

    /// Wider text is set smaller. At its smallest it is set narrower, and only then cut short.
    pub fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    /// For animation: stretches the glyphs instead of rasterising a new size on every frame.
    pub fn zoomed(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

impl Canvas {
    /// `size`, or else the smallest that can be read in the units that are being drawn in.
    pub fn legible(&self, size: f32) -> f32 {
        size.max((self.smallest_text_px * self.layout.pixel_ratio).ceil() / self.viewport.scale)
    }

    /// With larger text, has `draw` set nothing smaller than that makes of a name. It is for labels that
    /// measure themselves by [`Self::legible`], and give way to one another.
    pub fn with_larger_labels(&mut self, draw: impl FnOnce(&mut Self)) {
        let (zoom, before) = (self.layout.text_zoom, self.smallest_text_px);
        if zoom > 1.0 {
            self.smallest_text_px =
                zoom * if self.layout.is_a_phone() { before } else { DESK_NAME_PX };
        }
        draw(self);
        self.smallest_text_px = before;
    }

    /// Glyphs are rasterised only at whole sizes.
    fn size_px(&self, size: f32) -> f32 {
        (self.legible(size) * self.viewport.scale).round()
    }

    pub fn text_width(&mut self, text: &str, size: f32) -> f32 {
        self.ruler.width(text) * self.size_px(size) / self.viewport.scale
    }

    /// As much of `text` as fits in `width`, with an ellipsis if that is not all of it.
    pub fn shortened(&mut self, text: &str, size: f32, width: f32) -> String {
        let whole = self.text_width(text, size);
        if whole <= width {
            return text.to_owned();
        }
        // Starting near the end of what fits saves shaping a long text again and again.
        let longest = (text.len() as f32 * 1.5 * width / whole) as usize + 4;
        let ends = text.grapheme_indices(true).map(|(end, _)| end).filter(|&end| end <= longest);
        let mut beginnings = ends.rev().map(|end| format!("{}…", text[..end].trim_end()));
        beginnings.find(|short| self.text_width(short, size) <= width).unwrap_or_default()
    }

    /// One line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let style = TextStyle { tint: self.ink(style.tint), ..style };
        let mut line = self.ruler.shape(text);
        let size = self.legible(style.size.min(style.max_width / line.width));
        let is_cut = NARROWEST * line.width * size > style.max_width + 1.0;
        if is_cut {
            let short = self.shortened(text, size, style.max_width);
            line = self.ruler.shape(&short);
        }
        if line.glyphs.is_empty() || style.opacity <= 0.0 {
            return;
        }
        let size_px = self.size_px(size);
        let is_too_wide = line.width * size > style.max_width + 1.0;
        let narrowing = if is_too_wide { style.max_width / (line.width * size) } else { 1.0 };
        let width = line.width * narrowing;
        let lead = width * style.lead;
        // In a mirror the line takes the place of its reflection.
        let reflection = std::mem::take(&mut self.reflection);
        let lead = if reflection.is_reversed { width - lead } else { lead };
        let anchor = reflection.apply(self.viewport.to_pixels(at).round());
        let corner = anchor - vec2(lead, 0.45) * size_px;
        let area = Rect::new(corner.x, corner.y, width * size_px, size_px);
        self.taken.push(area);
        let first_quad = self.quad_count();
        if let Some(letterings) = &mut self.letterings {
            let (is_outlined, is_fading) = (style.outline > 0.0, style.opacity < 1.0);
            let (text, tint) = (text.to_owned(), style.tint);
            letterings.push(Lettering {
                text,
                area,
                size_px,
                tint,
                is_outlined,
                is_fading,
                is_cut,
                first_quad,
            });
        }
        let outline_quarters = (style.outline * self.viewport.scale * 4.0).round() as u16;
        // Two layers fade unevenly; letting the dark one go first hides that.
        let outline = (outline_quarters, palette::INK.faded(style.opacity.powi(3)));
        let layers =
            [(outline_quarters > 0).then_some(outline), Some((0, style.tint.faded(style.opacity)))];

        for (outline_quarters, tint) in layers.into_iter().flatten() {
            for &(glyph, pen) in &line.glyphs {
                let exact = (pen * vec2(narrowing, 1.0) + vec2(-lead, BASELINE)) * size_px;
                let steps = if size_px < SUBPIXEL_LIMIT_PX { SUBPIXELS } else { 1.0 };
                let x = (exact.x * steps).round_ties_even() / steps;
                let subpixel = ((x - x.floor()) * SUBPIXELS + 0.5) as u8;
                let key = GlyphKey { glyph, size_px: size_px as u16, outline_quarters, subpixel };
                let known = self.atlas.find(Key::Glyph(key));
                let add = || self.atlas.add(Key::Glyph(key), self.ruler.rasterise(key));
                let Some(sprite) = known.unwrap_or_else(add) else { continue };
                let tint = if sprite.coloured { Tint::NONE.faded(style.opacity) } else { tint };
                let origin = anchor + vec2(x.floor(), exact.y.round_ties_even()) * style.zoom;
                let axes = [vec2(narrowing * style.zoom, 0.0), vec2(0.0, style.zoom)];
                self.push_sprite(&sprite, origin, axes, tint);
            }
        }
        self.reflection = reflection;
    }

    /// Breaks `text` into lines of the style's width.
    pub fn wrap<'a>(&mut self, text: &'a str, style: TextStyle) -> Vec<&'a str> {
        self.ruler.wrap(text, style.max_width / self.legible(style.size))
    }

    /// Wrapped, and centred on `at`. Text that would take more lines is set smaller, and then narrower.
    pub fn paragraph(&mut self, text: &str, at: Vec2, mut style: TextStyle, max_lines: usize) {
        let (max_lines, smallest) = (max_lines.max(1), self.legible(0.0));
        let mut lines = self.wrap(text, style);
        while lines.len() > max_lines && style.size > smallest {
            style.size *= 0.93;
            lines = self.wrap(text, style);
        }
        for narrowing in [0.9, 0.8, NARROWEST] {
            if lines.len() > max_lines {
                lines = self.wrap(text, style.within(style.max_width / narrowing));
            }
        }
        if lines.len() > max_lines {
            let rest = lines[max_lines - 1].as_ptr().addr() - text.as_ptr().addr();
            lines.splice(max_lines - 1.., [&text[rest..]]);
        }
        let (middle, pitch) = ((lines.len() as f32 - 1.0) / 2.0, self.legible(style.size) * 1.35);
        for (row, line) in lines.iter().enumerate() {
            self.text(line, at + Vec2::Y * (row as f32 - middle) * pitch, style);
        }
    }
}
