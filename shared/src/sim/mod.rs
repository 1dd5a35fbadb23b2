//! The simulation: one [`step`] that the server and every client run alike.
//!
//! It uses only integers, so every platform computes the same world. It creates no random drops:
//! those come from a room's spawner.

mod catching;
mod event;
mod flight;
mod hits;
mod input;
mod mode;
mod movement;
mod rules;
mod step;
mod sweep;
mod throwing;
mod tree;
mod units;
mod world;

pub use event::{Event, EventId, Happening};
pub use flight::{Passage, after_landing, falls_to};
pub use input::{Direction, Input, Movement};
pub use mode::{Mode, Rank, Ranking};
pub use movement::move_player;
pub use rules::{
    ARENA_WIDTH, CatchRules, ItemRules, MoveRules, Rules, SKY_HEIGHT, SpawnRules, ThrowRules,
};
pub use step::step;
pub use tree::{GRAB_REACH, Handling, Hold, ORNAMENTS, Ornament, OrnamentId, Tree};
pub use units::{Accel, Axis, Length, Meter, Point, Speed, TICKS_PER_SECOND, Tick, Velocity};
pub use world::{
    Item, ItemId, ItemKind, ItemState, MAX_ITEMS, MAX_PLAYERS, Origin, Phase, Player, PlayerId,
    PlayerStatus, Round, WindUp, World,
};

/// Raised whenever [`step`] would give another result for the same world, rules and inputs.
/// A client with another version than its server's predicts only its own movement.
pub const SIMULATION_VERSION: u16 = 1;
