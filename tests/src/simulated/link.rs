//! A link that behaves as TCP does: it delays and stalls, but never loses or reorders.

use std::collections::VecDeque;
use std::time::Duration;

use giftfall_shared::protocol::FRAME_INTERVAL;

#[derive(Clone, Copy, Debug, Default)]
pub struct LinkProfile {
    pub round_trip: Duration,
    /// Each message's delay strays evenly by up to this share, either way.
    pub jitter: f64,
    /// Nothing gets through for the first span, once in every second span.
    pub stalls: Option<(Duration, Duration)>,
    /// The share of packets that are lost, each way.
    pub loss: f64,
}

impl LinkProfile {
    pub const fn steady(round_trip_ms: u64) -> Self {
        let round_trip = Duration::from_millis(round_trip_ms);
        Self { round_trip, jitter: 0.0, stalls: None, loss: 0.0 }
    }

    pub const fn jittery(round_trip_ms: u64) -> Self {
        Self { jitter: 0.2, ..Self::steady(round_trip_ms) }
    }

    /// 300 ms in every 10 s.
    pub const fn stalling(round_trip_ms: u64) -> Self {
        let stalls = Some((Duration::from_millis(300), Duration::from_secs(10)));
        Self { stalls, ..Self::steady(round_trip_ms) }
    }

    /// 200 ms in every 3 s, as on busy Wi-Fi.
    pub const fn spiky(round_trip_ms: u64) -> Self {
        let stalls = Some((Duration::from_millis(200), Duration::from_secs(3)));
        Self { stalls, ..Self::steady(round_trip_ms) }
    }

    pub const fn lossy(round_trip_ms: u64, loss: f64) -> Self {
        Self { loss, ..Self::steady(round_trip_ms) }
    }

    /// When a message sent at `now` would have got through TCP, were nothing ahead of it.
    pub fn delivery(&self, now: Duration, random: &mut fastrand::Rng) -> Duration {
        let mut sent = now;
        while self.loss > 0.0 && random.f64() < self.loss {
            // The sender hears that the next packet has arrived, and allows for its having overtaken.
            sent += FRAME_INTERVAL + self.round_trip + self.round_trip / 4;
        }
        self.arrival(sent, random)
    }

    /// When a packet sent at `now` would arrive, if it did.
    pub fn arrival(&self, now: Duration, random: &mut fastrand::Rng) -> Duration {
        let stray = self.jitter * (random.f64() * 2.0 - 1.0);
        let arrival = now + self.round_trip.mul_f64((1.0 + stray) / 2.0);
        let Some((length, period)) = self.stalls else { return arrival };
        let into_period = arrival.as_nanos() % period.as_nanos();
        let to_period_end = period - Duration::from_nanos(into_period as u64);
        if to_period_end <= length { arrival + to_period_end } else { arrival }
    }
}

/// One direction of a socket.
#[derive(Debug, Default)]
pub struct Pipe {
    in_flight: VecDeque<(Duration, Vec<u8>)>,
    stalled_until: Duration,
}

impl Pipe {
    pub fn send(&mut self, arrival: Duration, message: Vec<u8>) {
        self.in_flight.push_back((arrival, message));
    }

    pub fn end_stall(&mut self) {
        self.stalled_until = Duration::ZERO;
    }

    pub fn stall_until(&mut self, until: Duration) {
        self.stalled_until = self.stalled_until.max(until);
    }

    /// Only the front is ever looked at, so a quick message waits behind a slow one.
    pub fn next_arrival(&self) -> Option<Duration> {
        self.in_flight.front().map(|(arrival, _)| *arrival.max(&self.stalled_until))
    }

    pub fn receive(&mut self, now: Duration) -> Option<Vec<u8>> {
        self.next_arrival().filter(|&arrival| arrival <= now)?;
        self.in_flight.pop_front().map(|(_, message)| message)
    }
}
