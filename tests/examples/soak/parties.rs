//! Guests who fetch the game, play in a private room, and go. Every other room has an arena of its host's own.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use giftfall_shared::sim::Mode;
use giftfall_tests::arenas::generate;
use giftfall_tests::real::{JsonClient, Process, Watcher, load_and_join, program};
use serde_json::{Value, json};

const FETCHING_GUESTS: usize = 3;
/// With those and the host, four heats.
const HALL_BOTS: usize = 28;

#[derive(Clone, Copy)]
pub enum Party {
    /// One round of a mode, among the room's own bots.
    Round(Mode),
    /// A shuffled cup of three in several heats, through its final.
    Hall,
}

#[derive(Default)]
pub struct Tally {
    pub guests: u32,
    pub refused: u32,
    /// Those that were played to their end, as they were asked for.
    pub games: u32,
    pub games_in_own_arenas: u32,
}

impl Party {
    pub fn all() -> impl Iterator<Item = Self> {
        Mode::ALL.map(Self::Round).into_iter().chain([Self::Hall])
    }

    pub fn name(self) -> String {
        match self {
            Self::Round(mode) => format!("rounds of {}", mode.name()),
            Self::Hall => "cups with a final".to_owned(),
        }
    }

    /// One after another, each in a new room.
    pub fn hold(self, server: SocketAddr, is_over: &AtomicBool) -> Tally {
        let mut tally = Tally::default();
        while !is_over.load(Relaxed) {
            let host = Watcher::of(JsonClient::join(server, "Host", "new"));
            let brings_one = tally.games % 2 == 0 && !matches!(self, Self::Round(Mode::Classic));
            let own_arena = brings_one.then(|| generate(fastrand::u64(..)));
            let arena = own_arena.as_ref().map_or("shuffle".to_owned(), |own| own.link());
            let arrivals = (0..FETCHING_GUESTS).filter_map(|_| {
                let guest = load_and_join(server, "192.0.2.1", &host.room);
                guest.inspect_err(|why| eprintln!("a guest was turned away: {why}")).ok()
            });
            let guests: Vec<_> = arrivals.map(Watcher::of).collect();
            tally.guests += guests.len() as u32;
            tally.refused += (FETCHING_GUESTS - guests.len()) as u32;

            let game = match self {
                Self::Round(mode) => play_a_round(&host, mode, &arena),
                Self::Hall => play_a_cup(server, &host, guests.len(), &arena),
            };
            // An arena that came by its link is named by a hash.
            let is_own = |name: &str| u64::from_str_radix(name, 16).is_ok();
            assert_eq!(game["arena"].as_str().is_some_and(is_own), brings_one, "{game}");
            tally.games += 1;
            tally.games_in_own_arenas += u32::from(brings_one);
        }
        tally
    }
}

/// Returns the game that it ended in.
fn play_a_round(host: &Watcher, mode: Mode, arena: &str) -> Value {
    host.send(json!({"game": {"rounds": 1, "mode": mode.name(), "arena": arena}}));
    host.send(json!({"bots": 4}));
    host.send(json!({"start": true}));
    let game = host.state_in("results")["game"].take();
    assert_eq!(game["mode"], mode.name());
    game
}

fn play_a_cup(server: SocketAddr, host: &Watcher, guests: usize, arena: &str) -> Value {
    let (invite, count) = (format!("http://{server}/r/{}", host.room), HALL_BOTS.to_string());
    let flags = ["bots", &invite, "--count", &count, "--strength", "easy"];
    let _bots = Process::start(program("giftfall").args(flags));
    host.send(json!({"game": {"rounds": 3, "arena": arena}}));
    host.state_where(|state| state["people"] == 1 + guests + HALL_BOTS);
    host.send(json!({"start": true}));
    assert_eq!(host.state_in("playing")["heat"]["of"], 4);
    host.state_where(|state| state["game"]["round"] == 2);
    host.state_where(|state| state["heat"]["final"] == true);
    host.state_in("results")["game"].take()
}
