//! An arena's TOML file, which counts in units and milliseconds. `docs/arenas.md` describes it.

use std::ops::RangeInclusive;

use serde::Deserialize;
use toml::Spanned;

use super::{Arena, Chimney, Chute, Cycle, Lift, Platform, VILLAGE_SKY, VILLAGE_WIDTH, Wind};
use crate::sim::{Length, MAX_PLAYERS, Point, Speed, Velocity, ticks_in_ms};
use crate::user_toml::{self, Fault};

const MAX_ENTRIES: usize = 24;
/// Above the highest footing there is space for a player and their jump.
const HEADROOM_UNITS: i32 = 400;
/// A gift's width. With less space beyond a belt's end, gifts would never get off it.
const BELT_GAP_UNITS: i32 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct ArenaFile {
    pub arena: Arena,
    /// A cup picks it only for this many or fewer.
    pub most_players: usize,
    pub light: Light,
    pub tune: Tune,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    /// Multiplies the figures' colours.
    #[serde(deserialize_with = "colour")]
    pub figures: [u8; 3],
    #[serde(deserialize_with = "colour")]
    pub shadow: [u8; 3],
    #[serde(deserialize_with = "colour")]
    pub dust: [u8; 3],
    pub snowflakes: u8,
    #[serde(default)]
    pub lamps: Vec<Lamp>,
}

/// In units.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lamp {
    pub x: i16,
    pub y: i16,
    pub radius: u16,
    #[serde(deserialize_with = "colour")]
    pub colour: [u8; 3],
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Tune {
    pub voice: Voice,
    pub eighth_ms: u16,
    /// MIDI notes, or 0 for a rest, with their lengths in eighths.
    pub melody: Vec<(u8, u8)>,
    /// Bass, middle and top. Each lasts four eighths.
    pub chords: Vec<[u8; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Voice {
    MusicBox,
    Glass,
    Pluck,
    Horn,
}

fn colour<'de, D: serde::Deserializer<'de>>(text: D) -> Result<[u8; 3], D::Error> {
    user_toml::colour(&String::deserialize(text)?).map_err(serde::de::Error::custom)
}

type List<T> = Spanned<Vec<Spanned<T>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Written {
    title: String,
    line: String,
    width: Spanned<i16>,
    most_players: Option<u8>,
    stops: List<(i16, i16)>,
    trails: Option<List<(i16, i16)>>,
    breaks_per_minute: [u16; MAX_PLAYERS],
    platforms: Option<List<WrittenPlatform>>,
    chimneys: Option<List<WrittenChimney>>,
    chutes: Option<List<WrittenChute>>,
    wind: Option<Spanned<WrittenWind>>,
    light: Light,
    tune: Spanned<Tune>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenPlatform {
    left: i16,
    right: i16,
    y: i16,
    #[serde(default)]
    ice: bool,
    #[serde(default)]
    belt: i16,
    trampoline: Option<i16>,
    lift: Option<WrittenLift>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct WrittenLift {
    across: i16,
    up: i16,
    takes_ms: u16,
    #[serde(default)]
    offset_ms: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct WrittenChimney {
    x: i16,
    y: i16,
    rise: i16,
    every_ms: u16,
    #[serde(default)]
    offset_ms: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct WrittenChute {
    x: i16,
    gifts: u8,
    every_ms: u16,
    #[serde(default)]
    offset_ms: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct WrittenWind {
    speed: i16,
    lasts_ms: u16,
    every_ms: u16,
}

/// `value`, if it lies in `range`.
fn within(what: &str, value: impl Into<i32>, range: RangeInclusive<i32>) -> Result<i32, String> {
    let (value, (least, most)) = (value.into(), range.into_inner());
    let outside = || format!("{what} is {value}, and must be {least} to {most}");
    (least..=most).contains(&value).then_some(value).ok_or_else(outside)
}

fn length(what: &str, units: impl Into<i32>, range: RangeInclusive<i32>) -> Result<Length, String> {
    within(what, units, range).map(Length::units)
}

fn cycle(every_ms: u16, offset_ms: u16) -> Result<Cycle, String> {
    within("every-ms", every_ms, 2000..=60_000)?;
    Ok(Cycle { ticks: ticks_in_ms(every_ms), offset_ticks: ticks_in_ms(offset_ms) })
}

/// Converts a part of the file, and blames a fault on its line.
fn read<T, U>(part: &Spanned<T>, convert: impl Fn(&T) -> Result<U, String>) -> Result<U, Fault> {
    convert(part.get_ref()).map_err(|cause| Fault { offset: part.span().start, cause })
}

fn read_all<T, U>(
    list: Option<&List<T>>,
    convert: impl Fn(&T) -> Result<U, String>,
) -> Result<Vec<U>, Fault> {
    let Some(list) = list else { return Ok(Vec::new()) };
    read(list, |all| within("the number of entries", all.len() as i32, 0..=MAX_ENTRIES as i32))?;
    list.get_ref().iter().map(|entry| read(entry, &convert)).collect()
}

/// Where things may be, in units.
#[derive(Clone, Copy)]
struct Bounds {
    width: i32,
    highest: i32,
}

impl Bounds {
    fn platform(self, written: &WrittenPlatform) -> Result<Platform, String> {
        let &WrittenPlatform { left, right, y, ice, belt, trampoline, ref lift } = written;
        let margin = if belt == 0 { 0 } else { BELT_GAP_UNITS };
        let rise = |rise| length("trampoline", rise, 50..=self.highest + 100 - i32::from(y));
        let kinds = [ice, belt != 0, trampoline.is_some(), lift.is_some()];
        if kinds.into_iter().filter(|&is_so| is_so).count() > 1 {
            return Err("a platform is only one of ice, belt, trampoline and lift".to_owned());
        }
        if belt != 0 {
            within("belt, to either side,", i32::from(belt).abs(), 30..=300)?;
        }
        Ok(Platform {
            left: length("left", left, margin..=self.width - 60)?,
            right: length("right", right, i32::from(left) + 60..=self.width - margin)?,
            y: length("y", y, i32::from(trampoline.is_some())..=self.highest)?,
            ice,
            belt: Speed(belt.into()),
            trampoline: trampoline.map(rise).transpose()?,
            lift: lift.as_ref().map(|lift| self.lift(lift, written)).transpose()?,
        })
    }

    fn lift(self, lift: &WrittenLift, start: &WrittenPlatform) -> Result<Lift, String> {
        let [left, right, y] = [start.left, start.right, start.y].map(i32::from);
        within("takes-ms", lift.takes_ms, 1000..=60_000)?;
        let ticks = ticks_in_ms(lift.takes_ms);
        let speed = |distance: Length| Speed(distance.0 / ticks as i32);
        let outward = Velocity {
            x: speed(length("across", lift.across, -left..=self.width - right)?),
            y: speed(length("up", lift.up, -y..=self.highest - y)?),
        };
        Ok(Lift { outward, leg_ticks: ticks as u16, offset_ticks: ticks_in_ms(lift.offset_ms) })
    }

    fn point(self, x: i16, y: i16) -> Result<Point, String> {
        Ok(Point { x: length("x", x, 50..=self.width - 50)?, y: length("y", y, 0..=self.highest)? })
    }
}

impl ArenaFile {
    /// The error names the line and the cause.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, String> {
        // Not `user_toml::decode`, whose tables would be a tenth of the browser's download.
        let text = std::str::from_utf8(bytes).map_err(|error| {
            let line =
                1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
            format!("line {line}: it is not UTF-8; save it as UTF-8")
        })?;
        user_toml::parse_and_check(text, |written| Self::check(name, written))
    }

    fn check(name: &str, written: Written) -> Result<Self, Fault> {
        let width = read(&written.width, |&width| within("width", width, 1600..=2600))?;
        let sky_units = width * VILLAGE_SKY.0 / VILLAGE_WIDTH.0;
        let bounds = Bounds { width, highest: sky_units - HEADROOM_UNITS };
        let mut arena = Arena {
            name: name.to_owned(),
            title: written.title,
            line: written.line,
            width: Length::units(width),
            sky: Length::units(sky_units),
            platforms: read_all(written.platforms.as_ref(), |one| bounds.platform(one))?,
            breaks_per_minute: written.breaks_per_minute,
            ..Arena::default()
        };
        read_all(written.platforms.as_ref(), |one| arena.check_belt(&bounds.platform(one)?))?;

        let on_a_floor = |x, y| {
            let point = bounds.point(x, y)?;
            let is_on_one = arena.floor_under(point).y == point.y;
            is_on_one.then_some(point).ok_or(format!("there is no floor at x = {x}, y = {y}"))
        };
        let stops = read_all(Some(&written.stops), |&(x, y)| on_a_floor(x, y))?;
        read(&written.stops, |all| within("the number of stops", all.len() as i32, 2..=24))?;
        arena.chimneys = read_all(written.chimneys.as_ref(), |one| {
            let rise = length("rise", one.rise, 150..=bounds.highest + 100 - i32::from(one.y))?;
            let cycle = cycle(one.every_ms, one.offset_ms)?;
            Ok(Chimney { foot: on_a_floor(one.x, one.y)?, rise, cycle })
        })?;
        arena.stops = stops;
        arena.trails = read_all(written.trails.as_ref(), |&(left, right)| {
            let from = length("a trail's left end", left, 50..=width - 350)?;
            Ok((from, length("its right end", right, i32::from(left) + 300..=width - 50)?))
        })?;
        arena.chutes = read_all(written.chutes.as_ref(), |one| {
            within("gifts", one.gifts, 1..=6)?;
            let cycle = cycle(one.every_ms, one.offset_ms)?;
            Ok(Chute { x: bounds.point(one.x, 0)?.x, gifts: one.gifts, cycle })
        })?;
        arena.wind = written.wind.map(|wind| read(&wind, check_wind)).transpose()?;

        let most_players = written.most_players.map_or(MAX_PLAYERS, usize::from);
        Ok(Self {
            arena,
            most_players,
            light: written.light,
            tune: read(&written.tune, check_tune)?,
        })
    }
}

impl Arena {
    fn check_belt(&self, belt: &Platform) -> Result<(), String> {
        let gap = Length::units(BELT_GAP_UNITS);
        let faces = |other: &Platform| {
            other.y == belt.y
                && other.belt.signum() * belt.belt.signum() < 0
                && other.left < belt.right + gap
                && belt.left < other.right + gap
        };
        let advice =
            || format!("belts that run against each other need {BELT_GAP_UNITS} between them");
        if self.platforms.iter().any(faces) { Err(advice()) } else { Ok(()) }
    }
}

fn check_wind(wind: &WrittenWind) -> Result<Wind, String> {
    let period_ticks = cycle(wind.every_ms, 0)?.ticks;
    within("lasts-ms", wind.lasts_ms, 500..=i32::from(wind.every_ms) - 1000)?;
    let speed = Speed(within("speed", wind.speed, 1..=400)?);
    Ok(Wind { speed, gust_ticks: ticks_in_ms(wind.lasts_ms), period_ticks })
}

fn check_tune(tune: &Tune) -> Result<Tune, String> {
    let eighth_ms = within("eighth-ms", tune.eighth_ms, 100..=600)?;
    let chords = within("the number of chords", tune.chords.len() as i32, 1..=15_000 / eighth_ms)?;
    let eighths: i32 = tune.melody.iter().map(|&(_, eighths)| i32::from(eighths)).sum();
    within("the melody's length in eighths", eighths, 0..=4 * chords)?;
    Ok(tune.clone())
}
