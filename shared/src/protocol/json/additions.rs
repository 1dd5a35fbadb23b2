//! What version 2 adds to the JSON messages.

use serde::Serialize;

use super::{seconds, units};
use crate::protocol::{Choice, CupRow, NO_TWIST, Programme};
use crate::sim::{
    self, Depot, ItemKind, Mode, Phase, Player, Point, Power, Rules, Slide, Team, Tick, Wave, World,
};

pub const fn kind_name(kind: ItemKind) -> &'static str {
    match kind {
        ItemKind::Gift => "gift",
        ItemKind::Bundle => "bundle",
        ItemKind::Coal => "coal",
        ItemKind::Ornament => "ornament",
        ItemKind::Golden => "golden",
        ItemKind::Power(Power::Magnet) => "magnet",
        ItemKind::Power(Power::Net) => "net",
        ItemKind::Power(Power::Umbrella) => "umbrella",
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
pub struct State<'a> {
    game: Game<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lifts: Vec<Platform>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gust: Option<Gust>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sleigh: Option<Sleigh>,
    #[serde(skip_serializing_if = "Option::is_none")]
    team_scores: Option<[u16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    together: Option<Together>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    cup: &'a [CupRow],
}

#[derive(Serialize)]
struct Game<'a> {
    mode: &'a str,
    arena: &'a str,
    twist: &'a str,
    round: u8,
    rounds: u8,
    difficulty: &'static str,
    catch_up: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    classic_for: Option<&'a str>,
}

#[derive(Serialize)]
struct Gust {
    vx: i32,
    in_seconds: f64,
}

#[derive(Serialize)]
struct Sleigh {
    #[serde(flatten)]
    stop: Place,
    parked: bool,
    leaves_in_seconds: f64,
}

#[derive(Serialize)]
struct Together {
    wave: u32,
    broken: u16,
    breaks_allowed: u16,
}

impl<'a> State<'a> {
    pub fn new(world: &World, rules: &'a Rules, programme: &'a Programme) -> Self {
        let (arena, round, tick, tally) = (&rules.arena, &world.round, world.tick, world.tally);
        let lifts = arena.platforms.iter().filter(|platform| platform.lift.is_some());
        let gust = arena.wind.and_then(|wind| wind.gust(tick));
        let cup = programme.cup.as_ref().filter(|_| round.phase == Phase::Results);
        Self {
            game: Game::new(rules, programme),
            lifts: lifts.map(|lift| lift.at(tick).into()).collect(),
            gust: gust
                .map(|gust| Gust { vx: gust.speed.0, in_seconds: seconds(gust.begins_in_ticks) }),
            sleigh: Depot::of(round, tick, rules).map(|depot| Sleigh {
                stop: depot.stop.into(),
                parked: depot.lands_in_ticks == 0,
                leaves_in_seconds: seconds(depot.leaves_in_ticks),
            }),
            team_scores: (rules.mode == Mode::Teams).then_some(tally.team_scores),
            together: (rules.mode == Mode::Together).then(|| Together {
                wave: if round.phase == Phase::Playing { Wave::of(round, tick).number } else { 0 },
                broken: tally.broken,
                breaks_allowed: tally.breaks_allowed,
            }),
            cup: cup.map_or(&[], |cup| &cup.rows),
        }
    }
}

impl<'a> Game<'a> {
    /// The host's choice in the lobby, and from then on what is being played.
    fn new(rules: &'a Rules, Programme { choice, classic_for, cup, .. }: &'a Programme) -> Self {
        let Choice { rounds, mode, arena, twist, difficulty, catch_up } = choice;
        let (difficulty, classic_for) = (difficulty.name(), classic_for.as_deref());
        let chosen = Self {
            mode,
            arena,
            twist,
            round: 0,
            rounds: *rounds,
            difficulty,
            catch_up: *catch_up,
            classic_for,
        };
        let (round, rounds) = match cup {
            Some(cup) => (cup.round, cup.rounds),
            None if classic_for.is_some() && !choice.is_classic() => (0, 1),
            None => return chosen,
        };
        let twist = rules.twist.as_ref().map_or(NO_TWIST, |twist| &twist.name);
        Self { mode: rules.mode.name(), arena: &rules.arena.name, twist, round, rounds, ..chosen }
    }
}

#[derive(Serialize)]
pub struct PlayerState {
    points: u16,
    /// 0 or 1, as in `team_scores`.
    team: Option<u8>,
    help: u8,
    /// From the crouch until they start to get up.
    sliding: bool,
    airborne: bool,
    power: Option<&'static str>,
    sack: u16,
}

impl PlayerState {
    pub fn new(player: &Player, tick: Tick, programme: &Programme) -> Self {
        let (kit, row) = (&player.kit, programme.cup.as_ref().and_then(|cup| cup.row(player.id)));
        let power = Power::ALL.into_iter().find(|&power| player.has(power, tick));
        Self {
            points: row.map_or(0, |row| row.points),
            team: kit.team.map(|team: Team| team as u8),
            help: kit.help as u8,
            sliding: matches!(player.slide, Slide::Crouching { .. } | Slide::Gliding { .. }),
            airborne: player.is_airborne(),
            power: power.map(|power| kind_name(ItemKind::Power(power))),
            sack: kit.sack,
        }
    }
}
