//! How an element's words are set in its area.

use glam::vec2;
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::paint::{Canvas, TextStyle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
enum Overflow {
    Shrink,
    /// It is set no smaller than this, and then ends in an ellipsis.
    Shorten(f32),
    Wrap(usize),
}

/// Text lies halfway down its area. Unless told otherwise, it is one line that shrinks to fit.
#[derive(Clone, Copy, Debug)]
pub struct TextLook {
    size: f32,
    colour: Rgb,
    align: Align,
    overflow: Overflow,
    is_outlined: bool,
}

impl TextLook {
    pub const fn centred(size: f32, colour: Rgb) -> Self {
        Self { size, colour, align: Align::Centre, overflow: Overflow::Shrink, is_outlined: false }
    }

    pub const fn left(size: f32, colour: Rgb) -> Self {
        Self { align: Align::Left, ..Self::centred(size, colour) }
    }

    pub const fn right(size: f32, colour: Rgb) -> Self {
        Self { align: Align::Right, ..Self::centred(size, colour) }
    }

    /// For text that lies straight on the arena.
    pub const fn outlined(self) -> Self {
        Self { is_outlined: true, ..self }
    }

    /// For a name or an address, which may be of any length.
    pub const fn shortened_below(self, smallest_size: f32) -> Self {
        Self { overflow: Overflow::Shorten(smallest_size), ..self }
    }

    pub const fn wrapped(self, max_lines: usize) -> Self {
        Self { overflow: Overflow::Wrap(max_lines), ..self }
    }

    pub fn draw(self, canvas: &mut Canvas, words: &str, area: Rect) {
        let (x, style) = match self.align {
            Align::Left => (area.x, TextStyle::left(self.size, self.colour)),
            Align::Centre => (area.center().x, TextStyle::new(self.size, self.colour)),
            Align::Right => (area.right(), TextStyle::right(self.size, self.colour)),
        };
        let style = if self.is_outlined { style.outlined() } else { style }.within(area.w);
        let at = vec2(x, area.center().y);
        match self.overflow {
            Overflow::Shrink => canvas.text(words, at, style),
            Overflow::Shorten(smallest_size) => {
                let words = canvas.shortened(words, smallest_size, area.w);
                canvas.text(&words, at, style);
            }
            Overflow::Wrap(max_lines) => canvas.paragraph(words, at, style, max_lines),
        }
    }
}
