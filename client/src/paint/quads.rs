//! The quads that everything is drawn with.
//!
//! A frame has a thousand or so. The browser's build is made small, and so inlines nothing unless it is
//! told to, and a phone that interprets it pays dearly for each call. Hence the plain arithmetic here.

use glam::{Vec2, vec2};

use super::atlas::Sprite;
use super::{Canvas, Tint};

/// The shaders' attributes, in their order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Vertex {
    /// In the window's pixels.
    pub position: Vec2,
    pub texel: Vec2,
    pub tint: Tint,
}

pub type Quad = [Vertex; 4];

#[inline(always)]
pub(super) fn box_corners(from: Vec2, to: Vec2) -> [Vec2; 4] {
    [from, vec2(to.x, from.y), to, vec2(from.x, to.y)]
}

#[inline(always)]
pub(super) fn quad(corners: [Vec2; 4], [from, to]: [Vec2; 2], tint: Tint) -> Quad {
    let texels = box_corners(from, to);
    [
        Vertex { position: corners[0], texel: texels[0], tint },
        Vertex { position: corners[1], texel: texels[1], tint },
        Vertex { position: corners[2], texel: texels[2], tint },
        Vertex { position: corners[3], texel: texels[3], tint },
    ]
}

impl Canvas {
    /// Its origin goes to the pixel `at`. One texel to the right is `across` from there, and one down is `down`.
    #[inline(always)]
    pub(super) fn push_sprite(
        &mut self,
        sprite: &Sprite,
        at: Vec2,
        [across, down]: [Vec2; 2],
        tint: Tint,
    ) {
        let [from, to] = sprite.ink;
        let (left, right) = (at + across * from.x, at + across * to.x);
        let (top, bottom) = (down * from.y, down * to.y);
        let corners = [left + top, right + top, right + bottom, left + bottom];
        self.push_quad(corners, [sprite.origin + from, sprite.origin + to], tint);
    }

    #[inline(always)]
    pub(super) fn push_quad(&mut self, corners: [Vec2; 4], texels: [Vec2; 2], tint: Tint) {
        let added = self.quads.push_mut(quad(corners, texels, tint));
        if self.reflection.moves_anything() {
            self.reflection.apply_to_quad(added);
        }
    }

    pub fn quad_count(&self) -> usize {
        self.quads.len()
    }
}
