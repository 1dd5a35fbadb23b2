//! From a fresh websocket to the worker that owns its room.

use std::cmp::Reverse;
use std::time::Duration;

use giftfall_shared::protocol::binary::ServerSection;
use giftfall_shared::protocol::json::{self, Request};
use giftfall_shared::protocol::{ClientMessage, ErrorCode, Join, Refusal, RoomChoice, binary};
use giftfall_shared::sim::Phase;
use tokio::time::timeout;

use super::Gateway;
use super::peer::{Ending, Incoming, Peer};
use crate::directory::Reservation;
use crate::room::Outgoing;

const MAX_LISTED_ROOMS: usize = 100;
const JOIN_LIMIT: Duration = Duration::from_secs(10);

pub struct Arrival {
    pub peer: Peer,
    pub join: Join,
    pub reservation: Reservation,
}

pub(super) async fn admit(mut peer: Peer, gateway: &Gateway) {
    let too_slow = || ErrorCode::BadMessage.because("No join came within 10 seconds.");
    let admitted = async {
        let join =
            timeout(JOIN_LIMIT, read_join(&mut peer, gateway)).await.map_err(|_| too_slow())??;
        if join.resume.is_some() && !matches!(join.room, RoomChoice::Code(_)) {
            return Err(ErrorCode::BadResume.because("To resume, give the room's code.").into());
        }
        let reservation = gateway.directory.reserve(join.room, join.seats.len())?;
        let busy = |_| ErrorCode::ServerFull.because("This server is too busy. Try again soon.");
        let place_in_line =
            gateway.workers[reservation.listing.worker].try_reserve().map_err(busy)?;
        peer.detach()?;
        Ok::<_, Ending>((place_in_line, join, reservation))
    };
    match admitted.await {
        Ok((place_in_line, join, reservation)) => {
            place_in_line.send(Arrival { peer, join, reservation });
        }
        Err(ending) => peer.close(ending).await,
    }
}

async fn read_join(peer: &mut Peer, gateway: &Gateway) -> Result<Join, Ending> {
    let first = match peer.receive().await? {
        Incoming::Binary(bytes) => {
            binary::read_client(&bytes).next().transpose().map_err(Refusal::from)?
        }
        Incoming::Text(text) => match json::read_request(&text)? {
            Request::Common(message) => Some(message),
            _ => None,
        },
        Incoming::WrongKind(refusal) => return Err(refusal.into()),
    };
    match first {
        Some(ClientMessage::Join(join)) => Ok(*join),
        Some(ClientMessage::ListRooms) => {
            let (mut rooms, mut answer) = (gateway.directory.public_rooms(), Vec::new());
            // Those that can be joined at once come first, and the fullest first among them.
            rooms.sort_by_key(|room| {
                (room.phase != Phase::Lobby, room.players == room.capacity, Reverse(room.players))
            });
            rooms[..rooms.len().min(MAX_LISTED_ROOMS)].write_to(&mut answer);
            Err(Ending::Answered(Outgoing::Binary(answer)))
        }
        _ => Err(ErrorCode::BadMessage.because("The first message must be a join.").into()),
    }
}
