//! The game's folders, as a store.
//!
//! Each shelf is a folder and each entry a file, which is replaced whole or not at all. A game claims
//! a seat by locking its file, since the system lifts a lock however the game ends, and it keeps
//! touching the file, which tells the next game how long ago that was.

use std::cell::RefCell;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use giftfall_shared::stored::MAX_REPLAY_BYTES;
use giftfall_shared::user_toml;

use crate::input::KeyLabels;
use crate::platform::storage::{Claim, Holder, Shelf, Storage, Store, StoreError, UtcTime};

/// Each is `None` where there is no home folder.
#[derive(Clone)]
pub struct Folders {
    config: Option<PathBuf>,
    data: Option<PathBuf>,
}

impl Folders {
    /// `data_dir` takes the place of the system's usual ones.
    pub fn new(data_dir: Option<&Path>) -> Self {
        let usual = directories::ProjectDirs::from("", "", "Giftfall");
        let config = data_dir.or(usual.as_ref().map(|usual| usual.config_dir()));
        let data = data_dir.or(usual.as_ref().map(|usual| usual.data_dir()));
        Self { config: config.map(Path::to_owned), data: data.map(Path::to_owned) }
    }

    pub fn in_data(&self, name: &str) -> Option<PathBuf> {
        self.data.as_ref().map(|folder| folder.join(name))
    }

    pub fn storage(&self, labels: &KeyLabels) -> Storage {
        Storage::new(Files { folders: self.clone(), claimed: RefCell::default() }, labels)
    }
}

/// Storage with everything under one folder, as with `--data-dir`, for an American keyboard.
pub fn in_folder(folder: &Path) -> Storage {
    Folders::new(Some(folder)).storage(&KeyLabels::default())
}

struct Files {
    folders: Folders,
    /// The seat's file that this game has locked.
    claimed: RefCell<Option<(OsString, File)>>,
}

impl Files {
    fn folder(&self, shelf: Shelf) -> Result<PathBuf, StoreError> {
        let folder = match shelf {
            Shelf::Settings => self.folders.config.clone(),
            Shelf::Progress => self.folders.in_data("progress"),
            Shelf::Replays => self.folders.in_data("replays"),
            Shelf::Arenas => self.folders.in_data("arenas"),
            Shelf::Seats => self.folders.in_data("seats"),
        };
        folder.ok_or(StoreError::NoHomeFolder)
    }

    fn open_seat(&self, name: &OsStr, may_write: bool) -> Option<File> {
        let file = self.folder(Shelf::Seats).ok()?.join(name);
        File::options().read(true).write(may_write).open(file).ok()
    }

    fn has_claimed(&self, seat: &OsStr) -> bool {
        self.claimed.borrow().as_ref().is_some_and(|(claimed, _)| claimed == seat)
    }
}

impl Store for Files {
    fn read(&self, shelf: Shelf, name: &OsStr) -> Result<Option<Vec<u8>>, StoreError> {
        let file = self.folder(shelf)?.join(name);
        let bytes = match shelf {
            Shelf::Replays => read_replay_file(&file),
            _ => File::open(&file).and_then(user_toml::read),
        };
        match bytes {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(StoreError::Unreadable {
                file: file.display().to_string(),
                detail: error.to_string(),
            }),
        }
    }

    fn write(&self, shelf: Shelf, name: &OsStr, bytes: &[u8]) -> Result<(), StoreError> {
        // A lock would stay with the file that is being replaced.
        self.release_seat(name);
        let file = self.folder(shelf)?.join(name);
        write_atomically(&file, bytes).map_err(|error| unwritable(&file, &error))
    }

    fn remove(&self, shelf: Shelf, name: &OsStr) {
        if let Ok(folder) = self.folder(shelf) {
            let _ = std::fs::remove_file(folder.join(name));
        }
    }

    fn names(&self, shelf: Shelf) -> Vec<OsString> {
        let entries = self.folder(shelf).ok().and_then(|folder| folder.read_dir().ok());
        entries.into_iter().flatten().flatten().map(|entry| entry.file_name()).collect()
    }

    fn rename_settings(&self, from: &str, to: &str) -> Result<(), StoreError> {
        let folder = self.folder(Shelf::Settings)?;
        let (from, to) = (folder.join(from), folder.join(to));
        std::fs::rename(&from, to).map_err(|error| unwritable(&from, &error))
    }

    fn path(&self, shelf: Shelf, name: &OsStr) -> Option<String> {
        Some(self.folder(shelf).ok()?.join(name).display().to_string())
    }

    fn utc_now(&self) -> UtcTime {
        let now = jiff::Timestamp::now();
        UtcTime { unix_seconds: now.as_second().unsigned_abs(), rfc_3339: format!("{now:.3}") }
    }

    fn claim_seat(&self, name: &OsStr) {
        if !self.has_claimed(name) {
            let locked = self.open_seat(name, true).filter(|file| file.try_lock().is_ok());
            self.claimed.replace(locked.map(|file| (name.to_owned(), file)));
        }
        if let Some((_, file)) = &*self.claimed.borrow() {
            let _ = file.set_modified(SystemTime::now());
        }
    }

    fn release_seat(&self, name: &OsStr) {
        if self.has_claimed(name) {
            self.claimed.take();
        }
    }

    fn claim_on_seat(&self, name: &OsStr) -> Claim {
        let file = self.open_seat(name, false);
        let holder = if self.has_claimed(name) {
            Holder::ThisGame
        } else if file.as_ref().is_some_and(|file| file.try_lock_shared().is_err()) {
            Holder::AnotherGame
        } else {
            Holder::Nobody
        };
        let touched = file.and_then(|file| file.metadata().ok()?.modified().ok());
        Claim { holder, age: touched.and_then(|time| time.elapsed().ok()).unwrap_or_default() }
    }
}

/// It names only the kind of error, since the system's account names a draft that differs each time.
fn unwritable(file: &Path, error: &io::Error) -> StoreError {
    StoreError::Unwritable { file: file.display().to_string(), detail: error.kind().to_string() }
}

pub fn read_replay_file(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MAX_REPLAY_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A crash leaves either the old file or the new one, whole. Only its owner can read it, which keeps
/// a seat's token private.
pub(super) fn write_atomically(file: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link, and what it points to is replaced.
    let file = file.canonicalize().unwrap_or(file.to_owned());
    let folder = file.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&file).map(drop).map_err(|failure| failure.error)
}
