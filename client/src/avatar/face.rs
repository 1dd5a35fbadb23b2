//! Expressions, blinking and where the eyes go.

use glam::Vec2;
use serde::Deserialize;

use super::lerp;

const BLINK_TICKS: u32 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Expression {
    #[default]
    Calm,
    Determined,
    Eager,
    Joy,
    Dizzy,
    Dismay,
    Sad,
    Asleep,
    Yawn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Face {
    pub expression: Expression,
    pub blinking: bool,
    /// The way the eyes look, and the way the head has got round to; each at most 1 long.
    pub gaze: Vec2,
    pub glance: Vec2,
}

#[derive(Debug)]
pub(super) struct Attention {
    ticks_to_blink: u32,
    /// Where the eyes rest when nothing is happening.
    daydream: Vec2,
}

impl Attention {
    pub fn new(random: &mut fastrand::Rng) -> Self {
        Self { ticks_to_blink: random.u32(20..240), daydream: Vec2::ZERO }
    }

    /// `towards` runs from the head to whatever matters.
    pub fn tick(&mut self, face: &mut Face, towards: Option<Vec2>, random: &mut fastrand::Rng) {
        if self.ticks_to_blink == 0 {
            self.ticks_to_blink = random.u32(100..300);
            self.daydream = Vec2::new(lerp(-0.6, 0.6, random.f32()), lerp(-0.4, 0.2, random.f32()));
        }
        self.ticks_to_blink -= 1;
        face.blinking = self.ticks_to_blink < BLINK_TICKS;

        let target = towards.map_or(self.daydream, |towards| towards / towards.length().max(40.0));
        // The eyes get there first, and the head follows.
        face.gaze = face.gaze.lerp(target, 0.4);
        face.glance = face.glance.lerp(face.gaze, 0.14);
    }
}
