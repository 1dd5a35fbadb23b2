//! An arena as JSON gives it: what stands still once, and what moves in each state.

use serde::Serialize;

use super::{Place, seconds, units};
use crate::sim::{self, Tick};

#[derive(Serialize)]
pub struct Arena<'a> {
    name: &'a str,
    width: i32,
    height: i32,
    /// Lifts are in each state.
    platforms: Vec<Platform>,
    chimneys: Vec<Place>,
    chutes: Vec<f64>,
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
        }
    }
}

impl<'a> From<&'a sim::Arena> for Arena<'a> {
    fn from(arena: &'a sim::Arena) -> Self {
        let still = arena.platforms.iter().filter(|platform| platform.lift.is_none());
        Self {
            name: &arena.name,
            width: whole_units(arena.width),
            height: whole_units(arena.sky),
            platforms: still.map(|&platform| platform.into()).collect(),
            chimneys: arena.chimneys.iter().map(|chimney| chimney.foot.into()).collect(),
            chutes: arena.chutes.iter().map(|chute| units(chute.x)).collect(),
        }
    }
}

#[derive(Serialize)]
pub struct Mechanisms {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lifts: Vec<Platform>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gust: Option<Gust>,
}

#[derive(Serialize)]
struct Gust {
    vx: i32,
    in_seconds: f64,
}

impl Mechanisms {
    pub fn of(arena: &sim::Arena, tick: Tick) -> Self {
        let lifts = arena.platforms.iter().filter(|platform| platform.lift.is_some());
        let gust = arena.wind.and_then(|wind| wind.gust(tick));
        Self {
            lifts: lifts.map(|lift| lift.at(tick).into()).collect(),
            gust: gust
                .map(|gust| Gust { vx: gust.speed.0, in_seconds: seconds(gust.begins_in_ticks) }),
        }
    }
}
