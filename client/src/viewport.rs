//! How the arena sits in the picture, and the picture in the window.
//!
//! The *picture* is 1600 by 900 units, with y down.

use giftfall_shared::sim::{Length, Point, SKY_HEIGHT, Speed, Velocity};
use glam::{Vec2, vec2};

pub const PICTURE: Vec2 = vec2(1600.0, 900.0);

/// The height in the picture at which players stand.
pub fn ground() -> f32 {
    SKY_HEIGHT.to_units()
}

pub fn to_picture(point: Point) -> Vec2 {
    vec2(point.x.to_units(), ground() - point.y.to_units())
}

pub fn from_picture(point: Vec2) -> Point {
    Point { x: Length::from_units(point.x), y: Length::from_units(ground() - point.y) }
}

/// In units a second.
pub fn velocity_to_picture(velocity: Velocity) -> Vec2 {
    vec2(velocity.x.0 as f32, -(velocity.y.0 as f32))
}

pub fn velocity_from_picture(per_second: Vec2) -> Velocity {
    Velocity { x: Speed(per_second.x as i32), y: Speed(-per_second.y as i32) }
}

/// The whole picture, as large as fits and centred. Drawing and the pointer both go through it, in
/// physical pixels, so display scaling cannot part them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub pixels: Vec2,
    /// Pixels per unit.
    pub scale: f32,
    pub origin: Vec2,
}

impl Viewport {
    pub fn new(pixels: Vec2) -> Self {
        let pixels = pixels.round().max(Vec2::splat(16.0));
        let scale = (pixels / PICTURE).min_element();
        Self { pixels, scale, origin: ((pixels - PICTURE * scale) / 2.0).round() }
    }

    pub fn to_pixels(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn to_picture(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_fits_and_the_pointer_agrees_in_any_window() {
        for (width, height) in [(800, 450), (1024, 768), (2560, 1080), (3840, 2160), (0, 0)] {
            let viewport = Viewport::new(vec2(width as f32, height as f32));
            assert!(viewport.to_pixels(Vec2::ZERO).min_element() >= 0.0);
            assert!(viewport.to_pixels(PICTURE).cmple(viewport.pixels + 0.5).all());
            let button = vec2(1200.0, 300.0);
            assert!(viewport.to_picture(viewport.to_pixels(button)).abs_diff_eq(button, 0.01));
        }
    }
}
