//! One texture for everything but the backdrop, filled as things are first drawn.
//!
//! Its size is fixed. When it is full it starts again, so neither resizing the window nor a
//! stream of new names can make it grow.

use etagere::{AtlasAllocator, size2};
use glam::{Vec2, vec2};
use rustc_hash::FxHashMap;

use super::image::{Image, Raster};
use super::typeface::GlyphKey;
use crate::art::{Picture, Variant};

/// What is not a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Glyph(GlyphKey),
    /// The corners of a rounded box, filled or as a line, in whole pixels.
    Corners {
        radius: u16,
        line: Option<u16>,
    },
}

impl Key {
    /// It is looked up for every letter of every frame, and one number is the quickest to hash.
    #[inline(always)]
    fn packed(self) -> u64 {
        match self {
            Self::Glyph(GlyphKey { glyph, size_px, outline_quarters, subpixel }) => {
                let style = u64::from(outline_quarters & 0x1fff) << 2 | u64::from(subpixel & 3);
                (style << 16 | u64::from(size_px)) << 32 | u64::from(glyph.0)
            }
            Self::Corners { radius, line } => {
                1 << 63 | u64::from(line.unwrap_or(0)) << 16 | u64::from(radius)
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    /// Where in the atlas the drawing's origin lies, in texels.
    pub origin: Vec2,
    /// From there, the middles of the clear texels around all that shows.
    pub ink: [Vec2; 2],
    pub coloured: bool,
}

/// A picture at one size, in one set of colours.
#[derive(Clone, Copy, Debug)]
pub struct Rendition {
    pub variant: Variant,
    /// Texels to a unit. It is the one for whatever wants more than `least_density`, up to this.
    pub density: f32,
    pub least_density: f32,
    /// `None` if it cannot be drawn, or not yet.
    pub sprite: Option<Sprite>,
}

pub struct Atlas {
    pub side: u16,
    /// New images that the texture has yet to be given, with their corners.
    pub uploads: Vec<([i32; 2], Box<dyn Image>)>,
    pub overflowed: bool,
    space: AtlasAllocator,
    sprites: FxHashMap<u64, Option<Sprite>>,
    /// By their pictures' ids.
    renditions: Vec<Vec<Rendition>>,
    /// What is still being drawn, with its two indices in `renditions`.
    awaited: Vec<(usize, usize, Raster)>,
}

impl Atlas {
    pub fn new(side: u16) -> Self {
        let space = AtlasAllocator::new(size2(side.into(), side.into()));
        let (uploads, sprites, renditions, awaited) = Default::default();
        Self { side, uploads, overflowed: false, space, sprites, renditions, awaited }
    }

    #[inline(always)]
    pub fn renditions(&self, picture: &Picture) -> &[Rendition] {
        if picture.id < self.renditions.len() { &self.renditions[picture.id] } else { &[] }
    }

    pub fn add_picture(&mut self, picture: &Picture, rendition: Rendition, raster: Option<Raster>) {
        if self.renditions.len() <= picture.id {
            self.renditions.resize_with(picture.id + 1, Vec::new);
        }
        let index = self.renditions[picture.id].len();
        self.renditions[picture.id].push(rendition);
        match raster {
            Some(raster) if raster.image.is_ready() => {
                self.renditions[picture.id][index].sprite = self.store(raster);
            }
            Some(raster) => self.awaited.push((picture.id, index, raster)),
            None => {}
        }
    }

    pub fn take_in_what_is_ready(&mut self) {
        let is_ready = |(.., raster): &mut (_, _, Raster)| raster.image.is_ready();
        for (id, index, raster) in Vec::from_iter(self.awaited.extract_if(.., is_ready)) {
            self.renditions[id][index].sprite = self.store(raster);
        }
    }

    pub fn is_waiting(&self) -> bool {
        !self.awaited.is_empty()
    }

    /// The outer `None` if it has not been added.
    #[inline(always)]
    pub fn find(&self, key: Key) -> Option<Option<Sprite>> {
        self.sprites.get(&key.packed()).copied()
    }

    /// `None` if there is nothing to draw, or no space left.
    pub fn add(&mut self, key: Key, raster: Option<Raster>) -> Option<Sprite> {
        let sprite = raster.and_then(|raster| self.store(raster));
        self.sprites.insert(key.packed(), sprite);
        sprite
    }

    fn store(&mut self, Raster { image, origin, coloured }: Raster) -> Option<Sprite> {
        let space = self.space.allocate(size2(image.size().x as i32, image.size().y as i32));
        self.overflowed |= space.is_none();
        let corner = space?.rectangle.min;
        let ink = ink_bounds(&*image).map(|texel| texel - origin);
        self.uploads.push(([corner.x, corner.y], image));
        Some(Sprite { origin: vec2(corner.x as f32, corner.y as f32) + origin, ink, coloured })
    }
}

/// A clear pixel costs a software renderer as much as any other.
fn ink_bounds(image: &dyn Image) -> [Vec2; 2] {
    let size = image.size().as_vec2();
    let Some(pixels) = image.pixels() else { return [Vec2::splat(0.5), size - 0.5] };
    let (mut from, mut to) = (size, Vec2::ZERO);
    for (y, row) in pixels.chunks(size.x as usize).enumerate() {
        let shows = |&[.., alpha]: &[u8; 4]| alpha > 1;
        if let Some((first, last)) = row.iter().position(shows).zip(row.iter().rposition(shows)) {
            from = from.min(vec2(first as f32, y as f32));
            to = to.max(vec2(last as f32, y as f32));
        }
    }
    [(from.min(to) - 0.5).max(Vec2::splat(0.5)), (to + 1.5).min(size - 0.5)]
}
