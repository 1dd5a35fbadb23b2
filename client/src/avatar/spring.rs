//! A damped spring, for whatever trails, wobbles or settles.

use std::f32::consts::TAU;

use super::TICK_SECONDS;

#[derive(Clone, Copy, Debug)]
pub struct Spring {
    pub value: f32,
    per_second: f32,
    stiffness: f32,
    drag: f32,
}

impl Spring {
    /// `damping` is 0 for endless swinging and 1 for none.
    pub const fn new(hertz: f32, damping: f32) -> Self {
        let frequency = TAU * hertz;
        Self {
            value: 0.0,
            per_second: 0.0,
            stiffness: frequency * frequency,
            drag: 2.0 * damping * frequency,
        }
    }

    pub fn kick(&mut self, per_second: f32) {
        self.per_second += per_second;
    }

    pub fn tick(&mut self, rest: f32) -> f32 {
        self.per_second +=
            ((rest - self.value) * self.stiffness - self.per_second * self.drag) * TICK_SECONDS;
        self.value += self.per_second * TICK_SECONDS;
        self.value
    }
}
