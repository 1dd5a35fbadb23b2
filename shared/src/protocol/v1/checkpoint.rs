//! Format 1 of a room's checkpoint: a little-endian format number, and then [`Checkpoint`] in bincode.

use serde::{Deserialize, Serialize};

use super::frozen::*;
use super::sections::{append, decode};
use crate::protocol::RoomCode;

pub const CHECKPOINT_FORMAT: u16 = 1;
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
pub struct Checkpoint {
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
    pub additions: Additions,
}

/// What a room keeps beyond format 1, and can do without.
///
/// Release 1 must still restore the room, so that an upgrade can be rolled back. It refuses extra
/// bytes, but skips a ban whose name is no name. So these travel as the last ban, in JSON.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Additions {
    /// For each seat, the name that was asked for.
    pub asked_names: Vec<String>,
    /// Those who have left the round in play, with their scores.
    pub leavers: Vec<(SeatInfo, u16)>,
    pub host_awaited_since: Option<Tick>,
    pub start_requested: bool,
    pub big_screens: Vec<MemberId>,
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

impl Checkpoint {
    pub fn into_bytes(mut self) -> Vec<u8> {
        let json = serde_json::to_string(&self.additions).expect("plain data always encodes");
        self.bans.push((ADDITIONS_MARK.to_owned() + &json, Tick(0)));
        let mut bytes = CHECKPOINT_FORMAT.to_le_bytes().to_vec();
        append(&mut bytes, &self);
        bytes
    }

    pub fn read(bytes: &[u8]) -> Result<Self, BadCheckpoint> {
        let (&format, body) = bytes.split_first_chunk().ok_or(BadCheckpoint::Damaged)?;
        let mut saved: Self = match u16::from_le_bytes(format) {
            0 => return Err(BadCheckpoint::Damaged),
            CHECKPOINT_FORMAT => decode::<_, MAX_BYTES>(body).or(Err(BadCheckpoint::Damaged))?,
            newer => return Err(BadCheckpoint::Newer(newer)),
        };
        if let Some((text, _)) = saved.bans.pop_if(|(name, _)| name.starts_with(ADDITIONS_MARK)) {
            let json = &text[ADDITIONS_MARK.len()..];
            saved.additions = serde_json::from_str(json).or(Err(BadCheckpoint::Damaged))?;
        }
        Ok(saved)
    }
}
