//! A level's TOML file, which `docs/levels.md` describes.

use std::fmt;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, Error, MapAccess, Visitor};

use super::{Count, Level, Move, Targets};
use crate::bot::BotStrength;
use crate::heat::{PlacedDrop, RoundSpec, Staging};
use crate::sim::{
    Arena, ArenaDocument, Difficulty, ItemKind, Length, MAX_PLAYERS, Mode, Point, Power, Speed,
    TICKS_PER_SECOND, Team, Velocity, catalogue, ticks_in_ms,
};
use crate::user_toml;

const SECONDS: std::ops::RangeInclusive<u16> = 10..=120;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct LevelFile {
    mode: Option<String>,
    #[serde(deserialize_with = "named_or_given")]
    arena: Arena,
    twist: Option<String>,
    difficulty: Option<String>,
    seconds: u16,
    #[serde(default)]
    seed: u32,
    #[serde(default)]
    random_percent: u16,
    start: (i16, i16),
    #[serde(default)]
    count: Count,
    stars: [u16; 3],
    #[serde(default)]
    teaches: Vec<Move>,
    #[serde(default)]
    others: Vec<OtherEntry>,
    #[serde(default)]
    drops: Vec<DropEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct OtherEntry {
    start: (i16, i16),
    bot: Option<String>,
    #[serde(default)]
    mate: bool,
    #[serde(default)]
    gifts: u16,
}

/// One drop, or a row of them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct DropEntry {
    at_ms: u32,
    x: i16,
    #[serde(default)]
    kind: Kind,
    #[serde(default)]
    parachute: bool,
    #[serde(default)]
    across: i16,
    #[serde(default)]
    down: u16,
    count: Option<u8>,
    #[serde(default)]
    every_ms: u16,
    #[serde(default)]
    step: i16,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    #[default]
    Gift,
    Bundle,
    Golden,
    Coal,
    Ornament,
    Magnet,
    Net,
    Umbrella,
}

impl From<Kind> for ItemKind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Gift => Self::Gift,
            Kind::Bundle => Self::Bundle,
            Kind::Golden => Self::Golden,
            Kind::Coal => Self::Coal,
            Kind::Ornament => Self::Ornament,
            Kind::Magnet => Self::Power(Power::Magnet),
            Kind::Net => Self::Power(Power::Net),
            Kind::Umbrella => Self::Power(Power::Umbrella),
        }
    }
}

/// A built-in arena's name, or a table with the keys of an arena's file.
fn named_or_given<'de, D: Deserializer<'de>>(value: D) -> Result<Arena, D::Error> {
    struct Either;
    impl<'de> Visitor<'de> for Either {
        type Value = Arena;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("an arena's name, or an [arena] table")
        }

        fn visit_str<E: Error>(self, name: &str) -> Result<Arena, E> {
            catalogue().arena(name).cloned().ok_or_else(|| E::custom(unknown("arena", name)))
        }

        fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Arena, A::Error> {
            let document = ArenaDocument::deserialize(MapAccessDeserializer::new(table))?;
            document.build().map_err(A::Error::custom)
        }
    }
    value.deserialize_any(Either)
}

fn unknown(what: &str, name: &str) -> String {
    format!("there is no {what} called {name:?}")
}

/// What an optional key names.
fn look_up<T>(
    what: &str,
    name: Option<&String>,
    find: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    name.map(|name| find(name).ok_or_else(|| unknown(what, name))).transpose()
}

fn point((x, y): (i16, i16)) -> Point {
    Point { x: Length::units(x.into()), y: Length::units(y.into()) }
}

impl DropEntry {
    fn drops(&self) -> impl Iterator<Item = PlacedDrop> {
        (0..self.count.unwrap_or(1)).map(|index| PlacedDrop {
            ticks: ticks_in_ms(
                self.at_ms.saturating_add(u32::from(self.every_ms) * u32::from(index)),
            ),
            kind: self.kind.into(),
            x: Length::units(i32::from(self.x) + i32::from(self.step) * i32::from(index)),
            velocity: Velocity { x: Speed(self.across.into()), y: -Speed(self.down.into()) },
            has_parachute: self.parachute,
        })
    }
}

impl LevelFile {
    fn check(&self) -> Result<(), String> {
        let [one, two, three] = self.stars;
        if !SECONDS.contains(&self.seconds) {
            return Err(format!("seconds must be {} to {}", SECONDS.start(), SECONDS.end()));
        }
        if !(0 < one && one < two && two < three) {
            return Err("each of the stars must take more than the last, from 1 up".into());
        }
        if self.others.len() >= MAX_PLAYERS {
            return Err(format!("there can be at most {} others", MAX_PLAYERS - 1));
        }
        let is_inside = |x: Length| (Length::ZERO..=self.arena.width).contains(&x);
        let is_on_a_floor =
            |at: &Point| is_inside(at.x) && self.arena.footing(*at, Default::default()).y == at.y;
        if let Some(at) = self.starts().find(|at| !is_on_a_floor(at)) {
            return Err(format!(
                "start [{}, {}] is not on a floor",
                at.x.to_units(),
                at.y.to_units()
            ));
        }
        let is_in_play = |drop: PlacedDrop| {
            is_inside(drop.x) && drop.ticks < u32::from(self.seconds) * TICKS_PER_SECOND
        };
        match self.drops.iter().find(|entry| !entry.drops().all(is_in_play)) {
            Some(DropEntry { at_ms, x, .. }) => {
                Err(format!("the drop at-ms = {at_ms}, x = {x} is outside the arena or the round"))
            }
            None => Ok(()),
        }
    }

    fn starts(&self) -> impl Iterator<Item = Point> {
        [self.start].into_iter().chain(self.others.iter().map(|other| other.start)).map(point)
    }

    fn spec(&self) -> Result<RoundSpec, String> {
        let mode = look_up("mode", self.mode.as_ref(), Mode::named)?.unwrap_or(Mode::Catch);
        let mut spec = RoundSpec::new(mode, &self.arena, self.seconds, self.seed.into())
            .with_players(1 + self.others.len());
        spec.twist =
            look_up("twist", self.twist.as_ref(), |name| catalogue().twist(name).cloned())?;
        let difficulty = |name: &str| Difficulty::ALL.into_iter().find(|it| it.name() == name);
        spec.difficulty =
            look_up("difficulty", self.difficulty.as_ref(), difficulty)?.unwrap_or_default();
        spec.catch_up = false;

        let side =
            |is_own: bool| mode.format().has_teams.then_some(Team::BOTH[usize::from(!is_own)]);
        spec.line_up[0].team = side(true);
        for (entrant, other) in spec.line_up[1..].iter_mut().zip(&self.others) {
            (entrant.team, entrant.head_start) = (side(other.mate), other.gifts);
        }
        let mut drops: Vec<_> = self.drops.iter().flat_map(DropEntry::drops).collect();
        tiny_sort::stable::sort_by_key(&mut drops, |drop| drop.ticks);
        let (starts, random_percent) = (self.starts().collect(), self.random_percent.into());
        spec.staging = Some(Arc::new(Staging { starts, drops, random_percent }));
        Ok(spec)
    }
}

impl Level {
    /// The error has the cause, and the line if one is to blame.
    pub fn parse(text: &str) -> Result<Self, String> {
        let file: LevelFile = user_toml::parse_text(text)?;
        file.check()?;
        let strength = |name: &str| BotStrength::ALL.into_iter().find(|it| it.name() == name);
        let others = file.others.iter().map(|other| look_up("bot", other.bot.as_ref(), strength));
        Ok(Self {
            spec: file.spec()?,
            others: others.collect::<Result<_, _>>()?,
            count: file.count,
            stars: Targets(file.stars),
            teaches: file.teaches,
        })
    }
}
