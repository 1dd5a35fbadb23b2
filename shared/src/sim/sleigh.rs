//! Where the sleigh is: flying over with a trail of gifts or, in `delivery`, parked for them.
//! Both follow from the round and the tick.

use super::{
    Direction, Length, Mode, Phase, Point, Round, Rules, Speed, TICKS_PER_SECOND, Tick, lot,
};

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
    if arena.trails.is_empty() || !round.is_live(tick) || rules.mode == Mode::Delivery {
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

/// The sleigh in `delivery`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depot {
    /// Where it is parked, or is flying to.
    pub stop: Point,
    pub last_stop: Point,
    pub next_stop: Point,
    /// Zero once it is parked.
    pub lands_in_ticks: u32,
    pub leaves_in_ticks: u32,
}

impl Depot {
    pub const FLIGHT_TICKS: u32 = 90;
    const TURN_TICKS: u32 = 15 * TICKS_PER_SECOND;

    pub fn of(round: &Round, tick: Tick, rules: &Rules) -> Option<Self> {
        let stops = &rules.arena.stops;
        if rules.mode != Mode::Delivery || round.phase != Phase::Playing || stops.is_empty() {
            return None;
        }
        let played = tick.since(round.began);
        let (turn, ticks) = (played / Self::TURN_TICKS, played % Self::TURN_TICKS);
        let index = turn as usize + round.draw_seed as usize % stops.len();
        let [last_stop, stop, next_stop] =
            [stops.len() - 1, 0, 1].map(|ahead| stops[(index + ahead) % stops.len()]);
        let lands_in_ticks = Self::FLIGHT_TICKS.saturating_sub(ticks);
        let leaves_in_ticks = Self::TURN_TICKS - ticks;
        Some(Self { stop, last_stop, next_stop, lands_in_ticks, leaves_in_ticks })
    }

    pub fn takes_from(&self, feet: Point, rules: &Rules) -> bool {
        let (offset, reach) = (feet - self.stop, rules.delivery.reach);
        self.lands_in_ticks == 0 && offset.x.abs() <= reach && offset.y.abs() <= reach
    }
}
