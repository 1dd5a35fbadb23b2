//! A room together with its sockets.
//!
//! A frame has three steps, so that the worker can take several rooms through each in turn: `collect`
//! reads the sockets, `play` runs the room, and `deliver` writes the sockets. Between frames, `admit`
//! lets a connection in. Nothing here waits; a connection that ends goes to the [`Closer`].

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use giftfall_shared::protocol::json::JsonRequest;
use giftfall_shared::protocol::{ClientMessage, MemberId, Refusal, ResumeToken, ServerInfo};
use giftfall_shared::room::{Outgoing, Room, RoomEvent};
use giftfall_shared::sim::Phase;

use super::arrival::{Arrival, Place, Role};
use super::census::Census;
use super::closer::Closer;
use super::peer::{Ending, Incoming, Peer};
use super::results;
use super::supervisor::{Order, Supervisor};
use crate::directory::Listing;
use crate::lifecycle::Lifecycle;
use crate::limits::{Bucket, Claim};

/// A resume costs a keyframe and a log line, and no limit on an address may stop one. So each member
/// has a rate of their own, which is more than a failing link uses.
const RESUMES_AT_ONCE: u32 = 10;
const RESUME_INTERVAL: Duration = Duration::from_secs(2);
const BOTS_FOR_COMPANY: u8 = 3;

struct Connection {
    member: MemberId,
    peer: Peer,
    backup: Option<Box<Peer>>,
    redirect_suffix: String,
}

pub struct LiveRoom {
    room: Room,
    pub listing: Arc<Listing>,
    server: ServerInfo,
    connections: Vec<Connection>,
    /// Each member counts against the address that they came from, also while held.
    places: Vec<(MemberId, Claim)>,
    /// For each member who has ever resumed.
    resumes: HashMap<MemberId, Bucket>,
    /// As of the last `take_stock`, and whether anyone has gone since.
    people: usize,
    members_held: usize,
    has_changed: bool,
    is_draining: bool,
    supervisor: Option<Box<dyn Supervisor>>,
    order: Order,
}

impl LiveRoom {
    pub fn new(room: Room, listing: Arc<Listing>, supervisor: Option<Box<dyn Supervisor>>) -> Self {
        Self {
            room,
            listing,
            server: ServerInfo::default(),
            connections: Vec::new(),
            places: Vec::new(),
            resumes: HashMap::new(),
            people: 0,
            members_held: 0,
            has_changed: true,
            is_draining: false,
            supervisor,
            order: Order::Play,
        }
    }

    pub fn is_over(&self) -> bool {
        let is_deserted = self.room.is_deserted();
        matches!(self.order, Order::MoveTo(_))
            || (self.is_draining && (is_deserted || self.room.phase() == Phase::Lobby))
            || (is_deserted && self.listing.summary().is_none())
            || (self.room.is_over() && self.listing.close_unless_reserved())
    }

    fn is_playing_on(&self) -> bool {
        matches!(self.order, Order::Play | Order::Finish)
    }

    pub fn admit(&mut self, arrival: Arrival, closer: &mut Closer) {
        let Arrival { peer, join, role, place, reservation, public_url, wants_company } = arrival;
        self.server.public_url = public_url;
        if !self.is_playing_on() {
            return closer.close(peer, Refusal::RoomMoving);
        }
        if role == Role::Backup {
            return self.admit_backup(peer, join.resume, closer);
        }
        let joined = self
            .claim_place(place, join.resume)
            .and_then(|place| Ok((self.room.join(&join, fresh_token()?, peer.protocol)?, place)));
        let (member, place) = match joined {
            Ok(joined) => joined,
            Err(refusal) => return closer.close(peer, refusal),
        };
        if wants_company && self.room.people_count() == join.seats.len() {
            self.room.handle(member, JsonRequest::Common(ClientMessage::SetBots(BOTS_FOR_COMPANY)));
        }
        self.send_away(member, Refusal::Replaced, closer);
        if self.is_draining {
            self.room.tell(member, Refusal::LastRound);
        }
        let (names, resumed) = (self.room.names_of(member), join.resume.is_some());
        tracing::info!(room = %self.room.code(), member = member.0, ?names, address = %peer.address, resumed, "joined");
        let redirect_suffix = match &mut self.supervisor {
            Some(supervisor) => supervisor.admit(&mut self.room, member, peer.protocol),
            None => String::new(),
        };
        self.connections.push(Connection { member, peer, backup: None, redirect_suffix });
        self.places.extend(place.map(|place| (member, place)));
        self.take_stock();
        // Only now, or for a moment the seats would be neither promised nor taken.
        drop(reservation);
    }

    /// `None` for a resume of a member who still has one, or with a token that the room will refuse.
    fn claim_place(
        &mut self,
        place: Place,
        token: Option<ResumeToken>,
    ) -> Result<Option<Claim>, Refusal> {
        let allowance = match place {
            Place::Claimed(claim) => return Ok(Some(claim)),
            Place::IfGone(allowance) => allowance,
        };
        let Some(member) = token.and_then(|token| self.room.member_with(token)) else {
            return Ok(None);
        };
        if !self.room.is_present(member) {
            return allowance.claim_place().map(Some);
        }
        let now = Instant::now();
        let unused = || Bucket::new(RESUMES_AT_ONCE, RESUME_INTERVAL, now);
        let may_resume = self.resumes.entry(member).or_insert_with(unused).take(now);
        may_resume.then_some(None).ok_or(Refusal::TooManyJoins)
    }

    /// Counting means walking through everyone whom the room remembers, so it is not done in every frame.
    fn take_stock(&mut self) {
        self.listing.update(&self.room);
        (self.people, self.members_held) = (self.room.people_count(), self.room.members_held());
        self.has_changed = false;
    }

    /// A connection has one backup at most, which ends with it.
    fn admit_backup(&mut self, peer: Peer, token: Option<ResumeToken>, closer: &mut Closer) {
        let owner = token.and_then(|token| self.room.backup_owner(token));
        match self.connections.iter_mut().find(|open| Some(open.member) == owner) {
            Some(connection) => connection.backup = Some(Box::new(peer)),
            None => closer.close(peer, Refusal::SeatNotHeld),
        }
    }

    /// However a backup ends, its connection goes on.
    fn read_backups(&mut self, closer: &mut Closer) {
        for Connection { member, backup, .. } in &mut self.connections {
            let Some(peer) = backup else { continue };
            peer.collect();
            let drained = peer.drain(|incoming| {
                if let Incoming::Binary(bytes) = incoming {
                    self.room.handle_copy(*member, bytes);
                }
            });
            if let Err(ending) = drained.and_then(|()| peer.deliver())
                && let Some(peer) = backup.take()
            {
                closer.close(*peer, ending);
            }
        }
    }

    fn send_away(&mut self, member: MemberId, reason: Refusal, closer: &mut Closer) {
        if let Some(index) = self.connections.iter().position(|open| open.member == member) {
            closer.close(self.connections.swap_remove(index).peer, reason);
        }
    }

    /// A frame's first step: reads every socket.
    pub fn collect(&mut self) {
        for connection in &mut self.connections {
            connection.peer.collect();
        }
    }

    /// The second: applies what was read, simulates, and leaves the frame with every socket.
    pub fn play(&mut self, closer: &mut Closer) {
        self.take_order(closer);
        if !self.is_playing_on() {
            return;
        }
        self.for_each_peer(closer, |room, _, member, peer| {
            peer.drain(|incoming| match incoming {
                Incoming::Binary(bytes) => room.handle_binary(member, bytes),
                Incoming::Text(text) => room.handle_text(member, text),
                Incoming::WrongKind(refusal) => room.refuse(member, refusal),
            })
        });
        self.read_backups(closer);
        self.room.advance();
        while let Some(event) = self.room.poll_event() {
            self.act_on(event, closer);
        }
        if self.has_changed || self.room.has_news() {
            self.take_stock();
        }
        self.for_each_peer(closer, |room, server, member, peer| {
            let mut sent = Ok(());
            if peer.has_caught_up()? {
                room.transmit(member, server, |outgoing| {
                    if sent.is_ok() {
                        sent = peer.send(outgoing);
                    }
                });
            }
            sent
        });
    }

    /// The last: writes every socket.
    pub fn deliver(&mut self, closer: &mut Closer) {
        self.for_each_peer(closer, |_, _, _, peer| peer.deliver());
    }

    fn take_order(&mut self, closer: &mut Closer) {
        if let Some(supervisor) = &mut self.supervisor {
            self.order = supervisor.order(&mut self.room, &mut self.server);
        }
        if let Order::MoveTo(url) = &self.order {
            for Connection { peer, redirect_suffix, .. } in self.connections.drain(..) {
                let redirect =
                    Outgoing::redirect(&format!("{url}{redirect_suffix}"), peer.protocol);
                closer.close(peer, Ending::Answered(redirect));
            }
        }
        let must_drain =
            self.order == Order::Finish || closer.common.lifecycle.get() == Lifecycle::Draining;
        if must_drain && !self.is_draining && self.is_playing_on() {
            self.is_draining = true;
            self.room.cut_the_cup_short();
            for connection in &self.connections {
                self.room.tell(connection.member, Refusal::LastRound);
            }
        }
    }

    fn act_on(&mut self, event: RoomEvent, closer: &mut Closer) {
        let room = self.room.code();
        match event {
            RoomEvent::Dismissed(member, reason) => self.send_away(member, reason, closer),
            RoomEvent::Refused(member, code) => {
                let connection = self.connections.iter().find(|open| open.member == member);
                closer
                    .common
                    .metrics
                    .refused(code.name(), connection.map(|open| open.peer.address));
            }
            RoomEvent::Left(member) => {
                self.places.retain(|(holder, _)| *holder != member);
                self.resumes.remove(&member);
                self.has_changed = true;
                tracing::info!(%room, member = member.0, "left");
            }
            RoomEvent::Removed(member, names) => {
                tracing::info!(%room, member = member.0, ?names, "removed");
            }
            RoomEvent::NameReset(member, name) => {
                tracing::info!(%room, member = member.0, ?name, "name reset");
            }
            RoomEvent::RoundOver => {
                results::log(&self.room);
                closer.common.metrics.rounds.inc();
            }
        }
    }

    /// Runs `action` on every connection, and lets go of those that it finds ended.
    fn for_each_peer(
        &mut self,
        closer: &mut Closer,
        mut action: impl FnMut(&mut Room, &ServerInfo, MemberId, &mut Peer) -> Result<(), Ending>,
    ) {
        for index in (0..self.connections.len()).rev() {
            let Connection { member, peer, .. } = &mut self.connections[index];
            let Err(ending) = action(&mut self.room, &self.server, *member, peer) else { continue };
            let Connection { member, peer, .. } = self.connections.swap_remove(index);
            self.has_changed = true;
            if matches!(ending, Ending::Left) {
                self.room.leave(member);
            } else {
                self.room.disconnect(member);
                tracing::info!(room = %self.room.code(), member = member.0, "connection lost");
            }
            closer.close(peer, ending);
        }
    }

    pub fn count_into(&mut self, census: &mut Census) {
        census.rooms += 1;
        census.players += self.people as i64;
        census.spectators += i64::from(self.room.party().count.spectators);
        census.members_held += self.members_held as i64;
        for Connection { peer, backup, .. } in &mut self.connections {
            census.add_traffic(peer.take_traffic());
            if let Some(backup) = backup {
                census.add_traffic(backup.take_traffic());
            }
        }
    }

    /// Tells whoever is left `reason`.
    pub fn close(self, reason: &Refusal, closer: &mut Closer) {
        self.listing.close();
        if let Order::MoveTo(url) = &self.order {
            tracing::info!(room = %self.room.code(), fate = %format_args!("Moved({url:?})"), "passed on");
        }
        for connection in self.connections {
            closer.close(connection.peer, reason.clone());
        }
    }
}

fn fresh_token() -> Result<ResumeToken, Refusal> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).or(Err(Refusal::ServerBusy))?;
    Ok(ResumeToken(bytes))
}
