//! What has been made out of an arena and of what falls in it, kept from one look to the next.

use super::{Forecasts, Map, Sight};
use crate::sim::{Player, Round, Rules, Third, Tick, World};

#[derive(Debug)]
pub(super) struct Survey {
    /// What the map and the forecasts are for.
    subject: Option<(Round, Third)>,
    pub map: Map,
    forecasts: Forecasts,
}

impl Default for Survey {
    fn default() -> Self {
        Self { subject: None, map: Map::default(), forecasts: Forecasts::new() }
    }
}

impl Survey {
    /// Call it at each look. Returns whether the map is a new one, which no earlier plan fits.
    pub fn update(&mut self, me: &Player, world: &World, rules: &Rules) -> bool {
        let third = rules.arena.third_at(world.tick);
        let is_new = self.subject.replace((world.round, third)) != Some((world.round, third));
        if is_new {
            self.map.survey(third, rules);
            self.forecasts.clear();
        }
        self.forecasts.update(me.x.position, world, &self.map, rules);
        is_new
    }

    /// For a plan that takes effect on `start`, when the player is expected to be `me`.
    pub fn sight<'a>(
        &'a self,
        me: Player,
        start: Tick,
        world: &'a World,
        rules: &'a Rules,
    ) -> Sight<'a> {
        Sight { world, forecasts: &self.forecasts, rules, map: &self.map, start, me }
    }
}
