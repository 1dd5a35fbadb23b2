//! Calls out where to go, for a player who plays by ear.
//!
//! A [`Guide`] looks as often as a bot does, sees no more, and draws no lots. It takes one target at a
//! time from the planner, and on each tick compares that with where the player would come to rest.
//! People need a moment to act on what they hear, so each [`Call`] comes that much early. A new call
//! is made at once, an old one is repeated slowly, and with nothing to go for there is silence.

use arrayvec::ArrayVec;

use super::body::{nearest_within, units_per_tick};
use super::planner::{Advice, Target};
use super::steering::towards;
use super::strength::Skill;
use super::{Habits, Planner, Survey, TICKS_BETWEEN_LOOKS};
use crate::sim::{Direction, Player, Rules, Tick, World, move_player};

/// What a person is allowed, to hear a call and to act on it: a third of a second.
const REACTION_TICKS: u32 = 20;
/// The greatest distances that are a step and a walk, in units.
const STEP: f32 = 110.0;
const WALK: f32 = 380.0;
/// Someone on the move is stopped this near to the target's middle, in units.
const STOPPING_SLACK: f32 = 12.0;
/// One way is not called sooner than this after another, so that each can be made out.
const LEAST_GAP_TICKS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// Left or right.
    Go(Direction, Distance),
    /// This is the place: under the gift, by the sleigh, or out of harm's way.
    Stop,
    Jump,
    /// The second button.
    Press,
    /// Something is about to hit. The call that comes with it says which way is safe.
    Danger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    Step,
    Walk,
    Run,
}

impl Call {
    /// While it stays true, it is made again this often.
    pub const fn repeat_ticks(self) -> u32 {
        match self {
            Self::Go(..) => 32,
            Self::Jump | Self::Press => 45,
            Self::Stop | Self::Danger => 90,
        }
    }

    /// Another distance the same way is no news.
    fn repeats(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Go(way, _), Self::Go(was, _)) if way == was)
    }
}

/// Calls that replace one another, and so are never made together.
#[derive(Debug, Default)]
struct Channel {
    last: Option<Call>,
    ticks_since: u32,
}

impl Channel {
    /// `call` is what is true now. Returns it if it is to be heard.
    fn pass(&mut self, call: Option<Call>) -> Option<Call> {
        self.ticks_since = self.ticks_since.saturating_add(1);
        let call = call?;
        let wait_ticks = match self.last {
            Some(last) if call.repeats(last) => call.repeat_ticks(),
            Some(_) if matches!(call, Call::Go(..)) => LEAST_GAP_TICKS,
            _ => 0,
        };
        if self.ticks_since < wait_ticks {
            return None;
        }
        *self = Self { last: Some(call), ticks_since: 0 };
        Some(call)
    }
}

#[derive(Debug)]
pub struct Guide {
    survey: Survey,
    planner: Planner,
    advice: Advice,
    ticks_until_look: u32,
    /// For danger, the way and the button.
    channels: [Channel; 3],
}

impl Default for Guide {
    fn default() -> Self {
        Self {
            survey: Survey::default(),
            planner: Planner::of_skill(Skill::GUIDE, Habits::USUAL),
            advice: Advice::default(),
            ticks_until_look: 0,
            channels: Default::default(),
        }
    }
}

impl Guide {
    /// What is to be heard on this tick. Call it once per tick.
    pub fn calls(&mut self, me: &Player, world: &World, rules: &Rules) -> ArrayVec<Call, 3> {
        if !world.round.is_live(world.tick) {
            self.ticks_until_look = 0;
            return ArrayVec::new();
        }
        if self.ticks_until_look == 0 {
            self.ticks_until_look = TICKS_BETWEEN_LOOKS;
            self.look(me, world, rules);
        }
        self.ticks_until_look -= 1;

        let Advice { target, is_in_danger, should_press, .. } = self.advice;
        let calls = [
            is_in_danger.then_some(Call::Danger),
            target.map(|target| self.way_to(target, me, world.tick, rules)),
            should_press.then_some(Call::Press),
        ];
        self.channels
            .iter_mut()
            .zip(calls)
            .filter_map(|(channel, call)| channel.pass(call))
            .collect()
    }

    fn look(&mut self, me: &Player, world: &World, rules: &Rules) {
        if self.survey.update(me, world, rules) {
            self.advice = Advice::default();
        }
        // Until they can react, they go on as they are, unless they have been told to stop.
        let is_stopping = self.channels[1].last == Some(Call::Stop);
        let mut expected = *me;
        for ticks in 1..=REACTION_TICKS {
            let has_stopped = is_stopping && self.channels[1].ticks_since >= REACTION_TICKS - ticks;
            let movement = if has_stopped { Default::default() } else { me.movement };
            move_player(&mut expected, movement.into(), world.tick.after(ticks), rules);
        }
        let sight = self.survey.sight(expected, world.tick.after(REACTION_TICKS), world, rules);
        self.advice = self.planner.advise(&sight, self.advice);
    }

    fn way_to(
        &self,
        Target { plan, slack }: Target,
        me: &Player,
        now: Tick,
        rules: &Rules,
    ) -> Call {
        let (map, x) = (&self.survey.map, me.x.position.to_units());
        let here = map.spot_under(me, now);
        let floor = map.floor(here.floor).at(now);
        let goal = match (plan.leap, plan.jump.and(plan.aim)) {
            (Some(leap), _) => leap.edge,
            // Nobody steers well in the air by ear, so a jump is made from right under its aim.
            (None, Some(aim)) => {
                floor.foothold(nearest_within(x, aim.left + slack, aim.right - slack))
            }
            (None, None) => plan.goal(now),
        };
        let goal = map.within_walls(goal);

        let speed = units_per_tick(me.x.velocity);
        let at_rest = x + speed * speed.abs() / (2.0 * map.grip(here));
        let way = me.movement.direction.sign() as f32;
        let pace =
            units_per_tick(me.top_speed(me.movement.run && !me.status.exhausted, now, rules));
        let told_now = at_rest + way * pace * REACTION_TICKS as f32;
        // From where they would rest if they stopped now, to where they would if they were told to.
        let (behind, ahead) = (at_rest - way * slack, told_now + way * STOPPING_SLACK);
        let has_arrived = match me.movement.direction {
            Direction::Still => (goal - at_rest).abs() <= slack,
            _ => (behind.min(ahead)..=behind.max(ahead)).contains(&goal),
        };
        let is_jump_due = plan.jump.is_some_and(|(from, _)| from <= now.after(REACTION_TICKS));
        if is_jump_due && !me.is_airborne() && (has_arrived || plan.aim.is_none()) {
            return Call::Jump;
        }
        if has_arrived {
            return Call::Stop;
        }
        let distance = match (goal - told_now).abs() {
            ..=STEP => Distance::Step,
            ..=WALK => Distance::Walk,
            _ => Distance::Run,
        };
        Call::Go(towards(goal - told_now), distance)
    }
}
