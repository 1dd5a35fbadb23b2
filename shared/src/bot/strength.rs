//! How well a bot plays.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BotStrength {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl BotStrength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// From seeing something to acting on it. A bot also looks only ten times a second.
    pub const fn reaction_ticks(self) -> u32 {
        match self {
            Self::Easy => 28,
            Self::Normal => 20,
            Self::Hard => 12,
        }
    }

    pub(super) const fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill {
                aim_error: 58.0,
                timing_error_ticks: 8.0,
                runs: false,
                foresight: 0.0,
                jumps: 0.15,
                slides: 0.1,
                passes: 0.08,
                notices_coal: 0.45,
                notices_attacks: 0.2,
                looks_per_throw: 24,
                mercy_ticks: 900,
            },
            Self::Normal => Skill {
                aim_error: 46.0,
                timing_error_ticks: 6.0,
                runs: true,
                foresight: 0.3,
                jumps: 0.3,
                slides: 1.0,
                passes: 0.2,
                notices_coal: 0.7,
                notices_attacks: 0.4,
                looks_per_throw: 10,
                mercy_ticks: 690,
            },
            Self::Hard => Skill {
                aim_error: 12.0,
                timing_error_ticks: 2.0,
                runs: true,
                foresight: 1.0,
                jumps: 1.0,
                slides: 1.0,
                passes: 1.0,
                notices_coal: 0.97,
                notices_attacks: 0.65,
                looks_per_throw: 2,
                mercy_ticks: 0,
            },
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// How many units its idea of a landing spot can be off, and how early or late its jump.
    pub aim_error: f32,
    pub timing_error_ticks: f32,
    pub runs: bool,
    /// How much it cares for the catches after the next, from 0 to 1.
    pub foresight: f32,
    /// The share of gifts for which it thinks of jumping, and of seconds in which it thinks of sliding.
    pub jumps: f32,
    pub slides: f32,
    /// The share of its catches that it thinks of passing.
    pub passes: f32,
    /// The shares that it sees coming.
    pub notices_coal: f32,
    pub notices_attacks: f32,
    /// It throws about once in this many looks, given a target.
    pub looks_per_throw: u32,
    /// It leaves a rival alone for this long after they get up from a hit.
    pub mercy_ticks: u32,
}

impl Skill {
    /// For working a person's buttons. It misses nothing, but its timing is a little worse than a
    /// hard bot's, and it is no bolder than a normal one.
    pub const ASSISTANT: Self = Self {
        aim_error: 0.0,
        timing_error_ticks: 3.0,
        jumps: 1.0,
        passes: 1.0,
        notices_coal: 1.0,
        notices_attacks: 1.0,
        looks_per_throw: 5,
        mercy_ticks: 0,
        ..BotStrength::Normal.skill()
    };
    /// For telling a person where to go. It asks for no run, and for no jump that must be timed.
    pub const GUIDE: Self =
        Self { runs: false, jumps: 0.0, timing_error_ticks: 0.0, ..Self::ASSISTANT };
}
