//! What can go wrong with a connection. The game puts these into its player's words; the English here
//! is for logs and the command line.

use super::Target;
use crate::protocol::{BINARY_VERSION, Refusal};

/// Why a socket is given up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConnectionError {
    #[error(transparent)]
    Dial(#[from] DialError),
    #[error(transparent)]
    Refused(Refusal),
    #[error("The server sent something that this game cannot read ({0}).")]
    Unreadable(String),
    /// To this websocket URL. It ends a session only if that server does not take the game.
    #[error(
        "The server has sent this game on to another, which does not take it. Ask its host to check {0:.80}."
    )]
    Redirected(String),
    #[error(
        "The room is at {0:.80}, which has no encryption, and a game that began over HTTPS cannot follow it there. Ask its host to give that server an https address."
    )]
    Unencrypted(String),
    #[error("The server has stopped answering.")]
    Silent,
    #[error("The server closed the connection.")]
    Closed,
    #[error("The connection was lost, and the room has ended since.")]
    RoomEnded,
    /// Redialling went on for as long as the seat was held. This is how the last try failed.
    #[error("The connection was lost. {0}")]
    GaveUp(Box<ConnectionError>),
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
    /// With what the system said, if it said anything.
    #[error("{0} cannot be reached{cause}. Check the address and your connection.", cause = in_brackets(.1))]
    Unreachable(Target, Option<String>),
    #[error(
        "{0} runs an older Giftfall than this game. Open its invite in a browser, or ask its host to update."
    )]
    OlderServer(Target),
    #[error(
        "{0} runs a newer Giftfall than this game. Open its invite in a browser, or update the game."
    )]
    NewerServer(Target),
    #[error("A proxy on the way to {0} drops the Upgrade header. Ask its host to pass it on.")]
    UpgradeDropped(Target),
    /// This and the next are all that a page can find out.
    #[error("{0} answers, but something on the way blocks websockets.")]
    Blocked(Target),
    #[error("{0} answers, but a websocket to it hangs.")]
    Stalled(Target),
    #[error(
        "{0} has a certificate that this machine does not trust ({1}). Ask its host to check it."
    )]
    Untrusted(Target, CertificateProblem),
    #[error("{0} could not agree on encryption. Check the port, and whether it serves plain http.")]
    NoTls(Target),
    #[error("{0} is full, busy or unavailable. Try again later.")]
    Unavailable(Target),
    /// With what the websocket library said.
    #[error("{0} did not answer as a Giftfall server does: {1}. Check the address.")]
    Handshake(Target, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CertificateProblem {
    #[error("this machine knows no authorities at all")]
    NoAuthorities,
    #[error("no known authority has signed it")]
    UnknownIssuer,
    #[error("it has expired, by this machine's clock")]
    Expired,
    #[error("it is not valid yet, by this machine's clock")]
    NotValidYet,
    #[error("it is for another name")]
    WrongName,
    #[error("it is not meant for a server")]
    WrongPurpose,
    #[error("it has been revoked")]
    Revoked,
    #[error("it is self-signed, or an authority's own")]
    SelfSigned,
    #[error("it is malformed, or of a kind that is not supported")]
    Other,
}

fn in_brackets(cause: &Option<String>) -> String {
    cause.as_ref().map(|cause| format!(" ({cause})")).unwrap_or_default()
}

impl DialError {
    /// For a server that has turned the handshake down, and named the binary version that it speaks.
    pub fn turned_down(target: Target, server_version: u16) -> Self {
        match server_version.cmp(&BINARY_VERSION) {
            std::cmp::Ordering::Less => Self::OlderServer(target),
            std::cmp::Ordering::Equal => Self::UpgradeDropped(target),
            std::cmp::Ordering::Greater => Self::NewerServer(target),
        }
    }
}

impl ConnectionError {
    pub(super) fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(cause.to_string())
    }

    /// The server, if it runs another version. A browser would get that version's game from it.
    pub fn other_version(&self) -> Option<&Target> {
        match self {
            Self::Dial(DialError::OlderServer(target) | DialError::NewerServer(target)) => {
                Some(target)
            }
            _ => None,
        }
    }

    /// Whether the same resume may get through later, or at another node.
    pub(super) fn is_passing(&self) -> bool {
        match self {
            Self::Refused(refusal) => refusal.is_passing(),
            Self::Dial(_) => self.other_version().is_none(),
            Self::Redirected(_) | Self::Silent | Self::Closed => true,
            Self::Unreadable(_) | Self::Unencrypted(_) | Self::RoomEnded | Self::GaveUp(_) => false,
        }
    }
}
