//! Playing by ear and with one thumb, by scripts that have no more than such a player has.
//! `-- --nocapture` prints the figures.

#![expect(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod by_ear;
mod one_thumb;

use giftfall_shared::bot::{Bot, BotStrength};
use giftfall_shared::heat::Heat;
use giftfall_shared::protocol::Choice;
use giftfall_shared::room::draw_round;
use giftfall_shared::sim::{Event, Help, Input, Mode, Player, Rules, World};

const ROUND_SECONDS: u16 = 60;

type Pilot = Box<dyn FnMut(&Player, &World, &Rules) -> Input>;

fn bot(strength: BotStrength, seed: u64) -> Pilot {
    let mut bot = Bot::of_strength(strength, seed);
    Box::new(move |me, world, rules| bot.input(world, rules, me.id))
}

/// Rounds of one kind, with the player under test in the first seat.
#[derive(Clone, Copy)]
struct Trial<'a> {
    mode: Mode,
    arena: &'a str,
    others: &'a [BotStrength],
    help: Help,
    rounds: u64,
}

/// Over all of a trial's rounds.
#[derive(Default)]
struct Outcome {
    score: u32,
    /// The mean of the others'.
    others_score: u32,
    events: Vec<Event>,
}

impl Trial<'_> {
    /// `pilot` is given a seed.
    fn play(self, pilot: impl Fn(u64) -> Pilot) -> Outcome {
        let (mut outcome, players) = (Outcome::default(), 1 + self.others.len());
        for seed in 1..=self.rounds {
            let choice = Choice::single(self.mode, self.arena);
            let spec = draw_round(&choice, players, ROUND_SECONDS, seed).with_players(players);
            let mut heat = Heat::new(spec);
            heat.set_help(heat.world().players[0].id, self.help);
            let others =
                (self.others.iter().zip(1..)).map(|(&it, seat)| bot(it, 100 * seat + seed));
            let mut pilots: Vec<_> = [pilot(seed)].into_iter().chain(others).collect();
            while !heat.is_over() {
                let (world, rules) = (heat.world(), heat.rules());
                let seats = pilots.iter_mut().zip(&world.players);
                let inputs: Vec<_> = seats.map(|(pilot, me)| pilot(me, world, rules)).collect();
                let mut inputs = inputs.into_iter();
                heat.step(|_| inputs.next().unwrap(), &mut outcome.events);
            }
            let mut scores = heat.world().players.iter().map(|it| u32::from(it.status.score));
            outcome.score += scores.next().unwrap();
            outcome.others_score += scores.sum::<u32>();
        }
        outcome.others_score /= self.others.len().max(1) as u32;
        outcome
    }
}

fn ratio(score: u32, standard: u32) -> f32 {
    score as f32 / standard.max(1) as f32
}
