//! A room together with its sockets.

use std::sync::Arc;

use giftfall_shared::protocol::{ErrorCode, MemberId, Refusal, ResumeToken, RoomCode};
use giftfall_shared::sim::{Phase, Rules};

use super::admission::{Arrival, redirect};
use super::farewells::Farewells;
use super::peer::{Ending, Incoming, Peer};
use super::{Account, Claim, Common, Resource};
use crate::directory::{Fate, Listing, Tether};
use crate::prefetch::prefetch;
use crate::room::{Room, RoomSettings};
use crate::stage::Stage;

/// Who is there, and the bytes since the last count.
#[derive(Default)]
pub struct Census {
    pub players: i64,
    pub spectators: i64,
    pub bytes_received: u64,
    pub bytes_sent: u64,
}

pub struct LiveRoom {
    room: Room,
    listing: Arc<Listing>,
    peers: Vec<(MemberId, Peer)>,
    /// Each member counts against the address that they first came from, also while held.
    places: Vec<(MemberId, Claim)>,
    is_draining: bool,
    tether: Option<Tether>,
}

impl LiveRoom {
    pub(super) fn new(listing: Arc<Listing>, common: &Common, tether: Option<Tether>) -> Self {
        let (code, public, seed) = (listing.code, listing.is_public(), listing.seed);
        let settings = RoomSettings {
            code,
            public,
            round_seconds: common.round_seconds,
            rules: Rules::default(),
            seed,
        };
        let restored = listing.restored.lock().ok().and_then(|mut room| room.take());
        let mut room = restored.map_or_else(|| Room::new(settings), |room| *room);
        room.whereabouts.public_url.clone_from(&common.public_url);
        room.whereabouts.fence = listing.fence;
        // Where a restored room's members first came from is not known here.
        let place = |member| Some((member, Account::default().claim(Resource::Place)?));
        let places = room.member_ids().filter_map(place).collect();
        let mut live =
            Self { room, listing, peers: Vec::new(), places, is_draining: false, tether };
        live.keep_the_cluster_informed();
        live
    }

    fn keep_the_cluster_informed(&mut self) {
        if let Some(tether) = &mut self.tether {
            tether.keep_up(&mut self.room, &self.listing);
        }
    }

    pub fn is_listed_as(&self, listing: &Arc<Listing>) -> bool {
        Arc::ptr_eq(&self.listing, listing)
    }

    pub fn code(&self) -> RoomCode {
        self.room.code()
    }

    pub fn is_over(&self) -> bool {
        self.room.is_over()
            || self.listing.fate.get().is_some()
            || (self.is_draining && self.room.world().round.phase == Phase::Lobby)
    }

    pub fn admit(
        &mut self,
        Arrival { peer, join, place, reservation }: Arrival,
        farewells: &mut Farewells,
    ) {
        let member =
            match fresh_token().and_then(|token| self.room.join(&join, token, peer.protocol)) {
                Ok(member) => member,
                Err(refusal) => return farewells.bid(peer, refusal),
            };
        self.send_away(
            member,
            ErrorCode::Replaced.because("This seat was resumed from somewhere else."),
            farewells,
        );
        let (names, resumed) = (self.room.names_of(member), join.resume.is_some());
        tracing::info!(room = %self.code(), member = member.0, ?names, address = %peer.address, resumed, "joined");
        self.peers.push((member, peer));
        self.places.extend(place.map(|place| (member, place)));
        self.listing.update(&self.room);
        // Only now, or for a moment the seats would be neither promised nor taken.
        drop(reservation);
    }

    fn send_away(&mut self, member: MemberId, reason: Refusal, farewells: &mut Farewells) {
        if let Some(index) = self.peers.iter().position(|(id, _)| *id == member) {
            farewells.bid(self.peers.swap_remove(index).1, reason);
        }
    }

    /// A frame's first step: reads every socket.
    pub fn collect(&mut self) {
        prefetch(self.peers.as_slice());
        prefetch(&*self.listing);
        self.room.prefetch();
        self.peers.iter_mut().for_each(|(_, peer)| peer.collect());
    }

    /// The second: applies what was read, simulates, and leaves the frame with every socket.
    pub fn play(&mut self, farewells: &mut Farewells) {
        let stage = farewells.common.stage.get();
        if self.listing.fate.get().is_some() {
            return;
        }
        if let Some(tether) = self.tether.as_mut().filter(|_| stage == Stage::HandingOver) {
            return tether.offer(&self.room, &self.listing);
        }
        #[cfg(test)]
        let began = std::time::Instant::now();
        self.for_each_peer(farewells, |room, member, peer| {
            peer.drain(|incoming| match incoming {
                #[cfg(test)]
                Incoming::Text(text) if text == "panic" => panic!("as ordered"),
                #[cfg(test)]
                Incoming::Text(text) if text == "dawdle" => std::thread::sleep(
                    giftfall_shared::protocol::FRAME_INTERVAL.saturating_sub(began.elapsed()),
                ),
                Incoming::Binary(bytes) => room.handle_binary(member, &bytes),
                Incoming::Text(text) => room.handle_text(member, &text),
                Incoming::WrongKind(refusal) => room.refuse(member, refusal),
            })
        });
        if !self.is_draining && stage == Stage::Draining {
            self.is_draining = true;
            self.room.tell_everyone(
                &ErrorCode::Draining
                    .because("The server is stopping, and no new round will start."),
            );
        }
        let was_playing = self.room.world().round.phase == Phase::Playing;
        self.room.advance();
        self.settle_accounts(was_playing, farewells);
        self.for_each_peer(farewells, |room, member, peer| {
            let mut sent = Ok(());
            if peer.has_caught_up()? {
                room.transmit(member, |outgoing| {
                    if sent.is_ok() {
                        sent = peer.send(outgoing);
                    }
                });
            }
            sent
        });
        self.keep_the_cluster_informed();
    }

    /// The last: writes every socket.
    pub fn deliver(&mut self, farewells: &mut Farewells) {
        self.for_each_peer(farewells, |_, _, peer| peer.deliver());
    }

    /// Brings the directory, the ledger, the log and the metrics up to date with the room.
    fn settle_accounts(&mut self, was_playing: bool, farewells: &mut Farewells) {
        self.listing.update(&self.room);
        while let Some((member, reason)) = self.room.poll_dismissed() {
            self.send_away(member, reason, farewells);
        }
        let (code, metrics) = (self.code(), &farewells.common.metrics);
        while let Some((member, cause)) = self.room.poll_refused() {
            metrics.refused(
                &cause,
                self.peers.iter().find(|(id, _)| *id == member).map(|(_, peer)| peer.address),
            );
        }
        if self.places.len() != self.room.member_ids().count() {
            for (member, _) in
                self.places.extract_if(.., |(member, _)| !self.room.has_member(*member))
            {
                tracing::info!(room = %code, member = member.0, "left");
            }
        }
        if was_playing && self.room.world().round.phase == Phase::Results {
            let scores: Vec<_> =
                self.room.info().standings.iter().map(|row| (&row.seat.name, row.score)).collect();
            tracing::info!(room = %code, ?scores, "round over");
            metrics.rounds.inc();
        }
    }

    /// Runs `action` on every connection, and lets go of those that it finds ended.
    fn for_each_peer(
        &mut self,
        farewells: &mut Farewells,
        mut action: impl FnMut(&mut Room, MemberId, &mut Peer) -> Result<(), Ending>,
    ) {
        for index in (0..self.peers.len()).rev() {
            let (member, peer) = &mut self.peers[index];
            let Err(ending) = action(&mut self.room, *member, peer) else { continue };
            let (member, peer) = self.peers.swap_remove(index);
            if matches!(ending, Ending::Left) {
                self.room.leave(member);
            } else {
                self.room.disconnect(member);
                tracing::info!(room = %self.code(), member = member.0, "connection lost");
            }
            farewells.bid(peer, ending);
        }
    }

    pub fn count_into(&mut self, census: &mut Census) {
        if !self.is_over() {
            census.players += self.room.people_seated() as i64;
            census.spectators += i64::from(self.room.info().spectators);
        }
        for (_, peer) in &mut self.peers {
            let (received, sent) = peer.take_traffic();
            census.bytes_received += u64::from(received);
            census.bytes_sent += u64::from(sent);
        }
    }

    /// Sends the players on if the room has moved, and otherwise tells them `reason`.
    pub fn close(mut self, reason: &str, farewells: &mut Farewells) {
        let (code, fate) = (self.code(), self.listing.fate.get());
        if let Some(fate) = fate {
            tracing::info!(room = %code, ?fate, "passed on");
        }
        for (member, peer) in self.peers {
            let ending = match fate {
                Some(Fate::Moved(url)) => redirect(
                    url.clone(),
                    self.room.ticket(member).map(|ticket| (code, ticket)),
                    peer.protocol,
                ),
                Some(Fate::Ended) => ErrorCode::RoomClosed
                    .because("The room has gone on at another server, and ended there.")
                    .into(),
                None => ErrorCode::RoomClosed.because(reason).into(),
            };
            farewells.bid(peer, ending);
        }
        drop(self.listing);
        self.tether.into_iter().for_each(Tether::cut);
    }
}

fn fresh_token() -> Result<ResumeToken, Refusal> {
    let mut bytes = [0; 16];
    let unavailable =
        |_| ErrorCode::ServerFull.because("This server cannot take players just now.");
    getrandom::fill(&mut bytes).map_err(unavailable)?;
    Ok(ResumeToken(bytes))
}
