//! A room together with its sockets.

use std::sync::Arc;

use giftfall_shared::protocol::{ErrorCode, MemberId, Refusal, ResumeToken, RoomCode, ServerInfo};
use giftfall_shared::sim::{Phase, Rules};

use super::admission::{Arrival, redirect};
use super::farewells::Farewells;
use super::peer::{Ending, Incoming, Peer};
use super::{Claim, Common};
use crate::directory::{Fate, Listing, Tether};
use crate::stage::Stage;
use giftfall_shared::room::{Notice, Protocol, Room, RoomSettings};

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
    server: ServerInfo,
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
        let room = restored.map_or_else(|| Room::new(settings), |room| *room);
        let server = ServerInfo {
            public_url: common.public_url.clone(),
            fence: listing.fence,
            ..ServerInfo::default()
        };
        let mut live = Self {
            room,
            listing,
            peers: Vec::new(),
            places: Vec::new(),
            is_draining: false,
            tether,
            server,
        };
        live.keep_the_cluster_informed();
        live
    }

    fn keep_the_cluster_informed(&mut self) {
        if let Some(tether) = &mut self.tether {
            tether.keep_up(&mut self.room, &mut self.server, &self.listing);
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
        issue_ticket(&mut self.room, member, peer.protocol, &self.server);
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
            for (member, _) in &self.peers {
                self.room.tell(
                    *member,
                    ErrorCode::Draining
                        .because("The server is stopping, and no new round will start."),
                );
            }
        }
        self.room.advance();
        self.settle_accounts(farewells);
        let server = self.server.clone();
        self.for_each_peer(farewells, |room, member, peer| {
            let mut sent = Ok(());
            if peer.has_caught_up()? {
                room.transmit(member, &server, |outgoing| {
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
    fn settle_accounts(&mut self, farewells: &mut Farewells) {
        self.listing.update(&self.room);
        while let Some(notice) = self.room.poll_notice() {
            match notice {
                Notice::Dismissed(member, reason) => self.send_away(member, reason, farewells),
                Notice::Refused(member, cause) => {
                    let peer = self.peers.iter().find(|(id, _)| *id == member);
                    farewells.common.metrics.refused(&cause, peer.map(|(_, peer)| peer.address));
                }
                Notice::Left(member) => {
                    self.places.retain(|(id, _)| *id != member);
                    tracing::info!(room = %self.code(), member = member.0, "left");
                }
                Notice::RoundOver => {
                    let rows = self.room.info().standings.iter();
                    let scores: Vec<_> = rows.map(|row| (&row.seat.name, row.score)).collect();
                    tracing::info!(room = %self.code(), ?scores, "round over");
                    farewells.common.metrics.rounds.inc();
                }
            }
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
                    issue_ticket(&mut self.room, member, peer.protocol, &self.server)
                        .map(|ticket| (code, ticket)),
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

fn issue_ticket(
    room: &mut Room,
    member: MemberId,
    protocol: Protocol,
    server: &ServerInfo,
) -> Option<ResumeToken> {
    use sha2::{Digest, Sha256};
    let fence = server.fence.filter(|_| protocol == Protocol::Json)?;
    room.add_spare_token(member, |token| {
        let digest =
            Sha256::new().chain_update(token.0).chain_update(fence.0.to_le_bytes()).finalize();
        ResumeToken(std::array::from_fn(|index| digest[index]))
    })
}

fn fresh_token() -> Result<ResumeToken, Refusal> {
    let mut bytes = [0; 16];
    let unavailable =
        |_| ErrorCode::ServerFull.because("This server cannot take players just now.");
    getrandom::fill(&mut bytes).map_err(unavailable)?;
    Ok(ResumeToken(bytes))
}
