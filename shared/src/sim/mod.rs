//! The simulation: one [`step`] that the server and every client run alike.
//!
//! It uses only integers, so every platform computes the same world. It creates no random drops:
//! those come from a room's spawner.

mod arena;
mod catalogue;
mod catching;
mod checksum;
mod event;
mod flight;
mod hits;
mod input;
mod kit;
mod mode;
mod movement;
mod powers;
pub mod rehearsal;
mod rules;
mod sleigh;
mod sliding;
mod step;
mod sweep;
mod throwing;
mod tree;
mod twist;
mod units;
mod world;

pub use arena::{
    Arena, ArenaFile, Chimney, Chute, Cycle, Gust, Lamp, Lift, Light, Platform, Tune, VILLAGE_SKY,
    VILLAGE_WIDTH, Voice, Wind,
};
pub use catalogue::{Catalogue, catalogue};
pub use checksum::Checksum;
pub use event::{Event, EventId, Happening};
pub use flight::{Landing, Passage, after_landing, falls_to, fly, fly_in_wind, next_landing};
pub use input::{Direction, Input, Movement};
pub use kit::{Help, Kit, Power, Slide};
pub use mode::{Contender, Difficulty, Goal, Mode, Rank, Ranking, Team, Wave};
pub use movement::move_player;
pub use rules::{
    CatchRules, DeliveryRules, FootingRules, HitRules, ItemRules, MoveRules, PowerRules, Rules,
    SlideRules, SpawnRules, SpecialRules, ThrowRules,
};
pub use sleigh::{Depot, Flypast, flypast};
pub use step::step;
pub use sweep::Zone;
pub use tree::{GRAB_REACH, Handling, Hold, ORNAMENTS, Ornament, OrnamentId, Tree};
pub use twist::{Twist, TwistCard};
use units::ticks_in_ms;
pub use units::{Accel, Axis, Length, Meter, Point, Speed, TICKS_PER_SECOND, Tick, Velocity};
pub use world::{
    Item, ItemId, ItemKind, ItemState, MAX_ITEMS, MAX_PLAYERS, Origin, Phase, Player, PlayerId,
    PlayerStatus, Round, Tally, WindUp, World,
};

/// Classic's simulation, which a welcome names. Other rules name their own.
pub const CLASSIC_SIMULATION: u16 = 1;
/// Raised whenever [`step`] would give another result for the same world, rules and inputs.
/// A client that has neither this nor Classic's before it predicts only its own movement.
pub const SIMULATION_VERSION: u16 = 2;

/// A seeded draw. Every stage of the mix can be undone, so two salts never tie for one seed.
pub fn lot(seed: u64, salt: u64) -> u64 {
    [0, salt, 0].into_iter().fold(seed, |lot, salt| {
        let lot = (lot ^ salt).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        lot ^ lot >> 29
    })
}
