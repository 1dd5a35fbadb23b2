//! Playing a recorded round back.
//!
//! Playback never calls `step`, so it shows the same round whatever the rules have become.

use std::sync::Arc;

use super::Confirmed;
use crate::protocol::ServerMessage;
use crate::sim::{Phase, TICKS_PER_SECOND, Tick};
use crate::stored::{BadReplay, MAX_REPLAY_TICKS, Records, ReplayFile};

/// A shorter stretch of play than this is not missed.
const SHORTEST_GAP_TICKS: u32 = TICKS_PER_SECOND;

/// A seek plays no more than this, however long the round is.
const TICKS_BETWEEN_LANDMARKS: u32 = 5 * TICKS_PER_SECOND;

/// A landmark is a copy of the room, which a made-up file could make huge. So there are none beyond this
/// many bytes of what a room keeps: its rules, its seats and the like. A real round has a few thousand.
const MAX_KEPT_BYTES: usize = 32 << 10;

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
        use ServerMessage::*;
        let ReplayFile { unix_seconds, records } = ReplayFile::read(file)?;
        let mut reader = Records { rest: &records };
        let (Welcome(welcome), Rules(rules), RoomInfo(info), Keyframe(world)) =
            (reader.read_next()?, reader.read_next()?, reader.read_next()?, reader.read_next()?)
        else {
            return Err(BadReplay::Damaged);
        };
        let mut first = Confirmed::new(welcome, *rules, *info, *world);
        // The tree is the last of the first frame.
        loop {
            match reader.read_next()? {
                GameInfo(game) => first.game = *game,
                Party(party) => first.party = *party,
                Ornaments(all) => break first.tree.update(&all),
                _ => return Err(BadReplay::Damaged),
            }
        }
        let (frames, landmarks) =
            find_frames(first.clone(), reader.rest, records.len() - reader.rest.len());
        let mut replay = Self {
            unix_seconds,
            frames,
            landmarks: landmarks.into(),
            records: reader.rest.into(),
            now: first.clone(),
            last: first.clone(),
            first,
            played: 0,
        };
        replay.seek(Tick(u32::MAX));
        replay.last = replay.now.clone();
        replay.seek(Tick(0));
        Ok(replay)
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

/// Groups records into frames, up to the first that does not follow from those before it.
fn find_frames(
    mut room: Confirmed,
    records: &[u8],
    mut kept_bytes: usize,
) -> (Vec<(Tick, usize)>, Vec<Landmark>) {
    use ServerMessage::*;
    let last_tick = room.world.tick.after(MAX_REPLAY_TICKS);
    let (mut reader, mut frames) = (Records { rest: records }, Vec::<(Tick, usize)>::new());
    let (mut start, mut landmarks) = (0, vec![Landmark { played: 0, room: room.clone() }]);
    while let Ok(record) = reader.read_next() {
        let (before, end) = (room.world.tick, records.len() - reader.rest.len());
        let is_between_frames = matches!(record, Delta(_))
            && frames.last().is_some_and(|&(_, frame_end)| frame_end == start);
        let since_a_landmark =
            landmarks.last().map_or(0, |last| before.since(last.room.world.tick));
        let is_due = since_a_landmark >= TICKS_BETWEEN_LANDMARKS && kept_bytes <= MAX_KEPT_BYTES;
        if is_between_frames && is_due {
            landmarks.push(Landmark { played: frames.len(), room: room.clone() });
        }
        if room.apply(&record).is_err() || !(before..=last_tick).contains(&room.world.tick) {
            break;
        }
        let is_passing = matches!(
            record,
            Delta(_) | Keyframe(_) | Events(_) | Ornaments(_) | Emote(_) | Cheers(_)
        );
        kept_bytes += if is_passing { 0 } else { end - start };
        match (record, frames.last_mut()) {
            (Delta(_) | Keyframe(_), _) => {
                frames.push((room.world.tick, end));
            }
            // The room's details come ahead of the frame that they belong to; the rest follows it.
            (Rules(_) | RoomInfo(_), _) => {}
            (_, Some((_, frame_end))) if *frame_end == start => *frame_end = end,
            _ => {}
        }
        start = end;
    }
    (frames, landmarks)
}
