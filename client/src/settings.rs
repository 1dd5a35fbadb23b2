//! What the game remembers. `docs/playing.md` lists the keys.

use std::collections::BTreeMap;

use giftfall_shared::protocol::Look;
use giftfall_shared::sim::Help;
use giftfall_shared::user_toml;
use serde::{Deserialize, Serialize};

use crate::art::library;
use crate::input::Bindings;

const VERSION: u32 = 1;
const MAX_RECENT_SERVERS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    version: u32,
    pub name: String,
    pub effects_volume: Percent,
    pub music_volume: Percent,
    pub full_screen: bool,
    #[serde(deserialize_with = "frame_cap")]
    pub frame_cap: u16,
    pub reduced_motion: bool,
    /// The touch stick on the right. Only a browser sets it; release 1 would refuse the key.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub swap_sides: bool,
    /// As a level from 0 to 2. Release 1 would refuse this key too.
    #[serde(with = "level", skip_serializing_if = "level::is_off")]
    pub helping_hand: Help,
    /// Newest first.
    pub recent_servers: Vec<String>,
    /// Draws whatever `outfit` leaves open.
    pub outfit_seed: u32,
    pub outfit: BTreeMap<String, String>,
    pub keys: Bindings,
    pub personal_bests: BTreeMap<String, u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Percent(pub u8);

impl Percent {
    /// From 0 to 1, in steps that sound even.
    pub fn loudness(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl TryFrom<i64> for Percent {
    type Error = &'static str;

    fn try_from(value: i64) -> Result<Self, &'static str> {
        (0..=100).contains(&value).then_some(Self(value as u8)).ok_or("it must be 0 to 100")
    }
}

fn frame_cap<'de, D: serde::Deserializer<'de>>(text: D) -> Result<u16, D::Error> {
    let cap = Some(u16::deserialize(text)?).filter(|cap| (20..=1000).contains(cap));
    cap.ok_or_else(|| serde::de::Error::custom("it must be 20 to 1000"))
}

mod level {
    use giftfall_shared::sim::Help;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn is_off(help: &Help) -> bool {
        *help == Help::None
    }

    pub fn serialize<S: Serializer>(help: &Help, text: S) -> Result<S::Ok, S::Error> {
        text.serialize_u8(*help as u8)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(text: D) -> Result<Help, D::Error> {
        let help = Help::ALL.get(usize::from(u16::deserialize(text)?));
        help.copied().ok_or_else(|| Error::custom("it must be 0, 1 or 2"))
    }
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    Newer,
    Damaged(String),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: Self::festive_name(),
            effects_volume: Percent(100),
            music_volume: Percent(70),
            full_screen: false,
            frame_cap: 60,
            reduced_motion: false,
            swap_sides: false,
            helping_hand: Help::None,
            recent_servers: Vec::new(),
            outfit_seed: fastrand::u32(1..),
            outfit: BTreeMap::new(),
            keys: Bindings::default(),
            personal_bests: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        Self::from_text(&user_toml::decode(bytes).map_err(Fault::Damaged)?)
    }

    pub fn from_text(text: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Header {
            version: Option<u32>,
        }
        match user_toml::parse_text(text) {
            Ok(Header { version: Some(version) }) if version > VERSION => Err(Fault::Newer),
            _ => user_toml::parse_text(text).map_err(Fault::Damaged),
        }
    }

    pub fn festive_name() -> String {
        const MOODS: [&str; 8] =
            ["Jolly", "Merry", "Cosy", "Frosty", "Nimble", "Snug", "Plucky", "Rosy"];
        const CREATURES: [&str; 8] = ["Fox", "Otter", "Hare", "Owl", "Elk", "Wren", "Seal", "Lynx"];
        let pick = |words: [&'static str; 8]| words[fastrand::usize(..words.len())];
        format!("{} {}", pick(MOODS), pick(CREATURES))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_releases_file_opens_whole() {
        let text = include_str!("../tests/fixtures/settings-1.toml");
        let settings = Settings::parse(text.as_bytes()).unwrap();
        assert_eq!(
            (settings.name.as_str(), settings.music_volume, settings.frame_cap),
            ("Zoë", Percent(30), 144)
        );
        assert_eq!(settings.unknown_choice(), None);
        let written: toml::Table = toml::to_string(&settings).unwrap().parse().unwrap();
        for (key, value) in text.parse::<toml::Table>().unwrap() {
            assert_eq!(written[&key], value, "{key}");
        }
        assert!(!written.contains_key("swap-sides") && !written.contains_key("helping-hand"));
    }

    #[test]
    fn the_helping_hand_is_kept_as_its_level() {
        let settings = Settings::from_text("helping-hand = 2").unwrap();
        assert_eq!(settings.helping_hand, Help::NoHits);
        assert!(toml::to_string(&settings).unwrap().contains("helping-hand = 2"));
        assert!(matches!(Settings::from_text("helping-hand = 3"), Err(Fault::Damaged(_))));
    }

    #[test]
    fn a_browsers_settings_open_whole() {
        let text = include_str!("../tests/fixtures/settings-1-browser.toml");
        let written = toml::to_string(&Settings::from_text(text).unwrap()).unwrap();
        assert!(text.lines().all(|line| written.contains(line)), "{written}");
    }
}
