//! Bots: what a player could see goes in, and the inputs that a player could give come out.
//!
//! A [`Strategy`] looks at the arena ten times a second and makes a [`Plan`]. The plan takes effect
//! only after the bot's reaction time. Between plans the bot just steers towards its last one.
//!
//! The same eyes and judgement serve people too: a [`Guide`] calls out where to go, and an
//! [`Assistant`] presses the buttons for someone who only steers.

mod assistant;
mod body;
mod dodging;
mod forecast;
mod guide;
mod links;
mod map;
mod planner;
mod routes;
mod steering;
mod strength;
mod survey;

use std::collections::VecDeque;

pub use assistant::Assistant;
pub use dodging::{Danger, dodge};
use forecast::Forecasts;
pub use forecast::{Posture, Window};
pub use guide::{Call, Distance, Guide};
pub use map::{Floor, Map, Spot};
pub use planner::{Banking, Habits, Planner, Sliding};
pub use routes::{Route, Routes};
pub use steering::{Aim, Leap, Plan};
pub use strength::BotStrength;
use survey::Survey;

use crate::sim::{
    Action, Input, Item, Length, Phase, Player, PlayerId, Rules, Tick, VILLAGE_WIDTH, World,
    move_player,
};

const TICKS_BETWEEN_LOOKS: u32 = 6;
/// In the lobby, a bot changes its spot about once in this many looks.
const LOOKS_BETWEEN_STROLLS: u32 = 90;

pub trait Strategy {
    fn plan(&mut self, sight: &Sight, random: &mut fastrand::Rng) -> Plan;
}

/// All that a strategy may know.
pub struct Sight<'a> {
    world: &'a World,
    forecasts: &'a Forecasts,
    pub rules: &'a Rules,
    pub map: &'a Map,
    /// When the plan takes effect.
    pub start: Tick,
    /// The bot itself, as it expects to be then.
    pub me: Player,
}

impl Sight<'_> {
    pub fn now(&self) -> Tick {
        self.world.tick
    }

    /// Each with the windows in which it can be caught, soonest first. Some may have closed, and
    /// an item far away has none.
    pub fn items(&self) -> impl Iterator<Item = (&Item, &[Window])> {
        let in_sight = self.world.items.iter().filter(|item| item.is_in_sight(self.rules));
        in_sight.zip(self.forecasts.windows())
    }

    pub fn others(&self) -> impl Iterator<Item = &Player> {
        self.world.players.iter().filter(|player| player.id != self.me.id)
    }

    pub fn rivals(&self) -> impl Iterator<Item = &Player> {
        self.others().filter(|other| self.world.mode.are_rivals(&self.me, other))
    }

    pub fn routes(&self, runs: bool) -> Routes<'_> {
        Routes::new(self.map, &self.me, self.start, runs, self.rules)
    }
}

/// A plan with the tick on which it takes effect, and the bot as it expected to be then.
#[derive(Clone, Copy, Debug)]
struct Intent {
    plan: Plan,
    start: Tick,
    me: Player,
}

impl Intent {
    fn steer(&self, me: &Player, now: Tick, rules: &Rules) -> Input {
        self.plan.steer(me, self.start, now, rules)
    }
}

#[derive(Debug)]
pub struct Bot<S = Planner> {
    strategy: S,
    reaction_ticks: u32,
    random: fastrand::Rng,
    survey: Survey,
    intent: Option<Intent>,
    /// Plans that have been made but have not reached the hands yet.
    coming: VecDeque<Intent>,
    /// Whether the bot has been where it expected to be.
    is_on_course: bool,
    ticks_until_look: u32,
}

impl Bot {
    pub fn of_strength(strength: BotStrength, seed: u64) -> Self {
        Self::new(Planner::new(strength, Habits::USUAL), strength.reaction_ticks(), seed)
    }
}

impl<S: Strategy> Bot<S> {
    pub fn new(strategy: S, reaction_ticks: u32, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        Self {
            strategy,
            reaction_ticks,
            ticks_until_look: random.u32(..TICKS_BETWEEN_LOOKS),
            random,
            survey: Survey::default(),
            intent: None,
            coming: VecDeque::with_capacity(most_coming(reaction_ticks) + 1),
            is_on_course: false,
        }
    }

    /// The input for the tick after `world`. Call it once per tick.
    pub fn input(&mut self, world: &World, rules: &Rules, id: PlayerId) -> Input {
        let Some(me) = world.player(id) else { return Input::default() };
        if self.ticks_until_look == 0 {
            self.ticks_until_look = TICKS_BETWEEN_LOOKS;
            self.look(world, rules, me);
        }
        self.ticks_until_look -= 1;

        while let Some(intent) = self.coming.pop_front_if(|intent| intent.start <= world.tick) {
            let expected = intent.me;
            self.is_on_course &=
                (expected.x, expected.y, expected.stamina) == (me.x, me.y, me.stamina);
            // A client's clock can skip a tick.
            self.intent = Some(Intent { start: world.tick, ..intent });
        }
        let Some(intent) = self.intent else { return Input::default() };
        let mut input = intent.steer(me, world.tick, rules);
        if intent.plan.presses && intent.start == world.tick {
            input.throw = world.easy_throw(me, rules);
        }
        // With something in hand, the button doesn't slide.
        input.slide &= world.action_of(me, rules) == Some(Action::Slide);
        input
    }

    fn look(&mut self, world: &World, rules: &Rules, me: &Player) {
        if self.survey.update(me, world, rules) {
            self.coming.clear();
            self.intent = None;
        }
        let start = world.tick.after(self.reaction_ticks);
        // A client's clock can jump back, which would leave plans waiting for a distant future.
        self.coming.retain(|intent| intent.start <= start);

        let me = self.expected_self(me, world.tick, rules);
        let sight = self.survey.sight(me, start, world, rules);
        let plan = match world.round.phase {
            Phase::Playing => Some(self.strategy.plan(&sight, &mut self.random)),
            Phase::Lobby => stroll(&sight, &mut self.random),
            Phase::Countdown | Phase::Results => None,
        };
        if let Some(plan) = plan {
            self.coming.truncate(most_coming(self.reaction_ticks));
            self.coming.push_back(Intent { plan, start, me });
        }
    }

    /// Where the plans already made will have taken the bot by the time a new one could.
    fn expected_self(&mut self, me: &Player, now: Tick, rules: &Rules) -> Player {
        let (mut expected, mut from) = (*me, now);
        let was_on_course = std::mem::replace(&mut self.is_on_course, true);
        if let Some(last) = self.coming.back().filter(|_| was_on_course && !me.is_staggered(now)) {
            // Most of the way was worked out for the last plan.
            (expected, from) = (Player { status: me.status, help: me.help, ..last.me }, last.start);
            expected.status.exhausted = last.me.status.exhausted;
        }
        for tick in (from.0..now.after(self.reaction_ticks).0).map(Tick) {
            let arrived = self.coming.iter().rev().find(|intent| intent.start <= tick);
            let intent = arrived.or(self.intent.as_ref());
            let input = intent.map(|intent| intent.steer(&expected, tick, rules));
            move_player(&mut expected, input.unwrap_or_default(), tick.next(), rules);
        }
        expected
    }
}

fn most_coming(reaction_ticks: u32) -> usize {
    (reaction_ticks / TICKS_BETWEEN_LOOKS + 1) as usize
}

/// In the lobby a bot steps out of the way of other people and of the tree, and now and then just wanders.
fn stroll(sight: &Sight, random: &mut fastrand::Rng) -> Option<Plan> {
    let is_free = |x: Length| {
        let taken = sight.others().map(|rival| rival.x.position).chain([VILLAGE_WIDTH.percent(50)]);
        taken.map(|other| (other - x).abs()).min() > Some(Length::units(130))
    };
    let crowded = !is_free(sight.me.x.position) && sight.me.movement == Default::default();
    if random.u32(..if crowded { 8 } else { LOOKS_BETWEEN_STROLLS }) != 0 {
        return None;
    }
    let spots = (0..6).map(|_| Length::units(random.i32(120..1480)));
    let nearest = spots.filter(|&x| is_free(x)).min_by_key(|&x| (x - sight.me.x.position).abs());
    nearest.map(|x| Plan::walk_to(x.to_units()))
}
