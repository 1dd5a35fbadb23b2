//! What a JSON client sends. It has one seat, so its requests need not say whose they are.

use serde::Deserialize;

use crate::protocol::{
    BotStrength, ChoiceRequest, ClientMessage, DecodeError, Join, Look, Refusal, ResumeToken,
    RoomChoice, SeatRequest,
};
use crate::sim::{
    Direction, Handling, Help, Input, Length, Movement, OrnamentId, PlayerId, Point, Speed, Tick,
    Velocity,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JsonRequest {
    /// Something that the binary protocol says in the same way.
    Common(ClientMessage),
    /// Without a tick it applies at the next one.
    Input {
        tick: Option<Tick>,
        input: Input,
    },
    /// A throw that leaves the movement as it is.
    Throw(Velocity),
    Emote(String),
    Handle(Handling),
    /// These three hold for someone who is still waiting for a seat, too.
    Help(Help),
    Rename(String),
    Look(Vec<String>),
    /// A request that is well formed and asks for no change, such as not to start.
    Nothing,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Incoming {
    Join(IncomingJoin),
    Input(IncomingInput),
    Throw(IncomingThrow),
    Ready(bool),
    Bots(u8),
    BotStrength(IncomingStrength),
    Start(bool),
    Public(bool),
    RoundSeconds(u16),
    Kick(u16),
    Emote(String),
    Grab(u8),
    Drag { x: f64, y: f64 },
    Release(IncomingThrow),
    Game(IncomingGame),
    Help(u8),
    Name(String),
    Look(Vec<String>),
    Screen(bool),
    Pad(bool),
    Lock(bool),
    Host(u16),
    ResetName(u16),
    End(bool),
    Drop { x: f64 },
    Cheer(u16),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum IncomingStrength {
    Easy,
    Normal,
    Hard,
}

#[derive(Deserialize)]
struct IncomingGame {
    rounds: Option<u8>,
    mode: Option<String>,
    modes: Option<Vec<String>>,
    arena: Option<String>,
    arenas: Option<Vec<String>>,
    twist: Option<String>,
    difficulty: Option<String>,
    catch_up: Option<bool>,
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

pub fn read_request(text: &str) -> Result<JsonRequest, Refusal> {
    use JsonRequest::Common;
    let incoming = serde_json::from_str(text).map_err(|error| DecodeError(error.to_string()))?;
    Ok(match incoming {
        Incoming::Join(join) => Common(ClientMessage::Join(read_join(join)?.into())),
        Incoming::Input(input) => read_input(input)?,
        Incoming::Throw(throw) => JsonRequest::Throw(throw.into()),
        Incoming::Ready(ready) => Common(ClientMessage::Ready(ready)),
        Incoming::Bots(count) => Common(ClientMessage::SetBots(count)),
        Incoming::BotStrength(strength) => Common(ClientMessage::SetBotStrength(match strength {
            IncomingStrength::Easy => BotStrength::Easy,
            IncomingStrength::Normal => BotStrength::Normal,
            IncomingStrength::Hard => BotStrength::Hard,
        })),
        Incoming::Start(true) => Common(ClientMessage::Start),
        Incoming::End(true) => Common(ClientMessage::EndCup),
        Incoming::Start(false) | Incoming::End(false) => JsonRequest::Nothing,
        Incoming::Public(public) => Common(ClientMessage::SetPublic(public)),
        Incoming::RoundSeconds(seconds) => Common(ClientMessage::SetRoundSeconds(seconds)),
        Incoming::Kick(player) => Common(ClientMessage::Kick(PlayerId(player))),
        Incoming::Game(IncomingGame {
            rounds,
            mode,
            modes,
            arena,
            arenas,
            twist,
            difficulty,
            catch_up,
        }) => {
            let request =
                ChoiceRequest { rounds, mode, modes, arena, arenas, twist, difficulty, catch_up };
            Common(ClientMessage::Choose(request.into()))
        }
        Incoming::Help(level) => {
            let help = Help::ALL.get(usize::from(level));
            JsonRequest::Help(*help.ok_or_else(|| DecodeError("help is 0, 1, 2 or 3".to_owned()))?)
        }
        Incoming::Screen(is_on) => Common(ClientMessage::SetScreen(is_on)),
        Incoming::Pad(is_on) => Common(ClientMessage::SetPad(is_on)),
        Incoming::Lock(is_locked) => Common(ClientMessage::SetLocked(is_locked)),
        Incoming::Host(player) => Common(ClientMessage::PassHost(PlayerId(player))),
        Incoming::ResetName(player) => Common(ClientMessage::ResetName(PlayerId(player))),
        Incoming::Drop { x } => Common(ClientMessage::Drop(Length::from_units(x as f32))),
        Incoming::Cheer(player) => Common(ClientMessage::Cheer(PlayerId(player))),
        Incoming::Name(name) => JsonRequest::Rename(name),
        Incoming::Look(choices) => JsonRequest::Look(choices),
        Incoming::Emote(name) => JsonRequest::Emote(name),
        Incoming::Grab(ornament) => JsonRequest::Handle(Handling::Grab(OrnamentId(ornament))),
        Incoming::Drag { x, y } => JsonRequest::Handle(Handling::Drag(Point {
            x: Length::from_units(x as f32),
            y: Length::from_units(y as f32),
        })),
        Incoming::Release(throw) => JsonRequest::Handle(Handling::Release(throw.into())),
    })
}

fn read_join(join: IncomingJoin) -> Result<Join, Refusal> {
    let room = match join.room.trim().to_ascii_lowercase().as_str() {
        "quick" => RoomChoice::Quick,
        "new" => RoomChoice::New,
        code => RoomChoice::Code(code.parse().or(Err(Refusal::NotARoomCode))?),
    };
    let resume = join.resume.map(|text| ResumeToken::from_hex(&text).ok_or(Refusal::NotAToken));
    let look = Look { seed: 0, choices: join.look };
    let seat = SeatRequest { name: join.name, look, bot: join.bot };
    Ok(Join { room, seats: [seat].into_iter().collect(), resume: resume.transpose()? })
}

fn read_input(input: IncomingInput) -> Result<JsonRequest, DecodeError> {
    if ![-1.0, 0.0, 1.0].contains(&input.direction) {
        return Err(DecodeError("\"move\" must be -1, 0 or 1".to_owned()));
    }
    let movement =
        Movement { direction: Direction::from_sign(input.direction as i32), run: input.run };
    Ok(JsonRequest::Input {
        tick: input.tick.map(Tick),
        input: Input {
            movement,
            jump: input.jump,
            slide: input.slide,
            throw: input.throw.map(Velocity::from),
        },
    })
}
