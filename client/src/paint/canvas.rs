//! A frame's quads, in the order in which they are drawn.

use glam::{Affine2, Vec2, Vec3, Vec4, vec2};
use macroquad::math::Rect;
use macroquad::models::Vertex;
use resvg::tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};

use super::atlas::{Atlas, Key, Raster, Sprite};
use super::fonts::Fonts;
use super::{Background, PICTURE, Viewport};
use crate::art::{Dyes, Picture, Rgb};

/// A turned picture stays sharp only if it has a little more than one texel per pixel.
const OVERSAMPLING: f32 = 1.15;
/// Pictures are rasterised at densities that are whole steps apart, so that sizes share sprites.
const DENSITY_STEPS_PER_DOUBLING: f32 = 2.0;
/// Above this many pixels per unit, a round's sprites need the larger atlas.
const SMALL_ATLAS_SCALE: f32 = 1.25;

/// How a sprite's own colours are changed. Alpha is premultiplied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint {
    factor: Vec4,
    /// Added wherever the sprite is opaque.
    haze: Vec3,
}

impl Tint {
    pub const NONE: Self = Self { factor: Vec4::ONE, haze: Vec3::ZERO };

    pub fn faded(self, opacity: f32) -> Self {
        let opacity = opacity.clamp(0.0, 1.0);
        Self { factor: self.factor * opacity, haze: self.haze * opacity }
    }

    pub fn times(self, other: Self) -> Self {
        Self { factor: self.factor * other.factor, haze: self.haze + other.haze }
    }
}

impl From<Rgb> for Tint {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        let factor = Vec4::new(red.into(), green.into(), blue.into(), 255.0) / 255.0;
        Self { factor, ..Self::NONE }
    }
}

impl Rgb {
    pub fn faded(self, opacity: f32) -> Tint {
        Tint::from(self).faded(opacity)
    }

    /// Adds light to what lies beneath, instead of covering it.
    pub fn glowing(self, strength: f32) -> Tint {
        Tint { factor: self.faded(strength).factor.truncate().extend(0.0), ..Tint::NONE }
    }

    /// Blends a sprite towards this colour, as mist does, without making it transparent.
    pub fn veiling(self, share: f32) -> Tint {
        Tint {
            factor: Vec3::splat(1.0 - share).extend(1.0),
            haze: self.faded(share).factor.truncate(),
        }
    }
}

/// Scales a picture, turns it clockwise, and moves its origin to `at`.
pub fn place(at: Vec2, degrees: f32, scale: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(scale), degrees.to_radians(), at)
}

pub struct Canvas {
    pub viewport: Viewport,
    /// Dims the backdrop behind a menu, at no cost in drawing.
    pub backdrop_tint: Tint,
    pub(super) atlas: Atlas,
    pub(super) fonts: Fonts,
    /// Four to a quad, in pixels.
    pub(super) vertices: Vec<Vertex>,
    pub(super) background: Background,
}

impl Canvas {
    pub fn new(background: Background) -> Self {
        Self {
            viewport: Viewport::new(PICTURE),
            backdrop_tint: Tint::NONE,
            atlas: Atlas::new(2048),
            fonts: Fonts::new(background),
            vertices: Vec::new(),
            background,
        }
    }

    /// Replaces the frame with what `draw` draws. If the atlas fills up, `draw` is run again.
    pub fn paint(&mut self, viewport: Viewport, draw: impl Fn(&mut Self)) {
        self.viewport = viewport;
        self.fonts.adopt_system_fonts();
        let side = if viewport.scale > SMALL_ATLAS_SCALE { 4096 } else { 2048 };
        for _ in 0..2 {
            if self.atlas.overflowed || self.atlas.side != side {
                self.atlas = Atlas::new(side);
            }
            self.vertices.clear();
            self.backdrop_tint = Tint::NONE;
            draw(self);
            if !self.atlas.overflowed {
                break;
            }
        }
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
        self.draw(picture, place(at, 0.0, scale), tint);
    }

    pub fn draw_dyed(
        &mut self,
        picture: &Picture,
        dyes: &Dyes,
        placement: Affine2,
        tint: impl Into<Tint>,
    ) {
        let zoom = placement.x_axis.length().max(placement.y_axis.length()).clamp(0.3, 6.0);
        let wanted = if picture.soft { 2.0 } else { zoom * self.viewport.scale * OVERSAMPLING };
        let density_step = (wanted.log2() * DENSITY_STEPS_PER_DOUBLING).ceil();
        let density = (density_step / DENSITY_STEPS_PER_DOUBLING).exp2();

        let dyes = picture.relevant(dyes);
        let key = Key::Picture { id: picture.id, dyes, density_step: density_step as i8 };
        let sprite = self.atlas.sprite(key, || {
            let size = (picture.size * density).ceil() + 2.0;
            let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
            let origin = 1.0 - picture.corner * density;
            picture.render(&dyes, &mut pixmap, origin, density).ok()?;
            Some(Raster { pixmap, origin, coloured: true })
        });
        let Some(sprite) = sprite else { return };
        let to_pixels = place(self.viewport.origin, 0.0, self.viewport.scale) * placement;
        self.push_sprite(sprite, to_pixels * place(Vec2::ZERO, 0.0, 1.0 / density), tint.into());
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
        // Half a texel in, so that filtering never reads a neighbour in the atlas.
        let (from, to) = (Vec2::splat(0.5), sprite.size - 0.5);
        let corners =
            box_corners(from, to).map(|texel| to_pixels.transform_point2(texel - sprite.origin));
        self.push_quad(corners, [sprite.corner + from, sprite.corner + to], tint);
    }

    fn push_quad(&mut self, corners: [Vec2; 4], [from, to]: [Vec2; 2], tint: Tint) {
        let side = f32::from(self.atlas.side);
        self.vertices.extend(quad(corners, [from / side, to / side], tint));
    }
}

pub(super) fn box_corners(from: Vec2, to: Vec2) -> [Vec2; 4] {
    [from, vec2(to.x, from.y), to, vec2(from.x, to.y)]
}

pub(super) fn quad(corners: [Vec2; 4], [from, to]: [Vec2; 2], tint: Tint) -> [Vertex; 4] {
    let uvs = box_corners(from, to);
    let color = (tint.factor * 255.0).round().to_array().map(|channel| channel as u8);
    std::array::from_fn(|index| Vertex {
        position: corners[index].extend(0.0),
        uv: uvs[index],
        color,
        normal: tint.haze.extend(0.0),
    })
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

pub(super) fn white() -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(255, 255, 255, 255);
    paint
}
