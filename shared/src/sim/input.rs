//! What a player intends on one tick.

use super::Velocity;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Movement {
    pub direction: Direction,
    pub run: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub movement: Movement,
    pub jump: bool,
    pub throw: Option<Velocity>,
    /// The way that `movement` points or, failing that, the way that the player is going.
    pub slide: bool,
}

impl From<Movement> for Input {
    fn from(movement: Movement) -> Self {
        Self { movement, ..Self::default() }
    }
}
