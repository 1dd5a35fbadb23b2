//! From a fresh websocket to the worker that owns its room.

use std::cmp::Reverse;

use std::time::{Duration, Instant};

use giftfall_shared::protocol::json::{self, Request};
use giftfall_shared::protocol::{
    ClientMessage, ErrorCode, Join, Refusal, ResumeToken, RoomChoice, RoomCode, v1,
};
use giftfall_shared::sim::Phase;
use tokio::time::timeout;

use super::peer::{Ending, Incoming, Peer};
use super::{Account, Claim, Gateway, Resource};
use crate::directory::{Reservation, Route};
use crate::stage::Stage;
use giftfall_shared::room::{Outgoing, Protocol};

const MAX_LISTED_ROOMS: usize = 100;
const JOIN_LIMIT: Duration = Duration::from_secs(10);

pub struct Arrival {
    pub peer: Peer,
    pub join: Join,
    /// `None` for a resume, which has its place already.
    pub place: Option<Claim>,
    pub reservation: Reservation,
}

pub fn draining() -> Refusal {
    ErrorCode::Draining
        .because("This server is stopping, and takes nobody new. Try again in a few minutes.")
}

/// It travels in a redirect's URL, and makes a JSON client's first join lead back to its seat.
pub(super) type Ticket = (RoomCode, ResumeToken);

pub(super) fn redirect(mut url: String, ticket: Option<Ticket>, protocol: Protocol) -> Ending {
    url.extend(ticket.map(|(room, ticket)| format!("?ticket={room}-{}", ticket.to_hex())));
    Ending::Answered(Outgoing::redirect(&url, protocol))
}

pub(super) fn read_ticket(query: &str) -> Option<Ticket> {
    let (room, ticket) = query.strip_prefix("ticket=")?.split_once('-')?;
    Some((room.parse().ok()?, ResumeToken::from_hex(ticket)?))
}

pub(super) async fn admit(
    mut peer: Peer,
    ticket: Option<Ticket>,
    account: &Account,
    gateway: &Gateway,
) {
    let too_slow = || ErrorCode::BadMessage.because("No join came within 10 seconds.");
    let admitted = async {
        let mut join =
            timeout(JOIN_LIMIT, read_join(&mut peer, gateway)).await.map_err(|_| too_slow())??;
        if let Some((room, ticket)) = ticket {
            (join.room, join.resume) = (RoomChoice::Code(room), join.resume.or(Some(ticket)));
        }
        let (place, route) = match join.resume {
            Some(_) => (None, find_held_seat(&join, account, gateway).await?),
            None => find_new_seat(&join, account, gateway)
                .await
                .map(|(place, seat)| (Some(place), seat))?,
        };
        let reservation = match route {
            Route::Here(reservation) => reservation,
            Route::There(url) => return Err(redirect(url, ticket, peer.protocol)),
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

async fn route(
    join: &Join,
    seats: usize,
    account: &Account,
    gateway: &Gateway,
) -> Result<Route, Refusal> {
    match &gateway.cluster {
        Some(cluster) => cluster.route(join, seats, account).await,
        None if join.resume.is_none() && gateway.common.stage.get() != Stage::Open => {
            Err(draining())
        }
        None => gateway.directory.reserve(join.room, seats, account, None).map(Route::Here),
    }
}

async fn find_new_seat(
    join: &Join,
    account: &Account,
    gateway: &Gateway,
) -> Result<(Claim, Route), Refusal> {
    let now = Instant::now();
    if matches!(join.room, RoomChoice::Code(_)) && !account.may_try_a_code(now) {
        return Err(ErrorCode::RateLimited
            .because("Too many wrong room codes have come from your address. Wait a minute."));
    }
    let crowded =
        || ErrorCode::RateLimited.because("Too many players from your address are on this server.");
    let place = account.claim(Resource::Place).ok_or_else(crowded)?;
    let route = route(join, join.seats.len(), account, gateway).await;
    if route.as_ref().is_err_and(|refusal| refusal.is(ErrorCode::NoSuchRoom)) {
        account.note_wrong_code(now);
    }
    Ok((place, route?))
}

/// A valid token gets through whatever else its address has been up to.
async fn find_held_seat(
    join: &Join,
    account: &Account,
    gateway: &Gateway,
) -> Result<Route, Refusal> {
    if !matches!(join.room, RoomChoice::Code(_)) {
        return Err(ErrorCode::BadResume.because("To resume, give the room's code."));
    }
    route(join, 0, account, gateway).await.map_err(|refusal| {
        if !refusal.is(ErrorCode::NoSuchRoom) {
            return refusal;
        }
        let now = Instant::now();
        // Past the limit the answer is the one that a wrong token gets, which gives no room away.
        let answer = if account.may_try_a_code(now) { refusal } else { Refusal::seat_not_held() };
        account.note_wrong_code(now);
        answer
    })
}

async fn read_join(peer: &mut Peer, gateway: &Gateway) -> Result<Join, Ending> {
    let first = match peer.receive().await? {
        Incoming::Binary(bytes) => {
            v1::read_client(&bytes).next().transpose().map_err(Refusal::from)?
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
            let (mut rooms, mut answer) = (gateway.public_rooms().await, Vec::new());
            // Those that can be joined at once come first, and the fullest first among them.
            rooms.sort_by_key(|room| {
                (room.phase != Phase::Lobby, room.players == room.capacity, Reverse(room.players))
            });
            rooms.truncate(MAX_LISTED_ROOMS);
            giftfall_shared::protocol::ServerMessage::Rooms(rooms).write_to(&mut answer);
            Err(Ending::Answered(Outgoing::Binary(answer)))
        }
        _ => Err(ErrorCode::BadMessage.because("The first message must be a join.").into()),
    }
}
