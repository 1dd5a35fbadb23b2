//! Where the player stands, and what is next for them.

use giftfall_shared::alone::{Day, Door, LocalDate, Progress, Streak, Targets, doors};

use crate::screens::Context;

/// It is worked out again only when the progress or the date changes, as another tab or midnight may do.
pub struct Outlook {
    revision: u64,
    date: LocalDate,
    pub stars: u16,
    pub next_door: Door,
    pub streak: Streak,
}

/// The first that is open and untried. One that was tried in vain is left for later: then it is the
/// first of those with the fewest stars, and with none left to earn, the last.
fn next_door(progress: &Progress) -> Door {
    let open = doors().iter().copied().filter(|&door| progress.is_open(door));
    let unfinished = open.filter(|&door| progress.stars_of(door) < Targets::COUNT);
    let next =
        unfinished.min_by_key(|&door| (progress.best_at(door).is_some(), progress.stars_of(door)));
    next.unwrap_or(doors()[doors().len() - 1])
}

impl Outlook {
    pub fn new(context: &Context) -> Self {
        let (progress, date) = (&context.progress, context.local_date());
        Self {
            revision: progress.revision(),
            date,
            stars: progress.stars(),
            next_door: next_door(progress),
            streak: progress.streak(date),
        }
    }

    /// Returns whether it had to change.
    pub fn follow(&mut self, context: &Context) -> bool {
        let is_stale =
            (self.revision, self.date) != (context.progress.revision(), context.local_date());
        if is_stale {
            *self = Self::new(context);
        }
        is_stale
    }

    pub fn today(&self) -> Day {
        self.date.day
    }

    /// All that there are to earn.
    pub fn most_stars() -> u16 {
        doors().len() as u16 * u16::from(Targets::COUNT)
    }
}
