//! How a party's big screen is divided, in the picture's units.

use glam::Vec2;
use macroquad::math::Rect;

use crate::paint::{Layout, PICTURE, Viewport};
use crate::viewport::{FINGER, Shape};

/// In the lobby. Arrivals walk in below it.
pub const INVITE_CARD: Rect = Rect { x: 16.0, y: 16.0, w: 400.0, h: 524.0 };
pub const LOBBY_BUTTONS: Rect = Rect { x: 854.0, y: 16.0, w: 730.0, h: FINGER };
pub(super) const HEADCOUNT: Rect = Rect { x: 440.0, y: 16.0, w: 400.0, h: FINGER };
pub(super) const STAND: Rect = Rect { x: 432.0, y: 92.0, w: 1152.0, h: 796.0 };

/// In play the arena is shrunk, and not covered, since whoever plays by a pad needs all of it.
const ARENA_SHARE: f32 = 0.82;
pub(super) const ARENA: Vec2 = Vec2::new(PICTURE.x * ARENA_SHARE, PICTURE.y * ARENA_SHARE);
pub(super) const LIVE_TABLE: Rect = Rect { x: ARENA.x + 14.0, y: 10.0, w: 264.0, h: 618.0 };
/// For latecomers, with a line of words above it.
pub const SMALL_CODE: Rect = Rect { x: ARENA.x + 41.0, y: 678.0, w: 210.0, h: 210.0 };
pub(super) const TITLE: Rect = Rect { x: 28.0, y: ARENA.y + 12.0, w: 400.0, h: 140.0 };
/// Beside the title: the heats, or the people who are the sky.
pub(super) const BAND: Rect = Rect { x: 452.0, y: ARENA.y + 12.0, w: 850.0, h: 140.0 };

/// The smallest button that a finger can be asked to hit, in CSS pixels.
const SMALLEST_BUTTON_PX: f32 = 44.0;

/// A phone that is made the big screen is too small for all this.
pub fn has_room(layout: &Layout) -> bool {
    let button_px = FINGER * layout.picture.scale / layout.pixel_ratio;
    layout.shape == Shape::Desk || (layout.shape == Shape::Wide && button_px >= SMALLEST_BUTTON_PX)
}

/// The stand goes on below the picture, on a screen as tall as 4:3.
pub(super) fn stand_in(picture: Viewport) -> Rect {
    let spare = picture.to_picture(picture.pixels).y - PICTURE.y;
    Rect { h: STAND.h + spare.clamp(0.0, PICTURE.y / 6.0), ..STAND }
}

pub(in crate::view) fn framed(picture: Viewport) -> Viewport {
    Viewport { scale: picture.scale * ARENA_SHARE, ..picture }
}
