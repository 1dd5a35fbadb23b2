//! The colour that a sprite is drawn with.

use glam::{Vec3, Vec4};

use crate::art::Rgb;

/// How a sprite's own colours are changed. Alpha is premultiplied.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Tint {
    pub factor: Vec4,
    /// Added wherever the sprite is opaque.
    pub haze: Vec3,
}

impl Tint {
    pub const NONE: Self = Self { factor: Vec4::ONE, haze: Vec3::ZERO };

    #[inline(always)]
    pub fn faded(self, opacity: f32) -> Self {
        let opacity = opacity.clamp(0.0, 1.0);
        Self { factor: self.factor * opacity, haze: self.haze * opacity }
    }

    #[inline(always)]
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
