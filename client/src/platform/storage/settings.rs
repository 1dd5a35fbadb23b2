//! The stored settings, which a player may edit and several games may share.
//!
//! A game remembers the settings as it last read or saved them. To save, it reads the store again and
//! changes only the keys that it has changed itself since then. So comments stay, and so does
//! whatever an editor or another game has written meanwhile. Settings that cannot be understood are
//! never written over: at the start they are set aside, and later on the change waits.

use std::ffi::OsStr;
use std::rc::Rc;

use giftfall_shared::protocol::Name;
use giftfall_shared::user_toml;
use macroquad::input::KeyCode;

use super::{Shelf, Store, StoreError, changes, decode};
use crate::input::KeyLabels;
use crate::settings::{BadSettings, Settings};
use crate::words::{self, tr};

const NAME: &str = "settings.toml";

pub struct StoredSettings {
    store: Rc<dyn Store>,
    /// Each key's place on the keyboard, with what stored settings call it.
    key_names: Vec<(KeyCode, KeyCode)>,
    /// The game's settings when they were last read or written. The store may have changed since.
    saved: Settings,
    /// A first run saves even with no change, to keep the name and the outfit that it has drawn.
    is_first_run: bool,
    new_name: Option<Name>,
    /// Why saving fails, once the player has been told. It is tried again in silence.
    known_obstacle: Option<Obstacle>,
    warning: Option<String>,
}

/// Why the stored settings can be neither used nor changed.
#[derive(PartialEq)]
enum Obstacle {
    Store(StoreError),
    Content(BadSettings),
}

impl StoredSettings {
    pub(super) fn new(store: Rc<dyn Store>, labels: &KeyLabels) -> Self {
        Self {
            store,
            key_names: labels.names(),
            saved: Settings::default(),
            is_first_run: false,
            new_name: None,
            known_obstacle: None,
            warning: None,
        }
    }

    /// The settings that are loaded next have this name, as if the player had just typed it.
    pub fn rename_on_loading(&mut self, name: Name) {
        self.new_name = Some(name);
    }

    /// Fresh ones, if there are none that can be used.
    pub fn load(&mut self) -> Settings {
        // Only by now are there a language and a seed, for the name and the look.
        self.saved = Settings::default();
        match self.read() {
            Ok(Some((_, stored))) => self.adopt(stored),
            Ok(None) => self.is_first_run = true,
            Err(Obstacle::Content(BadSettings::Damaged(mistake))) => self.set_aside(&mistake),
            Err(obstacle) => self.warn_of(obstacle),
        }
        let mut settings = self.saved.clone();
        if let Some(name) = self.new_name.take() {
            settings.name = name.to_string();
        }
        settings
    }

    /// It does nothing unless they have changed.
    pub fn save(&mut self, settings: &Settings) {
        if *settings == self.saved && !self.is_first_run {
            return;
        }
        self.is_first_run = false;
        match self.write_changes(settings) {
            Ok(()) => {
                self.saved.clone_from(settings);
                self.known_obstacle = None;
            }
            Err(obstacle) => self.warn_of(obstacle),
        }
    }

    pub(super) fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    /// The stored text, and what it says.
    fn read(&self) -> Result<Option<(String, Settings)>, Obstacle> {
        let bytes = self.store.read(Shelf::Settings, NAME.as_ref()).map_err(Obstacle::Store)?;
        let Some(bytes) = bytes else { return Ok(None) };
        let text = decode(&bytes).map_err(|error| Obstacle::Content(error.into()))?;
        let settings = Settings::parse(&text).map_err(Obstacle::Content)?;
        Ok(Some((text, settings)))
    }

    fn adopt(&mut self, stored: Settings) {
        let places: Vec<_> = self.key_names.iter().map(|&(place, name)| (name, place)).collect();
        self.saved = stored;
        self.saved.keys = self.saved.keys.renamed(&places);
        // The choice stays in the store, since another version may have it.
        self.warning = self.saved.unknown_choice().map(|line| match self.path() {
            Some(file) => tr!("settings-file-unknown-choice", file, line),
            None => tr!("settings-unknown-choice", line),
        });
    }

    fn set_aside(&mut self, mistake: &user_toml::Error) {
        let taken = self.store.names(Shelf::Settings);
        let name = (1..=taken.len() + 1)
            .map(|count| format!("settings-damaged-{count}.toml"))
            .find(|name| !taken.iter().any(|other| other == OsStr::new(name)))
            .unwrap_or_default();
        if let Err(error) = self.store.rename_settings(NAME, &name) {
            return self.warn_of(Obstacle::Store(error));
        }
        self.is_first_run = true;
        let mistake = words::toml_mistake(mistake);
        self.warning = Some(match self.path() {
            Some(file) => tr!("settings-file-set-aside", file, name, mistake),
            None => tr!("settings-set-aside", mistake),
        });
    }

    fn write_changes(&self, settings: &Settings) -> Result<(), Obstacle> {
        let text = match self.read()? {
            None => self.to_text(settings),
            Some((text, stored)) => {
                let merged = settings.merged_with(&stored, &self.saved);
                let (before, after) = (self.to_text(&self.saved), self.to_text(&merged));
                changes::apply(&user_toml::tidy(&text), &before, &after)
                    .map_err(|error| Obstacle::Content(error.into()))?
            }
        };
        self.store.write(Shelf::Settings, NAME.as_ref(), text.as_bytes()).map_err(Obstacle::Store)
    }

    fn to_text(&self, settings: &Settings) -> String {
        let mut stored = settings.clone();
        stored.keys = stored.keys.renamed(&self.key_names);
        toml::to_string(&stored).expect("TOML has a form for every setting")
    }

    fn warn_of(&mut self, obstacle: Obstacle) {
        if self.known_obstacle.as_ref() == Some(&obstacle) {
            return;
        }
        let cause = match (&obstacle, self.path()) {
            (Obstacle::Store(error), _) => error.sentence(),
            (Obstacle::Content(BadSettings::Newer), Some(file)) => tr!("settings-file-newer", file),
            (Obstacle::Content(BadSettings::Newer), None) => tr!("settings-newer"),
            (Obstacle::Content(BadSettings::Damaged(mistake)), Some(file)) => {
                tr!("settings-file-now-damaged", file, mistake = words::toml_mistake(mistake))
            }
            (Obstacle::Content(BadSettings::Damaged(mistake)), None) => {
                tr!("settings-now-damaged", mistake = words::toml_mistake(mistake))
            }
        };
        self.warning = Some(tr!("settings-not-kept", cause));
        self.known_obstacle = Some(obstacle);
    }

    fn path(&self) -> Option<String> {
        self.store.path(Shelf::Settings, NAME.as_ref())
    }
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode::{A, D, Q, W};

    use super::*;
    use crate::input::{Action, Hand, Key};
    use crate::platform::desktop::storage::Folders;

    #[test]
    fn keys_that_were_stored_by_letter_stay_the_same_keys() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(NAME);
        std::fs::write(&file, "[keys.left-hand]\nleft = ['Q']\njump = ['Z']").unwrap();
        let french = || Folders::new(Some(folder.path())).storage(&KeyLabels::french()).settings;
        let mut stored = french();
        let mut settings = stored.load();
        let keys = [Action::Left, Action::Right, Action::Jump]
            .map(|action| settings.keys.keys(Hand::Left, action));
        assert_eq!(keys, [A, D, W].map(|place| vec![Key::new(place).unwrap()]));

        settings.keys.bind(Hand::Left, Action::Run, Key::new(Q).unwrap());
        stored.save(&settings);
        assert!(std::fs::read_to_string(&file).unwrap().contains("run = [\"A\"]"));
        assert_eq!(french().load().keys, settings.keys);
    }
}
