//! What travels between a client and a server.
//!
//! There are two encodings of one game. [`json`] is public: it has types of its own, it only grows,
//! and `docs/protocol.md` describes it. [`wire`] is private to this project's programs: it encodes the
//! messages here as they are, and both ends must have exactly the same version of it.
//!
//! Nothing here is in any language. A refusal or an award is an id with its arguments, which the game
//! puts into its player's words, and JSON and the logs into English.

mod award;
mod frame;
mod game_info;
pub mod json;
mod messages;
mod name;
mod offers;
mod party;
mod refusal;
mod room_code;
mod room_info;
pub mod wire;

use std::ops::RangeInclusive;
use std::time::Duration;

pub use award::{Award, AwardKind};
pub use frame::{Change, Delta, FrameMismatch, Hands};
pub use game_info::{
    Choice, ChoiceRequest, CupRow, CupTable, GameInfo, NO_TWIST, ROUND_COUNTS, SHUFFLE,
    ScoreBreakdown,
};
pub use messages::{
    ClientMessage, Emote, Fence, InputBatch, Join, PublicRoom, Receipt, ResumeToken, RoomChoice,
    SeatRequest, ServerInfo, ServerMessage, Welcome,
};
pub use name::{BadName, MAX_NAME_GRAPHEMES, Name};
pub use offers::{
    MAX_ARENA_NAME_BYTES, MAX_ARENAS_IN_A_MIX, MAX_OWN_ARENAS, MAX_SERVER_ARENAS, Offers,
    OffersUpdate,
};
pub use party::{
    Headcount, HeatInfo, HostInfo, LiveRow, PartyInfo, PeopleUpdate, PersonInfo, SkyGift,
};
pub use refusal::{ErrorCode, Refusal, RoomAction};
pub use room_code::{BadRoomCode, RoomCode};
pub use room_info::{Look, MemberId, RoomInfo, SeatInfo, Standing};
pub use wire::{BINARY_SUBPROTOCOL, BINARY_VERSION};

pub use crate::bot::BotStrength;
pub use crate::heat::{STREAK_TICKS, Scorecard};

/// The websocket subprotocols that a server speaks, the binary one first. JSON has two names.
pub const SUBPROTOCOLS: [&str; 3] = [BINARY_SUBPROTOCOL, JSON_SUBPROTOCOL, "giftfall.v1.json"];
pub const JSON_SUBPROTOCOL: &str = "giftfall.v2.json";
pub const DEFAULT_PORT: u16 = 2412;

/// A frame from the server, and an input message from a client, each cover this many ticks.
pub const TICKS_PER_FRAME: u32 = 2;
pub const FRAMES_PER_SECOND: u32 = crate::sim::TICKS_PER_SECOND / TICKS_PER_FRAME;
pub const FRAME_INTERVAL: Duration = Duration::from_nanos(1_000_000_000 / FRAMES_PER_SECOND as u64);

pub const ROUND_SECONDS: RangeInclusive<u16> = 5..=600;
/// In one room, connected or held.
pub const MAX_PEOPLE: usize = 256;
pub const MAX_SEATS_PER_CONNECTION: usize = 4;
/// Enough for the link of the fullest arena that passes the check.
pub const MAX_CLIENT_MESSAGE_BYTES: usize = 8192;
/// A full party's table and its list of people, in the longest names and outfits.
pub const MAX_SERVER_MESSAGE_BYTES: usize = 1 << 20;
/// How far ahead of the server an input may be stamped.
pub const MAX_INPUT_LEAD_TICKS: u32 = 64;
/// How long a lost connection's seats wait for it.
pub const SEAT_HOLD: Duration = Duration::from_secs(30);
/// A close code that holds the seat, for a browser, which cannot drop a socket without one.
pub const CLOSE_AND_HOLD: u16 = 4000;
/// How long either end lets the other be silent before it takes the connection for lost.
pub const SILENCE_LIMIT: Duration = Duration::from_secs(5);

/// Why a message could not be read, in a parser's words. It is for whoever wrote the sender.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DecodeError(String);
