//! What travels between a client and a server. `docs/protocol.md` describes it for outsiders.

mod amendment;
mod capabilities;
pub mod checkpoint;
mod frame;
pub mod json;
mod messages;
mod name;
mod programme;
mod refusal;
pub mod replay;
mod room_code;
pub mod v1;
pub mod v2;
pub mod wire;

use std::ops::RangeInclusive;
use std::time::Duration;

pub use crate::bot::BotStrength;
pub use amendment::Amendment;
pub use capabilities::Capabilities;
pub use frame::{Change, Delta, FrameMismatch};
pub use messages::{
    ClientMessage, Emote, Fence, InputBatch, Join, Look, MemberId, PublicRoom, Receipt,
    ResumeToken, RoomChoice, RoomInfo, Scorecard, SeatInfo, SeatRequest, ServerInfo, ServerMessage,
    Standing, Welcome,
};
pub use name::{BadName, MAX_NAME_GRAPHEMES, Name};
pub use programme::{
    Account, Award, Choice, ChoiceRequest, CupRow, CupTable, NO_TWIST, Offers, Programme,
    ROUND_COUNTS, SHUFFLE,
};
pub use refusal::{ErrorCode, Refusal};
pub use room_code::{BadRoomCode, RoomCode};

/// What the game offers to a server, newest first.
pub const BINARY_SUBPROTOCOLS: [&str; 2] = [v2::BINARY_SUBPROTOCOL, v1::BINARY_SUBPROTOCOL];
pub const DEFAULT_PORT: u16 = 2412;

/// A frame from the server, and an input message from a client, each cover this many ticks.
pub const TICKS_PER_FRAME: u32 = 2;
pub const FRAMES_PER_SECOND: u32 = crate::sim::TICKS_PER_SECOND / TICKS_PER_FRAME;
pub const FRAME_INTERVAL: Duration = Duration::from_nanos(1_000_000_000 / FRAMES_PER_SECOND as u64);

pub const ROUND_SECONDS: RangeInclusive<u16> = 5..=600;
/// Catches no further apart than this, with no hit between them, make a streak.
pub const STREAK_TICKS: u32 = 3 * crate::sim::TICKS_PER_SECOND;
pub const MAX_SEATS_PER_CONNECTION: usize = 4;
pub const MAX_CLIENT_MESSAGE_BYTES: usize = 4096;
pub const MAX_SERVER_MESSAGE_BYTES: usize = 64 * 1024;
/// How far ahead of the server an input may be stamped.
pub const MAX_INPUT_LEAD_TICKS: u32 = 64;
/// How long a lost connection's seats wait for it.
pub const SEAT_HOLD: Duration = Duration::from_secs(30);
/// A close code that holds the seat, for a browser, which cannot drop a socket without one.
pub const CLOSE_AND_HOLD: u16 = 4000;
/// How long either end lets the other be silent before it takes the connection for lost.
pub const SILENCE_LIMIT: Duration = Duration::from_secs(5);

/// Why a message could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DecodeError(String);
