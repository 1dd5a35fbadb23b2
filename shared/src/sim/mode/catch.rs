//! The most gifts wins. Every other mode is written as its differences from this one.

use serde::{Deserialize, Serialize};

use super::{Format, Goal, ModeState, Shuffle};
use crate::sim::TICKS_PER_SECOND;

pub(super) const FORMAT: Format = Format {
    name: "catch",
    has_teams: false,
    ranks_single_players: true,
    is_plain: false,
    has_own_drops: false,
    length_percent: 100,
    points_per_gift: 1,
    wished_percent: 25,
    // Four seconds to read the round's card, and three that are counted.
    countdown_ticks: 7 * TICKS_PER_SECOND,
    shuffle: Shuffle {
        as_first: true,
        in_between: true,
        as_last: true,
        fewest_players: 0,
        with_a_twist: true,
    },
    tune: |_| {},
    begin: |_| ModeState::Catch(Catch),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catch;

impl Goal for Catch {}
