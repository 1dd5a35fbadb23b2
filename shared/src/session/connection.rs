//! The connection half: bytes in, a confirmed world out.

use std::collections::VecDeque;
use std::mem::{discriminant, take};
use std::time::Duration;

use super::clock::{ClockSync, LinkStats};
use super::outbox::Outbox;
use super::{Confirmed, ConnectionError, Recording, push_bounded};
use crate::protocol::{
    ClientMessage, Emote, Fence, Join, Refusal, RoomChoice, RoomInfo, SILENCE_LIMIT, ServerMessage,
    Welcome, wire,
};
use crate::sim::{Event, Phase, PlayerId, Rules};

const MAX_UNREAD_EVENTS: usize = 256;
/// Each kind of session event has its own bound, so that a burst of emotes cannot push a recording out.
const MAX_UNREAD_OF_A_KIND: usize = 8;
/// How often the lobby is told this client's round trip.
const REPORT_INTERVAL: Duration = Duration::from_secs(1);
const SHORTEST_STALL: Duration = Duration::from_millis(100);
const JOIN_LIMIT: Duration = Duration::from_secs(10);

/// What the player's side has to hear of, besides the state of the room.
#[derive(Debug)]
pub enum SessionEvent {
    /// A request was turned down, and the connection goes on.
    Refusal(Refusal),
    Emote(Emote),
    /// How many have just cheered for each player.
    Cheers(Vec<(PlayerId, u16)>),
    /// A round has ended, or its recording was stopped.
    Recording(Recording),
}

#[derive(Debug)]
enum State {
    Offline,
    Joining(Box<Answer>),
    Joined,
}

/// The parts of the answer to a join that have come so far.
#[derive(Debug, Default)]
struct Answer {
    asked_at: Duration,
    welcome: Option<Welcome>,
    rules: Option<Box<Rules>>,
    info: Box<RoomInfo>,
    fence: Option<Fence>,
    pause_ticks: u16,
}

/// One membership of a room, across however many sockets it takes.
#[derive(Debug)]
pub struct Connection {
    join: Join,
    state: State,
    pub(super) confirmed: Option<Confirmed>,
    pub(super) events: VecDeque<Event>,
    unread: VecDeque<SessionEvent>,
    records_rounds: bool,
    recording: Option<Recording>,
    next_report: Duration,
    pub(super) clock: ClockSync,
    outbox: Outbox,
    last_heard: Duration,
}

impl Connection {
    pub fn new(join: Join) -> Self {
        Self {
            join,
            state: State::Offline,
            confirmed: None,
            events: VecDeque::new(),
            unread: VecDeque::new(),
            records_rounds: false,
            recording: None,
            next_report: Duration::ZERO,
            clock: ClockSync::default(),
            outbox: Outbox::default(),
            last_heard: Duration::ZERO,
        }
    }

    /// A socket has opened. After the first, the join asks for the same seats back.
    pub fn handle_opened(&mut self, now: Duration) {
        if let Some(confirmed) = &self.confirmed {
            self.join.room = RoomChoice::Code(confirmed.welcome.room);
            self.join.resume = Some(confirmed.welcome.resume);
        }
        self.outbox = Outbox::default();
        self.outbox.push(&ClientMessage::Join(self.join.clone().into()));
        self.state = State::Joining(Answer { asked_at: now, ..Answer::default() }.into());
        self.clock.handle_opened();
        self.last_heard = now;
    }

    pub(super) fn handle_closed(&mut self) {
        self.state = State::Offline;
        self.outbox = Outbox::default();
    }

    pub fn handle_message(&mut self, now: Duration, message: &[u8]) -> Result<(), ConnectionError> {
        let silence = now.saturating_sub(std::mem::replace(&mut self.last_heard, now));
        if silence > SHORTEST_STALL && self.is_joined() {
            self.clock.stats.stalled += silence;
        }
        self.clock.stats.bytes_received += message.len() as u64;
        // The header comes first on the wire, but a pong is timed by the frame behind it.
        let mut pong = None;
        if let Some(confirmed) = &mut self.confirmed {
            confirmed.pause_ticks = 0;
        }
        for section in wire::read_server(message) {
            match section.map_err(ConnectionError::unreadable)? {
                ServerMessage::Pong(number) => pong = Some(number),
                ServerMessage::Redirect(url) => return Err(ConnectionError::Redirected(url)),
                section if self.is_joined() => self.handle_in_room(now, section)?,
                section => self.handle_while_joining(now, section)?,
            }
        }
        if let Some((number, confirmed)) = pong.zip(self.confirmed.as_ref()) {
            self.clock.pong(now, number, confirmed.beat());
        }
        self.follow_the_round();
        Ok(())
    }

    fn handle_while_joining(
        &mut self,
        now: Duration,
        section: ServerMessage,
    ) -> Result<(), ConnectionError> {
        let State::Joining(answer) = &mut self.state else { return Ok(()) };
        match section {
            ServerMessage::Refusal(refusal) => return Err(ConnectionError::Refused(refusal)),
            ServerMessage::Welcome(new) => answer.welcome = Some(new),
            ServerMessage::Rules(new) => answer.rules = Some(new),
            ServerMessage::RoomInfo(new) => answer.info = new,
            ServerMessage::Fence(new) => answer.fence = Some(new),
            ServerMessage::Pause(ticks) => answer.pause_ticks = ticks,
            ServerMessage::Keyframe(world) => {
                let Answer { asked_at, welcome, rules, info, fence, pause_ticks } =
                    take(&mut **answer);
                let Some((welcome, rules)) = welcome.zip(rules) else {
                    return Err(ConnectionError::unreadable("a frame came before the welcome"));
                };
                if self.confirmed.as_ref().is_some_and(|old| old.fence != fence) {
                    self.events.clear();
                }
                let keyframes = self.confirmed.as_ref().map_or(0, |old| old.keyframes) + 1;
                self.recording =
                    self.recording.take().and_then(|recording| recording.rewound_to(world.tick));
                if let Some(recording) = &mut self.recording {
                    recording.add(&ServerMessage::Rules(rules.clone()), world.tick);
                    recording.add(&ServerMessage::RoomInfo(info.clone()), world.tick);
                    recording.add(&ServerMessage::Keyframe(world.clone()), world.tick);
                }
                let room = Confirmed::new(welcome, *rules, *info, *world);
                let room =
                    self.confirmed.insert(Confirmed { keyframes, fence, pause_ticks, ..room });
                self.clock.joined(now, asked_at, room.beat());
                self.state = State::Joined;
            }
            _ => {}
        }
        Ok(())
    }

    fn handle_in_room(
        &mut self,
        now: Duration,
        section: ServerMessage,
    ) -> Result<(), ConnectionError> {
        let Some(confirmed) = &mut self.confirmed else { return Ok(()) };
        confirmed.apply(&section).map_err(ConnectionError::unreadable)?;
        if let Some(recording) = &mut self.recording {
            recording.add(&section, confirmed.world.tick);
        }
        match section {
            ServerMessage::Delta(_) => self.clock.frame(now, confirmed.beat()),
            // Events that have not been played are of a world that may be another heat's.
            ServerMessage::Keyframe(_) => self.events.clear(),
            ServerMessage::Receipt(receipt) => self.clock.receipt(now, receipt),
            ServerMessage::Events(events) => {
                for event in events {
                    push_bounded(&mut self.events, event, MAX_UNREAD_EVENTS);
                }
            }
            ServerMessage::Cheers(cheers) => self.notify(SessionEvent::Cheers(cheers)),
            ServerMessage::Emote(emote) => self.notify(SessionEvent::Emote(emote)),
            ServerMessage::Refusal(refusal) if refusal.is_final() => {
                return Err(ConnectionError::Refused(refusal));
            }
            ServerMessage::Refusal(refusal) => self.notify(SessionEvent::Refusal(refusal)),
            _ => {}
        }
        Ok(())
    }

    /// A recording runs from the first frame of play that was seen, to the result.
    fn follow_the_round(&mut self) {
        let Some(confirmed) = self.confirmed.as_ref().filter(|_| self.records_rounds) else {
            return;
        };
        if confirmed.world.round.phase == Phase::Playing {
            self.recording.get_or_insert_with(|| Recording::begin(confirmed));
        } else {
            self.stop_recording();
        }
    }

    pub fn record_rounds(&mut self) {
        self.records_rounds = true;
    }

    /// Ends the recording under way, if there is one, where it is.
    pub fn stop_recording(&mut self) {
        if let Some((recording, room)) = self.recording.take().zip(self.confirmed.as_ref()) {
            self.notify(SessionEvent::Recording(recording.finish(room)));
        }
    }

    fn notify(&mut self, event: SessionEvent) {
        let is_alike = |other: &SessionEvent| discriminant(other) == discriminant(&event);
        if self.unread.iter().filter(|other| is_alike(other)).count() >= MAX_UNREAD_OF_A_KIND
            && let Some(oldest) = self.unread.iter().position(is_alike)
        {
            self.unread.remove(oldest);
        }
        self.unread.push_back(event);
    }

    pub fn poll_event(&mut self) -> Option<SessionEvent> {
        self.unread.pop_front()
    }

    /// Queues a request. It is dropped if there is no socket, or if the socket is backed up.
    pub fn send(&mut self, message: &ClientMessage) {
        // The join stays true of the first player, for whoever has to find their seat again.
        if let (ClientMessage::Restyle(player, seat), Some(room)) = (message, &self.confirmed)
            && room.welcome.people.first().is_some_and(|(first, _)| first == player)
            && let Some(asked) = self.join.seats.first_mut()
        {
            asked.clone_from(seat);
        }
        if self.is_joined() {
            self.outbox.push(message);
        }
    }

    /// The next websocket message to write. Call it after queueing anything, and at `next_timer`.
    pub fn poll_transmit(&mut self, now: Duration) -> Option<Vec<u8>> {
        let mut message = self.outbox.pop();
        if let Some(confirmed) = self.confirmed.as_ref().filter(|_| self.is_joined()) {
            if let Some(number) = self.clock.poll_ping(now) {
                ClientMessage::Ping(number).write_to(&mut message);
                if confirmed.world.round.phase == Phase::Lobby && now >= self.next_report {
                    self.next_report = now + REPORT_INTERVAL;
                    let milliseconds =
                        self.clock.stats.round_trip.as_millis().try_into().unwrap_or(u16::MAX);
                    ClientMessage::RoundTrip(milliseconds).write_to(&mut message);
                }
            }
            if !message.is_empty() {
                ClientMessage::Ack(confirmed.world.tick).write_to(&mut message);
            }
        }
        self.clock.stats.bytes_sent += message.len() as u64;
        (!message.is_empty()).then_some(message)
    }

    /// When `poll_transmit` next has something to say by itself, or silence becomes an error.
    pub(super) fn next_timer(&self) -> Duration {
        match self.state {
            State::Joined => self.clock.next_ping.min(self.silence_deadline()),
            State::Offline | State::Joining(_) => self.silence_deadline(),
        }
    }

    pub(super) fn silence_deadline(&self) -> Duration {
        // A lost seat is held only so long, so an attempt to resume gets less patience.
        self.last_heard + if self.confirmed.is_some() { SILENCE_LIMIT } else { JOIN_LIMIT }
    }

    pub fn join(&self) -> &Join {
        &self.join
    }

    pub fn is_joined(&self) -> bool {
        matches!(self.state, State::Joined)
    }

    /// Stays available while a lost connection is being restored.
    pub fn confirmed(&self) -> Option<&Confirmed> {
        self.confirmed.as_ref()
    }

    pub fn stats(&self) -> LinkStats {
        self.clock.stats
    }
}
