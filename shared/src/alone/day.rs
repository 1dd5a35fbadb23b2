//! A date, with no time of day and no zone.

use std::fmt;
use std::str::FromStr;

use time::{Date, Month};

const SECONDS_PER_DAY: i64 = 86_400;
/// The Julian day of 1970-01-01.
const FIRST_JULIAN_DAY: i32 = 2_440_588;
/// 9999-12-31.
const LAST_NUMBER: u32 = 2_932_896;

/// It reads and displays as `2027-02-14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a date such as 2027-02-14, in 1970 or later")]
pub struct BadDay;

impl Day {
    /// The date where the clocks are `offset_seconds` ahead of UTC. A wild clock gets the nearest there is.
    pub fn at(unix_seconds: u64, offset_seconds: i32) -> Self {
        let local =
            i64::try_from(unix_seconds).unwrap_or(i64::MAX).saturating_add(offset_seconds.into());
        Self((local / SECONDS_PER_DAY).clamp(0, LAST_NUMBER.into()) as u32)
    }

    /// Counted from 1970-01-01, which is 0.
    pub fn numbered(number: u32) -> Option<Self> {
        (number <= LAST_NUMBER).then_some(Self(number))
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// So many days later or, if negative, earlier.
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add_signed(days).min(LAST_NUMBER))
    }

    /// The year, and the month and the day of it, each from 1.
    pub fn parts(self) -> (u16, u8, u8) {
        let (year, month, day) = self.date().to_calendar_date();
        (year as u16, month.into(), day)
    }

    /// From 0, for Monday.
    pub fn weekday(self) -> u8 {
        self.date().weekday().number_days_from_monday()
    }

    fn date(self) -> Date {
        Date::from_julian_day(FIRST_JULIAN_DAY + self.0 as i32).unwrap_or(Date::MAX)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(formatter, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = BadDay;

    fn from_str(text: &str) -> Result<Self, BadDay> {
        let read = || {
            let mut parts = text.trim().splitn(3, '-');
            let year = parts.next()?.parse().ok()?;
            let month = Month::try_from(parts.next()?.parse::<u8>().ok()?).ok()?;
            let date = Date::from_calendar_date(year, month, parts.next()?.parse().ok()?).ok()?;
            Self::numbered((date.to_julian_day() - FIRST_JULIAN_DAY).try_into().ok()?)
        };
        read().ok_or(BadDay)
    }
}
