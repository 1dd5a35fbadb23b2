//! Where in the cluster a join belongs.
//!
//! Quick play and new rooms are placed by the nodes' reports. A code is followed to the node that holds
//! its lease. If the lease has run out, this node restores the room's checkpoint and takes it over.

use std::time::{Duration, Instant};

use giftfall_shared::protocol::{ErrorCode, Join, Refusal, RoomChoice, RoomCode};
use giftfall_shared::room::{BadCheckpoint, Room};
use giftfall_shared::sim::TICKS_PER_SECOND;
use tokio::time::{sleep, timeout};

use super::leased_room::{LeaseSupervisor, LeasedRoom};
use super::store::{Lease, Record, RoomState};
use super::{Cluster, placement};
use crate::directory::Reservation;
use crate::lifecycle::Lifecycle;
use crate::limits::Quota;
use crate::worker::Supervisor;

/// Longer than a lease, and shorter than a resuming client's patience.
const ROUTING_LIMIT: Duration = Duration::from_secs(4);
const SECOND_LOOK: Duration = Duration::from_millis(150);
/// A lease with less left has missed a renewal. Its node may be dead, and nobody is sent there.
const HEALTHY_LEASE: Duration = Duration::from_millis(1700);
const PAUSE_AFTER_HANDOVER_TICKS: u16 = TICKS_PER_SECOND as u16;
const PAUSE_AFTER_CRASH_TICKS: u16 = 3 * TICKS_PER_SECOND as u16;

pub enum Destination {
    Here(Reservation),
    /// A websocket URL.
    Elsewhere(String),
}

fn unavailable<Cause>(_: Cause) -> Refusal {
    Refusal::DirectoryUnreachable
}

pub(super) fn restore(code: RoomCode, record: &Record) -> Result<Room, BadCheckpoint> {
    let was_released = record.state == RoomState::Released;
    let pause = if was_released { PAUSE_AFTER_HANDOVER_TICKS } else { PAUSE_AFTER_CRASH_TICKS };
    let room = Room::restore(&record.checkpoint, pause)?;
    (room.code() == code).then_some(room).ok_or(BadCheckpoint)
}

/// Asks again for as long as the answer is `None`, within a limit.
async fn settled<T, Asking>(ask: impl Fn() -> Asking) -> Result<T, Refusal>
where
    Asking: Future<Output = Result<Option<T>, Refusal>>,
{
    let answer = async {
        loop {
            if let Some(answer) = ask().await? {
                return Ok(answer);
            }
            sleep(SECOND_LOOK).await;
        }
    };
    timeout(ROUTING_LIMIT, answer).await.map_err(unavailable)?
}

impl Cluster {
    pub async fn route(&self, join: &Join, quota: &Quota) -> Result<Destination, Refusal> {
        match join.room {
            RoomChoice::Code(code) => settled(|| self.follow(code, join)).await,
            _ => timeout(ROUTING_LIMIT, self.place(join, quota)).await.map_err(unavailable)?,
        }
    }

    pub async fn contains(&self, code: RoomCode) -> Result<bool, Refusal> {
        match settled(|| self.look_up(code)).await {
            Err(refusal) if refusal.is(ErrorCode::NoSuchRoom) => Ok(false),
            found => found.map(|_| true),
        }
    }

    /// `None` while Redis may only have lost it.
    async fn look_up(&self, code: RoomCode) -> Result<Option<Record>, Refusal> {
        match self.store.look_up(code).await.map_err(unavailable)? {
            (since, None) if !self.health.lock().trusts_gaps(since, Instant::now()) => Ok(None),
            (_, None | Some(Record { state: RoomState::Ended, .. })) => {
                Err(Refusal::NoSuchRoom(code))
            }
            (_, record) => Ok(record),
        }
    }

    /// For quick play or a new room.
    async fn place(&self, join: &Join, quota: &Quota) -> Result<Destination, Refusal> {
        let own_lobby = || self.workers.directory.find(join).map(Destination::Here);
        let (others, is_expected) = match self.store.survey(join).await {
            Ok(survey) => survey,
            Err(error) => return own_lobby().ok_or_else(|| unavailable(error)),
        };
        self.note_nodes(&others);
        let own = self.report();
        let best = placement::for_join(&own, &others, join.room, join.seats.len());
        let best = best.ok_or(Refusal::Draining)?;
        if best.url != own.url && !(is_expected && own.is_open) {
            self.store.expect(&best.url, join).await.map_err(unavailable)?;
            return Ok(Destination::Elsewhere(best.url.clone()));
        }
        if let Some(lobby) = own_lobby() {
            return Ok(lobby);
        }
        for code in self.workers.directory.unused_codes() {
            if let Some(lease) = self.store.take(code, None).await.map_err(unavailable)? {
                let open = |supervisor| self.workers.reserve(join, quota, Some((code, supervisor)));
                return self.run_leased(lease, open).map(Destination::Here);
            }
        }
        Err(Refusal::NoSpaceForRoom)
    }

    /// Has `open` start a room under a supervisor, and publishes it from then on.
    fn run_leased(
        &self,
        lease: Lease,
        open: impl FnOnce(Box<dyn Supervisor>) -> Result<Reservation, Refusal>,
    ) -> Result<Reservation, Refusal> {
        // It may have been told to stop while it waited for Redis.
        if self.workers.common.lifecycle.get() != Lifecycle::Open {
            return Err(Refusal::Draining);
        }
        let leased = LeasedRoom::new(lease);
        let reservation = open(Box::new(LeaseSupervisor::new(&leased, self.nodes.subscribe())))?;
        self.leased_rooms.lock().insert(lease.code, leased);
        Ok(reservation)
    }

    /// `None` while it is not settled where the room is.
    async fn follow(&self, code: RoomCode, join: &Join) -> Result<Option<Destination>, Refusal> {
        if let Some(reservation) = self.workers.directory.find(join) {
            let is_leaving =
                self.leased_rooms.lock().get(&code).is_some_and(|room| room.heir().is_some());
            return Ok((!is_leaving).then_some(Destination::Here(reservation)));
        }
        let Some(record) = self.look_up(code).await? else { return Ok(None) };
        let may_be_running =
            !record.lease_left.is_zero() || !self.health.lock().trusts_leases(Instant::now());
        if record.lease_left > HEALTHY_LEASE && record.node != self.store.node {
            Ok(Some(Destination::Elsewhere(record.node)))
        } else if record.state == RoomState::Held && may_be_running {
            Ok(None)
        } else if record.checkpoint.is_empty() {
            Err(Refusal::NoSuchRoom(code))
        } else {
            self.take_over(code, &record, join).await
        }
    }

    async fn take_over(
        &self,
        code: RoomCode,
        record: &Record,
        join: &Join,
    ) -> Result<Option<Destination>, Refusal> {
        let was_released = record.state == RoomState::Released;
        let restored = restore(code, record);
        // Its node may only be cut off from Redis, so it takes one of the room's own to say otherwise.
        match (&restored, join.resume) {
            (Ok(room), Some(token)) if room.member_with(token).is_none() => {
                return Err(Refusal::SeatNotHeld);
            }
            (_, None) if !was_released => {
                return Err(Refusal::NodeUnreachable);
            }
            _ => {}
        }

        if !self.report().takes_rooms() {
            let (mut others, _) = self.store.survey(join).await.map_err(unavailable)?;
            let heir = placement::heir(&mut others, 0).ok_or(Refusal::NoNodeForRoom)?;
            return Ok(Some(Destination::Elsewhere(heir)));
        }

        match restored {
            Ok(room) => {
                self.adopt(room, record).await?;
                Ok(self.workers.directory.find(join).map(Destination::Here))
            }
            // Its node still has it, and will take it back.
            Err(_) if was_released => Ok(None),
            Err(error) => {
                let taken = self.store.take(code, Some(record.fence)).await.map_err(unavailable)?;
                let Some(lease) = taken else { return Ok(None) };
                tracing::error!(room = %code, fault = %error, "ended, because its checkpoint cannot be restored");
                let end = [(lease, RoomState::Ended, Vec::new())];
                self.store.publish(&end, false).await.map_err(unavailable)?;
                Err(Refusal::RoomLost)
            }
        }
    }

    /// Runs a room that was restored from `record`, unless another node is first to take it.
    pub(super) async fn adopt(&self, room: Room, record: &Record) -> Result<(), Refusal> {
        if !self.report().takes_rooms() {
            return Ok(());
        }
        let code = room.code();
        if let Some(lease) = self.store.take(code, Some(record.fence)).await.map_err(unavailable)? {
            // Where its members first came from is not known here.
            self.run_leased(lease, |supervisor| {
                self.workers.open(room, 0, &Quota::default(), Some(supervisor))
            })?;
            let was_released = record.state == RoomState::Released;
            tracing::info!(room = %code, from = record.node, fence = lease.fence.0, was_released, "taken over");
            self.workers.common.metrics.takeovers.inc();
        }
        Ok(())
    }
}
