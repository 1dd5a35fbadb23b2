//! Taking progress to another device or address, and what it adds there.
//!
//! A file has everything. A link has to fit a chat or a QR code, so it leaves out as much of the
//! earlier days as it must: their scores first, and then their medals. Stars, the current and the
//! longest streak and every solo best always go. What is left is a part of the whole, and parts merge, so
//! bests that are too many for one code go in several, which may be scanned in any order.

use std::collections::{BTreeMap, BTreeSet};

use super::{Join, LocalDate, NewerFormat, Progress, Salvage, Tables, packed, text};
use crate::link::{self, BadLink};

/// What a stranger's link may fill of any table, so that there is always room to play on.
const MOST_PERCENT_BROUGHT: usize = 90;
const ALL: usize = usize::MAX;
/// From the most to the least: of how many of the latest days the scores go, and of how many the medals.
const SUMMARIES: [(usize, usize); 6] =
    [(ALL, ALL), (120, ALL), (30, ALL), (7, ALL), (7, 366), (7, 31)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Links {
    /// Each from its `#` on. There is at least one.
    pub parts: Vec<String>,
    /// Whether anything of the earlier days was left out.
    pub is_summarised: bool,
}

/// What merging would add. Those that are counts are of entries that are new or higher.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub stars: u16,
    pub medals: usize,
    /// What each becomes, if that is more than it is.
    pub streak: Option<u32>,
    pub longest_streak: Option<u32>,
    /// At doors and in solo play.
    pub bests: usize,
    pub days: usize,
}

impl Progress {
    /// The text of a file to carry.
    pub fn file(&self) -> String {
        self.clone().for_another_device().to_string()
    }

    /// One link, which is longer than `most_chars` only if the stars, streaks and bests alone are.
    pub fn link(&self, most_chars: usize, today: LocalDate) -> Links {
        self.tables.fullest_link(most_chars, today)
    }

    /// As many links as it takes for each to fit.
    pub fn links(&self, most_chars: usize, today: LocalDate) -> Links {
        let single = self.link(most_chars, today);
        if single.parts[0].len() <= most_chars {
            return single;
        }
        let without_bests = Tables { bests: BTreeMap::new(), ..self.tables.clone() };
        let mut links = without_bests.fullest_link(most_chars, today);
        let link_of = |bests: &[(String, u16)]| {
            Tables { bests: bests.iter().cloned().collect(), ..Tables::default() }.link()
        };
        let bests = Vec::from_iter(self.tables.bests.clone());
        let mut rest = &bests[..];
        while !rest.is_empty() {
            let counts = Vec::from_iter(2..=rest.len());
            let count = 1 + counts.partition_point(|&it| link_of(&rest[..it]).len() <= most_chars);
            links.parts.push(link_of(&rest[..count]));
            rest = &rest[count..];
        }
        links
    }

    /// Whether `text` is a carried file, or has a link to progress in it, sound or not.
    pub fn is_in(text: &str) -> bool {
        link::is_in(packed::KIND, text) || text::find_in(text).is_some()
    }

    /// Reads a carried file's text, a stored one's or a link, with any words around it.
    pub fn brought_in(text: &str) -> Result<Salvage, BadLink> {
        let Some(found) = text::find_in(text) else {
            return Self::from_link(text).map(|progress| Salvage { progress, is_whole: true });
        };
        let read = |text| Self::from_text(text).map_err(|NewerFormat| BadLink::Newer);
        let (as_it_is, mended) = (read(text)?, read(&found)?);
        let is_better = !as_it_is.is_whole && (mended.is_whole || as_it_is.progress.is_empty());
        let Salvage { progress, is_whole } = if is_better { mended } else { as_it_is };
        if progress.is_empty() && !is_whole {
            return Err(BadLink::Damaged);
        }
        Ok(Salvage { progress: progress.for_another_device(), is_whole })
    }

    /// The order of play on one device means nothing on another, and the runs are kept in that order.
    fn for_another_device(self) -> Self {
        Self::of(Tables { runs: BTreeMap::new(), trail: BTreeSet::new(), ..self.tables })
    }

    /// `None` if there is no room for both.
    pub fn gain_from(&self, other: &Self, today: LocalDate) -> Option<Gain> {
        let (before, mut tables) = (&self.tables, self.tables.clone());
        tables.join(&other.tables);
        if tables.is_fuller_than(MOST_PERCENT_BROUGHT) {
            return None;
        }
        let merged = Self::of(tables);
        let (after, streaks) = (&merged.tables, [self, &merged].map(|it| it.streak(today)));
        let risen = |[before, after]: [u32; 2]| (after > before).then_some(after);
        let medals_before = |day| before.days.get(day).map_or(0, |bests| bests.medals);
        let days =
            changed(&before.days, &after.days).chain(changed(&before.attended, &after.attended));
        Some(Gain {
            stars: merged.stars() - self.stars(),
            medals: after.days.iter().filter(|(day, it)| it.medals > medals_before(*day)).count(),
            streak: risen(streaks.map(|streak| streak.current)),
            longest_streak: risen(streaks.map(|streak| streak.longest)),
            bests: changed(&before.doors, &after.doors)
                .chain(changed(&before.bests, &after.bests))
                .count(),
            days: BTreeSet::from_iter(days).len(),
        })
    }
}

fn changed<'a, Key: Ord, Value: PartialEq>(
    before: &BTreeMap<Key, Value>,
    after: &'a BTreeMap<Key, Value>,
) -> impl Iterator<Item = &'a Key> {
    after.iter().filter(|&(key, value)| before.get(key) != Some(value)).map(|(key, _)| key)
}

impl Tables {
    fn fullest_link(&self, most_chars: usize, today: LocalDate) -> Links {
        let (mut summary, mut link) = (self.clone(), String::new());
        for (with_scores, with_medals) in SUMMARIES {
            summary.forget_earlier_days(with_scores, with_medals, today);
            link = summary.link();
            if link.len() <= most_chars {
                break;
            }
        }
        Links { parts: vec![link], is_summarised: summary != *self }
    }

    /// Dates that a clock from the future wrote are not among the latest.
    fn forget_earlier_days(&mut self, with_scores: usize, with_medals: usize, today: LocalDate) {
        let earliest_of = |latest: usize| {
            self.days.range(..=today.day).nth_back(latest.saturating_sub(1)).map(|(&day, _)| day)
        };
        let (scores_from, medals_from) = (earliest_of(with_scores), earliest_of(with_medals));
        for (_, bests) in self.days.iter_mut().filter(|(day, _)| Some(**day) < scores_from) {
            bests.scores.fill(0);
        }
        let Some(medals_from) = medals_from else { return };
        self.days.retain(|&day, _| day >= medals_from);
        let stretches = self.stretches(&[]);
        let longest = stretches.iter().max_by_key(|stretch| stretch.days);
        let earliest_kept = stretches.iter().find(|stretch| stretch.last >= medals_from);
        let kept_from = earliest_kept.or(stretches.last()).map_or(medals_from, |it| it.first);
        self.attended
            .retain(|&day, _| day >= kept_from || longest.is_some_and(|it| it.contains(day)));
    }
}
