//! A platform is left only by its ends, so platforms that join from wall to wall would keep whoever
//! got on top. Such a barrier is shortened, to leave a gap at the left wall.

use super::{Arena, Platform, Third, limits};
use crate::sim::{Length, Speed};

/// A runner passes over a narrower gap than this.
const NARROWEST_GAP: Length = Length::units(30);
/// Walls stop a player's middle this far short of them.
const WALL_GAP: Length = Length::units(limits::WALL_GAP);
const WAY_DOWN: Length = Length::units(130);

pub(super) fn open(arena: &mut Arena) {
    for third in Third::ALL {
        for first in 0..arena.platforms.len() {
            let barrier = barrier_from(first, third, arena);
            let is_closed = barrier.iter().any(|&index| {
                arena.platforms[index].right + NARROWEST_GAP > arena.width - WALL_GAP
            });
            barrier.into_iter().filter(|_| is_closed).for_each(|index| shorten(index, arena));
        }
    }
}

fn may_bar(platform: &Platform, third: Third) -> bool {
    heights(platform).1 > Length::ZERO && platform.thirds.has(third)
}

/// From how low to how high it is in the way: a lift all along its travel, and a trampoline as high
/// as it throws.
fn heights(platform: &Platform) -> (Length, Length) {
    let rise = platform.lift.map(|lift| lift.travel().y).or(platform.trampoline);
    let other = platform.y + rise.unwrap_or_default();
    (platform.y.min(other), platform.y.max(other))
}

/// Whether a player who leaves the one may be unable to miss the other.
fn are_joined(one: &Platform, other: &Platform) -> bool {
    let [(one_bottom, one_top), (other_bottom, other_top)] = [one, other].map(heights);
    (one.left - other.right).max(other.left - one.right) < NARROWEST_GAP
        && one_bottom <= other_top
        && other_bottom <= one_top
}

/// All that are joined to one at the left wall, by their numbers.
fn barrier_from(first: usize, third: Third, arena: &Arena) -> Vec<usize> {
    let platforms = &arena.platforms;
    if !may_bar(&platforms[first], third) || platforms[first].left >= WALL_GAP + NARROWEST_GAP {
        return Vec::new();
    }
    let (mut barrier, mut next) = (vec![first], 0);
    while let Some(&member) = barrier.get(next) {
        for (index, other) in platforms.iter().enumerate() {
            if may_bar(other, third)
                && are_joined(&platforms[member], other)
                && !barrier.contains(&index)
            {
                barrier.push(index);
            }
        }
        next += 1;
    }
    barrier
}

fn shorten(index: usize, arena: &mut Arena) {
    let platform = &mut arena.platforms[index];
    if platform.left >= WAY_DOWN {
        return;
    }
    platform.left = WAY_DOWN;
    platform.right = platform.right.max(WAY_DOWN + Length::units(limits::SHORTEST_PLATFORM));
    // It may have grown to the right, where a lift has no more room than before.
    if let Some(lift) = &mut platform.lift {
        let room = Speed((arena.width - platform.right).0 / i32::from(lift.leg_ticks));
        lift.outward.x = lift.outward.x.min(room);
    }
    let feet = arena.chimneys.iter_mut().map(|chimney| &mut chimney.foot);
    for spot in
        feet.chain(&mut arena.stops).filter(|spot| spot.y == platform.y && spot.y > Length::ZERO)
    {
        spot.x = spot.x.max(WAY_DOWN);
    }
}
