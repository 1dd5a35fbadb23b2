//! Drawing pictures, each from a rendition in the atlas that is about as large as it is shown.

use glam::{Affine2, Vec2, vec2};

use super::atlas::{Rendition, Sprite};
use super::image::Raster;
use super::{Canvas, Tint, Viewport};
use crate::art::{Dyes, Layer, Picture, picture};

/// A turned picture stays sharp only if it has a little more than one texel per pixel.
const OVERSAMPLING: f32 = 1.15;
/// Pictures are rasterised only at these texels to a unit, so that sizes share sprites.
const DENSITIES: [f32; 16] = [
    0.125, 0.177, 0.25, 0.354, 0.5, 0.707, 1.0, 1.414, 2.0, 2.828, 4.0, 5.657, 8.0, 11.31, 16.0,
    22.63,
];
const SOFT_DENSITY: f32 = 2.0;
/// Of the atlas's side. A theme's few large parts must not fill it, however large the window is.
const LARGEST_FITTED_SHARE: f32 = 1.0 / 7.0;
const LINE_PICTURE_WIDTH: f32 = 3.6;

/// Scales a picture, turns it clockwise, and moves its origin to `at`.
pub fn place(at: Vec2, degrees: f32, scale: f32) -> Affine2 {
    let across =
        if degrees == 0.0 { Vec2::X } else { Vec2::from_angle(degrees.to_radians()) } * scale;
    Affine2::from_cols(across, across.perp(), at)
}

/// How much time a frame has for rasterising pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Unhurried,
    /// Enough for one.
    Steady,
    /// A picture that is there at half of the wanted size or more will do.
    Hurried,
}

impl Canvas {
    pub fn draw(&mut self, picture: &Picture, placement: Affine2, tint: impl Into<Tint>) {
        self.draw_tinted(picture, &Dyes::NONE, &placement, &tint.into());
    }

    pub fn draw_dyed(
        &mut self,
        picture: &Picture,
        dyes: &Dyes,
        placement: Affine2,
        tint: impl Into<Tint>,
    ) {
        self.draw_tinted(picture, dyes, &placement, &tint.into());
    }

    /// Draws a picture upright.
    pub fn stamp(&mut self, picture: &Picture, at: Vec2, scale: f32, tint: impl Into<Tint>) {
        self.draw(picture, Affine2::from_cols(vec2(scale, 0.0), vec2(0.0, scale), at), tint);
    }

    /// The mark of what is chosen or done, which no language has in a mirror.
    pub fn tick(&mut self, at: Vec2, scale: f32) {
        self.unmirrored(at.x, |canvas| {
            canvas.stamp(picture!("effects/tick"), at, scale, Tint::NONE)
        });
    }

    fn draw_tinted(&mut self, picture: &Picture, dyes: &Dyes, placement: &Affine2, tint: &Tint) {
        let (across, down) = (placement.matrix2.x_axis, placement.matrix2.y_axis);
        let (wide, high) = (across.length_squared(), down.length_squared());
        let zoom = if wide > high { wide } else { high }.sqrt().clamp(0.3, 6.0);
        let Some((sprite, density)) = self.sprite(picture, dyes, zoom) else { return };
        let Viewport { origin, scale, .. } = self.viewport;
        let (at, texel) = (origin + placement.translation * scale, scale / density);
        self.push_sprite(&sprite, at, [across * texel, down * texel], *tint);
    }

    /// With smooth sides and square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, tint: impl Into<Tint>) {
        self.tinted_line(from, to, width, tint.into());
    }

    fn tinted_line(&mut self, from: Vec2, to: Vec2, width: f32, tint: Tint) {
        let (zoom, picture) = (width / LINE_PICTURE_WIDTH, picture!("effects/line"));
        let Some((sprite, density)) = self.sprite(picture, &Dyes::NONE, zoom) else { return };
        let (size, origin) = frame_of(picture, density);
        let half = (to - from).perp().normalize_or_zero() * size.y / density * zoom / 2.0;
        let corners = [from - half, to - half, to + half, from + half];
        let middle = sprite.origin - origin + vec2(size.x / 2.0, 0.5);
        let column = [middle, middle + Vec2::Y * (size.y - 1.0)];
        self.push_quad(corners.map(|corner| self.viewport.to_pixels(corner)), column, tint);
    }

    /// Rasterises a picture ahead of its first use, if this frame has time for it.
    pub fn warm(&mut self, picture: &Picture, dyes: &Dyes) {
        let (variant, renditions) = (picture.variant(dyes), self.atlas.renditions(picture));
        if self.pace != Pace::Hurried && renditions.iter().all(|other| other.variant != variant) {
            self.sprite(picture, dyes, 1.0);
        }
    }

    /// The picture in the atlas, and its texels to a unit.
    #[inline(always)]
    pub(super) fn sprite(
        &mut self,
        picture: &Picture,
        dyes: &Dyes,
        zoom: f32,
    ) -> Option<(Sprite, f32)> {
        let mut wanted =
            if picture.soft { SOFT_DENSITY } else { zoom * self.viewport.scale * OVERSAMPLING };
        if picture.across.is_some() {
            let largest = f32::from(self.atlas.side) * LARGEST_FITTED_SHARE;
            wanted = wanted.min(largest / picture.size.element_product().sqrt());
        }
        let variant = picture.variant(dyes);
        for one in self.atlas.renditions(picture) {
            if one.variant == variant
                && one.least_density < wanted
                && wanted <= one.density
                && let Some(sprite) = one.sprite
            {
                return Some((sprite, one.density));
            }
        }
        self.nearest_sprite(picture, dyes, wanted)
    }

    /// Rasterises the picture, unless the pace lets another size do. While a browser is at that, any
    /// rendition stands in, and so a figure whose colours change does not flicker.
    fn nearest_sprite(
        &mut self,
        picture: &Picture,
        dyes: &Dyes,
        wanted: f32,
    ) -> Option<(Sprite, f32)> {
        let step = DENSITIES.partition_point(|&density| density < wanted).min(DENSITIES.len() - 1);
        let (density, variant) = (DENSITIES[step], picture.variant(dyes));
        let enough = if self.pace == Pace::Hurried {
            DENSITIES[step.saturating_sub(2)]..=f32::MAX
        } else {
            density..=density
        };
        let will_do = |one: &Rendition| one.variant == variant && enough.contains(&one.density);
        if !self.atlas.renditions(picture).iter().any(will_do) {
            if self.pace == Pace::Steady {
                self.pace = Pace::Hurried;
            }
            let least_density = step.checked_sub(1).map_or(0.0, |below| DENSITIES[below]);
            let rendition = Rendition { variant, density, least_density, sprite: None };
            self.atlas.add_picture(picture, rendition, self.rasterise(picture, dyes, density));
        }
        let (mut nearest, mut least_unlike) = (None, f32::MAX);
        for one in self.atlas.renditions(picture) {
            let ratio =
                if one.density > density { one.density / density } else { density / one.density };
            let unlike = if one.variant == variant { ratio } else { 1000.0 * ratio };
            if let Some(sprite) = one.sprite.filter(|_| unlike < least_unlike) {
                (nearest, least_unlike) = (Some((sprite, one.density)), unlike);
            }
        }
        self.pictures_lacked += u32::from(nearest.is_none());
        nearest
    }

    fn rasterise(&self, picture: &Picture, dyes: &Dyes, density: f32) -> Option<Raster> {
        let (size, origin) = frame_of(picture, density);
        let layer = Layer { picture, placement: place(origin, 0.0, density) };
        let image = self.rasteriser.picture(layer, dyes, size.as_uvec2())?;
        Some(Raster { image, origin, coloured: true })
    }
}

/// The size of a picture's image, and where in that its origin lies.
fn frame_of(picture: &Picture, density: f32) -> (Vec2, Vec2) {
    ((picture.size * density).ceil() + 2.0, 1.0 - picture.corner * density)
}
