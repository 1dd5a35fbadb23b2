//! The sleigh that flies over now and then, with a trail of gifts. Where it is follows from the round
//! and the tick.

use super::{Direction, Length, Point, Round, Rules, Speed, TICKS_PER_SECOND, Tick, lot};

const FIRST_FLYPAST_TICKS: u32 = 12 * TICKS_PER_SECOND;
const TICKS_BETWEEN_FLYPASTS: u32 = 26 * TICKS_PER_SECOND;
/// Between a walk and a run, so that a run takes the whole trail and a walk doesn't.
const FLYPAST_SPEED: Speed = Speed(480);
const TICKS_BETWEEN_TRAIL_GIFTS: u32 = 14;
/// It is out of sight this far beyond a wall.
const WINGS: Length = Length::units(500);
/// Below the scores.
const FLYING_BELOW_THE_SKY: Length = Length::units(230);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flypast {
    pub at: Point,
    pub direction: Direction,
    /// Whether it lets a gift go on this tick.
    pub drops: bool,
}

pub fn flypast(round: &Round, tick: Tick, rules: &Rules) -> Option<Flypast> {
    let arena = &rules.arena;
    if arena.trails.is_empty() || !round.is_live(tick) {
        return None;
    }
    let since_first = tick.since(round.began).checked_sub(FIRST_FLYPAST_TICKS)?;
    let (turn, ticks) =
        (since_first / TICKS_BETWEEN_FLYPASTS, since_first % TICKS_BETWEEN_FLYPASTS);
    let flown = FLYPAST_SPEED.over(ticks) - WINGS;
    if flown > arena.width + WINGS {
        return None;
    }
    let chance = lot(round.draw_seed.into(), turn.into());
    let (left, right) = arena.trails[(chance >> 32) as usize % arena.trails.len()];
    let (direction, x) = match chance >> 63 {
        0 => (Direction::Right, flown),
        _ => (Direction::Left, arena.width - flown),
    };
    let drops = (left..=right).contains(&x) && ticks.is_multiple_of(TICKS_BETWEEN_TRAIL_GIFTS);
    Some(Flypast { at: Point { x, y: arena.sky - FLYING_BELOW_THE_SKY }, direction, drops })
}
