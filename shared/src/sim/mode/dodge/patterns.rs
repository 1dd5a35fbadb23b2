//! The shapes that coal comes down in.
//!
//! The sky is a row of columns, so close that nobody fits between two lumps. A pattern says which
//! columns have one, and how late. Lumps fall at a steady speed, so a pattern keeps its shape all the
//! way down. Through a round they come oftener and faster, and their gaps narrow and move apart.

use crate::sim::mode::{Dice, OwnDrop, OwnDrops};
use crate::sim::{ItemKind, Length, Rules, Speed, World, lot};

const COLUMN_PITCH: Length = Length::units(124);
/// Each pair is for a round's start and its end.
const TICKS_BETWEEN_PATTERNS: (u64, u64) = (125, 45);
const FALL_TICKS: (i32, i32) = (170, 100);
const COLUMNS_PER_GAP: (i32, i32) = (5, 7);
/// Up to this far through a round, a gap is two columns wide.
const WIDE_GAPS_PERCENT: i32 = 45;
/// How much later each lump of a slope comes than the one beside it.
const SLOPE_TICKS: u32 = 5;

#[derive(Clone, Copy)]
enum Pattern {
    /// Level, with gaps.
    Wall,
    /// Slopes, with a gap at the foot of each.
    Sweep,
    /// Pairs that close in on each gap.
    Funnel,
    /// Every other column.
    Comb,
}

const DECK: [Pattern; 7] = {
    use Pattern::*;
    [Wall, Wall, Wall, Sweep, Sweep, Funnel, Comb]
};

pub(super) fn opening_speed(rules: &Rules) -> Speed {
    Speed(rules.arena.sky.0 / FALL_TICKS.0)
}

/// How many patterns have begun. Their rate rises evenly.
fn begun(played: u64, length: u64) -> u64 {
    let (first, last) = TICKS_BETWEEN_PATTERNS;
    (2 * played * last * length + played * played * (first - last)) / (2 * first * last * length)
}

pub(super) fn due(world: &World, rules: &Rules, dice: &Dice) -> OwnDrops {
    let round = &world.round;
    let length = u64::from(round.ticks_left(round.began).unwrap_or(0).max(1));
    let played = u64::from(world.tick.since(round.began));
    let number = begun(played, length);
    if played > 1 && number == begun(played - 1, length) || played == 0 {
        return OwnDrops::new();
    }
    let seed = dice(number as u32);
    let draw = |salt: u64, bound: i32| (lot(seed, salt) >> 33) as i32 % bound.max(1);
    let percent = (100 * played / length) as i32;
    let by_now = |(first, last): (i32, i32)| first + ((last - first) * percent + 50) / 100;

    let pattern = DECK[draw(0, DECK.len() as i32) as usize];
    let (period, gap) = (by_now(COLUMNS_PER_GAP), if percent < WIDE_GAPS_PERCENT { 2 } else { 1 });
    let (phase, is_mirrored) = (draw(1, period), draw(2, 2) == 0);
    let late_ticks = |column: i32| {
        let step = ((if is_mirrored { -column } else { column }) + phase).rem_euclid(period) - gap;
        let from_a_gap = step.min(period - gap - 1 - step);
        let slope = |steps: i32| u32::try_from(steps).ok().map(|steps| steps * SLOPE_TICKS);
        match pattern {
            Pattern::Wall => (step >= 0).then_some(0),
            Pattern::Sweep => slope(step),
            Pattern::Funnel => slope(from_a_gap).map(|ticks| 2 * ticks),
            Pattern::Comb => ((column + phase) % 2 == 0).then_some(0),
        }
    };

    let columns = (rules.arena.width.0 + COLUMN_PITCH.0 - 1) / COLUMN_PITCH.0;
    let speed = Speed(rules.arena.sky.0 / by_now(FALL_TICKS));
    // If the arena has no room for them all, it is not always the same end that is spared.
    let first = draw(3, columns);
    let lump = |index: i32| {
        let column = (first + index) % columns;
        let x = Length(rules.arena.width.0 / (2 * columns)) * (2 * column + 1);
        Some(OwnDrop { kind: ItemKind::Coal, x, speed, late_ticks: late_ticks(column)? })
    };
    (0..columns).filter_map(lump).take(OwnDrops::new().capacity()).collect()
}
