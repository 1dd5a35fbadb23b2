//! Keeps Redis up to date with this node: its rooms' checkpoints, their ends, and its heartbeat.
//!
//! Every write says all there is to say, so an empty Redis is whole again within a second.

use std::sync::Arc;
use std::time::{Duration, Instant};

use redis::RedisResult;

use super::Cluster;
use super::leased_room::{LeasedRoom, Ownership, State};
use super::store::RoomState;
use crate::lifecycle::Lifecycle;

pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// Whatever comes within this time goes out in one pipeline.
pub const BATCHING: Duration = Duration::from_millis(50);
/// An end that Redis could not be told of for this long no longer matters: the lease has run out,
/// and no client is still trying.
const MAX_END_DELAY: Duration = Duration::from_secs(120);

impl Cluster {
    pub async fn publish_forever(&self) {
        let (mut reported, mut next_heartbeat) = (None, Instant::now());
        let mut was_up = false;
        loop {
            let news = Some((self.report(), self.workers.directory.public_rooms()));
            let is_due = Instant::now() >= next_heartbeat || !self.health.lock().is_redis_up();
            let outcome = async {
                if is_due || news != reported {
                    let others = self.announce().await?;
                    // A node that is handing over waits to hear from this one, with its rooms still.
                    let is_awaited = others.iter().any(|node| node.is_handing_over);
                    next_heartbeat = Instant::now() + if is_awaited { BATCHING } else { HEARTBEAT };
                    reported = news;
                    self.accept_offers(&others).await;
                }
                self.publish_rooms().await
            };
            let outcome = outcome.await;
            self.note_outcome(&outcome);
            // After an outage it may be another Redis.
            if !std::mem::replace(&mut was_up, outcome.is_ok()) && was_up {
                self.warn_of_eviction().await;
            }
            self.leased_rooms.lock().retain(|_, leased| !leased.state.lock().can_be_forgotten());
            tokio::time::sleep(BATCHING).await;
        }
    }

    /// All of the cluster's keys expire, so any policy but `noeviction` may drop a room that is in play.
    async fn warn_of_eviction(&self) {
        if let Ok(Some(policy)) = self.store.eviction_policy().await {
            tracing::warn!(%policy, "Redis may evict live rooms; set its maxmemory-policy to noeviction");
        }
    }

    /// Once the workers have stopped: ends what was not passed on, and takes the node off the list.
    pub async fn leave(&self) {
        if self.publish_rooms().await.is_ok() {
            let _ = self.store.heartbeat(&self.report(), &[], Duration::ZERO).await;
        }
    }

    async fn publish_rooms(&self) -> RedisResult<()> {
        let write_for = |leased: &Arc<LeasedRoom>| {
            let (state, checkpoint) = leased.state.lock().next_write()?;
            Some((Arc::clone(leased), (leased.lease, state, checkpoint)))
        };
        let (leased_rooms, writes): (Vec<_>, Vec<_>) =
            self.leased_rooms.lock().values().filter_map(write_for).unzip();
        if writes.is_empty() {
            return Ok(());
        }
        let is_stopping = self.workers.common.lifecycle.get() != Lifecycle::Open;
        let successors = self.store.publish(&writes, is_stopping).await?;
        for ((leased, (_, state, checkpoint)), successor) in
            leased_rooms.iter().zip(writes).zip(successors)
        {
            leased.state.lock().note_write(state, &checkpoint, successor);
        }
        Ok(())
    }
}

impl State {
    fn next_write(&self) -> Option<(RoomState, Vec<u8>)> {
        match self.ownership {
            Ownership::Succeeded(_) | Ownership::Ended => None,
            _ if self.closed_at.is_some() => Some((RoomState::Ended, Vec::new())),
            Ownership::Held | Ownership::Stopping(_) => {
                Some((RoomState::Held, self.checkpoint.clone()?))
            }
            // Again and again, since that is how its successor is found.
            Ownership::Stopped(_) => Some((RoomState::Released, self.checkpoint.clone()?)),
        }
    }

    fn note_write(
        &mut self,
        state: RoomState,
        checkpoint: &[u8],
        successor: Option<(String, RoomState)>,
    ) {
        match (successor, state, &self.ownership) {
            (Some((_, RoomState::Ended)), ..) | (_, RoomState::Ended, _) => {
                self.ownership = Ownership::Ended;
            }
            (Some((node, _)), ..) => self.ownership = Ownership::Succeeded(node),
            (None, RoomState::Held, Ownership::Held) => {
                self.checkpoint.take_if(|newest| newest == checkpoint);
            }
            _ => {}
        }
    }

    fn can_be_forgotten(&self) -> bool {
        self.closed_at
            .is_some_and(|when| self.next_write().is_none() || when.elapsed() > MAX_END_DELAY)
    }
}
