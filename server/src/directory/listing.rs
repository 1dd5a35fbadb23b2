//! A room's entry in the directory. Its worker updates it without taking a lock.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock};

use giftfall_shared::protocol::{Fence, PublicRoom, RoomCode};
use giftfall_shared::sim::{MAX_PLAYERS, Phase};

use crate::net::Claim;
use giftfall_shared::room::Room;

const PHASES: [Phase; 4] = [Phase::Lobby, Phase::Countdown, Phase::Playing, Phase::Results];

/// How a cluster's room leaves a node while it still has players.
#[derive(Debug)]
pub enum Fate {
    /// To this websocket URL.
    Moved(String),
    /// It was taken over, and has ended since.
    Ended,
}

/// The room is listed for as long as its worker, or someone on the way to it, holds this.
#[derive(Debug)]
pub struct Listing {
    pub code: RoomCode,
    pub fence: Option<Fence>,
    pub fate: OnceLock<Fate>,
    /// A room that was taken over, until its worker fetches it.
    pub restored: Mutex<Option<Box<Room>>>,
    pub worker: usize,
    pub seed: u64,
    public: AtomicBool,
    players: AtomicU8,
    people: AtomicU8,
    phase: AtomicU8,
    /// Seats promised to connections that have not reached the worker yet.
    expected: AtomicUsize,
    /// Against the address that opened the room.
    _claim: Claim,
}

impl Listing {
    pub fn new(
        code: RoomCode,
        fence: Option<Fence>,
        public: bool,
        worker: usize,
        seed: u64,
        claim: Claim,
    ) -> Self {
        let (players, people, phase, expected) = Default::default();
        Self {
            code,
            fence,
            fate: OnceLock::new(),
            restored: Mutex::default(),
            public: public.into(),
            worker,
            seed,
            players,
            people,
            phase,
            expected,
            _claim: claim,
        }
    }

    pub fn is_public(&self) -> bool {
        self.public.load(Relaxed)
    }

    pub fn update(&self, room: &Room) {
        self.public.store(room.is_public(), Relaxed);
        self.players.store(room.world().players.len() as u8, Relaxed);
        self.people.store(room.people_seated() as u8, Relaxed);
        self.phase.store(room.world().round.phase as u8, Relaxed);
    }

    pub fn phase(&self) -> Phase {
        PHASES[usize::from(self.phase.load(Relaxed))]
    }

    /// Seats that a newcomer cannot have. Bots give way, so they don't count.
    pub fn seats_spoken_for(&self) -> usize {
        usize::from(self.people.load(Relaxed)) + self.expected.load(Relaxed)
    }

    pub fn row(&self) -> PublicRoom {
        let players = self.players.load(Relaxed);
        PublicRoom { code: self.code, players, capacity: MAX_PLAYERS as u8, phase: self.phase() }
    }
}

/// Keeps seats for a connection on its way, so that a rush of quick play doesn't overfill a lobby.
#[derive(Debug)]
pub struct Reservation {
    pub listing: Arc<Listing>,
    seats: usize,
}

impl Reservation {
    pub fn new(listing: Arc<Listing>, seats: usize) -> Self {
        listing.expected.fetch_add(seats, Relaxed);
        Self { listing, seats }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.listing.expected.fetch_sub(self.seats, Relaxed);
    }
}
