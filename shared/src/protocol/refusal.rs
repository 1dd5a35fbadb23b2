//! How a server says no.

use std::fmt;

/// A request that was turned down. The code travels as text, so that new ones can be added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub code: String,
    pub message: String,
}

macro_rules! error_codes {
    ($($(#[$doc:meta])* $code:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ErrorCode { $($(#[$doc])* $code),* }

        impl ErrorCode {
            pub const NAMES: &[&str] = &[$($name),*];
        }
    };
}

error_codes! {
    NoSuchRoom = "no_such_room",
    RoomFull = "room_full",
    BadName = "bad_name",
    BadMessage = "bad_message",
    BadResume = "bad_resume",
    NotHost = "not_host",
    WrongPhase = "wrong_phase",
    RateLimited = "rate_limited",
    ServerFull = "server_full",
    Draining = "draining",
    Kicked = "kicked",
    /// The player has done nothing for a long time.
    Idle = "idle",
    /// The same token was used on a newer connection.
    Replaced = "replaced",
    /// The room has ended, or the server is stopping.
    RoomClosed = "room_closed",
    /// A cluster cannot answer just now.
    Unavailable = "unavailable",
    /// The room is playing something that this client cannot.
    NeedsNewerGame = "needs_newer_game",
}

impl ErrorCode {
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { code: self.name().to_owned(), message: message.into() }
    }
}

impl Refusal {
    pub fn is(&self, code: ErrorCode) -> bool {
        self.code == code.name()
    }

    /// Whether, after the welcome, it ends the connection for good.
    pub fn is_final(&self) -> bool {
        use ErrorCode::*;
        [Replaced, RoomClosed, Kicked, Idle].into_iter().any(|code| self.is(code))
    }

    /// Whether the same resume may get through later, or at another node.
    pub fn is_passing(&self) -> bool {
        use ErrorCode::*;
        [Unavailable, Draining, ServerFull].into_iter().any(|code| self.is(code))
    }

    pub fn seat_not_held() -> Self {
        ErrorCode::BadResume.because("That seat is no longer held. Join afresh.")
    }

    pub fn replaced() -> Self {
        ErrorCode::Replaced.because("This seat was resumed from somewhere else.")
    }

    pub fn no_such_room(code: impl fmt::Display) -> Self {
        ErrorCode::NoSuchRoom.because(format!("There is no room {code} on this server."))
    }
}
