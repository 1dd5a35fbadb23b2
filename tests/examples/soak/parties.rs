//! Guests who fetch the game, play a round among the room's own bots, and go.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use giftfall_tests::real::{JsonClient, Watcher, load_and_join};
use serde_json::json;

pub const MODES: [&str; 9] =
    ["classic", "catch", "teams", "delivery", "together", "tower", "trim", "parcel", "dodge"];
const GUESTS: usize = 3;

#[derive(Default)]
pub struct Tally {
    pub guests: u32,
    pub refused: u32,
    pub rounds: u32,
}

/// One party after another, each in a new room.
pub fn hold(mode: &str, server: SocketAddr, is_over: &AtomicBool) -> Tally {
    let mut tally = Tally::default();
    while !is_over.load(Relaxed) {
        let host = Watcher::of(JsonClient::join(server, "Host", "new"));
        host.send(json!({"game": {"rounds": 1, "mode": mode}}));
        host.send(json!({"bots": 4}));
        let arrivals = (0..GUESTS).filter_map(|_| {
            let guest = load_and_join(server, "192.0.2.1", &host.room);
            guest.inspect_err(|why| eprintln!("a guest was turned away: {why}")).ok()
        });
        let guests: Vec<_> = arrivals.map(Watcher::of).collect();
        tally.guests += guests.len() as u32;
        tally.refused += (GUESTS - guests.len()) as u32;
        host.send(json!({"start": true}));
        tally.rounds += u32::from(host.state_in("results")["game"]["mode"] == mode);
    }
    tally
}
