//! A connection on its way into a room, and what it must be within to get there.
//!
//! Whoever is connected or held in a room has a place, which counts against their address. A newcomer
//! claims one before the room is looked for. Only the room can tell whether a resume still has one, so
//! a resume brings along what it would claim one from.

use std::sync::Arc;
use std::time::Instant;

use giftfall_shared::protocol::{Join, Refusal};

use super::peer::Peer;
use crate::directory::Reservation;
use crate::limits::{Claim, Quota, Resource};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Main,
    /// It backs up the connection that has the join's token, and takes nothing over.
    Backup,
}

pub struct Arrival {
    pub peer: Peer,
    pub join: Join,
    pub role: Role,
    pub place: Place,
    pub reservation: Reservation,
    /// For invites. A router may change it while the room lives.
    pub public_url: Option<Arc<str>>,
    /// A person in the game's quick play, who is given bots if nobody else is there.
    pub wants_company: bool,
}

pub enum Place {
    Claimed(Claim),
    /// For a resume, which needs a new one only if its member is no longer held.
    IfGone(Allowance),
}

/// What a connection may still have.
#[derive(Clone)]
pub struct Allowance {
    pub quota: Quota,
    /// The socket was let in only in case it resumes a held seat.
    pub is_server_full: bool,
}

impl Allowance {
    pub fn claim_place(&self) -> Result<Claim, Refusal> {
        if self.is_server_full {
            return Err(Refusal::ServerFull);
        }
        if !self.quota.may_join(Instant::now()) {
            return Err(Refusal::TooManyJoins);
        }
        self.quota.claim(Resource::Place).ok_or(Refusal::TooManyPlayers)
    }
}
