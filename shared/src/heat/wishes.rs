//! Gifts that people outside a heat ask for. They are the sky.
//!
//! A wish never adds a drop. It takes over one of the sky's own gifts, which then falls somewhere near
//! the wish and shows no sooner than any other. So an audience can lean a round, but not decide it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::sim::{Length, PlayerId, TICKS_PER_SECOND};

/// How far to either side of a wish its gift may fall.
pub(super) const SCATTER: Length = Length::units(350);
/// After this the play has moved on, and a gift there would mean nothing.
const LASTS_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// From one of a person's gifts to their next, so that a lone watcher cannot feed a friend.
pub const TICKS_BETWEEN_SKY_GIFTS: u32 = 3 * TICKS_PER_SECOND;

/// Ticks here count from the start of play.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Giver {
    x: Length,
    wishes_until: u32,
    /// Zero for someone who has not had a turn yet.
    rests_until: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Wishes(BTreeMap<PlayerId, Giver>);

impl Wishes {
    /// It takes the place of any earlier wish of theirs.
    pub fn add(&mut self, from: PlayerId, x: Length, now: u32) {
        let giver = self.0.entry(from).or_default();
        (giver.x, giver.wishes_until) = (x, now.saturating_add(LASTS_TICKS));
    }

    /// The wish of whoever has gone longest without a turn. Among newcomers it is the oldest wish.
    pub fn grant(&mut self, now: u32) -> Option<(PlayerId, Length)> {
        let open = self
            .0
            .iter_mut()
            .filter(|(_, giver)| (giver.rests_until..giver.wishes_until).contains(&now));
        let (&from, giver) =
            open.min_by_key(|(_, giver)| (giver.rests_until, giver.wishes_until))?;
        (giver.wishes_until, giver.rests_until) = (0, now.saturating_add(TICKS_BETWEEN_SKY_GIFTS));
        Some((from, giver.x))
    }
}
