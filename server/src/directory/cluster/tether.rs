//! A running room's tie to its cluster. Nothing here waits.

use std::sync::{Arc, Weak};

use tokio::sync::{mpsc, watch};

use super::Lease;
use crate::directory::Listing;
use giftfall_shared::protocol::ServerInfo;
use giftfall_shared::room::Room;

/// 0.9 s, so that with its way to Redis less than a second is ever lost.
const FRAMES_PER_CHECKPOINT: u32 = 27;
/// A newcomer's seat is safe this soon.
const FRAMES_AFTER_NEWS: u32 = 2;

pub struct Update {
    pub lease: Lease,
    pub listing: Weak<Listing>,
    pub checkpoint: Vec<u8>,
    /// The room stands still, and waits to be passed on.
    pub is_final: bool,
}

#[derive(Clone)]
pub struct Tether {
    /// `None` only wakes the publisher.
    updates: mpsc::Sender<Option<Update>>,
    nodes: watch::Receiver<Arc<[String]>>,
    frames_left: u32,
    has_sent_final: bool,
}

impl Tether {
    pub(super) fn new(
        updates: mpsc::Sender<Option<Update>>,
        mut nodes: watch::Receiver<Arc<[String]>>,
    ) -> Self {
        nodes.mark_changed();
        Self { updates, nodes, frames_left: 0, has_sent_final: false }
    }

    /// Call once before the room's first frame, and then after each.
    pub fn keep_up(&mut self, room: &mut Room, server: &mut ServerInfo, listing: &Arc<Listing>) {
        if self.nodes.has_changed().unwrap_or(false) {
            server.nodes = Arc::clone(&self.nodes.borrow_and_update());
            room.welcome_everyone_again();
        }
        self.frames_left = self.frames_left.saturating_sub(1);
        if room.has_news() {
            self.frames_left = self.frames_left.min(FRAMES_AFTER_NEWS);
        }
        if self.frames_left == 0 && self.send(room, listing, false) {
            self.frames_left = FRAMES_PER_CHECKPOINT;
        }
    }

    /// Call in place of each frame while the node is handing its rooms over.
    pub fn offer(&mut self, room: &Room, listing: &Arc<Listing>) {
        self.has_sent_final = self.has_sent_final || self.send(room, listing, true);
        self.frames_left = 0;
    }

    /// Call once the room's listing has been dropped.
    pub fn cut(self) {
        let _ = self.updates.try_send(None);
    }

    fn send(&self, room: &Room, listing: &Arc<Listing>, is_final: bool) -> bool {
        let Some((fence, slot)) = listing.fence.zip(self.updates.try_reserve().ok()) else {
            return false;
        };
        let (lease, checkpoint) = (Lease { code: listing.code, fence }, room.checkpoint());
        slot.send(Some(Update { lease, listing: Arc::downgrade(listing), checkpoint, is_final }));
        true
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::{FRAME_INTERVAL, Fence, RoomChoice, RoomCode};

    use super::*;
    use crate::directory::Directory;
    use giftfall_shared::room::RoomSettings;

    #[test]
    fn a_room_is_saved_at_once_and_then_more_often_than_once_a_second() {
        let lease = Lease { code: RoomCode::from_random(1), fence: Fence(1) };
        let directory = Directory::new(&crate::Config::default());
        let reservation =
            directory.reserve(RoomChoice::New, 0, &Default::default(), Some(lease)).unwrap();
        let mut room = Room::new(RoomSettings {
            code: lease.code,
            public: false,
            round_seconds: 5,
            rules: Default::default(),
            seed: 1,
        });
        let ((updates, mut inbox), (_nodes, watched)) =
            (mpsc::channel(1), watch::channel(Arc::default()));
        let mut tether = Tether::new(updates, watched);
        let saved: Vec<u32> = (0..100)
            .filter(|_| {
                tether.keep_up(&mut room, &mut ServerInfo::default(), &reservation.listing);
                room.advance();
                inbox.try_recv().is_ok()
            })
            .collect();
        assert_eq!(saved, [0, 3, 30, 57, 84]);
        assert!((FRAME_INTERVAL * FRAMES_PER_CHECKPOINT).as_millis() < 950);
    }
}
