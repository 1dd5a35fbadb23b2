//! The daily sky: one round that follows from the date alone.
//!
//! The lists here are by name, so that a new arena, mode or twist changes nobody's day. Any other change
//! makes the links that people have sent into links "from other rules".

use super::{Day, Run};
use crate::heat::RoundSpec;
use crate::sim::{Help, Mode, Team, catalogue, lot};

pub(super) const SECONDS: u16 = 60;
/// Those that are a game for one.
const MODES: [Mode; 6] =
    [Mode::Catch, Mode::Catch, Mode::Delivery, Mode::Tower, Mode::Trim, Mode::Dodge];
const ARENAS: [&str; 10] = [
    "village",
    "rooftops",
    "pond",
    "ridge",
    "workshop",
    "lighthouse",
    "fir",
    "parlour",
    "thaw",
    "belfry",
];
/// On some days their ice, roofs or sofas keep even a hard bot from the gaps.
const UNFAIR_IN_DODGE: [&str; 4] = ["pond", "thaw", "rooftops", "parlour"];
/// No twist is called "none".
const TWISTS: [&str; 6] = ["none", "moon", "bouncy", "coal-storm", "golden", "lanterns"];

#[derive(Clone, Copy)]
enum Draw {
    Seed,
    Mode,
    Arena,
    Twist,
}

impl Day {
    pub fn spec(self) -> RoundSpec {
        let arenas = |day: Self| {
            let is_fair =
                |name: &&str| day.mode() != Mode::Dodge || !UNFAIR_IN_DODGE.contains(name);
            ARENAS.into_iter().filter(is_fair).collect()
        };
        let arena = self.pick(Draw::Arena, &arenas);
        let arena = catalogue().arena(arena).cloned().unwrap_or_default();
        let twists = |day: Self| {
            let takes = |twist| day.mode().format().takes(twist);
            TWISTS.into_iter().filter(|name| catalogue().twist(name).is_none_or(takes)).collect()
        };
        let mut spec =
            RoundSpec::new(self.mode(), &arena, SECONDS, self.lot(Draw::Seed)).with_players(1);
        spec.twist = catalogue().twist(self.pick(Draw::Twist, &twists)).cloned();
        spec.line_up[0].team = spec.line_up[0].team.and(Some(Team::Suns));
        // It would move the power-ups by where the player is.
        spec.catch_up = false;
        spec
    }

    pub fn begin(self, help: Help) -> Run {
        Run::new(self.spec(), &[], help)
    }

    fn mode(self) -> Mode {
        self.pick(Draw::Mode, &|_| MODES.to_vec())
    }

    /// An even day draws freely, and an odd one avoids what both of its neighbours drew. So no two days
    /// in a row are alike, and no day needs more than its neighbours worked out.
    fn pick<T: Copy + PartialEq>(self, draw: Draw, offered: &dyn Fn(Self) -> Vec<T>) -> T {
        let mut choices = offered(self);
        if self.number() % 2 == 1 {
            let neighbours = [-1, 1].map(|days| self.plus(days).pick(draw, offered));
            choices.retain(|choice| !neighbours.contains(choice));
        }
        choices[(self.lot(draw) >> 32) as usize % choices.len()]
    }

    fn lot(self, draw: Draw) -> u64 {
        lot(lot(self.number().into(), draw as u64), 0)
    }
}
