//! The JSON protocol: the same play as the binary one, for bots in any language.

mod additions;
mod requests;

pub use requests::{Request, read_request};
use serde::Serialize;

use super::v1::{Freeze, frozen};
use super::{Programme, Refusal, RoomCode, RoomInfo, ServerInfo, Welcome};
use crate::sim::{Arena, Hold, Length, Phase, Rules, TICKS_PER_SECOND, Tree, World};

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
    Arena(additions::Arena<'a>),
    State(Box<State<'a>>),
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
    #[serde(flatten)]
    additions: Option<additions::State<'a>>,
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
    #[serde(flatten)]
    additions: Option<additions::PlayerState>,
}

#[derive(Serialize)]
struct ItemInSight {
    id: frozen::ItemId,
    kind: &'static str,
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

pub fn arena(arena: &Arena) -> String {
    to_text(&Outgoing::Arena(arena.into()))
}

/// In version 2 if there is a `programme`.
pub fn state(
    world: &World,
    info: &RoomInfo,
    tree: &Tree,
    rules: &Rules,
    programme: Option<&Programme>,
    pause_ticks: u16,
) -> String {
    let result = if world.round.phase == Phase::Results { &info.standings[..] } else { &[] };
    let places: Vec<_> = match result {
        [] => rules.mode.rank_world(world).iter().map(|rank| (rank.player, rank.place)).collect(),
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
            additions: programme
                .map(|programme| additions::PlayerState::new(player, world.tick, programme)),
        })
    });
    let items = world.items.iter().filter(|item| item.is_in_sight(rules)).map(|item| ItemInSight {
        id: item.id.freeze(),
        kind: additions::kind_name(item.kind),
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
    to_text(&Outgoing::State(Box::new(State {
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
        additions: programme.map(|programme| additions::State::new(world, rules, programme)),
    })))
}

fn seconds(ticks: u32) -> f64 {
    hundredths(f64::from(ticks) / f64::from(TICKS_PER_SECOND))
}

fn units(length: Length) -> f64 {
    hundredths(f64::from(length.to_units()))
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

fn to_text(message: &Outgoing) -> String {
    serde_json::to_string(message).expect("plain data always encodes as JSON")
}
