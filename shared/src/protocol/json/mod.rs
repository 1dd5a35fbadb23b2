//! The JSON protocol: the same play as the binary one, for programs in any language.
//!
//! It is public and only grows, so it has types of its own. None of the game's types is written out
//! as it stands, and renaming one of their fields changes nothing here.

mod arena;
mod game;
mod requests;
mod state;

pub use game::add_to_replay_summary;
pub use requests::{JsonRequest, read_request};
use serde::Serialize;
pub use state::RoomState;

use super::{CupRow, PersonInfo, Refusal, RoomCode, ServerInfo, Welcome};
use crate::sim::{Arena, Length, Phase, Point, TICKS_PER_SECOND};

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Outgoing<'a> {
    Welcome {
        you: Option<u16>,
        id: Option<u16>,
        room: RoomCode,
        resume: String,
        invite: Option<String>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        nodes: &'a [String],
    },
    Redirect {
        url: &'a str,
    },
    Arena(arena::Arena<'a>),
    Arenas {
        offered: Vec<arena::Heading<'a>>,
        mix: &'a [String],
        link: Option<&'a str>,
    },
    State(&'a state::State<'a>),
    Cup(Vec<game::Row<'a>>),
    People(Vec<Person<'a>>),
    Error {
        code: &'static str,
        message: String,
    },
}

pub fn welcome(welcome: &Welcome, server: &ServerInfo) -> String {
    to_text(&Outgoing::Welcome {
        you: welcome.you.first().map(|player| player.0),
        id: welcome.people.first().map(|(player, _)| player.0),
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
    to_text(&Outgoing::Error { code: refusal.code().name(), message: refusal.to_string() })
}

pub fn arena(arena: &Arena) -> String {
    to_text(&Outgoing::Arena(arena.into()))
}

/// What there is to choose from, which of those a shuffle may use, and the chosen one's link.
pub fn arenas<'a>(
    offered: impl Iterator<Item = &'a Arena>,
    mix: &'a [String],
    link: Option<&'a str>,
) -> String {
    to_text(&Outgoing::Arenas { offered: offered.map(Into::into).collect(), mix, link })
}

/// The whole table.
pub fn cup(rows: &[CupRow]) -> String {
    to_text(&Outgoing::Cup(rows.iter().map(game::Row::from).collect()))
}

#[derive(Serialize)]
struct Person<'a> {
    id: u16,
    name: &'a str,
    heat: Option<u8>,
    connected: bool,
    ready: bool,
    bot: bool,
}

pub fn people(everyone: &[PersonInfo]) -> String {
    let people =
        everyone.iter().map(|&PersonInfo { id, ref name, heat, connected, ready, bot, .. }| {
            Person { id: id.0, name, heat, connected, ready, bot }
        });
    to_text(&Outgoing::People(people.collect()))
}

pub fn state(room: RoomState) -> String {
    to_text(&Outgoing::State(&room.into()))
}

pub const fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Lobby => "lobby",
        Phase::Countdown => "countdown",
        Phase::Playing => "playing",
        Phase::Results => "results",
    }
}

#[derive(Serialize)]
struct Place {
    x: f64,
    y: f64,
}

impl From<Point> for Place {
    fn from(point: Point) -> Self {
        Self { x: units(point.x), y: units(point.y) }
    }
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
