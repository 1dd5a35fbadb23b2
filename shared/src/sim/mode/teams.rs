//! Two teams, each with one score.

use serde::{Deserialize, Serialize};

use super::{CUP_POINTS, Catch, Contender, Goal, Rank};
use crate::sim::{Player, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Team {
    Suns,
    Moons,
}

impl Team {
    pub const BOTH: [Self; 2] = [Self::Suns, Self::Moons];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Suns => "Suns",
            Self::Moons => "Moons",
        }
    }
}

pub(super) struct Teams;

impl Goal for Teams {
    fn title_and_line(&self) -> (&'static str, &'static str) {
        ("Teams", "The team with the most gifts wins")
    }

    fn are_rivals(&self, one: &Player, other: &Player) -> bool {
        one.kit.team != other.kit.team
    }

    /// The team keeps what a player brought, should they leave.
    fn credit(&self, player: &mut Player, gifts: i16, tally: &mut Tally) {
        Catch.credit(player, gifts, tally);
        if let Some(team) = player.kit.team {
            let score = &mut tally.team_scores[team as usize];
            *score = score.saturating_add_signed(gifts);
        }
    }

    fn merit(&self, contender: &Contender, tally: &Tally) -> u16 {
        contender.team.map_or(0, |team| tally.team_scores[team as usize])
    }

    fn cup_points(&self, rank: &Rank, _: usize) -> u16 {
        CUP_POINTS[if rank.place == 1 { 0 } else { CUP_POINTS.len() - 1 }]
    }
}
