//! How something outside a worker looks after a room: by saving it, or moving it elsewhere.

use giftfall_shared::protocol::{MemberId, ServerInfo};
use giftfall_shared::room::{Protocol, Room};

/// What a room does with its next frame. Addresses are websocket URLs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Play,
    /// Play on, but start no new round.
    Finish,
    StandStill,
    /// Stand still, and hold everyone's seats while they try there.
    SendPlayersTo(String),
    /// The room goes on there, and ends here.
    MoveTo(String),
}

/// It runs on the worker's thread, and must never wait.
pub trait Custodian: Send {
    /// Called before each frame.
    fn order(&mut self, room: &mut Room, server: &mut ServerInfo) -> Order;

    /// Called when a member has connected. Returns what to add to the URL of any redirect of theirs.
    fn admit(&mut self, room: &mut Room, member: MemberId, protocol: Protocol) -> String;
}
