//! One connection's place in a room, and the secret that takes it back.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::protocol::{Look, MemberId, Name, Refusal, ResumeToken, SEAT_HOLD, SeatRequest};
use crate::sim::{Help, TICKS_PER_SECOND, Tick};

pub const HOLD_TICKS: u32 = SEAT_HOLD.as_secs() as u32 * TICKS_PER_SECOND;

/// Someone who plays or would like to, after their request has been checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Persona {
    pub name: Name,
    pub look: Look,
    pub help: Help,
    pub bot: bool,
}

impl Persona {
    pub fn check(request: &SeatRequest) -> Result<Self, Refusal> {
        let name = Name::new(&request.name).or(Err(Refusal::BadName))?;
        Ok(Self { name, look: request.look.clone().tidied(), help: Help::None, bot: request.bot })
    }
}

/// All that is kept of a token, so that a checkpoint gives no seat away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: ResumeToken) -> Self {
        Self(Sha256::digest(token.0).into())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub token: TokenHash,
    /// Stands in for the token, once.
    pub spare_token: Option<TokenHash>,
    pub ready: bool,
    /// A host who has stood aside, and may be host with no seat.
    pub is_big_screen: bool,
    /// Set while their connection is lost.
    pub held_until: Option<Tick>,
    /// When they last asked for anything that a person would. Their seats keep track of inputs.
    pub active: Tick,
    /// Those who still need a seat. A sofa is seated all at once.
    pub waiting: Vec<Persona>,
}

impl Member {
    pub fn answers_to(&self, hash: TokenHash) -> bool {
        self.token == hash || self.spare_token == Some(hash)
    }

    pub fn is_connected(&self) -> bool {
        self.held_until.is_none()
    }

    /// For how long their connection has been lost.
    pub fn absent_ticks(&self, now: Tick) -> u32 {
        self.held_until.map_or(0, |until| now.after(HOLD_TICKS).since(until))
    }
}
