//! A player's side of a connection, in two halves.
//!
//! The [`Connection`] decodes frames, keeps the link alive and holds the newest confirmed world.
//! It must be driven even while nothing is drawn. The [`Prediction`] runs once per rendered frame
//! and carries the confirmed world forward to the player's own tick.
//!
//! Every `now` is the time since any fixed moment, on a clock that never goes back.

mod clock;
mod connection;
mod cues;
mod prediction;
mod retry;
mod smoothing;

pub use clock::LinkStats;
pub use connection::{Confirmed, Connection, Fault};
pub use cues::Cue;
pub use prediction::{Prediction, PredictionStats};
pub use retry::Retry;
