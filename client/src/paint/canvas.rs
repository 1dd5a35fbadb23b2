//! A frame's quads, in the order in which they are drawn.

use std::sync::Arc;

use giftfall_shared::sim::Tune;
use glam::Vec2;
use macroquad::math::Rect;

use super::atlas::Atlas;
use super::direction::Reflection;
use super::typeface::Typeface;
use super::{
    BackdropSize, CLOSE_SPAN, Detail, Face, Image, Layout, Lens, Lettering, PICTURE, Pace, Quad,
    Rasteriser, Ruler, SMALLEST_TEXT_PX, Sighting, Tint, Viewport, palette,
};
use crate::art::Scene;
use crate::viewport::Camera;

/// A round's sprites outgrow the small atlas above this many pixels per unit in a close view, and the
/// middle one above this many in the whole view.
const SMALL_ATLAS_SCALE: f32 = 0.87;
const MIDDLE_ATLAS_SCALE: f32 = 0.95;
/// A frame that lacks fewer than this, such as a first spark, is better shown than held back.
const MANY_PICTURES: u32 = 8;

pub struct Canvas {
    pub layout: Layout,
    /// What is being drawn on: the layout's picture, its sheet, or an arena.
    pub viewport: Viewport,
    /// What this frame wants behind it.
    pub scene: Scene,
    /// What the stage and its backdrop are seen through.
    pub lens: Lens,
    pub backdrop_size: BackdropSize,
    /// What this frame's arena plays in place of its theme's tune.
    pub own_tune: Option<Arc<Tune>>,
    /// What the screen has there, once it has anything. A new scene takes it a moment.
    pub shown_scene: Option<Scene>,
    /// From 0 to 1. The screen closes it while it changes the scene, and the stage draws it.
    pub curtain: f32,
    /// Dims the backdrop behind a menu, at no cost in drawing.
    pub backdrop_tint: Tint,
    /// How much time the next frame has for rasterising.
    pub pace: Pace,
    pub detail: Detail,
    pub is_high_contrast: bool,
    /// The frame's text, if someone has asked for it by making this `Some`.
    pub letterings: Option<Vec<Lettering>>,
    /// Noted along with the text.
    pub faces: Vec<Face>,
    pub sightings: Vec<Sighting>,
    /// Where this frame has text or has reserved room, in pixels.
    pub(super) taken: Vec<Rect>,
    pub(super) atlas: Atlas,
    pub(super) rasteriser: Box<dyn Rasteriser>,
    pub(super) pictures_lacked: u32,
    pub ruler: Ruler,
    pub(super) reflection: Reflection,
    /// In CSS pixels.
    pub(super) smallest_text_px: f32,
    /// Where the backdrop shows through its tint: each middle and radius, in pixels.
    pub spotlights: Vec<(Vec2, f32)>,
    pub quads: Vec<Quad>,
}

impl Canvas {
    pub fn new(typeface: Box<dyn Typeface>, rasteriser: Box<dyn Rasteriser>) -> Self {
        let layout = Layout::plain(PICTURE);
        Self {
            layout,
            viewport: layout.picture,
            scene: Scene::default(),
            lens: Lens::default(),
            backdrop_size: BackdropSize::Window,
            own_tune: None,
            shown_scene: None,
            curtain: 0.0,
            backdrop_tint: Tint::NONE,
            spotlights: Vec::new(),
            pace: Pace::Unhurried,
            detail: Detail::Full,
            is_high_contrast: false,
            letterings: None,
            faces: Vec::new(),
            sightings: Vec::new(),
            taken: Vec::new(),
            atlas: Atlas::new(2048),
            rasteriser,
            pictures_lacked: 0,
            ruler: Ruler::new(typeface),
            reflection: Reflection::default(),
            smallest_text_px: SMALLEST_TEXT_PX,
            quads: Vec::new(),
        }
    }

    /// Replaces the frame with what `draw` draws. If the atlas fills up, `draw` is run again.
    pub fn paint(&mut self, layout: Layout, draw: impl Fn(&mut Self)) {
        self.ruler.begin_frame();
        self.atlas.take_in_what_is_ready();
        let side = atlas_side(layout.picture);
        for _ in 0..2 {
            if self.atlas.overflowed || self.atlas.side != side {
                self.atlas = Atlas::new(side);
            }
            (self.layout, self.viewport) = (layout, layout.picture);
            self.pictures_lacked = 0;
            self.quads.clear();
            self.spotlights.clear();
            self.taken.clear();
            self.faces.clear();
            self.sightings.clear();
            self.letterings.iter_mut().for_each(Vec::clear);
            self.scene = Scene::default();
            (self.lens, self.backdrop_size) = (Lens::default(), BackdropSize::Window);
            self.own_tune = None;
            self.backdrop_tint = Tint::NONE;
            draw(self);
            self.dim_the_backdrop();
            if !self.atlas.overflowed {
                break;
            }
        }
    }

    /// Has `draw` draw in `viewport`'s units.
    pub fn within(&mut self, viewport: Viewport, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.viewport, viewport);
        draw(self);
        self.viewport = before;
    }

    pub fn on_sheet(&mut self, draw: impl FnOnce(&mut Self)) {
        self.within(self.layout.sheet, draw);
    }

    /// Has `draw` draw in an arena's units.
    pub fn through(&mut self, camera: Camera, draw: impl FnOnce(&mut Self)) {
        self.within(camera.viewport(self.stage_viewport()), draw);
    }

    pub fn tune(&self) -> &Tune {
        self.own_tune.as_deref().unwrap_or(&self.scene.art().tune)
    }

    pub fn draw_curtain(&mut self) {
        if self.curtain > 0.0 {
            self.fill_pixels(Vec2::ZERO, self.viewport.pixels, palette::NIGHT.faded(self.curtain));
        }
    }

    /// Lights the dimmed backdrop around a point.
    pub fn spotlight(&mut self, at: Vec2, radius: f32) {
        self.spotlights.push((self.viewport.to_pixels(at), radius * self.viewport.scale));
    }

    /// The atlas's side, and the images that are new in it, with their corners.
    pub fn take_atlas_news(&mut self) -> (u16, impl Iterator<Item = ([i32; 2], Box<dyn Image>)>) {
        (self.atlas.side, self.atlas.uploads.drain(..))
    }

    /// Whether the last frame lacks something for want of space in the atlas.
    pub fn is_incomplete(&self) -> bool {
        self.atlas.overflowed
    }

    /// Whether it lacks much that a browser has yet to draw, as a new screen's first frame does.
    pub(super) fn awaits_many_pictures(&self) -> bool {
        self.pictures_lacked >= MANY_PICTURES && self.atlas.is_waiting()
    }
}

/// The middle size is for a phone, whose sprites are large only in its close view.
fn atlas_side(picture: Viewport) -> u16 {
    let close_scale = (picture.pixels / CLOSE_SPAN).min_element();
    match (picture.scale > MIDDLE_ATLAS_SCALE, close_scale > SMALL_ATLAS_SCALE) {
        (true, _) => 4096,
        (false, true) => 3072,
        (false, false) => 2048,
    }
}
