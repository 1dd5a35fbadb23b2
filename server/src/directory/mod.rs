//! Which rooms exist, and on which worker.

mod listing;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use giftfall_shared::protocol::{ErrorCode, PublicRoom, Refusal, RoomChoice, RoomCode};
use giftfall_shared::sim::{MAX_PLAYERS, Phase};
pub use listing::{Listing, Reservation};

use crate::Config;
use crate::net::{Account, Resource};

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

impl Rooms {
    fn all(&self) -> impl Iterator<Item = Arc<Listing>> {
        self.by_code.values().filter_map(Weak::upgrade)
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

    /// Finds or lists the room for a join that wants `seats` seats.
    pub fn reserve(
        &self,
        choice: RoomChoice,
        seats: usize,
        account: &Account,
    ) -> Result<Reservation, Refusal> {
        let mut rooms = self.lock();
        let has_seats = |listing: &Listing| listing.seats_spoken_for() + seats <= MAX_PLAYERS;
        let listing = match choice {
            RoomChoice::Code(code) => (rooms.by_code.get(&code).and_then(Weak::upgrade))
                .ok_or_else(|| Refusal::no_such_room(code))?,
            RoomChoice::New => self.open(&mut rooms, false, account)?,
            RoomChoice::Quick => {
                match rooms.fullest_public(|room| room.phase() == Phase::Lobby && has_seats(room)) {
                    Some(lobby) => lobby,
                    None => self.open(&mut rooms, true, account).or_else(|full| {
                        let to_watch = rooms.fullest_public(has_seats);
                        to_watch.or_else(|| rooms.fullest_public(|_| true)).ok_or(full)
                    })?,
                }
            }
        };
        Ok(Reservation::new(listing, seats))
    }

    pub fn contains(&self, code: RoomCode) -> bool {
        self.lock().by_code.get(&code).is_some_and(|listing| listing.strong_count() > 0)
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
        let random = || getrandom::u64().ok();
        let code = (std::iter::from_fn(random).take(64).map(RoomCode::from_random))
            .find(|code| !rooms.by_code.contains_key(code))
            .ok_or_else(full)?;
        let fixed_seed = self.seed.map(|seed| seed.wrapping_add(rooms.ever_opened));
        let seed = fixed_seed.or_else(random).ok_or_else(full)?;

        let mut rooms_per_worker = vec![0_usize; self.workers];
        rooms.all().for_each(|listing| rooms_per_worker[listing.worker] += 1);
        let worker = (0..self.workers).min_by_key(|&worker| rooms_per_worker[worker]).unwrap_or(0);

        let listing = Arc::new(Listing::new(code, public, worker, seed, claim));
        rooms.by_code.insert(code, Arc::downgrade(&listing));
        rooms.ever_opened += 1;
        Ok(listing)
    }

    fn lock(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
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
            .map(|_| directory.reserve(RoomChoice::Quick, 1, &Account::default()).unwrap())
            .collect();
        let (first, last) = (&rush[0].listing, &rush[8].listing);
        assert!(rush[..8].iter().all(|reservation| reservation.listing.code == first.code));
        assert_ne!(last.code, first.code);
        assert_ne!(last.worker, first.worker);
    }

    #[test]
    fn a_private_room_is_found_only_by_its_code_and_only_while_it_lives() {
        let directory = directory(10);
        let private = directory.reserve(RoomChoice::New, 1, &Account::default()).unwrap();
        let code = private.listing.code;
        assert!(directory.public_rooms().is_empty());
        assert_ne!(
            directory.reserve(RoomChoice::Quick, 1, &Account::default()).unwrap().listing.code,
            code
        );
        assert!(directory.reserve(RoomChoice::Code(code), 1, &Account::default()).is_ok());
        drop(private);
        let refusal =
            directory.reserve(RoomChoice::Code(code), 1, &Account::default()).unwrap_err();
        assert!(refusal.is(ErrorCode::NoSuchRoom));
    }

    #[test]
    fn at_the_room_limit_quick_play_watches_and_new_rooms_are_refused() {
        let directory = directory(1);
        let full = directory.reserve(RoomChoice::Quick, 8, &Account::default()).unwrap();
        assert_eq!(
            directory.reserve(RoomChoice::Quick, 1, &Account::default()).unwrap().listing.code,
            full.listing.code
        );
        assert!(
            directory
                .reserve(RoomChoice::New, 1, &Account::default())
                .unwrap_err()
                .is(ErrorCode::ServerFull)
        );
    }
}
