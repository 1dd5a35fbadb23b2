//! From a fresh websocket to the worker that owns its room.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use giftfall_shared::protocol::binary::ServerSection;
use giftfall_shared::protocol::json::{self, Request};
use giftfall_shared::protocol::{ClientMessage, ErrorCode, Join, Refusal, RoomChoice, binary};
use giftfall_shared::sim::Phase;
use tokio::time::timeout;

use super::peer::{Ending, Incoming, Peer};
use super::{Account, Claim, Gateway, Resource};
use crate::directory::Reservation;
use crate::room::Outgoing;

const MAX_LISTED_ROOMS: usize = 100;
const JOIN_LIMIT: Duration = Duration::from_secs(10);

pub struct Arrival {
    pub peer: Peer,
    pub join: Join,
    /// `None` for a resume, which has its place already.
    pub place: Option<Claim>,
    pub reservation: Reservation,
}

pub(super) fn draining() -> Refusal {
    ErrorCode::Draining
        .because("This server is stopping, and takes nobody new. Try again in a few minutes.")
}

pub(super) async fn admit(mut peer: Peer, account: &Account, gateway: &Gateway) {
    let too_slow = || ErrorCode::BadMessage.because("No join came within 10 seconds.");
    let admitted = async {
        let join =
            timeout(JOIN_LIMIT, read_join(&mut peer, gateway)).await.map_err(|_| too_slow())??;
        let (place, reservation) = match join.resume {
            Some(_) => (None, find_held_seat(&join, account, gateway)?),
            None => {
                find_new_seat(&join, account, gateway).map(|(place, seat)| (Some(place), seat))?
            }
        };
        let busy = |_| ErrorCode::ServerFull.because("This server is too busy. Try again soon.");
        let place_in_line =
            gateway.workers[reservation.listing.worker].try_reserve().map_err(busy)?;
        peer.detach()?;
        Ok::<_, Ending>((place_in_line, join, place, reservation))
    };
    match admitted.await {
        Ok((place_in_line, join, place, reservation)) => {
            place_in_line.send(Arrival { peer, join, place, reservation })
        }
        Err(ending) => peer.close(ending, &gateway.common.metrics).await,
    }
}

fn find_new_seat(
    join: &Join,
    account: &Account,
    gateway: &Gateway,
) -> Result<(Claim, Reservation), Refusal> {
    let now = Instant::now();
    if gateway.common.is_draining.load(Relaxed) {
        return Err(draining());
    }
    if matches!(join.room, RoomChoice::Code(_)) && !account.may_try_a_code(now) {
        return Err(ErrorCode::RateLimited
            .because("Too many wrong room codes have come from your address. Wait a minute."));
    }
    let crowded =
        || ErrorCode::RateLimited.because("Too many players from your address are on this server.");
    let place = account.claim(Resource::Place).ok_or_else(crowded)?;
    let reservation = gateway.directory.reserve(join.room, join.seats.len(), account);
    if reservation.as_ref().is_err_and(|refusal| refusal.is(ErrorCode::NoSuchRoom)) {
        account.note_wrong_code(now);
    }
    Ok((place, reservation?))
}

/// A valid token gets through whatever else its address has been up to.
fn find_held_seat(
    join: &Join,
    account: &Account,
    gateway: &Gateway,
) -> Result<Reservation, Refusal> {
    if !matches!(join.room, RoomChoice::Code(_)) {
        return Err(ErrorCode::BadResume.because("To resume, give the room's code."));
    }
    gateway.directory.reserve(join.room, 0, account).map_err(|no_such_room| {
        let now = Instant::now();
        // Past the limit the answer is the one that a wrong token gets, which gives no room away.
        let answer =
            if account.may_try_a_code(now) { no_such_room } else { Refusal::seat_not_held() };
        account.note_wrong_code(now);
        answer
    })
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
