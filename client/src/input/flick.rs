//! The pointer's velocity at the end of a drag.

use std::collections::VecDeque;
use std::time::Duration;

use glam::Vec2;

/// Long enough that the polling rate doesn't matter, short enough that a pause drops the ornament.
const WINDOW: Duration = Duration::from_millis(80);

/// The pointer's recent path. Add a sample every frame, whether it has moved or not.
#[derive(Debug)]
pub(super) struct Flick(VecDeque<(Duration, Vec2)>);

impl Flick {
    pub fn begin(now: Duration, at: Vec2) -> Self {
        Self([(now, at)].into())
    }

    pub fn sample(&mut self, now: Duration, at: Vec2) {
        self.0.push_back((now, at));
        // One sample from before the window stays, to interpolate its start from.
        while self.0.get(1).is_some_and(|(time, _)| *time + WINDOW <= now) {
            self.0.pop_front();
        }
    }

    /// In units a second.
    pub fn velocity(&self) -> Vec2 {
        let (Some(&(first, from)), Some(&(second, via)), Some(&(now, to))) =
            (self.0.front(), self.0.get(1), self.0.back())
        else {
            return Vec2::ZERO;
        };
        let start = now.saturating_sub(WINDOW).max(first);
        let share =
            (start - first).as_secs_f32() / (second - first).as_secs_f32().max(f32::EPSILON);
        (to - from.lerp(via, share)) / (now - start).as_secs_f32().max(0.004)
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    /// Moves at 900 by −300 units a second for 300 ms, then rests for `pause_ms`.
    fn flick(polls_per_second: u32, pause_ms: u32) -> Vec2 {
        let mut flick = Flick::begin(Duration::ZERO, Vec2::ZERO);
        for poll in 1..=polls_per_second * (300 + pause_ms) / 1000 {
            let now = Duration::from_secs(1) * poll / polls_per_second;
            flick.sample(now, vec2(900.0, -300.0) * now.as_secs_f32().min(0.3));
        }
        flick.velocity()
    }

    #[test]
    fn the_polling_rate_does_not_matter() {
        for rate in [30, 60, 144, 1000] {
            assert!(
                flick(rate, 0).abs_diff_eq(vec2(900.0, -300.0), 1.0),
                "{rate}: {}",
                flick(rate, 0)
            );
        }
    }

    #[test]
    fn a_pause_before_the_release_drops_the_ornament() {
        for rate in [30, 60, 144, 1000] {
            assert!(flick(rate, 120).length() < 1.0, "{rate}");
        }
    }
}
