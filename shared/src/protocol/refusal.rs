//! How a server says no.
//!
//! A [`Refusal`] says exactly why, as an id with its arguments. The game has its own words for each.
//! JSON and the logs get the English here, under the coarser [`ErrorCode`] that programs act on.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    BadName, BadRoomCode, DecodeError, MAX_ARENAS_IN_A_MIX, MAX_CLIENT_MESSAGE_BYTES,
    MAX_OWN_ARENAS, ROUND_SECONDS, RoomCode,
};
use crate::link::BadLink;
use crate::sim::BadArena;

/// Takes the refusals by their code, each with the arguments of `write!` for its English.
macro_rules! refusals {
    ($($code:ident = $name:literal { $(
        $(#[$doc:meta])*
        $refusal:ident $(($item:ident: $item_type:ty))? $({ $($field:ident: $type:ty),* })? = [$($english:tt)*],
    )* })*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Refusal { $($($(#[$doc])* $refusal $(($item_type))? $({ $($field: $type),* })?,)*)* }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ErrorCode { $($code),* }

        impl ErrorCode {
            pub const NAMES: &[&str] = &[$($name),*];
        }

        impl Refusal {
            pub const fn code(&self) -> ErrorCode {
                match self { $($(Self::$refusal { .. } => ErrorCode::$code,)*)* }
            }
        }

        impl fmt::Display for Refusal {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                match self {$($(
                    Self::$refusal $(($item))? $({ $($field),* })? => write!(formatter, $($english)*),
                )*)*}
            }
        }
    };
}

refusals! {
    NoSuchRoom = "no_such_room" {
        NoSuchRoom(code: RoomCode) = ["There is no room {code} on this server."],
        NotARoomCode = ["There is no such room: {BadRoomCode}."],
        InviteNeeded = ["From the internet, this game takes an invite. Ask its host for the link."],
    }
    RoomFull = "room_full" {
        RoomFull(code: RoomCode) = ["Room {code} is full. Try again later."],
        NoSeat = ["There is no seat for another player."],
        TooManyWatching = ["Too many are watching already."],
    }
    BadName = "bad_name" {
        BadName = ["{BadName}"],
        NameWasReset = ["The host has reset your name, and it stays as it is."],
        /// For one seat on a connection that is already in the room, and stays there.
        NameBanned(name: String) = ["The host has removed a player called {name} from this room."],
    }
    Locked = "locked" {
        Locked = ["The host has locked this room."],
    }
    BadMessage = "bad_message" {
        NoSuchPerson = ["There is no such person here."],
        Unreadable(cause: String) = ["That message could not be read: {cause}."],
        JoinTooSlow { seconds: u16 } = ["No join came within {seconds} seconds."],
        JoinExpected = ["The first message must be a join."],
        AlreadyJoined = ["This connection is already in a room."],
        MessageTooLarge = ["A message may have {MAX_CLIENT_MESSAGE_BYTES} bytes at most."],
        NotWebsocket = ["That was not a valid websocket message."],
        NotUtf8 = ["That text was not UTF-8."],
        BinaryExpected = ["This connection's subprotocol takes binary messages."],
        TextExpected = ["This connection's subprotocol takes text messages."],
        BadRoundSeconds = ["A round lasts {} to {} seconds.", ROUND_SECONDS.start(), ROUND_SECONDS.end()],
        NotOffered { key: String, asked: String, offered: Vec<String> } =
            ["{key:?} is one of {}, and not {asked:?}.", offered.join(", ")],
        NotAnEmote = ["That is not the name of an emote."],
        LinkCut = ["That arena's link was cut short. Send the whole of it."],
        LinkDamaged = ["That arena's link was cut or damaged."],
        LinkTooNew = ["That arena's link was made by a game that is newer than this server."],
        Unplayable(cause: String) = ["That arena is not one that can be played: {cause}."],
        TooManyArenas = ["A room holds at most {MAX_OWN_ARENAS} arenas from links at a time."],
        MixTooLong = ["\"arenas\" may have {MAX_ARENAS_IN_A_MIX} entries at most."],
    }
    BadResume = "bad_resume" {
        SeatNotHeld = ["This room does not know that token. Join afresh."],
        NotAToken = ["That is not a resume token."],
        ResumeNeedsCode = ["To resume, give the room's code."],
    }
    NotHost = "not_host" {
        OnlyStandingIn = ["You only stand in until the host is back, and can just start a round."],
        NotHost(action: RoomAction) = ["Only the room's host can {action}."],
    }
    WrongPhase = "wrong_phase" {
        NotInLobby(action: RoomAction) = ["You can {action} only in the lobby."],
    }
    RateLimited = "rate_limited" {
        TooMuchTraffic = ["Too much is being sent. Send about 30 short messages a second."],
        TooManyChanges = ["Too many changes are waiting for their turn, and that one was dropped."],
        TooManyWrongCodes = ["Too many wrong room codes have come from your address. Wait a minute."],
        TooManyPlayers = ["Too many players from your address are on this server."],
        TooManyRooms = ["Too many rooms have been opened from your address."],
        TooManyJoins = ["Too many joins have come from your address. Wait a little."],
    }
    ServerFull = "server_full" {
        ServerFull = ["This server is full. Try again later."],
        ServerBusy = ["This server is too busy. Try again soon."],
        NoSpaceForRoom = ["This server has no space for another room. Ask for an invite, or try again later."],
    }
    Draining = "draining" {
        Draining = ["This server is stopping, and takes nobody new. Try again in a few minutes."],
        LastRound = ["The server is stopping, and no new round will start."],
    }
    Kicked = "kicked" {
        Kicked = ["The host has removed you from this room."],
        Banned(name: String) = ["The host has removed a player called {name} from this room."],
    }
    Idle = "idle" {
        Idle = ["You left the room after 15 minutes without playing."],
    }
    Replaced = "replaced" {
        Replaced = ["This seat was resumed from somewhere else."],
    }
    RoomClosed = "room_closed" {
        ServerStopped = ["The host has stopped the server."],
        RoomCrashed = ["A fault in the server has ended this room."],
        RoomLost = ["The room's server was lost, and the room could not be restored."],
    }
    Unavailable = "unavailable" {
        RoomMoving = ["The room is moving or has just ended. Try again in a moment."],
        DirectoryUnreachable = ["This server cannot reach its list of rooms just now. Try again in a moment."],
        NodeUnreachable = ["That room's server cannot be reached. Try again in a moment."],
        NoNodeForRoom = ["No server can take that room just now. Try again in a moment."],
    }
}

impl std::error::Error for Refusal {}

/// What was asked for by someone who is not the host, or outside the lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum RoomAction {
    #[error("set the number of bots")]
    SetBots,
    #[error("set the bots' strength")]
    SetBotStrength,
    #[error("start a round")]
    Start,
    #[error("make the room public or private")]
    SetPublic,
    #[error("set the length of a round")]
    SetRoundSeconds,
    #[error("choose the game")]
    Choose,
    #[error("remove a player")]
    Kick,
    #[error("add a player at your machine")]
    AddSeat,
    #[error("become the big screen")]
    BeTheScreen,
    #[error("lock the room")]
    Lock,
    #[error("pass the role on")]
    PassHost,
    #[error("reset a name")]
    ResetName,
    #[error("end the cup")]
    EndCup,
}

impl ErrorCode {
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl Refusal {
    pub fn not_offered(key: &str, asked: &str, offered: Vec<String>) -> Self {
        Self::NotOffered { key: key.to_owned(), asked: format!("{asked:.40}"), offered }
    }

    pub fn is(&self, code: ErrorCode) -> bool {
        self.code() == code
    }

    /// Whether, after the welcome, it ends the connection for good.
    pub fn is_final(&self) -> bool {
        use ErrorCode::*;
        matches!(self.code(), Replaced | RoomClosed | Kicked | Idle)
    }

    /// Whether the same resume may get through later, or at another node.
    pub fn is_passing(&self) -> bool {
        use ErrorCode::*;
        matches!(self.code(), Unavailable | Draining | ServerFull) || *self == Self::TooManyJoins
    }
}

impl From<DecodeError> for Refusal {
    fn from(error: DecodeError) -> Self {
        // The reason may quote the message, and must stay short whatever that held.
        Self::Unreadable(error.0.chars().take(200).collect())
    }
}

impl From<BadLink> for Refusal {
    fn from(fault: BadLink) -> Self {
        match fault {
            BadLink::Cut => Self::LinkCut,
            BadLink::Foreign | BadLink::Damaged => Self::LinkDamaged,
            BadLink::Newer => Self::LinkTooNew,
        }
    }
}

impl From<BadArena> for Refusal {
    fn from(fault: BadArena) -> Self {
        Self::Unplayable(fault.cause)
    }
}
