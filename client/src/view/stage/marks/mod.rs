//! The marks that say what is coming: on the floors, and at the edges of a close view.
//!
//! A mark's shape and colour both tell its [`Kind`], so that either is enough.

mod edges;
mod landings;

pub(in crate::view) use edges::Bearings;
use giftfall_shared::sim::ItemKind;
use glam::Vec2;
pub(super) use landings::{draw_landings, draw_shafts};

use super::props::Prop;
use crate::art::{Picture, Rgb, picture};
use crate::paint::{Canvas, palette};

/// A mark starts to fill this long before the landing.
const FILLING_TICKS: f32 = 150.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Gift,
    /// A gift that counts for several.
    Prize,
    Other,
    Danger,
}

impl Kind {
    fn of(prop: &Prop) -> Self {
        match prop.item.kind {
            _ if prop.item.is_harmful() && !prop.is_friendly => Self::Danger,
            ItemKind::Gift => Self::Gift,
            kind if kind.is_present() => Self::Prize,
            _ => Self::Other,
        }
    }

    fn colour(self) -> Rgb {
        match self {
            Self::Gift => Rgb::hex(0x5dfca6),
            Self::Prize => palette::GOLD,
            Self::Other => Rgb::hex(0x8fd8ff),
            Self::Danger => Rgb::hex(0xff3b2a),
        }
    }

    fn bright_colour(self) -> Rgb {
        self.colour().mix(Rgb::WHITE, 0.25)
    }

    /// As it lies on a floor: a disc, a star, a diamond or a crossed box.
    fn shape(self) -> &'static Picture {
        match self {
            Self::Gift => picture!("effects/mark-gift"),
            Self::Prize => picture!("effects/mark-prize"),
            Self::Other => picture!("effects/mark-other"),
            Self::Danger => picture!("effects/mark-danger"),
        }
    }

    /// Dark with a bright rim, which shows on snow and at night, and filled as far as `nearness`.
    fn draw(self, canvas: &mut Canvas, at: Vec2, scale: f32, nearness: f32, opacity: f32) {
        let colour = if canvas.is_high_contrast { self.bright_colour() } else { self.colour() };
        canvas.stamp(self.shape(), at, scale, colour.faded(opacity));
        let filling = colour.veiling(1.0).faded(opacity);
        canvas.stamp(self.shape(), at, 0.74 * scale * nearness * nearness, filling);
    }
}

/// In the high-contrast picture, a thing has a rim of its mark's colour.
pub(super) fn rim_of(prop: &Prop) -> Rgb {
    Kind::of(prop).bright_colour()
}

/// From 0 to 1, which is the landing.
fn nearness(ticks_left: u32, blend: f32) -> f32 {
    1.0 - ((ticks_left as f32 + 1.0 - blend) / FILLING_TICKS).clamp(0.0, 1.0)
}
