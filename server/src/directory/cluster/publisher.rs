//! Keeps Redis up to date with this node: its rooms' checkpoints, their ends, and its heartbeat.
//!
//! Every write says all there is to say, so an empty Redis is whole again within a second.

use std::collections::HashMap;
use std::sync::Weak;
use std::time::Duration;

use giftfall_shared::protocol::PublicRoom;
use redis::RedisResult;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout_at};

use super::placement::{self, NodeReport};
use super::store::{LEASE, RoomState};
use super::tether::Update;
use super::{Cluster, Lease};
use crate::directory::{Fate, Listing};
use giftfall_shared::room::CHECKPOINT_FORMAT;

const HEARTBEAT: Duration = Duration::from_secs(1);
/// Whatever comes within this time goes out in one pipeline.
const BATCHING: Duration = Duration::from_millis(50);
/// An end that Redis could not be told of for this long no longer matters: the lease has run out,
/// and no client is still trying.
const MAX_END_DELAY: Duration = Duration::from_secs(120);

struct Owned {
    listing: Weak<Listing>,
    /// Only the newest.
    unsent: Option<Update>,
    last_heard: Instant,
}

pub struct Publisher {
    updates: mpsc::Receiver<Option<Update>>,
    rooms: HashMap<Lease, Owned>,
    /// Since the queue was last emptied.
    passed_on: Vec<Lease>,
    others: Vec<NodeReport>,
    reported: (NodeReport, Vec<PublicRoom>),
    next_heartbeat: Instant,
}

impl Publisher {
    pub(super) fn new(updates: mpsc::Receiver<Option<Update>>) -> Self {
        let (rooms, passed_on, others, reported) = Default::default();
        Self { updates, rooms, passed_on, others, reported, next_heartbeat: Instant::now() }
    }

    pub async fn run_forever(&mut self, cluster: &Cluster) {
        loop {
            if let Ok(Some(Some(update))) =
                timeout_at(self.next_heartbeat, self.updates.recv()).await
            {
                self.note(update);
            }

            self.catch_up();
            // The heartbeat first, because it brings the heirs up to date.
            let outcome = async {
                self.beat(cluster).await?;
                self.publish_rooms(cluster).await
            }
            .await;
            cluster.store.link.note_health(&outcome, false);
            sleep(BATCHING).await;
        }
    }

    /// Once the workers have stopped: ends what was not passed on, and takes the node off the list.
    pub async fn finish(mut self, cluster: &Cluster) {
        self.catch_up();
        if self.publish_rooms(cluster).await.is_ok() {
            let _ = cluster.store.heartbeat(&cluster.report(), &[], Duration::ZERO).await;
        }
    }

    fn note(&mut self, update: Update) {
        let (lease, listing) = (update.lease, update.listing.clone());
        // One that was already on its way must not take back a room that has been passed on.
        if self.passed_on.contains(&lease) {
            return;
        }
        self.rooms
            .insert(lease, Owned { listing, unsent: Some(update), last_heard: Instant::now() });
    }

    fn catch_up(&mut self) {
        for _ in 0..self.updates.len() {
            self.updates.try_recv().into_iter().flatten().for_each(|update| self.note(update));
        }
        self.passed_on.clear();
        let now = Instant::now();
        self.rooms.retain(|_, room| {
            room.listing.strong_count() > 0 || now - room.last_heard < MAX_END_DELAY
        });
    }

    async fn publish_rooms(&mut self, cluster: &Cluster) -> RedisResult<()> {
        let (mut writes, mut heirs) = (Vec::new(), Vec::new());
        for (&lease, room) in &self.rooms {
            let (state, checkpoint, heir) = match (room.listing.upgrade(), &room.unsent) {
                (None, _) => (RoomState::Ended, Vec::new(), None),
                (Some(_), None) => continue,
                (Some(listing), Some(update)) => {
                    let heir = update
                        .is_final
                        .then(|| {
                            placement::heir(
                                &mut self.others,
                                CHECKPOINT_FORMAT,
                                listing.seats_spoken_for(),
                            )
                        })
                        .flatten();
                    let state = if heir.is_some() { RoomState::Released } else { RoomState::Held };
                    (state, update.checkpoint.clone(), heir)
                }
            };
            writes.push((lease, state, checkpoint));
            heirs.push(heir);
        }
        if writes.is_empty() {
            return Ok(());
        }
        let successors = cluster.store.publish(&writes).await?;
        for (((lease, state, _), heir), successor) in writes.into_iter().zip(heirs).zip(successors)
        {
            let fate = match successor {
                Some((_, RoomState::Ended)) => Some(Fate::Ended),
                Some((node, _)) => Some(Fate::Moved(node)),
                None => heir.map(Fate::Moved),
            };
            if state == RoomState::Held && fate.is_none() {
                self.rooms.entry(lease).and_modify(|room| room.unsent = None);
            } else if let Some((listing, fate)) =
                self.rooms.remove(&lease).and_then(|room| room.listing.upgrade()).zip(fate)
            {
                let _ = listing.fate.set(fate);
                self.passed_on.push(lease);
            }
        }
        Ok(())
    }

    async fn beat(&mut self, cluster: &Cluster) -> RedisResult<()> {
        let report = (cluster.report(), cluster.directory.public_rooms());
        if report != self.reported
            || Instant::now() >= self.next_heartbeat
            || !cluster.store.link.is_up()
        {
            self.next_heartbeat = Instant::now() + HEARTBEAT;
            self.others =
                cluster.note_nodes(cluster.store.heartbeat(&report.0, &report.1, LEASE).await?);
            self.reported = report;
        }
        Ok(())
    }
}
