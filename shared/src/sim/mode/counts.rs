//! A number for each player, such as the gifts in their sack.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::sim::{MAX_PLAYERS, PlayerId};

/// Those that are not zero, in order of id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts(pub ArrayVec<(PlayerId, u16), MAX_PLAYERS>);

impl Counts {
    pub fn of(&self, player: PlayerId) -> u16 {
        self.0.iter().find(|(owner, _)| *owner == player).map_or(0, |&(_, count)| count)
    }

    pub fn set(&mut self, player: PlayerId, count: u16) {
        self.0.retain(|(owner, _)| *owner != player);
        if count > 0 {
            let index = self.0.partition_point(|(owner, _)| *owner < player);
            let _ = self.0.try_insert(index, (player, count));
        }
    }
}
