//! What members ask of a room, from the bytes to whoever carries it out.
//!
//! What belongs to play is done here at once. What changes the room goes through `pacing` to `changes`.
//! Whatever is wrong with a request is answered in the next frame.

use super::court::{Court, Seat};
use super::pacing::{self, BROADCASTS};
use super::{Room, RoomEvent};
use crate::protocol::json::{self, JsonRequest};
use crate::protocol::{
    ClientMessage, Emote, Look, MemberId, Refusal, ResumeToken, ServerMessage, wire,
};
use crate::sim::{Handling, PlayerId};

/// Several times what a sofa of four sends at once, and too few to keep a tick busy.
const MAX_SECTIONS_PER_MESSAGE: usize = 128;
const TICKS_BETWEEN_EMOTES: u32 = 40;

impl Room {
    /// Takes a binary websocket message.
    pub fn handle_binary(&mut self, member: MemberId, message: &[u8]) {
        for section in wire::read_client(message).take(MAX_SECTIONS_PER_MESSAGE) {
            match section {
                Ok(section) if self.follow_the_link(member, &section) => {}
                Ok(section) => self.handle(member, JsonRequest::Common(section)),
                Err(error) => self.refuse(member, error.into()),
            }
        }
    }

    /// Whose backup a socket is, that shows this token. Only a connected member can have one.
    pub fn backup_owner(&self, token: ResumeToken) -> Option<MemberId> {
        let mut welcomes = self.output.feeds.iter().map(|feed| &feed.welcome);
        welcomes.find(|welcome| welcome.resume == token).map(|welcome| welcome.member)
    }

    /// Takes a message from a backup socket. Only what can come twice with no harm counts.
    pub fn handle_copy(&mut self, member: MemberId, message: &[u8]) {
        for section in wire::read_client(message).take(MAX_SECTIONS_PER_MESSAGE).flatten() {
            if matches!(section, ClientMessage::Input(_) | ClientMessage::Ack(_)) {
                self.follow_the_link(member, &section);
            }
        }
    }

    /// Takes a JSON websocket message.
    pub fn handle_text(&mut self, member: MemberId, message: &str) {
        match json::read_request(message) {
            Ok(request) => self.handle(member, request),
            Err(refusal) => self.refuse(member, refusal),
        }
    }

    pub fn handle(&mut self, member: MemberId, request: JsonRequest) {
        // Someone who was removed earlier in this frame may still have had something to say.
        let Some(feed) = self.output.feed(member) else { return };
        let taken = if pacing::is_paced(&request) {
            feed.backlog.push(request)
        } else {
            self.play(member, request)
        };
        if let Err(refusal) = taken {
            self.refuse(member, refusal);
        }
        self.work_off_backlog(member);
    }

    /// Carries out as many of the member's changes as the allowances cover.
    pub(super) fn work_off_backlog(&mut self, member: MemberId) {
        let now = self.now();
        while let links = self.output.links
            && let Some(feed) = self.output.feed(member)
            && self
                .courts
                .get(feed.court)
                .is_some_and(|court| court.frame.broadcasts.has_some(BROADCASTS, now))
            && let Some(request) = feed.backlog.pop(links, now)
        {
            self.people.note_activity(member, now);
            if let Err(refusal) = self.change(member, request) {
                self.refuse(member, refusal);
            }
        }
        self.output.has_backlog |=
            self.output.feed(member).is_some_and(|feed| !feed.backlog.is_empty());
    }

    pub fn refuse(&mut self, member: MemberId, refusal: Refusal) {
        self.output.notify(RoomEvent::Refused(member, refusal.code()));
        self.tell(member, refusal);
    }

    /// Sends the member an error that answers no request.
    pub fn tell(&mut self, member: MemberId, warning: Refusal) {
        if let Some(feed) = self.output.feed(member) {
            feed.refuse(warning);
        }
    }

    /// Takes what a client sends in every frame. Returns false for anything else.
    #[inline]
    fn follow_the_link(&mut self, member: MemberId, message: &ClientMessage) -> bool {
        let (next_tick, pause_ticks) = (self.now().next(), self.output.bulletins.pause_ticks);
        let Some(feed) = self.output.feed(member) else { return true };
        match *message {
            ClientMessage::Input(ref batch) => {
                if self
                    .courts
                    .get_mut(feed.court)
                    .is_some_and(|court| court.take_inputs(member, batch))
                {
                    feed.note_input(batch.first_tick, next_tick, pause_ticks);
                }
            }
            ClientMessage::Ack(frame) => feed.acknowledge(frame),
            ClientMessage::Ping(number) => feed.pong = Some(number),
            ClientMessage::RoundTrip(milliseconds) => feed.round_trip_ms = Some(milliseconds),
            _ => return false,
        }
        true
    }

    fn play(&mut self, member: MemberId, request: JsonRequest) -> Result<(), Refusal> {
        let next_tick = self.now().next();
        let first_seat = self
            .court_of(member)
            .and_then(|court| court.seats.iter_mut().find(|seat| seat.member == Some(member)));
        match (request, first_seat) {
            (JsonRequest::Input { tick, input }, Some(seat)) => {
                seat.inputs.offer(tick.unwrap_or(next_tick), input, next_tick);
            }
            (JsonRequest::Throw(velocity), Some(seat)) => seat.inputs.throw_next_tick(velocity),
            (JsonRequest::Emote(name), Some(&mut Seat { player, .. })) => {
                self.emote(member, Emote { player, name })?;
            }
            (JsonRequest::Handle(handling), Some(&mut Seat { player, .. })) => {
                self.handle_ornament(member, player, handling);
            }
            (JsonRequest::Common(message), _) => match message {
                ClientMessage::Handle(player, handling) => {
                    self.handle_ornament(member, player, handling)
                }
                ClientMessage::Emote(emote) => self.emote(member, emote)?,
                ClientMessage::Drop(x) => self.wish(member, x),
                ClientMessage::Cheer(player) => self.cheer(member, player),
                ClientMessage::Join(_) | ClientMessage::ListRooms | ClientMessage::Backup(..) => {
                    return Err(Refusal::AlreadyJoined);
                }
                _ => {}
            },
            // No fault: a bot may answer every state, even while it watches.
            _ => {}
        }
        Ok(())
    }

    /// The one that they play in or watch.
    pub(super) fn court_of(&mut self, member: MemberId) -> Option<&mut Court> {
        self.courts.get_mut(self.output.feed(member)?.court)
    }

    fn handle_ornament(&mut self, member: MemberId, player: PlayerId, handling: Handling) {
        self.people.note_activity(member, self.now());
        if let Some(court) = self.court_of(member)
            && court.seat_mut(member, player).is_some()
        {
            court.handle_ornament(player, handling);
        }
    }

    fn emote(&mut self, member: MemberId, emote: Emote) -> Result<(), Refusal> {
        let now = self.now();
        self.people.note_activity(member, now);
        if !Look::is_plausible(&emote.name) {
            return Err(Refusal::NotAnEmote);
        }
        if let Some(court) = self.court_of(member)
            && let Some(seat) =
                court.seat_mut(member, emote.player).filter(|seat| seat.next_emote <= now)
        {
            seat.next_emote = now.after(TICKS_BETWEEN_EMOTES);
            court.frame.extras.push(ServerMessage::Emote(emote));
        }
        Ok(())
    }
}
