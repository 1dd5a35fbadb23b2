//! Recording a round, and playing it back.
//!
//! Playback never calls `step`, so it shows the same round whatever the rules have become.

use std::sync::Arc;

use super::Confirmed;
use crate::protocol::replay::{BadReplay, MAX_REPLAY_BYTES, ReplayFile};
use crate::protocol::wire::{ServerSection, read_server};
use crate::protocol::{ResumeToken, RoomInfo, ServerMessage, Welcome};
use crate::sim::{Phase, TICKS_PER_SECOND, Tick};

const MAX_TICKS: u32 = 900 * TICKS_PER_SECOND;

/// The sections of one round, as far as they have come.
#[derive(Debug)]
pub struct Recording {
    bytes: Vec<u8>,
    /// Each frame's tick, and where in `bytes` it starts.
    frames: Vec<(Tick, usize)>,
    is_classic: bool,
}

impl Recording {
    pub(crate) fn begin(confirmed: &Confirmed) -> Self {
        let mut bytes = Vec::new();
        // Replays get passed around, and the token would give the seat away.
        Welcome { resume: ResumeToken([0; 16]), ..confirmed.welcome.clone() }.write_to(&mut bytes);
        confirmed.rules.write_to(&mut bytes);
        RoomInfo { standings: Default::default(), ..confirmed.info.clone() }.write_to(&mut bytes);
        confirmed.world.write_to(&mut bytes);
        if let Some(programme) = &confirmed.programme {
            programme.write_to(&mut bytes);
        }
        confirmed.tree.all().collect::<Vec<_>>().write_to(&mut bytes);
        Self {
            bytes,
            frames: vec![(confirmed.world.tick, 0)],
            is_classic: confirmed.rules.is_classic(),
        }
    }

    /// Forgets the play after `tick`, which a restored room is going to repeat.
    pub(crate) fn rewound_to(mut self, tick: Tick) -> Option<Self> {
        while let Some((_, start)) = self.frames.pop_if(|(frame, _)| *frame > tick) {
            self.bytes.truncate(start);
        }
        (!self.frames.is_empty()).then_some(self)
    }

    /// `tick` is the room's once the section has been applied.
    pub(crate) fn add(&mut self, section: &ServerMessage, tick: Tick) {
        use ServerMessage::*;
        let is_wanted = matches!(
            section,
            Rules(_)
                | RoomInfo(_)
                | Keyframe(_)
                | Delta(_)
                | Events(_)
                | Emote(_)
                | Ornaments(_)
                | Amendment(_)
                | Programme(_)
        );
        if is_wanted && self.bytes.len() < MAX_REPLAY_BYTES / 2 {
            if matches!(section, Keyframe(_) | Delta(_)) {
                self.frames.push((tick, self.bytes.len()));
            }
            section.write_to(&mut self.bytes);
        }
    }

    pub fn to_file(&self, unix_seconds: u64) -> Vec<u8> {
        ReplayFile { unix_seconds, is_classic: self.is_classic, sections: &self.bytes }.to_bytes()
    }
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
    sections: Arc<[u8]>,
    /// Each frame's tick, and where in `sections` it ends.
    frames: Vec<(Tick, usize)>,
    played: usize,
}

impl Replay {
    pub fn read(file: &[u8]) -> Result<Self, BadReplay> {
        let ReplayFile { unix_seconds, sections, .. } = ReplayFile::read(file)?;
        let mut reader = read_server(sections);

        use ServerMessage::*;
        let opening: Vec<_> = reader.by_ref().take(4).map_while(Result::ok).collect();
        let Ok([Welcome(welcome), Rules(rules), RoomInfo(info), Keyframe(world)]) =
            <[_; 4]>::try_from(opening)
        else {
            return Err(BadReplay::Empty);
        };
        let mut first = Confirmed::new(welcome, *rules, *info, *world);
        // The tree is the last of the first frame.
        loop {
            let section = reader.next().and_then(Result::ok).ok_or(BadReplay::Empty)?;
            first.apply(&section).or(Err(BadReplay::Empty))?;
            match section {
                Ornaments(_) => break,
                Amendment(_) | Programme(_) => {}
                _ => return Err(BadReplay::Empty),
            }
        }
        let mut replay = Self {
            unix_seconds,
            frames: find_frames(first.clone(), reader.rest),
            sections: reader.rest.into(),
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

    pub fn is_complete(&self) -> bool {
        self.last.world.round.phase == Phase::Results
    }

    /// Plays every frame up to `tick`, showing `watch` their sections.
    pub fn play_to(&mut self, tick: Tick, mut watch: impl FnMut(&ServerMessage)) {
        while let Some(&(_, end)) = self.frames.get(self.played).filter(|(due, _)| *due <= tick) {
            let start = self.frames[..self.played].last().map_or(0, |&(_, end)| end);
            for section in read_server(&self.sections[start..end]).flatten() {
                // Each has been seen to fit.
                let _ = self.now.apply(&section);
                watch(&section);
            }
            self.played += 1;
        }
    }

    pub fn seek(&mut self, tick: Tick) {
        if tick < self.now.world.tick {
            self.now = self.first.clone();
            self.played = 0;
        }
        self.play_to(tick, |_| {});
    }
}

/// Groups sections into frames, up to the first that does not follow from those before it.
fn find_frames(mut room: Confirmed, sections: &[u8]) -> Vec<(Tick, usize)> {
    let last_tick = room.world.tick.after(MAX_TICKS);
    let (mut reader, mut frames) = (read_server(sections), Vec::<(Tick, usize)>::new());
    let mut start = 0;
    while let Some(Ok(section)) = reader.next() {
        let (before, end) = (room.world.tick, sections.len() - reader.rest.len());
        if room.apply(&section).is_err() || !(before..=last_tick).contains(&room.world.tick) {
            break;
        }
        match (section, frames.last_mut()) {
            (ServerMessage::Delta(_) | ServerMessage::Keyframe(_), _) => {
                frames.push((room.world.tick, end));
            }
            // The room's details come ahead of the frame that they belong to; the rest follows it.
            (ServerMessage::Rules(_) | ServerMessage::RoomInfo(_), _) => {}
            (_, Some((_, frame_end))) if *frame_end == start => *frame_end = end,
            _ => {}
        }
        start = end;
    }
    frames
}
