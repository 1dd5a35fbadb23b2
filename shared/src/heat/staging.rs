//! What a level's maker has put in place by hand.

use arrayvec::ArrayVec;

use crate::sim::{ItemKind, Length, MAX_PLAYERS, Point, Rules, Velocity};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Staging {
    /// Where the line-up stands, in its order. Anyone beyond these is placed as usual.
    pub starts: ArrayVec<Point, MAX_PLAYERS>,
    /// In order of their ticks.
    pub drops: Vec<PlacedDrop>,
    /// How much of the sky's usual rate falls as well.
    pub random_percent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedDrop {
    /// From the start of play. Like any drop, it shows half a second later.
    pub ticks: u32,
    pub kind: ItemKind,
    /// Where it comes into sight.
    pub x: Length,
    /// A parachute has its own speed downwards.
    pub velocity: Velocity,
    pub has_parachute: bool,
}

impl Staging {
    pub(super) fn due(&self, ticks: u32) -> impl Iterator<Item = &PlacedDrop> {
        let first = self.drops.partition_point(|drop| drop.ticks < ticks);
        self.drops[first..].iter().take_while(move |drop| drop.ticks == ticks)
    }

    pub(super) fn tune(&self, rules: &mut Rules) {
        rules.spawning.scale_rates(self.random_percent);
        if self.random_percent == 0 {
            rules.spawning.downpour_ticks = 0;
            rules.arena.trails.clear();
        }
    }
}
