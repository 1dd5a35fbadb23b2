//! Presses the buttons for a player who only steers.
//!
//! An [`Assistant`] looks as often as a bot does, and sees no more. It never touches the steering,
//! and what it adds are ordinary presses. It jumps only when that, with the stick held as it is,
//! would reach what the player is heading for. It dodges nothing, and it stands back from a player
//! who presses for themselves, so that it is no use to one who can.

use super::map::FOOTHOLD;
use super::planner::Ledge;
use super::strength::Skill;
use super::{Habits, Plan, Planner, Survey, TICKS_BETWEEN_LOOKS};
use crate::sim::{Input, Movement, Player, Rules, Tick, World, move_player};

/// After the player's own press it makes none for this long.
const DEFERRING_TICKS: u32 = 240;
/// Even on the moon a jump is over by then.
const LONGEST_JUMP_TICKS: u32 = 150;
/// A jump for a gift may be this much later than is best.
const LATE_JUMP_TICKS: u32 = 8;

#[derive(Debug)]
pub struct Assistant {
    survey: Survey,
    planner: Planner,
    random: fastrand::Rng,
    plan: Plan,
    ledge: Option<Ledge>,
    ticks_until_look: u32,
    deferring_ticks_left: u32,
}

impl Default for Assistant {
    fn default() -> Self {
        Self {
            survey: Survey::default(),
            planner: Planner::of_skill(Skill::ASSISTANT, Habits::USUAL),
            random: fastrand::Rng::with_seed(0),
            plan: Plan::default(),
            ledge: None,
            ticks_until_look: 0,
            deferring_ticks_left: 0,
        }
    }
}

impl Assistant {
    /// The player's own `input` for the tick after `world`, with any presses added. Call it once per tick.
    pub fn complete(
        &mut self,
        mut input: Input,
        me: &Player,
        world: &World,
        rules: &Rules,
    ) -> Input {
        let has_pressed = input != input.movement.into();
        self.deferring_ticks_left =
            if has_pressed { DEFERRING_TICKS } else { self.deferring_ticks_left.saturating_sub(1) };
        if !world.round.is_live(world.tick) || self.deferring_ticks_left > 0 {
            self.ticks_until_look = 0;
            return input;
        }
        let me = Player { movement: input.movement, ..*me };
        if self.ticks_until_look == 0 {
            self.ticks_until_look = TICKS_BETWEEN_LOOKS;
            self.look(me, world, rules);
            input.throw =
                if self.plan.presses { world.easy_throw(&me, rules) } else { self.plan.throw };
            input.slide = self.plan.slide.is_some();
        }
        self.ticks_until_look -= 1;
        Input { jump: self.should_jump(&me, world.tick, rules), ..input }
    }

    fn look(&mut self, me: Player, world: &World, rules: &Rules) {
        self.survey.update(&me, world, rules);
        let sight = self.survey.sight(me, world.tick, world, rules);
        (self.plan, self.ledge) = self.planner.assist(&sight, &mut self.random);
    }

    fn should_jump(&self, me: &Player, now: Tick, rules: &Rules) -> bool {
        if me.is_airborne() || !me.has_stamina_to_jump(rules) {
            return false;
        }
        let is_time = |(from, _): (Tick, Tick)| (from..=from.after(LATE_JUMP_TICKS)).contains(&now);
        let is_lined_up = self.plan.aim.is_none_or(|aim| aim.error(me, now) == 0.0);
        (self.plan.jump.is_some_and(is_time) && is_lined_up)
            || self.ledge.is_some_and(|ledge| self.would_reach(ledge, me, now, rules))
    }

    fn would_reach(&self, ledge: Ledge, me: &Player, now: Tick, rules: &Rules) -> bool {
        let Some((landed, tick)) = after_a_jump(*me, me.movement, now, rules) else { return false };
        let (map, Ledge { stretch, least_y }) = (&self.survey.map, ledge);
        map.spot_under(&landed, tick).floor != map.spot_under(me, now).floor
            && landed.y.position.to_units() >= least_y - FOOTHOLD
            && (stretch.left..=stretch.right).contains(&landed.x.position.to_units())
    }
}

/// The player as they come down on something, and when.
fn after_a_jump(
    mut player: Player,
    movement: Movement,
    now: Tick,
    rules: &Rules,
) -> Option<(Player, Tick)> {
    (1..LONGEST_JUMP_TICKS).find_map(|ticks| {
        let (tick, was_falling) = (now.after(ticks), player.y.velocity.0 < 0);
        move_player(&mut player, Input { jump: ticks == 1, ..movement.into() }, tick, rules);
        let has_bounced = ticks > 1 && was_falling && player.y.velocity.0 > 0;
        (has_bounced || !player.is_airborne()).then_some((player, tick))
    })
}
