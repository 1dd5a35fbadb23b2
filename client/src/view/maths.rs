//! The small sums that the view's parts share.

use giftfall_shared::sim::Length;
use glam::{Affine2, Vec2};

use crate::avatar::lerp;
use crate::viewport::ground;

/// Grows from 0 past 1 and settles there as `progress` goes from 0 to 1.
pub fn pop(progress: f32) -> f32 {
    let left = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.9 * left + 1.9)
}

/// Scales a picture differently across and down, and moves its origin to `at`.
pub(super) fn stretch(at: Vec2, scale: Vec2) -> Affine2 {
    Affine2::from_scale_angle_translation(scale, 0.0, at)
}

/// Where a height above the ground is drawn.
pub(super) fn floor_line(height: Length) -> f32 {
    ground() - height.to_units()
}

pub(super) fn between(random: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    lerp(low, high, random.f32())
}
