//! Opening a replay: one pass over its records, which groups them into frames and leaves landmarks
//! to seek from. The pass can be made in pieces, so that it need not hold up a frame.

use std::sync::Arc;

use super::{Landmark, Replay};
use crate::protocol::ServerMessage::{self, *};
use crate::session::Confirmed;
use crate::sim::{TICKS_PER_SECOND, Tick};
use crate::stored::{BadReplay, MAX_REPLAY_TICKS, Records, ReplayFile};

/// A seek plays no more than this, however long the round is.
const TICKS_BETWEEN_LANDMARKS: u32 = 5 * TICKS_PER_SECOND;

/// A landmark is a copy of the room, which a made-up file could make huge. So there are none beyond this
/// many bytes of what a room keeps: its rules, its seats and the like. A real round has a few thousand.
const MAX_KEPT_BYTES: usize = 32 << 10;

pub struct ReplayReader {
    unix_seconds: u64,
    first: Confirmed,
    /// As of the last record that was read.
    room: Confirmed,
    /// What follows the first frame.
    records: Arc<[u8]>,
    read_bytes: usize,
    kept_bytes: usize,
    has_ended: bool,
    frames: Vec<(Tick, usize)>,
    landmarks: Vec<Landmark>,
}

impl ReplayReader {
    /// Reads only the first frame.
    pub fn new(file: &[u8]) -> Result<Self, BadReplay> {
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
        Ok(Self {
            unix_seconds,
            room: first.clone(),
            records: reader.rest.into(),
            read_bytes: 0,
            kept_bytes: records.len() - reader.rest.len(),
            has_ended: false,
            frames: Vec::new(),
            landmarks: vec![Landmark { played: 0, room: first.clone() }],
            first,
        })
    }

    /// It ends at the first record that does not follow from those before it, if not at the last.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Reads one more of so many `pieces` of the round. `watch` is shown each record, and the room after it.
    pub fn read_a_piece(
        &mut self,
        pieces: usize,
        mut watch: impl FnMut(&ServerMessage, &Confirmed),
    ) {
        let until_bytes = self.read_bytes + self.records.len() / pieces;
        while !self.has_ended && self.read_bytes <= until_bytes {
            match self.read_a_record() {
                Some(record) => watch(&record, &self.room),
                None => self.has_ended = true,
            }
        }
    }

    /// Reads whatever is left.
    pub fn finish(mut self) -> Replay {
        self.read_a_piece(1, |_, _| {});
        let Self { unix_seconds, first, room, records, frames, landmarks, .. } = self;
        let mut replay = Replay {
            unix_seconds,
            frames,
            landmarks: landmarks.into(),
            records,
            now: first.clone(),
            last: room,
            first,
            played: 0,
        };
        // A damaged record may have left the reader's own room half changed.
        replay.seek(Tick(u32::MAX));
        replay.last = replay.now.clone();
        replay.seek(Tick(0));
        replay
    }

    fn read_a_record(&mut self) -> Option<ServerMessage> {
        let (start, before) = (self.read_bytes, self.room.world.tick);
        let mut reader = Records { rest: &self.records[start..] };
        let record = reader.read_next().ok()?;
        let end = self.records.len() - reader.rest.len();
        let follows_a_frame = self.frames.last().is_some_and(|&(_, frame_end)| frame_end == start);
        if follows_a_frame && matches!(record, Delta(_)) && self.is_a_landmark_due() {
            self.landmarks.push(Landmark { played: self.frames.len(), room: self.room.clone() });
        }

        self.room.apply(&record).ok()?;
        let (tick, last_tick) =
            (self.room.world.tick, self.first.world.tick.after(MAX_REPLAY_TICKS));
        if !(before..=last_tick).contains(&tick) {
            return None;
        }
        let is_passing = matches!(
            record,
            Delta(_) | Keyframe(_) | Events(_) | Ornaments(_) | Emote(_) | Cheers(_)
        );
        self.kept_bytes += if is_passing { 0 } else { end - start };
        match (&record, self.frames.last_mut()) {
            (Delta(_) | Keyframe(_), _) => self.frames.push((tick, end)),
            // The room's details come ahead of the frame that they belong to; the rest follows it.
            (Rules(_) | RoomInfo(_), _) => {}
            (_, Some((_, frame_end))) if follows_a_frame => *frame_end = end,
            _ => {}
        }
        self.read_bytes = end;
        Some(record)
    }

    fn is_a_landmark_due(&self) -> bool {
        let since = |last: &Landmark| self.room.world.tick.since(last.room.world.tick);
        self.kept_bytes <= MAX_KEPT_BYTES
            && self.landmarks.last().is_some_and(|last| since(last) >= TICKS_BETWEEN_LANDMARKS)
    }
}
