//! How something outside a worker looks after a room. Before each frame the room's supervisor may
//! save it, and says whether it plays, stands still or has moved. A cluster gives each room one; a
//! server on its own has none.

use giftfall_shared::protocol::{MemberId, ServerInfo};
use giftfall_shared::room::{Protocol, Room};

/// What a room does with its next frame. Addresses are websocket URLs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Play,
    /// Play on, but start no new round.
    Finish,
    StandStill,
    /// The room goes on there, and ends here.
    MoveTo(String),
}

/// It runs on the worker's thread, and must never wait.
pub trait Supervisor: Send {
    /// Called before each frame.
    fn order(&mut self, room: &mut Room, server: &mut ServerInfo) -> Order;

    /// Called when a member has connected. Returns what to add to the URL of any redirect of theirs.
    fn admit(&mut self, room: &mut Room, member: MemberId, protocol: Protocol) -> String;
}
