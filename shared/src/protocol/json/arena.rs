//! An arena as JSON gives it: what stands still once, and what moves in each state.

use serde::Serialize;

use super::{Place, seconds, units};
use crate::sim::{self, ArenaDocument, Third, Thirds, Tick};

#[derive(Serialize)]
pub struct Heading<'a> {
    name: &'a str,
    title: &'a str,
    theme: &'static str,
    most_players: usize,
}

#[derive(Serialize)]
pub struct Arena<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    line: &'a str,
    width: i32,
    height: i32,
    /// Lifts are in each state.
    platforms: Vec<Platform>,
    chimneys: Vec<Place>,
    chutes: Vec<f64>,
    bells: Vec<Bell>,
    /// The lobby's bare village has none.
    link: Option<String>,
}

#[derive(Serialize)]
struct Bell {
    #[serde(flatten)]
    at: Place,
    radius: i32,
}

#[derive(Serialize)]
struct Platform {
    left: i32,
    right: i32,
    y: i32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    ice: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    belt: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trampoline: Option<i32>,
    /// These two are left out where they have all three.
    #[serde(skip_serializing_if = "Option::is_none")]
    thirds: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Option<Vec<u8>>,
}

fn number(third: Third) -> u8 {
    third as u8 + 1
}

fn unless_all(thirds: Thirds) -> Option<Vec<u8>> {
    let some = Third::ALL.into_iter().filter(|&third| thirds.has(third));
    (thirds != Thirds::ALL).then(|| some.map(number).collect())
}

fn whole_units(length: sim::Length) -> i32 {
    length.to_units().round() as i32
}

impl From<sim::Platform> for Platform {
    fn from(platform: sim::Platform) -> Self {
        let [left, right, y] = [platform.left, platform.right, platform.y].map(whole_units);
        let belt = Some(platform.belt.0).filter(|&speed| speed != 0);
        Self {
            left,
            right,
            y,
            ice: platform.ice,
            belt,
            trampoline: platform.trampoline.map(whole_units),
            thirds: unless_all(platform.thirds),
            reached: unless_all(platform.reached),
        }
    }
}

impl<'a> From<&'a sim::Arena> for Heading<'a> {
    fn from(arena: &'a sim::Arena) -> Self {
        Self {
            name: &arena.name,
            title: &arena.title,
            theme: arena.theme.name(),
            most_players: arena.most_players(),
        }
    }
}

impl<'a> From<&'a sim::Arena> for Arena<'a> {
    fn from(arena: &'a sim::Arena) -> Self {
        let still = arena.platforms.iter().filter(|platform| platform.lift.is_none());
        let radius = whole_units(sim::Bell::RADIUS);
        Self {
            heading: arena.into(),
            line: &arena.line,
            width: whole_units(arena.width),
            height: whole_units(arena.sky),
            platforms: still.map(|&platform| platform.into()).collect(),
            chimneys: arena.chimneys.iter().map(|chimney| chimney.foot.into()).collect(),
            chutes: arena.chutes.iter().map(|chute| units(chute.x)).collect(),
            bells: arena.bells.iter().map(|bell| Bell { at: bell.at.into(), radius }).collect(),
            link: arena.document.as_deref().map(ArenaDocument::link),
        }
    }
}

#[derive(Serialize)]
pub struct Mechanisms {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lifts: Vec<Platform>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gust: Option<Gust>,
    #[serde(skip_serializing_if = "Option::is_none")]
    third: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<Change>,
}

#[derive(Serialize)]
struct Change {
    third: u8,
    in_seconds: f64,
}

#[derive(Serialize)]
struct Gust {
    vx: i32,
    in_seconds: f64,
}

impl Mechanisms {
    pub fn of(arena: &sim::Arena, tick: Tick) -> Self {
        let lifts = arena.standing(tick).filter(|platform| platform.lift.is_some());
        let gust = arena.wind.and_then(|wind| wind.gust(tick));
        Self {
            lifts: lifts.map(|lift| lift.at(tick).into()).collect(),
            gust: gust
                .map(|gust| Gust { vx: gust.speed.0, in_seconds: seconds(gust.begins_in_ticks) }),
            third: (arena.changes != sim::Arena::NEVER).then(|| number(arena.third_at(tick))),
            change: (arena.coming_change(tick))
                .map(|(third, ticks)| Change { third: number(third), in_seconds: seconds(ticks) }),
        }
    }
}
