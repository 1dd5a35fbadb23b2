//! What the modes want of an arena, worked out from its geometry for a document that doesn't say.

use std::cmp::Reverse;

use super::{Arena, ArenaDocument, Chute, Platform, Third, Thirds, limits};
use crate::sim::{Length, MAX_PLAYERS, Point, Speed, TICKS_PER_SECOND};

/// The arena is looked at from above, in columns of this width.
const COLUMN_UNITS: i32 = 20;
/// The parked sleigh reaches this far to either side.
const SLEIGH_HALF_LENGTH: Length = Length::units(160);
const TRAIL_UNITS: (i32, i32) = (300, 460);
const MOST_TRAILS: usize = 2;
const MINUTE_TICKS: u32 = 60 * TICKS_PER_SECOND;

pub(super) fn fill_in(arena: &mut Arena, document: &ArenaDocument) {
    slow_the_chutes(arena);
    let stops = std::mem::take(&mut arena.stops);
    arena.stops = stops.into_iter().filter(|&stop| is_always_reached(stop, arena)).collect();
    if arena.stops.len() < 2 {
        arena.stops = [27, 73].map(|percent| stop_near(percent, arena)).into();
    }
    if document.stops.is_empty() && document.trails.is_empty() {
        arena.trails = trails(arena);
    }
    if document.breaks_per_minute.is_none() {
        arena.breaks_per_minute = breaks_per_minute(arena);
    }
}

fn poured_per_minute(arena: &Arena) -> u32 {
    let rate = |chute: &Chute| u32::from(chute.gifts) * MINUTE_TICKS / chute.cycle.ticks;
    arena.chutes.iter().map(rate).sum()
}

/// Each pours less often, down to once a minute, and then fewer gifts.
fn slow_the_chutes(arena: &mut Arena) {
    let (poured, most) = (poured_per_minute(arena), limits::MOST_POURED_PER_MINUTE);
    for chute in arena.chutes.iter_mut().filter(|_| poured > most) {
        let ticks = chute.cycle.ticks * poured / most;
        let gifts = u32::from(chute.gifts) * MINUTE_TICKS / ticks.max(MINUTE_TICKS);
        (chute.cycle.ticks, chute.gifts) = (ticks.min(MINUTE_TICKS), gifts.max(1) as u8);
    }
}

fn is_always_reached(spot: Point, arena: &Arena) -> bool {
    Third::ALL.into_iter().all(|third| arena.floor_in(third, spot).y == spot.y)
}

fn columns(arena: &Arena) -> impl Iterator<Item = Length> {
    let width = arena.width.0 / Length::units(1).0;
    (limits::WALL_GAP..=width - limits::WALL_GAP).step_by(COLUMN_UNITS as usize).map(Length::units)
}

/// Within a tenth of the width of that share of it, the spot that is least in the way of anything.
/// That is on the ground, unless gifts hardly get so far down.
fn stop_near(percent: i32, arena: &Arena) -> Point {
    let open_ground = columns(arena).filter(|&x| heights_at(x, arena).contains(&Length::ZERO));
    let is_roofed = open_ground.count() < columns(arena).count() / 4;
    let spot_at = |x: Length| {
        let is_fit = |floor: &&Platform| {
            is_roofed && floor.lift.is_none() && floor.reached == Thirds::ALL && floor.covers(x)
        };
        let y = arena.platforms.iter().filter(is_fit).map(|floor| floor.y).max();
        Point { x, y: y.unwrap_or_default() }
    };
    let wanted = arena.width.percent(percent);
    let cost = |&Point { x, y }: &Point| {
        let (left, right) = (x - SLEIGH_HALF_LENGTH, x + SLEIGH_HALF_LENGTH);
        let is_in_the_way = |platform: &&Platform| {
            let is_its_floor = platform.y == y && platform.belt == Speed::ZERO;
            let is_level = (y..y + SLEIGH_HALF_LENGTH).contains(&platform.y);
            platform.left < right && left < platform.right && is_level && !is_its_floor
        };
        let feet = arena.chimneys.iter().map(|chimney| chimney.foot);
        let chimneys = feet.filter(|foot| foot.y == y && (left..right).contains(&foot.x));
        let platforms = arena.platforms.iter().filter(is_in_the_way);
        (Reverse(y), chimneys.count(), platforms.count(), (x - wanted).abs())
    };
    let near = columns(arena).filter(|&x| (x - wanted).abs() <= arena.width.percent(10));
    near.map(spot_at).min_by_key(cost).unwrap_or(Point { x: wanted, y: Length::ZERO })
}

/// The height of the floor that the sky's gifts fall on at `x`, in each third.
fn heights_at(x: Length, arena: &Arena) -> [Length; 3] {
    Third::ALL.map(|third| arena.floor_in(third, Point { x, y: arena.sky }).y)
}

/// The longest level stretches, or as many trails as fit in them.
fn trails(arena: &Arena) -> Vec<(Length, Length)> {
    let columns: Vec<_> = columns(arena).map(|x| (x, heights_at(x, arena))).collect();
    let mut trails = Vec::new();
    for level in columns.chunk_by(|one, next| one.1 == next.1) {
        let (left, length) = (level[0].0, level[level.len() - 1].0 - level[0].0);
        let count = (length.0 / Length::units(2 * TRAIL_UNITS.0).0).clamp(1, MOST_TRAILS as i32);
        let half = Length(length.0 / count).min(Length::units(TRAIL_UNITS.1)).percent(50);
        let middles = (0..count).map(|part| left + Length(length.0 * (2 * part + 1) / (2 * count)));
        trails.extend(middles.map(|middle| (middle - half, middle + half)));
    }
    trails.retain(|&(left, right)| right - left >= Length::units(TRAIL_UNITS.0));
    tiny_sort::stable::sort_by_key(&mut trails, |&(left, right)| Reverse(right - left));
    trails.truncate(MOST_TRAILS);
    trails
}

/// A fit to what normal bots break in generated arenas, which errs on the easy side. Few players are
/// swamped by chutes, and many are spread badly by steps and ledges.
fn breaks_per_minute(arena: &Arena) -> [u16; MAX_PLAYERS] {
    const ON_THE_FLAT: [u32; MAX_PLAYERS] = [22, 15, 12, 9, 7, 6, 5, 4];
    const PER_1000_OF_STEPS: [u32; MAX_PLAYERS] = [4, 8, 9, 10, 11, 12, 12, 12];
    const PER_100_POURED: [u32; MAX_PLAYERS] = [50, 25, 17, 12, 10, 9, 8, 7];
    let heights: Vec<_> =
        columns(arena).map(|x| heights_at(x, arena)[Third::Second as usize]).collect();
    let steps = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs().0 / Length::units(1).0);
    let (steps, poured) = (steps.sum::<i32>() as u32, poured_per_minute(arena));
    std::array::from_fn(|index| {
        let more = steps * PER_1000_OF_STEPS[index] / 1000 + poured * PER_100_POURED[index] / 100;
        (ON_THE_FLAT[index] + more) as u16
    })
}
