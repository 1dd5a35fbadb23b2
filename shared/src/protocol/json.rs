//! The JSON protocol: the same play as the binary one, for bots in any language.

use serde::{Deserialize, Serialize};

use super::v1::{Freeze, frozen};
use super::{
    ClientMessage, DecodeError, ErrorCode, Join, Look, Refusal, ResumeToken, RoomChoice, RoomCode,
    RoomInfo, SeatRequest, ServerInfo, Welcome,
};
use crate::sim::{
    Direction, Handling, Hold, Input, Length, Mode, Movement, Phase, Point, Rules, Speed,
    TICKS_PER_SECOND, Tick, Tree, Velocity, World,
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
    Ok(Join { room, seats: [seat].into_iter().collect(), resume: resume.transpose()? })
}

fn read_input(input: IncomingInput) -> Result<Request, DecodeError> {
    if ![-1.0, 0.0, 1.0].contains(&input.direction) {
        return Err(DecodeError("\"move\" must be -1, 0 or 1".to_owned()));
    }
    let movement =
        Movement { direction: Direction::from_sign(input.direction as i32), run: input.run };
    Ok(Request::Input {
        tick: input.tick.map(Tick),
        input: Input { movement, jump: input.jump, throw: input.throw.map(Velocity::from) },
    })
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Outgoing<'a> {
    Welcome {
        you: Option<frozen::PlayerId>,
        room: RoomCode,
        resume: String,
        invite: Option<String>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        nodes: &'a [String],
    },
    Redirect {
        url: &'a str,
    },
    State(State<'a>),
    Error(frozen::Refusal),
}

#[derive(Serialize)]
struct State<'a> {
    tick: frozen::Tick,
    phase: frozen::Phase,
    seconds_left: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paused_seconds: Option<f64>,
    host: Option<frozen::PlayerId>,
    players: Vec<PlayerState<'a>>,
    items: Vec<ItemInSight>,
    public: bool,
    round_seconds: u16,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ornaments: Vec<LobbyOrnament>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    standings: Vec<ResultRow<'a>>,
}

#[derive(Serialize)]
struct ResultRow<'a> {
    id: frozen::PlayerId,
    name: &'a str,
    score: u16,
    place: u8,
}

#[derive(Serialize)]
struct LobbyOrnament {
    id: frozen::OrnamentId,
    x: f64,
    y: f64,
    hung: bool,
    held_by: Option<frozen::PlayerId>,
}

#[derive(Serialize)]
struct PlayerState<'a> {
    id: frozen::PlayerId,
    name: &'a str,
    x: f64,
    y: f64,
    vx: i32,
    vy: i32,
    score: u16,
    place: u8,
    stamina: f64,
    armed: bool,
    staggered: bool,
    immune: bool,
    bot: bool,
    ready: bool,
    connected: bool,
    wins: u16,
}

#[derive(Serialize)]
struct ItemInSight {
    id: frozen::ItemId,
    kind: frozen::ItemKind,
    x: f64,
    y: f64,
    vx: i32,
    vy: i32,
    parachute: bool,
    landings: u8,
    thrown_by: Option<frozen::PlayerId>,
}

pub fn welcome(welcome: &Welcome, server: &ServerInfo) -> String {
    let you = welcome.you.first().map(Freeze::freeze);
    to_text(&Outgoing::Welcome {
        you,
        room: welcome.room,
        resume: welcome.resume.to_hex(),
        invite: server.public_url.as_ref().map(|url| format!("{url}/r/{}", welcome.room)),
        nodes: &server.nodes,
    })
}

pub fn redirect(url: &str) -> String {
    to_text(&Outgoing::Redirect { url })
}

pub fn error(refusal: &Refusal) -> String {
    to_text(&Outgoing::Error(refusal.freeze()))
}

pub fn state(
    world: &World,
    info: &RoomInfo,
    tree: &Tree,
    rules: &Rules,
    pause_ticks: u16,
) -> String {
    let seconds = |ticks: u32| hundredths(f64::from(ticks) / f64::from(TICKS_PER_SECOND));
    let units = |length: Length| hundredths(f64::from(length.to_units()));
    let result = if world.round.phase == Phase::Results { &info.standings[..] } else { &[] };
    let places: Vec<_> = match result {
        [] => {
            Mode::Classic.rank_world(world).iter().map(|rank| (rank.player, rank.place)).collect()
        }
        rows => rows.iter().map(|row| (row.seat.player, row.place)).collect(),
    };
    let standings = result.iter().map(|row| ResultRow {
        id: row.seat.player.freeze(),
        name: &row.seat.name,
        score: row.score,
        place: row.place,
    });
    let players = world.players.iter().filter_map(|player| {
        let seat = info.seat(player.id)?;
        Some(PlayerState {
            id: player.id.freeze(),
            name: &seat.name,
            x: units(player.x.position),
            y: units(player.y.position),
            vx: player.x.velocity.0,
            vy: player.y.velocity.0,
            score: player.status.score,
            place: places.iter().find(|(id, _)| *id == player.id).map_or(0, |&(_, place)| place),
            stamina: hundredths(
                f64::from(player.stamina.level) / f64::from(rules.moving.stamina_full),
            ),
            armed: player.status.ornament.is_some(),
            staggered: player.is_staggered(world.tick),
            immune: player.is_immune(world.tick),
            bot: seat.bot,
            ready: seat.ready,
            connected: seat.connected,
            wins: seat.wins,
        })
    });
    let items = world.items.iter().filter(|item| item.is_in_sight(rules)).map(|item| ItemInSight {
        id: item.id.freeze(),
        kind: item.kind.freeze(),
        x: units(item.x.position),
        y: units(item.y.position),
        vx: item.x.velocity.0,
        vy: item.y.velocity.0,
        parachute: item.state.parachute,
        landings: item.state.landings,
        thrown_by: item.thrower().freeze(),
    });
    let ornaments =
        tree.all().filter(|_| world.round.phase == Phase::Lobby).map(|(id, ornament)| {
            LobbyOrnament {
                id: id.freeze(),
                x: units(ornament.at.x),
                y: units(ornament.at.y),
                hung: ornament.hold == Hold::Hung,
                held_by: ornament.holder().freeze(),
            }
        });
    let host = info.seats.iter().find(|seat| seat.member.is_some() && seat.member == info.host);
    to_text(&Outgoing::State(State {
        tick: world.tick.freeze(),
        phase: world.round.phase.freeze(),
        seconds_left: world.round.ticks_left(world.tick).map(seconds),
        paused_seconds: (pause_ticks > 0).then(|| seconds(pause_ticks.into())),
        host: host.map(|seat| seat.player.freeze()),
        players: players.collect(),
        items: items.collect(),
        public: info.public,
        round_seconds: info.round_seconds,
        ornaments: ornaments.collect(),
        standings: standings.collect(),
    }))
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

fn to_text(message: &Outgoing) -> String {
    serde_json::to_string(message).expect("plain data always encodes as JSON")
}
