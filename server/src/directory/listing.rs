//! A room's entry in the directory. Its worker writes to it only when something has changed.

use std::sync::Arc;

use giftfall_shared::protocol::{Name, PublicRoom, RoomCode};
use giftfall_shared::room::{Bans, Room};
use giftfall_shared::sim::{MAX_PLAYERS, Phase};
use parking_lot::{Mutex, MutexGuard};

use crate::limits::Claim;

#[derive(Debug)]
pub struct Listing {
    pub code: RoomCode,
    pub worker: usize,
    summary: Mutex<Summary>,
    /// Against the address that opened the room.
    _claim: Claim,
}

#[derive(Debug, Default)]
pub struct Summary {
    pub is_public: bool,
    pub phase: Phase,
    players: usize,
    people: usize,
    bans: Bans,
    /// Connections that have not reached the worker yet, and the seats that they are promised.
    reservations: usize,
    reserved_seats: usize,
    is_closed: bool,
}

impl Summary {
    /// Seats that a newcomer cannot have. Bots give way, so they don't count.
    pub fn seats_spoken_for(&self) -> usize {
        self.people + self.reserved_seats
    }

    pub(super) fn bans_any(&self, names: &[Name]) -> bool {
        names.iter().any(|name| self.bans.covers(name))
    }
}

impl Listing {
    pub(super) fn new(room: &Room, worker: usize, claim: Claim) -> Self {
        let listing = Self { code: room.code(), worker, summary: Mutex::default(), _claim: claim };
        listing.update(room);
        listing
    }

    /// `None` once the room has closed.
    pub fn summary(&self) -> Option<MutexGuard<'_, Summary>> {
        Some(self.summary.lock()).filter(|summary| !summary.is_closed)
    }

    pub fn update(&self, room: &Room) {
        let mut summary = self.summary.lock();
        summary.is_public = room.is_public();
        summary.phase = room.world().round.phase;
        summary.players = room.world().players.len();
        summary.people = room.people_count();
        summary.bans.clone_from(room.bans());
    }

    pub fn close(&self) {
        self.summary.lock().is_closed = true;
    }

    /// Closes an empty room, unless someone is on their way to it. Returns whether it did.
    pub fn close_unless_reserved(&self) -> bool {
        let mut summary = self.summary.lock();
        summary.is_closed |= summary.reservations == 0;
        summary.is_closed
    }

    pub(super) fn public_row(&self) -> Option<PublicRoom> {
        let summary = self.summary().filter(|summary| summary.is_public)?;
        let (players, phase) = (summary.players as u16, summary.phase);
        Some(PublicRoom { code: self.code, players, capacity: MAX_PLAYERS as u16, phase })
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
