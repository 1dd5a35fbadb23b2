//! Jointed figures: from what a player is doing to where every joint is. Nothing here draws.
//!
//! An [`Animator`] is stepped once per simulation tick and yields a [`Posture`]; a rendered frame
//! blends the last two and solves them into a [`Pose`]. So motion is the same at any frame rate.
//!
//! Positions are in arena units from the point between the feet, with y down. Angles are degrees,
//! clockwise on screen; a limb at zero hangs straight down. A figure turns through facing the
//! viewer, so its right side is always on the screen's left.

mod animator;
mod arms;
mod build;
mod carry;
mod face;
mod gait;
mod idle;
pub mod ik;
mod motion_set;
mod situation;
mod skeleton;
mod spring;
mod tilt;

pub use animator::Animator;
pub use build::Build;
pub use carry::Carry;
pub use face::Expression;
pub use idle::Idle;
pub use motion_set::{ArmAngles, Gesture, Joints, MotionSet};
pub use situation::{Dive, Footfalls, Hands, Reaction, Situation, Stance};
pub use skeleton::{Arm, Foot, Leg, Pose, Posture, Side, bones};
pub use spring::Spring;

use giftfall_shared::sim::TICKS_PER_SECOND;

pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Starts and ends at rest. Clamps its argument to 0..1.
pub fn smoothstep(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// Starts fast and ends at rest. Clamps its argument to 0..1.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(2)
}

/// The same angle, within ±180°.
pub fn wrap_degrees(angle: f32) -> f32 {
    (angle + 180.0).rem_euclid(360.0) - 180.0
}

/// Moves `value` by `share` of the way to `target`, and by `limit` at most.
fn follow(value: &mut f32, target: f32, share: f32, limit: f32) {
    *value += ((target - *value) * share).clamp(-limit, limit);
}
