//! Where players can get to. Nobody may be shut out of a round by an arena's shape, so gifts fall
//! through a platform that is out of everyone's reach.
//!
//! A good running jump counts, but not a perfect one, nor any trick of timing: a lift is boarded and
//! left where it waits, and not straight from another lift or a chimney, whose turns may never meet its own.

use super::{Arena, Platform, Third, Thirds};
use crate::sim::{Length, Mode, MoveRules, Rules, Speed};

/// A falling player can steer about this far in under the end of a floor.
const SLIP_UNDER: Length = Length::units(150);

/// A jump counts for this much of its length, less what it takes to land safely.
const SURE_PERCENT: i32 = 90;
const FOOTHOLD: Length = Length::units(25);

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

    fn span(&self, air_ticks: u32) -> Length {
        (self.across.over(air_ticks).percent(SURE_PERCENT) - FOOTHOLD).max(Length::ZERO)
    }

    fn reaches(&self, to: &Platform, cover: &[Length], moving: &MoveRules) -> bool {
        let gap = (to.left - self.from.right).max(self.from.left - to.right);
        let misses_a_lift = self.is_timed || (self.upwards == Speed::ZERO && to.y == self.from.y);
        !(misses_a_lift && to.lift.is_some())
            && self.air_ticks(to.y, moving).is_some_and(|ticks| gap <= self.span(ticks))
            && cover.iter().all(|&y| self.air_ticks(y, moving).is_none())
    }
}

/// The heights of the floors that reach so far over a platform that whoever gets above one lands on it.
fn cover_of(platform: &Platform, third: Third, arena: &Arena) -> Vec<Length> {
    let [left, right] = [platform.left - SLIP_UNDER, platform.right + SLIP_UNDER]
        .map(|x| x.clamp(SLIP_UNDER, arena.width - SLIP_UNDER));
    let floors =
        arena.platforms.iter().filter(|over| over.lift.is_none() && over.thirds.has(third));
    let is_over = |over: &&Platform| over.y > platform.y && over.covers(left) && over.covers(right);
    floors.filter(is_over).map(|over| over.y).collect()
}

fn take_offs(floor: Platform, arena: &Arena, rules: &Rules) -> Vec<TakeOff> {
    let moving = &rules.moving;
    let thrown = |from, rise, is_timed| TakeOff {
        from,
        upwards: moving.speed_to_rise(rise),
        across: moving.walk_speed,
        is_timed,
    };
    if let Some(rise) = floor.trampoline {
        return vec![thrown(floor, rise, false)];
    }
    let grip = if floor.ice { rules.footing.ice_grip } else { moving.acceleration };
    let run_up = floor.right - floor.left - FOOTHOLD;
    let fastest = Speed((2 * i64::from(grip.0) * i64::from(run_up.0)).isqrt() as i32);
    let (upwards, across) = (moving.jump_speed, moving.run_speed.min(fastest));
    let jump = |from| TakeOff { from, upwards, across, is_timed: floor.lift.is_some() };
    let chimneys = (arena.chimneys.iter())
        .filter(|chimney| chimney.foot.y == floor.y && floor.covers(chimney.foot.x))
        .map(|chimney| {
            let foot = Platform { left: chimney.foot.x, right: chimney.foot.x, ..floor };
            thrown(foot, chimney.rise, true)
        });
    let step_off = |from| TakeOff { upwards: Speed::ZERO, ..jump(from) };
    floor.stations().flat_map(|from| [jump(from), step_off(from)]).chain(chimneys).collect()
}

pub(super) fn mark_what_is_reached(arena: &mut Arena) {
    let rules = Rules::new(Mode::Catch, &Arena::default(), None);
    let is_changing = arena.platforms.iter().any(|platform| platform.thirds != Thirds::ALL);
    let mut reached = Vec::new();
    for third in Third::ALL {
        if is_changing || reached.is_empty() {
            reached = reached_in(third, arena, &rules);
        }
        for (platform, &is_reached) in arena.platforms.iter_mut().zip(&reached) {
            platform.reached = platform.reached.with(third, is_reached);
        }
    }
}

fn reached_in(third: Third, arena: &Arena, rules: &Rules) -> Vec<bool> {
    let (mut reached, mut unexplored) = (vec![false; arena.platforms.len()], vec![arena.ground()]);
    while let Some(floor) = unexplored.pop() {
        let take_offs = take_offs(floor, arena, rules);
        let is_in_reach = |to: Platform| {
            let cover = cover_of(&to, third, arena);
            take_offs.iter().any(|off| off.reaches(&to, &cover, &rules.moving))
        };
        for (&platform, is_reached) in arena.platforms.iter().zip(&mut reached) {
            if !*is_reached && platform.thirds.has(third) && platform.stations().any(is_in_reach) {
                *is_reached = true;
                unexplored.push(platform);
            }
        }
    }
    reached
}
