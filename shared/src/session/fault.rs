//! What can go wrong with a connection, in words for the player.

use super::Target;
use crate::protocol::Refusal;
use crate::protocol::v2::BINARY_SUBPROTOCOL;

/// Why a socket is given up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Dial(#[from] DialError),
    #[error("{}", .0.message)]
    Refused(Refusal),
    #[error("The server sent something that this game cannot read ({0}).")]
    Unreadable(String),
    #[error("The server has sent this game on to another, which does not take it.")]
    Redirected(String),
    #[error("The server has stopped answering.")]
    Silent,
    #[error("The server closed the connection.")]
    Closed,
}

/// Why a socket did not open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DialError {
    #[error("No server called {} was found. Check the address and your connection.", .0.host)]
    UnknownName(Target),
    #[error("Nothing is listening at {0}. Check the address, and that the server is running.")]
    Refused(Target),
    #[error("{0} did not answer. Check the address, and that its firewall lets the port through.")]
    NoAnswer(Target),
    #[error("{0} cannot be reached: {1}. Check the address and your connection.")]
    Unreachable(Target, String),
    #[error(
        "This game speaks {BINARY_SUBPROTOCOL}, but {0} speaks {1}. Update whichever is older."
    )]
    OtherVersion(Target, String),
    #[error("A proxy on the way to {0} drops the Upgrade header. Ask its host to pass it on.")]
    UpgradeDropped(Target),
    #[error(
        "{0} has a certificate that this machine does not trust ({1}). Ask its host to check it."
    )]
    Untrusted(Target, &'static str),
    #[error("{0} could not agree on encryption. Check the port, and whether it serves plain http.")]
    NoTls(Target),
    #[error("{0} is full, busy or unavailable. Try again later.")]
    Unavailable(Target),
    #[error("{0} did not answer as a Giftfall server does: {1}. Check the address.")]
    Handshake(Target, String),
}

impl Fault {
    pub(super) fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(cause.to_string())
    }

    /// Whether the same resume may get through later, or at another node.
    pub(super) fn is_passing(&self) -> bool {
        match self {
            Self::Refused(refusal) => refusal.is_passing(),
            Self::Unreadable(_) | Self::Dial(DialError::OtherVersion(..)) => false,
            Self::Dial(_) | Self::Redirected(_) | Self::Silent | Self::Closed => true,
        }
    }
}
