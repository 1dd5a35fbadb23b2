//! An arena can change twice in a round: a platform may be there for only some of its thirds.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Arena, Platform};
use crate::sim::{TICKS_PER_SECOND, Tick};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Third {
    #[default]
    First,
    Second,
    Last,
}

impl Third {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Last];
}

/// Some of a round's thirds, with a bit for each. The default is all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Thirds(pub u8);

impl Thirds {
    pub const ALL: Self = Self(0b111);
    pub const NONE: Self = Self(0);

    pub fn has(self, third: Third) -> bool {
        self.0 & 1 << third as u8 != 0
    }

    pub fn with(self, third: Third, is_in: bool) -> Self {
        Self(self.0 & !(1 << third as u8) | u8::from(is_in) << third as u8)
    }
}

impl Default for Thirds {
    fn default() -> Self {
        Self::ALL
    }
}

/// A file lists them, from 1.
impl<'de> Deserialize<'de> for Thirds {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        if !source.is_human_readable() {
            return u8::deserialize(source).map(Self);
        }
        Vec::<usize>::deserialize(source)?.into_iter().try_fold(Self::NONE, |thirds, number| {
            let third = Third::ALL.get(number.wrapping_sub(1));
            let third = third.ok_or_else(|| serde::de::Error::custom("a third is 1, 2 or 3"))?;
            Ok(thirds.with(*third, true))
        })
    }
}

impl Arena {
    /// For how long a platform shows that it is about to come or go.
    pub const CHANGE_WARNING_TICKS: u32 = 3 * TICKS_PER_SECOND;
    /// [`Self::changes`], for an arena that no round is being played in.
    pub const NEVER: [Tick; 2] = [Tick(u32::MAX); 2];

    /// Times its changes for a round whose play begins on `begins`.
    pub fn fit_to_round(&mut self, begins: Tick, ticks: u32) {
        if self.platforms.iter().any(|platform| platform.thirds != Thirds::ALL) {
            self.changes = [1, 2].map(|passed| begins.after(ticks * passed / 3));
        }
    }

    /// Stops it in one third, as an editor shows it.
    pub fn hold_in(&mut self, third: Third) {
        self.changes = Self::NEVER;
        self.changes[..third as usize].fill(Tick(0));
    }

    pub fn third_at(&self, tick: Tick) -> Third {
        Third::ALL[self.changes.iter().filter(|&&change| tick >= change).count()]
    }

    /// The platforms that are there on `tick`, each where it starts from.
    pub fn standing(&self, tick: Tick) -> impl Iterator<Item = &Platform> {
        let third = self.third_at(tick);
        self.platforms.iter().filter(move |platform| platform.thirds.has(third))
    }

    /// The third that is about to begin, once that has been announced, and the ticks until it does.
    pub fn coming_change(&self, tick: Tick) -> Option<(Third, u32)> {
        let now = self.third_at(tick) as usize;
        let in_ticks = self.changes.get(now)?.since(tick);
        (in_ticks <= Self::CHANGE_WARNING_TICKS).then(|| (Third::ALL[now + 1], in_ticks))
    }
}
