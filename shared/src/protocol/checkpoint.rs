//! A room's checkpoint: a little-endian format number, and then [`Checkpoint`] in bincode.
//!
//! A room in its lobby or in Classic has format 1, which release 1 can restore. Any other has format 2.
//! That has the same layout, but cannot do without its [`Additions`].

use serde::{Deserialize, Serialize};

use super::v1::frozen::*;
use super::wire::{append, decode};
use super::{Capabilities, Choice, RoomCode};

pub const CLASSIC_CHECKPOINT_FORMAT: u16 = 1;
/// The newest.
pub const CHECKPOINT_FORMAT: u16 = 2;
/// Many times a room whose every spectator has a sofa of four in the longest outfits.
const MAX_BYTES: usize = 1 << 20;
/// Longer than any name, so no player can have it.
const ADDITIONS_MARK: &str = "Not a name, but additions: ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCheckpoint {
    #[error("it has format {0}, and this server reads up to {CHECKPOINT_FORMAT}")]
    Newer(u16),
    #[error("it is damaged")]
    Damaged,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Checkpoint<Game: Default> {
    pub code: RoomCode,
    pub world: World,
    pub info: RoomInfo,
    pub ornaments: Vec<(OrnamentId, Ornament)>,
    pub members: Vec<SavedMember>,
    pub host: Option<MemberId>,
    pub bots_wanted: u8,
    pub last_arrival: Tick,
    pub last_member: MemberId,
    pub last_player: PlayerId,
    pub roster_seed: u64,
    pub spawner: SavedSpawner,
    pub scoring: Vec<SavedScore>,
    pub bans: Vec<(String, Tick)>,
    #[serde(skip)]
    pub additions: Additions<Game>,
}

/// What a room keeps beyond what release 1 did.
///
/// Release 1 must still restore the room, so that an upgrade can be rolled back. It refuses extra
/// bytes, but skips a ban whose name is no name. So these travel as the last ban, in JSON.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Additions<Game: Default> {
    /// For each seat, the name that was asked for.
    pub asked_names: Vec<String>,
    /// Those who have left the round in play, with their scores.
    pub leavers: Vec<(SeatInfo, u16)>,
    pub host_awaited_since: Option<Tick>,
    pub start_requested: bool,
    pub big_screens: Vec<MemberId>,
    pub choice: Option<Choice>,
    /// A member who is not listed has none.
    pub capabilities: Vec<(MemberId, Capabilities)>,
    /// Sections of the wire: what the world has beyond version 1.
    pub sections: Vec<u8>,
    /// The room's own record of its rules and its cup.
    pub game: Game,
}

#[derive(Serialize, Deserialize)]
pub struct SavedMember {
    pub id: MemberId,
    pub token_hash: [u8; 32],
    pub spare_token_hash: Option<[u8; 32]>,
    pub ready: bool,
    pub held_until: Tick,
    pub active: Tick,
    pub waiting: Vec<SeatRequest>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedSpawner {
    pub key: [u8; 32],
    pub word_position: u128,
    pub drops: u32,
    pub credit: u64,
    pub next_cost: u64,
}

#[derive(Serialize, Deserialize)]
pub struct SavedScore {
    pub player: PlayerId,
    pub card: Scorecard,
    pub streak: u16,
    pub last_catch: Tick,
    pub spill: Option<ItemId>,
}

impl<Game: Default + Serialize + serde::de::DeserializeOwned> Checkpoint<Game> {
    pub fn into_bytes(mut self, format: u16) -> Vec<u8> {
        let json = serde_json::to_string(&self.additions).expect("plain data always encodes");
        self.bans.push((ADDITIONS_MARK.to_owned() + &json, Tick(0)));
        let mut bytes = format.to_le_bytes().to_vec();
        append(&mut bytes, &self);
        bytes
    }

    pub fn read(bytes: &[u8]) -> Result<Self, BadCheckpoint> {
        let (&format, body) = bytes.split_first_chunk().ok_or(BadCheckpoint::Damaged)?;
        let mut saved: Self = match u16::from_le_bytes(format) {
            0 => return Err(BadCheckpoint::Damaged),
            CLASSIC_CHECKPOINT_FORMAT | CHECKPOINT_FORMAT => {
                decode::<_, MAX_BYTES>(body).or(Err(BadCheckpoint::Damaged))?
            }
            newer => return Err(BadCheckpoint::Newer(newer)),
        };
        if let Some((text, _)) = saved.bans.pop_if(|(name, _)| name.starts_with(ADDITIONS_MARK)) {
            let json = &text[ADDITIONS_MARK.len()..];
            saved.additions = serde_json::from_str(json).or(Err(BadCheckpoint::Damaged))?;
        }
        Ok(saved)
    }
}
