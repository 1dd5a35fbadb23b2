//! The note that a browser's tab keeps for a reload, which a desktop's store has no place for.

use std::cell::RefCell;
use std::ffi::{OsStr, OsString};
use std::time::Duration;

use giftfall::input::KeyLabels;
use giftfall::platform::storage::{
    Claim, Holder, RunBookmark, Shelf, Storage, Store, StoreError, UtcTime,
};

/// A store that refuses everything but its bookmark.
#[derive(Default)]
struct Tab(RefCell<String>);

pub fn run_bookmark() -> RunBookmark {
    Storage::new(Tab::default(), &KeyLabels::default()).bookmark
}

impl Store for Tab {
    fn keeps_a_bookmark(&self) -> bool {
        true
    }

    fn bookmark(&self) -> Option<String> {
        Some(self.0.borrow().clone())
    }

    fn set_bookmark(&self, note: &str) {
        self.0.replace(note.to_owned());
    }

    fn read(&self, _: Shelf, _: &OsStr) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(None)
    }

    fn write(&self, _: Shelf, _: &OsStr, _: &[u8]) -> Result<(), StoreError> {
        Err(StoreError::BrowserRefuses)
    }

    fn remove(&self, _: Shelf, _: &OsStr) {}

    fn names(&self, _: Shelf) -> Vec<OsString> {
        Vec::new()
    }

    fn rename_settings(&self, _: &str, _: &str) -> Result<(), StoreError> {
        Err(StoreError::BrowserRefuses)
    }

    fn utc_now(&self) -> UtcTime {
        UtcTime { unix_seconds: 0, rfc_3339: String::new() }
    }

    fn claim_seat(&self, _: &OsStr) {}
    fn release_seat(&self, _: &OsStr) {}

    fn claim_on_seat(&self, _: &OsStr) -> Claim {
        Claim { holder: Holder::Nobody, age: Duration::ZERO }
    }
}
