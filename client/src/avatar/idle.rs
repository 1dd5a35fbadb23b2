//! What a figure does with itself when it has nothing to do.

use std::f32::consts::TAU;

use super::motion_set::Gesture;
use super::{Expression, Joints, MotionSet, TICK_SECONDS, ease_out, lerp, smoothstep};

/// A wiggle fades in over the last of the move, for this long.
const WIGGLE_FADE_SECONDS: f32 = 0.3;

#[derive(Debug)]
pub struct Idle {
    set: &'static MotionSet,
    /// `None` during the pause before the first one.
    gesture: Option<&'static Gesture>,
    from: Joints,
    to: Joints,
    seconds: f32,
    ends_at_seconds: f32,
    random: fastrand::Rng,
}

impl Idle {
    pub fn new(set: &'static MotionSet, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        // A pause whose length keeps figures out of step with each other.
        let ends_at_seconds = lerp(0.3, 1.5, random.f32());
        let rest = Joints::rest();
        Self { set, gesture: None, from: rest, to: rest, seconds: 0.0, ends_at_seconds, random }
    }

    /// Back to rest, for a while.
    pub fn interrupt(&mut self) {
        *self = Self::new(self.set, self.random.get_seed());
    }

    pub fn tick(&mut self) -> Joints {
        if self.seconds >= self.ends_at_seconds {
            let next = self.set.pick(&mut self.random);
            self.begin(next);
        }
        self.seconds += TICK_SECONDS;
        self.joints()
    }

    /// Starts a gesture from wherever the joints are.
    pub fn begin(&mut self, gesture: &'static Gesture) {
        self.from = self.joints();
        self.to = gesture.target(&mut self.random);
        self.gesture = Some(gesture);
        let [shortest, longest] = gesture.hold_seconds;
        self.seconds = 0.0;
        self.ends_at_seconds = gesture.seconds + lerp(shortest, longest, self.random.f32());
    }

    pub fn expression(&self) -> Expression {
        let under_way = self.gesture.filter(|gesture| self.seconds > gesture.seconds / 3.0);
        under_way.map(|gesture| gesture.face).unwrap_or_default()
    }

    fn joints(&self) -> Joints {
        let Some(gesture) = self.gesture else { return self.to };
        let eased = ease_out(self.seconds / gesture.seconds);
        let strength = smoothstep((self.seconds - gesture.seconds) / WIGGLE_FADE_SECONDS + 1.0);
        let swing = strength * (TAU * gesture.wiggle.hertz * self.seconds).sin();
        (self.from.combine(&self.to, |from, to| lerp(from, to, eased)))
            .combine(&gesture.wiggle.amounts(), |angle, amount| angle + amount * swing)
    }
}
