//! An arena as its maker has it: plain numbers, in units and milliseconds.
//!
//! A file, a link and the editor all hold this document. [`ArenaDocument::build`] turns it into the
//! simulation's [`Arena`], works out whatever it leaves unsaid, and checks the result.
//!
//! A link stores these fields in this order, so a change to them takes a new format in `link.rs`.

use serde::{Deserialize, Serialize};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::{
    Arena, BadArena, Bell, Chimney, Chute, Cycle, Lift, Light, Platform, Theme, Thirds, Tune, Wind,
    derived, limits, reach, way_down,
};
use crate::sim::{Length, MAX_PLAYERS, Point, Speed, Velocity, ticks_in_ms};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct ArenaDocument {
    pub title: String,
    #[serde(default)]
    pub line: String,
    #[serde(default, deserialize_with = "Theme::in_any_case")]
    pub theme: Theme,
    pub width: i16,
    /// Of the sky, where that is to be higher than the width makes it.
    pub height: Option<i16>,
    #[serde(default)]
    pub platforms: Vec<PlatformEntry>,
    #[serde(default)]
    pub chimneys: Vec<ChimneyEntry>,
    #[serde(default)]
    pub chutes: Vec<ChuteEntry>,
    #[serde(default)]
    pub bells: Vec<BellEntry>,
    pub wind: Option<WindEntry>,

    // Each of these is worked out, or taken from the theme, unless it is given.
    pub most_players: Option<u8>,
    #[serde(default)]
    pub stops: Vec<(i16, i16)>,
    /// A document that gives its stops gives its trails too, or has none.
    #[serde(default)]
    pub trails: Vec<(i16, i16)>,
    pub breaks_per_minute: Option<[u16; MAX_PLAYERS]>,
    pub light: Option<Light>,
    pub tune: Option<Tune>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlatformEntry {
    pub left: i16,
    pub right: i16,
    pub y: i16,
    #[serde(default)]
    pub ice: bool,
    #[serde(default)]
    pub belt: i16,
    pub trampoline: Option<i16>,
    pub lift: Option<LiftEntry>,
    #[serde(default)]
    pub thirds: Thirds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct LiftEntry {
    pub across: i16,
    pub up: i16,
    pub takes_ms: u16,
    #[serde(default)]
    pub offset_ms: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct ChimneyEntry {
    pub x: i16,
    pub y: i16,
    pub rise: i16,
    pub every_ms: u16,
    #[serde(default)]
    pub offset_ms: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct ChuteEntry {
    pub x: i16,
    pub gifts: u8,
    pub every_ms: u16,
    #[serde(default)]
    pub offset_ms: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BellEntry {
    pub x: i16,
    pub y: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct WindEntry {
    pub speed: i16,
    pub lasts_ms: u16,
    pub every_ms: u16,
}

impl ArenaDocument {
    /// The arena, named by its content.
    pub fn build(&self) -> Result<Arena, BadArena> {
        self.build_as(&self.id())
    }

    pub fn build_as(&self, name: &str) -> Result<Arena, BadArena> {
        // What is derived must come of sound numbers, and of few.
        let mut arena = Arena { name: name.to_owned(), ..self.sketch() };
        arena.check()?;
        way_down::open(&mut arena);
        reach::mark_what_is_reached(&mut arena);
        derived::fill_in(&mut arena, self);
        arena.check().map(|()| arena)
    }

    /// Its numbers as they stand, unchecked and with nothing worked out. It may be drawn, but not played.
    pub fn sketch(&self) -> Arena {
        let chimney = |one: &ChimneyEntry| Chimney {
            foot: point(one.x, one.y),
            rise: length(one.rise),
            cycle: cycle(one.every_ms, one.offset_ms),
        };
        let chute = |one: &ChuteEntry| Chute {
            x: length(one.x),
            gifts: one.gifts,
            cycle: cycle(one.every_ms, one.offset_ms),
        };
        Arena {
            name: String::new(),
            title: plain_text(&self.title),
            line: plain_text(&self.line),
            theme: self.theme,
            width: length(self.width),
            sky: Length::units(self.sky()),
            platforms: self.platforms.iter().map(PlatformEntry::convert).collect(),
            chimneys: self.chimneys.iter().map(chimney).collect(),
            chutes: self.chutes.iter().map(chute).collect(),
            bells: self.bells.iter().map(|one| Bell { at: point(one.x, one.y) }).collect(),
            wind: self.wind.map(|wind| Wind {
                speed: Speed(wind.speed.into()),
                gust_ticks: ticks_in_ms(wind.lasts_ms),
                cycle: cycle(wind.every_ms, 0),
            }),
            changes: Arena::NEVER,
            stops: self.stops.iter().map(|&(x, y)| point(x, y)).collect(),
            trails: self.trails.iter().map(|&(from, to)| (length(from), length(to))).collect(),
            breaks_per_minute: self.breaks_per_minute.unwrap_or_default(),
            document: Some(Box::new(self.clone())),
        }
    }

    /// The height of its sky, in units.
    pub fn sky(&self) -> i32 {
        self.height.map_or(*limits::heights(self.width.into()).start(), i32::from)
    }

    /// Drops what was tuned to its geometry, so that it is worked out afresh once that has changed.
    pub fn forget_tuning(&mut self) {
        (self.most_players, self.breaks_per_minute) = (None, None);
        self.stops.clear();
        self.trails.clear();
    }
}

impl PlatformEntry {
    fn convert(&self) -> Platform {
        Platform {
            left: length(self.left),
            right: length(self.right),
            y: length(self.y),
            ice: self.ice,
            belt: Speed(self.belt.into()),
            trampoline: self.trampoline.map(length),
            lift: self.lift.map(LiftEntry::convert),
            thirds: self.thirds,
            reached: self.thirds,
        }
    }
}

impl LiftEntry {
    fn convert(self) -> Lift {
        let ticks = ticks_in_ms(self.takes_ms);
        let speed = |distance| Speed(length(distance).0 / ticks.max(1) as i32);
        Lift {
            outward: Velocity { x: speed(self.across), y: speed(self.up) },
            leg_ticks: ticks as u16,
            offset_ticks: ticks_in_ms(self.offset_ms),
        }
    }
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

/// False for what could steer a terminal, or turn the words around it.
pub(super) fn is_plain(symbol: char) -> bool {
    match symbol.general_category() {
        GeneralCategory::Control => false,
        // Emoji and some scripts need the two joiners.
        GeneralCategory::Format => matches!(symbol, '\u{200c}' | '\u{200d}'),
        _ => true,
    }
}

/// On one line.
fn plain_text(text: &str) -> String {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    words.chars().filter(|&symbol| is_plain(symbol)).collect()
}
