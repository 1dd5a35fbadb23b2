//! From a fresh websocket to the worker that owns its room.
//!
//! The first message says which room. A newcomer must be within their address's limits; a resume or a
//! backup socket needs only its token, which the room will check. The room is then reserved here, or
//! else the client is refused or sent to another node.

use std::time::{Duration, Instant};

use giftfall_shared::protocol::json::{self, JsonRequest};
use giftfall_shared::protocol::{
    ClientMessage, ErrorCode, Join, Refusal, RoomChoice, ServerMessage, wire,
};
use giftfall_shared::room::{Outgoing, Owner};
use tokio::time::timeout;

use super::Gateway;
use crate::cluster::{Destination, Ticket};
use crate::directory::Reservation;
use crate::lifecycle::Lifecycle;
use crate::limits::Claim;
use crate::worker::{Allowance, Arrival, Ending, Incoming, Peer, Place, Role};

const JOIN_SECONDS: u16 = 10;

/// What is known of a websocket before its join.
pub struct Admission {
    pub ticket: Option<Ticket>,
    pub allowance: Allowance,
}

impl Admission {
    pub async fn admit(self, mut peer: Peer, gateway: &Gateway) {
        let too_slow = |_| Refusal::JoinTooSlow { seconds: JOIN_SECONDS };
        let found = async {
            let opening =
                timeout(Duration::from_secs(JOIN_SECONDS.into()), read_join(&mut peer, gateway));
            let (join, role) = opening.await.map_err(too_slow)??;
            if role == Role::Backup && self.allowance.is_server_full {
                return Err(Refusal::ServerFull.into());
            }
            Ok((role, self.find_room(join, &mut peer, gateway).await?))
        };
        match found.await {
            Ok((role, (join, place, reservation))) => {
                let is_a_person =
                    join.seats.iter().any(|seat| !seat.bot) && !peer.protocol.is_json();
                let arrival = Arrival {
                    wants_company: is_a_person
                        && join.room == RoomChoice::Quick
                        && gateway.owner == Owner::Nobody,
                    public_url: gateway.public_url(),
                    peer,
                    join,
                    role,
                    place,
                    reservation,
                };
                gateway.workers.admit(arrival).await;
            }
            Err(ending) => peer.close(ending, gateway.metrics()).await,
        }
    }

    async fn find_room(
        &self,
        mut join: Join,
        peer: &mut Peer,
        gateway: &Gateway,
    ) -> Result<(Join, Place, Reservation), Ending> {
        if let Some(ticket) = self.ticket {
            join.room = RoomChoice::Code(ticket.room);
            join.resume.get_or_insert(ticket.token);
        }
        if !matches!(join.room, RoomChoice::Code(_)) && gateway.needs_an_invite(peer.address).await
        {
            return Err(Refusal::InviteNeeded.into());
        }
        let (place, destination) = match join.resume {
            Some(_) => {
                (Place::IfGone(self.allowance.clone()), self.find_held_seat(&join, gateway).await?)
            }
            None => (Place::Claimed(self.claim_place(&join)?), self.route(&join, gateway).await?),
        };
        match destination {
            Destination::Here(reservation) => Ok((join, place, reservation)),
            Destination::Elsewhere(mut url) => {
                url.extend(self.ticket.map(Ticket::to_query));
                Err(Ending::Answered(Outgoing::redirect(&url, peer.protocol)))
            }
        }
    }

    fn claim_place(&self, join: &Join) -> Result<Claim, Refusal> {
        if matches!(join.room, RoomChoice::Code(_))
            && !self.allowance.quota.may_try_a_code(Instant::now())
        {
            return Err(Refusal::TooManyWrongCodes);
        }
        self.allowance.claim_place()
    }

    /// A valid token gets through whatever else its address has been up to.
    async fn find_held_seat(&self, join: &Join, gateway: &Gateway) -> Result<Destination, Refusal> {
        if !matches!(join.room, RoomChoice::Code(_)) {
            return Err(Refusal::ResumeNeedsCode);
        }
        let may_guess = self.allowance.quota.may_try_a_code(Instant::now());
        match self.route(join, gateway).await {
            // Past the limit the answer is the one that a wrong token gets, which gives no room away.
            Err(refusal) if refusal.is(ErrorCode::NoSuchRoom) && !may_guess => {
                Err(Refusal::SeatNotHeld)
            }
            routed => routed,
        }
    }

    async fn route(&self, join: &Join, gateway: &Gateway) -> Result<Destination, Refusal> {
        let is_stopping = gateway.workers.common.lifecycle.get() != Lifecycle::Open;
        let routed = match &gateway.cluster {
            // Boxed, or every connection would carry the space for a room that is being restored.
            Some(cluster) => Box::pin(cluster.route(join, &self.allowance.quota)).await,
            None if is_stopping && join.resume.is_none() => Err(Refusal::Draining),
            None => {
                gateway.workers.reserve(join, &self.allowance.quota, None).map(Destination::Here)
            }
        };
        if routed.as_ref().is_err_and(|refusal| refusal.is(ErrorCode::NoSuchRoom)) {
            self.allowance.quota.note_wrong_code(Instant::now());
        }
        routed
    }
}

fn read_opening(incoming: Incoming) -> Result<Option<ClientMessage>, Refusal> {
    match incoming {
        Incoming::Binary(bytes) => Ok(wire::read_opening(bytes)?),
        Incoming::Text(text) => match json::read_request(text)? {
            JsonRequest::Common(message) => Ok(Some(message)),
            _ => Ok(None),
        },
        Incoming::WrongKind(refusal) => Err(refusal),
    }
}

/// A backup socket finds its room as a resume does.
async fn read_join(peer: &mut Peer, gateway: &Gateway) -> Result<(Join, Role), Ending> {
    match peer.receive(read_opening).await?? {
        Some(ClientMessage::Join(join)) => Ok((*join, Role::Main)),
        Some(ClientMessage::Backup(code, token)) => {
            let (room, resume) = (RoomChoice::Code(code), Some(token));
            Ok((Join { room, seats: Default::default(), resume }, Role::Backup))
        }
        Some(ClientMessage::ListRooms) => {
            let rooms = gateway.room_list(peer.address).await.best.clone();
            Err(Ending::Answered(Outgoing::section(&ServerMessage::Rooms(rooms))))
        }
        _ => Err(Refusal::JoinExpected.into()),
    }
}
