//! What the screens still ask for.

use giftfall_shared::sim::{Mode, Team};

use crate::art::{Picture, Rgb};

pub fn strip_room(mode: Mode) -> f32 {
    super::of(mode).strip_height()
}

pub fn team_badge(team: Team) -> &'static Picture {
    super::teams::side_of(team).badge
}

pub fn team_colour(team: Team) -> Rgb {
    super::teams::side_of(team).colour
}
