//! Travel and clocks break no streak. A day that is missed does.

use crate::*;

const HOUR: i32 = 3600;

/// Where the clocks are `zone` hours ahead of UTC and show `hour`, so many `days` from today.
fn local(days: i32, hour: f32, zone: f32) -> LocalDate {
    let offset = (zone * HOUR as f32) as i32;
    let midnight = i64::from(today().plus(days).number()) * 24 * i64::from(HOUR);
    let unix_seconds = midnight + (hour * HOUR as f32) as i64 - i64::from(offset);
    LocalDate::at(unix_seconds as u64, offset)
}

fn played(dates: impl IntoIterator<Item = LocalDate>) -> Progress {
    let mut progress = Progress::default();
    dates.into_iter().for_each(|date| play_day(&mut progress, date, 25, Help::None));
    progress
}

fn at_home(days: i32) -> LocalDate {
    local(days, 12.0, 1.0)
}

/// The streak on each of these dates, before and after playing on it.
fn streaks(dates: &[LocalDate]) -> Vec<(u32, u32)> {
    let current = |count: usize, date| played(dates[..count].to_vec()).streak(date).current;
    let both = |(index, &date)| (current(index, date), current(index + 1, date));
    dates.iter().enumerate().map(both).collect()
}

const UNBROKEN: [(u32, u32); 4] = [(0, 1), (1, 2), (2, 3), (3, 4)];

#[test]
fn each_date_in_a_row_counts_once_and_a_missed_one_ends_it() {
    let dates = [0, 1, 1, 2, 4, 5].map(at_home);
    assert_eq!(streaks(&dates), [(0, 1), (1, 2), (2, 2), (2, 3), (0, 1), (1, 2)]);
    let [that_day, next, later] = [5, 6, 7].map(|day| played(dates).streak(at_home(day)));
    assert!(that_day.is_played_today && !next.is_played_today);
    assert_eq!((next.current, later.current, later.longest), (2, 0, 3));
}

#[test]
fn it_goes_by_local_dates_in_every_zone_however_far_apart_the_runs_are() {
    for zone in [-12.0, -3.5, 0.0, 5.75, 14.0] {
        let dates =
            [(0, 0.1), (1, 23.9), (2, 0.1), (3, 23.9)].map(|(day, hour)| local(day, hour, zone));
        assert_eq!(streaks(&dates), UNBROKEN, "at {zone}");
    }
}

#[test]
fn daylight_saving_neither_breaks_it_nor_excuses_a_day() {
    for (before, after) in [(1.0, 2.0), (2.0, 1.0), (10.5, 11.0)] {
        let dates = [(0, before), (1, before), (2, after), (3, after)];
        assert_eq!(streaks(&dates.map(|(day, zone)| local(day, 23.5, zone))), UNBROKEN);
        assert_eq!(streaks(&[local(0, 12.0, before), local(2, 12.0, after)]), [(0, 1), (0, 1)]);
    }
}

#[test]
fn a_flight_east_may_skip_a_date_but_not_two() {
    let (los_angeles, sydney) = (|day| local(day, 21.0, -8.0), |day| local(day, 8.0, 11.0));
    assert_eq!(streaks(&[los_angeles(0), los_angeles(1), sydney(3), sydney(4)]), UNBROKEN);
    assert_eq!(streaks(&[los_angeles(0), sydney(3)]), [(0, 1), (0, 1)]);
    assert_eq!(streaks(&[sydney(0), los_angeles(2)]), [(0, 1), (0, 1)], "west, a day is longer");
}

#[test]
fn a_flight_west_may_bring_back_a_date_that_was_played() {
    let (auckland, honolulu) = (|day| local(day, 1.0, 13.0), |day| local(day, 15.0, -10.0));
    let dates = [auckland(0), auckland(1), honolulu(0), honolulu(1), honolulu(2)];
    assert_eq!(streaks(&dates), [(0, 1), (1, 2), (2, 2), (2, 2), (2, 3)]);
}

#[test]
fn a_clock_that_is_wrong_for_a_while_costs_nothing_whether_or_not_it_is_played_under() {
    for error in [-20_000, -365, -30, 30, 365, 2_000_000] {
        let before = [0, 1, 2].map(at_home);
        let same_day = [&before[..], &[at_home(2 + error), at_home(3)]].concat();
        assert_eq!(streaks(&same_day)[4], (3, 4), "by {error} days");

        let for_two_days = [at_home(3 + error), at_home(4 + error), at_home(5), at_home(6)];
        let seen = streaks(&[&before[..], &for_two_days].concat());
        assert_eq!(seen[5..], [(5, 6), (6, 7)], "by {error} days");
        assert!(error > 0 || seen[3..5] == [(3, 3); 2], "it shows while the clock is behind");

        let too_long = [&before[..], &[at_home(3 + error), at_home(9)]].concat();
        assert_eq!(streaks(&too_long)[4].1, 1, "one day stands in for no more than one");
    }
}

#[test]
fn days_under_a_clock_from_the_future_are_not_a_streak_for_ever() {
    let progress = played([400, 401, 402, 0].map(at_home));
    assert_eq!([1, 2].map(|day| progress.streak(at_home(day)).current), [3, 0]);
}

#[test]
fn two_devices_days_interleave() {
    let (phone, desktop) = (played([0, 2, 4].map(at_home)), played([1, 3].map(at_home)));
    assert_eq!(merged(&phone, &carried(&desktop)).streak(at_home(4)).current, 5);
}

#[test]
fn a_run_counts_for_the_date_that_it_began_on_and_an_old_sky_for_none() {
    let (day, mut progress) = (today(), Progress::default());
    let run = giftfall_shared::alone::Challenge::of(day, &day.begin(Help::None), None);
    progress.note_day(&run, 0, on(day.plus(1)));
    assert_eq!((progress.streak(on(day.plus(1))).longest, progress.days().len()), (0, 1));
    progress.note_day(&run, 0, on(day));
    assert_eq!(progress.streak(on(day.plus(1))).current, 1);
}
