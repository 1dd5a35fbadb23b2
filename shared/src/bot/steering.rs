//! A bot's hands: from a plan to this tick's keys.

use arrayvec::ArrayVec;

use crate::sim::{Direction, Input, Length, Movement, Player, Rules, Tick, Velocity};

/// Nearer than this to its goal, a bot doesn't bother to move.
const NEAR_ENOUGH: Length = Length::units(14);
const HAZARD_CLEARANCE: Length = Length::units(16);
const HAZARD_HORIZON_TICKS: u32 = 28;
/// A jump that is later than this has missed its moment.
const JUMP_WINDOW_TICKS: u32 = 8;
/// From take-off to the height at which a jump is meant to meet its gift.
pub(super) const JUMP_RISE_TICKS: u32 = 16;

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub x: Length,
    /// The bot runs if walking would get there later than this.
    pub arrive_by: Option<Tick>,
    pub jump_at: Option<Tick>,
    pub throw: Option<Velocity>,
    pub hazards: ArrayVec<Hazard, 4>,
}

/// A place not to be for a while.
#[derive(Clone, Copy, Debug)]
pub struct Hazard {
    pub x: Length,
    pub from: Tick,
    pub until: Tick,
}

impl Plan {
    pub fn walk_to(x: Length) -> Self {
        Self { x, ..Self::default() }
    }

    pub(super) fn steer(&self, me: &Player, now: Tick, rules: &Rules) -> Input {
        let gap = self.x - me.x.position;
        let gap_after_braking = gap - braking_distance(me, rules);
        let moving_there = me.movement.direction.sign() == gap.signum();
        // Once under way it goes all the way, so that it doesn't twitch at the edge of near enough.
        let slack = if moving_there { NEAR_ENOUGH.percent(30) } else { NEAR_ENOUGH };
        let arrived = gap_after_braking * gap.signum() <= slack;
        let wanted = if arrived { Direction::Still } else { Direction::from_sign(gap.signum()) };

        let late_on_foot = self.arrive_by.is_some_and(|deadline| {
            let reach = rules.catching.half_width.percent(50);
            gap.abs() - reach > rules.moving.walk_speed.over(deadline.since(now))
        });
        let keeps_running = me.movement.run && moving_there && self.arrive_by.is_some();
        let run = late_on_foot || keeps_running;

        let soonest = self.hazards.iter().min_by_key(|hazard| hazard.from);
        let is_to_the_right = soonest.is_some_and(|hazard| hazard.x > me.x.position);
        let away = if is_to_the_right { Direction::Left } else { Direction::Right };
        let options = [wanted, Direction::Still, away, Direction::from_sign(-away.sign())];
        let safe = options.into_iter().find(|&direction| {
            self.is_safe(Movement { direction, run }, direction == wanted, me, now, rules)
        });
        let direction = safe.unwrap_or(wanted);

        let jump = self.jump_at.is_some_and(|moment| {
            let miss = gap - me.x.velocity.over(JUMP_RISE_TICKS);
            (moment..moment.after(JUMP_WINDOW_TICKS)).contains(&now)
                && miss.abs() < rules.catching.half_width.percent(85)
                && !me.is_airborne()
        });
        let run = run && direction != Direction::Still;
        Input { movement: Movement { direction, run }, jump, ..Input::default() }
    }

    fn is_safe(
        &self,
        movement: Movement,
        stops_at_goal: bool,
        me: &Player,
        now: Tick,
        rules: &Rules,
    ) -> bool {
        let speed = if movement.run { rules.moving.run_speed } else { rules.moving.walk_speed };
        let x_at = |tick: Tick| {
            let mut travel = speed.over(tick.since(now).saturating_sub(3));
            if stops_at_goal {
                travel = travel.min((self.x - me.x.position).abs());
            }
            me.x.position + me.x.velocity.over(3) + travel * movement.direction.sign()
        };
        let clearance = rules.catching.half_width + HAZARD_CLEARANCE;
        let imminent = |hazard: &&Hazard| {
            hazard.until >= now
                && hazard.from.since(now) < HAZARD_HORIZON_TICKS
                && !me.is_immune(hazard.until)
        };
        self.hazards.iter().filter(imminent).all(|hazard| {
            let (first, last) = (x_at(hazard.from), x_at(hazard.until));
            first.min(last) > hazard.x + clearance || first.max(last) < hazard.x - clearance
        })
    }
}

/// Signed, in the direction of travel.
fn braking_distance(me: &Player, rules: &Rules) -> Length {
    let ticks = me.x.velocity.abs().0 / rules.moving.acceleration.0.max(1);
    me.x.velocity.over(ticks.max(1) as u32 - 1).percent(50)
}
