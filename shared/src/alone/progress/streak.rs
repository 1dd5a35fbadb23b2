//! The streak: on how many dates in a row the day's own sky was played.
//!
//! No count is kept. The dates are, and the streak is read off them, so a date that repeats counts
//! once, a wild date stands apart and harms nothing, and two devices' dates interleave.
//!
//! Two things can take a date from someone who plays every day. Flying east shortens or skips one, so
//! each date keeps its time zone, and one missing date is stepped over after such a flight. A wrong clock
//! files the days under other dates, so a device keeps the trail of its dates in the order of play. A
//! step back along it ends no streak, and once the clock is right again, the days that were played
//! meanwhile stand in for the ones that they hid. A step forward that stays is just like days away.

use std::collections::BTreeSet;

use super::{Join, Progress, Tables, raise};
use crate::alone::Day;

const SECONDS_PER_QUARTER: i32 = 900;
/// Daylight saving moves a zone by up to this, and takes no date from anyone.
const DAYLIGHT_SAVING_QUARTERS: i32 = 4;

/// The date where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalDate {
    pub day: Day,
    /// How far the clocks there are ahead of UTC.
    pub offset_quarter_hours: i8,
}

impl LocalDate {
    pub fn at(unix_seconds: u64, offset_seconds: i32) -> Self {
        let quarters = (offset_seconds / SECONDS_PER_QUARTER).clamp(i8::MIN.into(), i8::MAX.into());
        Self { day: Day::at(unix_seconds, offset_seconds), offset_quarter_hours: quarters as i8 }
    }

    fn zones(self) -> Zones {
        Zones { west: self.offset_quarter_hours, east: self.offset_quarter_hours }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// In days. Yesterday's is still alive today.
    pub current: u32,
    pub longest: u32,
    pub is_played_today: bool,
}

/// The least and the greatest offset, in quarters of an hour, at which a date was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Zones {
    pub west: i8,
    pub east: i8,
}

impl Join for Zones {
    fn join(&mut self, other: &Self) {
        (self.west, self.east) = (self.west.min(other.west), self.east.max(other.east));
    }
}

/// Dates with no unexplained gap among them.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub first: Day,
    pub last: Day,
    pub days: u32,
    /// Where `last` was played.
    zones: Zones,
}

impl Stretch {
    /// Whether playing on `day` in `zones` would carry it on, or be within it.
    fn reaches(self, day: Day, zones: Zones) -> bool {
        let flown_east = i32::from(zones.east) - i32::from(self.zones.west);
        day <= self.last.plus(1 + i32::from(flown_east > DAYLIGHT_SAVING_QUARTERS))
    }

    pub fn contains(self, day: Day) -> bool {
        (self.first..=self.last).contains(&day)
    }
}

impl Progress {
    pub fn streak(&self, today: LocalDate) -> Streak {
        let stretches = self.tables.stretches(&self.tables.hidden_by_a_wrong_clock(today));
        let alive = stretches.iter().filter(|stretch| {
            // Someone who has flown west may be a date or two before the one that they last played.
            let has_begun = stretch.first <= today.day.plus(2);
            (has_begun && stretch.reaches(today.day, today.zones()))
                || self.tables.trail_since_a_missed_date(today.day).any(|day| stretch.contains(day))
        });
        Streak {
            current: alive.map(|stretch| stretch.days).max().unwrap_or(0),
            longest: stretches.iter().map(|stretch| stretch.days).max().unwrap_or(0),
            is_played_today: self.tables.attended.contains_key(&today.day),
        }
    }
}

impl Tables {
    pub(super) fn attend(&mut self, today: LocalDate) {
        for (day, zones) in self.hidden_by_a_wrong_clock(today) {
            raise(&mut self.attended, day, zones);
        }
        raise(&mut self.attended, today.day, today.zones());
        match self.trail.last() {
            Some(&(_, last)) if last == today.day => {}
            last => {
                let order = last.map_or(0, |&(order, _)| order.saturating_add(1));
                self.trail.insert((order, today.day));
            }
        }
    }

    /// The latest first.
    fn trail_since_a_missed_date(&self, today: Day) -> impl Iterator<Item = Day> {
        let mut next = today;
        let dates = self.trail.iter().rev().map(|&(_, day)| day);
        dates.take_while(move |&day| std::mem::replace(&mut next, day) <= day.plus(1))
    }

    /// The dates from the last that was played under a right clock until today, if for each of them
    /// a day has been played since under a date that cannot have come between.
    fn hidden_by_a_wrong_clock(&self, today: LocalDate) -> Vec<(Day, Zones)> {
        let mut since = BTreeSet::new();
        for &(_, day) in self.trail.iter().rev() {
            if day <= today.day {
                let missed = day.number() + 1..today.day.number();
                let strays = since.iter().filter(|&&other| other < day || other > today.day);
                if missed.len() <= strays.count() {
                    return missed
                        .filter_map(Day::numbered)
                        .map(|day| (day, today.zones()))
                        .collect();
                }
            }
            since.insert(day);
        }
        Vec::new()
    }

    /// The earliest first, as they would be with the dates in `more`.
    pub(super) fn stretches(&self, more: &[(Day, Zones)]) -> Vec<Stretch> {
        let mut dates = Vec::from_iter(self.attended.iter().map(|(&day, &zones)| (day, zones)));
        for &(day, zones) in more {
            match dates.binary_search_by_key(&day, |&(day, _)| day) {
                Ok(place) => dates[place].1.join(&zones),
                Err(place) => dates.insert(place, (day, zones)),
            }
        }
        let mut stretches = Vec::<Stretch>::new();
        for (day, zones) in dates {
            match stretches.last_mut().filter(|stretch| stretch.reaches(day, zones)) {
                Some(stretch) => {
                    *stretch = Stretch { last: day, days: stretch.days + 1, zones, ..*stretch }
                }
                None => stretches.push(Stretch { first: day, last: day, days: 1, zones }),
            }
        }
        stretches
    }
}
