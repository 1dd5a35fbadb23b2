//! A bot's hands: from a plan to this tick's keys. They know only the bot's own body.

use super::body::{Body, nearest_within, ticks_between, units_per_tick, units_per_tick_squared};
use crate::sim::{Direction, Input, Lift, Movement, Player, Rules, Speed, Tick, Velocity};

/// Nearer than this to its goal, a bot doesn't bother to move.
const NEAR_ENOUGH: f32 = 12.0;
/// Being this near at the deadline will do.
const LATE_SLACK: f32 = 20.0;
/// For this long before a jump, the run-up is fitted to it.
const RUN_UP_TICKS: u32 = 8;
/// With less stamina than this, a run isn't worth starting.
const WORTH_A_RUN: i32 = 45;
/// The share of a change of speed that a stack has not made up by the time that the change is over.
const JERK_PERCENT: i32 = 82;

#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    /// In units. With a lift, the goal moves as that does.
    pub x: f32,
    pub lift: Option<Lift>,
    /// A bot that `runs` does so if walking would get there later than this.
    pub arrive_by: Option<Tick>,
    pub runs: bool,
    /// It jumps between these ticks, as soon as that would take it to its aim.
    pub jump: Option<(Tick, Tick)>,
    pub aim: Option<Aim>,
    /// On foot, it does nothing else.
    pub leap: Option<Leap>,
    /// These two happen once, as the plan takes effect.
    pub slide: Option<Direction>,
    pub throw: Option<Velocity>,
    /// So does this tap on the second button, which aims by itself.
    pub presses: bool,
    /// It would rather be late than let a stack lag by more than this.
    pub most_lag: Option<Speed>,
}

/// A jump from the end of a floor.
#[derive(Clone, Copy, Debug)]
pub struct Leap {
    pub edge: f32,
    /// 1 to the right, and −1 to the left.
    pub way: f32,
    /// What it takes to get across, in units a tick.
    pub speed: f32,
    pub runs: bool,
}

impl Leap {
    fn steer(self, me: &Player, now: Tick, rules: &Rules) -> Input {
        let grip = units_per_tick_squared(me.grip(&rules.arena.footing(me.position(), now), rules));
        let speed = units_per_tick(me.x.velocity) * self.way;
        let run_up = (self.edge - me.x.position.to_units()) * self.way;
        // Too near the edge to get up speed, it first goes back.
        let has_room = speed * speed + 2.0 * grip * (run_up + grip) >= self.speed * self.speed;
        let direction = towards(if has_room { self.way } else { -self.way });
        let run = self.runs && has_room && run_up < 1.5 * self.speed * self.speed / grip;
        let jump = has_room && run_up <= speed + grip;
        Input { jump, ..Movement { direction, run }.into() }
    }
}

/// The stretch of the arena to steer for in the air.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub left: f32,
    pub right: f32,
    /// When to be there, though never sooner than `least_ticks` from now.
    pub by: Tick,
    pub least_ticks: f32,
}

impl Aim {
    pub fn around(x: f32, slack: f32, by: Tick, least_ticks: f32) -> Self {
        Self { left: x - slack, right: x + slack, by, least_ticks }
    }

    fn ticks_left(&self, now: Tick) -> f32 {
        ticks_between(now, self.by).max(self.least_ticks)
    }

    /// How far to the right of where the player is drifting it lies.
    pub(super) fn error(&self, me: &Player, now: Tick) -> f32 {
        let drift = units_per_tick(me.x.velocity) * self.ticks_left(now);
        let adrift = me.x.position.to_units() + drift;
        nearest_within(adrift, self.left, self.right) - adrift
    }
}

pub(super) fn towards(gap: f32) -> Direction {
    Direction::from_sign(i32::from(gap > 0.0) - i32::from(gap < 0.0))
}

impl Plan {
    pub fn walk_to(x: f32) -> Self {
        Self { x, ..Self::default() }
    }

    pub fn run_to(x: f32) -> Self {
        Self { x, runs: true, arrive_by: Some(Tick(0)), ..Self::default() }
    }

    /// The input for the tick after `now`, in a plan that took effect on `began`.
    pub(super) fn steer(&self, me: &Player, began: Tick, now: Tick, rules: &Rules) -> Input {
        if let Some(direction) = self.slide.filter(|_| now == began) {
            return Input { slide: true, ..Movement { direction, run: false }.into() };
        }
        let input = if me.is_airborne() {
            let aim = self.aim.unwrap_or(Aim::around(self.goal(now), NEAR_ENOUGH, now, 12.0));
            Movement { direction: towards(aim.error(me, now)), run: false }.into()
        } else {
            let input = self.steer_on_foot(me, now, rules);
            Input { movement: self.gently(input.movement, me, now, rules), ..input }
        };
        Input { throw: self.throw.filter(|_| now == began), ..input }
    }

    /// The nearest thing to `wanted` that a stack would bear.
    fn gently(&self, wanted: Movement, me: &Player, now: Tick, rules: &Rules) -> Movement {
        let Some(most_lag) = self.most_lag else { return wanted };
        let is_borne = |movement: &Movement| {
            let speed = me.top_speed(movement.run, now, rules) * movement.direction.sign();
            let lag = me.load_lag() + (me.x.velocity - speed).percent(JERK_PERCENT);
            lag.abs() <= most_lag.max(me.load_lag().abs())
        };
        let ways = [wanted, Movement { run: false, ..wanted }, Movement::default()];
        ways.into_iter().find(is_borne).unwrap_or(me.movement)
    }

    pub(super) fn goal(&self, now: Tick) -> f32 {
        self.x + self.lift.map_or(0.0, |lift| lift.offset(now).x.to_units())
    }

    fn steer_on_foot(&self, me: &Player, now: Tick, rules: &Rules) -> Input {
        if let Some(leap) = self.leap.filter(|_| me.has_stamina_to_jump(rules)) {
            return leap.steer(me, now, rules);
        }
        let mut movement = self.approach(me, now, rules);
        let is_near =
            |&(from, until): &(Tick, Tick)| (from.before(RUN_UP_TICKS)..=until).contains(&now);
        let Some((from, _)) = self.jump.filter(is_near) else { return movement.into() };
        let Some(aim) = self.aim else { return Input { jump: now >= from, ..movement.into() } };

        let error = aim.error(me, now);
        let way = error.signum();
        let reach =
            Body::of(rules).air_reach(units_per_tick(me.x.velocity) * way, aim.ticks_left(now));
        let is_lined_up = error.abs() <= 0.7 * reach;
        if aim.by > now && !is_lined_up {
            movement.direction = towards(error);
        }
        Input { jump: now >= from && is_lined_up, ..movement.into() }
    }

    fn approach(&self, me: &Player, now: Tick, rules: &Rules) -> Movement {
        let footing = rules.arena.footing(me.position(), now);
        let speed = units_per_tick(me.x.velocity - footing.carry(now).x);
        let grip = units_per_tick_squared(me.grip(&footing, rules));
        let ticks_left = self.arrive_by.map(|deadline| deadline.since(now) as f32);
        let gap = self.goal(now) - me.x.position.to_units();

        // With no time to stop there, it is enough to be passing at the deadline.
        let braking_ticks = (speed.abs() / grip).min(ticks_left.unwrap_or(f32::MAX).max(10.0));
        let skid = (speed - speed.signum() * grip * (braking_ticks + 1.0) / 2.0) * braking_ticks;
        let is_going_there = me.movement.direction == towards(gap);
        // Once under way it goes all the way, so that it doesn't twitch at the edge of near enough.
        let slack = if is_going_there { 0.3 * NEAR_ENOUGH } else { NEAR_ENOUGH };
        if (gap - skid) * gap.signum() <= slack {
            return Movement::default();
        }

        let walk = units_per_tick(me.top_speed(false, now, rules));
        let shortfall = (walk - speed * gap.signum()).max(0.0);
        let is_running = me.movement.run && is_going_there;
        let is_late = ticks_left.is_some_and(|ticks| {
            let on_foot = walk * ticks - shortfall * shortfall / (2.0 * grip);
            gap.abs() - on_foot > if is_running { 0.0 } else { LATE_SLACK }
        });
        let kept = if self.jump.is_some() { rules.moving.jump_stamina } else { 0 };
        let spare = me.stamina.level.saturating_sub(kept);
        let has_breath =
            spare > if is_running { rules.moving.stamina_drain_per_tick } else { WORTH_A_RUN };
        Movement { direction: towards(gap), run: self.runs && is_late && has_breath }
    }
}
