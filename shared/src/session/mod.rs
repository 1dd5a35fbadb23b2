//! A player's side of a connection, in two halves.
//!
//! The [`Connection`] decodes frames, keeps the link alive and holds the newest confirmed world.
//! It must be driven even while nothing is drawn. The [`Prediction`] runs once per rendered frame
//! and carries the confirmed world forward to the player's own tick.
//!
//! Every `now` is the time since any fixed moment, on a clock that never goes back.

mod clock;
mod confirmed;
mod connection;
mod cues;
mod decorating;
mod prediction;
mod replay;
mod retry;
mod route;
mod smoothing;
mod target;

pub use clock::LinkStats;
pub use confirmed::Confirmed;
pub use connection::{Connection, Fault};
pub use cues::Cue;
pub use decorating::Decorating;
pub use prediction::{Prediction, PredictionStats};
pub use replay::{Recording, Replay};
pub use retry::Retry;
pub use route::Route;
pub use target::{BadTarget, Target, Typed};

/// Drops the oldest to make room.
fn push_bounded<T>(queue: &mut std::collections::VecDeque<T>, value: T, bound: usize) {
    if queue.len() >= bound {
        queue.pop_front();
    }
    queue.push_back(value);
}
