//! The planner as an adviser to a person who cannot see. Where a bot changes its mind at every look,
//! this picks one thing that can be reached with time to spare, and keeps to it.

use super::chances::{Chance, Chances};
use super::{Planner, Situation};
use crate::bot::dodging::comes_to_grief;
use crate::bot::{Plan, Sight, dodge};
use crate::sim::Tick;

/// What a new catch must leave to spare: on this floor, and on another.
const SPARE_TICKS: [f32; 2] = [6.0, 50.0];
/// In gifts. Another floor is much harder to get to by ear.
const DETOUR_COST: f32 = 0.25;
/// It moves on this long before a catch, which is less than anyone takes to react.
const FOLLOW_ON_TICKS: u32 = 8;
/// With less of the sky than this overhead, it is worth moving while nothing falls.
const SHELTERED: f32 = 0.5;
/// How much of the ring counts as under a gift.
const SURE_RING: f32 = 0.8;
/// How near to any other place is near enough, in units.
const SLACK: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
pub(in crate::bot) struct Target {
    pub plan: Plan,
    /// How near to the plan's place is near enough, in units.
    pub slack: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::bot) struct Advice {
    /// `None` while there is nothing to go for.
    pub target: Option<Target>,
    pub is_in_danger: bool,
    /// Now is the time for the second button.
    pub should_press: bool,
    /// The target is a refuge until then, since people cannot time a dash to the tick.
    shelters_until: Tick,
}

impl Planner {
    /// `last` is what it advised at the look before.
    pub(in crate::bot) fn advise(&mut self, sight: &Sight, last: Advice) -> Advice {
        self.impressions.update(sight);
        let (tactics, situation) = (self.tactics(sight), self.size_up(sight));
        let mut target = match tactics.take_over(self, &situation) {
            Some(plan) => Some(Target { plan, slack: SLACK }),
            None => self.keep_to_one(&situation, last.target),
        };
        let stay = Plan::walk_to(sight.me.x.position.to_units());
        let plan = target.map_or(stay, |target| target.plan);
        // Lots decide only throws that need aiming, which are not called.
        let hands = tactics.use_hands(plan, self, sight, &mut fastrand::Rng::with_seed(0));

        let is_a_trap = !tactics.minds_the_coal() && comes_to_grief(&plan, sight);
        let is_safe = |refuge: &Target| !comes_to_grief(&refuge.plan, sight);
        if is_a_trap || sight.now() < last.shelters_until {
            let on_foot = Plan { aim: None, jump: None, leap: None, ..plan };
            let refuge = || Target { plan: dodge(on_foot, sight, |_| true), slack: SLACK };
            let kept = last.target.filter(|_| sight.now() < last.shelters_until).filter(is_safe);
            target = Some(kept.unwrap_or_else(refuge));
        }
        Advice {
            target,
            is_in_danger: is_a_trap || comes_to_grief(&stay, sight),
            should_press: self.needs_a_slide(sight) || hands.presses,
            shelters_until: if is_a_trap { sight.start } else { last.shelters_until },
        }
    }

    fn keep_to_one(&mut self, situation: &Situation, last: Option<Target>) -> Option<Target> {
        let Situation { sight, routes, .. } = situation;
        let chosen = self.chosen.take().filter(|it| sight.world.item(it.item).is_some());
        let soon = sight.now().after(FOLLOW_ON_TICKS);
        // It is too late for any other advice about it to help.
        if chosen.is_some_and(|chosen| (soon..=sight.start).contains(&chosen.catch)) {
            self.chosen = chosen;
            return last;
        }
        if let Some(chosen) = chosen.filter(|chosen| chosen.catch < soon) {
            self.as_good_as_caught = Some((chosen.item, chosen.catch));
        }
        self.as_good_as_caught.take_if(|(_, catch)| catch.after(FOLLOW_ON_TICKS) < sight.now());

        let chances = Chances::list(self, situation);
        let is_a_detour = |chance: &Chance| !routes.is_a_walk(&chance.route);
        let is_chosen =
            |chance: &Chance| chosen.is_some_and(|chosen| Some(chosen.item) == chance.item);
        let has_time = |chance: &Chance| {
            let spare = SPARE_TICKS[usize::from(is_a_detour(chance) && !sight.me.is_airborne())];
            chance.item.is_none() || chance.route.ticks + spare <= chance.last_ticks
        };
        let promise =
            |chance: &Chance| chance.run_worth - DETOUR_COST * f32::from(is_a_detour(chance));
        let open = chances.upright.iter().filter(|chance| is_chosen(chance) || has_time(chance));
        let best = open.max_by(|one, other| {
            is_chosen(one).cmp(&is_chosen(other)).then(promise(one).total_cmp(&promise(other)))
        });
        let Some(chance) = best else {
            let (x, y) = (sight.me.x.position.to_units(), sight.me.y.position.to_units());
            let is_sheltered = sight.map.openness(x, y) < SHELTERED;
            return is_sheltered.then(|| Target { plan: self.wait(situation), slack: SLACK });
        };
        let ring = sight.me.catch_zone(sight.start, sight.rules).half_width.to_units();
        let is_a_catch = chance.item.is_some() && !is_a_detour(chance);
        let slack = if is_a_catch { SURE_RING * ring } else { SLACK };
        Some(Target { plan: self.go_for(chance, situation), slack })
    }
}
