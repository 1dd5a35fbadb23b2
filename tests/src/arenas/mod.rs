//! Arenas that nobody has tuned, and what must hold in any arena.

mod generator;
mod places;

pub use generator::{Shape, generate};
pub use places::{can_get_down, check_places};
