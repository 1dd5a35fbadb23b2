//! One connection's place in a room, and the secret that takes it back.
//!
//! A member is usually one person, but may be a sofa of up to four, or a spectator with none. The room
//! remembers a member who has gone, so that their token always leads back to the same people.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::protocol::{MAX_SEATS_PER_CONNECTION, MemberId, ResumeToken, SEAT_HOLD};
use crate::sim::{PlayerId, TICKS_PER_SECOND, Tick};

pub const HOLD_TICKS: u32 = SEAT_HOLD.as_secs() as u32 * TICKS_PER_SECOND;

/// All that is kept of a token, so that a checkpoint gives no seat away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash([u8; 32]);

impl TokenHash {
    pub fn of(token: ResumeToken) -> Self {
        Self(Sha256::digest(token.0).into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Connected,
    /// The connection is lost, and their seats wait for them.
    Held,
    /// It was lost for longer than that. They may well be back.
    CutOff,
    Left,
    /// By the host. Their token is turned away.
    Removed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub token: TokenHash,
    /// Stands in for the token, once.
    pub spare_token: Option<TokenHash>,
    pub presence: Presence,
    /// When they were last connected. It means nothing while they are.
    pub last_seen: Tick,
    /// When they last did anything that a person would.
    pub active: Tick,
    pub people: ArrayVec<PlayerId, MAX_SEATS_PER_CONNECTION>,
    pub ready: bool,
    /// A host who has stood aside. Their people count as gone until that is undone.
    pub is_big_screen: bool,
    /// They are looking at the big screen, and their own shows only the controls.
    pub is_a_pad: bool,
}

impl Member {
    pub fn answers_to(&self, hash: TokenHash) -> bool {
        self.token == hash || self.spare_token == Some(hash)
    }

    pub fn is_connected(&self) -> bool {
        self.presence == Presence::Connected
    }

    pub fn is_present(&self) -> bool {
        matches!(self.presence, Presence::Connected | Presence::Held)
    }

    /// Those of their people who are to have seats.
    pub fn players(&self) -> &[PlayerId] {
        if self.is_present() && !self.is_big_screen { &self.people } else { &[] }
    }

    /// For how long they have been without a connection.
    pub fn absent_ticks(&self, now: Tick) -> u32 {
        if self.is_connected() { 0 } else { now.since(self.last_seen) }
    }

    pub fn lose_connection(&mut self, now: Tick) {
        if self.is_connected() {
            (self.presence, self.last_seen) = (Presence::Held, now);
        }
    }
}
