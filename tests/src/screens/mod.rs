//! Every screen of the real game in fixed scenes, with no window, socket or clock.

mod alone_tour;
mod arena_tour;
mod big_screen_tour;
pub mod colour;
mod editor_tour;
mod film;
mod languages;
mod machine;
mod party;
mod party_tour;
mod raster;
mod records_tour;
mod rig;
mod round_tour;
mod run_tour;
mod running;
mod tab;
mod thumbs;
mod tour;
mod wardrobe_tour;

pub use arena_tour::own_arena;
pub use big_screen_tour::{BIG_SCREENS, BigScreenParty, big_screen_tour};
pub use film::Film;
pub use languages::{LONG_WINDED, MARK, MARKED, every_language};
pub use machine::Display;
pub use party::{HOUSE_ADDRESS, OUTSIDE_ADDRESS, STATIC_SITE};
pub use raster::Raster;
pub use rig::Rig;
pub use run_tour::run_tour;
pub use running::{door, friends_run};
pub use tour::{KeyUse, PLAYER_COUNTS, cup_tour, tour};
