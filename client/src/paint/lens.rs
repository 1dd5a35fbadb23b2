//! Magnifying a part of the arena, and the image of the backdrop that this needs.
//!
//! The stage is drawn as ever, in the picture's units, but through a [`Lens`]. The scores and the
//! controls are not. The backdrop is rasterised once, large enough for all that the lens can show,
//! so following a player costs only other texture coordinates.

use glam::{Vec2, vec2};

use super::{Canvas, PICTURE, Shot, Viewport};
use crate::art::Scene;
use crate::viewport::{Camera, ground};

/// How much of an arena a close view shows at least, in the arena's units.
pub const CLOSE_SPAN: Vec2 = vec2(800.0, 720.0);
/// It shows this much of the picture beyond a wall, so that nobody has to stand under a thumb.
const OVERSCAN: f32 = 110.0;
/// A backdrop is made no sharper than fits in these. Any phone has textures of that size.
const MAX_BACKDROP_PIXELS: f32 = 4.5e6;
const MAX_BACKDROP_SIDE: f32 = 4096.0;

/// How much of the backdrop a frame wants an image of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackdropSize {
    Window,
    /// All that a close view can show. It is asked for ahead of the lens and kept after it, so that it
    /// is made only once.
    Close,
    /// For a lens that can go anywhere, and draw back too.
    Everything,
}

/// A point of the picture shows at `point * zoom + shift`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub zoom: f32,
    shift: Vec2,
}

impl Default for Lens {
    fn default() -> Self {
        Self { zoom: 1.0, shift: Vec2::ZERO }
    }
}

/// The most that shows `span` of an arena.
fn zoom_for(span: Vec2, picture: Viewport, camera: Camera) -> f32 {
    ((picture.pixels / span).min_element() / (picture.scale * camera.zoom)).max(1.0)
}

impl Lens {
    pub fn new(zoom: f32, shift: Vec2) -> Self {
        Self { zoom, shift }
    }

    /// Shows `span` of an arena, with `x` in the middle and the height `rise` where the ground is
    /// usually drawn, as far as the walls and the sky allow. All are in the arena's units.
    pub fn on(x: f32, rise: f32, span: Vec2, picture: Viewport, camera: Camera) -> Self {
        let (zoom, middle) = (zoom_for(span, picture, camera), PICTURE.x / 2.0);
        // From the middle of the ground to the window's top left corner.
        let reach = (vec2(middle, ground()) - picture.to_picture(Vec2::ZERO)) / zoom;
        let to_a_wall = middle - camera.walls()[0];
        let leeway = if reach.x < to_a_wall { to_a_wall + OVERSCAN - reach.x } else { 0.0 };
        let x = camera.shrink(Vec2::X * x).x.clamp(middle - leeway, middle + leeway);
        let rise = (rise * camera.zoom).min(ground() - reach.y).max(0.0);
        Self { zoom, shift: vec2(middle, ground()) - vec2(x, ground() - rise) * zoom }
    }

    /// `share` of the way from no lens to this one.
    pub fn partly(self, share: f32) -> Self {
        let zoom = if share < 1.0 { 1.0 + (self.zoom - 1.0) * share } else { self.zoom };
        Self { zoom, shift: self.shift * share }
    }

    /// It moves by whole pixels, so that the backdrop need not be filtered.
    pub fn viewport(self, picture: Viewport) -> Viewport {
        let origin = picture.origin + (self.shift * picture.scale).round();
        Viewport { origin, scale: picture.scale * self.zoom, ..picture }
    }
}

impl Canvas {
    /// For drawing the stage in the picture's units.
    pub fn stage_viewport(&self) -> Viewport {
        self.lens.viewport(self.layout.picture)
    }

    /// The image that this frame wants behind it. Beyond the scenery, its outermost pixels are drawn
    /// out to the window's edges.
    pub fn wanted_shot(&self) -> Shot {
        let (picture, scene) = (self.layout.picture, self.scene);
        let cropped = |picture: Viewport| picture.cropped(Scene::bounds());
        match self.backdrop_size {
            BackdropSize::Window => return Shot { scene, viewport: cropped(picture) },
            BackdropSize::Everything => return Shot { scene, viewport: everything(picture) },
            BackdropSize::Close => {}
        }
        let margin = Vec2::X * (OVERSCAN * picture.scale - picture.origin.x).max(0.0).ceil();
        let (pixels, origin) = (picture.pixels + 2.0 * margin, picture.origin + margin);
        let size = cropped(Viewport { pixels, origin, ..picture }).pixels;
        let zoom = zoom_for(CLOSE_SPAN, picture, scene.camera)
            .min((MAX_BACKDROP_PIXELS / size.element_product()).sqrt())
            .min((MAX_BACKDROP_SIDE - 2.0) / size.max_element())
            .max(1.0);
        let (pixels, origin) = ((pixels * zoom).ceil(), (origin * zoom).round());
        Shot { scene, viewport: cropped(Viewport { pixels, origin, scale: picture.scale * zoom }) }
    }
}

/// As sharp as the picture would be if it ran along the window's longer side.
fn everything(picture: Viewport) -> Viewport {
    let bounds = Scene::bounds();
    let sharpest = (MAX_BACKDROP_PIXELS / bounds.size().element_product()).sqrt();
    let scale = (picture.pixels.max_element() / PICTURE.x).min(sharpest);
    Viewport { pixels: (bounds.size() * scale).floor(), scale, origin: -bounds.point() * scale }
}
