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

impl Face {
    pub(super) fn blend(&self, next: &Self, share: f32) -> Self {
        let (gaze, glance) =
            (self.gaze.lerp(next.gaze, share), self.glance.lerp(next.glance, share));
        Self { gaze, glance, ..*next }
    }
}

#[derive(Debug)]
pub(super) struct Attention {
    face: Face,
    ticks_to_blink: u32,
    /// Where the eyes rest when nothing is happening.
    daydream: Vec2,
}

impl Attention {
    pub fn new(random: &mut fastrand::Rng) -> Self {
        Self { face: Face::default(), ticks_to_blink: random.u32(20..240), daydream: Vec2::ZERO }
    }

    /// `towards` runs from the head to whatever matters.
    pub fn tick(
        &mut self,
        towards: Option<Vec2>,
        expression: Expression,
        random: &mut fastrand::Rng,
    ) -> Face {
        if self.ticks_to_blink == 0 {
            self.ticks_to_blink = random.u32(100..300);
            self.daydream = Vec2::new(lerp(-0.6, 0.6, random.f32()), lerp(-0.4, 0.2, random.f32()));
        }
        self.ticks_to_blink -= 1;

        let target = towards.map_or(self.daydream, |towards| towards / towards.length().max(40.0));
        // The eyes get there first, and the head follows.
        let gaze = self.face.gaze.lerp(target, 0.4);
        let glance = self.face.glance.lerp(gaze, 0.14);
        self.face = Face { expression, blinking: self.ticks_to_blink < BLINK_TICKS, gaze, glance };
        self.face
    }
}
