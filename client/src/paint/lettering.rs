//! Where a frame has text, faces and things. Labels that can be left out keep clear of the text,
//! and the layout test reads all three.

use giftfall_shared::sim::{ItemId, PlayerId};
use glam::Vec2;
use macroquad::math::Rect;

use super::{Canvas, Tint};
use crate::art::Rgb;

/// In CSS pixels to a unit of the picture.
const CRAMPED_SCALE: f32 = 0.33;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Item(ItemId),
    Player(PlayerId),
    /// The pin over a player at this machine.
    Pin(PlayerId),
}

/// Something that the window shows: itself, or its mark at an edge.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub subject: Subject,
    /// In the window's pixels.
    pub area: Rect,
    /// How many quads lie beneath it.
    pub first_quad: usize,
}

impl Canvas {
    fn in_pixels(&self, area: Rect) -> Rect {
        let (corner, size) =
            (self.viewport.to_pixels(area.point()), area.size() * self.viewport.scale);
        self.reflection.apply_to_area(Rect::new(corner.x, corner.y, size.x, size.y))
    }

    /// What the window shows, in the units that are being drawn in.
    pub fn window(&self) -> Rect {
        let (corner, size) =
            (self.viewport.to_picture(Vec2::ZERO), self.viewport.pixels / self.viewport.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Whether the stage is so small, as on an upright phone, that words on it would hide it.
    pub fn is_cramped(&self) -> bool {
        self.stage_viewport().scale / self.layout.pixel_ratio < CRAMPED_SCALE
    }

    /// Whether `area` is all in the window, no text so far lies in it, and none of it is reserved.
    pub fn is_free(&self, area: Rect) -> bool {
        let area = self.in_pixels(area);
        let is_inside = area.point().min_element() >= -1.0
            && (area.point() + area.size()).cmple(self.viewport.pixels + 1.0).all();
        is_inside && self.taken.iter().all(|taken| !taken.overlaps(&area))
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

    /// Call it just before `subject` is drawn. It counts only if its middle is in the window.
    pub(crate) fn note_sighting(&mut self, subject: Subject, area: Rect) {
        if self.letterings.is_some() && self.window().contains(area.center()) {
            let (area, first_quad) = (self.in_pixels(area), self.quad_count());
            self.sightings.push(Sighting { subject, area, first_quad });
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
        self.cover(Rgb::hex(0x12185a).faded(0.62));
    }

    /// Lays a colour over everything so far, which is then not there to be read.
    pub fn cover(&mut self, tint: impl Into<Tint>) {
        self.fill_the_window(tint.into());
        self.letterings.iter_mut().for_each(Vec::clear);
        self.faces.clear();
    }
}
