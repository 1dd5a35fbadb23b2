//! The rounds that have been played here.
//!
//! Each is named for the moment when it ended, so names sort by age, and the newest fifty are kept.
//! One that the player has given another name is theirs, and is never removed.

use std::cell::Cell;
use std::ffi::{OsStr, OsString};
use std::rc::Rc;

use giftfall_shared::session::{Recording, Replay};

use super::{Shelf, Store, StoreError};
use crate::platform::FileDialog;
use crate::words::{self, tr};

const KEPT: usize = 50;
const EXTENSION: &str = ".giftfall";
/// With any digit for each 0. It is in UTC, so that the order holds wherever the machine travels.
const NAME_PATTERN: &str = "0000-00-00_00-00-00.000.giftfall";

pub struct Replays {
    store: Rc<dyn Store>,
    /// One that the player has yet to be told of.
    failure: Cell<Option<StoreError>>,
}

impl Replays {
    pub(super) fn new(store: Rc<dyn Store>) -> Self {
        Self { store, failure: Cell::new(None) }
    }

    pub fn keep(&self, recording: &Recording) {
        let now = self.store.utc_now();
        self.add(&now.rfc_3339, &recording.to_file(now.unix_seconds));
    }

    fn add(&self, rfc_3339: &str, file: &[u8]) {
        let stem = rfc_3339.trim_end_matches('Z').replace('T', "_").replace(':', "-");
        let name = OsString::from(stem + EXTENSION);
        if let Err(failure) = self.store.write(Shelf::Replays, &name, file) {
            return self.failure.set(Some(failure));
        }
        // The new one stays even if the clock has been put back.
        let others = self.names().into_iter().filter(|other| *other != name && is_dated(other));
        for old in others.skip(KEPT - 1) {
            self.store.remove(Shelf::Replays, &old);
        }
    }

    /// By name, backwards, which puts the newest first.
    pub fn names(&self) -> Vec<OsString> {
        let mut names = self.store.names(Shelf::Replays);
        names.retain(|name| is_a_replay(name));
        tiny_sort::unstable::sort_by(&mut names, |one, other| other.cmp(one));
        names
    }

    pub fn open(&self, name: &OsStr) -> Result<Replay, String> {
        let file = self.store.read(Shelf::Replays, name).map_err(|error| error.sentence())?;
        read_replay(&name.to_string_lossy(), &file.ok_or_else(|| tr!("replay-gone"))?)
    }

    /// Hands the player a copy, as a file.
    pub fn export(&self, name: &OsStr, dialog: &dyn FileDialog) {
        if let Ok(Some(file)) = self.store.read(Shelf::Replays, name) {
            dialog.save(&name.to_string_lossy(), &file);
        }
    }

    pub(super) fn take_warning(&self) -> Option<String> {
        let failure = self.failure.take().or_else(|| self.store.take_late_failure())?;
        Some(tr!("replay-not-kept", cause = failure.sentence()))
    }
}

/// The error calls the file `name`.
pub fn read_replay(name: &str, file: &[u8]) -> Result<Replay, String> {
    Replay::read(file).map_err(|error| words::bad_replay(name, &error))
}

/// By its file's name.
pub fn is_a_replay(name: &OsStr) -> bool {
    name.as_encoded_bytes().ends_with(EXTENSION.as_bytes())
}

fn is_dated(name: &OsStr) -> bool {
    let shape = |&byte: &u8| if byte.is_ascii_digit() { b'0' } else { byte };
    name.as_encoded_bytes().iter().map(shape).eq(NAME_PATTERN.bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::desktop::storage::in_folder;

    #[test]
    fn the_newest_fifty_are_kept_and_so_is_a_renamed_one() {
        let home = tempfile::tempdir().unwrap();
        let (folder, replays) = (home.path().join("replays"), in_folder(home.path()).replays);
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("1st win.giftfall"), "mine").unwrap();
        for second in 0..60 {
            replays
                .add(&format!("2026-12-24T18:30:{second:02}.000Z"), second.to_string().as_bytes());
        }
        let text = |name| std::fs::read_to_string(folder.join(name)).unwrap();
        let kept: Vec<_> = replays.names().into_iter().map(text).collect();
        assert_eq!([&kept[0], &kept[49], &kept[50]], ["59", "10", "mine"]);
        assert_eq!((kept.len(), replays.take_warning()), (51, None));
        assert!(is_dated(&replays.names()[0]));
    }

    #[test]
    fn each_replay_that_cannot_be_written_is_told_of_once() {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("replays"), "in the folder's way").unwrap();
        let replays = in_folder(home.path()).replays;
        for _ in 0..2 {
            replays.add("2026-12-24T18:30:00.000Z", b"a round");
            assert!(replays.take_warning().unwrap().ends_with("replay will not be kept."));
            assert_eq!(replays.take_warning(), None);
        }
    }
}
