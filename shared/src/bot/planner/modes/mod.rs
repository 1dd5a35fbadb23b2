//! How a bot plays each mode differently from Catch. A mode's state implements [`Tactics`], in a
//! module of its own where there is anything to say.

mod delivery;
mod dodge;
mod parcel;
mod together;
mod tower;
mod trim;

pub(super) use trim::Stance;

use super::chances::Chances;
use super::{Habits, Planner, Situation, attacks};
use crate::bot::{Plan, Sight};
use crate::sim::{Catch, ItemKind, ModeState, Player, Teams};

/// In gifts.
const ORNAMENT_WORTH: f32 = 0.45;

pub(super) trait Tactics {
    /// What it is worth to catch something of this kind, in plain gifts.
    fn worth(&self, kind: ItemKind, sight: &Sight) -> f32 {
        usual_worth(kind, sight)
    }

    /// What it is worth to knock a rival over, beyond the gifts that they would spill.
    fn loot(&self, _rival: &Player, _: &Sight) -> f32 {
        0.0
    }

    /// How much it minds the catches that a slide would cost, beside Catch.
    fn caution(&self) -> f32 {
        1.0
    }

    /// Whether its plans have taken care of coal already.
    fn minds_the_coal(&self) -> bool {
        false
    }

    /// Whether it had better not run or jump.
    fn treads_softly(&self, _: &Sight) -> bool {
        false
    }

    /// A plan for when catching is not the point.
    fn take_over(&self, _: &mut Planner, _: &Situation) -> Option<Plan> {
        None
    }

    /// Adds what there is to do besides catching. Returns whether that leaves no time for catches.
    fn add_errands(&self, _: Habits, _: &Situation, _: &mut Chances) -> bool {
        false
    }

    fn tether(&self, _: Habits, _: &Sight) -> Option<Tether> {
        None
    }

    /// Adds to a plan whatever is to be done with what the bot holds.
    fn use_hands(
        &self,
        plan: Plan,
        planner: &Planner,
        sight: &Sight,
        random: &mut fastrand::Rng,
    ) -> Plan {
        attacks::use_hands(plan, planner, sight, random)
    }

    /// The same for a person who does the steering, and so has chosen the place.
    fn lend_a_hand(
        &self,
        plan: Plan,
        planner: &Planner,
        sight: &Sight,
        random: &mut fastrand::Rng,
    ) -> Plan {
        self.use_hands(plan, planner, sight, random)
    }
}

fn usual_worth(kind: ItemKind, sight: &Sight) -> f32 {
    match kind {
        ItemKind::Ornament if sight.rivals().next().is_some() => ORNAMENT_WORTH,
        kind => kind.value(sight.rules).into(),
    }
}

/// A place that the bot would rather stay near.
#[derive(Clone, Copy)]
pub(super) struct Tether {
    x: f32,
    /// Being this many units away, or more, takes the whole `cost` off a catch's worth.
    length: f32,
    cost: f32,
}

impl Tether {
    pub fn cost_at(self, x: f32) -> f32 {
        self.cost * ((x - self.x).abs() / self.length).min(1.0)
    }
}

impl Tactics for Catch {}
/// Knowing who is a rival is all that it takes, and the simulation says that.
impl Tactics for Teams {}

impl Planner {
    pub(super) fn tactics<'a>(&self, sight: &Sight<'a>) -> &'a dyn Tactics {
        match &sight.world.mode {
            _ if self.habits.plays_plain_catch => &Catch,
            ModeState::Catch(state) => state,
            ModeState::Teams(state) => state,
            ModeState::Delivery(state) => state,
            ModeState::Together(state) => state,
            ModeState::Tower(state) => state,
            ModeState::Trim(state) => state,
            ModeState::Parcel(state) => state,
            ModeState::Dodge(state) => state,
        }
    }
}
