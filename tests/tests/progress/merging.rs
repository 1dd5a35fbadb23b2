//! Merging is a join, and neither it nor play lowers anything.

use giftfall_shared::alone::Gain;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

#[derive(Clone, Debug)]
enum Deed {
    Door { index: usize, count: u16, stars: u8 },
    Day { date: LocalDate, score: u16, help: Help },
    Solo { kind: u8, score: u16 },
}

const KINDS: u8 = 4;

/// Few keys, so that they often meet.
fn deed() -> impl Strategy<Value = Deed> {
    let (zones, helps) = ([-40, 0, 4, 36, 56].to_vec(), Help::ALL.to_vec());
    let day = (-12..4, prop::sample::select(zones), 0..80_u16, prop::sample::select(helps));
    prop_oneof![
        1 => (0..4_usize, 0..50_u16, 0..=3_u8).prop_map(|(index, count, stars)| Deed::Door { index, count, stars }),
        3 => day.prop_map(|(days, offset_quarter_hours, score, help)| {
            Deed::Day { date: LocalDate { day: today().plus(days), offset_quarter_hours }, score, help }
        }),
        1 => (0..KINDS, 0..50_u16).prop_map(|(kind, score)| Deed::Solo { kind, score }),
    ]
}

fn after(mut progress: Progress, deed: Deed) -> Progress {
    match deed {
        Deed::Door { index, count, stars } => progress.note_level(doors()[index], count, stars),
        Deed::Day { date, score, help } => play_day(&mut progress, date, score, help),
        Deed::Solo { kind, score } => progress.note_solo(&kind.to_string(), score),
    }
    progress
}

fn progress() -> impl Strategy<Value = Progress> {
    let deeds = prop::collection::vec(deed(), 0..25);
    deeds.prop_map(|deeds| deeds.into_iter().fold(Progress::default(), after))
}

/// Every figure that a player can see, but for the current streak, in a fixed order.
fn figures(progress: &Progress) -> Vec<Option<u32>> {
    let mut figures = vec![Some(progress.stars())];
    for &door in doors() {
        let is_open = progress.is_open(door).then_some(1);
        figures.extend([Some(progress.stars_of(door).into()), progress.best_at(door), is_open]);
    }
    for record in (-12..4).map(|days| progress.day(today().plus(days))) {
        figures.extend([record.map(|it| it.best), record.map(|it| it.medals.into())]);
    }
    figures.extend((0..KINDS).map(|kind| progress.solo_best(&kind.to_string())));
    // Long afterwards, no date is still waiting to be mended.
    let longest = progress.streak(on(today().plus(1000))).longest;
    figures.into_iter().map(|figure| figure.map(u32::from)).chain([Some(longest)]).collect()
}

fn has_all_of(progress: &Progress, other: &Progress) -> bool {
    figures(progress).into_iter().zip(figures(other)).all(|(own, other)| own >= other)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn merging_is_commutative_associative_and_idempotent(a in progress(), b in progress(), c in progress()) {
        let both = merged(&a, &b);
        prop_assert_eq!(&both, &merged(&b, &a));
        prop_assert_eq!(merged(&both, &c), merged(&a, &merged(&b, &c)));
        prop_assert_eq!(&merged(&both, &b), &both);
        prop_assert_eq!(&merged(&a, &a), &a);
        prop_assert_eq!(&merged(&a, &Progress::default()), &a);
    }

    #[test]
    fn neither_merging_nor_play_lowers_a_figure(a in progress(), b in progress(), deed in deed()) {
        let both = merged(&a, &b);
        prop_assert!(has_all_of(&both, &a) && has_all_of(&both, &b));
        prop_assert!(has_all_of(&after(a.clone(), deed), &a));
    }

    #[test]
    fn what_is_brought_in_never_shortens_the_streak_and_is_a_gain_only_once(a in progress(), b in progress()) {
        let (brought, today) = (carried(&b), on(today()));
        let (both, gain) = (merged(&a, &brought), a.gain_from(&brought, today).unwrap());
        let (before, now) = (a.streak(today), both.streak(today));
        prop_assert!(now.current >= before.current && now.longest >= before.longest);
        prop_assert_eq!(gain.streak.unwrap_or(before.current), now.current);
        prop_assert_eq!(a.stars() + gain.stars, both.stars());
        prop_assert_eq!(gain == Gain::default(), both == a);
        prop_assert_eq!(both.gain_from(&brought, today), Some(Gain::default()));
    }

    #[test]
    fn the_store_holds_all_of_it_and_a_link_all_that_a_file_does(a in progress()) {
        let stored = Progress::from_text(&a.to_string()).unwrap();
        prop_assert!(stored.is_whole && stored.progress == a);
        let link = a.link(usize::MAX, on(today())).parts.concat();
        prop_assert_eq!(Progress::brought_in(&link).unwrap().progress, carried(&a));
        prop_assert_eq!(figures(&carried(&a)), figures(&a));
    }
}

#[test]
fn a_best_with_help_hides_none_without() {
    let mut progress = Progress::default();
    play_day(&mut progress, on(today()), 30, Help::None);
    play_day(&mut progress, on(today()), 45, Help::NoHits);
    let record = progress.day(today()).unwrap();
    assert_eq!((record.best, record.help, record.medals), (45, Help::NoHits, 2));
    assert_eq!(record.with_less_help, Some((30, Help::None)));
}
