//! Where players can get to. Nobody may be shut out of a round by an arena's shape, so gifts fall
//! through a platform that is out of everyone's reach.
//!
//! A jump counts with a perfect run-up, but no trick of timing does: a lift is boarded and left where
//! it waits, and not straight from another lift or a chimney, whose turns may never meet its own.

use super::{Arena, Platform, Third, Thirds};
use crate::sim::{Length, MoveRules, Rules, Speed};

/// A stretch from which a player can take to the air.
struct TakeOff {
    from: Platform,
    upwards: Speed,
    across: Speed,
    /// It has to be waited for.
    is_timed: bool,
}

impl TakeOff {
    /// The ticks until a player comes down at the height `y`, if they get so high.
    fn air_ticks(&self, y: Length, moving: &MoveRules) -> Option<u32> {
        let [upwards, gravity, climb] =
            [self.upwards.0, moving.gravity.0, (y - self.from.y).0].map(i64::from);
        // Gravity acts before the first move, which takes half a tick's worth off the speed.
        let upwards = upwards - gravity / 2;
        let downwards = (upwards * upwards - 2 * gravity * climb).checked_isqrt()?;
        Some(((upwards + downwards) / gravity) as u32)
    }

    fn reaches(&self, to: &Platform, floors: &[Platform], moving: &MoveRules) -> bool {
        let gap = (to.left - self.from.right).max(self.from.left - to.right);
        let is_landed_on_first = |over: &Platform| {
            let hides_it = over.y > to.y && over.covers(to.left) && over.covers(to.right);
            hides_it && over.lift.is_none() && self.air_ticks(over.y, moving).is_some()
        };
        !(self.is_timed && to.lift.is_some())
            && self.air_ticks(to.y, moving).is_some_and(|ticks| gap <= self.across.over(ticks))
            && !(to.lift.is_some() && floors.iter().any(is_landed_on_first))
    }
}

fn take_offs(floor: Platform, arena: &Arena, moving: &MoveRules) -> Vec<TakeOff> {
    let thrown = |from, rise, is_timed| TakeOff {
        from,
        upwards: moving.speed_to_rise(rise),
        across: moving.walk_speed,
        is_timed,
    };
    if let Some(rise) = floor.trampoline {
        return vec![thrown(floor, rise, false)];
    }
    let (upwards, across) = (moving.jump_speed, moving.run_speed);
    let jump = |from| TakeOff { from, upwards, across, is_timed: floor.lift.is_some() };
    let chimneys = (arena.chimneys.iter())
        .filter(|chimney| chimney.foot.y == floor.y && floor.covers(chimney.foot.x))
        .map(|chimney| {
            let foot = Platform { left: chimney.foot.x, right: chimney.foot.x, ..floor };
            thrown(foot, chimney.rise, true)
        });
    floor.stations().map(jump).chain(chimneys).collect()
}

pub(super) fn mark_what_is_reached(arena: &mut Arena) {
    let moving = Rules::default().moving;
    let is_changing = arena.platforms.iter().any(|platform| platform.thirds != Thirds::ALL);
    let mut reached = Vec::new();
    for third in Third::ALL {
        if is_changing || reached.is_empty() {
            reached = reached_in(third, arena, &moving);
        }
        for (platform, &is_reached) in arena.platforms.iter_mut().zip(&reached) {
            platform.reached = platform.reached.with(third, is_reached);
        }
    }
}

fn reached_in(third: Third, arena: &Arena, moving: &MoveRules) -> Vec<bool> {
    let standing = arena.platforms.iter().filter(|platform| platform.thirds.has(third));
    let floors: Vec<_> = standing.copied().collect();
    let (mut reached, mut unexplored) = (vec![false; arena.platforms.len()], vec![arena.ground()]);
    while let Some(floor) = unexplored.pop() {
        let take_offs = take_offs(floor, arena, moving);
        let is_in_reach =
            |to: Platform| take_offs.iter().any(|off| off.reaches(&to, &floors, moving));
        for (&platform, is_reached) in arena.platforms.iter().zip(&mut reached) {
            if !*is_reached && platform.thirds.has(third) && platform.stations().any(is_in_reach) {
                *is_reached = true;
                unexplored.push(platform);
            }
        }
    }
    reached
}
