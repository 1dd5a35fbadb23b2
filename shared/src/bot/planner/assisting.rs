//! The planner as a pair of hands for a person who only steers. It makes out from the stick what
//! they are after, and plans only the presses.

use super::chances::{Chance, Chances};
use super::{FAIR_GAME, Planner, Situation, attacks};
use crate::bot::{Aim, Plan, Posture, Sight};
use crate::sim::{Action, Direction, Origin, Player};

/// How far ahead of someone on the move a thing may be, and how far to a side of someone who
/// stands, for them to be after it. In units.
const AHEAD: f32 = 480.0;
const BESIDE: f32 = 90.0;
/// A thing that comes a tick later seems as much less likely as one that is this much further off.
const UNITS_PER_TICK: f32 = 1.5;
/// With nothing from the sky at this many looks in a row, there is nothing to catch.
const EMPTY_SKY_LOOKS: u32 = 20;
/// It takes about this many looks to see a chance to slide, as a person would.
const LOOKS_PER_SLIDE: u32 = 2;

/// Where a jump must come down to be a step on the way.
#[derive(Clone, Copy, Debug)]
pub(in crate::bot) struct Ledge {
    pub stretch: Aim,
    pub least_y: f32,
}

impl Planner {
    pub(in crate::bot) fn assist(
        &mut self,
        sight: &Sight,
        random: &mut fastrand::Rng,
    ) -> (Plan, Option<Ledge>) {
        self.impressions.update(sight);
        let (me, tactics, situation) = (&sight.me, self.tactics(sight), self.size_up(sight));
        let (mut plan, mut ledge) = (Plan::walk_to(me.x.position.to_units()), None);
        let chances = Chances::list(self, &situation);
        let may_jump =
            !me.is_airborne() && !tactics.treads_softly(sight) && !tactics.minds_the_coal();
        if let Some(chance) = steered_to(&chances, &situation).filter(|_| may_jump) {
            let way = self.go_for(chance, &situation);
            if situation.routes.is_a_walk(&chance.route) {
                plan = way;
            } else if way.jump.is_some() {
                let least_y = chance.y.min(me.y.position.to_units());
                ledge = way.aim.map(|stretch| Ledge { stretch, least_y });
            }
        }
        let slides = self.needs_a_slide(sight) && random.u32(..LOOKS_PER_SLIDE) == 0;
        plan.slide = slides.then_some(me.movement.direction);
        (tactics.lend_a_hand(plan, self, sight, random), ledge)
    }

    /// Whether the player is steering at someone, and nothing but a slide will do: they hold the
    /// prize, or nothing falls. Call it at each look.
    pub(super) fn needs_a_slide(&mut self, sight: &Sight) -> bool {
        let sees_a_drop = sight.items().any(|(item, _)| item.origin == Origin::Sky);
        self.empty_sky_looks = if sees_a_drop { 0 } else { self.empty_sky_looks.saturating_add(1) };
        let is_a_prize = |rival: &Player| {
            self.empty_sky_looks >= EMPTY_SKY_LOOKS
                || self.tactics(sight).loot(rival, sight) >= FAIR_GAME
        };
        sight.me.action(&sight.world.mode, sight.start, sight.rules) == Some(Action::Slide)
            && attacks::would_bowl(sight, is_a_prize)
    }
}

/// The best way to the thing that the player seems to be after.
fn steered_to<'a>(chances: &'a Chances, situation: &Situation) -> Option<&'a Chance> {
    let Situation { sight, routes, .. } = situation;
    let direction = sight.me.movement.direction;
    let gap = |chance: &Chance| chance.x - sight.me.x.position.to_units();
    let is_meant = |chance: &&Chance| {
        gap(chance).abs() <= BESIDE
            || (f32::EPSILON..=AHEAD).contains(&(gap(chance) * direction.sign() as f32))
    };
    let remoteness = |chance: &Chance| gap(chance).abs() + UNITS_PER_TICK * chance.ticks;
    let meant = chances.upright.iter().filter(is_meant);
    let item = meant.min_by(|one, other| remoteness(one).total_cmp(&remoteness(other)))?.item;

    let ways = || chances.upright.iter().filter(|chance| chance.item == item);
    let on_foot =
        ways().find(|chance| chance.posture == Posture::Stand && routes.is_a_walk(&chance.route));
    // A jump cannot be stopped, so someone on the move is left to walk if that will do.
    (on_foot.filter(|_| direction != Direction::Still))
        .or_else(|| ways().max_by(|one, other| one.run_worth.total_cmp(&other.run_worth)))
}
