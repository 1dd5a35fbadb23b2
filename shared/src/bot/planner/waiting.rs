//! Where a bot waits while nothing is worth chasing.

use super::{Planner, Situation};
use crate::bot::{Plan, Sight, Spot};
use crate::sim::flypast;

/// Between the places that are tried on a floor.
const POST_SPACING: f32 = 180.0;
/// A post this many ticks away is worth half of one that is here.
const POST_PATIENCE_TICKS: f32 = 180.0;
/// How much better than the present post a new one must be.
const POST_LOYALTY: f32 = 1.15;
/// Of a post on a trampoline.
const BOUNCING_WORTH: f32 = 0.5;
/// What a place ahead of the sleigh is worth, beside the room there.
const SLEIGH_WORTH: f32 = 0.3;

impl Planner {
    /// Makes for the place with the most sky to itself.
    pub(super) fn wait(&mut self, Situation { sight, routes, company }: &Situation) -> Plan {
        let sleigh = ahead_of_the_sleigh(sight);
        let weigh = |spot: Spot, favour: f32| {
            let route = routes.to(spot, 0.0)?;
            // A lift is worth what it is going to pass under.
            let arrives = sight.start.after((route.ticks + 150.0) as u32);
            let (x, y) = sight.map.locate(spot, arrives);
            let trail =
                sleigh.map_or(0.0, |ahead| SLEIGH_WORTH / (1.0 + ((x - ahead) / 300.0).powi(2)));
            let room = company.room_at(x, y) * sight.map.openness(x, y);
            let worth = (room + trail) / (1.0 + route.ticks / POST_PATIENCE_TICKS);
            let is_bouncing = sight.map.floor(spot.floor).trampoline.is_some();
            Some((favour * worth * if is_bouncing { BOUNCING_WORTH } else { 1.0 }, spot, route))
        };
        let posts = sight.map.floors().flat_map(|(index, floor)| {
            let width = floor.right - floor.left;
            let count = (width / POST_SPACING).round().clamp(1.0, 16.0);
            (0..count as u8).map(move |post| Spot {
                floor: index,
                x: floor.left + width * (f32::from(post) + 0.5) / count,
            })
        });
        let weighed = posts.filter_map(|spot| {
            weigh(spot, if self.post == Some(spot) { POST_LOYALTY } else { 1.0 })
        });
        let best = weighed.max_by(|one, other| one.0.total_cmp(&other.0));
        self.post = best.map(|(_, spot, _)| spot);
        match best {
            Some((_, spot, route)) => routes.plan(&route, spot, None),
            None => Plan::walk_to(sight.me.x.position.to_units()),
        }
    }
}

/// Where the sleigh is about to be, once it is in the picture.
fn ahead_of_the_sleigh(sight: &Sight) -> Option<f32> {
    let sleigh = flypast(&sight.world.round, sight.now(), sight.rules)?;
    let x = sleigh.at.x.to_units();
    let is_in_sight = (0.0..sight.rules.arena.width.to_units()).contains(&x);
    is_in_sight.then_some(x + 200.0 * sleigh.direction.sign() as f32)
}
