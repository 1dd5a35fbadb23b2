//! Works out how far ahead of the server a client must run.
//!
//! Each message whose fate is known gives a sample: sent at this local time, it was read just
//! before that server tick. Their difference is an *offset* that turns local time into the first
//! tick that an input sent now could still make. It does not depend on where the client's own clock
//! stood, so adjusting that clock never disturbs the measurement.
//!
//! The server reads only once a frame, so a sample overstates the offset by a wait of up to one
//! frame. Pings are sent at every phase of the frame; the highest sample is then one that waited
//! a whole frame, and taking that frame off leaves the offset of the slowest ordinary trip.

use std::collections::VecDeque;
use std::time::Duration;

use super::push_bounded;
use super::stalls::Stalls;
use crate::protocol::{FRAME_INTERVAL, Receipt, TICKS_PER_FRAME};
use crate::sim::Tick;

const FRAME_TICKS: f64 = TICKS_PER_FRAME as f64;
const WINDOW: Duration = Duration::from_secs(8);
const MAX_SAMPLES: usize = 320;
/// A sample this far from the rest is a stall, and says nothing of an ordinary trip.
const OUTLIER_TICKS: f64 = 3.5;
/// This many outliers in a row mean that the link or the server's clock has changed for good.
const SHIFT_SAMPLES: usize = 10;
const MARGIN_TICKS: f64 = 0.2;
/// The highest of a few dozen samples falls a little short of the true extreme.
const MARGIN_PER_JITTER: f64 = 0.2;
/// A margin for stalls takes the lead no further than this, 300 ms.
const MAX_CHOSEN_LEAD_TICKS: f64 = 18.0;
const POOR_ROUND_TRIP: Duration = Duration::from_millis(250);
/// Ping intervals in frames. The golden ratio's fraction spreads pings evenly over a frame.
const FIRST_PINGS: (u32, f64) = (8, 1.618);
const LATER_PING_FRAMES: f64 = 7.618;
const ROUND_TRIPS_KEPT: usize = 13;
const MAX_UNANSWERED: usize = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LinkStats {
    pub round_trip: Duration,
    /// How far a frame's arrival typically strays from its beat.
    pub jitter: Duration,
    /// How early the latest input reached the server.
    pub slack_ticks: i16,
    /// How much further ahead the client runs because of stalls.
    pub stall_margin_ticks: f64,
    /// Whether it is slow enough, or stalls often enough, for the player to be told.
    pub is_poor: bool,
    /// The rest are totals. These two are how long the server has had to stand in for input, and
    /// the player to go without frames.
    pub late_ticks: u32,
    pub stalled: Duration,
    pub sockets: u32,
    pub bytes_received: u64,
    pub bytes_sent: u64,
}

#[derive(Debug, Default)]
pub(super) struct ClockSync {
    /// When each sample was taken, and its offset in ticks.
    samples: VecDeque<(Duration, f64)>,
    /// The same offsets, from the lowest.
    sorted: Vec<f64>,
    /// The range of ordinary samples, and the highest in it.
    ordinary: Option<(f64, f64)>,
    highest: f64,
    outliers_in_a_row: usize,
    unanswered_inputs: VecDeque<(Tick, Duration)>,
    unanswered_pings: VecDeque<(u8, Duration)>,
    ping_number: u8,
    /// Since the link was last new.
    pings_sent: u32,
    pongs: u32,
    pub next_ping: Duration,
    round_trips: VecDeque<Duration>,
    last_frame_lag_ticks: Option<f64>,
    pub stalls: Stalls,
    pub stats: LinkStats,
}

impl ClockSync {
    /// Another socket may take another route. Only the totals still hold.
    pub fn handle_opened(&mut self) {
        let sockets = self.stats.sockets.saturating_add(1);
        *self = Self { stats: LinkStats { sockets, ..self.stats }, ..Self::default() };
    }

    /// The number of a ping to send now, if one is due.
    pub fn poll_ping(&mut self, now: Duration) -> Option<u8> {
        if now < self.next_ping {
            return None;
        }
        self.pings_sent = self.pings_sent.wrapping_add(1);
        let frames =
            if self.pings_sent < FIRST_PINGS.0 { FIRST_PINGS.1 } else { LATER_PING_FRAMES };
        self.next_ping = now + FRAME_INTERVAL.mul_f64(frames);
        self.ping_number = self.ping_number.wrapping_add(1);
        push_bounded(&mut self.unanswered_pings, (self.ping_number, now), MAX_UNANSWERED);
        Some(self.ping_number)
    }

    pub fn sent_inputs(&mut self, now: Duration, first_tick: Tick) {
        self.unanswered_inputs.retain(|&(tick, _)| tick < first_tick);
        push_bounded(&mut self.unanswered_inputs, (first_tick, now), MAX_UNANSWERED);
    }

    /// The join's answer gives a first, rough sample.
    pub fn joined(&mut self, now: Duration, sent: Duration, frame: f64) {
        self.stats.round_trip = now.saturating_sub(sent);
        self.add_sample(now, sent, first_tick_of(frame));
    }

    pub fn pong(&mut self, now: Duration, number: u8, frame: f64) {
        let Some(sent) = take_answered(&mut self.unanswered_pings, number) else { return };
        if self.add_sample(now, sent, first_tick_of(frame)).is_some() {
            self.stalls.note(now, 0.0);
        }
        self.pongs = self.pongs.saturating_add(1);
        push_bounded(&mut self.round_trips, now.saturating_sub(sent), ROUND_TRIPS_KEPT);
        let mut sorted: Vec<_> = self.round_trips.iter().copied().collect();
        tiny_sort::unstable::sort(&mut sorted);
        // A typical ping waits half a frame at the server.
        self.stats.round_trip = sorted[sorted.len() / 2].saturating_sub(FRAME_INTERVAL / 2);
    }

    pub fn receipt(&mut self, now: Duration, receipt: Receipt) {
        self.stats.slack_ticks = receipt.slack_ticks;
        let late_ticks = receipt.slack_ticks.min(0).unsigned_abs();
        self.stats.late_ticks = self.stats.late_ticks.saturating_add(late_ticks.into());
        if let Some(sent) = take_answered(&mut self.unanswered_inputs, receipt.first_tick) {
            let read_before = f64::from(receipt.first_tick.0) - f64::from(receipt.slack_ticks);
            if let Some(delay_ticks) = self.add_sample(now, sent, read_before) {
                self.stalls.note(now, delay_ticks);
            }
        }
    }

    pub fn frame(&mut self, now: Duration, frame: f64) {
        // A frame from beyond the estimate means that this machine's clock stood still, as in sleep.
        if frame > self.arrival_tick(now) + OUTLIER_TICKS {
            self.keep_newest_samples(0);
            self.unanswered_inputs.clear();
            self.unanswered_pings.clear();
            self.start_over(now);
            self.add_sample(now, now.saturating_sub(self.stats.round_trip), frame);
        }
        self.stalls.update(now, MAX_CHOSEN_LEAD_TICKS - Tick::count_in(self.stats.round_trip));
        self.stats.stall_margin_ticks = self.stalls.margin_ticks;
        self.stats.is_poor = self.stalls.are_frequent || self.stats.round_trip > POOR_ROUND_TRIP;
        let lag_ticks = Tick::count_in(now) - frame;
        if let Some(before) = self.last_frame_lag_ticks.replace(lag_ticks) {
            // Capped, so that one stall doesn't pass for seconds of jitter.
            let stray = FRAME_INTERVAL.mul_f64(((lag_ticks - before).abs() / FRAME_TICKS).min(1.0));
            self.stats.jitter = (self.stats.jitter * 31 + stray) / 32;
        }
    }

    /// The earliest tick that an input sent now can be relied on to make.
    pub fn arrival_tick(&self, now: Duration) -> f64 {
        // Until pings have tried most phases, the highest sample may not have waited at all.
        let doubt = FRAME_TICKS / (f64::from(self.pongs.min(32)) + 1.0);
        let margin = MARGIN_TICKS + MARGIN_PER_JITTER * Tick::count_in(self.stats.jitter) + doubt;
        Tick::count_in(now) + self.highest - FRAME_TICKS + margin
    }

    /// A few samples of a changed link say as little as those of a new one.
    fn start_over(&mut self, now: Duration) {
        self.pongs = 0;
        self.pings_sent = 0;
        self.next_ping = now;
        self.outliers_in_a_row = 0;
        self.round_trips.clear();
    }

    /// If it was held up by a stall, returns for how many ticks.
    fn add_sample(&mut self, now: Duration, sent: Duration, read_before_tick: f64) -> Option<f64> {
        let offset = read_before_tick - Tick::count_in(sent);
        self.samples.push_back((now, offset));
        self.sorted.insert(self.sorted.partition_point(|&other| other < offset), offset);
        let stale = self.samples.iter().take_while(|(taken, _)| *taken + WINDOW < now).count();
        self.keep_newest_samples(MAX_SAMPLES.min(self.samples.len() - stale));

        let is_outlier = self.ordinary.is_some_and(|(low, high)| offset < low || offset > high);
        self.outliers_in_a_row = if is_outlier { self.outliers_in_a_row + 1 } else { 0 };
        if self.outliers_in_a_row >= SHIFT_SAMPLES {
            self.keep_newest_samples(SHIFT_SAMPLES);
            self.start_over(now);
        }

        let last = self.sorted.len() - 1;
        let [lower, median, upper] = [1, 2, 3].map(|quarter| self.sorted[last * quarter / 4]);
        let reach = OUTLIER_TICKS.max(2.0 * (upper - lower));
        self.ordinary = Some((median - reach, median + reach));
        self.highest =
            self.sorted[self.sorted.partition_point(|&other| other <= median + reach) - 1];
        (offset > median + reach).then_some(offset - self.highest)
    }

    fn keep_newest_samples(&mut self, count: usize) {
        for (_, offset) in self.samples.drain(..self.samples.len().saturating_sub(count)) {
            self.sorted.remove(self.sorted.partition_point(|&other| other < offset));
        }
    }
}

/// The first of the ticks that the server ran for the frame that ends on `frame`.
fn first_tick_of(frame: f64) -> f64 {
    frame - FRAME_TICKS + 1.0
}

/// Finds when `key` was sent, and forgets it and everything older.
fn take_answered<K: PartialEq>(sent: &mut VecDeque<(K, Duration)>, key: K) -> Option<Duration> {
    let index = sent.iter().position(|(candidate, _)| *candidate == key)?;
    sent.drain(..=index).next_back().map(|(_, when)| when)
}
