//! The simulation: one [`step`] that the server and every client run alike.
//!
//! It uses only integers, so every platform computes the same world. It creates no random drops:
//! those come from a heat's spawner.

mod arena;
mod catalogue;
mod catching;
mod checksum;
mod event;
mod flight;
mod hands;
mod help;
mod hits;
mod input;
mod mode;
mod movement;
mod passing;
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
    Arena, ArenaDocument, ArenaPart, BadArena, BadArenaLink, Bell, BellEntry, Chimney,
    ChimneyEntry, Chute, ChuteEntry, Cycle, Gust, Lamp, Lift, LiftEntry, Light, Obstacles,
    Platform, PlatformEntry, Subset, Theme, Third, Thirds, Tune, VILLAGE_SKY, VILLAGE_WIDTH, Voice,
    Wind, WindEntry, limits,
};
pub use catalogue::{Catalogue, catalogue};
pub use catching::Claim;
pub use checksum::Checksum;
pub use event::{Event, EventId, Happening};
pub use flight::{
    Landing, Passage, after_landing, bell_struck, falls_to, fly, fly_in_wind, next_landing,
};
pub use hands::Action;
pub use help::Help;
pub use input::{Direction, Input, Movement};
pub use mode::{
    Catch, Contender, Counts, Delivery, Depot, Difficulty, Dodge, Format, Fuse, Goal, Hook, Mode,
    ModeState, ModeSummary, OwnDrop, Parcel, Rank, Ranking, Setup, Stack, Team, Teams, TickEnd,
    Together, Tower, Trim, Wave,
};
pub use movement::move_player;
pub use passing::PASS_POINTS;
pub use powers::Power;
pub use rules::{
    CatchRules, FootingRules, HelpRules, HitRules, ItemRules, MoveRules, PowerRules, Rules,
    SlideRules, SpawnRules, SpecialRules, ThrowRules, Timetable,
};
pub use sleigh::{Flypast, flypast};
pub use sliding::Slide;
pub use step::{finish, step, step_with_claims};
pub use sweep::Zone;
pub use tree::{GRAB_REACH, Handling, Hold, ORNAMENTS, Ornament, OrnamentId, Tree};
pub use twist::{Twist, TwistInfo};
pub(crate) use units::ticks_in_ms;
pub use units::{Accel, Axis, Length, Meter, Point, Speed, TICKS_PER_SECOND, Tick, Velocity};
pub use world::{
    Item, ItemId, ItemKind, ItemState, MAX_ITEMS, MAX_PLAYERS, Origin, Phase, Player, PlayerId,
    PlayerStatus, Round, WindUp, World,
};

/// A seeded draw. Every stage of the mix can be undone, so two salts never tie for one seed.
pub fn lot(seed: u64, salt: u64) -> u64 {
    [0, salt, 0].into_iter().fold(seed, |lot, salt| {
        let lot = (lot ^ salt).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        lot ^ lot >> 29
    })
}
