//! The floor under a player, and what throws them off it.

use giftfall_shared::sim::{Chimney, Length, Point};

use super::{Actor, lane_depth};
use crate::avatar::Reaction;
use crate::view::Moment;
use crate::view::maths::floor_line;

/// A replay's feet may lag a rising lift by this much.
const FOOTING_SLACK: Length = Length::units(8);
/// A floor that moves further than this in a tick is another floor.
const FLOOR_STEP_UNITS: f32 = 20.0;

impl Actor {
    pub(super) fn follow_floor(&mut self, moment: &Moment) {
        let (arena, feet) = (&moment.rules.arena, self.player.position());
        let (tick, raised) = (moment.world.tick, Point { y: feet.y + FOOTING_SLACK, ..feet });
        let stance = arena.stance(&self.player, tick.next());
        self.footing = if stance.y == feet.y { stance } else { arena.footing(raised, tick) };
        let line = floor_line(self.footing.y);
        let floor = line + self.lane() * lane_depth(line, arena);
        let is_the_same = (floor - self.floor[1]).abs() < FLOOR_STEP_UNITS;
        self.floor = [if is_the_same { self.floor[1] } else { floor }, floor];
    }

    /// These go by the body and not by a cue, which for a rival comes when they are half way down.
    pub(super) fn react_to_flight(&mut self, moment: &Moment) {
        let (player, tick) = (self.player, moment.world.tick);
        let is_knocked = player.is_staggered(tick)
            && !self.before.is_staggered(tick)
            && moment.rules.hits.knock_back.is_some();
        if is_knocked {
            self.animator.tumble(if player.x.velocity.0 < 0 { -1.0 } else { 1.0 });
        } else if self.is_thrown_up(moment) {
            self.animator.react(Reaction::Soar);
        }
    }

    /// Whether a trampoline or a chimney has just launched them.
    pub fn is_thrown_up(&self, moment: &Moment) -> bool {
        let (player, tick) = (&self.player, moment.world.tick);
        let is_in_a_puff = |chimney: &Chimney| {
            chimney.is_puffing(tick)
                && (player.x.position - chimney.foot.x).abs() <= Chimney::HALF_WIDTH * 2
        };
        let is_over_a_launcher = self.footing.trampoline.is_some()
            || moment.rules.arena.chimneys.iter().any(is_in_a_puff);
        player.y.velocity > moment.rules.moving.jump_speed.max(self.before.y.velocity)
            && is_over_a_launcher
    }
}
