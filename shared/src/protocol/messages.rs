//! What the game and a server say to each other. A JSON client's requests are turned into these too.

use std::fmt;
use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{
    BotStrength, ChoiceRequest, CupRow, Delta, GameInfo, LiveRow, Look, MAX_SEATS_PER_CONNECTION,
    MemberId, OffersUpdate, PartyInfo, PeopleUpdate, Refusal, RoomCode, RoomInfo, SkyGift,
    TICKS_PER_FRAME,
};
use crate::sim::{
    Event, Handling, Help, Input, Length, Ornament, OrnamentId, Phase, PlayerId, Rules, Tick, World,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The host removes anyone, with a seat or without; others may remove a player from their own sofa.
    Kick(PlayerId),
    /// One more player on this connection's sofa.
    AddSeat(SeatRequest),
    Emote(Emote),
    Handle(PlayerId, Handling),
    /// This client's round trip in milliseconds, for the others to see.
    RoundTrip(u16),
    /// In place of a join. The answer is `Rooms`, and the end of the connection.
    ListRooms,
    /// From the host: give up this connection's seats and stay host, as the room's big screen. False undoes it.
    SetScreen(bool),
    /// From the host, in the lobby.
    Choose(Box<ChoiceRequest>),
    SetHelp(PlayerId, Help),
    /// Another name or look for one of this connection's seats. It stays a bot or a person.
    Restyle(PlayerId, SeatRequest),
    /// In place of a join: this socket will carry copies of what the token's connection sends.
    Backup(RoomCode, ResumeToken),
    /// From the host: turn newcomers away.
    SetLocked(bool),
    PassHost(PlayerId),
    /// From the host: take a person's name away for good.
    ResetName(PlayerId),
    /// From the host: end the cup now, with the table as it stands.
    EndCup,
    /// From the sky: let a gift fall near this x.
    Drop(Length),
    /// From the sky.
    Cheer(PlayerId),
    /// This connection shows only the controls, so the big screen should stay with its heat.
    SetPad(bool),
}

/// The variants up to `Welcome` are in the order of [`super::wire::Borrowed`]'s.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServerMessage {
    Delta(Delta),
    Events(Vec<Event>),
    /// The lobby's ornaments that have changed; all of them beside a keyframe.
    Ornaments(Vec<(OrnamentId, Ornament)>),
    Keyframe(Box<World>),
    Rules(Box<Rules>),
    RoomInfo(Box<RoomInfo>),
    /// Behind a keyframe, or a frame in which it has changed.
    GameInfo(Box<GameInfo>),
    Party(Box<PartyInfo>),
    /// The cup's whole table, best first: once for each result, and the last one to whoever comes later.
    Table(Vec<CupRow>),
    /// The answer to a join, sent again whenever the connection's people or seats change.
    Welcome(Welcome),
    Refusal(Refusal),
    Receipt(Receipt),
    Pong(u8),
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
    /// To the host and to a big screen.
    People(PeopleUpdate),
    /// To a big screen, once a second during play.
    LiveTable(Vec<LiveRow>),
    SkyGift(SkyGift),
    /// How many have just cheered for each player.
    Cheers(Vec<(PlayerId, u16)>),
    Offers(Box<OffersUpdate>),
    /// Behind each frame in which this player has moved by a guess that their late input may yet replace.
    Guessed(PlayerId),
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Fence(pub u64);

/// Clients act out one that they don't know as a wave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Emote {
    pub player: PlayerId,
    pub name: String,
}

/// A row in the list of rooms that anyone may join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicRoom {
    pub code: RoomCode,
    pub players: u16,
    pub capacity: u16,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    pub room: RoomChoice,
    /// None to watch, several for players who share a machine.
    pub seats: ArrayVec<SeatRequest, MAX_SEATS_PER_CONNECTION>,
    pub resume: Option<ResumeToken>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomChoice {
    /// The fullest public lobby, or a new one.
    Quick,
    /// A new private room.
    New,
    Code(RoomCode),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRequest {
    pub name: String,
    pub look: Look,
    /// A program that plays says so here, and is labelled as a bot.
    pub bot: bool,
}

/// The secret that leads back to a connection's people, for as long as the room lives.
#[derive(Clone, Copy, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputBatch {
    pub player: PlayerId,
    pub first_tick: Tick,
    pub inputs: ArrayVec<Input, { TICKS_PER_FRAME as usize }>,
}

/// How timely the least timely input since the last frame was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub first_tick: Tick,
    /// By how many ticks it was early; negative if it was late.
    pub slack_ticks: i16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub room: RoomCode,
    pub member: MemberId,
    /// Those of the connection's people who have a seat in the world that it is sent.
    pub you: ArrayVec<PlayerId, MAX_SEATS_PER_CONNECTION>,
    /// All of its people, with their names. A spectator and a big screen have none.
    pub people: ArrayVec<(PlayerId, String), MAX_SEATS_PER_CONNECTION>,
    pub resume: ResumeToken,
}
