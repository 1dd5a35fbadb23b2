//! Bots playing on a stage with no server: behind the menus, and for measuring frames.

use giftfall_shared::bot::Bot;
use giftfall_shared::protocol::{BotStrength, Look, RoomInfo, SeatInfo};
use giftfall_shared::room::Spawner;
use giftfall_shared::session::Cue;
use giftfall_shared::sim::{
    self, Phase, Player, PlayerId, Round, Rules, TICKS_PER_SECOND, Tree, World,
};

use super::{Moment, Stage};

pub struct Exhibition {
    pub stage: Stage,
    world: World,
    rules: Rules,
    info: RoomInfo,
    spawner: Spawner,
    bots: Vec<Bot>,
}

impl Exhibition {
    /// One bot for each name, playing round after round.
    pub fn new(names: &[&str], round_seconds: u16, seed: u64) -> Self {
        let (rules, mut world, mut bots) = (Rules::default(), World::default(), Vec::new());
        let mut info = RoomInfo { round_seconds, ..RoomInfo::default() };
        let mut random = fastrand::Rng::with_seed(seed);
        for (colour, name) in (0..sim::MAX_PLAYERS as u8).zip(names) {
            let player = PlayerId(colour.into());
            world.players.push(Player::new(player, world.roomiest_spot(), &rules));
            bots.push(Bot::of_strength(BotStrength::Hard, random.u64(..)));
            info.seats.push(SeatInfo {
                player,
                member: None,
                name: (*name).to_owned(),
                look: Look { seed: random.u32(..), choices: Vec::new() },
                colour,
                bot: true,
                ready: true,
                connected: true,
                wins: 0,
            });
        }
        Self { stage: Stage::default(), world, rules, info, spawner: Spawner::new(seed), bots }
    }

    pub fn is_downpour(&self) -> bool {
        self.world.round.is_downpour(self.world.tick, &self.rules)
    }

    pub fn tick(&mut self) {
        let (world, rules) = (&mut self.world, &self.rules);
        if !world.round.is_live(world.tick.next()) {
            let ends =
                Some(world.tick.after(u32::from(self.info.round_seconds) * TICKS_PER_SECOND));
            world.round = Round { phase: Phase::Playing, began: world.tick, ends, draw_seed: 0 };
            world.players.iter_mut().for_each(|player| player.status.score = 0);
        }
        let seats = self.bots.iter_mut().zip(&world.players);
        let inputs: Vec<_> =
            seats.map(|(bot, player)| bot.input(world, rules, player.id)).collect();
        let mut events = Vec::new();
        sim::step(world, rules, |player| inputs[usize::from(player.id.0)], &mut events);
        self.spawner.spawn(world, rules);

        let info = &self.info;
        let moment = Moment {
            world,
            confirmed: world,
            rules,
            info,
            tree: &Tree::new(rules),
            own: &[],
            aims: &[],
            prediction: None,
        };
        self.stage.tick(&moment, events.into_iter().map(Cue::Play));
    }
}
