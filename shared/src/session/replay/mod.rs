//! Playing a recorded round back.
//!
//! Playback never calls `step`, so it shows the same round whatever the rules have become.

mod reader;

use std::sync::Arc;

pub use reader::ReplayReader;

use super::Confirmed;
use crate::protocol::ServerMessage;
use crate::sim::{Phase, TICKS_PER_SECOND, Tick};
use crate::stored::{BadReplay, Records};

/// A shorter stretch of play than this is not missed.
const SHORTEST_GAP_TICKS: u32 = TICKS_PER_SECOND;

/// Which parts of its round a replay lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Missing {
    /// Its player came late, or came back after a reload.
    pub start: bool,
    /// The connection was lost for a while.
    pub middle: bool,
    /// Its player left early, or the file is cut off.
    pub end: bool,
}

/// A replay being watched. What is cut off or damaged plays as far as it goes.
#[derive(Clone, Debug)]
pub struct Replay {
    pub unix_seconds: u64,
    /// The room at the present frame, and at the first and the last.
    pub now: Confirmed,
    pub first: Confirmed,
    pub last: Confirmed,
    /// What follows the first frame. It stays encoded: decoded, it can be hundreds of times larger.
    records: Arc<[u8]>,
    /// Each frame's tick, and where in `records` it ends.
    frames: Vec<(Tick, usize)>,
    /// In order, from the first frame on.
    landmarks: Arc<[Landmark]>,
    played: usize,
}

/// The room once so many frames have been played.
#[derive(Debug)]
struct Landmark {
    played: usize,
    room: Confirmed,
}

impl Replay {
    pub fn read(file: &[u8]) -> Result<Self, BadReplay> {
        ReplayReader::new(file).map(ReplayReader::finish)
    }

    /// Whether it has the round's result.
    pub fn is_complete(&self) -> bool {
        self.last.world.round.phase == Phase::Results
    }

    pub fn missing(&self) -> Missing {
        let first = &self.first.world;
        let ticks = self.frames.iter().map(|&(tick, _)| tick);
        let mut steps = ticks.clone().zip([first.tick].into_iter().chain(ticks));
        Missing {
            start: first.tick.since(first.round.began) > SHORTEST_GAP_TICKS,
            middle: steps.any(|(tick, before)| tick.since(before) > SHORTEST_GAP_TICKS),
            end: !self.is_complete(),
        }
    }

    pub fn is_whole(&self) -> bool {
        self.missing() == Missing::default()
    }

    /// Plays every frame up to `tick`, showing `watch` their records.
    pub fn play_to(&mut self, tick: Tick, mut watch: impl FnMut(&ServerMessage)) {
        while let Some(&(_, end)) = self.frames.get(self.played).filter(|(due, _)| *due <= tick) {
            let start = self.frames[..self.played].last().map_or(0, |&(_, end)| end);
            let mut reader = Records { rest: &self.records[start..end] };
            while let Ok(record) = reader.read_next() {
                // Each has been seen to fit.
                let _ = self.now.apply(&record);
                watch(&record);
            }
            self.played += 1;
        }
    }

    pub fn seek(&mut self, tick: Tick) {
        let passed = self.landmarks.partition_point(|landmark| landmark.room.world.tick <= tick);
        let Landmark { played, room } = &self.landmarks[passed.saturating_sub(1)];
        if tick < self.now.world.tick || *played > self.played {
            (self.now, self.played) = (room.clone(), *played);
        }
        self.play_to(tick, |_| {});
    }
}
