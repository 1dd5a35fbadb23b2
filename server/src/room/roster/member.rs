//! One connection's place in a room, and the secret that takes it back.

use arrayvec::ArrayVec;
use giftfall_shared::protocol::{
    ErrorCode, Fence, Look, MAX_SEATS_PER_CONNECTION, MemberId, Name, Refusal, ResumeToken,
    SeatRequest,
};
use giftfall_shared::sim::Tick;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::room::feed::Feed;

/// Someone who plays or would like to, after their request has been checked.
#[derive(Clone, Debug)]
pub struct Persona {
    pub(super) name: Name,
    pub(super) look: Look,
    pub(super) bot: bool,
}

pub type Party = ArrayVec<Persona, MAX_SEATS_PER_CONNECTION>;

impl Persona {
    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn check(request: &SeatRequest) -> Result<Self, Refusal> {
        let name = Name::new(&request.name)
            .map_err(|error| ErrorCode::BadName.because(error.to_string()))?;
        Ok(Self { name, look: request.look.clone().tidied(), bot: request.bot })
    }
}

#[derive(Debug)]
pub enum Presence {
    Connected(Feed),
    Held { until: Tick },
}

#[derive(Debug)]
pub struct Member {
    pub id: MemberId,
    pub(super) token: TokenHash,
    pub(super) ticket: Option<TokenHash>,
    pub ready: bool,
    pub presence: Presence,
    pub round_trip_ms: Option<u16>,
    /// When they last did anything that a person would do.
    pub(super) active: Tick,
    /// Those who still need a seat. A party is seated all at once.
    pub(super) waiting: Vec<Persona>,
}

impl Member {
    pub fn feed(&mut self) -> Option<&mut Feed> {
        match &mut self.presence {
            Presence::Connected(feed) => Some(feed),
            Presence::Held { .. } => None,
        }
    }

    pub(super) fn answers_to(&self, hash: TokenHash) -> bool {
        self.token == hash || self.ticket == Some(hash)
    }

    pub fn is_connected(&self) -> bool {
        matches!(self.presence, Presence::Connected(_))
    }
}

/// All that is kept of a token, so that a checkpoint gives no seat away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash([u8; 32]);

impl TokenHash {
    pub fn of(token: ResumeToken) -> Self {
        Self(Sha256::digest(token.0).into())
    }
}

/// Stands in for a token, once, at the node that follows this fence. Unlike the token it may
/// travel in a URL, where proxies log it.
pub fn ticket(token: ResumeToken, fence: Fence) -> ResumeToken {
    let digest = Sha256::new().chain_update(token.0).chain_update(fence.0.to_le_bytes()).finalize();
    ResumeToken(std::array::from_fn(|index| digest[index]))
}
