//! A year of daily skies.

use std::collections::BTreeSet;

use giftfall_shared::alone::{BadDay, Day};
use giftfall_shared::bot::BotStrength;
use giftfall_shared::sim::{Help, TICKS_PER_SECOND};
use giftfall_tests::report::Report;
use giftfall_tests::tournament::Style;

/// As many as someone who wants the medal might make.
const TRIES: u64 = 40;

fn year() -> impl Iterator<Item = Day> {
    let first: Day = "2027-01-01".parse().unwrap();
    (0..365).map(move |days| first.plus(days))
}

fn score(day: Day, style: Style, seed: u64) -> u16 {
    day.begin(Help::None).played_by(style.pilot(seed)).score()
}

#[test]
fn every_day_an_easy_bot_can_earn_bronze_a_hard_one_gold_and_a_statue_nothing() {
    // For each strength, on how many days its first try earned no medal, one, two and three.
    let mut first_tries = [[0; 4]; 3];
    for day in year() {
        let medals = day.medals();
        let earned = |style, seed| medals.reached_by(score(day, style, seed));
        assert!(medals.0.is_sorted_by(|less, more| less < more), "{day}: {medals:?}");
        assert_eq!(earned(Style::Statue, 0), 0, "{day}");
        for (strength, days) in BotStrength::ALL.into_iter().zip(&mut first_tries) {
            let first = earned(Style::Planner(strength), 0);
            days[usize::from(first)] += 1;
            let wanted = if strength == BotStrength::Hard { 3 } else { 1 };
            let later = (1..TRIES).map(|seed| earned(Style::Planner(strength), seed));
            let mut tries = [first].into_iter().chain(later);
            assert!(tries.any(|count| count >= wanted), "{strength:?} on {day}: {medals:?}");
        }
    }
    let mut report = Report::default();
    report.row(["Days, by the first try", "No medal", "Bronze", "Silver", "Gold"]);
    for (strength, days) in BotStrength::ALL.into_iter().zip(first_tries) {
        report.row([strength.name().into()].into_iter().chain(days.map(|it| it.to_string())));
    }
    report.finish();
}

#[test]
fn the_arena_the_mode_and_the_twist_each_change_every_day() {
    let parts = |day: Day| {
        let spec = day.spec();
        let twist = spec.twist.map(|twist| twist.name).unwrap_or_default();
        [spec.arena.name.clone(), spec.mode.name().to_owned(), twist]
    };
    let days: Vec<_> = year().map(parts).collect();
    for (index, kinds) in [10, 5, 6].into_iter().enumerate() {
        assert!(days.windows(2).all(|pair| pair[0][index] != pair[1][index]));
        assert_eq!(BTreeSet::from_iter(days.iter().map(|day| &day[index])).len(), kinds);
    }
}

#[test]
fn a_day_is_one_player_for_a_minute() {
    for day in year().take(14).chain([0, u32::MAX].map(|days| Day::at(u64::from(days) << 9, 0))) {
        let run = day.begin(Help::NoHits).played_by(Style::Planner(BotStrength::Hard).pilot(1));
        assert_eq!(run.world().players.len(), 1);
        assert_eq!(run.ticks_played(), 60 * TICKS_PER_SECOND, "{day}");
    }
}

#[test]
fn a_date_goes_by_the_local_clock() {
    // 2027-02-14, at 23:30 UTC.
    let now = 1_802_647_800;
    let dates = [0, 1800, -12 * 3600, 14 * 3600].map(|offset| Day::at(now, offset).to_string());
    assert_eq!(dates, ["2027-02-14", "2027-02-15", "2027-02-14", "2027-02-15"]);
    assert_eq!(Day::at(0, -3600).to_string(), "1970-01-01");
    assert_eq!(Day::at(u64::MAX, 3600).to_string(), "9999-12-31");
}

#[test]
fn only_a_real_date_is_read() {
    for text in ["2028-02-29", " 2028-2-29\n"] {
        assert_eq!(text.parse::<Day>().unwrap().to_string(), "2028-02-29");
    }
    for text in ["", "2027-02-29", "1969-12-31", "14-02-2027", "2027/02/14", "2027-02-14T10:00"] {
        assert_eq!(text.parse::<Day>(), Err(BadDay), "{text}");
    }
}
