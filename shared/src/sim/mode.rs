//! What a round is played for. Only a mode works out places; everything else shows what it says.

use arrayvec::ArrayVec;

use super::{MAX_PLAYERS, PlayerId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The most gifts wins.
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub player: PlayerId,
    pub score: u16,
    /// From 1. Equal scores share a place.
    pub place: u8,
    /// First, with a score, and against somebody.
    pub is_winning: bool,
}

/// Best first, and otherwise in the order given.
pub type Ranking = ArrayVec<Rank, MAX_PLAYERS>;

impl Mode {
    pub fn rank(self, scores: impl Iterator<Item = (PlayerId, u16)>) -> Ranking {
        let scores: ArrayVec<_, MAX_PLAYERS> = scores.take(MAX_PLAYERS).collect();
        let rank = |&(player, score): &(PlayerId, u16)| {
            let place = 1 + scores.iter().filter(|(_, other)| *other > score).count() as u8;
            Rank { player, score, place, is_winning: place == 1 && score > 0 && scores.len() > 1 }
        };
        let mut ranking: Ranking = scores.iter().map(rank).collect();
        ranking.sort_by_key(|rank| rank.place);
        ranking
    }

    /// How those who are in the arena stand.
    pub fn rank_world(self, world: &World) -> Ranking {
        self.rank(world.players.iter().map(|player| (player.id, player.status.score)))
    }
}
