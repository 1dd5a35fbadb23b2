//! The replay file: a header, and then a record of each thing that a client was told during one round.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 16 | `Giftfall replay` and a line feed |
//! | 2 | The format, little-endian |
//! | 8 | When the round ended, in Unix seconds, little-endian |
//! | The rest | Records: a tag, a length and a payload |
//!
//! The records open with the welcome, the rules, the room, a keyframe, the game, the party and
//! the tree. The
//! round's frames follow. A file that is cut off anywhere is good up to its last whole record.

use std::borrow::Cow;

use super::codec::{Stored, read, read_bytes, write_bytes};
use super::legacy;
use crate::protocol::{MAX_SERVER_MESSAGE_BYTES, ServerMessage};
use crate::sim::{BadArena, TICKS_PER_SECOND};

const MAGIC: &[u8; 16] = b"Giftfall replay\n";
const FORMAT: u16 = 3;
/// Several times the longest round of eight.
pub const MAX_REPLAY_BYTES: usize = 8 << 20;
pub const MAX_REPLAY_TICKS: u32 = 900 * TICKS_PER_SECOND;
/// No server can have sent a larger one, and decoding it could take a hundred times its size.
const MAX_RECORD_BYTES: usize = MAX_SERVER_MESSAGE_BYTES;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadReplay {
    #[error("it is not a Giftfall replay")]
    Foreign,
    #[error("it has format {0}, and this game reads up to {FORMAT}; update the game")]
    Newer(u16),
    #[error("it ends before its first frame")]
    Empty,
    #[error("it is damaged")]
    Damaged,
    #[error("its arena is not one that can be played: {0}")]
    Arena(BadArena),
}

pub struct ReplayFile<'a> {
    /// When the round ended.
    pub unix_seconds: u64,
    /// In today's format.
    pub records: Cow<'a, [u8]>,
}

impl<'a> ReplayFile<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, BadReplay> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(BadReplay::Foreign)?;
        let (&format, rest) = rest.split_first_chunk().ok_or(BadReplay::Empty)?;
        let header = rest.split_first_chunk().ok_or(BadReplay::Empty);
        let records = match u16::from_le_bytes(format) {
            0 => return Err(BadReplay::Foreign),
            1 | 2 => legacy::convert(header.clone()?.1)?.into(),
            FORMAT => header.clone()?.1.into(),
            newer => return Err(BadReplay::Newer(newer)),
        };
        Ok(Self { unix_seconds: u64::from_le_bytes(*header?.0), records })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [MAGIC.as_slice(), &FORMAT.to_le_bytes(), &self.unix_seconds.to_le_bytes(), &self.records]
            .concat()
    }
}

macro_rules! records {
    ($($tag:literal => $variant:ident),* $(,)?) => {
        /// Appends the message as a record, unless it is of a kind that a replay has no use for.
        pub fn write_record(message: &ServerMessage, records: &mut Vec<u8>) {
            let mut payload = Vec::new();
            match message {
                $(ServerMessage::$variant(content) => {
                    records.push($tag);
                    content.write(&mut payload);
                })*
                _ => return,
            }
            write_bytes(&payload, records);
        }

        pub(super) fn read_payload(tag: u8, mut payload: &[u8]) -> Option<ServerMessage> {
            let message = match tag {
                $($tag => ServerMessage::$variant(read(&mut payload)?),)*
                _ => return None,
            };
            payload.is_empty().then_some(message)
        }
    };
}

records! {
    // Formats 1 and 2 have these four too.
    4 => RoomInfo, 7 => Events, 10 => Ornaments, 11 => Emote,
    32 => Welcome, 33 => Rules, 34 => Keyframe, 35 => Delta, 36 => GameInfo, 37 => Party,
    38 => Table, 39 => SkyGift, 40 => Cheers,
}

/// Takes the tag and the payload of a record off the front of `records`. Every format has this framing.
pub(super) fn take_record<'a>(records: &mut &'a [u8]) -> Result<(u8, &'a [u8]), BadReplay> {
    let (tag, payload) = read(records).zip(read_bytes(records)).ok_or(BadReplay::Empty)?;
    if payload.len() > MAX_RECORD_BYTES { Err(BadReplay::Damaged) } else { Ok((tag, payload)) }
}

/// Reads records, one after another.
pub struct Records<'a> {
    /// What has not been read yet.
    pub rest: &'a [u8],
}

impl Records<'_> {
    /// Fails with `Empty` where the records end, or are cut off.
    pub fn read_next(&mut self) -> Result<ServerMessage, BadReplay> {
        let (tag, payload) = take_record(&mut self.rest)?;
        let message = read_payload(tag, payload).ok_or(BadReplay::Damaged)?;
        if let ServerMessage::Rules(rules) = &message {
            rules.arena.check().map_err(BadReplay::Arena)?;
        }
        Ok(message)
    }
}
