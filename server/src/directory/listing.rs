//! A room's entry in the directory. Its worker writes to it only when something has changed.
//!
//! Either side may close it: the worker when the room ends, and the directory when it needs the place of
//! a room that is deserted. The worker then sees that, and ends the room.

use std::sync::Arc;
use std::time::Instant;

use giftfall_shared::protocol::{MAX_PEOPLE, Name, PublicRoom, RoomCode};
use giftfall_shared::room::{Bans, Room};
use giftfall_shared::sim::{MAX_PLAYERS, Phase};
use parking_lot::{Mutex, MutexGuard};

use crate::limits::{Claim, Quota};

#[derive(Debug)]
pub struct Listing {
    pub code: RoomCode,
    pub worker: usize,
    summary: Mutex<Summary>,
}

#[derive(Debug, Default)]
pub struct Summary {
    is_public: bool,
    is_locked: bool,
    pub phase: Phase,
    /// People, and the room's own bots.
    players: usize,
    people: usize,
    bans: Bans,
    /// Connections that have not reached the worker yet, and the seats that they are promised.
    reservations: usize,
    reserved_seats: usize,
    /// Since when nobody has been connected or held.
    deserted_since: Option<Instant>,
    /// Against the address that opened the room. `None` once the room has closed.
    claim: Option<Claim>,
}

impl Summary {
    /// Seats that a newcomer cannot have. Bots give way, so they don't count.
    pub fn seats_spoken_for(&self) -> usize {
        self.people + self.reserved_seats
    }

    /// Whether nobody is connected, held or on their way.
    pub fn is_deserted(&self) -> bool {
        self.deserted_since.is_some() && self.reservations == 0
    }

    /// Whether strangers are shown it, and may be sent there.
    pub fn is_offered(&self) -> bool {
        self.is_public && !self.is_locked && !self.is_deserted()
    }

    pub(super) fn bans_any(&self, names: &[Name]) -> bool {
        names.iter().any(|name| self.bans.covers(name))
    }

    /// Since when it has been deserted. With an `owner`, only if they opened it.
    pub(super) fn spare_since(&self, owner: Option<&Quota>) -> Option<Instant> {
        let is_theirs =
            owner.is_none_or(|owner| self.claim.as_ref().is_some_and(|claim| claim.is_from(owner)));
        self.deserted_since.filter(|_| is_theirs && self.is_deserted())
    }
}

impl Listing {
    pub(super) fn new(room: &Room, worker: usize, claim: Claim) -> Self {
        let summary = Mutex::new(Summary { claim: Some(claim), ..Summary::default() });
        let listing = Self { code: room.code(), worker, summary };
        listing.update(room);
        listing
    }

    /// `None` once the room has closed.
    pub fn summary(&self) -> Option<MutexGuard<'_, Summary>> {
        Some(self.summary.lock()).filter(|summary| summary.claim.is_some())
    }

    pub fn update(&self, room: &Room) {
        let mut summary = self.summary.lock();
        summary.is_public = room.is_public();
        summary.is_locked = room.is_locked();
        summary.phase = room.phase();
        summary.people = room.people_count();
        summary.players = room.world().players.len().max(summary.people);
        let since = summary.deserted_since.unwrap_or_else(Instant::now);
        summary.deserted_since = room.is_deserted().then_some(since);
        summary.bans.clone_from(room.bans());
    }

    pub fn close(&self) {
        self.summary.lock().claim = None;
    }

    /// Closes a deserted room, unless someone is on their way to it. Returns whether it is closed.
    pub fn close_unless_reserved(&self) -> bool {
        let mut summary = self.summary.lock();
        if summary.is_deserted() {
            summary.claim = None;
        }
        summary.claim.is_none()
    }

    pub(super) fn public_row(&self) -> Option<PublicRoom> {
        let summary = self.summary().filter(|summary| summary.is_offered())?;
        let (players, phase) = (summary.players as u16, summary.phase);
        // Strangers come to play in a room of eight. One that has outgrown that is a party.
        let capacity = if summary.players > MAX_PLAYERS { MAX_PEOPLE } else { MAX_PLAYERS } as u16;
        Some(PublicRoom { code: self.code, players, capacity, phase })
    }

    /// `None` if the room has just closed.
    pub(super) fn reserve(self: &Arc<Self>, seats: usize) -> Option<Reservation> {
        let mut summary = self.summary()?;
        summary.reservations += 1;
        summary.reserved_seats += seats;
        Some(Reservation { listing: Arc::clone(self), seats })
    }
}

/// Keeps seats for a connection on its way, so that a rush of quick play doesn't overfill a lobby.
#[derive(Debug)]
pub struct Reservation {
    pub listing: Arc<Listing>,
    seats: usize,
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut summary = self.listing.summary.lock();
        summary.reservations -= 1;
        summary.reserved_seats -= self.seats;
    }
}
