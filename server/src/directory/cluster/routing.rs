//! Where in the cluster a join belongs, and taking a room over if that is nowhere.

use std::time::Duration;

use giftfall_shared::protocol::{ErrorCode, Join, Refusal, RoomChoice, RoomCode};
use giftfall_shared::sim::TICKS_PER_SECOND;
use redis::RedisError;
use tokio::time::{sleep, timeout};

use super::store::{LEASE, Record, RoomState};
use super::{Cluster, Lease, placement};
use crate::directory::{Reservation, random_codes};
use crate::net::{Account, draining};
use crate::stage::Stage;
use giftfall_shared::room::{BadCheckpoint, CHECKPOINT_FORMAT, Room};

/// Longer than a lease, and shorter than a resuming client's patience.
const ROUTING_LIMIT: Duration = Duration::from_secs(4);
const SECOND_LOOK: Duration = Duration::from_millis(150);
/// A lease with less left has missed a renewal. Its node may be dead, and nobody is sent there.
const HEALTHY_LEASE: Duration = Duration::from_millis(1700);
const PAUSE_AFTER_HANDOVER_TICKS: u16 = TICKS_PER_SECOND as u16;
const PAUSE_AFTER_CRASH_TICKS: u16 = 3 * TICKS_PER_SECOND as u16;

pub enum Route {
    Here(Reservation),
    /// A websocket URL.
    There(String),
}

fn unavailable() -> Refusal {
    ErrorCode::Unavailable
        .because("This server cannot reach its list of rooms just now. Try again in a moment.")
}

fn out_of_touch(_: RedisError) -> Refusal {
    unavailable()
}

impl Cluster {
    pub async fn route(
        &self,
        join: &Join,
        seats: usize,
        account: &Account,
    ) -> Result<Route, Refusal> {
        let routed = async {
            let RoomChoice::Code(code) = join.room else {
                return self.place(join, seats, account).await;
            };
            loop {
                if let Some(route) = self.follow(code, join, seats).await? {
                    return Ok(route);
                }
                sleep(SECOND_LOOK).await;
            }
        };
        timeout(ROUTING_LIMIT, routed).await.map_err(|_| unavailable())?
    }

    /// For quick play or a new room.
    async fn place(&self, join: &Join, seats: usize, account: &Account) -> Result<Route, Refusal> {
        let own_lobby = || self.directory.find(join.room, seats).map(Route::Here);
        let Ok((nodes, is_expected)) = self.store.survey(join).await else {
            return own_lobby().ok_or_else(unavailable);
        };
        let (own, others) = (self.report(), self.note_nodes(nodes));
        let best = placement::for_join(&own, &others, join.room, seats).ok_or_else(draining)?;
        if best.url != own.url && !(is_expected && own.is_open) {
            self.store.expect(&best.url, join).await.map_err(out_of_touch)?;
            return Ok(Route::There(best.url.clone()));
        }
        match own_lobby() {
            Some(lobby) => Ok(lobby),
            None => self
                .directory
                .reserve(join.room, seats, account, Some(self.lease_a_code().await?))
                .map(Route::Here),
        }
    }

    async fn lease_a_code(&self) -> Result<Lease, Refusal> {
        for code in random_codes().filter(|&code| !self.directory.contains(code)) {
            if let Some(lease) = self.store.take(code, None).await.map_err(out_of_touch)? {
                return Ok(lease);
            }
        }
        Err(ErrorCode::ServerFull.because("There is no free room code. Try again later."))
    }

    /// `None` while the room's whereabouts are unsettled.
    async fn follow(
        &self,
        code: RoomCode,
        join: &Join,
        seats: usize,
    ) -> Result<Option<Route>, Refusal> {
        if let Some(reservation) = self.directory.find(join.room, seats) {
            let is_leaving = matches!(self.common.stage.get(), Stage::Closing | Stage::HandingOver);
            return Ok((!is_leaving).then_some(Route::Here(reservation)));
        }
        let record = self.store.look_up(code).await.map_err(out_of_touch)?;
        // After an outage a missing room or a lapsed lease only means that its node has yet to write.
        let is_doubtful = self.store.link.was_lost_within(LEASE).await;
        match record {
            None if is_doubtful => Ok(None),
            None | Some(Record { state: RoomState::Ended, .. }) => Err(Refusal::no_such_room(code)),
            Some(Record { node, lease_left, .. })
                if lease_left > HEALTHY_LEASE && node != self.store.node =>
            {
                Ok(Some(Route::There(node)))
            }
            Some(Record { state: RoomState::Held, lease_left, .. })
                if is_doubtful || !lease_left.is_zero() =>
            {
                Ok(None)
            }
            Some(record) if record.checkpoint.is_empty() => Err(Refusal::no_such_room(code)),
            Some(record) => self.take_over(code, record, join, seats).await,
        }
    }

    async fn take_over(
        &self,
        code: RoomCode,
        record: Record,
        join: &Join,
        seats: usize,
    ) -> Result<Option<Route>, Refusal> {
        let was_released = record.state == RoomState::Released;
        let restored = Room::restore(
            &record.checkpoint,
            if was_released { PAUSE_AFTER_HANDOVER_TICKS } else { PAUSE_AFTER_CRASH_TICKS },
        );
        let restored = restored
            .and_then(|room| (room.code() == code).then_some(room).ok_or(BadCheckpoint::Damaged));
        // Its node may only be cut off from Redis, so it takes one of the room's own to say otherwise.
        match (&restored, join.resume) {
            (Ok(room), Some(token)) if !room.knows(token) => return Err(Refusal::seat_not_held()),
            (_, None) if !was_released => {
                return Err(ErrorCode::Unavailable
                    .because("That room's server cannot be reached. Try again in a moment."));
            }
            _ => {}
        }

        let newer_format =
            if let Err(BadCheckpoint::Newer(format)) = restored { Some(format) } else { None };
        let takes_rooms = self.report().takes_rooms();
        if newer_format.is_some() || !takes_rooms {
            let mut others =
                self.note_nodes(self.store.survey(join).await.map_err(out_of_touch)?.0);
            match placement::heir(&mut others, newer_format.unwrap_or(CHECKPOINT_FORMAT), 0) {
                Some(node) => return Ok(Some(Route::There(node))),
                None if takes_rooms => {}
                None => {
                    return Err(ErrorCode::Unavailable
                        .because("No server can take that room just now. Try again in a moment."));
                }
            }
        }

        let Some(lease) = self.store.take(code, Some(record.fence)).await.map_err(out_of_touch)?
        else {
            return Ok(None);
        };
        match restored {
            Ok(room) => {
                tracing::info!(room = %code, from = record.node, fence = lease.fence.0, was_released, "taken over");
                self.common.metrics.takeovers.inc();
                Ok(Some(Route::Here(self.directory.adopt(room, lease, seats)?)))
            }
            Err(fault) => {
                tracing::error!(room = %code, %fault, "ended, because its checkpoint cannot be restored");
                self.store
                    .publish(&[(lease, RoomState::Ended, Vec::new())])
                    .await
                    .map_err(out_of_touch)?;
                Err(ErrorCode::RoomClosed
                    .because("The room's server was lost, and the room could not be restored."))
            }
        }
    }
}
