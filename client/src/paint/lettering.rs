//! Where a frame has text and faces. Labels that can be left out keep clear of the text, and the
//! layout test reads both.

use glam::Vec2;
use macroquad::math::Rect;

use super::{Canvas, Tint};
use crate::art::Rgb;

/// One line, as it was set.
#[derive(Clone, Debug)]
pub struct Lettering {
    pub text: String,
    /// In the window's pixels, as is the size.
    pub area: Rect,
    pub size_px: f32,
    pub tint: Tint,
    pub is_outlined: bool,
    pub is_fading: bool,
    /// Some of it did not fit, or lies under a panel.
    pub is_cut: bool,
    /// How many quads lie beneath it.
    pub first_quad: usize,
}

/// Of a player who is on their feet. A jump may pass behind a panel.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    /// In the window's pixels.
    pub area: Rect,
    pub is_under_a_panel: bool,
}

impl Canvas {
    fn in_pixels(&self, area: Rect) -> Rect {
        let (corner, size) =
            (self.viewport.to_pixels(area.point()), area.size() * self.viewport.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Whether no text so far lies in `area`, and none of it is reserved.
    pub fn is_free(&self, area: Rect) -> bool {
        let area = self.in_pixels(area);
        self.taken.iter().all(|taken| !taken.overlaps(&area))
    }

    /// Keeps labels out of `area`, for something that is drawn there later.
    pub fn reserve(&mut self, area: Rect) {
        self.taken.push(self.in_pixels(area));
    }

    pub(crate) fn note_face(&mut self, area: Rect) {
        if self.letterings.is_some() {
            self.faces.push(Face { area: self.in_pixels(area), is_under_a_panel: false });
        }
    }

    /// Notes that `area` has been painted over.
    pub(crate) fn note_covered(&mut self, area: Rect) {
        let area = self.in_pixels(area);
        for line in self.letterings.iter_mut().flatten() {
            line.is_cut |= line.area.overlaps(&area);
        }
        for face in &mut self.faces {
            face.is_under_a_panel |= face.area.overlaps(&area);
        }
    }

    /// Notes that what is drawn in `area` next is meant to take the place of any text there.
    pub fn replace_text_in(&mut self, area: Rect) {
        let area = self.in_pixels(area);
        if let Some(lines) = &mut self.letterings {
            lines.retain(|line| !line.area.overlaps(&area));
        }
    }

    /// Pushes everything so far into the background, behind a page.
    pub fn dim(&mut self) {
        self.fill_pixels(Vec2::ZERO, self.viewport.pixels, Rgb::hex(0x12185a).faded(0.62));
        self.letterings.iter_mut().for_each(Vec::clear);
        self.faces.clear();
    }
}
