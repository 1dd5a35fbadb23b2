//! How a stopping node's rooms go to others.
//!
//! A room is only offered. It stands still here until Redis shows that a successor runs it, and
//! otherwise plays on. So no death of another node, and no trouble with Redis, can lose it.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use giftfall_shared::protocol::RoomCode;
use tokio::time::{sleep, timeout};

use super::Cluster;
use super::leased_room::Ownership;
use super::placement::{self, NodeReport};
use super::publisher::{BATCHING, HEARTBEAT};
use super::routing::restore;
use super::store::{Record, RoomState};

const ATTEMPTS: usize = 2;
/// Every live node has had a heartbeat by then. Nodes that were stopped together know it too.
const ROLL_CALL: Duration = HEARTBEAT.saturating_add(Duration::from_millis(250));
/// For how long a room stands still. It is well within its players' patience with silence.
const OFFER_LIMIT: Duration = Duration::from_secs(2);

impl Cluster {
    /// Returns when the rooms have gone, or those that are left are to be drained.
    pub async fn hand_over(&self) {
        let directory = &self.workers.directory;
        for _ in 0..ATTEMPTS {
            if directory.is_empty() || !self.offer_rooms(self.live_nodes().await) {
                return;
            }
            tracing::info!("handing over");
            let are_all_gone = async {
                while self.leased_rooms.lock().values().any(|leased| leased.heir().is_some()) {
                    sleep(BATCHING).await;
                }
            };
            let _ = timeout(OFFER_LIMIT, are_all_gone).await;
            for leased in self.leased_rooms.lock().values() {
                let ownership = &mut leased.state.lock().ownership;
                if !matches!(ownership, Ownership::Succeeded(_) | Ownership::Ended) {
                    *ownership = Ownership::Held;
                }
            }
        }
    }

    /// Tells the others that this node is handing over, and returns those that are heard from since.
    async fn live_nodes(&self) -> Vec<NodeReport> {
        let told = match self.announce().await {
            Ok(others) if others.iter().any(NodeReport::takes_rooms) => Instant::now(),
            _ => return Vec::new(),
        };
        sleep(ROLL_CALL).await;
        let since_told = told.elapsed();
        let mut others = self.announce().await.unwrap_or_default();
        others.retain(|node| node.age < since_told);
        others
    }

    /// Gives each room an heir among `nodes`. Returns whether any got one.
    fn offer_rooms(&self, mut nodes: Vec<NodeReport>) -> bool {
        let mut has_offered = false;
        for listing in self.workers.directory.all() {
            let people = listing.summary().map_or(0, |room| room.seats_spoken_for());
            let Some(leased) = self.leased_rooms.lock().get(&listing.code).cloned() else {
                continue;
            };
            let ownership = &mut leased.state.lock().ownership;
            if *ownership == Ownership::Held
                && let Some(heir) = placement::heir(&mut nodes, people)
            {
                *ownership = Ownership::Stopping(heir);
                has_offered = true;
            }
        }
        has_offered
    }

    /// Takes the rooms that other nodes are offering to this one.
    pub(super) async fn accept_offers(&self, others: &[NodeReport]) {
        let offers = others.iter().flat_map(|node| &node.offers);
        let own = offers.filter(|(code, heir)| {
            **heir == self.store.node && !self.workers.directory.contains(**code)
        });
        join_all(own.map(|(&code, _)| self.accept_offer(code))).await;
    }

    /// Whatever goes wrong, the room's node still has it.
    async fn accept_offer(&self, code: RoomCode) {
        if let Ok((_, Some(record @ Record { state: RoomState::Released, .. }))) =
            self.store.look_up(code).await
            && let Ok(room) = restore(code, &record)
        {
            let _ = self.adopt(room, &record).await;
        }
    }
}
