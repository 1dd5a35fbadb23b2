//! A player's side of a connection, in two halves.
//!
//! The [`Session`] dials and redials. Its [`Connection`] decodes frames, keeps the link alive and
//! holds the newest confirmed world. They must be driven even while nothing is drawn. The
//! [`Prediction`] runs once per rendered frame and carries that world forward to the player's tick.
//!
//! Every `now` is the time since any fixed moment, on a clock that never goes back.

mod backoff;
mod backup;
mod candidates;
mod clock;
mod confirmed;
mod connection;
mod cues;
mod decorating;
mod error;
mod lifecycle;
mod outbox;
mod pasted;
mod prediction;
mod recording;
mod replay;
mod smoothing;
mod stalls;
mod target;
mod url_parts;

pub use clock::LinkStats;
pub use confirmed::Confirmed;
pub use connection::{Connection, SessionEvent};
pub use cues::Cue;
pub use decorating::Decorating;
pub use error::{CertificateProblem, ConnectionError, DialError};
pub use lifecycle::{Action, DIAL_LIMIT, Dialling, Session, Status};
pub use pasted::{Typed, find_invite};
pub use prediction::{Prediction, PredictionStats};
pub use recording::Recording;
pub use replay::{Missing, Replay, ReplayReader};
pub use target::{BadTarget, Target};

/// Drops the oldest to make room.
fn push_bounded<T>(queue: &mut std::collections::VecDeque<T>, value: T, bound: usize) {
    if queue.len() >= bound {
        queue.pop_front();
    }
    queue.push_back(value);
}
