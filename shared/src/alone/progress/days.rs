//! What is kept of each day's sky: its medals, its best score with each level of help, and for the days
//! that were played last, the best run itself.

use std::cmp::Reverse;

use super::{Join, LocalDate, MOST_LINK_BYTES, Progress, Tables, raise};
use crate::alone::{Challenge, Day, Targets};
use crate::sim::Help;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayRecord {
    /// 0 also where only the day's medals were carried here.
    pub best: u16,
    /// From 0 to 3, which is gold.
    pub medals: u8,
    /// The least with which `best` was reached.
    pub help: Help,
    /// The best with the least help that the day was played with, if that is less than `help`.
    pub with_less_help: Option<(u16, Help)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct DayBests {
    pub medals: u8,
    /// By level of help.
    pub scores: [u16; Help::ALL.len()],
}

/// Of two, the greater is the better.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct KeptRun {
    pub score: u16,
    pub help: Reverse<Help>,
    pub link: String,
}

impl Join for DayBests {
    fn join(&mut self, other: &Self) {
        self.medals = self.medals.max(other.medals);
        self.scores.iter_mut().zip(&other.scores).for_each(|(own, other)| own.join(other));
    }
}

impl Join for KeptRun {
    fn join(&mut self, other: &Self) {
        if other > self {
            self.clone_from(other);
        }
    }
}

impl DayBests {
    fn record(self) -> DayRecord {
        let mut scored = self.scores.into_iter().zip(Help::ALL).filter(|&(score, _)| score > 0);
        let best = scored.clone().max_by_key(|&(score, help)| (score, Reverse(help)));
        let (best, help) = best.unwrap_or_default();
        let with_less_help = scored.next().filter(|&(_, least)| least < help);
        DayRecord { best, medals: self.medals, help, with_less_help }
    }
}

impl Progress {
    pub fn day(&self, day: Day) -> Option<DayRecord> {
        self.tables.days.get(&day).map(|bests| bests.record())
    }

    /// The earliest first.
    pub fn days(&self) -> impl DoubleEndedIterator<Item = (Day, DayRecord)> + ExactSizeIterator {
        self.tables.days.iter().map(|(&day, bests)| (day, bests.record()))
    }

    /// On how many days bronze, silver and gold were the best medal.
    pub fn medals(&self) -> [usize; Targets::COUNT as usize] {
        [1, 2, 3].map(|medals| self.tables.days.values().filter(|it| it.medals == medals).count())
    }

    /// The link of the run that set the day's best, if that was played lately and on this device.
    pub fn best_challenge(&self, day: Day) -> Option<&str> {
        let runs = self.tables.runs.iter().filter(|((_, of), _)| *of == day);
        let run = runs.map(|(_, run)| run).max()?;
        (run.score >= self.day(day)?.best).then_some(&run.link)
    }

    /// For a run of the player's own. It counts for the streak if it was `begun` on its own date, even
    /// if it ended on the next.
    pub fn note_day(&mut self, run: &Challenge, medals: u8, begun: LocalDate) {
        let mut bests = DayBests { medals: medals.min(Targets::COUNT), ..DayBests::default() };
        bests.scores[run.help as usize] = run.score;
        self.change(|tables| {
            raise(&mut tables.days, run.day, bests);
            tables.keep_run(run);
            if run.day == begun.day {
                tables.attend(begun);
            }
        });
    }
}

impl Tables {
    fn keep_run(&mut self, run: &Challenge) {
        let present = self.runs.keys().rfind(|(_, day)| *day == run.day).copied();
        let last = self.runs.last_key_value().map_or(0, |(&(order, _), _)| order);
        let kept = KeptRun { score: run.score, help: Reverse(run.help), link: run.link() };
        if kept.link.len() <= MOST_LINK_BYTES {
            raise(&mut self.runs, present.unwrap_or((last.saturating_add(1), run.day)), kept);
        }
    }
}
