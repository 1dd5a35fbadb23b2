//! What a room is going to play, and how its cup stands.

use serde::{Deserialize, Serialize};

use super::{Award, Offers};
use crate::sim::{ArenaDocument, Difficulty, Help, Mode, PlayerId, Team};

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
    /// A host's own arena is named by its id.
    pub arena: String,
    /// Those that a shuffle may use. Empty for all that the server has.
    pub arenas: Vec<String>,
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
            arenas: Vec::new(),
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

    /// As [`GameInfo`] carries it.
    pub fn without_its_arenas(&self) -> Self {
        let (mode, modes) = (self.mode.clone(), self.modes.clone());
        let (arena, twist) = (self.arena.clone(), self.twist.clone());
        Self { mode, modes, arena, arenas: Vec::new(), twist, ..*self }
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
    /// This and each of `arenas` is a name, or an arena's link.
    pub arena: Option<String>,
    pub arenas: Option<Vec<String>>,
    pub twist: Option<String>,
    pub difficulty: Option<String>,
    pub catch_up: Option<bool>,
}

impl ChoiceRequest {
    /// Requests that come to the same when they are made in order, with at most one link in each.
    pub fn one_link_at_a_time(mut self) -> Vec<Self> {
        let (mut parts, mut held) = (Vec::new(), Vec::new());
        // The arena that was chosen before must not take the place of one in the mix.
        let arena = self.arena.as_mut().map(|arena| std::mem::replace(arena, SHUFFLE.to_owned()));
        for entry in self.arenas.iter_mut().flatten() {
            if let Ok(document) = ArenaDocument::from_unchecked_link(entry) {
                let link = std::mem::replace(entry, document.id());
                let arenas = Some(held.iter().cloned().chain([link]).collect());
                parts.push(Self { arena: self.arena.clone(), arenas, ..Self::default() });
                held.push(entry.clone());
            }
        }
        parts.extend([self, Self { arena, ..Self::default() }]);
        parts
    }
}

impl From<Choice> for ChoiceRequest {
    fn from(choice: Choice) -> Self {
        Self {
            rounds: Some(choice.rounds),
            mode: Some(choice.mode),
            modes: Some(choice.modes),
            arena: Some(choice.arena),
            arenas: Some(choice.arenas),
            twist: Some(choice.twist),
            difficulty: Some(choice.difficulty.name().to_owned()),
            catch_up: Some(choice.catch_up),
        }
    }
}

/// It is sent whole whenever it changes, but for the offers and the mix of arenas. A client has those
/// from an [`super::OffersUpdate`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameInfo {
    pub choice: Choice,
    #[serde(skip)]
    pub offers: Offers,
    /// From the countdown to the end of the last results. A single round is a cup of one.
    pub cup: Option<CupTable>,
}

impl GameInfo {
    /// What makes the same choice in another room. It has the host's own arenas as their links.
    pub fn as_request(&self) -> ChoiceRequest {
        let mut request = ChoiceRequest::from(self.choice.clone());
        for name in request.arena.iter_mut().chain(request.arenas.iter_mut().flatten()) {
            let document = self.offers.arena(name).and_then(|arena| arena.document.as_deref());
            if let Some(own) = document.filter(|document| document.id() == *name) {
                *name = own.link();
            }
        }
        request
    }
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
