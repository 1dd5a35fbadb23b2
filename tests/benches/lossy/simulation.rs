//! The same rooms on the simulated link.

use giftfall_shared::protocol::{BotStrength, Choice};
use giftfall_shared::room::RoomSettings;
use giftfall_shared::sim::{MAX_PLAYERS, Phase};
use giftfall_tests::report::on_all_cores;
use giftfall_tests::simulated::{LinkProfile, Simulation};
use giftfall_tests::tournament::{ROUND_SECONDS, Style};

use crate::tally::{LOBBY_TIME, Outcome, Round};

pub fn play(choice: &Choice, link: LinkProfile, rounds: usize) -> Vec<Round> {
    on_all_cores(rounds as u64, |seed| {
        let settings = RoomSettings::private(ROUND_SECONDS, seed);
        let mut sim = Simulation::new(RoomSettings { choice: choice.clone(), ..settings });
        let mut random = fastrand::Rng::with_seed(seed);
        let mut are_far: [bool; MAX_PLAYERS] = std::array::from_fn(|seat| seat % 2 == 0);
        random.shuffle(&mut are_far);
        for is_far in are_far {
            let own_link = if is_far { link } else { LinkProfile::steady(0) };
            sim.join(&["Bot"], own_link, Style::Planner(BotStrength::Hard).pilot(random.u64(..)));
        }
        sim.run_for(LOBBY_TIME);
        sim.ready_all();
        sim.run_to(Phase::Playing);
        let began: Vec<_> = sim.clients.iter().map(|client| client.connection.stats()).collect();
        sim.run_until(|sim| {
            sim.clients.iter().all(|client| client.confirmed().world.round.phase == Phase::Results)
        });
        let side = |is_far| {
            let seats = (0..MAX_PLAYERS).filter(|&seat| are_far[seat] == is_far);
            seats.map(|seat| Outcome::of(&sim.clients[seat].connection, began[seat])).collect()
        };
        Round { near: side(false), far: side(true) }
    })
}
