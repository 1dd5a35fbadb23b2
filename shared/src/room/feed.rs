//! What one connection is sent: its court's shared frame, with what is its own ahead and behind.

use std::mem::{replace, take};
use std::sync::Arc;

use super::court::Court;
use super::offers::OffersFeed;
use super::output::Bulletins;
use super::pacing::Backlog;
use crate::protocol::wire::Borrowed;
use crate::protocol::{
    BINARY_SUBPROTOCOL, Receipt, Refusal, SUBPROTOCOLS, ServerInfo, ServerMessage, Welcome, json,
};
use crate::sim::{Phase, TICKS_PER_SECOND, Tick};

/// A client this far behind is sent nothing until it has caught up. Waiting for its socket to
/// block would not do: the kernel can buffer half an hour of frames.
const MAX_UNACKNOWLEDGED_TICKS: u32 = TICKS_PER_SECOND;
const MAX_REFUSALS_PER_FRAME: usize = 4;
/// The most that a receipt and a pong take.
const HEADER_BYTES: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Binary,
    Json,
}

impl Protocol {
    /// The one that a websocket subprotocol stands for.
    pub fn named(subprotocol: &str) -> Option<Self> {
        let protocol = if subprotocol == BINARY_SUBPROTOCOL { Self::Binary } else { Self::Json };
        SUBPROTOCOLS.contains(&subprotocol).then_some(protocol)
    }

    pub const fn is_json(self) -> bool {
        matches!(self, Self::Json)
    }
}

/// One websocket message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    Binary(Vec<u8>),
    Text(String),
}

impl Outgoing {
    pub fn section(section: &ServerMessage) -> Self {
        let mut message = Vec::new();
        section.write_to(&mut message);
        Self::Binary(message)
    }

    pub fn redirect(url: &str, protocol: Protocol) -> Self {
        match protocol.is_json() {
            true => Self::Text(json::redirect(url)),
            false => Self::section(&ServerMessage::Redirect(url.to_owned())),
        }
    }

    pub fn refusal(refusal: &Refusal, protocol: Protocol) -> Self {
        match protocol.is_json() {
            true => Self::Text(json::error(refusal)),
            false => Self::section(&ServerMessage::Refusal(refusal.clone())),
        }
    }
}

/// The last frame that a feed was sent.
#[derive(Clone, Copy, Debug, Default)]
struct Sent {
    tick: Tick,
    number: u32,
    court: usize,
}

#[derive(Debug)]
pub struct Feed {
    pub welcome: Welcome,
    pub needs_welcome: bool,
    /// As the client reports it.
    pub round_trip_ms: Option<u16>,
    pub pong: Option<u8>,
    /// Which of the room's courts it is shown.
    pub court: usize,
    pub is_big_screen: bool,
    /// The host or a big screen, who are told of everyone and of every arena.
    pub is_in_charge: bool,
    pub next_cheer: Tick,
    protocol: Protocol,
    /// A delta fits only right behind it.
    sent: Option<Sent>,
    /// The editions of the bulletins that it has.
    table_edition: u32,
    people_edition: u32,
    acknowledged: Tick,
    paused: bool,
    receipt: Option<Receipt>,
    refusals: Vec<Refusal>,
    /// The arena that a JSON client was last told of.
    arena: Option<Arc<str>>,
    offers: OffersFeed,
    pub backlog: Backlog,
}

impl Feed {
    pub fn new(protocol: Protocol, welcome: Welcome) -> Self {
        Self {
            welcome,
            needs_welcome: true,
            round_trip_ms: None,
            pong: None,
            court: 0,
            is_big_screen: false,
            is_in_charge: false,
            next_cheer: Tick(0),
            protocol,
            sent: None,
            table_edition: 0,
            people_edition: 0,
            acknowledged: Tick(0),
            paused: false,
            receipt: None,
            refusals: Vec::new(),
            arena: None,
            offers: OffersFeed::default(),
            backlog: Backlog::default(),
        }
    }

    pub fn acknowledge(&mut self, frame: Tick) {
        let sent = self.sent.unwrap_or_default().tick;
        self.acknowledged = self.acknowledged.max(frame.min(sent));
    }

    pub fn note_input(&mut self, first_tick: Tick, next_tick: Tick, pause_ticks: u16) {
        let slack = i64::from(first_tick.0) - i64::from(next_tick.0) + i64::from(pause_ticks);
        let slack_ticks = slack.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        if self.receipt.is_none_or(|worst| slack_ticks < worst.slack_ticks) {
            self.receipt = Some(Receipt { first_tick, slack_ticks });
        }
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.refusals.truncate(MAX_REFUSALS_PER_FRAME - 1);
        self.refusals.push(refusal);
    }

    pub fn transmit(
        &mut self,
        court: &Court,
        bulletins: &Bulletins,
        server: &ServerInfo,
        mut send: impl FnMut(Outgoing),
    ) {
        if self.protocol.is_json() {
            self.json(court, bulletins, server, |text| send(Outgoing::Text(text)));
        } else if let Some(message) = self.binary(court, bulletins, server) {
            send(Outgoing::Binary(message));
        }
    }

    fn needs_table(&mut self, bulletins: &Bulletins) -> bool {
        replace(&mut self.table_edition, bulletins.table.edition) != bulletins.table.edition
    }

    /// The edition of the list of people that it has, if it is due a newer one.
    fn needs_people(&mut self, bulletins: &Bulletins) -> Option<u32> {
        let newest = if self.is_in_charge { bulletins.people.edition } else { 0 };
        Some(replace(&mut self.people_edition, newest))
            .filter(|&had| had != newest && self.is_in_charge)
    }

    fn json(
        &mut self,
        court: &Court,
        bulletins: &Bulletins,
        server: &ServerInfo,
        mut send: impl FnMut(String),
    ) {
        if take(&mut self.needs_welcome) {
            send(json::welcome(&self.welcome, server));
        }
        self.refusals.drain(..).for_each(|refusal| send(json::error(&refusal)));
        let (frame, rules) = (&court.frame, court.rules());
        // Two arenas can have one name, such as the lobby's village and a server's file.
        let arena = frame.arena_json.get_or_init(|| json::arena(&rules.arena).into());
        if self.arena.as_ref() != Some(arena) {
            self.arena = Some(Arc::clone(arena));
            send(arena.to_string());
        }
        let number = bulletins.frame_number;
        self.offers
            .json(&bulletins.offer, self.is_in_charge, number)
            .into_iter()
            .for_each(&mut send);
        if self.needs_people(bulletins).is_some() {
            send(bulletins.people.json().to_owned());
        }
        // Whoever comes after a result has been shown has no use for it.
        if self.needs_table(bulletins) && frame.world.round.phase == Phase::Results {
            send(bulletins.table.json().to_owned());
        }
        let state = frame.json.get_or_init(|| {
            json::state(json::RoomState {
                world: &frame.world,
                rules,
                info: &frame.info,
                game: &frame.game,
                party: &frame.party,
                tree: &court.tree,
                sky_gifts: &court.sky_gifts,
                pause_ticks: bulletins.pause_ticks,
            })
        });
        send(state.clone());
    }

    fn binary(
        &mut self,
        court: &Court,
        bulletins: &Bulletins,
        server: &ServerInfo,
    ) -> Option<Vec<u8>> {
        let (receipt, pong, frame) = (self.receipt.take(), self.pong.take(), &court.frame);
        if let Some(sent) = self.sent {
            let allowed = if self.paused { 0 } else { MAX_UNACKNOWLEDGED_TICKS };
            self.paused = sent.tick.since(self.acknowledged) > allowed;
            if self.paused {
                return None;
            }
        }

        let mut message = Vec::with_capacity(HEADER_BYTES + frame.bytes.len());
        let is_welcoming = take(&mut self.needs_welcome);
        if is_welcoming {
            Borrowed::Welcome(&self.welcome).write_to(&mut message);
        }
        if let Some(receipt) = receipt {
            ServerMessage::Receipt(receipt).write_to(&mut message);
        }
        if let Some(number) = pong {
            ServerMessage::Pong(number).write_to(&mut message);
        }
        if bulletins.pause_ticks > 0 {
            ServerMessage::Pause(bulletins.pause_ticks).write_to(&mut message);
        }
        let now =
            Sent { tick: frame.world.tick, number: bulletins.frame_number, court: self.court };
        let follows =
            |sent: Sent| (sent.number.wrapping_add(1), sent.court) == (now.number, now.court);
        let last = self.sent.replace(now);
        if frame.is_a_delta && last.is_some_and(follows) {
            message.extend_from_slice(&frame.bytes);
        } else {
            write_keyframe(court, server, &mut message);
            // A client that was only shown another world is as far behind as it was.
            if last.is_none_or(|last| last.number.wrapping_add(1) != now.number) {
                self.acknowledged = now.tick;
            }
        }
        self.offers.write_to(&mut message, &bulletins.offer, self.is_in_charge, now.number);
        if self.needs_table(bulletins) {
            message.extend_from_slice(bulletins.table.binary());
        }
        if let Some(edition) = self.needs_people(bulletins) {
            ServerMessage::People(bulletins.people.update_from(edition)).write_to(&mut message);
        }
        if self.is_big_screen {
            message.extend_from_slice(&bulletins.live_table);
        }
        if is_welcoming && !server.nodes.is_empty() {
            ServerMessage::Nodes(server.nodes.to_vec()).write_to(&mut message);
        }
        // Behind the frame, so that none can be mistaken for a refusal of the join.
        for refusal in self.refusals.drain(..) {
            ServerMessage::Refusal(refusal).write_to(&mut message);
        }
        Some(message)
    }
}

fn write_keyframe(court: &Court, server: &ServerInfo, message: &mut Vec<u8>) {
    if let Some(fence) = server.fence {
        ServerMessage::Fence(fence).write_to(message);
    }
    let frame = &court.frame;
    message.extend_from_slice(frame.keyframe.get_or_init(|| {
        let mut bytes = Vec::new();
        Borrowed::Rules(court.rules()).write_to(&mut bytes);
        Borrowed::RoomInfo(&frame.info).write_to(&mut bytes);
        Borrowed::Keyframe(&frame.world).write_to(&mut bytes);
        Borrowed::Ornaments(&frame.ornaments).write_to(&mut bytes);
        Borrowed::GameInfo(&frame.game).write_to(&mut bytes);
        Borrowed::Party(&frame.party).write_to(&mut bytes);
        for gift in &court.sky_gifts {
            ServerMessage::SkyGift(gift.clone()).write_to(&mut bytes);
        }
        bytes
    }));
    if let Some(url) = &server.public_url {
        ServerMessage::PublicUrl(url.to_string()).write_to(message);
    }
}
