//! An arena's TOML file, which `docs/arenas.md` describes.
//!
//! The file counts in units and milliseconds. It is converted to the simulation's quantities, checked
//! like any other arena, and a complaint is traced back to its line.

use serde::Deserialize;
use toml::Spanned;

use super::check::within;
use super::{Arena, ArenaPart, BadArena, Chimney, Chute, Cycle, Lift, Platform, Wind, sky_over};
use crate::sim::{Length, MAX_PLAYERS, Point, Speed, Velocity, ticks_in_ms};
use crate::user_toml::{self, SpannedError};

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
    title: Spanned<String>,
    line: Spanned<String>,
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

fn length(units: i16) -> Length {
    Length::units(units.into())
}

fn point(x: i16, y: i16) -> Point {
    Point { x: length(x), y: length(y) }
}

fn cycle(every_ms: u16, offset_ms: u16) -> Cycle {
    Cycle { ticks: ticks_in_ms(every_ms), offset_ticks: ticks_in_ms(offset_ms) }
}

fn convert_all<T, U>(list: Option<&List<T>>, convert: impl Fn(&T) -> U) -> Vec<U> {
    list.iter().flat_map(|list| list.get_ref()).map(|entry| convert(entry.get_ref())).collect()
}

impl WrittenPlatform {
    fn convert(&self) -> Platform {
        Platform {
            left: length(self.left),
            right: length(self.right),
            y: length(self.y),
            ice: self.ice,
            belt: Speed(self.belt.into()),
            trampoline: self.trampoline.map(length),
            lift: self.lift.as_ref().map(WrittenLift::convert),
        }
    }
}

impl WrittenLift {
    fn convert(&self) -> Lift {
        let ticks = ticks_in_ms(self.takes_ms);
        let speed = |distance| Speed(length(distance).0 / ticks.max(1) as i32);
        Lift {
            outward: Velocity { x: speed(self.across), y: speed(self.up) },
            leg_ticks: ticks as u16,
            offset_ticks: ticks_in_ms(self.offset_ms),
        }
    }
}

impl Written {
    fn convert(&self, name: &str) -> Arena {
        let width = length(*self.width.get_ref());
        Arena {
            name: name.to_owned(),
            title: self.title.get_ref().clone(),
            line: self.line.get_ref().clone(),
            width,
            sky: sky_over(width),
            platforms: convert_all(self.platforms.as_ref(), WrittenPlatform::convert),
            chimneys: convert_all(self.chimneys.as_ref(), |one| Chimney {
                foot: point(one.x, one.y),
                rise: length(one.rise),
                cycle: cycle(one.every_ms, one.offset_ms),
            }),
            chutes: convert_all(self.chutes.as_ref(), |one| Chute {
                x: length(one.x),
                gifts: one.gifts,
                cycle: cycle(one.every_ms, one.offset_ms),
            }),
            wind: self.wind.as_ref().map(Spanned::get_ref).map(|wind| Wind {
                speed: Speed(wind.speed.into()),
                gust_ticks: ticks_in_ms(wind.lasts_ms),
                cycle: cycle(wind.every_ms, 0),
            }),
            stops: convert_all(Some(&self.stops), |&(x, y)| point(x, y)),
            trails: convert_all(self.trails.as_ref(), |&(left, right)| {
                (length(left), length(right))
            }),
            breaks_per_minute: self.breaks_per_minute,
        }
    }

    /// Where in the file the part that is to blame was written.
    fn locate(&self, BadArena { part, index, cause }: BadArena) -> SpannedError {
        fn entry<T>(list: Option<&List<T>>, index: Option<usize>) -> Option<usize> {
            let entry = index.and_then(|index| list?.get_ref().get(index));
            Some(entry.map_or(list?.span(), Spanned::span).start)
        }
        let offset = match part {
            ArenaPart::Words => [&self.title, &self.line]
                .into_iter()
                .max_by_key(|text| text.get_ref().len())
                .map(|text| text.span().start),
            ArenaPart::Width => Some(self.width.span().start),
            ArenaPart::Platforms => entry(self.platforms.as_ref(), index),
            ArenaPart::Stops => entry(Some(&self.stops), index),
            ArenaPart::Trails => entry(self.trails.as_ref(), index),
            ArenaPart::Chimneys => entry(self.chimneys.as_ref(), index),
            ArenaPart::Chutes => entry(self.chutes.as_ref(), index),
            ArenaPart::Wind => self.wind.as_ref().map(|wind| wind.span().start),
        };
        SpannedError { offset: offset.unwrap_or(0), cause }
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

    fn check(name: &str, written: Written) -> Result<Self, SpannedError> {
        let arena = written.convert(name);
        arena.check().map_err(|error| written.locate(error))?;
        // Only the bare village does without, since no sleigh ever calls there.
        within("the number of stops", arena.stops.len() as i64, 2..=24)
            .map_err(|cause| SpannedError { offset: written.stops.span().start, cause })?;
        check_tune(written.tune.get_ref())
            .map_err(|cause| SpannedError { offset: written.tune.span().start, cause })?;
        let most_players = written.most_players.map_or(MAX_PLAYERS, usize::from);
        Ok(Self { arena, most_players, light: written.light, tune: written.tune.into_inner() })
    }
}

fn check_tune(tune: &Tune) -> Result<(), String> {
    let (eighth_ms, chords) = (i64::from(tune.eighth_ms), tune.chords.len() as i64);
    within("eighth-ms", eighth_ms, 100..=600)?;
    within("the number of chords", chords, 1..=15_000 / eighth_ms)?;
    let eighths = tune.melody.iter().map(|&(_, eighths)| i64::from(eighths)).sum();
    within("the melody's length in eighths", eighths, 0..=4 * chords)
}
