//! What one connection is sent: the room's shared frame, behind a header of its own.

use super::frame::Frame;
use super::game::Game;
use super::pacing::Backlog;
use crate::protocol::wire::Borrowed;
use crate::protocol::{
    BINARY_SUBPROTOCOL, Receipt, Refusal, SUBPROTOCOLS, ServerInfo, ServerMessage, Welcome, json,
};
use crate::sim::{TICKS_PER_SECOND, Tick};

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

#[derive(Debug)]
pub struct Feed {
    pub welcome: Welcome,
    pub needs_welcome: bool,
    /// As the client reports it.
    pub round_trip_ms: Option<u16>,
    pub pong: Option<u8>,
    protocol: Protocol,
    /// The tick and the number of the last frame that was sent. A delta fits only right behind it.
    sent: Option<(Tick, u32)>,
    acknowledged: Tick,
    paused: bool,
    receipt: Option<Receipt>,
    refusals: Vec<Refusal>,
    /// The arena that a JSON client was last told of.
    arena: Option<String>,
    pub backlog: Backlog,
}

impl Feed {
    pub fn new(protocol: Protocol, welcome: Welcome) -> Self {
        Self {
            welcome,
            needs_welcome: true,
            round_trip_ms: None,
            pong: None,
            protocol,
            sent: None,
            acknowledged: Tick(0),
            paused: false,
            receipt: None,
            refusals: Vec::new(),
            arena: None,
            backlog: Backlog::default(),
        }
    }

    pub fn acknowledge(&mut self, frame: Tick) {
        let (sent, _) = self.sent.unwrap_or_default();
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
        frame: &Frame,
        game: &Game,
        server: &ServerInfo,
        mut send: impl FnMut(Outgoing),
    ) {
        if self.protocol.is_json() {
            if std::mem::take(&mut self.needs_welcome) {
                send(Outgoing::Text(json::welcome(&self.welcome, server)));
            }
            for refusal in self.refusals.drain(..) {
                send(Outgoing::refusal(&refusal, self.protocol));
            }
            let arena = &game.rules().arena;
            if self.arena.as_ref() != Some(&arena.name) {
                self.arena = Some(arena.name.clone());
                send(Outgoing::Text(json::arena(arena)));
            }
            send(Outgoing::Text(frame.json(game).to_owned()));
        } else if let Some(message) = self.binary(frame, game, server) {
            send(Outgoing::Binary(message));
        }
    }

    fn binary(&mut self, frame: &Frame, game: &Game, server: &ServerInfo) -> Option<Vec<u8>> {
        let (receipt, pong) = (self.receipt.take(), self.pong.take());
        if let Some((sent, _)) = self.sent {
            let allowed = if self.paused { 0 } else { MAX_UNACKNOWLEDGED_TICKS };
            self.paused = sent.since(self.acknowledged) > allowed;
            if self.paused {
                return None;
            }
        }

        let mut message = Vec::with_capacity(HEADER_BYTES + frame.bytes.len());
        let is_welcoming = std::mem::take(&mut self.needs_welcome);
        if is_welcoming {
            Borrowed::Welcome(&self.welcome).write_to(&mut message);
            Borrowed::Rules(game.rules()).write_to(&mut message);
        }
        if let Some(receipt) = receipt {
            ServerMessage::Receipt(receipt).write_to(&mut message);
        }
        if let Some(number) = pong {
            ServerMessage::Pong(number).write_to(&mut message);
        }
        if frame.pause_ticks > 0 {
            ServerMessage::Pause(frame.pause_ticks).write_to(&mut message);
        }
        if self.sent.is_some_and(|(_, number)| number.wrapping_add(1) == frame.number) {
            message.extend_from_slice(&frame.bytes);
        } else {
            // The rules may have changed in a frame that was skipped.
            if !is_welcoming {
                Borrowed::Rules(game.rules()).write_to(&mut message);
            }
            write_keyframe(frame, server, &mut message);
            self.acknowledged = frame.world.tick;
        }
        if is_welcoming && !server.nodes.is_empty() {
            ServerMessage::Nodes(server.nodes.to_vec()).write_to(&mut message);
        }
        // Behind the frame, so that none can be mistaken for a refusal of the join.
        for refusal in self.refusals.drain(..) {
            ServerMessage::Refusal(refusal).write_to(&mut message);
        }
        self.sent = Some((frame.world.tick, frame.number));
        Some(message)
    }
}

fn write_keyframe(frame: &Frame, server: &ServerInfo, message: &mut Vec<u8>) {
    Borrowed::RoomInfo(&frame.info).write_to(message);
    if let Some(fence) = server.fence {
        ServerMessage::Fence(fence).write_to(message);
    }
    Borrowed::Keyframe(&frame.world).write_to(message);
    Borrowed::Ornaments(&frame.ornaments).write_to(message);
    Borrowed::GameInfo(&frame.game).write_to(message);
    if let Some(url) = &server.public_url {
        ServerMessage::PublicUrl(url.to_string()).write_to(message);
    }
}
