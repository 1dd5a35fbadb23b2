//! What each connection is sent: the room's one shared frame, behind a header of its own.

use std::cell::OnceCell;
use std::sync::Arc;

use giftfall_shared::protocol::binary::{Pause, Pong, Redirect, ServerSection};
use giftfall_shared::protocol::{
    Delta, Fence, Receipt, Refusal, ResumeToken, RoomInfo, Welcome, json,
};
use giftfall_shared::sim::{
    Event, Ornament, OrnamentId, Rules, TICKS_PER_SECOND, Tick, Tree, World,
};

use super::prefetch_world;
use crate::prefetch::prefetch;

/// A client this far behind is sent nothing until it has caught up. Waiting for its socket to
/// block would not do: the kernel can buffer half an hour of frames.
const MAX_UNACKNOWLEDGED_TICKS: u32 = TICKS_PER_SECOND;
const MAX_REFUSALS_PER_FRAME: usize = 4;
/// The most that a receipt and a pong take.
const HEADER_BYTES: usize = 13;
/// Room for a busy frame, so that the buffers need not grow during play.
const USUAL_CHANGES: usize = 48;
const USUAL_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Binary,
    Json,
}

/// One websocket message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    Binary(Vec<u8>),
    Text(String),
}

impl Outgoing {
    pub fn redirect(url: &str, protocol: Protocol) -> Self {
        match protocol {
            Protocol::Json => Self::Text(json::redirect(url)),
            Protocol::Binary => {
                let mut message = Vec::new();
                Redirect(url).write_to(&mut message);
                Self::Binary(message)
            }
        }
    }

    pub fn refusal(refusal: &Refusal, protocol: Protocol) -> Self {
        match protocol {
            Protocol::Json => Self::Text(json::error(refusal)),
            Protocol::Binary => {
                let mut message = Vec::new();
                refusal.write_to(&mut message);
                Self::Binary(message)
            }
        }
    }
}

/// The newest frame, encoded once for the whole room. Its buffers are reused.
#[derive(Debug, Default)]
pub struct Frame {
    /// Counts frames, which ticks don't during a pause.
    number: u32,
    pause_ticks: u16,
    /// The world as clients now have it.
    world: World,
    /// All of them, and those that this frame has changed.
    ornaments: Vec<(OrnamentId, Ornament)>,
    moved: Vec<(OrnamentId, Ornament)>,
    delta: Delta,
    bytes: Vec<u8>,
    /// Made only if a JSON client asks.
    json: OnceCell<String>,
}

impl Frame {
    pub fn new() -> Self {
        let delta = Delta { ticks: 0, changes: Vec::with_capacity(USUAL_CHANGES) };
        Self { delta, bytes: Vec::with_capacity(USUAL_BYTES), ..Self::default() }
    }

    pub fn prefetch(&self) {
        prefetch_world(&self.world);
        prefetch(self.ornaments.as_slice());
        prefetch(self.delta.changes.as_slice());
        prefetch(self.bytes.as_slice());
    }

    pub fn record(
        &mut self,
        world: &World,
        events: &[Event],
        tree: &Tree,
        changed_info: Option<&RoomInfo>,
        pause_ticks: u16,
    ) {
        (self.number, self.pause_ticks) = (self.number.wrapping_add(1), pause_ticks);
        self.bytes.clear();
        self.json.take();
        if let Some(info) = changed_info {
            info.write_to(&mut self.bytes);
        }
        self.delta.record(&mut self.world, world);
        self.delta.write_to(&mut self.bytes);
        if !events.is_empty() {
            events.write_to(&mut self.bytes);
        }
        self.moved.clear();
        self.moved
            .extend(tree.all().filter(|new| self.ornaments.get(usize::from(new.0.0)) != Some(new)));
        if !self.moved.is_empty() {
            self.moved.write_to(&mut self.bytes);
            self.ornaments.clear();
            self.ornaments.extend(tree.all());
        }
    }

    /// For what a client can do without, should it be sent a keyframe instead.
    pub fn append(&mut self, section: &(impl ServerSection + ?Sized)) {
        section.write_to(&mut self.bytes);
    }
}

/// Where a room is served.
#[derive(Clone, Debug, Default)]
pub struct Whereabouts {
    /// For invites.
    pub public_url: Option<Arc<str>>,
    pub fence: Option<Fence>,
    /// Where else to resume.
    pub nodes: Arc<[String]>,
}

/// What a feed draws on.
pub struct Sources<'a> {
    pub frame: &'a Frame,
    pub info: &'a RoomInfo,
    pub tree: &'a Tree,
    pub rules: &'a Rules,
    /// Only for a feed that needs one.
    pub welcome: Option<Welcome>,
    pub whereabouts: &'a Whereabouts,
}

#[derive(Debug)]
pub struct Feed {
    protocol: Protocol,
    pub token: ResumeToken,
    needs_welcome: bool,
    /// The last frame that was sent, and its number; a delta fits only right behind it.
    sent: Option<Tick>,
    sent_number: u32,
    acknowledged: Tick,
    paused: bool,
    receipt: Option<Receipt>,
    pong: Option<u8>,
    refusals: Vec<Refusal>,
}

impl Feed {
    pub fn new(protocol: Protocol, token: ResumeToken) -> Self {
        Self {
            protocol,
            token,
            sent_number: 0,
            needs_welcome: true,
            sent: None,
            acknowledged: Tick(0),
            paused: false,
            receipt: None,
            pong: None,
            refusals: Vec::new(),
        }
    }

    /// The game resumes by itself when it is redirected. A JSON client need only repeat its join.
    pub fn token_if_json(&self) -> Option<ResumeToken> {
        (self.protocol == Protocol::Json).then_some(self.token)
    }

    pub fn needs_welcome(&self) -> bool {
        self.needs_welcome
    }

    pub fn welcome_again(&mut self) {
        self.needs_welcome = true;
    }

    pub fn acknowledge(&mut self, frame: Tick) {
        self.acknowledged = self.acknowledged.max(frame.min(self.sent.unwrap_or_default()));
    }

    pub fn note_input(&mut self, first_tick: Tick, next_tick: Tick, pause_ticks: u16) {
        let slack = i64::from(first_tick.0) - i64::from(next_tick.0) + i64::from(pause_ticks);
        let slack_ticks = slack.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        if self.receipt.is_none_or(|worst| slack_ticks < worst.slack_ticks) {
            self.receipt = Some(Receipt { first_tick, slack_ticks });
        }
    }

    pub fn ping(&mut self, number: u8) {
        self.pong = Some(number);
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.refusals.truncate(MAX_REFUSALS_PER_FRAME - 1);
        self.refusals.push(refusal);
    }

    pub fn transmit(&mut self, sources: &Sources, mut send: impl FnMut(Outgoing)) {
        match self.protocol {
            Protocol::Binary => {
                self.binary(sources).map(Outgoing::Binary).into_iter().for_each(send)
            }
            Protocol::Json => self.json(sources, |text| send(Outgoing::Text(text))),
        }
    }

    fn binary(&mut self, sources: &Sources) -> Option<Vec<u8>> {
        let frame = sources.frame;
        let tick = frame.world.tick;
        let (receipt, pong) = (self.receipt.take(), self.pong.take());
        if let Some(sent) = self.sent {
            let allowed = if self.paused { 0 } else { MAX_UNACKNOWLEDGED_TICKS };
            self.paused = sent.since(self.acknowledged) > allowed;
            if self.paused {
                return None;
            }
        }

        let mut message = Vec::with_capacity(HEADER_BYTES + frame.bytes.len());
        if let Some(welcome) = &sources.welcome {
            self.needs_welcome = false;
            welcome.write_to(&mut message);
            sources.rules.write_to(&mut message);
        }
        receipt.inspect(|receipt| receipt.write_to(&mut message));
        pong.inspect(|&number| Pong(number).write_to(&mut message));
        if frame.pause_ticks > 0 {
            Pause(frame.pause_ticks).write_to(&mut message);
        }
        let Whereabouts { public_url, fence, nodes } = sources.whereabouts;
        if self.sent.is_some() && self.sent_number.wrapping_add(1) == frame.number {
            message.extend_from_slice(&frame.bytes);
        } else {
            sources.info.write_to(&mut message);
            fence.inspect(|fence| fence.write_to(&mut message));
            frame.world.write_to(&mut message);
            frame.ornaments.write_to(&mut message);
            public_url.iter().for_each(|url| url.write_to(&mut message));
            self.acknowledged = tick;
        }
        if sources.welcome.is_some() && !nodes.is_empty() {
            nodes.write_to(&mut message);
        }
        // Behind the frame, so that none can be mistaken for a refusal of the join.
        self.refusals.drain(..).for_each(|refusal| refusal.write_to(&mut message));
        (self.sent, self.sent_number) = (Some(tick), frame.number);
        Some(message)
    }

    fn json(&mut self, sources: &Sources, mut send: impl FnMut(String)) {
        if let Some(welcome) = &sources.welcome {
            self.needs_welcome = false;
            let Whereabouts { public_url, nodes, .. } = sources.whereabouts;
            send(json::welcome(welcome, public_url.as_deref(), nodes));
        }
        self.refusals.drain(..).for_each(|refusal| send(json::error(&refusal)));
        let frame = sources.frame;
        send(
            frame
                .json
                .get_or_init(|| {
                    json::state(
                        &frame.world,
                        sources.info,
                        sources.tree,
                        sources.rules,
                        frame.pause_ticks,
                    )
                })
                .clone(),
        );
    }
}
