//! Real sessions and a real room, on simulated links and a simulated clock.

mod arenas;
mod asking;
mod bad_links;
mod catching_up;
mod chaos;
mod cheating;
mod cup;
mod every_game;
mod failover;
mod heats;
mod hosts;
mod json_arenas;
mod lobby;
mod parties;
mod party_chaos;
mod people;
mod recovery;
mod replays;
mod rooms;
mod rounds;
mod solo;
mod spawning;

use std::time::Duration;

use giftfall_shared::protocol::{BotStrength, ErrorCode};
use giftfall_shared::session::ConnectionError;
use giftfall_shared::sim::Phase;
use giftfall_tests::simulated::{ClientId, LinkProfile, Simulation, settings};
use giftfall_tests::tournament::Style;

const NAMES: [&str; 8] = ["Ada", "Ben", "Cleo", "Dev", "Eun", "Femi", "Gus", "Hana"];
const ADA: ClientId = ClientId(0);
const BEN: ClientId = ClientId(1);

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn is_refused(sim: &Simulation, id: ClientId, code: ErrorCode) -> bool {
    matches!(&sim[id].fault, Some(ConnectionError::Refused(refusal)) if refusal.is(code))
}

/// A private lobby with one hard bot behind each link.
fn lobby(links: &[LinkProfile], round_seconds: u16, seed: u64) -> Simulation {
    let mut sim = Simulation::new(settings(round_seconds, seed));
    for (index, (&link, name)) in links.iter().zip(NAMES).enumerate() {
        sim.join(&[name], link, Style::Planner(BotStrength::Hard).pilot(seed * 8 + index as u64));
    }
    sim
}

/// The same, with its round just begun.
fn round(links: &[LinkProfile], round_seconds: u16, seed: u64) -> Simulation {
    let mut sim = lobby(links, round_seconds, seed);
    sim.ready_all();
    sim.run_to(Phase::Playing);
    sim
}
