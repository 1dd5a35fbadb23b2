//! One texture for everything but the backdrop, filled as things are first drawn.
//!
//! Its size is fixed. When it is full it starts again, so neither resizing the window nor a
//! stream of new names can make it grow.

use etagere::{AtlasAllocator, size2};
use glam::{Vec2, vec2};
use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};
use rustc_hash::FxHashMap;

use super::typeface::GlyphKey;
use crate::art::Variant;

/// What is not a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Glyph(GlyphKey),
    /// Plain white.
    Solid,
    /// The corners of a rounded box, filled or as a line, in whole pixels.
    Corners {
        radius: u16,
        line: Option<u16>,
    },
}

/// A fresh image with a clear border of one pixel, and where in it the drawing's origin lies.
pub struct Raster {
    pub pixmap: Pixmap,
    pub origin: Vec2,
    /// It has colours of its own, like an emoji, and is not to be tinted.
    pub coloured: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    /// Within the atlas, in pixels.
    pub corner: Vec2,
    pub size: Vec2,
    /// From its corner, the middles of the clear texels around all that shows.
    pub ink: [Vec2; 2],
    pub origin: Vec2,
    pub coloured: bool,
}

pub struct Atlas {
    pub side: u16,
    /// New images that the texture has yet to be given, with their corners.
    pub uploads: Vec<([i32; 2], Pixmap)>,
    pub overflowed: bool,
    space: AtlasAllocator,
    sprites: FxHashMap<Key, Option<Sprite>>,
    pictures: FxHashMap<Variant, Vec<(i8, Option<Sprite>)>>,
}

impl Atlas {
    pub fn new(side: u16) -> Self {
        let space = AtlasAllocator::new(size2(side.into(), side.into()));
        let (sprites, pictures) = Default::default();
        Self { side, uploads: Vec::new(), overflowed: false, space, sprites, pictures }
    }

    /// Every size at which it has this picture, by its density step.
    pub fn sizes(&self, variant: Variant) -> &[(i8, Option<Sprite>)] {
        self.pictures.get(&variant).map_or(&[], Vec::as_slice)
    }

    pub fn add_picture(
        &mut self,
        variant: Variant,
        density_step: i8,
        raster: Option<Raster>,
    ) -> Option<Sprite> {
        let sprite = raster.and_then(|raster| self.store(raster));
        self.pictures.entry(variant).or_default().push((density_step, sprite));
        sprite
    }

    /// `None` if there is nothing to draw, or no space left.
    pub fn sprite(&mut self, key: Key, draw: impl FnOnce() -> Option<Raster>) -> Option<Sprite> {
        if let Some(&known) = self.sprites.get(&key) {
            return known;
        }
        let sprite = draw().and_then(|raster| self.store(raster));
        self.sprites.insert(key, sprite);
        sprite
    }

    fn store(&mut self, Raster { pixmap, origin, coloured }: Raster) -> Option<Sprite> {
        let (width, height) = (pixmap.width() as i32, pixmap.height() as i32);
        let space = self.space.allocate(size2(width, height));
        self.overflowed |= space.is_none();
        let corner = space?.rectangle.min;
        let ink = ink_bounds(&pixmap);
        self.uploads.push(([corner.x, corner.y], pixmap));
        let (corner, size) =
            (vec2(corner.x as f32, corner.y as f32), vec2(width as f32, height as f32));
        Some(Sprite { corner, size, ink, origin, coloured })
    }
}

/// A clear pixel costs a software renderer as much as any other.
fn ink_bounds(image: &Pixmap) -> [Vec2; 2] {
    let size = vec2(image.width() as f32, image.height() as f32);
    let (mut from, mut to) = (size, Vec2::ZERO);
    for (y, row) in image.pixels().chunks(image.width() as usize).enumerate() {
        let shows = |pixel: &PremultipliedColorU8| pixel.alpha() > 1;
        if let Some((first, last)) = row.iter().position(shows).zip(row.iter().rposition(shows)) {
            from = from.min(vec2(first as f32, y as f32));
            to = to.max(vec2(last as f32, y as f32));
        }
    }
    [(from.min(to) - 0.5).max(Vec2::splat(0.5)), (to + 1.5).min(size - 0.5)]
}
