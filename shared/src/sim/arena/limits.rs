//! What an arena's numbers may be, in a document's units. The check holds every arena to these, and
//! the editor keeps within them.

use std::ops::RangeInclusive;

/// Of each list.
pub const MOST_ENTRIES: usize = 24;
pub const MOST_TEXT_BYTES: usize = 1000;
pub const WIDTHS: RangeInclusive<i32> = 1100..=2600;
/// Above the highest footing there is space for a player and their jump.
pub const HEADROOM: i32 = 400;
/// A trampoline or a chimney may throw a player this far above the highest footing.
pub const OVERSHOOT: i32 = 100;
pub const SHORTEST_PLATFORM: i32 = 60;
/// Chimneys, chutes, bells and stops keep this far from the walls.
pub const WALL_GAP: i32 = 50;
/// A gift's width. With less space beyond a belt's end, gifts would never get off it.
pub const BELT_GAP: i32 = 50;
pub const BELT_SPEEDS: RangeInclusive<i32> = 30..=300;
pub const LEAST_TRAMPOLINE_RISE: i32 = 50;
pub const LEAST_CHIMNEY_RISE: i32 = 150;
pub const LIFT_MS: RangeInclusive<i32> = 1000..=60_000;
pub const CYCLE_MS: RangeInclusive<i32> = 2000..=60_000;
pub const CHUTE_GIFTS: RangeInclusive<i32> = 1..=6;
/// Chutes that would pour more than this between them are slowed, or the sky would have no room left.
pub const MOST_POURED_PER_MINUTE: u32 = 60;
pub const WIND_SPEEDS: RangeInclusive<i32> = 1..=400;
/// A bell hangs clear of those who stand on the ground, and in sight below the scores.
pub const BELL_GAP: i32 = 200;

const VILLAGE: (i32, i32) = (1600, 790);
/// Under a higher sky, the figures would be too small to see.
const HIGHEST_SKY: i32 = 1400;

/// The lowest is the usual one, which has the village's proportions, and never less than its height.
pub fn heights(width: i32) -> RangeInclusive<i32> {
    (width.max(VILLAGE.0) * VILLAGE.1 / VILLAGE.0)..=HIGHEST_SKY
}
