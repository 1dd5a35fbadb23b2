//! A room that runs here under a lease.
//!
//! Its worker and the publisher are on different threads, and meet only in its [`State`]. The worker's
//! [`LeaseSupervisor`] leaves checkpoints there and reads who owns the room; the publisher takes the
//! checkpoints to Redis and writes back what Redis says.

use std::sync::Arc;
use std::time::Instant;

use giftfall_shared::protocol::{MemberId, ServerInfo};
use giftfall_shared::room::{Protocol, Room};
use parking_lot::Mutex;
use tokio::sync::watch;

use super::store::Lease;
use super::ticket::Ticket;
use crate::worker::{Order, Supervisor};

/// 0.9 s, so that with its way to Redis less than a second is ever lost.
const FRAMES_PER_CHECKPOINT: u32 = 27;
/// A newcomer's seat is safe after one frame. A party, which has news in most frames and a long
/// checkpoint, waits one more for every so many people.
const PEOPLE_PER_FRAME_OF_DELAY: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ownership {
    Held,
    /// The room is to stand still for the heir at this websocket URL.
    Stopping(String),
    /// It stands still, and its last checkpoint is there for any node to take.
    Stopped(String),
    /// A successor runs it, at this websocket URL.
    Succeeded(String),
    /// Redis has it as ended. If a successor said so, whoever is still here plays the round out.
    Ended,
}

pub struct LeasedRoom {
    pub lease: Lease,
    /// Never held for longer than it takes to make or copy a checkpoint.
    pub state: Mutex<State>,
}

pub struct State {
    pub ownership: Ownership,
    /// The newest checkpoint, until Redis has it for good.
    pub checkpoint: Option<Vec<u8>>,
    /// When the worker let go of the room.
    pub closed_at: Option<Instant>,
}

impl LeasedRoom {
    pub fn new(lease: Lease) -> Arc<Self> {
        Arc::new(Self {
            lease,
            state: Mutex::new(State {
                ownership: Ownership::Held,
                checkpoint: None,
                closed_at: None,
            }),
        })
    }

    /// The node that the room is on its way to.
    pub fn heir(&self) -> Option<String> {
        match &self.state.lock().ownership {
            Ownership::Held | Ownership::Ended => None,
            Ownership::Stopping(url) | Ownership::Stopped(url) | Ownership::Succeeded(url) => {
                Some(url.clone())
            }
        }
    }
}

pub struct LeaseSupervisor {
    leased: Arc<LeasedRoom>,
    nodes: watch::Receiver<Arc<[String]>>,
    frames_until_checkpoint: u32,
}

impl LeaseSupervisor {
    pub fn new(leased: &Arc<LeasedRoom>, mut nodes: watch::Receiver<Arc<[String]>>) -> Self {
        nodes.mark_changed();
        Self { leased: Arc::clone(leased), nodes, frames_until_checkpoint: 0 }
    }
}

impl Drop for LeaseSupervisor {
    fn drop(&mut self) {
        self.leased.state.lock().closed_at = Some(Instant::now());
    }
}

impl Supervisor for LeaseSupervisor {
    fn order(&mut self, room: &mut Room, server: &mut ServerInfo) -> Order {
        server.fence = Some(self.leased.lease.fence);
        if self.nodes.has_changed().unwrap_or(false) {
            server.nodes = Arc::clone(&self.nodes.borrow_and_update());
            room.welcome_everyone_again();
        }
        let mut state = self.leased.state.lock();
        match &state.ownership {
            Ownership::Held => {
                let frames = &mut self.frames_until_checkpoint;
                *frames = frames.saturating_sub(1);
                if room.has_news() {
                    *frames =
                        (*frames).min(1 + (room.people_count() / PEOPLE_PER_FRAME_OF_DELAY) as u32);
                }
                if *frames == 0 {
                    *frames = FRAMES_PER_CHECKPOINT;
                    state.checkpoint = Some(room.checkpoint());
                }
                Order::Play
            }
            Ownership::Stopping(heir) => {
                state.ownership = Ownership::Stopped(heir.clone());
                state.checkpoint = Some(room.checkpoint());
                self.frames_until_checkpoint = 0;
                Order::StandStill
            }
            Ownership::Stopped(_) => Order::StandStill,
            Ownership::Succeeded(url) => Order::MoveTo(url.clone()),
            Ownership::Ended => Order::Finish,
        }
    }

    /// The game resumes by itself when it is redirected. A JSON client need only repeat its join.
    fn admit(&mut self, room: &mut Room, member: MemberId, protocol: Protocol) -> String {
        let ticket = protocol.is_json().then(|| Ticket::issue(room, member, self.leased.lease));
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
        let leased = LeasedRoom::new(Lease { code: room.code(), fence: Fence(1) });
        let mut supervisor = LeaseSupervisor::new(&leased, watch::channel(Arc::default()).1);
        let saved: Vec<u32> = (0..100)
            .filter(|_| {
                assert_eq!(supervisor.order(&mut room, &mut ServerInfo::default()), Order::Play);
                room.advance();
                leased.state.lock().checkpoint.take().is_some()
            })
            .collect();
        assert_eq!(saved, [0, 2, 29, 56, 83]);
        assert!((FRAME_INTERVAL * FRAMES_PER_CHECKPOINT).as_millis() < 950);
    }
}
