//! A room together with its sockets.

use std::sync::Arc;

use giftfall_shared::protocol::{ErrorCode, Join, MemberId, Refusal, ResumeToken, RoomCode};
use giftfall_shared::sim::{Phase, Rules};
use tokio::task::JoinSet;

use super::peer::{Ending, Incoming, Peer};
use crate::directory::Listing;
use crate::room::{Room, RoomSettings};

/// Connections that are being closed, off the tick's path.
pub type Farewells = JoinSet<()>;

pub struct LiveRoom {
    room: Room,
    listing: Arc<Listing>,
    peers: Vec<(MemberId, Peer)>,
}

impl LiveRoom {
    pub fn new(listing: Arc<Listing>, round_seconds: u16) -> Self {
        let (code, public, seed) = (listing.code, listing.is_public(), listing.seed);
        let rules = Rules::default();
        let room = Room::new(RoomSettings { code, public, round_seconds, rules, seed });
        Self { room, listing, peers: Vec::new() }
    }

    pub fn code(&self) -> RoomCode {
        self.room.code()
    }

    pub fn is_over(&self) -> bool {
        self.room.is_over()
    }

    pub fn admit(&mut self, peer: Peer, join: &Join, farewells: &mut Farewells) {
        let member =
            match fresh_token().and_then(|token| self.room.join(join, token, peer.protocol)) {
                Ok(member) => member,
                Err(refusal) => return drop(farewells.spawn(peer.close(refusal.into()))),
            };
        self.send_away(
            member,
            ErrorCode::Replaced.because("This seat was resumed from somewhere else."),
            farewells,
        );
        let resumed = join.resume.is_some();
        tracing::info!(room = %self.code(), member = member.0, address = %peer.address, resumed, "joined");
        self.peers.push((member, peer));
        self.listing.update(&self.room);
    }

    fn send_away(&mut self, member: MemberId, reason: Refusal, farewells: &mut Farewells) {
        if let Some(index) = self.peers.iter().position(|(id, _)| *id == member) {
            farewells.spawn(self.peers.swap_remove(index).1.close(reason.into()));
        }
    }

    /// Reads, simulates and writes one frame.
    pub fn run_frame(&mut self, farewells: &mut Farewells) {
        self.for_each_peer(farewells, |room, member, peer| {
            peer.drain(|incoming| match incoming {
                Incoming::Binary(bytes) => room.handle_binary(member, &bytes),
                Incoming::Text(text) => room.handle_text(member, &text),
                Incoming::WrongKind(refusal) => room.refuse(member, refusal),
            })
        });

        let was_playing = self.room.world().round.phase == Phase::Playing;
        self.room.advance();
        self.listing.update(&self.room);
        while let Some((member, reason)) = self.room.poll_dismissed() {
            self.send_away(member, reason, farewells);
        }
        if was_playing && self.room.world().round.phase == Phase::Results {
            let standings = self.room.info().standings.iter();
            let scores: Vec<_> = standings.map(|row| (&row.seat.name, row.score)).collect();
            tracing::info!(room = %self.code(), ?scores, "round over");
        }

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
            let seat_held = !matches!(ending, Ending::Left);
            if seat_held {
                self.room.disconnect(member);
            } else {
                self.room.leave(member);
            }
            tracing::info!(room = %self.code(), member = member.0, seat_held, "left");
            farewells.spawn(peer.close(ending));
        }
    }

    pub fn close(self, reason: &str, farewells: &mut Farewells) {
        for (_, peer) in self.peers {
            farewells.spawn(peer.close(ErrorCode::RoomClosed.because(reason).into()));
        }
    }
}

fn fresh_token() -> Result<ResumeToken, Refusal> {
    let mut bytes = [0; 16];
    let unavailable =
        |_| ErrorCode::ServerFull.because("This server cannot take players just now.");
    getrandom::fill(&mut bytes).map_err(unavailable)?;
    Ok(ResumeToken(bytes))
}
