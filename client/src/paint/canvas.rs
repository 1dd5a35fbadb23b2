//! A frame's quads, in the order in which they are drawn.

use std::sync::Arc;

use giftfall_shared::sim::Tune;
use glam::{Affine2, Mat2, Vec2, Vec4, vec2};
use macroquad::math::Rect;
use macroquad::models::Vertex;
use resvg::tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Transform};

use super::atlas::{Atlas, Key, Raster, Sprite};
use super::direction::Reflection;
use super::typeface::Typeface;
use super::{
    BackdropSize, CLOSE_SPAN, Detail, Face, Layout, Lens, Lettering, PICTURE, Ruler,
    SMALLEST_TEXT_PX, Sighting, Tint, Viewport, palette,
};
use crate::art::{Dyes, Picture, Scene, picture};
use crate::viewport::Camera;

/// A turned picture stays sharp only if it has a little more than one texel per pixel.
const OVERSAMPLING: f32 = 1.15;
/// Pictures are rasterised only at these texels to a unit, so that sizes share sprites.
const DENSITIES: [f32; 16] = [
    0.125, 0.177, 0.25, 0.354, 0.5, 0.707, 1.0, 1.414, 2.0, 2.828, 4.0, 5.657, 8.0, 11.31, 16.0,
    22.63,
];
/// A round's sprites outgrow the small atlas above this many pixels per unit in a close view, and the
/// middle one above this many in the whole view.
const SMALL_ATLAS_SCALE: f32 = 0.87;
const MIDDLE_ATLAS_SCALE: f32 = 0.95;
/// Of the atlas's side. A theme's few large parts must not fill it, however large the window is.
const LARGEST_FITTED_SHARE: f32 = 1.0 / 7.0;
const LINE_PICTURE_WIDTH: f32 = 3.6;

/// Scales a picture, turns it clockwise, and moves its origin to `at`.
pub fn place(at: Vec2, degrees: f32, scale: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(scale), degrees.to_radians(), at)
}

/// How much time a frame has for rasterising pictures, which can take a phone several milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Unhurried,
    /// Enough for one.
    Steady,
    /// A picture that is there at half of the wanted size or more will do.
    Hurried,
}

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
    pub ruler: Ruler,
    pub(super) reflection: Reflection,
    /// In CSS pixels.
    pub(super) smallest_text_px: f32,
    /// Where the backdrop shows through its tint: each middle and radius, in pixels.
    pub spotlights: Vec<(Vec2, f32)>,
    /// Four to a quad, in pixels.
    pub vertices: Vec<Vertex>,
}

impl Canvas {
    pub fn new(typeface: Box<dyn Typeface>) -> Self {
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
            ruler: Ruler::new(typeface),
            reflection: Reflection::default(),
            smallest_text_px: SMALLEST_TEXT_PX,
            vertices: Vec::new(),
        }
    }

    /// Replaces the frame with what `draw` draws. If the atlas fills up, `draw` is run again.
    pub fn paint(&mut self, layout: Layout, draw: impl Fn(&mut Self)) {
        self.ruler.begin_frame();
        let side = atlas_side(layout.picture);
        for _ in 0..2 {
            if self.atlas.overflowed || self.atlas.side != side {
                self.atlas = Atlas::new(side);
            }
            (self.layout, self.viewport) = (layout, layout.picture);
            self.vertices.clear();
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
    pub fn take_atlas_news(&mut self) -> (u16, impl Iterator<Item = ([i32; 2], Pixmap)>) {
        (self.atlas.side, self.atlas.uploads.drain(..))
    }

    /// How many quads the frame has so far.
    pub fn quad_count(&self) -> usize {
        self.vertices.len() / 4
    }

    /// Whether the last frame lacks something for want of space in the atlas.
    pub fn is_incomplete(&self) -> bool {
        self.atlas.overflowed
    }

    pub fn draw(&mut self, picture: &Picture, placement: Affine2, tint: impl Into<Tint>) {
        self.draw_dyed(picture, &Dyes::NONE, placement, tint);
    }

    /// Draws a picture upright.
    pub fn stamp(&mut self, picture: &Picture, at: Vec2, scale: f32, tint: impl Into<Tint>) {
        self.draw(picture, Affine2::from_mat2_translation(Mat2::IDENTITY * scale, at), tint);
    }

    /// The mark of what is chosen or done, which no language has in a mirror.
    pub fn tick(&mut self, at: Vec2, scale: f32) {
        self.unmirrored(at.x, |canvas| {
            canvas.stamp(picture!("effects/tick"), at, scale, Tint::NONE)
        });
    }

    pub fn draw_dyed(
        &mut self,
        picture: &Picture,
        dyes: &Dyes,
        placement: Affine2,
        tint: impl Into<Tint>,
    ) {
        let zoom = placement.x_axis.length().max(placement.y_axis.length()).clamp(0.3, 6.0);
        let Some((sprite, density)) = self.sprite(picture, dyes, zoom) else { return };
        let Viewport { origin, scale, .. } = self.viewport;
        let matrix = placement.matrix2 * (scale / density);
        let to_pixels =
            Affine2::from_mat2_translation(matrix, origin + placement.translation * scale);
        self.push_sprite(sprite, to_pixels, tint.into());
    }

    /// With smooth sides and square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, tint: impl Into<Tint>) {
        let zoom = width / LINE_PICTURE_WIDTH;
        let Some((sprite, density)) = self.sprite(picture!("effects/line"), &Dyes::NONE, zoom)
        else {
            return;
        };
        let half = (to - from).perp().normalize_or_zero() * sprite.size.y / density * zoom / 2.0;
        let corners = [from - half, to - half, to + half, from + half];
        let middle = sprite.corner + vec2(sprite.size.x / 2.0, 0.5);
        let column = [middle, middle + Vec2::Y * (sprite.size.y - 1.0)];
        self.push_quad(corners.map(|corner| self.viewport.to_pixels(corner)), column, tint.into());
    }

    /// Rasterises a picture ahead of its first use, if this frame has time for it.
    pub fn warm(&mut self, picture: &Picture, dyes: &Dyes) {
        if self.pace != Pace::Hurried && self.atlas.sizes(picture.variant(dyes)).is_empty() {
            self.sprite(picture, dyes, 1.0);
        }
    }

    /// The picture in the atlas, rasterised now if need be, and its texels to a unit.
    pub(super) fn sprite(
        &mut self,
        picture: &Picture,
        dyes: &Dyes,
        zoom: f32,
    ) -> Option<(Sprite, f32)> {
        let mut wanted = if picture.soft { 2.0 } else { zoom * self.viewport.scale * OVERSAMPLING };
        if picture.across.is_some() {
            let largest = f32::from(self.atlas.side) * LARGEST_FITTED_SHARE;
            wanted = wanted.min(largest / picture.size.element_product().sqrt());
        }
        let step =
            DENSITIES.partition_point(|&density| density < wanted).min(DENSITIES.len() - 1) as i8;
        let variant = picture.variant(dyes);
        let will_do =
            |other: i8| other == step || (self.pace == Pace::Hurried && other >= step - 2);
        let sizes = self.atlas.sizes(variant).iter().filter(|(other, _)| will_do(*other));
        if let Some(&(other, sprite)) = sizes.min_by_key(|(other, _)| other.abs_diff(step)) {
            return Some((sprite?, DENSITIES[other as usize]));
        }
        if self.pace == Pace::Steady {
            self.pace = Pace::Hurried;
        }
        let density = DENSITIES[step as usize];
        Some((self.atlas.add_picture(variant, step, rasterise(picture, dyes, density))?, density))
    }

    /// Fills the window's pixels between two corners.
    pub fn fill_pixels(&mut self, from: Vec2, to: Vec2, tint: impl Into<Tint>) {
        let solid = self.atlas.sprite(Key::Solid, || {
            let mut pixmap = Pixmap::new(3, 3)?;
            pixmap.fill(Color::WHITE);
            Some(Raster { pixmap, origin: Vec2::ZERO, coloured: false })
        });
        if let Some(sprite) = solid {
            self.push_quad(box_corners(from, to), [sprite.corner + 1.5; 2], tint.into());
        }
    }

    /// The whole window, whatever mirror is in force.
    pub(super) fn fill_the_window(&mut self, tint: Tint) {
        let reflection = std::mem::take(&mut self.reflection);
        self.fill_pixels(Vec2::ZERO, self.viewport.pixels, tint);
        self.reflection = reflection;
    }

    pub fn fill_box(&mut self, area: Rect, radius: f32, tint: impl Into<Tint>) {
        self.rounded_box(area, radius, None, tint.into());
    }

    /// The line lies inside `area`.
    pub fn outline_box(&mut self, area: Rect, radius: f32, width: f32, tint: impl Into<Tint>) {
        self.rounded_box(area, radius, Some(width), tint.into());
    }

    /// A circle cut in four, with its middle row and column stretched between the quarters.
    fn rounded_box(&mut self, area: Rect, radius: f32, line: Option<f32>, tint: Tint) {
        let corner = self.viewport.to_pixels(area.point()).round();
        let size = (area.size() * self.viewport.scale).round().max(Vec2::splat(2.0));
        let radius = (radius * self.viewport.scale).min(size.min_element() / 2.0).floor().max(1.0);
        let line = line.map(|width| (width * self.viewport.scale).round().clamp(1.0, radius));
        let key = Key::Corners { radius: radius as u16, line: line.map(|width| width as u16) };
        let Some(sprite) = self.atlas.sprite(key, || corners(radius, line)) else { return };

        let edges = [corner, corner + radius, corner + size - radius, corner + size];
        // The stretched part samples only the texels' centres, or their neighbours would bleed in.
        let texels =
            [(1.0, radius + 1.0), (radius + 1.5, radius + 1.5), (radius + 2.0, 2.0 * radius + 2.0)];
        for (row, column) in (0..3).flat_map(|row| (0..3).map(move |column| (row, column))) {
            if line.is_some() && (row, column) == (1, 1) {
                continue;
            }
            let (from, to) =
                (vec2(edges[column].x, edges[row].y), vec2(edges[column + 1].x, edges[row + 1].y));
            let source =
                [vec2(texels[column].0, texels[row].0), vec2(texels[column].1, texels[row].1)];
            self.push_quad(box_corners(from, to), source.map(|texel| sprite.corner + texel), tint);
        }
    }

    /// `to_pixels` maps the sprite's texels, counted from its origin, to the window.
    pub(super) fn push_sprite(&mut self, sprite: Sprite, to_pixels: Affine2, tint: Tint) {
        let [from, to] = sprite.ink;
        let corner = to_pixels.transform_point2(from - sprite.origin);
        let (across, down) =
            (to_pixels.x_axis * (to.x - from.x), to_pixels.y_axis * (to.y - from.y));
        let corners = [corner, corner + across, corner + across + down, corner + down];
        self.push_quad(corners, [sprite.corner + from, sprite.corner + to], tint);
    }

    pub(super) fn push_quad(&mut self, corners: [Vec2; 4], [from, to]: [Vec2; 2], tint: Tint) {
        let side = f32::from(self.atlas.side);
        let is_in_a_mirror = self.reflection != Reflection::default();
        let corners =
            if is_in_a_mirror { corners.map(|it| self.reflection.apply(it)) } else { corners };
        self.vertices.extend_from_slice(&quad(corners, [from / side, to / side], tint));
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

pub(super) fn box_corners(from: Vec2, to: Vec2) -> [Vec2; 4] {
    [from, vec2(to.x, from.y), to, vec2(from.x, to.y)]
}

pub(super) fn quad(corners: [Vec2; 4], [from, to]: [Vec2; 2], tint: Tint) -> [Vertex; 4] {
    let uvs = box_corners(from, to);
    let corner = vertex(Vec2::ZERO, Vec2::ZERO, tint);
    let at =
        |index: usize| Vertex { position: corners[index].extend(0.0), uv: uvs[index], ..corner };
    [at(0), at(1), at(2), at(3)]
}

pub(super) fn vertex(pixel: Vec2, uv: Vec2, tint: Tint) -> Vertex {
    let Vec4 { x: red, y: green, z: blue, w: alpha } = tint.factor * 255.0 + 0.5;
    let (color, normal) =
        ([red as u8, green as u8, blue as u8, alpha as u8], tint.haze.extend(0.0));
    Vertex { position: pixel.extend(0.0), uv, color, normal }
}

fn rasterise(picture: &Picture, dyes: &Dyes, density: f32) -> Option<Raster> {
    let size = (picture.size * density).ceil() + 2.0;
    let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
    let origin = 1.0 - picture.corner * density;
    picture.render(dyes, &mut pixmap, origin, density).ok()?;
    Some(Raster { pixmap, origin, coloured: true })
}

fn corners(radius: f32, line: Option<f32>) -> Option<Raster> {
    let (side, centre) = (2 * radius as u32 + 3, radius + 1.5);
    let mut path = PathBuilder::new();
    path.push_circle(centre, centre, radius + 0.5);
    if let Some(width) = line {
        path.push_circle(centre, centre, radius + 0.5 - width);
    }
    let mut pixmap = Pixmap::new(side, side)?;
    pixmap.fill_path(&path.finish()?, &white(), FillRule::EvenOdd, Transform::identity(), None);
    Some(Raster { pixmap, origin: Vec2::ZERO, coloured: false })
}

pub fn white() -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(255, 255, 255, 255);
    paint
}
