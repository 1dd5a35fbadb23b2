//! Going up to a high floor that has too few players for its share of the sky.
//!
//! What falls there lands before anyone could climb to it, so no single gift ever draws a bot up.

use super::{Planner, Situation};
use crate::bot::{Floor, Plan, Sight, Spot};

/// Any lower floor is reached in time for its gifts.
const HIGH_FLOOR: f32 = 440.0;
/// One player catches little of what falls beyond this much sky.
const MOST_COVERED: f32 = 420.0;
/// How much more sky makes the climb worth it.
const WORTH_A_CLIMB: f32 = 1.1;
/// It thinks of climbing about once in this many looks, so that not all set out at once.
const LOOKS_BETWEEN_THOUGHTS: u32 = 24;
/// A climb that would take longer is not begun, or is given up.
const LONGEST_CLIMB_TICKS: f32 = 480.0;

impl Planner {
    pub(super) fn climb(
        &mut self,
        situation: &Situation,
        random: &mut fastrand::Rng,
    ) -> Option<Plan> {
        let Situation { sight, routes, .. } = situation;
        let here = sight.map.spot_under(&sight.me, sight.start);
        if self.summit.is_none() && random.u32(..LOOKS_BETWEEN_THOUGHTS) == 0 {
            self.summit = better_floor(here, situation);
        }
        let summit = self.summit.take().filter(|summit| summit.floor != here.floor)?;
        let route = routes.to(summit, 0.0).filter(|route| route.ticks < LONGEST_CLIMB_TICKS)?;
        self.summit = Some(summit);
        Some(routes.plan(&route, summit, None))
    }
}

fn better_floor(here: Spot, Situation { sight, company, .. }: &Situation) -> Option<Spot> {
    let share = |index: u8, floor: &Floor| {
        (sight.map.open_width(floor, company.span) / (1.0 + others_on(index, sight)))
            .min(MOST_COVERED)
    };
    let own = sight.map.floor(here.floor);
    let is_high = |(_, floor): &(u8, &Floor)| {
        floor.y >= own.y + HIGH_FLOOR && floor.lift.is_none() && floor.trampoline.is_none()
    };
    let shares = sight
        .map
        .floors()
        .filter(is_high)
        .map(|(index, floor)| (share(index, floor), Spot { floor: index, x: floor.middle() }));
    let (best, summit) = shares.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (best > WORTH_A_CLIMB * share(here.floor, own)).then_some(summit)
}

fn others_on(floor: u8, sight: &Sight) -> f32 {
    sight.others().filter(|other| sight.map.spot_under(other, sight.now()).floor == floor).count()
        as f32
}
