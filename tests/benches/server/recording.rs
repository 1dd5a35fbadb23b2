//! Bots' input, recorded once and replayed by every client.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use giftfall_shared::protocol::{BotStrength, Choice};
use giftfall_shared::room::RoomSettings;
use giftfall_shared::sim::{Input, MAX_PLAYERS, Mode, Phase, catalogue};
use giftfall_tests::simulated::{LinkProfile, Simulation};
use giftfall_tests::tournament::Style;

/// A 90-second round of eight bots in Classic, and one in each arena.
pub struct Recording {
    seats: BTreeMap<Option<&'static str>, Vec<Arc<[Input]>>>,
    /// In Classic.
    pub mean_live_items: f64,
}

impl Recording {
    pub fn make() -> Self {
        let (classic, mean_live_items) = Self::play(Choice::classic());
        let mut seats = BTreeMap::from([(None, classic)]);
        for name in catalogue().arenas.iter().map(|arena| arena.name.as_str()) {
            seats.insert(Some(name), Self::play(Choice::single(Mode::Catch, name)).0);
        }
        Self { seats, mean_live_items }
    }

    fn play(choice: Choice) -> (Vec<Arc<[Input]>>, f64) {
        let mut sim = Simulation::new(RoomSettings { choice, ..RoomSettings::private(90, 2412) });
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
        let items: usize = played().map(|world| world.items.len()).sum();
        let tapes = seats.iter().map(|inputs| inputs.lock().unwrap().as_slice().into());
        (tapes.collect(), items as f64 / played().count() as f64)
    }

    /// Each room's clients start at another moment, so that together they cover the whole round.
    pub fn tape(&self, arena: Option<&'static str>, client: usize) -> Tape {
        Tape {
            inputs: Arc::clone(&self.seats[&arena][client % MAX_PLAYERS]),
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
