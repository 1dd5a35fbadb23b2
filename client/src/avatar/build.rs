//! A figure's proportions. They are only looks: every build catches and is hit alike.
//!
//! The gait knows nothing of them. Legs are solved at their plain length and then stretched
//! upwards from the ankles, so a planted foot stays where it is in any build.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use serde::Deserialize;

use super::bones;

/// Beyond these the pictures come apart at the joints.
const FACTORS: RangeInclusive<f32> = 0.5..=1.7;

/// Each is a factor on the plain figure.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Build {
    /// These three are lengths.
    pub legs: f32,
    pub trunk: f32,
    pub arms: f32,
    /// The trunk's width.
    pub girth: f32,
    /// How much wider than that a round belly is, if it has one.
    pub belly: Option<f32>,
    /// How thick the arms and legs are.
    pub limbs: f32,
    /// Across and down.
    pub head: [f32; 2],
}

impl Default for Build {
    fn default() -> Self {
        Self {
            legs: 1.0,
            trunk: 1.0,
            arms: 1.0,
            girth: 1.0,
            belly: None,
            limbs: 1.0,
            head: [1.0; 2],
        }
    }
}

impl Build {
    pub fn is_drawable(&self) -> bool {
        let Self { legs, trunk, arms, girth, belly, limbs, head: [across, down] } = *self;
        [legs, trunk, arms, girth, belly.unwrap_or(1.0), limbs, across, down]
            .iter()
            .all(|it| FACTORS.contains(it))
    }

    /// How much higher than the plain figure's its shoulders are.
    pub fn shoulder_rise(&self) -> f32 {
        (bones::THIGH + bones::SHIN) * (self.legs - 1.0)
            + bones::SHOULDER_HEIGHT * (self.trunk - 1.0)
    }

    /// The same for the top of its head.
    pub fn head_rise(&self) -> f32 {
        self.shoulder_rise() + (bones::HEAD + bones::HEAD_RADIUS) * (self.head[1] - 1.0)
    }

    /// At its widest.
    pub fn waist(&self) -> f32 {
        self.girth * self.belly.unwrap_or(1.0)
    }

    pub fn trunk_scale(&self) -> Vec2 {
        vec2(self.girth, self.trunk)
    }

    /// Where a point of the plain figure's legs is in this one.
    pub(super) fn on_legs(&self, point: Vec2) -> Vec2 {
        vec2(point.x, point.y + (point.y + bones::ANKLE_HEIGHT) * (self.legs - 1.0))
    }
}
