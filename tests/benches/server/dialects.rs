//! The same player, as each of the three servers wants to hear it.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::{Arc, LazyLock, OnceLock};

use giftfall_shared::protocol::{
    BINARY_SUBPROTOCOL, Change, Choice, ChoiceRequest, ClientMessage, ErrorCode, InputBatch, Join,
    RoomChoice, RoomCode, ServerMessage, TICKS_PER_FRAME, wire,
};
use giftfall_shared::sim::{Direction, Mode, Phase, PlayerId, Tick};
use giftfall_tests::simulated::join_as;

use crate::crowd::Dialect;
use crate::recording::Tape;

/// As often as the game pings.
const MESSAGES_PER_PING: u8 = 8;
/// How far ahead of the newest frame an input is stamped.
const LEAD_TICKS: std::ops::RangeInclusive<u32> = 3..=12;

pub struct Giftfall {
    tape: Tape,
    /// With none it plays Classic.
    arena: Option<&'static str>,
    /// What it plays in that arena.
    pub mode: Mode,
    /// Shared by those who are to be in one room, the first of whom opens it. With none it is quick play.
    pub invite: Option<Arc<OnceLock<RoomCode>>>,
    player: Option<PlayerId>,
    phase: Phase,
    newest_frame: Tick,
    next_input: Tick,
    messages: u8,
}

impl Giftfall {
    pub fn new(tape: Tape, arena: Option<&'static str>) -> Self {
        let (player, phase, newest_frame, next_input, messages) = Default::default();
        let (mode, invite) = (Mode::Catch, None);
        Self { tape, arena, mode, invite, player, phase, newest_frame, next_input, messages }
    }
}

impl Dialect for Giftfall {
    fn request(&mut self, _: SocketAddr) -> Option<(String, &'static str)> {
        static OFFER: LazyLock<String> =
            LazyLock::new(|| format!("Sec-WebSocket-Protocol: {BINARY_SUBPROTOCOL}\r\n"));
        Some(("/ws".to_owned(), &OFFER))
    }

    fn hear(&mut self, message: &[u8], reply: &mut Vec<u8>) {
        if message.is_empty() {
            let room = match self.invite.as_ref().map(|invite| invite.get()) {
                None => RoomChoice::Quick,
                Some(None) => RoomChoice::New,
                Some(Some(&code)) => RoomChoice::Code(code),
            };
            let mut join = Join { room, ..join_as(&["Robin"]) };
            // A person would be given bots, and 256 of one name would all have to be numbered.
            (join.seats[0].bot, join.seats[0].name) =
                (true, format!("Robin {}", fastrand::u16(..)));
            ClientMessage::Join(join.into()).write_to(reply);
        }
        for section in wire::read_server(message) {
            match section.unwrap() {
                ServerMessage::Welcome(welcome) if self.player.is_none() => {
                    if let Some(invite) = &self.invite {
                        invite.get_or_init(|| welcome.room);
                    }
                    self.player = Some(welcome.you[0]);
                    let in_arena = |arena| Choice::single(self.mode, arena);
                    let choice = self.arena.map_or_else(Choice::classic, in_arena);
                    let request =
                        ChoiceRequest { difficulty: None, catch_up: None, ..choice.into() };
                    ClientMessage::Choose(request.into()).write_to(reply);
                }
                ServerMessage::Refusal(refusal) if refusal.is(ErrorCode::NotHost) => {}
                ServerMessage::Keyframe(world) => {
                    (self.newest_frame, self.phase) = (world.tick, world.round.phase)
                }
                ServerMessage::Delta(delta) => {
                    self.newest_frame = self.newest_frame.after(delta.ticks.into());
                    if let Some(Change::Round(round)) = delta.changes.first() {
                        self.phase = round.phase;
                    }
                }
                ServerMessage::Refusal(refusal) => {
                    panic!("the server refused a client: {refusal:?}")
                }
                _ => {}
            }
        }
    }

    fn speak(&mut self, may_start: bool, message: &mut Vec<u8>) {
        if !LEAD_TICKS.contains(&self.next_input.since(self.newest_frame)) {
            self.next_input = self.newest_frame.after(LEAD_TICKS.start() + TICKS_PER_FRAME);
        }
        let (player, inputs) = (self.player.unwrap(), self.tape.next_two().into());
        ClientMessage::Input(InputBatch { player, first_tick: self.next_input, inputs })
            .write_to(message);
        self.next_input = self.next_input.after(TICKS_PER_FRAME);
        self.messages = self.messages.wrapping_add(1);
        if self.messages.is_multiple_of(MESSAGES_PER_PING) {
            ClientMessage::Ping(self.messages).write_to(message);
        }
        if may_start && self.phase == Phase::Lobby {
            ClientMessage::Ready(true).write_to(message);
        }
        ClientMessage::Ack(self.newest_frame).write_to(message);
    }

    fn is_seated(&self) -> bool {
        self.player.is_some()
    }

    fn is_playing(&self) -> bool {
        self.phase == Phase::Playing
    }
}

/// The head of `tests/colyseus/server.js` describes these steps.
pub struct Colyseus {
    pub tape: Tape,
    pub is_seated: bool,
}

const JOIN_ROOM: u8 = 10;
const ROOM_STATE: u8 = 14;
const ROOM_DATA_BYTES: u8 = 17;

impl Dialect for Colyseus {
    fn request(&mut self, server: SocketAddr) -> Option<(String, &'static str)> {
        let request = format!(
            "POST /matchmake/joinOrCreate/gifts HTTP/1.0\r\nHost: {server}\r\n\
             Content-Type: application/json\r\nContent-Length: 2\r\n\r\n{{}}"
        );
        let (mut stream, mut answer) = (TcpStream::connect(server).unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        let seat: serde_json::Value =
            serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap();
        let [process, room, session] =
            ["processId", "roomId", "sessionId"].map(|key| seat[key].as_str().unwrap());
        Some((format!("/{process}/{room}?sessionId={session}"), ""))
    }

    fn hear(&mut self, message: &[u8], reply: &mut Vec<u8>) {
        reply.extend(message.first().filter(|&&kind| kind == JOIN_ROOM));
        self.is_seated |= message.first() == Some(&ROOM_STATE);
    }

    fn speak(&mut self, _: bool, message: &mut Vec<u8>) {
        message.extend([ROOM_DATA_BYTES, 0]);
        message.extend(self.tape.next_two().map(|input| {
            let [left, right] = [Direction::Left, Direction::Right]
                .map(|way| u8::from(input.movement.direction == way));
            left | right << 1 | u8::from(input.jump) << 2
        }));
    }

    fn is_seated(&self) -> bool {
        self.is_seated
    }
}

/// For the floor, which makes nothing of what it reads.
pub struct Bare;

impl Dialect for Bare {
    fn request(&mut self, _: SocketAddr) -> Option<(String, &'static str)> {
        None
    }

    fn hear(&mut self, _: &[u8], _: &mut Vec<u8>) {}

    fn speak(&mut self, _: bool, message: &mut Vec<u8>) {
        message.extend([0; 20]);
    }

    fn is_seated(&self) -> bool {
        true
    }
}
