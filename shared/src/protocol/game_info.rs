//! What a room is going to play, and how its cup stands.

use serde::{Deserialize, Serialize};

use super::Award;
use crate::sim::{Difficulty, Help, Mode, PlayerId, Team};

pub const SHUFFLE: &str = "shuffle";
pub const NO_TWIST: &str = "none";
pub const ROUND_COUNTS: [u8; 4] = [1, 3, 5, 7];

/// The host's choice. Each name may be [`SHUFFLE`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub rounds: u8,
    pub mode: String,
    /// Those that a shuffle may use. Empty for all that suit one.
    pub modes: Vec<String>,
    pub arena: String,
    pub twist: String,
    /// For a mode that is played against the sky.
    pub difficulty: Difficulty,
    /// Whether power-ups fall nearer to whoever is behind.
    pub catch_up: bool,
}

impl Default for Choice {
    /// A cup.
    fn default() -> Self {
        let [mode, arena, twist] = [SHUFFLE; 3].map(str::to_owned);
        Self {
            rounds: 5,
            mode,
            modes: Vec::new(),
            arena,
            twist,
            difficulty: Difficulty::Normal,
            catch_up: true,
        }
    }
}

impl Choice {
    /// One round, with no twist.
    pub fn single(mode: Mode, arena: &str) -> Self {
        let [mode, arena, twist] = [mode.name(), arena, NO_TWIST].map(str::to_owned);
        Self { rounds: 1, mode, arena, twist, ..Self::default() }
    }

    /// Whether a shuffle may come to this mode.
    pub fn shuffles_in(&self, mode: Mode) -> bool {
        match &self.modes[..] {
            [] => mode.format().shuffle.in_between,
            names => names.iter().any(|name| name == mode.name()),
        }
    }

    pub fn classic() -> Self {
        Self::single(Mode::Classic, "village")
    }
}

/// A change to the host's choice. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChoiceRequest {
    pub rounds: Option<u8>,
    pub mode: Option<String>,
    pub modes: Option<Vec<String>>,
    pub arena: Option<String>,
    pub twist: Option<String>,
    pub difficulty: Option<String>,
    pub catch_up: Option<bool>,
}

impl From<Choice> for ChoiceRequest {
    fn from(choice: Choice) -> Self {
        Self {
            rounds: Some(choice.rounds),
            mode: Some(choice.mode),
            modes: Some(choice.modes),
            arena: Some(choice.arena),
            twist: Some(choice.twist),
            difficulty: Some(choice.difficulty.name().to_owned()),
            catch_up: Some(choice.catch_up),
        }
    }
}

/// The names that this server takes in a choice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offers {
    pub modes: Vec<String>,
    pub arenas: Vec<String>,
    pub twists: Vec<String>,
}

/// It is sent whole whenever it changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameInfo {
    pub choice: Choice,
    /// Only in the lobby.
    pub offers: Offers,
    /// From the countdown to the end of the last results. A single round is a cup of one.
    pub cup: Option<CupTable>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CupTable {
    /// The round that is being played, from 1.
    pub round: u8,
    pub rounds: u8,
    /// Its last result is in, and whoever has place 1 is champion.
    pub is_over: bool,
    /// Best first, with everyone who has left. A party's has only its top rows and this heat's.
    pub rows: Vec<CupRow>,
    /// Who is on which team in this round, if it has teams.
    pub teams: Vec<(PlayerId, Team)>,
    /// For the round whose result is being shown.
    pub breakdowns: Vec<ScoreBreakdown>,
}

/// Why a score is not the number of catches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreBreakdown {
    pub player: PlayerId,
    /// What bundles and golden gifts counted for beyond one each, and what passes and deliveries added.
    pub extra: u16,
    pub spilled: u16,
    /// What a finalist started with, for their place in the table.
    pub head_start: u16,
}

impl CupTable {
    pub fn counts_double(&self) -> bool {
        self.rounds > 1 && self.round == self.rounds
    }

    pub fn row(&self, player: PlayerId) -> Option<&CupRow> {
        self.rows.iter().find(|row| row.player == player)
    }

    pub fn team_of(&self, player: PlayerId) -> Option<Team> {
        self.teams.iter().find(|(member, _)| *member == player).map(|&(_, team)| team)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CupRow {
    pub player: PlayerId,
    pub name: String,
    pub colour: u8,
    pub bot: bool,
    pub help: Help,
    pub points: u16,
    /// The points of the round whose result is being shown.
    pub gained: u16,
    /// From 1, now and before that round.
    pub place: u16,
    pub place_before: u16,
    /// In how many rounds they have come last, in this room's earlier cups too.
    pub times_last: u8,
    /// Once the cup is over.
    pub award: Option<Award>,
}
