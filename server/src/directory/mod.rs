//! Which rooms exist on this server, and on which worker.
//!
//! It knows only a [`Listing`] for each, which the room's worker keeps up to date. Finding a room gives
//! a [`Reservation`], which keeps the room open and its seats promised while the socket is on its way.

mod listing;

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use giftfall_shared::protocol::{Join, Name, PublicRoom, Refusal, RoomChoice, RoomCode};
use giftfall_shared::room::Room;
use giftfall_shared::sim::{MAX_PLAYERS, Phase};
use listing::Summary;
pub use listing::{Listing, Reservation};
use parking_lot::Mutex;

use crate::limits::{Quota, Resource};

type Listings = HashMap<RoomCode, Weak<Listing>>;

#[derive(Debug)]
pub struct Directory {
    listings: Mutex<Listings>,
    pub workers: usize,
    pub max_rooms: usize,
}

fn open_listings(listings: &Listings) -> impl Iterator<Item = Arc<Listing>> {
    listings.values().filter_map(Weak::upgrade).filter(|listing| listing.summary().is_some())
}

/// The one that has waited longest, among those that `owner` opened or else among all.
fn close_a_deserted_room(listings: &Listings, owner: Option<&Quota>) {
    let waiting = open_listings(listings).filter_map(|listing| {
        let since = listing.summary()?.spare_since(owner)?;
        Some((since, listing))
    });
    if let Some((_, listing)) = waiting.min_by_key(|&(since, _)| since) {
        listing.close_unless_reserved();
    }
}

/// A resume has its seats already.
fn seats_wanted(join: &Join) -> usize {
    if join.resume.is_some() { 0 } else { join.seats.len() }
}

impl Directory {
    pub fn new(workers: usize, max_rooms: usize) -> Self {
        Self { listings: Mutex::default(), workers, max_rooms }
    }

    /// The room with the join's code or, for quick play, the fullest lobby that would have it.
    pub fn find(&self, join: &Join) -> Option<Reservation> {
        let seats = seats_wanted(join);
        match join.room {
            RoomChoice::New => None,
            RoomChoice::Code(code) => self.listings.lock().get(&code)?.upgrade()?.reserve(seats),
            RoomChoice::Quick => self.best_public(join, |room, is_banned| {
                (room.phase == Phase::Lobby && !is_banned).then_some(())
            }),
        }
    }

    /// For quick play where no more rooms may open: one that is in play, or at worst one that says why not.
    pub fn find_any(&self, join: &Join) -> Option<Reservation> {
        self.best_public(join, |_, is_banned| Some(!is_banned))
    }

    /// The fullest among the public rooms that `rate` rates highest. None is taken past eight.
    fn best_public<Rating: Ord>(
        &self,
        join: &Join,
        rate: impl Fn(&Summary, bool) -> Option<Rating>,
    ) -> Option<Reservation> {
        let names: Vec<_> = join.seats.iter().flat_map(|seat| Name::new(&seat.name)).collect();
        let rated = |listing: Arc<Listing>| {
            let room = listing.summary().filter(|room| {
                room.is_offered() && room.seats_spoken_for() + join.seats.len() <= MAX_PLAYERS
            })?;
            let key = (rate(&room, room.bans_any(&names))?, room.seats_spoken_for(), listing.code);
            Some((key, Arc::clone(&listing)))
        };
        let listings = self.listings.lock();
        let candidates = listings.values().filter_map(Weak::upgrade).filter_map(rated);
        let (_, best) = candidates.max_by(|(one, _), (other, _)| one.cmp(other))?;
        best.reserve(join.seats.len())
    }

    /// Lists a room on the least busy worker. `start` must get it there, and nobody can find the
    /// room until it has. At a limit, the room that has been deserted longest gives way.
    pub fn add(
        &self,
        room: Room,
        seats: usize,
        quota: &Quota,
        start: impl FnOnce(Room, Arc<Listing>) -> Result<(), Refusal>,
    ) -> Result<Reservation, Refusal> {
        let mut listings = self.listings.lock();
        let claim = quota.claim(Resource::Room).or_else(|| {
            close_a_deserted_room(&listings, Some(quota));
            quota.claim(Resource::Room)
        });
        let claim = claim.ok_or(Refusal::TooManyRooms)?;
        if open_listings(&listings).count() >= self.max_rooms {
            close_a_deserted_room(&listings, None);
        }
        listings
            .retain(|_, listing| listing.upgrade().is_some_and(|open| open.summary().is_some()));
        if listings.len() >= self.max_rooms || listings.contains_key(&room.code()) {
            return Err(Refusal::NoSpaceForRoom);
        }
        let mut rooms_per_worker = vec![0_usize; self.workers];
        for listing in listings.values().filter_map(Weak::upgrade) {
            rooms_per_worker[listing.worker] += 1;
        }
        let worker = (0..self.workers).min_by_key(|&worker| rooms_per_worker[worker]).unwrap_or(0);

        let listing = Arc::new(Listing::new(&room, worker, claim));
        let reservation = listing.reserve(seats).ok_or(Refusal::NoSpaceForRoom)?;
        start(room, Arc::clone(&listing))?;
        listings.insert(listing.code, Arc::downgrade(&listing));
        Ok(reservation)
    }

    pub fn contains(&self, code: RoomCode) -> bool {
        let listing = self.listings.lock().get(&code).and_then(Weak::upgrade);
        listing.is_some_and(|listing| listing.summary().is_some())
    }

    /// Enough to find a free one, until nearly all are taken.
    pub fn unused_codes(&self) -> impl Iterator<Item = RoomCode> {
        let codes =
            std::iter::from_fn(|| getrandom::u64().ok()).take(64).map(RoomCode::from_random);
        codes.filter(|&code| !self.contains(code))
    }

    pub fn all(&self) -> Vec<Arc<Listing>> {
        open_listings(&self.listings.lock()).collect()
    }

    pub fn is_empty(&self) -> bool {
        open_listings(&self.listings.lock()).next().is_none()
    }

    pub fn public_rooms(&self) -> Vec<PublicRoom> {
        let mut rows: Vec<_> = self.all().iter().filter_map(|room| room.public_row()).collect();
        rows.sort_unstable_by_key(|row| row.code);
        rows
    }
}
