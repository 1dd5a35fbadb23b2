//! All of a room that another node needs to carry on with it.
//!
//! Its bytes are a little-endian format number and then [`Checkpoint`] in bincode. A change to any
//! struct in it needs a new number, and a reader for the old one.

use giftfall_shared::protocol::{Name, RoomCode, RoomInfo, binary};
use giftfall_shared::sim::{Ornament, OrnamentId, Rules, Tick, World};
use serde::{Deserialize, Serialize};

use super::roster::{Roster, SavedRoster};
use super::spawner::SavedSpawner;
use super::{Room, RoomSettings, Scoring, Spawner};

pub const CHECKPOINT_FORMAT: u16 = 1;
/// Many times a room whose every spectator has a sofa of four in the longest outfits.
const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    code: RoomCode,
    world: World,
    info: RoomInfo,
    ornaments: Vec<(OrnamentId, Ornament)>,
    roster: SavedRoster,
    spawner: SavedSpawner,
    scoring: Scoring,
    barred: Vec<(String, Tick)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCheckpoint {
    #[error("it has format {0}, and this server reads up to {CHECKPOINT_FORMAT}")]
    Newer(u16),
    #[error("it is damaged")]
    Damaged,
}

impl Checkpoint {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = CHECKPOINT_FORMAT.to_le_bytes().to_vec();
        binary::append(&mut bytes, self);
        bytes
    }
}

impl Room {
    /// Only copies; the encoding can be left to another thread.
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            code: self.code,
            world: self.world.clone(),
            info: RoomInfo {
                seats: self.roster.seat_infos(),
                bot_strength: self.roster.bot_strength,
                ..self.info.clone()
            },
            ornaments: self.tree.all().collect(),
            roster: self.roster.save(self.world.tick, self.whereabouts.fence),
            spawner: self.spawner.save(),
            scoring: self.scoring.clone(),
            barred: self.barred.iter().map(|(name, until)| (name.to_string(), *until)).collect(),
        }
    }

    /// The room plays by this server's rules, after standing still for `pause_ticks` so that its
    /// players can come back.
    pub fn restore(bytes: &[u8], pause_ticks: u16) -> Result<Self, BadCheckpoint> {
        let (&format, body) = bytes.split_first_chunk().ok_or(BadCheckpoint::Damaged)?;
        let saved: Checkpoint = match u16::from_le_bytes(format) {
            0 => return Err(BadCheckpoint::Damaged),
            CHECKPOINT_FORMAT => {
                binary::decode_within::<_, MAX_BYTES>(body).map_err(|_| BadCheckpoint::Damaged)?
            }
            newer => return Err(BadCheckpoint::Newer(newer)),
        };
        let Checkpoint { code, world, info, ornaments, roster, spawner, scoring, barred } = saved;
        let settings = RoomSettings {
            code,
            public: info.public,
            round_seconds: info.round_seconds,
            rules: Rules::default(),
            seed: 0,
        };
        let mut room = Self {
            roster: Roster::restore(roster, &info, &world).ok_or(BadCheckpoint::Damaged)?,
            spawner: Spawner::restore(spawner).ok_or(BadCheckpoint::Damaged)?,
            barred: barred
                .iter()
                .filter_map(|(name, until)| Some((Name::new(name).ok()?, *until)))
                .collect(),
            world,
            info,
            scoring,
            pause_ticks,
            ..Self::new(settings)
        };
        room.tree.update(&ornaments);
        Ok(room)
    }
}
