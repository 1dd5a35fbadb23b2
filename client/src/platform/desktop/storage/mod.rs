//! The settings file, and the folders of replays and of seats.

mod replays;
mod seats;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use giftfall_shared::protocol::ResumeToken;
use giftfall_shared::session::{Recording, Replay};
use giftfall_shared::user_toml;
pub use replays::open_replay;
use seats::SeatFile;

use crate::platform::{LeftSeat, Storage};
use crate::settings::{self, Settings};

const SETTINGS_FILE: &str = "settings.toml";
const MAX_SET_ASIDE: u32 = 1000;

pub(super) struct Files {
    /// `None` where there is no home folder.
    replays: Option<PathBuf>,
    /// `None` too if there is a file that must not be written over.
    settings_file: Option<PathBuf>,
    saved: Option<Settings>,
    seats: Option<PathBuf>,
    own_seat: Option<SeatFile>,
}

impl Files {
    pub fn new(data_dir: Option<&Path>) -> Self {
        let usual = directories::ProjectDirs::from("", "", "Giftfall");
        let config = data_dir.or(usual.as_ref().map(|usual| usual.config_dir()));
        let data = data_dir.or(usual.as_ref().map(|usual| usual.data_dir()));
        Self {
            replays: data.map(|folder| folder.join("replays")),
            settings_file: config.map(|folder| folder.join(SETTINGS_FILE)),
            saved: None,
            seats: data.map(|folder| folder.join("seats")),
            own_seat: None,
        }
    }

    /// Returns any notice for the player. After an error, nothing is saved.
    fn load(&mut self) -> Result<Option<String>, String> {
        let file = self
            .settings_file
            .take()
            .ok_or("There is no home folder; give one with --data-dir.")?;
        let shown = file.display();
        let bytes = std::fs::File::open(&file).and_then(user_toml::read);
        let notice = match bytes.map(|bytes| Settings::parse(&bytes)) {
            // An unknown choice stays in the file, since another version may have it.
            Ok(Ok(settings)) => self.saved.insert(settings).unknown_choice().map(|line| {
                format!("{shown} has {line}, which the Wardrobe does not offer. It is ignored.")
            }),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(format!("{shown} cannot be read: {error}.")),
            Ok(Err(settings::Fault::Newer)) => {
                return Err(format!("{shown} is from a newer Giftfall, and is left as it is."));
            }
            Ok(Err(settings::Fault::Damaged(cause))) => {
                let name = set_aside(&file).map_err(|error| {
                    format!("{shown} has a mistake at {cause}, and cannot be set aside: {error}.")
                })?;
                Some(format!(
                    "{shown} was set aside as {name}, because of {cause}. The game starts with fresh settings."
                ))
            }
        };
        self.settings_file = Some(file);
        Ok(notice)
    }
}

impl Storage for Files {
    fn load_settings(&mut self) -> (Settings, Option<String>) {
        let notice =
            self.load().unwrap_or_else(|why| Some(format!("{why} Changes will not be saved.")));
        (self.saved.clone().unwrap_or_default(), notice)
    }

    fn save_settings(&mut self, settings: &Settings) -> Result<(), String> {
        let has_changed = self.saved.as_ref() != Some(settings);
        let Some(file) = self.settings_file.as_ref().filter(|_| has_changed) else { return Ok(()) };
        self.saved = Some(settings.clone());
        let text = toml::to_string(settings).map_err(io::Error::other);
        text.and_then(|text| write_atomically(file, text.as_bytes()))
            .map_err(|error| format!("{} cannot be saved: {error}.", file.display()))
    }

    fn save_replay(&self, recording: &Recording) -> Result<(), String> {
        let Some(folder) = &self.replays else { return Ok(()) };
        let now = jiff::Timestamp::now();
        replays::add(folder, now, &recording.to_file(now.as_second().unsigned_abs()))
    }

    fn replay_names(&self) -> Vec<OsString> {
        self.replays.as_deref().map(replays::list).unwrap_or_default()
    }

    fn open_replay(&self, name: &OsStr) -> Result<Replay, String> {
        open_replay(&self.replays.clone().unwrap_or_default().join(name))
    }

    fn keep_seat(&mut self, seat: LeftSeat) {
        match &mut self.own_seat {
            Some(own) if own.seat == seat => own.touch(),
            _ => {
                self.stop_keeping_seat(false);
                self.own_seat = self.seats.as_ref().map(|folder| SeatFile::create(folder, seat));
            }
        }
    }

    fn stop_keeping_seat(&mut self, is_still_held: bool) {
        if let Some(own) = self.own_seat.take().filter(|_| !is_still_held) {
            own.remove();
        }
    }

    fn left_seats(&self) -> Vec<LeftSeat> {
        self.seats.iter().flat_map(|folder| seats::left(folder)).map(|(seat, _)| seat).collect()
    }

    fn forget_seat(&self, token: ResumeToken) {
        let left = self.seats.iter().flat_map(|folder| seats::left(folder));
        for (_, file) in left.filter(|(seat, _)| seat.token == token) {
            let _ = std::fs::remove_file(file);
        }
    }
}

/// Returns the file's new name.
fn set_aside(file: &Path) -> io::Result<String> {
    let mut names = (1..MAX_SET_ASIDE).map(|count| format!("settings-damaged-{count}.toml"));
    let name = names
        .find(|name| !file.with_file_name(name).exists())
        .ok_or(io::ErrorKind::AlreadyExists)?;
    std::fs::rename(file, file.with_file_name(&name)).map(|()| name)
}

/// A crash leaves either the old file or the new one, whole.
fn write_atomically(file: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link, and what it points to is replaced.
    let file = file.canonicalize().unwrap_or(file.to_owned());
    let folder = file.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&file).map(drop).map_err(|failure| failure.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open_with(text: &str) -> (tempfile::TempDir, Files, Settings, Option<String>) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(SETTINGS_FILE), text).unwrap();
        let mut store = Files::new(Some(folder.path()));
        let (settings, notice) = store.load_settings();
        (folder, store, settings, notice)
    }

    fn text_of(folder: &tempfile::TempDir, name: &str) -> String {
        std::fs::read_to_string(folder.path().join(name)).unwrap()
    }

    #[test]
    fn a_file_is_rewritten_only_for_a_change_and_then_reads_back() {
        let (folder, mut store, mut settings, notice) = open_with("# Mine\nname = 'Ada'");
        assert_eq!(
            (settings.name.as_str(), notice, store.save_settings(&settings)),
            ("Ada", None, Ok(()))
        );
        assert!(text_of(&folder, SETTINGS_FILE).starts_with("# Mine"));

        settings.name = "さくら \"2\"".to_owned();
        store.save_settings(&settings).unwrap();
        assert_eq!(Files::new(Some(folder.path())).load_settings().0, settings);
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn each_damaged_file_is_set_aside_with_a_notice() {
        let (folder, mut store, settings, notice) = open_with("name = 'Ada'\nmusic_volume = 400");
        assert!(notice.unwrap().contains("line 2, music-volume"));
        store.save_settings(&settings).unwrap();
        std::fs::write(folder.path().join(SETTINGS_FILE), "[[").unwrap();
        assert!(
            Files::new(Some(folder.path()))
                .load_settings()
                .1
                .unwrap()
                .contains("settings-damaged-2.toml")
        );
        assert!(text_of(&folder, "settings-damaged-1.toml").contains("Ada"));
    }

    #[test]
    fn a_garment_that_the_wardrobe_lacks_is_named_and_kept() {
        for (slot, choice) in [("hair", "Plait"), ("cape", "red")] {
            let line = format!("{slot} = {choice:?}");
            let (folder, mut store, mut settings, notice) = open_with(&format!("[outfit]\n{line}"));
            assert!(notice.unwrap().contains(&line));
            settings.name = "Ada".to_owned();
            store.save_settings(&settings).unwrap();
            let saved = text_of(&folder, SETTINGS_FILE);
            assert!(saved.contains("Ada") && saved.contains(&line), "{saved}");
        }
    }

    #[test]
    fn a_newer_versions_file_is_left_alone() {
        let (folder, mut store, settings, notice) = open_with("version = 2\nwings = true");
        assert!(notice.unwrap().contains("newer"));
        store.save_settings(&settings).unwrap();
        assert_eq!(text_of(&folder, SETTINGS_FILE), "version = 2\nwings = true");
    }
}
