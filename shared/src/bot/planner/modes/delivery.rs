//! When to take the sack to the sleigh, and how far to stray from it meanwhile.

use super::{Tactics, Tether};
use crate::bot::body::nearest_within;
use crate::bot::planner::chances::{Chance, Chances, after_a_wait};
use crate::bot::planner::{Banking, Habits, Situation};
use crate::bot::{Sight, Spot};
use crate::sim::{Delivery, Depot, Player, Point};

/// What it is worth to have a gift in the sleigh and not in the sack, and to be rid of a heavy sack.
const BANKED_WORTH: f32 = 0.16;
const UNBURDENED_WORTH: f32 = 1.2;
/// What each of up to three rivals, on the same floor and within this many units, adds to the first.
const THREAT_WORTH: f32 = 0.1;
const THREAT_RANGE: f32 = 450.0;
/// What it costs to leave one's floor for the sleigh.
const DESCENT_COST: f32 = 0.5;
/// A tick spent on a delivery puts off as much as this many spent on a catch.
const ERRAND_DELAY: f32 = 3.5;
/// What it costs to take a heavy sack this many units from the sleigh, against one rival.
const HAUL_COST: f32 = 0.7;
const LONG_HAUL: f32 = 500.0;
/// With less than this left at a stop, the next one is what counts.
const LEAVING_TICKS: u32 = 40;
/// The last delivery is meant to be this early.
const BUZZER_MARGIN_TICKS: f32 = 140.0;
/// With this many gifts it hurries, so as to be there this long before the double pay ends.
const WORTH_A_HURRY: u16 = 3;
const EXPRESS_MARGIN_TICKS: f32 = 50.0;

impl Tactics for Delivery {
    fn add_errands(&self, habits: Habits, situation: &Situation, chances: &mut Chances) -> bool {
        add_deliveries(habits.banking, situation, chances)
    }

    /// It counts for less among many rivals, who would otherwise all fight over the same few gifts
    /// by the sleigh.
    fn tether(&self, habits: Habits, sight: &Sight) -> Option<Tether> {
        let depot = Depot::of(&sight.world.round, sight.now(), sight.rules)
            .filter(|_| habits.banking == Banking::WithJudgement)?;
        let stop = if depot.leaves_in_ticks < LEAVING_TICKS { depot.next_stop } else { depot.stop };
        let load = (f32::from(own_sack(sight)) + 1.0) / f32::from(Self::HEAVY_SACK);
        let rivals = sight.rivals().count().max(1) as f32;
        let cost = HAUL_COST * load.min(1.5) / rivals;
        Some(Tether { x: stop.x.to_units(), length: LONG_HAUL, cost })
    }
}

fn own_sack(sight: &Sight) -> u16 {
    sight.world.mode.carried_by(sight.me.id)
}

/// Adds the moments at which the sack could be emptied. Returns whether that can't wait.
fn add_deliveries(
    banking: Banking,
    Situation { sight, routes, .. }: &Situation,
    chances: &mut Chances,
) -> bool {
    let (round, sack) = (&sight.world.round, own_sack(sight));
    let Some(depot) = Depot::of(round, sight.now(), sight.rules).filter(|_| sack > 0) else {
        return false;
    };
    let (reaction_ticks, slack) =
        (sight.start.since(sight.now()) as f32, 0.8 * Depot::REACH.to_units());
    let way_to = |stop: Point| {
        let (x, y) = (stop.x.to_units(), stop.y.to_units());
        let near_side = nearest_within(sight.me.x.position.to_units(), x - slack, x + slack);
        let spot = Spot { x: near_side, ..sight.map.spot_below(x, y, sight.start) };
        routes.to(spot, 0.0).map(|route| (spot, route))
    };
    let [lands, leaves] =
        [depot.lands_in_ticks, depot.leaves_in_ticks].map(|ticks| ticks as f32 - reaction_ticks);
    let buzzer = round.ticks_left(sight.start).map_or(f32::MAX, |ticks| ticks as f32);
    let [flight, express] =
        [depot.timetable.flight_ticks, depot.timetable.express_ticks].map(|ticks| ticks as f32);
    let here = way_to(depot.stop).filter(|(_, route)| route.ticks < leaves || buzzer <= leaves);
    let (way, opens, closes, express_ends) = match here {
        Some(_) => (here, lands, leaves.min(buzzer), lands + depot.express_ticks_left() as f32),
        None => (way_to(depot.next_stop), leaves + flight, buzzer, leaves + flight + express),
    };
    let Some((spot, route)) = way else { return false };

    let soonest = route.ticks.max(opens);
    let is_last_call = closes >= buzzer - flight;
    let is_urgent = sack >= Delivery::FULL_SACK
        || (is_last_call && 1.3 * route.ticks + BUZZER_MARGIN_TICKS > closes)
        || (banking == Banking::WithJudgement
            && sack >= WORTH_A_HURRY
            && 1.15 * route.ticks + EXPRESS_MARGIN_TICKS > express_ends)
        || matches!(banking, Banking::At(gifts) if sack >= gifts && opens <= route.ticks + 30.0);
    let descent = DESCENT_COST * f32::from(!sight.me.is_airborne() && !routes.is_a_walk(&route));
    let delays: &[f32] = match banking {
        _ if is_urgent => &[0.0],
        Banking::WithJudgement => &[10.0, 50.0, 100.0],
        Banking::At(_) => &[],
    };
    for ticks in
        delays.iter().map(|delay| soonest + delay).filter(|&ticks| is_urgent || ticks < closes)
    {
        let worth = relief(sight) + f32::from(Delivery::bonus(sack, ticks < express_ends));
        let worth = after_a_wait(worth, ERRAND_DELAY * ticks) - descent;
        chances.add_errand(Chance::errand(spot, route, ticks, worth, sight));
    }
    is_urgent
}

/// What it is worth to empty the sack.
fn relief(sight: &Sight) -> f32 {
    let (me, sack) = (&sight.me, own_sack(sight));
    let floor = sight.map.spot_under(me, sight.start).floor;
    let is_a_threat = |rival: &&Player| {
        (rival.x.position - me.x.position).abs().to_units() < THREAT_RANGE
            && sight.map.spot_under(rival, sight.now()).floor == floor
    };
    let threats = sight.rivals().filter(is_a_threat).count().min(3) as f32;
    let is_nearly_heavy = sack.saturating_add(1) >= Delivery::HEAVY_SACK;
    (BANKED_WORTH + THREAT_WORTH * threats) * f32::from(sack)
        + UNBURDENED_WORTH * f32::from(is_nearly_heavy)
}
