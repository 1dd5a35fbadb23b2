//! A replay: a header, and then the sections that a client was sent during one round.
//!
//! | Bytes | Holds |
//! |---|---|
//! | 16 | `Giftfall replay` and a line feed |
//! | 2 | The format's version, little-endian |
//! | 8 | When the round ended, in seconds since 1970, little-endian |
//! | the rest | Sections of the binary protocol, from a welcome and a keyframe to the result |
//!
//! Playing one never calls `step`, so it shows the same round whatever the rules have become.

use super::binary::{ServerSection, read_server};
use super::{ResumeToken, RoomInfo, ServerMessage, Welcome};
use crate::session::Confirmed;
use crate::sim::{Phase, TICKS_PER_SECOND, Tick};

const MAGIC: &[u8; 16] = b"Giftfall replay\n";
const VERSION: u16 = 1;
/// Several times the longest round of eight.
pub const MAX_REPLAY_BYTES: usize = 8 << 20;
const MAX_TICKS: u32 = 900 * TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadReplay {
    #[error("it is not a Giftfall replay")]
    Foreign,
    #[error("it has format {0}, and this game reads up to {VERSION}; update the game")]
    Newer(u16),
    #[error("it ends before its first frame")]
    Empty,
}

/// The sections of one round, as far as they have come.
#[derive(Debug)]
pub struct Recording {
    bytes: Vec<u8>,
    /// Each frame's tick, and where in `bytes` it starts.
    frames: Vec<(Tick, usize)>,
}

impl Recording {
    pub(crate) fn begin(confirmed: &Confirmed) -> Self {
        let mut bytes = Vec::new();
        // Replays get passed around, and the token would give the seat away.
        Welcome { resume: ResumeToken([0; 16]), ..confirmed.welcome.clone() }.write_to(&mut bytes);
        confirmed.rules.write_to(&mut bytes);
        RoomInfo { standings: Default::default(), ..confirmed.info.clone() }.write_to(&mut bytes);
        confirmed.world.write_to(&mut bytes);
        confirmed.tree.all().collect::<Vec<_>>().write_to(&mut bytes);
        Self { bytes, frames: vec![(confirmed.world.tick, 0)] }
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
            Rules(_) | RoomInfo(_) | Keyframe(_) | Delta(_) | Events(_) | Emote(_) | Ornaments(_)
        );
        if is_wanted && self.bytes.len() < MAX_REPLAY_BYTES / 2 {
            if matches!(section, Keyframe(_) | Delta(_)) {
                self.frames.push((tick, self.bytes.len()));
            }
            section.write_to(&mut self.bytes);
        }
    }

    pub fn to_file(&self, unix_seconds: u64) -> Vec<u8> {
        [MAGIC.as_slice(), &VERSION.to_le_bytes(), &unix_seconds.to_le_bytes(), &self.bytes]
            .concat()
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
    /// Each frame's tick, and its sections.
    frames: Vec<(Tick, Vec<ServerMessage>)>,
    played: usize,
}

impl Replay {
    pub fn read(file: &[u8]) -> Result<Self, BadReplay> {
        let rest = file.strip_prefix(MAGIC).ok_or(BadReplay::Foreign)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(BadReplay::Empty)?;
        if let version @ (0 | 2..) = u16::from_le_bytes(version) {
            return Err(if version == 0 { BadReplay::Foreign } else { BadReplay::Newer(version) });
        }
        let (&unix_seconds, rest) = rest.split_first_chunk().ok_or(BadReplay::Empty)?;
        let mut sections = read_server(rest).map_while(Result::ok);

        use ServerMessage::*;
        let [
            Some(Welcome(welcome)),
            Some(Rules(rules)),
            Some(RoomInfo(info)),
            Some(Keyframe(world)),
            Some(Ornaments(tree)),
        ] = [(); 5].map(|()| sections.next())
        else {
            return Err(BadReplay::Empty);
        };
        let mut first = Confirmed::new(welcome, *rules, *info, *world);
        first.tree.update(&tree);
        let frames = sound_frames(first.clone(), sections);

        let (unix_seconds, now, last) =
            (u64::from_le_bytes(unix_seconds), first.clone(), first.clone());
        let mut replay = Self { unix_seconds, now, first, last, frames, played: 0 };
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
        while let Some((_, sections)) = self.frames.get(self.played).filter(|(due, _)| *due <= tick)
        {
            for section in sections {
                // Each has been seen to fit.
                let _ = self.now.apply(section);
                watch(section);
            }
            self.played += 1;
        }
    }

    pub fn seek(&mut self, tick: Tick) {
        if tick < self.now.world.tick {
            (self.now, self.played) = (self.first.clone(), 0);
        }
        self.play_to(tick, |_| {});
    }
}

/// Groups sections into frames, up to the first that does not follow from those before it.
fn sound_frames(
    mut room: Confirmed,
    sections: impl Iterator<Item = ServerMessage>,
) -> Vec<(Tick, Vec<ServerMessage>)> {
    let end = room.world.tick.after(MAX_TICKS);
    let (mut frames, mut ahead): (Vec<(Tick, Vec<_>)>, _) = (Vec::new(), Vec::new());
    for section in sections {
        let before = room.world.tick;
        if room.apply(&section).is_err() {
            break;
        }
        match (&section, frames.last_mut()) {
            (ServerMessage::Delta(_) | ServerMessage::Keyframe(_), _) => {
                if !(before..=end).contains(&room.world.tick) {
                    break;
                }
                ahead.push(section);
                frames.push((room.world.tick, std::mem::take(&mut ahead)));
            }
            // The room's details come ahead of the frame that they belong to; the rest follows it.
            (ServerMessage::RoomInfo(_), _) | (_, None) => ahead.push(section),
            (_, Some((_, frame))) => frame.push(section),
        }
    }
    frames
}
