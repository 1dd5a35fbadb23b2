//! Which rooms exist, and on which worker. [`Cluster`] knows the same of other nodes.

mod cluster;
mod listing;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use cluster::Lease;
pub use cluster::{Cluster, Route, Tether};
use giftfall_shared::protocol::{ErrorCode, PublicRoom, Refusal, RoomChoice, RoomCode};
use giftfall_shared::sim::{MAX_PLAYERS, Phase};
pub use listing::{Fate, Listing, Reservation};

use crate::Config;
use crate::net::{Account, Resource};
use giftfall_shared::room::Room;

#[derive(Debug)]
pub struct Directory {
    rooms: Mutex<Rooms>,
    workers: usize,
    max_rooms: usize,
    seed: Option<u64>,
}

#[derive(Debug, Default)]
struct Rooms {
    by_code: HashMap<RoomCode, Weak<Listing>>,
    ever_opened: u64,
}

fn still_here(listing: &Weak<Listing>) -> Option<Arc<Listing>> {
    listing.upgrade().filter(|listing| listing.fate.get().is_none())
}

impl Rooms {
    fn all(&self) -> impl Iterator<Item = Arc<Listing>> {
        self.by_code.values().filter_map(still_here)
    }

    fn get(&self, code: RoomCode) -> Option<Arc<Listing>> {
        self.by_code.get(&code).and_then(still_here)
    }

    fn fullest_lobby(&self, seats: usize) -> Option<Arc<Listing>> {
        self.fullest_public(|room| {
            room.phase() == Phase::Lobby && room.seats_spoken_for() + seats <= MAX_PLAYERS
        })
    }

    fn fullest_public(&self, suits: impl Fn(&Listing) -> bool) -> Option<Arc<Listing>> {
        let candidates = self.all().filter(|listing| listing.is_public() && suits(listing));
        candidates.max_by_key(|listing| (listing.seats_spoken_for(), listing.code))
    }
}

impl Directory {
    pub fn new(config: &Config) -> Self {
        Self {
            rooms: Mutex::default(),
            workers: config.worker_count(),
            max_rooms: config.max_rooms,
            seed: config.seed,
        }
    }

    /// Finds or lists the room for a join that wants `seats` seats. In a cluster, a new room
    /// takes its code from `lease`.
    pub fn reserve(
        &self,
        choice: RoomChoice,
        seats: usize,
        account: &Account,
        lease: Option<Lease>,
    ) -> Result<Reservation, Refusal> {
        let mut rooms = self.lock();
        let listing = match choice {
            RoomChoice::Code(code) => rooms.get(code).ok_or_else(|| Refusal::no_such_room(code))?,
            RoomChoice::New => self.open(&mut rooms, false, account, lease)?,
            RoomChoice::Quick => match rooms.fullest_lobby(seats) {
                Some(lobby) => lobby,
                None => self.open(&mut rooms, true, account, lease).or_else(|full| {
                    let to_watch =
                        rooms.fullest_public(|room| room.seats_spoken_for() + seats <= MAX_PLAYERS);
                    to_watch.or_else(|| rooms.fullest_public(|_| true)).ok_or(full)
                })?,
            },
        };
        Ok(Reservation::new(listing, seats))
    }

    /// As [`Self::reserve`], but it opens no room.
    fn find(&self, choice: RoomChoice, seats: usize) -> Option<Reservation> {
        let rooms = self.lock();
        let listing = match choice {
            RoomChoice::Code(code) => rooms.get(code),
            RoomChoice::Quick => rooms.fullest_lobby(seats),
            RoomChoice::New => None,
        };
        listing.map(|listing| Reservation::new(listing, seats))
    }

    /// Lists a room that has been taken over from another node.
    fn adopt(&self, room: Room, lease: Lease, seats: usize) -> Result<Reservation, Refusal> {
        let mut rooms = self.lock();
        let listing = self.open(&mut rooms, false, &Account::default(), Some(lease))?;
        listing.update(&room);
        *listing.restored.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(room));
        Ok(Reservation::new(listing, seats))
    }

    pub fn contains(&self, code: RoomCode) -> bool {
        self.lock().get(code).is_some()
    }

    pub fn public_rooms(&self) -> Vec<PublicRoom> {
        let mut rows: Vec<_> = self
            .lock()
            .all()
            .filter(|listing| listing.is_public())
            .map(|listing| listing.row())
            .collect();
        rows.sort_unstable_by_key(|row| row.code);
        rows
    }

    fn open(
        &self,
        rooms: &mut Rooms,
        public: bool,
        account: &Account,
        lease: Option<Lease>,
    ) -> Result<Arc<Listing>, Refusal> {
        let hoarding =
            || ErrorCode::RateLimited.because("Too many rooms have been opened from your address.");
        let claim = account.claim(Resource::Room).ok_or_else(hoarding)?;
        rooms.by_code.retain(|_, listing| listing.strong_count() > 0);
        let full = || {
            ErrorCode::ServerFull.because(
                "This server has no space for another room. Ask for an invite, or try again later.",
            )
        };
        if rooms.by_code.len() >= self.max_rooms {
            return Err(full());
        }

        let unused = || random_codes().find(|code| !rooms.by_code.contains_key(code));
        let code = lease.map(|lease| lease.code).or_else(unused).ok_or_else(full)?;
        let fixed_seed = self.seed.map(|seed| seed.wrapping_add(rooms.ever_opened));
        let seed = fixed_seed.or_else(|| getrandom::u64().ok()).ok_or_else(full)?;

        let mut rooms_per_worker = vec![0_usize; self.workers];
        rooms.all().for_each(|listing| rooms_per_worker[listing.worker] += 1);
        let worker = (0..self.workers).min_by_key(|&worker| rooms_per_worker[worker]).unwrap_or(0);

        let listing = Arc::new(Listing::new(
            code,
            lease.map(|lease| lease.fence),
            public,
            worker,
            seed,
            claim,
        ));
        rooms.by_code.insert(code, Arc::downgrade(&listing));
        rooms.ever_opened += 1;
        Ok(listing)
    }

    fn lock(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Enough to find a free one, until nearly all are taken.
fn random_codes() -> impl Iterator<Item = RoomCode> {
    std::iter::from_fn(|| getrandom::u64().ok()).take(64).map(RoomCode::from_random)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn directory(max_rooms: usize) -> Directory {
        Directory::new(&Config { max_rooms, threads: 2.try_into().ok(), ..Config::default() })
    }

    #[test]
    fn a_rush_of_quick_play_fills_one_lobby_after_another_across_the_workers() {
        let directory = directory(10);
        let rush: Vec<_> = (0..9)
            .map(|_| directory.reserve(RoomChoice::Quick, 1, &Account::default(), None).unwrap())
            .collect();
        let (first, last) = (&rush[0].listing, &rush[8].listing);
        assert!(rush[..8].iter().all(|reservation| reservation.listing.code == first.code));
        assert_ne!(last.code, first.code);
        assert_ne!(last.worker, first.worker);
    }

    #[test]
    fn a_private_room_is_found_only_by_its_code_and_only_while_it_lives() {
        let directory = directory(10);
        let private = directory.reserve(RoomChoice::New, 1, &Account::default(), None).unwrap();
        let code = private.listing.code;
        assert!(directory.public_rooms().is_empty());
        assert_ne!(
            directory
                .reserve(RoomChoice::Quick, 1, &Account::default(), None)
                .unwrap()
                .listing
                .code,
            code
        );
        assert!(directory.reserve(RoomChoice::Code(code), 1, &Account::default(), None).is_ok());
        drop(private);
        let refusal =
            directory.reserve(RoomChoice::Code(code), 1, &Account::default(), None).unwrap_err();
        assert!(refusal.is(ErrorCode::NoSuchRoom));
    }

    #[test]
    fn at_the_room_limit_quick_play_watches_and_new_rooms_are_refused() {
        let directory = directory(1);
        let full = directory.reserve(RoomChoice::Quick, 8, &Account::default(), None).unwrap();
        assert_eq!(
            directory
                .reserve(RoomChoice::Quick, 1, &Account::default(), None)
                .unwrap()
                .listing
                .code,
            full.listing.code
        );
        assert!(
            directory
                .reserve(RoomChoice::New, 1, &Account::default(), None)
                .unwrap_err()
                .is(ErrorCode::ServerFull)
        );
    }
}
