//! This node's hold on one room, as the publisher and the room's worker share it.

use std::sync::Arc;
use std::time::Instant;

use giftfall_shared::protocol::{MemberId, ServerInfo};
use giftfall_shared::room::{Protocol, Room};
use parking_lot::Mutex;
use tokio::sync::watch;

use super::placement::Heir;
use super::store::Lease;
use super::ticket::Ticket;
use crate::worker::{Custodian, Order};

/// 0.9 s, so that with its way to Redis less than a second is ever lost.
const FRAMES_PER_CHECKPOINT: u32 = 27;
/// A newcomer's seat is safe this soon.
const FRAMES_AFTER_NEWS: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Custody {
    Held,
    /// The room is to stand still for this heir.
    Stopping(Heir),
    /// It does, and its last checkpoint has been made.
    Stopped(Heir),
    /// Redis has that checkpoint, for any node to take.
    Released(Heir),
    /// A successor runs it, at this websocket URL.
    Succeeded(String),
    /// Redis has it as ended. If a successor said so, whoever is still here plays the round out.
    Ended,
}

pub struct Tenancy {
    pub lease: Lease,
    /// Never held for longer than it takes to make or copy a checkpoint.
    pub state: Mutex<State>,
}

pub struct State {
    pub custody: Custody,
    /// The newest, until Redis has it for good.
    pub checkpoint: Option<Vec<u8>>,
    /// When the worker let go of the room.
    pub closed_at: Option<Instant>,
}

impl Tenancy {
    pub fn new(lease: Lease) -> Arc<Self> {
        Arc::new(Self {
            lease,
            state: Mutex::new(State { custody: Custody::Held, checkpoint: None, closed_at: None }),
        })
    }

    /// The node that the room is on its way to.
    pub fn heir(&self) -> Option<String> {
        match &self.state.lock().custody {
            Custody::Held | Custody::Ended => None,
            Custody::Stopping(heir) | Custody::Stopped(heir) | Custody::Released(heir) => {
                Some(heir.url.clone())
            }
            Custody::Succeeded(url) => Some(url.clone()),
        }
    }
}

/// The worker's end.
pub struct Keeper {
    tenancy: Arc<Tenancy>,
    nodes: watch::Receiver<Arc<[String]>>,
    frames_until_checkpoint: u32,
}

impl Keeper {
    pub fn new(tenancy: &Arc<Tenancy>, mut nodes: watch::Receiver<Arc<[String]>>) -> Self {
        nodes.mark_changed();
        Self { tenancy: Arc::clone(tenancy), nodes, frames_until_checkpoint: 0 }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.tenancy.state.lock().closed_at = Some(Instant::now());
    }
}

impl Custodian for Keeper {
    fn order(&mut self, room: &mut Room, server: &mut ServerInfo) -> Order {
        server.fence = Some(self.tenancy.lease.fence);
        if self.nodes.has_changed().unwrap_or(false) {
            server.nodes = Arc::clone(&self.nodes.borrow_and_update());
            room.welcome_everyone_again();
        }
        let mut state = self.tenancy.state.lock();
        match &state.custody {
            Custody::Held => {
                let frames = &mut self.frames_until_checkpoint;
                *frames = frames.saturating_sub(1);
                if room.has_news() {
                    *frames = FRAMES_AFTER_NEWS.min(*frames);
                }
                if *frames == 0 {
                    *frames = FRAMES_PER_CHECKPOINT;
                    state.checkpoint = Some(room.checkpoint());
                }
                Order::Play
            }
            Custody::Stopping(heir) => {
                state.custody = Custody::Stopped(heir.clone());
                state.checkpoint = Some(room.checkpoint());
                self.frames_until_checkpoint = 0;
                Order::StandStill
            }
            // Release 1 takes a room over only when one of its players comes.
            Custody::Released(heir) if !heir.takes_offers => Order::SendPlayersTo(heir.url.clone()),
            Custody::Stopped(_) | Custody::Released(_) => Order::StandStill,
            Custody::Succeeded(url) => Order::MoveTo(url.clone()),
            Custody::Ended => Order::Finish,
        }
    }

    /// The game resumes by itself when it is redirected. A JSON client need only repeat its join.
    fn admit(&mut self, room: &mut Room, member: MemberId, protocol: Protocol) -> String {
        let ticket = protocol.is_json().then(|| Ticket::issue(room, member, self.tenancy.lease));
        ticket.flatten().map(Ticket::to_query).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::{FRAME_INTERVAL, Fence};
    use giftfall_shared::room::RoomSettings;

    use super::*;

    #[test]
    fn a_room_is_saved_at_once_and_then_more_often_than_once_a_second() {
        let mut room = Room::new(RoomSettings::private(5, 1));
        let tenancy = Tenancy::new(Lease { code: room.code(), fence: Fence(1) });
        let mut keeper = Keeper::new(&tenancy, watch::channel(Arc::default()).1);
        let saved: Vec<u32> = (0..100)
            .filter(|_| {
                assert_eq!(keeper.order(&mut room, &mut ServerInfo::default()), Order::Play);
                room.advance();
                tenancy.state.lock().checkpoint.take().is_some()
            })
            .collect();
        assert_eq!(saved, [0, 2, 29, 56, 83]);
        assert!((FRAME_INTERVAL * FRAMES_PER_CHECKPOINT).as_millis() < 950);
    }
}
