//! Getting a parcel while it is calm, and being rid of it in time. A bot sees when a parcel turns hot,
//! and knows no more than a player does of when it will burst.

use super::{Tactics, usual_worth};
use crate::bot::planner::chances::{Chance, Chances, after_a_wait};
use crate::bot::planner::{Habits, Planner, Question, Situation};
use crate::bot::{Plan, Sight, Spot};
use crate::sim::{Fuse, ItemKind, Parcel, Player};

/// In gifts, for each second that it still has to burn, and at least.
const WORTH_PER_SECOND: f32 = 1.2;
const LEAST_WORTH: f32 = 2.0;
/// The share of that worth which being near its holder has.
const STALKING_ODDS: f32 = 0.25;
/// From here a slide reaches a holder before they can do much about it.
const POUNCING_DISTANCE: f32 = 190.0;
/// How far it would like to be from a threat.
const SAFE_DISTANCE: f32 = 520.0;
/// It means to let go this long after a parcel turns hot, and may dither this much longer for each
/// tick by which it mistimes a jump.
const NERVE_TICKS: f32 = 26.0;
const DITHER: f32 = 6.0;

/// `None` once it is hot.
fn worth_of_one(sight: &Sight) -> Option<f32> {
    let fuse =
        Fuse::of(&sight.world.round, sight.now()).filter(|fuse| !fuse.is_hot(sight.now()))?;
    Some(LEAST_WORTH + WORTH_PER_SECOND * fuse.hot_from.since(sight.start) as f32 / 60.0)
}

fn holders<'a>(sight: &'a Sight) -> impl Iterator<Item = &'a Player> {
    sight.rivals().filter(|rival| rival.status.held.is_some())
}

impl Tactics for Parcel {
    fn worth(&self, kind: ItemKind, sight: &Sight) -> f32 {
        match kind {
            ItemKind::Parcel => worth_of_one(sight).unwrap_or(0.0),
            kind => usual_worth(kind, sight),
        }
    }

    fn loot(&self, rival: &Player, sight: &Sight) -> f32 {
        worth_of_one(sight).filter(|_| rival.status.held.is_some()).unwrap_or(0.0)
    }

    /// A slide is the way to a parcel, and not a detour.
    fn caution(&self) -> f32 {
        0.3
    }

    fn take_over(
        &self,
        planner: &mut Planner,
        Situation { sight, .. }: &Situation,
    ) -> Option<Plan> {
        let (me, is_calm) = (&sight.me, worth_of_one(sight).is_some());
        let has_one = me.status.held.is_some();
        // A calm one is taken by those who have none, and a hot one is thrown by those who have.
        let is_a_threat = |rival: &&Player| {
            (has_one, rival.status.held.is_some()) == (is_calm, !is_calm)
                && (rival.y.position - me.y.position).abs() <= sight.rules.throwing.body_height
        };
        let here = me.x.position.to_units();
        let gaps =
            sight.rivals().filter(is_a_threat).map(|rival| rival.x.position.to_units() - here);
        let gap = gaps.min_by(|one, other| one.abs().total_cmp(&other.abs()))?;
        let refuge = sight.map.within_walls(here + gap - gap.signum() * SAFE_DISTANCE);
        let is_wary = gap.abs() < SAFE_DISTANCE * (0.5 + 0.4 * planner.skill.foresight);
        let is_cornered = (refuge - here - gap).abs() < POUNCING_DISTANCE;
        let x = if is_cornered { here + gap.signum() * SAFE_DISTANCE } else { refuge };
        is_wary.then(|| Plan { runs: planner.skill.runs, ..Plan::run_to(x) })
    }

    fn add_errands(&self, _: Habits, situation: &Situation, chances: &mut Chances) -> bool {
        let Situation { sight, routes, .. } = situation;
        let Some(worth) = worth_of_one(sight).filter(|_| sight.me.status.held.is_none()) else {
            return false;
        };
        for holder in holders(sight) {
            let under = sight.map.spot_under(holder, sight.now());
            let side = if holder.x.position < sight.me.x.position { 1.0 } else { -1.0 };
            let spot = Spot { x: under.x + side * POUNCING_DISTANCE, ..under };
            if let Some(route) = routes.to(spot, 0.0) {
                let gap = |player: &Player| (player.x.position - holder.x.position).abs();
                let nearer = sight.rivals().filter(|rival| gap(rival) < gap(&sight.me)).count();
                // The holder is one of those. Each of the others will get there first.
                let worth = after_a_wait(STALKING_ODDS * worth, route.ticks)
                    / (nearer * nearer).max(1) as f32;
                chances.add_errand(Chance::errand(spot, route, route.ticks, worth, sight));
            }
        }
        false
    }

    fn use_hands(
        &self,
        plan: Plan,
        planner: &Planner,
        sight: &Sight,
        _: &mut fastrand::Rng,
    ) -> Plan {
        let fuse =
            Fuse::of(&sight.world.round, sight.now()).filter(|fuse| fuse.is_hot(sight.now()));
        let has_had_enough = |fuse: Fuse| {
            let dither = DITHER
                * planner.skill.timing_error_ticks
                * planner.hunch(fuse.turn, Question::Timing);
            let release = sight.start.after(sight.rules.throwing.wind_up_ticks);
            release.since(fuse.hot_from) as f32 >= NERVE_TICKS + dither
        };
        Plan { presses: sight.me.status.held.is_some() && fuse.is_some_and(has_had_enough), ..plan }
    }
}
