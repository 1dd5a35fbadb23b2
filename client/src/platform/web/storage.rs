//! Settings in the browser's local storage, as the desktop's file has them, and replays in its database.

use std::ffi::{OsStr, OsString};

use giftfall_shared::session::{Recording, Replay};

use super::glue::{self, Offer, Shelf};
use crate::platform::{KEPT_REPLAYS, Storage};
use crate::settings::{Fault, Settings};

const SETTINGS_KEY: &str = "giftfall-settings";
const SET_ASIDE_KEY: &str = "giftfall-settings-damaged";

pub fn stored(shelf: Shelf, key: &str) -> Option<String> {
    glue::stored(shelf, &glue::text(key)).text()
}

/// Returns whether it worked.
pub fn store(shelf: Shelf, key: &str, value: &str) -> bool {
    glue::store(shelf, &glue::text(key), &glue::text(value))
}

pub fn read_replay(file: Offer) -> Option<Result<Replay, String>> {
    Some(
        Replay::read(&file.bytes()?)
            .map_err(|cause| format!("That file cannot be played: {cause}.")),
    )
}

#[derive(Default)]
pub struct PageStorage {
    saved: Option<Settings>,
    /// A newer game's settings must not be written over, and a refusal is not worth repeating.
    is_read_only: bool,
}

impl Storage for PageStorage {
    fn load_settings(&mut self) -> (Settings, Option<String>) {
        let Some(text) = stored(Shelf::Browser, SETTINGS_KEY) else { return Default::default() };
        let notice = match Settings::from_text(&text) {
            Ok(settings) => return (self.saved.insert(settings).clone(), None),
            Err(Fault::Newer) => {
                self.is_read_only = true;
                "Your settings are from a newer Giftfall, and are left as they are. Changes will not be saved.".to_owned()
            }
            Err(Fault::Damaged(cause)) => {
                store(Shelf::Browser, SET_ASIDE_KEY, &text);
                format!(
                    "Your settings were set aside, because of {cause}. The game starts with fresh ones."
                )
            }
        };
        (Settings::default(), Some(notice))
    }

    fn save_settings(&mut self, settings: &Settings) -> Result<(), String> {
        if self.is_read_only || self.saved.as_ref() == Some(settings) {
            return Ok(());
        }
        self.saved = Some(settings.clone());
        if toml::to_string(settings).is_ok_and(|text| store(Shelf::Browser, SETTINGS_KEY, &text)) {
            return Ok(());
        }
        self.is_read_only = true;
        Err("This browser lets the game keep nothing, so your settings last until the page closes."
            .to_owned())
    }

    fn save_replay(&self, recording: &Recording) -> Result<(), String> {
        let file = recording.to_file((glue::unix_ms() / 1000.0) as u64);
        let is_kept = glue::keep_replay(&glue::slice(&file), KEPT_REPLAYS as u32);
        is_kept
            .then_some(())
            .ok_or_else(|| "This browser keeps replays only until the page closes.".to_owned())
    }

    fn replay_names(&self) -> Vec<OsString> {
        glue::replay_names().text().unwrap_or_default().lines().map(OsString::from).collect()
    }

    fn open_replay(&self, name: &OsStr) -> Result<Replay, String> {
        let file = glue::replay(&glue::text(&name.to_string_lossy()));
        read_replay(file).unwrap_or_else(|| Err("That replay is no longer kept.".to_owned()))
    }
}
