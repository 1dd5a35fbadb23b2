//! How an arena looks and sounds. It names a theme, which the game draws, and its file may bring
//! a light and a tune of its own.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize};

use crate::user_toml;

/// Links store a theme's place in this list, so a new one goes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    Village,
    Rooftops,
    Pond,
    Ridge,
    Workshop,
    Coast,
    Forest,
    Parlour,
    Belfry,
}

impl Theme {
    pub const ALL: [Self; 9] = [
        Self::Village,
        Self::Rooftops,
        Self::Pond,
        Self::Ridge,
        Self::Workshop,
        Self::Coast,
        Self::Forest,
        Self::Parlour,
        Self::Belfry,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Village => "village",
            Self::Rooftops => "rooftops",
            Self::Pond => "pond",
            Self::Ridge => "ridge",
            Self::Workshop => "workshop",
            Self::Coast => "coast",
            Self::Forest => "forest",
            Self::Parlour => "parlour",
            Self::Belfry => "belfry",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    /// A file may spell it as the game's menus do.
    pub(super) fn in_any_case<'de, D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        if !source.is_human_readable() {
            return Self::deserialize(source);
        }
        Self::deserialize(String::deserialize(source)?.to_lowercase().into_deserializer())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lamp {
    pub x: i16,
    pub y: i16,
    pub radius: u16,
    #[serde(deserialize_with = "colour")]
    pub colour: [u8; 3],
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Tune {
    pub voice: Voice,
    pub eighth_ms: u16,
    /// MIDI notes, or 0 for a rest, with their lengths in eighths.
    pub melody: Vec<(u8, u8)>,
    /// Bass, middle and top. Each lasts four eighths.
    pub chords: Vec<[u8; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Voice {
    MusicBox,
    Glass,
    Pluck,
    Horn,
}

impl Voice {
    pub fn name(self) -> &'static str {
        match self {
            Self::MusicBox => "music-box",
            Self::Glass => "glass",
            Self::Pluck => "pluck",
            Self::Horn => "horn",
        }
    }
}

/// A file spells it out, and a link has its three bytes.
fn colour<'de, D: Deserializer<'de>>(source: D) -> Result<[u8; 3], D::Error> {
    if !source.is_human_readable() {
        return Deserialize::deserialize(source);
    }
    user_toml::colour(&String::deserialize(source)?).map_err(serde::de::Error::custom)
}
