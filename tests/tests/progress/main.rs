//! Nothing that is earned alone is lost: not by merging, a clock, a crash, another game or being carried.

#![expect(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod carrying;
mod formats;
mod merging;
mod pages;
mod storing;
mod streak;

use giftfall_shared::alone::{Day, Door, LocalDate, Progress, doors};
use giftfall_shared::sim::Help;
use giftfall_tests::earned::{on, play_day, veteran};

/// The date on which the rig's machine starts.
fn today() -> Day {
    "2026-12-23".parse().unwrap()
}

fn door(name: &str) -> Door {
    Door::named(name).unwrap()
}

fn with_best(kind: &str, score: u16) -> Progress {
    let mut progress = Progress::default();
    progress.note_solo(kind, score);
    progress
}

fn merged(one: &Progress, other: &Progress) -> Progress {
    let mut both = one.clone();
    both.merge(other);
    both
}

/// What another device has, once it has been given all of it.
fn carried(progress: &Progress) -> Progress {
    Progress::brought_in(&progress.file()).unwrap().progress
}
