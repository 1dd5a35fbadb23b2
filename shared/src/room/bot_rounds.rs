//! Bots who play one round after another, with no room around them. The title shows this.

use super::choice::draw_round;
use super::court::{Court, Scene, Seat};
use super::people::People;
use crate::heat::{Heat, RoundSpec};
use crate::protocol::{BotStrength, Choice, GameInfo, RoomInfo};
use crate::sim::{Event, Input, Phase, Rules, Tick, Tree, World, lot};

#[derive(Debug)]
pub struct BotRounds {
    /// These three are only for whoever draws the round.
    pub info: RoomInfo,
    pub game: GameInfo,
    pub tree: Tree,
    court: Court,
    seed: u64,
}

impl BotRounds {
    pub fn new(choice: Choice, bots: u8, round_seconds: u16, seed: u64) -> Self {
        let spec = draw_round(&choice, bots.into(), round_seconds, seed);
        Self::of_spec(choice, round_seconds, spec.with_players(bots.into()))
    }

    /// Its line-up must be players 1 and up. A short mode has only a share of `round_seconds`.
    pub fn of_spec(choice: Choice, round_seconds: u16, spec: RoundSpec) -> Self {
        let seed = spec.seed;
        let (mut people, mut court) = (People::new(seed), Court::new(Tick(0)));
        let ids: Vec<_> = spec.line_up.iter().map(|_| people.add_bot()).collect();
        let seats = ids.iter().map(|id| Seat::of(&people.persons[id])).collect();
        court.open(Scene::Heat(Heat::new(spec)), seats, 0);
        court.follow(&mut people);
        let (seats, bot_strength) = (court.seat_infos(&people), BotStrength::Hard);
        Self {
            info: RoomInfo { round_seconds, bot_strength, seats, ..RoomInfo::default() },
            game: GameInfo { choice, ..GameInfo::default() },
            tree: court.tree.clone(),
            court,
            seed,
        }
    }

    /// Runs a tick of play, and returns what happened in it. What comes between rounds is skipped.
    pub fn tick(&mut self) -> &[Event] {
        self.court.frame.events.clear();
        if let Some(heat) = self.court.heat_mut().filter(|heat| heat.is_over()) {
            let spec = RoundSpec { seed: lot(heat.spec().seed, 1), ..heat.spec().clone() };
            *heat = Heat::starting_at(spec, heat.world().tick);
        }
        while let Some(heat) =
            self.court.heat_mut().filter(|heat| heat.world().round.phase == Phase::Countdown)
        {
            heat.step(|_| Input::default(), &mut Vec::new());
        }
        self.court.step(self.info.bot_strength, self.seed);
        &self.court.frame.events
    }

    pub fn world(&self) -> &World {
        self.court.world()
    }

    pub fn rules(&self) -> &Rules {
        self.court.rules()
    }
}
