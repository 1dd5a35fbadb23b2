//! What the game remembers, as plain data that is stored in TOML. `docs/settings.md` lists the keys.
//!
//! Every key may be left out, so the settings of any earlier version open as they are. A key that is
//! not known is a mistake, which keeps a misspelt one from being ignored in silence.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use giftfall_shared::protocol::{BotStrength, Choice, Look};
use giftfall_shared::sim::Help;
use giftfall_shared::user_toml;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::art::library;
use crate::audio::Noise;
use crate::input::Bindings;
use crate::words::{is_an_isolation_mark, tr};

const VERSION: u32 = 1;
const MAX_RECENT_SERVERS: usize = 5;
/// What is left of their loudness for someone who plays by ear.
const MUSIC_UNDER_CALLS: f32 = 0.5;
const EFFECTS_UNDER_CALLS: f32 = 0.4;
/// The game's text is larger than a system's anyway, so a step or two up is not worth its layout.
const LEAST_TEXT_ZOOM: f32 = 1.24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    version: u32,
    pub name: String,
    /// A tag, such as `de`. `None` leaves it to the browser or the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub effects_volume: Percent,
    pub music_volume: Percent,
    /// It leaves the volumes as they are.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub muted: bool,
    pub full_screen: bool,
    #[serde(deserialize_with = "frame_cap")]
    pub frame_cap: u16,
    pub reduced_motion: bool,
    /// What the system last asked for. Whenever that changes, `reduced_motion` follows it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    system_reduces_motion: bool,
    /// `None` leaves it to the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high_contrast: Option<bool>,
    /// In percent. `None` leaves it to the system.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "text_size")]
    pub text_size: Option<u16>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub play_by_ear: bool,
    /// The player only steers, and the game presses the buttons.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub one_thumb: bool,
    /// The touch stick on the right.
    pub swap_sides: bool,
    /// Whether the view follows the player, or has the whole arena. `None` leaves it to the device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub close_view: Option<bool>,
    /// Stored as a level, from 0.
    #[serde(with = "level")]
    pub helping_hand: Help,
    /// Newest first.
    pub recent_servers: Vec<String>,
    /// Of those that stars unlock, as `slot:name`. The wardrobe marks the others as new.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub seen_garments: BTreeSet<String>,
    /// Draws whatever `outfit` leaves open.
    pub outfit_seed: u32,
    /// Settings that were stored without it look as they did.
    #[serde(default)]
    pub outfit: BTreeMap<String, String>,
    pub keys: Bindings,
    /// `None` while they are the usual ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solo: Option<SoloOptions>,
    /// As earlier releases kept them. They are only read, into the progress.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub personal_bests: BTreeMap<String, u16>,
}

/// What solo play was last started with, by the names that the JSON protocol has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct SoloOptions {
    pub bots: u8,
    pub skill: String,
    pub round_seconds: u16,
    pub rounds: u8,
    pub mode: String,
    pub modes: Vec<String>,
    pub arena: String,
    pub arenas: Vec<String>,
    pub twist: String,
    pub difficulty: String,
    pub catch_up: bool,
}

impl Default for SoloOptions {
    fn default() -> Self {
        let Choice { rounds, mode, modes, arena, arenas, twist, difficulty, catch_up } =
            Choice::default();
        let [skill, difficulty] =
            [BotStrength::default().name(), difficulty.name()].map(str::to_owned);
        let (bots, round_seconds) = (3, 90);
        Self {
            bots,
            skill,
            round_seconds,
            rounds,
            mode,
            modes,
            arena,
            arenas,
            twist,
            difficulty,
            catch_up,
        }
    }
}

/// What the player has asked of every program, in the system's own settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Preferences {
    pub more_contrast: bool,
    pub less_motion: bool,
    /// How many times its usual size text is.
    pub text_zoom: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Percent(pub u8);

impl Percent {
    /// From 0 to 1, in steps that sound even.
    pub fn loudness(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl<'de> Deserialize<'de> for Percent {
    fn deserialize<D: Deserializer<'de>>(text: D) -> Result<Self, D::Error> {
        number_within(text, 0..=100).map(|percent| Self(percent as u8))
    }
}

fn frame_cap<'de, D: Deserializer<'de>>(text: D) -> Result<u16, D::Error> {
    number_within(text, 20..=1000)
}

fn text_size<'de, D: Deserializer<'de>>(text: D) -> Result<Option<u16>, D::Error> {
    number_within(text, 100..=200).map(Some)
}

fn number_within<'de, D: Deserializer<'de>>(
    text: D,
    range: RangeInclusive<u16>,
) -> Result<u16, D::Error> {
    let number = u16::deserialize(text).ok();
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        Error::custom(tr!("settings-out-of-range", least = *range.start(), most = *range.end()))
    })
}

fn festive_name(mood: usize, creature: usize) -> String {
    tr!("festive-name", mood, creature).replace(is_an_isolation_mark, "")
}

mod level {
    use giftfall_shared::sim::Help;
    use serde::{Deserializer, Serializer};

    pub fn serialize<S: Serializer>(help: &Help, text: S) -> Result<S::Ok, S::Error> {
        text.serialize_u8(*help as u8)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(text: D) -> Result<Help, D::Error> {
        let level = super::number_within(text, 0..=Help::ALL.len() as u16 - 1)?;
        Ok(Help::ALL[usize::from(level)])
    }
}

#[derive(Debug, PartialEq)]
pub enum BadSettings {
    Newer,
    Damaged(user_toml::Error),
}

impl From<user_toml::Error> for BadSettings {
    fn from(mistake: user_toml::Error) -> Self {
        Self::Damaged(mistake)
    }
}

impl Default for Settings {
    fn default() -> Self {
        let mut settings = Self {
            version: VERSION,
            name: Self::festive_name(),
            language: None,
            effects_volume: Percent(100),
            music_volume: Percent(70),
            muted: false,
            full_screen: false,
            frame_cap: 60,
            reduced_motion: false,
            system_reduces_motion: false,
            high_contrast: None,
            text_size: None,
            play_by_ear: false,
            one_thumb: false,
            swap_sides: false,
            close_view: None,
            helping_hand: Help::None,
            recent_servers: Vec::new(),
            seen_garments: BTreeSet::new(),
            outfit_seed: 0,
            outfit: BTreeMap::new(),
            keys: Bindings::default(),
            solo: None,
            personal_bests: BTreeMap::new(),
        };
        settings.wear(&library().wardrobe.random_look());
        settings
    }
}

impl Settings {
    pub fn parse(text: &str) -> Result<Self, BadSettings> {
        #[derive(Deserialize)]
        struct Header {
            version: Option<u32>,
        }
        match user_toml::parse_text(text) {
            Ok(Header { version: Some(version) }) if version > VERSION => Err(BadSettings::Newer),
            _ => Ok(user_toml::parse_text(text)?),
        }
    }

    pub fn festive_name() -> String {
        festive_name(fastrand::usize(..8), fastrand::usize(..8))
    }

    /// All that can be suggested, in the same order in every language.
    pub fn festive_names() -> impl Iterator<Item = String> {
        (0..64).map(|number| festive_name(number / 8, number % 8))
    }

    /// These settings, which were once `before`, with the servers and the seen garments that other games
    /// have added to `stored`.
    pub fn merged_with(&self, stored: &Self, before: &Self) -> Self {
        let mut merged = self.clone();
        if self.seen_garments != before.seen_garments {
            merged.seen_garments.extend(stored.seen_garments.iter().cloned());
        }
        if self.recent_servers != before.recent_servers {
            merged.recent_servers.clone_from(&stored.recent_servers);
            let is_new = |address: &&String| !before.recent_servers.contains(address);
            let joined = self.recent_servers.iter().rev().filter(is_new);
            for address in joined.chain(self.recent_servers.first()) {
                merged.remember_server(address.clone());
            }
        }
        merged
    }

    /// Call it on every frame.
    pub fn follow(&mut self, Preferences { less_motion, .. }: Preferences) {
        if std::mem::replace(&mut self.system_reduces_motion, less_motion) != less_motion {
            self.reduced_motion = less_motion;
        }
    }

    pub fn is_high_contrast(&self, system: Preferences) -> bool {
        self.high_contrast.unwrap_or(system.more_contrast)
    }

    pub fn text_zoom(&self, system: Preferences) -> f32 {
        let automatic = if system.text_zoom >= LEAST_TEXT_ZOOM { system.text_zoom } else { 1.0 };
        self.text_size.map_or(automatic.min(2.0), |percent| f32::from(percent) / 100.0)
    }

    /// From 0 to 1.
    pub fn music_loudness(&self) -> f32 {
        let share = if self.play_by_ear { MUSIC_UNDER_CALLS } else { 1.0 };
        if self.muted { 0.0 } else { share * self.music_volume.loudness() }
    }

    /// As loud as it is to be played.
    pub fn mixed(&self, noise: Noise) -> Noise {
        let is_ducked = self.play_by_ear && !noise.sound.is_a_call();
        let share = if is_ducked { EFFECTS_UNDER_CALLS } else { 1.0 };
        Noise { volume: noise.volume * share * self.effects_volume.loudness(), ..noise }
    }

    pub fn look(&self) -> Look {
        let choices = self.outfit.iter().map(|(slot, choice)| format!("{slot}:{choice}"));
        Look { seed: self.outfit_seed, choices: choices.collect() }.tidied()
    }

    pub fn wear(&mut self, look: &Look) {
        let choices = look.choices.iter().filter_map(|choice| choice.split_once(':'));
        self.outfit = choices.map(|(slot, choice)| (slot.to_owned(), choice.to_owned())).collect();
        self.outfit_seed = look.seed;
    }

    /// The first outfit choice that the wardrobe lacks, as a line of the file.
    pub fn unknown_choice(&self) -> Option<String> {
        let is_offered = |slot, choice| library().wardrobe.choices(slot).contains(choice);
        let (slot, choice) = self.outfit.iter().find(|(slot, choice)| !is_offered(slot, choice))?;
        Some(format!("{slot} = {choice:?}"))
    }

    pub fn remember_server(&mut self, address: String) {
        self.recent_servers.retain(|known| *known != address);
        self.recent_servers.insert(0, address);
        self.recent_servers.truncate(MAX_RECENT_SERVERS);
    }
}
