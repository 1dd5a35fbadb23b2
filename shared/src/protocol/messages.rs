//! What a client and a server say to each other, whichever version of the wire carries it.

use std::fmt;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{
    Amendment, Capabilities, ChoiceRequest, Delta, MAX_SEATS_PER_CONNECTION, Programme, Refusal,
    RoomCode, TICKS_PER_FRAME,
};
use crate::bot::BotStrength;
use crate::sim::{
    Event, Handling, Help, Input, MAX_PLAYERS, Ornament, OrnamentId, Phase, PlayerId, Rules, Tick,
    World,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientMessage {
    Join(Box<Join>),
    Input(InputBatch),
    /// The newest frame that was received.
    Ack(Tick),
    Ping(u8),
    Ready(bool),
    SetBots(u8),
    SetBotStrength(BotStrength),
    /// From the host: start without waiting for everyone.
    Start,
    SetPublic(bool),
    SetRoundSeconds(u16),
    /// The host removes anyone; others may remove a player from their own sofa.
    Kick(PlayerId),
    /// One more player on this connection's sofa.
    AddSeat(SeatRequest),
    Emote(Emote),
    Handle(PlayerId, Handling),
    /// This client's round trip in milliseconds, for the others to see.
    RoundTrip(u16),
    /// In place of a join. The answer is `Rooms`, and the end of the connection.
    ListRooms,
    /// From the host: give up this connection's seats and stay host, as the room's big screen.
    StandAside,
    /// Straight behind a join, which it is read as a part of.
    Can(Capabilities),
    /// From the host, in the lobby.
    Choose(Box<ChoiceRequest>),
    SetHelp(PlayerId, Help),
    /// Another name or look for one of this connection's seats. It stays a bot or a person.
    Restyle(PlayerId, SeatRequest),
    /// In place of a join: this socket will carry copies of what the token's connection sends.
    Backup(RoomCode, ResumeToken),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ServerMessage {
    /// The answer to a join, sent again whenever the connection's seats change.
    Welcome(Welcome),
    Rules(Box<Rules>),
    Refusal(Refusal),
    RoomInfo(Box<RoomInfo>),
    Keyframe(Box<World>),
    Delta(Delta),
    Events(Vec<Event>),
    Receipt(Receipt),
    Pong(u8),
    /// The lobby's ornaments that have changed; all of them beside a keyframe.
    Ornaments(Vec<(OrnamentId, Ornament)>),
    Emote(Emote),
    /// In milliseconds.
    RoundTrips(Vec<(MemberId, u16)>),
    Rooms(Vec<PublicRoom>),
    /// How others reach this server, if its host has said. It follows the first frame.
    PublicUrl(String),
    /// In a cluster, ahead of each keyframe.
    Fence(Fence),
    /// Websocket URLs of other nodes, to resume at if this one is lost. It follows the first frame.
    Nodes(Vec<String>),
    /// The connection ends, and the join or the resume belongs at this websocket URL.
    Redirect(String),
    /// Ahead of each frame in which the room stands still: for how many more ticks' time it will.
    Pause(u16),
    Amendment(Amendment),
    /// Behind a keyframe, or a frame in which it has changed. A release 1 server sends none.
    Programme(Box<Programme>),
    /// Between the nodes of a cluster: rooms that a release 1 node must not offer to its clients.
    NewerRooms(Vec<PublicRoom>),
}

/// What a server says of itself to those in a room.
#[derive(Clone, Debug, Default)]
pub struct ServerInfo {
    /// For invites.
    pub public_url: Option<Arc<str>>,
    pub fence: Option<Fence>,
    /// Where else to resume.
    pub nodes: Arc<[String]>,
}

/// Rises whenever another node takes a room over. The room's ticks and ids may then repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fence(pub u64);

/// Clients act out one that they don't know as a wave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Emote {
    pub player: PlayerId,
    pub name: String,
}

/// Also a row of `GET /rooms`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PublicRoom {
    pub code: RoomCode,
    pub players: u8,
    pub capacity: u8,
    pub phase: Phase,
    /// Whether a version 1 client would be refused just now.
    pub needs_newer_game: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Join {
    pub room: RoomChoice,
    /// None to watch, several for players who share a machine.
    pub seats: ArrayVec<SeatRequest, MAX_SEATS_PER_CONNECTION>,
    pub resume: Option<ResumeToken>,
    pub can: Capabilities,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomChoice {
    /// The fullest public lobby, or a new one.
    Quick,
    /// A new private room.
    New,
    Code(RoomCode),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatRequest {
    pub name: String,
    pub look: Look,
    /// A program that plays says so here, and is labelled as a bot.
    pub bot: bool,
}

/// An outfit and a personality, as `slot:choice` names. Clients fill in what is missing or unknown
/// from the `seed`, so that everyone in a room sees the same figure.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub seed: u32,
    pub choices: Vec<String>,
}

impl Look {
    pub const COLOUR_SLOT: &str = "colour";

    /// Drops whatever is not a plausible choice, since the server relays a look to everyone.
    pub fn tidied(mut self) -> Self {
        self.choices.retain(|choice| Self::is_plausible(choice));
        self.choices.truncate(12);
        self
    }

    pub fn is_plausible(choice: &str) -> bool {
        let plain = |byte: u8| byte.is_ascii_alphanumeric() || b":-_".contains(&byte);
        choice.len() <= 42 && choice.bytes().all(plain)
    }

    /// The seat colour that it asks for. The choice counts from 1.
    pub fn colour(&self) -> Option<u8> {
        let number: u8 = self.choice(Self::COLOUR_SLOT)?.parse().ok()?;
        number.checked_sub(1).filter(|&colour| usize::from(colour) < MAX_PLAYERS)
    }

    /// With `None` the seed decides.
    pub fn choose(&mut self, slot: &str, choice: Option<&str>) {
        self.choices.retain(|made| made.split(':').next() != Some(slot));
        self.choices.extend(choice.map(|choice| format!("{slot}:{choice}")));
    }

    pub fn choice(&self, slot: &str) -> Option<&str> {
        self.choices.iter().find_map(|choice| choice.strip_prefix(slot)?.strip_prefix(':'))
    }
}

/// The secret that takes a connection's seats back.
#[derive(Clone, Copy, Eq, serde::Serialize, serde::Deserialize)]
pub struct ResumeToken(pub [u8; 16]);

impl ResumeToken {
    pub fn to_hex(self) -> String {
        format!("{:032x}", u128::from_be_bytes(self.0))
    }

    pub fn from_hex(text: &str) -> Option<Self> {
        u128::from_str_radix(text, 16).ok().map(|value| Self(value.to_be_bytes()))
    }
}

impl PartialEq for ResumeToken {
    /// One wide comparison, so that its duration says nothing about a matching prefix.
    fn eq(&self, other: &Self) -> bool {
        u128::from_be_bytes(self.0) ^ u128::from_be_bytes(other.0) == 0
    }
}

impl fmt::Debug for ResumeToken {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("ResumeToken(..)")
    }
}

/// One seat's inputs for consecutive ticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputBatch {
    pub player: PlayerId,
    pub first_tick: Tick,
    pub inputs: ArrayVec<Input, { TICKS_PER_FRAME as usize }>,
}

/// How timely the least timely input since the last frame was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub first_tick: Tick,
    /// By how many ticks it was early; negative if it was late.
    pub slack_ticks: i16,
}

/// One person's, or one sofa's, place in a room. It outlives a dropped connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MemberId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Welcome {
    pub simulation_version: u16,
    pub room: RoomCode,
    pub member: MemberId,
    /// Empty for a spectator.
    pub you: ArrayVec<PlayerId, MAX_SEATS_PER_CONNECTION>,
    pub resume: ResumeToken,
}

/// Everything about a room that is not simulated. It is sent whole whenever it changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomInfo {
    pub public: bool,
    pub host: Option<MemberId>,
    pub round_seconds: u16,
    pub bot_strength: BotStrength,
    pub spectators: u8,
    pub seats: ArrayVec<SeatInfo, MAX_PLAYERS>,
    /// The last round's result, best first. It has all who played, even if they left.
    pub standings: ArrayVec<Standing, MAX_PLAYERS>,
}

impl RoomInfo {
    pub fn seat(&self, player: PlayerId) -> Option<&SeatInfo> {
        self.seats.iter().find(|seat| seat.player == player)
    }

    pub fn bot_count(&self) -> u8 {
        self.seats.iter().filter(|seat| seat.member.is_none()).count() as u8
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatInfo {
    pub player: PlayerId,
    /// None for one of the room's own bots.
    pub member: Option<MemberId>,
    pub name: String,
    pub look: Look,
    /// Unique in the room, below [`MAX_PLAYERS`].
    pub colour: u8,
    /// One of the room's bots, or a client that says it is one.
    pub bot: bool,
    pub ready: bool,
    /// False while the seat is held for a lost connection.
    pub connected: bool,
    /// Rounds won in this room.
    pub wins: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub place: u8,
    pub score: u16,
    pub seat: SeatInfo,
    pub card: Scorecard,
}

/// One player's round in figures. `docs/playing.md` defines them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scorecard {
    pub catches: u16,
    pub steals: u16,
    pub hits_dealt: u16,
    pub hits_taken: u16,
    pub best_streak: u16,
    /// The score at even intervals, the last of them at the buzzer.
    pub scores: ArrayVec<u16, 30>,
}
