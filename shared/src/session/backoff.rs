//! When to dial again after a connection is lost.

use std::time::Duration;

use crate::protocol::SEAT_HOLD;

const FIRST_WAIT: Duration = Duration::from_millis(200);
const LONGEST_WAIT: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(super) struct Backoff {
    give_up: Duration,
    wait: Duration,
    random: fastrand::Rng,
}

impl Backoff {
    pub fn after_loss(now: Duration, seed: u64) -> Self {
        Self { give_up: now + SEAT_HOLD, wait: FIRST_WAIT, random: fastrand::Rng::with_seed(seed) }
    }

    /// How long to wait before the next attempt, or `None` once the seat is no longer held.
    pub fn next_wait(&mut self, now: Duration) -> Option<Duration> {
        let wait = self.wait.mul_f64(0.5 + self.random.f64() / 2.0);
        self.wait = (self.wait * 2).min(LONGEST_WAIT);
        (now < self.give_up).then_some(wait)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_grow_to_a_cap_and_end_with_the_hold() {
        let mut backoff = Backoff::after_loss(Duration::ZERO, 7);
        let (mut now, mut waits) = (Duration::ZERO, Vec::new());
        while let Some(wait) = backoff.next_wait(now) {
            waits.push(wait);
            now += wait;
        }
        assert!(waits[0] <= FIRST_WAIT);
        assert!(waits[5..].iter().all(|wait| (LONGEST_WAIT / 2..=LONGEST_WAIT).contains(wait)));
        assert!((SEAT_HOLD..SEAT_HOLD + LONGEST_WAIT).contains(&now));
    }
}
