//! What release 3 stored and carried opens whole, and is still written the same way.

use giftfall_shared::alone::{Challenge, fingerprint};
use giftfall_shared::link;

use crate::*;

const STORED: &str = include_str!("../../fixtures/progress/1-stored.txt");
const CARRIED: &str = include_str!("../../fixtures/progress/1-carried.txt");
const LINK: &str = include_str!("../../fixtures/progress/1.link");

#[test]
fn a_stored_file_a_carried_one_and_a_link_of_format_1_open_whole() {
    let day = |date: &str| date.parse::<Day>().unwrap();
    let stored = Progress::from_text(STORED).unwrap();
    assert!(Challenge::is_linked_in(stored.progress.best_challenge(day("2027-02-14")).unwrap()));
    for found in
        [stored, Progress::brought_in(CARRIED).unwrap(), Progress::brought_in(LINK).unwrap()]
    {
        let progress = found.progress;
        assert!(found.is_whole);
        assert_eq!((progress.stars(), progress.best_at(door("first-snow"))), (5, Some(41)));
        assert_eq!(progress.best_at(door("skittles")), Some(0));
        assert_eq!(progress.solo_best("90s-3-normal-catch-pond-moon"), Some(300));
        let record = progress.day(day("2027-02-14")).unwrap();
        assert_eq!((record.best, record.help), (44, Help::WiderRing));
        assert_eq!((record.with_less_help, progress.medals()), (Some((38, Help::None)), [1, 2, 1]));
        assert_eq!(progress.streak(on(day("2027-02-15"))).current, 4);
        assert_eq!(progress.file(), CARRIED);
    }
}

#[test]
fn format_1_is_still_what_is_written() {
    let progress = Progress::from_text(STORED).unwrap().progress;
    assert_eq!(progress.to_string(), STORED);
    let data = |link: &str| link::read("progress", link, 10_000).unwrap();
    assert_eq!(data(&progress.link(2_000, on(today())).parts.concat()), data(LINK));
    // Two versions that named one entry differently could each remove the other's.
    assert_eq!(fingerprint(STORED.as_bytes()), "2f2cf15825133f49");
}
