//! The one check that every arena passes, whether it came from a file, a server, a checkpoint or a
//! replay. What passes is small, and nothing in it can trap a player or a gift.
//!
//! Its complaints use the file's keys and units, since the file is where a person can mend one.

use std::ops::RangeInclusive;

use super::{Arena, Chimney, Chute, Cycle, Lift, Platform, Wind, sky_over};
use crate::sim::{Length, Point, Speed, TICKS_PER_SECOND};

const MAX_ENTRIES: i64 = 24;
const MAX_TEXT_BYTES: i64 = 1000;
/// Above the highest footing there is space for a player and their jump.
const HEADROOM_UNITS: i64 = 400;
/// A gift's width. With less space beyond a belt's end, gifts would never get off it.
const BELT_GAP_UNITS: i32 = 50;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct BadArena {
    pub part: ArenaPart,
    /// Which entry of a list, unless the list as a whole is to blame.
    pub index: Option<usize>,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArenaPart {
    Words,
    Width,
    Platforms,
    Stops,
    Trails,
    Chimneys,
    Chutes,
    Wind,
}

type Verdict = Result<(), String>;

impl Arena {
    pub fn check(&self) -> Result<(), BadArena> {
        use ArenaPart as Part;
        let longest = self.name.len().max(self.title.len()).max(self.line.len());
        let words = within("the length of its words", longest as i64, 0..=MAX_TEXT_BYTES);
        blame(Part::Words, None, words)?;
        blame(Part::Width, None, self.check_size())?;
        check_each(Part::Platforms, &self.platforms, |platform| self.check_platform(platform))?;
        check_each(Part::Stops, &self.stops, |&stop| self.check_on_a_floor(stop))?;
        check_each(Part::Trails, &self.trails, |&trail| self.check_trail(trail))?;
        check_each(Part::Chimneys, &self.chimneys, |chimney| self.check_chimney(chimney))?;
        check_each(Part::Chutes, &self.chutes, |chute| self.check_chute(chute))?;
        blame(Part::Wind, None, self.wind.map_or(Ok(()), check_wind))
    }

    /// The height of the highest footing that it may have, in units.
    fn highest(&self) -> i64 {
        units(self.sky) - HEADROOM_UNITS
    }

    fn check_size(&self) -> Verdict {
        within("width", units(self.width), 1600..=2600)?;
        let sky = units(sky_over(self.width));
        within("the sky", units(self.sky), sky..=sky)
    }

    fn check_platform(&self, platform: &Platform) -> Verdict {
        let &Platform { ice, belt, trampoline, lift, .. } = platform;
        let [left, right, y] = [platform.left, platform.right, platform.y].map(units);
        let is_belt = belt != Speed::ZERO;
        let kinds = [ice, is_belt, trampoline.is_some(), lift.is_some()];
        if kinds.into_iter().filter(|&is_so| is_so).count() > 1 {
            return Err("a platform is only one of ice, belt, trampoline and lift".to_owned());
        }
        let margin = if is_belt { BELT_GAP_UNITS.into() } else { 0 };
        within("left", left, margin..=units(self.width) - 60)?;
        within("right", right, left + 60..=units(self.width) - margin)?;
        within("y", y, i64::from(trampoline.is_some())..=self.highest())?;
        match (trampoline, lift) {
            (Some(rise), _) => within("trampoline", units(rise), 50..=self.highest() + 100 - y),
            (_, Some(lift)) => self.check_lift(lift, platform),
            _ if is_belt => self.check_belt(platform),
            _ => Ok(()),
        }
    }

    fn check_lift(&self, lift: Lift, start: &Platform) -> Verdict {
        within("takes-ms", milliseconds(lift.leg_ticks.into()), 1000..=60_000)?;
        let travel = |speed: Speed| {
            i64::from(speed.0) * i64::from(lift.leg_ticks) / i64::from(TICKS_PER_SECOND)
        };
        let [left, right, y] = [start.left, start.right, start.y].map(units);
        within("across", travel(lift.outward.x), -left..=units(self.width) - right)?;
        within("up", travel(lift.outward.y), -y..=self.highest() - y)
    }

    fn check_belt(&self, belt: &Platform) -> Verdict {
        within("belt, to either side,", belt.belt.abs().0.into(), 30..=300)?;
        let gap = Length::units(BELT_GAP_UNITS);
        let faces = |other: &Platform| {
            other.y == belt.y
                && other.belt.signum() * belt.belt.signum() < 0
                && other.left < belt.right + gap
                && belt.left < other.right + gap
        };
        if self.platforms.iter().any(faces) {
            return Err(format!(
                "belts that run against each other need {BELT_GAP_UNITS} between them"
            ));
        }
        Ok(())
    }

    fn check_x(&self, x: Length) -> Verdict {
        within("x", units(x), 50..=units(self.width) - 50)
    }

    fn check_on_a_floor(&self, point: Point) -> Verdict {
        self.check_x(point.x)?;
        within("y", units(point.y), 0..=self.highest())?;
        if self.floor_under(point).y != point.y {
            return Err(format!(
                "there is no floor at x = {}, y = {}",
                units(point.x),
                units(point.y)
            ));
        }
        Ok(())
    }

    fn check_trail(&self, (left, right): (Length, Length)) -> Verdict {
        within("a trail's left end", units(left), 50..=units(self.width) - 350)?;
        within("its right end", units(right), units(left) + 300..=units(self.width) - 50)
    }

    fn check_chimney(&self, chimney: &Chimney) -> Verdict {
        within("rise", units(chimney.rise), 150..=self.highest() + 100 - units(chimney.foot.y))?;
        check_cycle(chimney.cycle)?;
        self.check_on_a_floor(chimney.foot)
    }

    fn check_chute(&self, chute: &Chute) -> Verdict {
        within("gifts", chute.gifts.into(), 1..=6)?;
        check_cycle(chute.cycle)?;
        self.check_x(chute.x)
    }
}

fn check_wind(wind: Wind) -> Verdict {
    check_cycle(wind.cycle)?;
    let longest_ms = milliseconds(wind.cycle.ticks - Wind::WARNING_TICKS);
    within("lasts-ms", milliseconds(wind.gust_ticks), 500..=longest_ms)?;
    within("speed", wind.speed.0.into(), 1..=400)
}

fn check_cycle(cycle: Cycle) -> Verdict {
    within("every-ms", milliseconds(cycle.ticks), 2000..=60_000)
}

fn check_each<T>(
    part: ArenaPart,
    list: &[T],
    check: impl Fn(&T) -> Verdict,
) -> Result<(), BadArena> {
    blame(part, None, within("the number of entries", list.len() as i64, 0..=MAX_ENTRIES))?;
    list.iter().enumerate().try_for_each(|(index, entry)| blame(part, Some(index), check(entry)))
}

fn blame(part: ArenaPart, index: Option<usize>, verdict: Verdict) -> Result<(), BadArena> {
    verdict.map_err(|cause| BadArena { part, index, cause })
}

pub(super) fn within(what: &str, value: i64, range: RangeInclusive<i64>) -> Verdict {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{what} is {value}, and must be {} to {}", range.start(), range.end()))
}

fn units(length: Length) -> i64 {
    length.0.div_euclid(Length::units(1).0).into()
}

fn milliseconds(ticks: u32) -> i64 {
    i64::from(ticks) * 1000 / i64::from(TICKS_PER_SECOND)
}
