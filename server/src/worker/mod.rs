//! Runs this server's rooms over their sockets, on threads of their own.
//!
//! A socket comes here once its join has been read. [`Workers::reserve`] finds or opens its room, and
//! [`Workers::admit`] sends it to that room's thread. From then on the room's frame does all its I/O.

mod arrival;
mod census;
mod closer;
mod live_room;
mod peer;
mod results;
mod socket;
mod supervisor;
mod thread;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};

use giftfall_shared::protocol::{Choice, Join, Refusal, RoomChoice, RoomCode};
use giftfall_shared::room::{Owner, Room, RoomSettings, ServerArenas};
pub use supervisor::{Order, Supervisor};

pub use arrival::{Allowance, Arrival, Place, Role};
use live_room::LiveRoom;
use parking_lot::Mutex;
pub use peer::{Ending, Incoming, Peer};
pub use socket::Socket;
use thread::Job;
use tokio::sync::mpsc;

use crate::config::Config;
use crate::directory::{Directory, Reservation};
use crate::lifecycle::SharedLifecycle;
use crate::limits::Quota;
use crate::metrics::Metrics;

/// What every thread of a server shares.
pub struct Common {
    /// With no slash at its end.
    pub public_url: Option<Arc<str>>,
    pub metrics: Metrics,
    pub lifecycle: SharedLifecycle,
    /// Members who have lost their connection, and may resume.
    pub members_held: AtomicI64,
}

/// The way in to this server's rooms. Dropping it stops them.
pub struct Workers {
    pub common: Arc<Common>,
    pub directory: Directory,
    threads: Vec<thread::Handle>,
    round_seconds: u16,
    owner: Owner,
    arenas: ServerArenas,
    /// The seed of the next room, if the host wants drops that repeat.
    fixed_seed: Option<AtomicU64>,
    /// Keeps two strangers who come at once from opening a lobby each.
    opening: Mutex<()>,
}

impl Workers {
    pub fn start(
        config: &Config,
        public_url: Option<String>,
        arenas: ServerArenas,
    ) -> io::Result<Self> {
        let common = Arc::new(Common {
            public_url: public_url.map(Arc::from),
            metrics: Metrics::new(),
            lifecycle: SharedLifecycle::default(),
            members_held: AtomicI64::new(0),
        });
        let threads = (0..config.worker_count()).map(|index| thread::spawn(index, &common));
        Ok(Self {
            threads: threads.collect::<Result<_, _>>()?,
            directory: Directory::new(config.worker_count(), config.max_rooms),
            common,
            round_seconds: config.round_seconds,
            owner: config.owner,
            arenas,
            fixed_seed: config.seed.map(AtomicU64::new),
            opening: Mutex::default(),
        })
    }

    /// Finds the room for a join, or opens one. That takes its code from `assigned`, if given.
    pub fn reserve(
        &self,
        join: &Join,
        quota: &Quota,
        assigned: Option<(RoomCode, Box<dyn Supervisor>)>,
    ) -> Result<Reservation, Refusal> {
        let _opening = self.opening.lock();
        if let Some(reservation) = self.directory.find(join) {
            return Ok(reservation);
        }
        let public = match join.room {
            RoomChoice::Code(code) => return Err(Refusal::NoSuchRoom(code)),
            choice => choice == RoomChoice::Quick,
        };
        let (code, supervisor) = assigned.unzip();
        let code =
            code.or_else(|| self.directory.unused_codes().next()).ok_or(Refusal::NoSpaceForRoom)?;
        let fixed_seed = self.fixed_seed.as_ref().map(|seed| seed.fetch_add(1, Relaxed));
        let seed = fixed_seed.or_else(|| getrandom::u64().ok()).ok_or(Refusal::NoSpaceForRoom)?;
        let (round_seconds, choice) = (self.round_seconds, Choice::default());
        let room = Room::new(RoomSettings { code, public, round_seconds, choice, seed });
        match self.open(room.owned_by(self.owner), join.seats.len(), quota, supervisor) {
            Err(full) if public => self.directory.find_any(join).ok_or(full),
            opened => opened,
        }
    }

    /// Starts a room, with `seats` reserved in it.
    pub fn open(
        &self,
        room: Room,
        seats: usize,
        quota: &Quota,
        supervisor: Option<Box<dyn Supervisor>>,
    ) -> Result<Reservation, Refusal> {
        let room = room.offering(self.arenas.clone());
        self.directory.add(room, seats, quota, |room, listing| {
            let place = self.place_in_line(listing.worker)?;
            place.send(Job::Open(Box::new(LiveRoom::new(room, listing, supervisor))));
            Ok(())
        })
    }

    /// Hands a socket to its room's worker, or else closes it.
    pub async fn admit(&self, mut arrival: Arrival) {
        let place = self.place_in_line(arrival.reservation.listing.worker).map_err(Ending::from);
        match place.and_then(|place| arrival.peer.detach().map(|()| place)) {
            Ok(place) => place.send(Job::Admit(Box::new(arrival))),
            Err(ending) => arrival.peer.close(ending, &self.common.metrics).await,
        }
    }

    fn place_in_line(&self, worker: usize) -> Result<mpsc::Permit<'_, Job>, Refusal> {
        self.threads[worker].jobs.try_reserve().or(Err(Refusal::ServerBusy))
    }

    /// Ends every room, and completes once their players have been told.
    pub async fn stop(&self) {
        futures_util::future::join_all(self.threads.iter().map(thread::Handle::stop)).await;
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::{ErrorCode, Look, SeatRequest};

    use super::*;
    use crate::limits::AddressLimits;

    fn workers(max_rooms: usize) -> Workers {
        let config = Config { max_rooms, threads: 2.try_into().ok(), ..Config::default() };
        Workers::start(&config, None, ServerArenas::default()).unwrap()
    }

    fn reserve(workers: &Workers, room: RoomChoice, seats: usize) -> Result<Reservation, Refusal> {
        let seat = SeatRequest { name: "Ada".to_owned(), look: Look::default(), bot: false };
        let join = Join { room, seats: std::iter::repeat_n(seat, seats).collect(), resume: None };
        workers.reserve(&join, &Quota::default(), None)
    }

    #[test]
    fn a_rush_of_quick_play_fills_one_lobby_after_another_across_the_workers() {
        let workers = workers(10);
        let rush = [(); 9].map(|()| reserve(&workers, RoomChoice::Quick, 1).unwrap());
        let (first, last) = (&rush[0].listing, &rush[8].listing);
        assert!(rush[..8].iter().all(|reservation| reservation.listing.code == first.code));
        assert_ne!(last.code, first.code);
        assert_ne!(last.worker, first.worker);
    }

    #[test]
    fn a_private_room_is_found_only_by_its_code_and_only_while_it_lives() {
        let workers = workers(10);
        let private = reserve(&workers, RoomChoice::New, 1).unwrap();
        let listing = Arc::clone(&private.listing);
        assert!(workers.directory.public_rooms().is_empty());
        assert_ne!(reserve(&workers, RoomChoice::Quick, 1).unwrap().listing.code, listing.code);
        assert!(reserve(&workers, RoomChoice::Code(listing.code), 1).is_ok());
        assert!(!listing.close_unless_reserved());
        drop(private);
        assert!(listing.close_unless_reserved());
        let refusal = reserve(&workers, RoomChoice::Code(listing.code), 1).unwrap_err();
        assert!(refusal.is(ErrorCode::NoSuchRoom));
    }

    #[test]
    fn at_the_room_limit_quick_play_stops_at_eight_and_an_invite_does_not() {
        let workers = workers(1);
        let full = [(); 2].map(|()| reserve(&workers, RoomChoice::Quick, 4).unwrap());
        for choice in [RoomChoice::Quick, RoomChoice::New] {
            assert!(reserve(&workers, choice, 1).unwrap_err().is(ErrorCode::ServerFull));
        }
        assert!(reserve(&workers, RoomChoice::Code(full[0].listing.code), 1).is_ok());
    }

    /// With no worker, which would end these rooms by itself, since nobody was ever in them.
    #[test]
    fn at_either_limit_the_room_that_has_been_deserted_longest_gives_way() {
        let config = Config { max_rooms_per_address: 2, ..Config::default() };
        let (directory, limits) = (Directory::new(1, 3), AddressLimits::new(&config));
        let mut running = Vec::new();
        let mut open = |seed, host: u8| {
            let quota = limits.quota([192, 0, 2, host].into(), std::time::Instant::now());
            let room = Room::new(RoomSettings { public: true, ..RoomSettings::private(5, seed) });
            directory.add(room, 1, &quota, |_, listing| {
                running.push(listing);
                Ok(())
            })
        };
        let still_open = || {
            Vec::from_iter((0..6).filter(|&seed| directory.contains(RoomCode::from_random(seed))))
        };
        for (seed, host) in [(0, 1), (1, 2), (2, 2)] {
            open(seed, host).unwrap();
        }
        assert!(directory.public_rooms().is_empty());

        let _awaited = open(3, 2).unwrap();
        assert_eq!(still_open(), [0, 2, 3]);
        let _awaited = open(4, 3).unwrap();
        assert_eq!(still_open(), [2, 3, 4]);
        let _awaited = open(5, 2).unwrap();
        assert_eq!(open(6, 2).unwrap_err(), Refusal::TooManyRooms);
        assert_eq!(open(6, 4).unwrap_err(), Refusal::NoSpaceForRoom);
    }
}
