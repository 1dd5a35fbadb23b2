//! What the game keeps, in a real folder: settings that are shared and edited, arenas, seats, and
//! all that earlier releases stored.

#![expect(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod arenas;
mod releases;
mod seats;
mod settings;

use giftfall::platform::Storage;
use giftfall::platform::desktop::storage::in_folder;
use giftfall::settings::Settings;
use tempfile::TempDir;

const SETTINGS_FILE: &str = "settings.toml";

/// The folder that a machine's games share.
struct Home(TempDir);

/// A game that has started, with what it was told about its settings.
struct Game {
    storage: Storage,
    settings: Settings,
    warning: Option<String>,
}

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with_settings(bytes: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.edit_settings(bytes);
        home
    }

    fn edit_settings(&self, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(SETTINGS_FILE), bytes).unwrap();
    }

    fn text_of(&self, file: &str) -> String {
        std::fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    fn start_game(&self) -> Game {
        Game::start(in_folder(self.0.path()))
    }
}

impl Game {
    fn start(mut storage: Storage) -> Self {
        Self { settings: storage.settings.load(), warning: storage.take_warning(), storage }
    }

    /// Returns what the player is told.
    fn save(&mut self) -> Option<String> {
        self.storage.settings.save(&self.settings);
        self.storage.take_warning()
    }
}
