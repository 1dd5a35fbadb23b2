//! Bots' input, recorded once and replayed by every client.

use std::sync::{Arc, Mutex};

use giftfall_shared::protocol::BotStrength;
use giftfall_shared::sim::{Input, MAX_PLAYERS, Phase};
use giftfall_tests::simulated::{LinkProfile, Simulation, settings};
use giftfall_tests::tournament::Style;

/// A 90-second round of eight bots.
pub struct Recording {
    seats: Vec<Arc<[Input]>>,
    pub mean_live_items: f64,
}

impl Recording {
    pub fn make() -> Self {
        let mut sim = Simulation::new(settings(90, 2412));
        let seats: [Arc<Mutex<Vec<Input>>>; MAX_PLAYERS] = Default::default();
        for (seed, inputs) in (0..).zip(seats.clone()) {
            let mut bot = Style::Planner(BotStrength::Normal).pilot(seed);
            sim.join(
                &["Robin"],
                LinkProfile::steady(20),
                Box::new(move |world, rules, id| {
                    let input = bot(world, rules, id);
                    inputs.lock().unwrap().extend(world.round.is_live(world.tick).then_some(input));
                    input
                }),
            );
        }
        sim.ready_all();
        sim.run_to(Phase::Results);
        let played = || sim.history.values().filter(|world| world.round.phase == Phase::Playing);
        Self {
            seats: seats.iter().map(|inputs| inputs.lock().unwrap().as_slice().into()).collect(),
            mean_live_items: played().map(|world| world.items.len()).sum::<usize>() as f64
                / played().count() as f64,
        }
    }

    /// Each room's clients start at another moment, so that together they cover the whole round.
    pub fn tape(&self, client: usize) -> Tape {
        Tape {
            inputs: Arc::clone(&self.seats[client % MAX_PLAYERS]),
            position: client / MAX_PLAYERS * 211,
        }
    }
}

pub struct Tape {
    inputs: Arc<[Input]>,
    position: usize,
}

impl Tape {
    pub fn next_two(&mut self) -> [Input; 2] {
        self.position += 2;
        [0, 1].map(|offset| self.inputs[(self.position + offset) % self.inputs.len()])
    }
}
