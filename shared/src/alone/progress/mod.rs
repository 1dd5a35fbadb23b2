//! All that a player has earned alone: stars, the days' bests and medals, the streak, and solo bests.
//!
//! It only grows, and two of them merge as a join: in any order, any number of times, to the same
//! result, which has all that either had. Every entry is a maximum under a key, so each way of earning
//! something is a merge too. That is why tabs, devices and old copies need no locks and no dates.
//!
//! Each table is bounded by keeping its highest keys, which is a join as well. Play takes decades to
//! fill one, and [`Progress::gain_from`] turns away a stranger's link that would.

mod carrying;
mod days;
mod packed;
mod spans;
mod streak;
mod text;

use std::collections::{BTreeMap, BTreeSet};

pub use carrying::{Gain, Links};
pub use days::DayRecord;
use days::{DayBests, KeptRun};
use streak::Zones;
pub use streak::{LocalDate, Streak};
pub use text::{NewerFormat, Salvage, fingerprint};

use super::{Day, Door, Targets, doors};

// With every table full, the text is still no larger than a settings file may be.
const MOST_DOORS: usize = 200;
/// Twenty-seven years of them.
const MOST_DAYS: usize = 10_000;
const MOST_BESTS: usize = 2_000;
const MOST_RUNS: usize = 10;
const MOST_IN_THE_TRAIL: usize = 60;
const MOST_NAME_BYTES: usize = 100;
/// Of a kept run.
const MOST_LINK_BYTES: usize = 4_000;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    tables: Tables,
    revision: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Tables {
    /// By name, with any that only another version has.
    doors: BTreeMap<String, DoorBest>,
    days: BTreeMap<Day, DayBests>,
    /// The dates that count for a streak.
    attended: BTreeMap<Day, Zones>,
    /// Of solo play, by the kind of round.
    bests: BTreeMap<String, u16>,
    runs: BTreeMap<Recent, KeptRun>,
    /// The dates that this device's clock showed, in the order that they were played.
    trail: BTreeSet<Recent>,
}

/// A day, after a number that orders it by when it was played. A wrong clock cannot upset that order.
type Recent = (u32, Day);

/// The stars are kept, and not worked out again, so they stay if a level's targets change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct DoorBest {
    stars: u8,
    count: u16,
}

/// A value that takes in another, and is then at least what either was.
trait Join {
    fn join(&mut self, other: &Self);
}

impl Join for u16 {
    fn join(&mut self, other: &Self) {
        *self = (*self).max(*other);
    }
}

impl Join for DoorBest {
    fn join(&mut self, other: &Self) {
        self.stars = self.stars.max(other.stars);
        self.count.join(&other.count);
    }
}

impl<Key: Ord + Clone, Value: Join + Clone> Join for BTreeMap<Key, Value> {
    fn join(&mut self, other: &Self) {
        for (key, value) in other {
            raise(self, key.clone(), value.clone());
        }
    }
}

fn raise<Key: Ord, Value: Join>(table: &mut BTreeMap<Key, Value>, key: Key, value: Value) {
    match table.get_mut(&key) {
        Some(present) => present.join(&value),
        None => drop(table.insert(key, value)),
    }
}

/// Whether a door or a kind of round can be kept under it.
fn is_a_name(name: &str) -> bool {
    (1..=MOST_NAME_BYTES).contains(&name.len())
        && name.trim() == name
        && !name.contains(char::is_control)
}

impl Join for Tables {
    fn join(&mut self, other: &Self) {
        self.doors.join(&other.doors);
        self.days.join(&other.days);
        self.attended.join(&other.attended);
        self.bests.join(&other.bests);
        self.runs.join(&other.runs);
        self.trail.extend(&other.trail);
    }
}

impl Tables {
    fn is_fuller_than(&self, percent: usize) -> bool {
        let days = self.days.len().max(self.attended.len());
        [(self.doors.len(), MOST_DOORS), (days, MOST_DAYS), (self.bests.len(), MOST_BESTS)]
            .into_iter()
            .any(|(entries, most)| entries * 100 > most * percent)
    }

    fn trim(&mut self) {
        fn keep_the_highest<Key: Ord, Value>(table: &mut BTreeMap<Key, Value>, most: usize) {
            while table.len() > most {
                table.pop_first();
            }
        }
        keep_the_highest(&mut self.doors, MOST_DOORS);
        keep_the_highest(&mut self.days, MOST_DAYS);
        keep_the_highest(&mut self.attended, MOST_DAYS);
        keep_the_highest(&mut self.bests, MOST_BESTS);
        keep_the_highest(&mut self.runs, MOST_RUNS);
        while self.trail.len() > MOST_IN_THE_TRAIL {
            self.trail.pop_first();
        }
    }
}

impl PartialEq for Progress {
    fn eq(&self, other: &Self) -> bool {
        self.tables == other.tables
    }
}

impl Eq for Progress {}

impl Progress {
    fn of(mut tables: Tables) -> Self {
        tables.trim();
        Self { tables, revision: 0 }
    }

    pub fn merge(&mut self, other: &Self) {
        self.change(|tables| tables.join(&other.tables));
    }

    pub fn is_empty(&self) -> bool {
        self.tables == Tables::default()
    }

    /// It changes whenever the progress may have, and is cheap to ask for in every frame.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    fn change(&mut self, edit: impl FnOnce(&mut Tables)) {
        edit(&mut self.tables);
        self.tables.trim();
        self.revision += 1;
    }

    pub fn stars_of(&self, door: Door) -> u8 {
        self.tables.doors.get(door.name).map_or(0, |best| best.stars)
    }

    /// The highest count, once a run there has been finished.
    pub fn best_at(&self, door: Door) -> Option<u16> {
        self.tables.doors.get(door.name).map(|best| best.count)
    }

    /// Of this game's doors.
    pub fn stars(&self) -> u16 {
        doors().iter().map(|&door| u16::from(self.stars_of(door))).sum()
    }

    /// A door that has been played stays open, wherever a later calendar puts it.
    pub fn is_open(&self, door: Door) -> bool {
        self.best_at(door).is_some() || self.stars() >= door.stars_needed()
    }

    pub fn note_level(&mut self, door: Door, count: u16, stars: u8) {
        let best = DoorBest { stars: stars.min(Targets::COUNT), count };
        self.change(|tables| raise(&mut tables.doors, door.name.to_owned(), best));
    }

    /// The best score in a kind of solo round. It is never 0.
    pub fn solo_best(&self, kind: &str) -> Option<u16> {
        self.tables.bests.get(kind).copied()
    }

    pub fn solo_bests(&self) -> impl ExactSizeIterator<Item = (&str, u16)> {
        self.tables.bests.iter().map(|(kind, &score)| (kind.as_str(), score))
    }

    pub fn note_solo(&mut self, kind: &str, score: u16) {
        if score > self.solo_best(kind).unwrap_or(0) && is_a_name(kind) {
            self.change(|tables| raise(&mut tables.bests, kind.to_owned(), score));
        }
    }
}
