//! A room together with its sockets.
//!
//! A frame has three steps, so that the worker can take several rooms through each in turn: `collect`
//! reads the sockets, `play` runs the room, and `deliver` writes the sockets. Between frames, `admit`
//! lets a connection in. Nothing here waits; a connection that ends goes to the [`Closer`].

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use giftfall_shared::protocol::{Join, MemberId, Refusal, ResumeToken, ServerInfo};
use giftfall_shared::room::{Outgoing, Room, RoomEvent};
use giftfall_shared::sim::Phase;

use super::census::Census;
use super::closer::Closer;
use super::peer::{Ending, Incoming, Peer};
use super::supervisor::{Order, Supervisor};
use crate::directory::{Listing, Reservation};
use crate::lifecycle::Lifecycle;
use crate::limits::{Bucket, Claim};

/// A resume costs a keyframe and a log line, and no limit on an address may stop one. So each member
/// has a rate of their own, which is more than a failing link uses.
const RESUMES_AT_ONCE: u32 = 10;
const RESUME_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Main,
    /// It backs up the connection that has the join's token, and takes nothing over.
    Backup,
}

pub struct Arrival {
    pub peer: Peer,
    pub join: Join,
    pub role: Role,
    /// `None` for a resume, which has its place already.
    pub place: Option<Claim>,
    pub reservation: Reservation,
    /// For invites. A router may change it while the room lives.
    pub public_url: Option<Arc<str>>,
}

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
    /// Each member counts against the address that they first came from, also while held.
    places: Vec<(MemberId, Claim)>,
    /// For each member who has ever resumed.
    resumes: HashMap<MemberId, Bucket>,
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
            is_draining: false,
            supervisor,
            order: Order::Play,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.order, Order::MoveTo(_))
            || (self.is_draining && self.room.world().round.phase == Phase::Lobby)
            || (self.room.is_over() && self.listing.close_unless_reserved())
    }

    fn is_playing_on(&self) -> bool {
        matches!(self.order, Order::Play | Order::Finish)
    }

    pub fn admit(&mut self, arrival: Arrival, closer: &mut Closer) {
        let Arrival { peer, join, role, place, reservation, public_url } = arrival;
        self.server.public_url = public_url;
        if !self.is_playing_on() {
            return closer.close(peer, Refusal::RoomMoving);
        }
        if role == Role::Backup {
            return self.admit_backup(peer, join.resume, closer);
        }
        if join.resume.is_some_and(|token| self.is_resumed_too_often(token)) {
            return closer.close(peer, Refusal::TooManyJoins);
        }
        let joined = fresh_token().and_then(|token| self.room.join(&join, token, peer.protocol));
        let member = match joined {
            Ok(member) => member,
            Err(refusal) => return closer.close(peer, refusal),
        };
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
        self.listing.update(&self.room);
        // Only now, or for a moment the seats would be neither promised nor taken.
        drop(reservation);
    }

    fn is_resumed_too_often(&mut self, token: ResumeToken) -> bool {
        let Some(member) = self.room.member_with(token) else { return false };
        let now = Instant::now();
        let unused = || Bucket::new(RESUMES_AT_ONCE, RESUME_INTERVAL, now);
        !self.resumes.entry(member).or_insert_with(unused).take(now)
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
        if self.room.has_news() {
            self.listing.update(&self.room);
        }
        while let Some(event) = self.room.poll_event() {
            self.act_on(event, closer);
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
                tracing::info!(%room, member = member.0, "left");
            }
            RoomEvent::Removed(member, names) => {
                tracing::info!(%room, member = member.0, ?names, "removed");
            }
            RoomEvent::NameReset(member, name) => {
                tracing::info!(%room, member = member.0, ?name, "name reset");
            }
            RoomEvent::RoundOver => {
                let rows = self.room.info().standings.iter();
                let scores: Vec<_> = rows.map(|row| (&row.seat.name, row.score)).collect();
                tracing::info!(%room, ?scores, "round over");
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
        census.players += self.room.people_count() as i64;
        census.spectators += i64::from(self.room.party().count.spectators);
        census.members_held += self.room.members_held() as i64;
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
