//! What a JSON client sends. Version 2's requests are understood from any client.

use serde::Deserialize;

use crate::protocol::v1::{Freeze, frozen};
use crate::protocol::{
    Capabilities, ChoiceRequest, ClientMessage, DecodeError, ErrorCode, Join, Look, Refusal,
    ResumeToken, RoomChoice, SeatRequest, v2,
};
use crate::sim::{
    Direction, Handling, Help, Input, Length, Movement, Point, Speed, Tick, Velocity,
};

/// A JSON client's message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Something that the binary protocol says in the same way.
    Common(ClientMessage),
    /// For the connection's one seat. Without a tick it applies at the next one.
    Input {
        tick: Option<Tick>,
        input: Input,
    },
    /// A throw that leaves the movement as it is.
    Throw(Velocity),
    Emote(String),
    Handle(Handling),
    Help(Help),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Incoming {
    Join(IncomingJoin),
    Input(IncomingInput),
    Throw(IncomingThrow),
    Ready(bool),
    Bots(u8),
    BotStrength(frozen::BotStrength),
    Start(serde::de::IgnoredAny),
    Public(bool),
    RoundSeconds(u16),
    Kick(frozen::PlayerId),
    Emote(String),
    Grab(frozen::OrnamentId),
    Drag { x: f64, y: f64 },
    Release(IncomingThrow),
    Game(Box<ChoiceRequest>),
    Help(u8),
}

#[derive(Deserialize)]
struct IncomingJoin {
    name: String,
    room: String,
    resume: Option<String>,
    #[serde(default)]
    bot: bool,
    #[serde(default)]
    look: Vec<String>,
    can: Option<Capabilities>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct IncomingInput {
    #[serde(rename = "move")]
    direction: f64,
    run: bool,
    jump: bool,
    slide: bool,
    tick: Option<u32>,
    throw: Option<IncomingThrow>,
}

#[derive(Deserialize)]
struct IncomingThrow {
    vx: f64,
    vy: f64,
}

impl From<IncomingThrow> for Velocity {
    fn from(throw: IncomingThrow) -> Self {
        Self { x: Speed(throw.vx as i32), y: Speed(throw.vy as i32) }
    }
}

impl From<DecodeError> for Refusal {
    fn from(error: DecodeError) -> Self {
        // The reason may quote the message, and must stay short whatever that held.
        let reason: String = error.0.chars().take(200).collect();
        ErrorCode::BadMessage.because(format!("That message could not be read: {reason}."))
    }
}

pub fn read_request(text: &str) -> Result<Request, Refusal> {
    let incoming = serde_json::from_str(text).map_err(|error| DecodeError(error.to_string()))?;
    Ok(match incoming {
        Incoming::Join(join) => Request::Common(ClientMessage::Join(read_join(join)?.into())),
        Incoming::Input(input) => read_input(input)?,
        Incoming::Throw(throw) => Request::Throw(throw.into()),
        Incoming::Ready(ready) => Request::Common(ClientMessage::Ready(ready)),
        Incoming::Bots(count) => Request::Common(ClientMessage::SetBots(count)),
        Incoming::BotStrength(strength) => {
            Request::Common(ClientMessage::SetBotStrength(Freeze::thaw(strength)))
        }
        Incoming::Start(_) => Request::Common(ClientMessage::Start),
        Incoming::Public(public) => Request::Common(ClientMessage::SetPublic(public)),
        Incoming::RoundSeconds(seconds) => Request::Common(ClientMessage::SetRoundSeconds(seconds)),
        Incoming::Kick(player) => Request::Common(ClientMessage::Kick(Freeze::thaw(player))),
        Incoming::Game(choice) => Request::Common(ClientMessage::Choose(choice)),
        Incoming::Help(level) => Request::Help(v2::help_of_level(level)?),
        Incoming::Emote(name) => Request::Emote(name),
        Incoming::Grab(ornament) => Request::Handle(Handling::Grab(Freeze::thaw(ornament))),
        Incoming::Drag { x, y } => Request::Handle(Handling::Drag(Point {
            x: Length::from_units(x as f32),
            y: Length::from_units(y as f32),
        })),
        Incoming::Release(throw) => Request::Handle(Handling::Release(throw.into())),
    })
}

fn read_join(join: IncomingJoin) -> Result<Join, Refusal> {
    let room = match join.room.trim().to_ascii_lowercase().as_str() {
        "quick" => RoomChoice::Quick,
        "new" => RoomChoice::New,
        code => RoomChoice::Code(code.parse().map_err(|error| {
            ErrorCode::NoSuchRoom.because(format!("There is no such room: {error}."))
        })?),
    };
    let bad_token = || ErrorCode::BadResume.because("That is not a resume token.");
    let resume = join.resume.map(|text| ResumeToken::from_hex(&text).ok_or_else(bad_token));
    let look = Look { seed: 0, choices: join.look };
    let seat = SeatRequest { name: join.name, look, bot: join.bot };
    let can = join.can.unwrap_or(Capabilities::NEW_GAME);
    Ok(Join { can, room, seats: [seat].into_iter().collect(), resume: resume.transpose()? })
}

fn read_input(input: IncomingInput) -> Result<Request, DecodeError> {
    if ![-1.0, 0.0, 1.0].contains(&input.direction) {
        return Err(DecodeError("\"move\" must be -1, 0 or 1".to_owned()));
    }
    let movement =
        Movement { direction: Direction::from_sign(input.direction as i32), run: input.run };
    Ok(Request::Input {
        tick: input.tick.map(Tick),
        input: Input {
            movement,
            jump: input.jump,
            slide: input.slide,
            throw: input.throw.map(Velocity::from),
        },
    })
}
