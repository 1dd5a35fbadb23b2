//! What a player intends on one tick.

use serde::{Deserialize, Serialize};

use super::Velocity;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    #[default]
    Still,
    Left,
    Right,
}

impl Direction {
    pub const fn from_sign(value: i32) -> Self {
        match value {
            ..0 => Self::Left,
            0 => Self::Still,
            1.. => Self::Right,
        }
    }

    pub const fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Still => 0,
            Self::Right => 1,
        }
    }
}

/// The held part of an input, which is safe to repeat when the next one is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Movement {
    pub direction: Direction,
    pub run: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub movement: Movement,
    pub jump: bool,
    pub throw: Option<Velocity>,
    /// It goes the way that `movement` points, or else the way that the player is going or facing.
    pub slide: bool,
}

impl From<Movement> for Input {
    fn from(movement: Movement) -> Self {
        Self { movement, ..Self::default() }
    }
}
