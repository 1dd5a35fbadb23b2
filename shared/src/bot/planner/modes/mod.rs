//! How a bot plays each mode differently from Catch. A mode's state implements [`Tactics`], in a
//! module of its own where there is anything to say.

mod delivery;
mod together;

use super::chances::Chances;
use super::{Habits, Situation};
use crate::bot::Sight;
use crate::sim::{Catch, ItemKind, ModeState, Teams};

pub(super) trait Tactics {
    /// What it is worth to catch a gift of this kind, in plain gifts.
    fn worth(&self, kind: ItemKind, sight: &Sight) -> f32 {
        kind.value(sight.rules).into()
    }

    /// Adds what there is to do besides catching. Returns whether that leaves no time for catches.
    fn add_errands(&self, _: Habits, _: &Situation, _: &mut Chances) -> bool {
        false
    }

    fn tether(&self, _: Habits, _: &Sight) -> Option<Tether> {
        None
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

pub(super) fn of<'a>(sight: &Sight<'a>) -> &'a dyn Tactics {
    match &sight.world.mode {
        ModeState::Catch(state) => state,
        ModeState::Teams(state) => state,
        ModeState::Delivery(state) => state,
        ModeState::Together(state) => state,
    }
}
