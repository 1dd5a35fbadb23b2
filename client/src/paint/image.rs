//! What a platform rasterises with, and what comes of that.
//!
//! A desktop draws at once, into memory. A browser draws in its own native code and keeps the pixels,
//! since a phone may have to interpret the game's. Its pictures come a frame or two late.

use glam::{UVec2, Vec2};
use macroquad::miniquad::{RenderingBackend, TextureId};

use crate::art::{Dyes, Layer};

pub trait Image {
    fn size(&self) -> UVec2;
    fn is_ready(&self) -> bool {
        true
    }
    /// Row by row, as premultiplied RGBA. `None` if they are out of the game's reach.
    fn pixels(&self) -> Option<&[[u8; 4]]>;
    fn upload(&self, gl: &mut dyn RenderingBackend, texture: TextureId, corner: [i32; 2]);
}

pub trait Rasteriser {
    /// The layer is placed in the image's pixels.
    fn picture(&self, layer: Layer, dyes: &Dyes, size: UVec2) -> Option<Box<dyn Image>>;
    /// A white disc in the middle of a square, less the disc of `hole`. All are in pixels.
    fn ring(&self, side: u32, radius: f32, hole: f32) -> Option<Box<dyn Image>>;
}

/// A fresh image with a clear border of one pixel, and where in it the drawing's origin lies.
pub struct Raster {
    pub image: Box<dyn Image>,
    pub origin: Vec2,
    /// It has colours of its own, like an emoji, and is not to be tinted.
    pub coloured: bool,
}
