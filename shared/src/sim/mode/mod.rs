//! What a round is played for. Only a mode works out places; everything else shows what it says.

mod delivery;
mod teams;
mod together;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
pub use teams::Team;
pub use together::{Difficulty, Wave};

use super::{Event, MAX_PLAYERS, Player, PlayerId, Rules, Tally, World};

/// From first place to last. A smaller table's places are spread over them. The top ones are close,
/// so that winning the last round, which counts double, doesn't outweigh the rest of the cup.
const CUP_POINTS: [u16; MAX_PLAYERS] = [10, 9, 8, 7, 6, 5, 4, 2];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Release 1's game, tick for tick. The lobby is played by its rules too.
    #[default]
    Classic,
    Teams,
    Delivery,
    Together,
    /// It also stands in for a mode that this version doesn't know.
    #[serde(other)]
    Catch,
}

/// How a mode differs from `catch`, in which the most gifts wins.
pub trait Goal {
    /// For its opening card.
    fn title_and_line(&self) -> (&'static str, &'static str);

    /// Whether they contest gifts with each other, and can hit each other.
    fn are_rivals(&self, one: &Player, other: &Player) -> bool {
        one.id != other.id
    }

    fn can_take_a_gift(&self, _: &Player, _: &Rules) -> bool {
        true
    }

    /// Counts a catch or, with a negative number, a spill.
    fn credit(&self, player: &mut Player, gifts: i16, _: &mut Tally) {
        player.status.score = player.status.score.saturating_add_signed(gifts);
    }

    /// How many gifts a hit knocks out of the player.
    fn spill(&self, victim: &Player, world: &World, rules: &Rules) -> u16 {
        let others = world.players.iter().filter(|other| other.id != victim.id);
        let best_other = others.map(|other| other.status.score).max().unwrap_or(u16::MAX);
        let lead = victim.status.score.saturating_sub(best_other);
        let extra = lead.checked_div(rules.hits.lead_per_extra_spill).unwrap_or(0);
        (1 + extra.min(3)).min(victim.status.score)
    }

    /// Ends a live tick. Its events are those from `first_event` on.
    fn settle(&self, _: &mut World, _: &Rules, _events: &mut Vec<Event>, _first_event: usize) {}

    /// Scales the rate of drops.
    fn drop_percent(&self, _: &World) -> u32 {
        100
    }

    /// Whether the round is over before its time.
    fn is_decided(&self, _: &Tally) -> bool {
        false
    }

    /// What places go by.
    fn merit(&self, contender: &Contender, _: &Tally) -> u16 {
        contender.score
    }

    /// `is_ahead` is whether they are first, with something to show, and against somebody.
    fn is_winning(&self, is_ahead: bool, _: &Tally) -> bool {
        is_ahead
    }

    fn cup_points(&self, rank: &Rank, players: usize) -> u16 {
        let (last, gaps) = (MAX_PLAYERS - 1, players.max(2) - 1);
        let ahead = usize::from(rank.place).saturating_sub(1).min(gaps);
        CUP_POINTS[(ahead * last + gaps / 2) / gaps]
    }
}

struct Catch;

impl Goal for Catch {
    fn title_and_line(&self) -> (&'static str, &'static str) {
        ("Catch", "The most gifts wins")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contender {
    pub player: PlayerId,
    pub score: u16,
    pub team: Option<Team>,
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

impl Mode {
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Catch, Self::Teams, Self::Delivery, Self::Together];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Catch => "catch",
            Self::Teams => "teams",
            Self::Delivery => "delivery",
            Self::Together => "together",
        }
    }

    pub fn goal(self) -> &'static dyn Goal {
        match self {
            Self::Classic | Self::Catch => &Catch,
            Self::Teams => &teams::Teams,
            Self::Delivery => &delivery::Delivery,
            Self::Together => &together::Together,
        }
    }

    pub fn rank(self, contenders: impl Iterator<Item = Contender>, tally: &Tally) -> Ranking {
        let goal = self.goal();
        let all: ArrayVec<_, MAX_PLAYERS> =
            contenders.take(MAX_PLAYERS).map(|one| (one, goal.merit(&one, tally))).collect();
        let rank = |&(Contender { player, score, .. }, merit): &(Contender, u16)| {
            let place = 1 + all.iter().filter(|(_, other)| *other > merit).count() as u8;
            let is_winning = goal.is_winning(place == 1 && merit > 0 && all.len() > 1, tally);
            Rank { player, score, place, is_winning }
        };
        let mut ranking: Ranking = all.iter().map(rank).collect();
        ranking.sort_by_key(|rank| (rank.place, !rank.score));
        ranking
    }

    /// How those who are in the arena stand.
    pub fn rank_world(self, world: &World) -> Ranking {
        let contender = |player: &Player| Contender {
            player: player.id,
            score: player.status.score,
            team: player.kit.team,
        };
        self.rank(world.players.iter().map(contender), &world.tally)
    }
}
