//! Two teams, each with one score.

use serde::{Deserialize, Serialize};

use super::ranking::points_for_place;
use super::{Catch, Contender, Format, Goal, ModeState, ModeSummary, Rank, Shuffle, catch};
use crate::sim::{Player, Rules, World};

pub(super) const FORMAT: Format = Format {
    name: "teams",
    has_teams: true,
    ranks_single_players: false,
    shuffle: Shuffle {
        as_first: false,
        as_last: false,
        fewest_players: 3,
        ..catch::FORMAT.shuffle
    },
    tune: |rules| rules.throwing.pass_ticks = PASS_TICKS,
    begin: |_| ModeState::Teams(Teams::default()),
    ..catch::FORMAT
};

/// How long a gift that could be passed stays in hand.
pub(super) const PASS_TICKS: u32 = 66;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Team {
    Suns,
    Moons,
}

impl Team {
    pub const BOTH: [Self; 2] = [Self::Suns, Self::Moons];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teams {
    /// By [`Team::BOTH`]. They are not sums, since a team keeps what a player brought should they leave.
    pub scores: [u16; 2],
}

impl Teams {
    pub(super) fn add(&mut self, team: Team, points: i16) {
        let score = &mut self.scores[team as usize];
        *score = score.saturating_add_signed(points);
    }
}

impl Goal for Teams {
    fn summary(&self, _: &World, _: &Rules) -> ModeSummary {
        ModeSummary::Teams { scores: self.scores }
    }

    fn are_rivals(&self, one: &Player, other: &Player) -> bool {
        one.team != other.team
    }

    fn credit(&mut self, player: &mut Player, gifts: i16) {
        Catch.credit(player, gifts);
        if let Some(team) = player.team {
            self.add(team, gifts);
        }
    }

    fn merit(&self, contender: &Contender) -> u16 {
        contender.team.map_or(0, |team| self.scores[team as usize])
    }

    fn cup_points(&self, rank: &Rank, _: usize) -> u16 {
        points_for_place(if self.scores == [0; 2] { u8::MAX } else { rank.place }, Team::BOTH.len())
    }
}
