//! Bots: what a player could see goes in, and the inputs that a player could give come out.
//!
//! A [`Strategy`] looks at the arena ten times a second and makes a [`Plan`]. The plan takes effect
//! only after the bot's reaction time. Between plans the bot just steers towards its last one.

mod planner;
mod steering;
mod strength;

use std::collections::VecDeque;

pub use planner::Planner;
pub use steering::{Hazard, Plan};
pub use strength::BotStrength;

use crate::sim::{
    Input, Item, Length, Phase, Player, PlayerId, Rules, Tick, VILLAGE_WIDTH, World, move_player,
};

const TICKS_BETWEEN_LOOKS: u32 = 6;
/// Between rounds, a bot changes its spot about once in this many looks.
const LOOKS_BETWEEN_STROLLS: u32 = 90;

pub trait Strategy {
    fn plan(&mut self, sight: &Sight, random: &mut fastrand::Rng) -> Plan;
}

/// All that a strategy may know.
pub struct Sight<'a> {
    world: &'a World,
    pub rules: &'a Rules,
    /// The bot itself, as it expects to be when the plan takes effect.
    pub me: Player,
    pub reaction_ticks: u32,
}

impl Sight<'_> {
    pub fn now(&self) -> Tick {
        self.world.tick
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.world.items.iter().filter(|item| item.is_in_sight(self.rules))
    }

    pub fn rivals(&self) -> impl Iterator<Item = &Player> {
        self.world.players.iter().filter(|player| player.id != self.me.id)
    }
}

#[derive(Debug)]
pub struct Bot<S = Planner> {
    strategy: S,
    reaction_ticks: u32,
    random: fastrand::Rng,
    plan: Option<Plan>,
    /// Plans that have been made but have not reached the hands yet.
    coming: VecDeque<(Tick, Plan)>,
    ticks_until_look: u32,
}

impl Bot {
    pub fn of_strength(strength: BotStrength, seed: u64) -> Self {
        let reaction_ticks = match strength {
            BotStrength::Easy => 30,
            BotStrength::Normal => 20,
            BotStrength::Hard => 12,
        };
        Self::new(Planner::new(strength), reaction_ticks, seed)
    }
}

impl<S: Strategy> Bot<S> {
    pub fn new(strategy: S, reaction_ticks: u32, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let ticks_until_look = random.u32(..TICKS_BETWEEN_LOOKS);
        let coming = VecDeque::with_capacity(most_coming(reaction_ticks) + 1);
        Self { strategy, reaction_ticks, random, plan: None, coming, ticks_until_look }
    }

    /// The input for the tick after `world`. Call it once per tick.
    pub fn input(&mut self, world: &World, rules: &Rules, id: PlayerId) -> Input {
        let Some(me) = world.player(id) else { return Input::default() };
        // A client's clock can jump back, which would leave plans waiting for a distant future.
        self.coming.retain(|(due, _)| due.since(world.tick) <= self.reaction_ticks);
        if self.ticks_until_look == 0 {
            self.ticks_until_look = TICKS_BETWEEN_LOOKS;
            self.look(world, rules, me);
        }
        self.ticks_until_look -= 1;

        let mut throw = None;
        while let Some((_, plan)) = self.coming.pop_front_if(|(due, _)| *due <= world.tick) {
            throw = plan.throw;
            self.plan = Some(plan);
        }
        let steer = |plan: &Plan| plan.steer(me, world.tick, rules);
        Input { throw, ..self.plan.as_ref().map(steer).unwrap_or_default() }
    }

    fn look(&mut self, world: &World, rules: &Rules, me: &Player) {
        let me = self.expected_self(*me, world.tick, rules);
        let sight = Sight { world, rules, me, reaction_ticks: self.reaction_ticks };
        let plan = if world.round.phase == Phase::Playing {
            self.strategy.plan(&sight, &mut self.random)
        } else if let Some(plan) = stroll(&sight, &mut self.random) {
            plan
        } else {
            return;
        };
        self.coming.truncate(most_coming(self.reaction_ticks));
        self.coming.push_back((world.tick.after(self.reaction_ticks), plan));
    }

    /// Where the plans already made will have taken the bot by the time a new one could.
    fn expected_self(&self, mut me: Player, now: Tick, rules: &Rules) -> Player {
        for tick in (0..self.reaction_ticks).map(|ticks| now.after(ticks)) {
            let arrived = self.coming.iter().rev().find(|(due, _)| *due <= tick);
            let plan = arrived.map(|(_, plan)| plan).or(self.plan.as_ref());
            let input = plan.map(|plan| plan.steer(&me, tick, rules)).unwrap_or_default();
            move_player(&mut me, input, tick.next(), rules);
        }
        me
    }
}

fn most_coming(reaction_ticks: u32) -> usize {
    (reaction_ticks / TICKS_BETWEEN_LOOKS + 1) as usize
}

/// Between rounds a bot steps out of the way of other people and of the tree, and now and then just wanders.
fn stroll(sight: &Sight, random: &mut fastrand::Rng) -> Option<Plan> {
    let is_free = |x: Length| {
        let taken = sight.rivals().map(|rival| rival.x.position).chain([VILLAGE_WIDTH.percent(50)]);
        taken.map(|other| (other - x).abs()).min() > Some(Length::units(130))
    };
    let crowded = !is_free(sight.me.x.position) && sight.me.movement == Default::default();
    if random.u32(..if crowded { 8 } else { LOOKS_BETWEEN_STROLLS }) != 0 {
        return None;
    }
    let spots = (0..6).map(|_| Length::units(random.i32(120..1480)));
    let nearest = spots.filter(|&x| is_free(x)).min_by_key(|&x| (x - sight.me.x.position).abs());
    nearest.map(Plan::walk_to)
}
