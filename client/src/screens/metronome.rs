//! Turns frames into ticks, for a stage that has no session to do that.

use std::time::Duration;

use giftfall_shared::sim::Tick;

#[derive(Default)]
pub(super) struct Metronome {
    last_frame: Option<Duration>,
    owed_ticks: f64,
}

impl Metronome {
    /// More than this in one frame is a pause, and is skipped.
    const MAX_TICKS_PER_FRAME: f64 = 6.0;

    pub fn ticks_due(&mut self, now: Duration, speed: f64) -> u32 {
        let elapsed = now - self.last_frame.replace(now).unwrap_or(now);
        self.owed_ticks += Tick::count_in(elapsed).min(Self::MAX_TICKS_PER_FRAME) * speed;
        let due = self.owed_ticks.floor();
        self.owed_ticks -= due;
        due as u32
    }

    /// How far the frame is from the last tick to the next, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed_ticks as f32
    }
}
