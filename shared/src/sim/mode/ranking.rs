//! Places. Only this works them out, from what the mode says they go by; everything else shows them.

use arrayvec::ArrayVec;

use super::{ModeState, Team};
use crate::sim::{MAX_PLAYERS, Player, PlayerId, World};

/// From first place to last. The top ones are close, so that winning the last round, which counts
/// double, doesn't outweigh the rest of the cup.
const CUP_POINTS: [u16; MAX_PLAYERS] = [10, 9, 8, 7, 6, 5, 4, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contender {
    pub player: PlayerId,
    pub score: u16,
    pub team: Option<Team>,
}

impl From<&Player> for Contender {
    fn from(player: &Player) -> Self {
        Self { player: player.id, score: player.status.score, team: player.team }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub player: PlayerId,
    pub score: u16,
    /// From 1. Equals share a place.
    pub place: u8,
    pub is_winning: bool,
}

/// Best first, and otherwise in the order given.
pub type Ranking = ArrayVec<Rank, MAX_PLAYERS>;

/// A smaller field's places are spread over the whole range of points.
pub(super) fn points_for_place(place: u8, field: usize) -> u16 {
    let (last, gaps) = (MAX_PLAYERS - 1, field.max(2) - 1);
    let ahead = usize::from(place).saturating_sub(1).min(gaps);
    CUP_POINTS[(ahead * last + gaps / 2) / gaps]
}

impl Rank {
    /// The points for a place by one's own gifts, whatever the mode's places go by.
    pub fn points_for_own_gifts(&self, field: &[Rank]) -> u16 {
        let ahead = field.iter().filter(|other| other.score > self.score).count() as u8;
        points_for_place(if self.score == 0 { u8::MAX } else { ahead + 1 }, field.len())
    }
}

impl ModeState {
    pub fn rank(&self, contenders: impl Iterator<Item = Contender>) -> Ranking {
        let all: ArrayVec<_, MAX_PLAYERS> =
            contenders.take(MAX_PLAYERS).map(|one| (one, self.merit(&one))).collect();
        let rank = |&(Contender { player, score, .. }, merit): &(Contender, u16)| {
            let place = 1 + all.iter().filter(|(_, other)| *other > merit).count() as u8;
            let is_winning = self.is_winning(place == 1 && merit > 0 && all.len() > 1);
            Rank { player, score, place, is_winning }
        };
        let mut ranking: Ranking = all.iter().map(rank).collect();
        ranking.sort_by_key(|rank| (rank.place, !rank.score));
        ranking
    }
}

impl World {
    /// How those who are in the arena stand.
    pub fn ranking(&self) -> Ranking {
        self.mode.rank(self.players.iter().map(Contender::from))
    }
}
