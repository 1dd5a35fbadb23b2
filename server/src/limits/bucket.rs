//! A rate limit that allows a burst, and then one in every interval.
//!
//! It keeps only the time at which it will be full again. Unlike `governor`'s, it can be asked without
//! spending, which the limit on wrong codes needs.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

#[derive(Debug)]
pub struct Bucket {
    interval: Duration,
    burst: u32,
    full_at: Mutex<Instant>,
}

impl Bucket {
    pub fn new(burst: u32, interval: Duration, now: Instant) -> Self {
        Self { interval, burst, full_at: Mutex::new(now) }
    }

    pub fn has_one(&self, now: Instant) -> bool {
        self.after_taking(*self.full_at.lock(), now).is_some()
    }

    /// Returns whether there was one to take.
    pub fn take(&self, now: Instant) -> bool {
        let mut full_at = self.full_at.lock();
        self.after_taking(*full_at, now).map(|later| *full_at = later).is_some()
    }

    pub fn is_full(&self, now: Instant) -> bool {
        *self.full_at.lock() <= now
    }

    /// When it would be full again, unless it is empty.
    fn after_taking(&self, full_at: Instant, now: Instant) -> Option<Instant> {
        let later = now.max(full_at) + self.interval;
        (later - now <= self.interval * self.burst).then_some(later)
    }
}
