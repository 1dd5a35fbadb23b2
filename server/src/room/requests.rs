//! What members ask of a room.

use giftfall_shared::protocol::json::{self, Request};
use giftfall_shared::protocol::{ClientMessage, ErrorCode, InputBatch, MemberId, Refusal, binary};
use giftfall_shared::sim::Phase;

use super::Room;
use super::feed::Feed;

impl Room {
    /// Takes a binary websocket message. Whatever is wrong with it is answered in the next frame.
    pub fn handle_binary(&mut self, member: MemberId, message: &[u8]) {
        for section in binary::read_client(message) {
            self.handle(member, section.map(Request::Common).map_err(Refusal::from));
        }
    }

    /// Takes a JSON websocket message.
    pub fn handle_text(&mut self, member: MemberId, message: &str) {
        self.handle(member, json::read_request(message));
    }

    pub fn refuse(&mut self, member: MemberId, refusal: Refusal) {
        self.with_feed(member, |feed| feed.refuse(refusal));
    }

    fn handle(&mut self, member: MemberId, request: Result<Request, Refusal>) {
        if let Err(refusal) = request.and_then(|request| self.grant(member, request)) {
            self.refuse(member, refusal);
        }
    }

    fn grant(&mut self, member: MemberId, request: Request) -> Result<(), Refusal> {
        let next_tick = self.world.tick.next();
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
        }
        Ok(())
    }

    fn grant_common(&mut self, member: MemberId, message: ClientMessage) -> Result<(), Refusal> {
        match message {
            ClientMessage::Join(_) => {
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
                if self.world.round.phase != Phase::Lobby {
                    return Err(
                        ErrorCode::WrongPhase.because("A round starts only from the lobby.")
                    );
                }
                self.start_requested = true;
            }
        }
        Ok(())
    }

    fn queue_inputs(&mut self, member: MemberId, batch: &InputBatch) {
        let next_tick = self.world.tick.next();
        let Some(queue) = self.roster.queue(member, Some(batch.player)) else { return };
        for (offset, &input) in (0..).zip(&batch.inputs) {
            queue.offer(batch.first_tick.after(offset), input, next_tick);
        }
        self.with_feed(member, |feed| feed.note_input(batch.first_tick, next_tick));
    }

    fn require_host(&self, member: MemberId, action: &str) -> Result<(), Refusal> {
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
