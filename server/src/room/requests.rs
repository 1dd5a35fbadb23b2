//! What members ask of a room.

use giftfall_shared::protocol::json::{self, Request};
use giftfall_shared::protocol::{
    ClientMessage, Emote, ErrorCode, InputBatch, Look, MemberId, ROUND_SECONDS, Refusal, binary,
};
use giftfall_shared::sim::Phase;

use super::Room;
use super::feed::Feed;
use super::roster::Persona;

/// Several times what a sofa of four sends at once, and too few to keep a tick busy.
const MAX_SECTIONS_PER_MESSAGE: usize = 128;
const MAX_UNCOUNTED_REFUSALS: usize = 256;

impl Room {
    /// Takes a binary websocket message. Whatever is wrong with it is answered in the next frame.
    pub fn handle_binary(&mut self, member: MemberId, message: &[u8]) {
        for section in binary::read_client(message).take(MAX_SECTIONS_PER_MESSAGE) {
            self.handle(member, section.map(Request::Common).map_err(Refusal::from));
        }
    }

    /// Takes a JSON websocket message.
    pub fn handle_text(&mut self, member: MemberId, message: &str) {
        self.handle(member, json::read_request(message));
    }

    pub fn refuse(&mut self, member: MemberId, refusal: Refusal) {
        if self.refused.len() < MAX_UNCOUNTED_REFUSALS {
            self.refused.push((member, refusal.code.clone()));
        }
        self.with_feed(member, |feed| feed.refuse(refusal));
    }

    pub fn poll_refused(&mut self) -> Option<(MemberId, String)> {
        self.refused.pop()
    }

    pub fn tell_everyone(&mut self, notice: &Refusal) {
        for member in self.roster.member_ids().collect::<Vec<_>>() {
            self.with_feed(member, |feed| feed.refuse(notice.clone()));
        }
    }

    fn handle(&mut self, member: MemberId, request: Result<Request, Refusal>) {
        if let Err(refusal) = request.and_then(|request| self.grant(member, request)) {
            self.refuse(member, refusal);
        }
    }

    fn grant(&mut self, member: MemberId, request: Request) -> Result<(), Refusal> {
        let next_tick = self.world.tick.next();
        let first_seat = |room: &Self| room.roster.players_of(member).next();
        // Input without a seat is no fault: a bot may answer every state, even while it watches.
        match request {
            Request::Common(message) => return self.grant_common(member, message),
            Request::Input { tick, input } => {
                if let Some(queue) = self.roster.queue(member, None) {
                    queue.offer(tick.unwrap_or(next_tick), input, next_tick);
                }
            }
            Request::Throw(velocity) => {
                if let Some(queue) = self.roster.queue(member, None) {
                    queue.throw_next_tick(velocity);
                }
            }
            Request::Emote(name) => {
                if let Some(player) = first_seat(self) {
                    return self.grant_common(member, ClientMessage::Emote(Emote { player, name }));
                }
            }
            Request::Handle(handling) => {
                if let Some(player) = first_seat(self) {
                    return self.grant_common(member, ClientMessage::Handle(player, handling));
                }
            }
        }
        Ok(())
    }

    fn grant_common(&mut self, member: MemberId, message: ClientMessage) -> Result<(), Refusal> {
        use ClientMessage::{Ack, Input, Ping, RoundTrip};
        if !matches!(message, Input(_) | Ack(_) | Ping(_) | RoundTrip(_)) {
            self.roster.note_activity(member, self.world.tick);
        }
        match message {
            ClientMessage::Join(_) | ClientMessage::ListRooms => {
                return Err(ErrorCode::BadMessage.because("This connection is already in a room."));
            }
            ClientMessage::Input(batch) => self.queue_inputs(member, &batch),
            ClientMessage::Ack(frame) => self.with_feed(member, |feed| feed.acknowledge(frame)),
            ClientMessage::Ping(number) => self.with_feed(member, |feed| feed.ping(number)),
            ClientMessage::Ready(ready) => self.roster.set_ready(member, ready),
            ClientMessage::SetBots(count) => {
                self.require_host(member, "set the number of bots")?;
                self.roster.bots_wanted = count.into();
            }
            ClientMessage::SetBotStrength(strength) => {
                self.require_host(member, "set the bots' strength")?;
                self.roster.changed |= self.roster.bot_strength != strength;
                self.roster.bot_strength = strength;
            }
            ClientMessage::Start => {
                self.require_host(member, "start the round")?;
                self.require_lobby("A round starts")?;
                self.start_requested = true;
            }
            ClientMessage::SetPublic(public) => {
                self.require_host(member, "make the room public or private")?;
                self.roster.changed |= std::mem::replace(&mut self.info.public, public) != public;
            }
            ClientMessage::SetRoundSeconds(seconds) => self.set_round_seconds(member, seconds)?,
            ClientMessage::Kick(player) => self.kick(member, player)?,
            ClientMessage::AddSeat(request) => {
                self.require_lobby("A player joins your machine")?;
                self.roster.enlarge_party(member, Persona::check(&request)?)?;
                self.reseat();
            }
            ClientMessage::Emote(emote) => {
                if !Look::is_plausible(&emote.name) {
                    return Err(ErrorCode::BadMessage.because("That is not the name of an emote."));
                }
                if self.roster.may_emote(member, emote.player, self.world.tick) {
                    self.emotes.push(emote);
                }
            }
            ClientMessage::Handle(player, handling) => {
                if self.roster.owner_of(player) == Some(Some(member)) {
                    self.tree.handle(player, handling, &self.world);
                }
            }
            ClientMessage::RoundTrip(milliseconds) => {
                if let Some(member) = self.roster.member_mut(member) {
                    member.round_trip_ms = Some(milliseconds);
                }
            }
        }
        Ok(())
    }

    fn set_round_seconds(&mut self, member: MemberId, seconds: u16) -> Result<(), Refusal> {
        self.require_host(member, "set the length of a round")?;
        self.require_lobby("The length of a round is set")?;
        if !ROUND_SECONDS.contains(&seconds) {
            let (shortest, longest) = ROUND_SECONDS.into_inner();
            return Err(ErrorCode::BadMessage
                .because(format!("A round lasts {shortest} to {longest} seconds.")));
        }
        self.roster.changed |= std::mem::replace(&mut self.info.round_seconds, seconds) != seconds;
        Ok(())
    }

    fn require_lobby(&self, what: &str) -> Result<(), Refusal> {
        if self.world.round.phase == Phase::Lobby {
            Ok(())
        } else {
            Err(ErrorCode::WrongPhase.because(format!("{what} only in the lobby.")))
        }
    }

    fn queue_inputs(&mut self, member: MemberId, batch: &InputBatch) {
        let next_tick = self.world.tick.next();
        let Some(queue) = self.roster.queue(member, Some(batch.player)) else { return };
        for (offset, &input) in (0..).zip(&batch.inputs) {
            queue.offer(batch.first_tick.after(offset), input, next_tick);
        }
        let pause_ticks = self.pause_ticks;
        self.with_feed(member, |feed| feed.note_input(batch.first_tick, next_tick, pause_ticks));
    }

    pub(super) fn require_host(&self, member: MemberId, action: &str) -> Result<(), Refusal> {
        if self.roster.host() == Some(member) {
            Ok(())
        } else {
            Err(ErrorCode::NotHost.because(format!("Only the room's host can {action}.")))
        }
    }

    pub(super) fn with_feed(&mut self, member: MemberId, action: impl FnOnce(&mut Feed)) {
        if let Some(feed) = self.roster.member_mut(member).and_then(|member| member.feed()) {
            action(feed);
        }
    }
}
