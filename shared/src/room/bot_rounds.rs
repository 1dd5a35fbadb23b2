//! Bots who play one round after another, with no room around them. The title shows this.

use super::bots::Bots;
use super::choice::draw_round;
use super::roster::Roster;
use crate::heat::Heat;
use crate::protocol::{BotStrength, Choice, GameInfo, RoomInfo};
use crate::sim::{Event, Input, Phase, Rules, Tree, World, lot};

#[derive(Debug)]
pub struct BotRounds {
    /// These three are only for whoever draws the round.
    pub info: RoomInfo,
    pub game: GameInfo,
    pub tree: Tree,
    heat: Heat,
    bots: Bots,
    events: Vec<Event>,
}

impl BotRounds {
    pub fn new(choice: Choice, bots: u8, round_seconds: u16, seed: u64) -> Self {
        let spec = draw_round(&choice, &[], bots.into(), round_seconds, seed);
        let (mut roster, mut bots) = (Roster::new(seed), Bots::new(bots, BotStrength::Hard));
        bots.fill(&mut roster, spec.mode.format().has_teams);
        let (seats, bot_strength) = (roster.seat_infos(), bots.strength);
        Self {
            // A new roster counts its players from 1 too.
            heat: Heat::new(spec.with_players(seats.len())),
            info: RoomInfo { round_seconds, bot_strength, seats, ..RoomInfo::default() },
            game: GameInfo { choice, ..GameInfo::default() },
            tree: Tree::new(&Rules::default()),
            bots,
            events: Vec::new(),
        }
    }

    /// Runs a tick of play, and returns what happened in it. What comes between rounds is skipped.
    pub fn tick(&mut self) -> &[Event] {
        self.events.clear();
        if self.heat.is_over() {
            let (mut spec, now) = (self.heat.spec().clone(), self.world().tick);
            spec.seed = lot(spec.seed, 1);
            self.heat = Heat::starting_at(spec, now);
        }
        while self.world().round.phase == Phase::Countdown {
            self.heat.step(|_| Input::default(), &mut self.events);
        }
        let (world, rules) = (self.heat.world(), self.heat.rules());
        let inputs = world.players.iter().map(|player| self.bots.input(player.id, world, rules));
        let mut inputs = inputs.collect::<Vec<_>>().into_iter();
        self.heat.step(|_| inputs.next().unwrap_or_default(), &mut self.events);
        &self.events
    }

    pub fn world(&self) -> &World {
        self.heat.world()
    }

    pub fn rules(&self) -> &Rules {
        self.heat.rules()
    }
}
