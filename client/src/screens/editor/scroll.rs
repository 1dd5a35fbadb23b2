//! Which part of the arena is in view, and where on the sheet each of its points then lies.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::model::{Bounds, Spot};
use crate::paint::{Layout, Lens};
use crate::ui::inset;
use crate::viewport::{Camera, ground};

/// On the sheet. A handle at a wall lies in it.
const MARGIN: f32 = 36.0;
/// In the arena's units: how much of the ground is shown, and how much of the sky need not be.
const GROUND_SHOWN: f32 = 60.0;
const EMPTY_SKY: f32 = 110.0;
/// Units of the sheet to one of the arena. At this scale a jump is about a finger high.
const CLOSE_SCALE: f32 = 0.4;
const LEAST_CLOSE_ZOOM: f32 = 1.8;
/// A pinch or the wheel goes this much closer than the button does.
const CLOSEST: f32 = 1.8;

#[derive(Clone, Copy, Debug)]
pub struct Scroll {
    /// 1 shows the whole arena.
    zoom: f32,
    /// The point of the arena that is wanted in the middle of the view.
    middle: Vec2,
}

/// From the arena's units, with y up, to the sheet.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub view: Rect,
    pub scale: f32,
    /// Where the left end of the ground lies.
    origin: Vec2,
    /// The scale at which all of the arena fits.
    whole_scale: f32,
}

impl Default for Scroll {
    fn default() -> Self {
        Self { zoom: 1.0, middle: Vec2::ZERO }
    }
}

impl Scroll {
    pub fn is_close(self) -> bool {
        self.zoom > 1.01
    }

    /// It shows no more than the margin beyond a wall, unless the whole arena is narrower than the view.
    pub fn projection(self, view: Rect, bounds: &Bounds) -> Projection {
        let size = vec2(bounds.width.into(), f32::from(bounds.sky) - EMPTY_SKY + GROUND_SHOWN);
        let room = (view.size() - Vec2::X * 2.0 * MARGIN).max(Vec2::ONE);
        let whole_scale = (room / size).min_element();
        let scale = whole_scale * self.zoom;
        let centre = size / 2.0 - Vec2::Y * GROUND_SHOWN;
        let leeway = ((size - room / scale) / 2.0).max(Vec2::ZERO);
        let middle = self.middle.clamp(centre - leeway, centre + leeway);
        Projection {
            view,
            scale,
            origin: view.center() - middle * vec2(scale, -scale),
            whole_scale,
        }
    }

    /// Zooms by `factor`, and brings what is at `from` on the sheet to `to`.
    pub fn slide(&mut self, now: &Projection, from: Vec2, to: Vec2, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(1.0, now.close_zoom() * CLOSEST);
        let scale = now.whole_scale * self.zoom;
        self.middle = now.to_arena(from) - (to - now.view.center()) / vec2(scale, -scale);
    }

    /// From the whole arena to a close view of `subject`, or back.
    pub fn toggle(&mut self, now: &Projection, subject: Vec2) {
        let zoom = if self.is_close() { 1.0 } else { now.close_zoom() };
        *self = Self { zoom, middle: subject };
    }

    pub fn look_at(&mut self, subject: Vec2) {
        self.middle = subject;
    }

    pub fn bring_into_view(&mut self, now: &Projection, subject: Vec2) {
        if !inset(now.view, MARGIN).contains(now.to_sheet(subject)) {
            self.look_at(subject);
        }
    }
}

impl Projection {
    fn close_zoom(&self) -> f32 {
        (CLOSE_SCALE / self.whole_scale).max(LEAST_CLOSE_ZOOM)
    }

    pub fn to_sheet(self, point: Vec2) -> Vec2 {
        self.origin + point * vec2(self.scale, -self.scale)
    }

    pub fn to_arena(self, point: Vec2) -> Vec2 {
        (point - self.origin) / vec2(self.scale, -self.scale)
    }

    pub fn spot_at(self, point: Vec2) -> Spot {
        self.to_arena(point).round().as_i16vec2()
    }

    /// `area` has its lowest corner first.
    pub fn area_on_sheet(self, area: Rect) -> Rect {
        let corner = self.to_sheet(vec2(area.x, area.y + area.h));
        Rect::new(corner.x, corner.y, area.w * self.scale, area.h * self.scale)
    }

    /// `factor` times as large, with the point of the sheet `from` now in the middle of `view`.
    pub fn magnified(self, factor: f32, from: Vec2, view: Rect) -> Self {
        let origin = view.center() + (self.origin - from) * factor;
        Self { view, scale: self.scale * factor, origin, ..self }
    }

    /// Has the stage show the arena so.
    pub fn lens(self, camera: Camera, &Layout { picture, sheet, .. }: &Layout) -> Lens {
        let zoom = self.scale * sheet.scale / (picture.scale * camera.zoom);
        let origin = picture.to_picture(sheet.to_pixels(self.origin));
        Lens::new(zoom, origin - camera.shrink(Vec2::Y * ground()) * zoom)
    }
}
