//! Where players can get to. Nobody may be shut out of a round by an arena's shape, so gifts fall
//! through a platform that is out of everyone's reach, and every floor has a way down.

use super::{Arena, Platform, Third, Thirds};
use crate::sim::{Length, MoveRules, Rules, Speed, Tick};

/// At how many places along its way a lift is looked at, after its start.
const LIFT_STEPS: u32 = 4;
/// A runner passes over a narrower gap than this.
const NARROWEST_GAP: Length = Length::units(30);
/// The gap at the left wall, in a floor that would otherwise have none.
const WAY_DOWN: Length = Length::units(110);
const SHORTEST: Length = Length::units(super::limits::SHORTEST_PLATFORM);

/// A stretch from which a player can take to the air.
struct TakeOff {
    from: Platform,
    upwards: Speed,
    across: Speed,
}

impl TakeOff {
    fn reaches(&self, to: &Platform, moving: &MoveRules) -> bool {
        let [upwards, gravity, climb] =
            [self.upwards.0, moving.gravity.0, (to.y - self.from.y).0].map(i64::from);
        // Gravity acts before the first move, which takes half a tick's worth off the speed.
        let upwards = upwards - gravity / 2;
        let Some(downwards) = (upwards * upwards - 2 * gravity * climb).checked_isqrt() else {
            return false;
        };
        let gap = (to.left - self.from.right).max(self.from.left - to.right);
        gap <= self.across.over(((upwards + downwards) / gravity) as u32)
    }
}

/// Where a platform is, at a few moments of its travel.
fn places(platform: Platform) -> impl Iterator<Item = Platform> {
    let steps = if platform.lift.is_some() { LIFT_STEPS } else { 0 };
    (0..=steps).map(move |step| {
        let Some(lift) = platform.lift else { return platform };
        platform.shifted(lift.offset_after(u32::from(lift.leg_ticks) * step / LIFT_STEPS))
    })
}

fn take_offs(floor: Platform, arena: &Arena, moving: &MoveRules) -> Vec<TakeOff> {
    let thrown = |from, rise| TakeOff {
        from,
        upwards: moving.speed_to_rise(rise),
        across: moving.walk_speed,
    };
    if let Some(rise) = floor.trampoline {
        return vec![thrown(floor, rise)];
    }
    let jump = |from| TakeOff { from, upwards: moving.jump_speed, across: moving.run_speed };
    let chimneys = (arena.chimneys.iter())
        .filter(|chimney| chimney.foot.y == floor.y && floor.covers(chimney.foot.x))
        .map(|chimney| {
            thrown(Platform { left: chimney.foot.x, right: chimney.foot.x, ..floor }, chimney.rise)
        });
    places(floor).map(jump).chain(chimneys).collect()
}

/// By the usual moves, with a perfect run-up.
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
    let (mut reached, mut unexplored) = (vec![false; arena.platforms.len()], vec![arena.ground()]);
    while let Some(floor) = unexplored.pop() {
        let take_offs = take_offs(floor, arena, moving);
        let is_in_reach = |to: Platform| take_offs.iter().any(|off| off.reaches(&to, moving));
        for (&platform, is_reached) in arena.platforms.iter().zip(&mut reached) {
            if !*is_reached && platform.thirds.has(third) && places(platform).any(is_in_reach) {
                *is_reached = true;
                unexplored.push(platform);
            }
        }
    }
    reached
}

/// A platform is left only by its ends, so a floor from wall to wall is shortened.
pub(super) fn open_ways_down(arena: &mut Arena) {
    for index in 0..arena.platforms.len() {
        let y = arena.platforms[index].y;
        if y > Length::ZERO && Third::ALL.into_iter().any(|third| is_closed(y, third, arena)) {
            for platform in arena.platforms.iter_mut().filter(|platform| is_level(platform, y)) {
                platform.left = platform.left.max(WAY_DOWN);
                platform.right = platform.right.max(platform.left + SHORTEST);
            }
        }
    }
}

/// Whether it is at `y` and stays there.
fn is_level(platform: &Platform, y: Length) -> bool {
    platform.y == y && platform.lift.is_none_or(|lift| lift.outward.y == Speed::ZERO)
}

fn is_closed(y: Length, third: Third, arena: &Arena) -> bool {
    let level = arena.platforms.iter().filter(|one| is_level(one, y) && one.thirds.has(third));
    let mut level: Vec<_> = level.map(|platform| platform.at(Tick(0))).collect();
    level.sort_unstable_by_key(|platform| platform.left);
    // Walls stop a player's middle short of them.
    let wall_gap = Length::units(super::limits::WALL_GAP);
    let covered_to = level.iter().fold(wall_gap, |covered_to, platform| {
        let is_joined = platform.left < covered_to + NARROWEST_GAP;
        if is_joined { covered_to.max(platform.right) } else { covered_to }
    });
    covered_to + NARROWEST_GAP > arena.width - wall_gap
}
