//! The still scenery behind an arena, and its light.
//!
//! A theme's backdrop is fixed to the picture, whatever the arena's size, so one painting serves
//! them all. Only its walls move, to where the camera shows the arena's.

use giftfall_shared::sim::{Arena, Light, Theme};
use glam::{Affine2, Vec2, vec2};
use macroquad::math::Rect;

use super::{Picture, Rgb, ThemeArt, picture, theme};
use crate::viewport::{Camera, PICTURE, ground};

/// Units of the picture to one of a backdrop, whose origin is the left end of the picture's ground.
const BACKDROP_SCALE: f32 = PICTURE.x / 2200.0;
/// The `viewBox` of every layer.
const BACKDROP: Rect = Rect { x: -550.0, y: -1360.0, w: 3300.0, h: 1790.0 };
/// In any light, the figures keep this much of each colour.
const DIMMEST_FIGURES: u8 = 160;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub theme: Theme,
    pub camera: Camera,
    /// Multiplies the figures' colours.
    pub on_figures: Rgb,
    pub dust: Rgb,
    pub snowflakes: u8,
}

/// A picture, and what takes it to its place.
#[derive(Clone, Copy, Debug)]
pub struct Layer<'a> {
    pub picture: &'a Picture,
    pub placement: Affine2,
}

impl Default for Scene {
    fn default() -> Self {
        Self::new(Theme::Village, Camera::default(), None)
    }
}

impl Scene {
    pub fn of(arena: &Arena) -> Self {
        let own_light = arena.document.as_ref().and_then(|document| document.light.as_ref());
        Self::new(arena.theme, Camera::of(arena), own_light)
    }

    fn new(name: Theme, camera: Camera, own_light: Option<&Light>) -> Self {
        let light = own_light.unwrap_or(&theme(name).light);
        Self {
            theme: name,
            camera,
            on_figures: Rgb(light.figures.map(|channel| channel.max(DIMMEST_FIGURES))),
            dust: Rgb(light.dust),
            snowflakes: light.snowflakes,
        }
    }

    pub fn art(self) -> &'static ThemeArt {
        theme(self.theme)
    }

    /// From a backdrop's units to the picture's.
    pub fn backdrop() -> Affine2 {
        standing_at(0.0, 1.0)
    }

    /// How much the layers cover, in the picture's units.
    pub fn bounds() -> Rect {
        let corner = Self::backdrop().transform_point2(BACKDROP.point());
        Rect::new(corner.x, corner.y, BACKDROP.w * BACKDROP_SCALE, BACKDROP.h * BACKDROP_SCALE)
    }

    /// From the back to the front. Where the walls are within the picture, what lies beyond is dimmed.
    pub fn layers(self) -> Vec<Layer<'static>> {
        let [left, right] = self.camera.walls();
        let at_each_wall = |picture| {
            [standing_at(left, 1.0), standing_at(right, -1.0)]
                .map(|placement| Layer { picture, placement })
        };
        let still = |&picture| Layer { picture, placement: Self::backdrop() };
        let mut layers: Vec<_> = self.art().layers.iter().map(still).collect();
        layers.extend(at_each_wall(self.art().wall));
        if left >= 1.0 {
            layers.extend(at_each_wall(picture!("mechanisms/beyond")));
        }
        layers
    }
}

/// `facing` is −1 for a mirror image.
fn standing_at(x: f32, facing: f32) -> Affine2 {
    let scale = Vec2::new(facing, 1.0) * BACKDROP_SCALE;
    Affine2::from_scale_angle_translation(scale, 0.0, vec2(x, ground()))
}
