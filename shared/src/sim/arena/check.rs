//! The one check that every arena passes, whether it came from a file, a server, a checkpoint or a
//! replay. What passes is small, and nothing in it can trap a player or a gift.
//!
//! Its complaints use the file's keys and units, since the file is where a person can mend one.

use std::ops::RangeInclusive;

use super::limits::{self, BELL_GAP, BELT_GAP, OVERSHOOT, SHORTEST_PLATFORM, WALL_GAP};
use super::{
    Arena, ArenaDocument, Bell, Chimney, Chute, Cycle, Lift, Light, Platform, Thirds, Tune, Wind,
};
use crate::sim::{Length, Point, Speed, TICKS_PER_SECOND};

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
    Title,
    Line,
    Width,
    Height,
    Platforms,
    Stops,
    Trails,
    Chimneys,
    Chutes,
    Bells,
    Wind,
    Light,
    Tune,
}

impl ArenaPart {
    /// In a file.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Line => "line",
            Self::Width => "width",
            Self::Height => "height",
            Self::Platforms => "platforms",
            Self::Stops => "stops",
            Self::Trails => "trails",
            Self::Chimneys => "chimneys",
            Self::Chutes => "chutes",
            Self::Bells => "bells",
            Self::Wind => "wind",
            Self::Light => "light",
            Self::Tune => "tune",
        }
    }
}

type Verdict = Result<(), String>;

impl Arena {
    pub fn check(&self) -> Result<(), BadArena> {
        use ArenaPart as Part;
        let [width, sky] = [self.width, self.sky].map(units);
        check_words(&self.title, &self.line)?;
        blame(Part::Title, None, check_text(&self.name))?;
        blame(Part::Width, None, within("width", width, limits::WIDTHS))?;
        blame(Part::Height, None, within("height", sky, limits::heights(width)))?;
        check_each(Part::Platforms, &self.platforms, |platform| self.check_platform(platform))?;
        check_each(Part::Stops, &self.stops, |&stop| self.check_on_a_floor(stop))?;
        check_each(Part::Trails, &self.trails, |&trail| self.check_trail(trail))?;
        check_each(Part::Chimneys, &self.chimneys, |chimney| self.check_chimney(chimney))?;
        check_each(Part::Chutes, &self.chutes, |chute| self.check_chute(chute))?;
        check_each(Part::Bells, &self.bells, |bell| self.check_bell(bell))?;
        blame(Part::Wind, None, self.wind.map_or(Ok(()), check_wind))?;
        self.document.as_deref().map_or(Ok(()), check_what_only_a_document_has)
    }

    /// The height of the highest footing that it may have, in units.
    fn highest(&self) -> i32 {
        units(self.sky) - limits::HEADROOM
    }

    fn check_platform(&self, platform: &Platform) -> Verdict {
        let &Platform { ice, belt, trampoline, lift, .. } = platform;
        let [left, right, y] = [platform.left, platform.right, platform.y].map(units);
        let is_belt = belt != Speed::ZERO;
        let kinds = [ice, is_belt, trampoline.is_some(), lift.is_some()];
        if kinds.into_iter().filter(|&is_so| is_so).count() > 1 {
            return Err("a platform is only one of ice, belt, trampoline and lift".to_owned());
        }
        if platform.thirds == Thirds::NONE || platform.thirds.0 > Thirds::ALL.0 {
            return Err("thirds has some of 1, 2 and 3".to_owned());
        }
        let margin = if is_belt { BELT_GAP } else { 0 };
        within("left", left, margin..=units(self.width) - SHORTEST_PLATFORM)?;
        within("right", right, left + SHORTEST_PLATFORM..=units(self.width) - margin)?;
        within("y", y, i32::from(trampoline.is_some())..=self.highest())?;
        let rises = limits::LEAST_TRAMPOLINE_RISE..=self.highest() + OVERSHOOT - y;
        match (trampoline, lift) {
            (Some(rise), _) => within("trampoline", units(rise), rises),
            (_, Some(lift)) => self.check_lift(lift, platform),
            _ if is_belt => self.check_belt(platform),
            _ => Ok(()),
        }
    }

    fn check_lift(&self, lift: Lift, start: &Platform) -> Verdict {
        within("takes-ms", milliseconds(lift.leg_ticks.into()), limits::LIFT_MS)?;
        let travel = |speed: Speed| {
            i64::from(speed.0) * i64::from(lift.leg_ticks) / i64::from(TICKS_PER_SECOND)
        };
        let [left, right, y] = [start.left, start.right, start.y].map(units);
        within("across", travel(lift.outward.x), -left..=units(self.width) - right)?;
        within("up", travel(lift.outward.y), -y..=self.highest() - y)
    }

    fn check_belt(&self, belt: &Platform) -> Verdict {
        within("belt, to either side,", belt.belt.abs().0, limits::BELT_SPEEDS)?;
        let gap = Length::units(BELT_GAP);
        let faces = |other: &Platform| {
            other.y == belt.y
                && other.thirds.0 & belt.thirds.0 != 0
                && other.belt.signum() * belt.belt.signum() < 0
                && other.left < belt.right + gap
                && belt.left < other.right + gap
        };
        if self.platforms.iter().any(faces) {
            return Err(format!("belts that run against each other need {BELT_GAP} between them"));
        }
        Ok(())
    }

    fn check_x(&self, x: Length) -> Verdict {
        within("x", units(x), WALL_GAP..=units(self.width) - WALL_GAP)
    }

    fn check_on_a_floor(&self, point: Point) -> Verdict {
        self.check_x(point.x)?;
        within("y", units(point.y), 0..=self.highest())?;
        let is_its_floor = |floor: &Platform| {
            let stays = floor.lift.is_none() && floor.thirds == Thirds::ALL;
            stays && floor.y == point.y && floor.covers(point.x)
        };
        if point.y != Length::ZERO && !self.platforms.iter().any(is_its_floor) {
            return Err(format!(
                "there is no floor at x = {}, y = {} that stays there",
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
        let highest = self.highest() + OVERSHOOT - units(chimney.foot.y);
        within("rise", units(chimney.rise), limits::LEAST_CHIMNEY_RISE..=highest)?;
        check_cycle(chimney.cycle)?;
        self.check_on_a_floor(chimney.foot)
    }

    fn check_chute(&self, chute: &Chute) -> Verdict {
        within("gifts", chute.gifts, limits::CHUTE_GIFTS)?;
        check_cycle(chute.cycle)?;
        self.check_x(chute.x)
    }

    fn check_bell(&self, bell: &Bell) -> Verdict {
        self.check_x(bell.at.x)?;
        within("y", units(bell.at.y), BELL_GAP..=units(self.sky) - BELL_GAP)
    }
}

fn check_words(title: &str, line: &str) -> Result<(), BadArena> {
    blame(ArenaPart::Title, None, check_text(title))?;
    blame(ArenaPart::Line, None, check_text(line))
}

fn check_text(text: &str) -> Verdict {
    within("its length in bytes", text.len() as i64, 0..=limits::MOST_TEXT_BYTES as i32)
}

fn check_what_only_a_document_has(document: &ArenaDocument) -> Result<(), BadArena> {
    check_words(&document.title, &document.line)?;
    blame(ArenaPart::Light, None, document.light.as_ref().map_or(Ok(()), check_light))?;
    blame(ArenaPart::Tune, None, document.tune.as_ref().map_or(Ok(()), check_tune))
}

fn check_light(light: &Light) -> Verdict {
    within("the number of lamps", light.lamps.len() as i64, 0..=limits::MOST_ENTRIES as i32)
}

/// It lasts at most a minute.
fn check_tune(tune: &Tune) -> Verdict {
    within("eighth-ms", tune.eighth_ms, 100..=600)?;
    let most_chords = 15_000 / i32::from(tune.eighth_ms);
    within("the number of chords", tune.chords.len() as i64, 1..=most_chords)?;
    let lengths = tune.melody.iter().map(|&(_, eighths)| i64::from(eighths));
    let most_eighths = 4 * tune.chords.len() as i32;
    within("the melody's length in eighths", lengths.sum::<i64>(), 0..=most_eighths)?;
    within("the number of notes", tune.melody.len() as i64, 0..=most_eighths)
}

fn check_wind(wind: Wind) -> Verdict {
    check_cycle(wind.cycle)?;
    let longest_ms = milliseconds(wind.cycle.ticks - Wind::WARNING_TICKS);
    within("lasts-ms", milliseconds(wind.gust_ticks), 500..=longest_ms as i32)?;
    within("speed", wind.speed.0, limits::WIND_SPEEDS)
}

fn check_cycle(cycle: Cycle) -> Verdict {
    within("every-ms", milliseconds(cycle.ticks), limits::CYCLE_MS)
}

fn check_each<T>(
    part: ArenaPart,
    list: &[T],
    check: impl Fn(&T) -> Verdict,
) -> Result<(), BadArena> {
    let counts = 0..=limits::MOST_ENTRIES as i32;
    blame(part, None, within("the number of entries", list.len() as i64, counts))?;
    list.iter().enumerate().try_for_each(|(index, entry)| blame(part, Some(index), check(entry)))
}

fn blame(part: ArenaPart, index: Option<usize>, verdict: Verdict) -> Result<(), BadArena> {
    verdict.map_err(|cause| BadArena { part, index, cause })
}

fn within(what: &str, value: impl Into<i64>, range: RangeInclusive<i32>) -> Verdict {
    let value = value.into();
    if i32::try_from(value).is_ok_and(|value| range.contains(&value)) {
        return Ok(());
    }
    Err(format!("{what} is {value}, and must be {} to {}", range.start(), range.end()))
}

fn units(length: Length) -> i32 {
    length.0.div_euclid(Length::units(1).0)
}

fn milliseconds(ticks: u32) -> i64 {
    i64::from(ticks) * 1000 / i64::from(TICKS_PER_SECOND)
}
