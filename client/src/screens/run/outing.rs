//! What a run is of: a door's level, or a day's sky.

use giftfall_shared::alone::{Challenge, Day, Door};

#[derive(Clone, Debug)]
pub enum Outing {
    Door(Door),
    /// Against the player's own best of that day, if they have one.
    Day(Day),
    /// Its day, against its sender's ghost.
    Race(Box<Challenge>),
}
