//! The little that a platform has to supply for anything to be kept.

use std::ffi::{OsStr, OsString};
use std::time::Duration;

use crate::words::tr;

/// A group of entries: a folder, on a desktop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Settings,
    Progress,
    Replays,
    Arenas,
    Seats,
}

/// Named entries, which other games on the same machine may change at any time.
pub trait Store {
    /// `None` if there is no such entry. It reads no more than a sound entry could hold.
    fn read(&self, shelf: Shelf, name: &OsStr) -> Result<Option<Vec<u8>>, StoreError>;
    /// A failure or a crash leaves the old entry whole.
    fn write(&self, shelf: Shelf, name: &OsStr, bytes: &[u8]) -> Result<(), StoreError>;
    fn remove(&self, shelf: Shelf, name: &OsStr);
    /// In any order, and perhaps with some that are not the game's.
    fn names(&self, shelf: Shelf) -> Vec<OsString>;

    fn rename_settings(&self, from: &str, to: &str) -> Result<(), StoreError>;
    /// Where the player can find an entry, if it is a file.
    fn path(&self, _: Shelf, _name: &OsStr) -> Option<String> {
        None
    }

    /// A note that is this tab's alone, and outlasts a reload. A desktop's game is never reloaded.
    fn keeps_a_bookmark(&self) -> bool {
        false
    }
    fn bookmark(&self) -> Option<String> {
        None
    }
    fn set_bookmark(&self, _: &str) {}

    fn utc_now(&self) -> UtcTime;
    /// Why a replay was not kept after all, where writing goes on in the background.
    fn take_late_failure(&self) -> Option<StoreError> {
        None
    }

    /// Tells other games that this one is playing in a seat. Call it every second.
    fn claim_seat(&self, name: &OsStr);
    fn release_seat(&self, name: &OsStr);
    fn claim_on_seat(&self, name: &OsStr) -> Claim;
}

pub struct UtcTime {
    pub unix_seconds: u64,
    /// To the millisecond, as in `2026-12-24T18:30:00.000Z`.
    pub rfc_3339: String,
}

pub struct Claim {
    pub holder: Holder,
    /// Since a game last claimed the seat.
    pub age: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// It has the seat, or had it before its page was reloaded.
    ThisGame,
    AnotherGame,
    Nobody,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    NoHomeFolder,
    /// `detail` is the system's own account of it.
    Unreadable {
        file: String,
        detail: String,
    },
    Unwritable {
        file: String,
        detail: String,
    },
    BrowserFull,
    BrowserRefuses,
}

impl StoreError {
    pub fn sentence(&self) -> String {
        match self {
            Self::NoHomeFolder => tr!("store-no-home-folder"),
            Self::Unreadable { file, detail } => tr!("store-unreadable", file, detail),
            Self::Unwritable { file, detail } => tr!("store-unwritable", file, detail),
            Self::BrowserFull => tr!("store-browser-full"),
            Self::BrowserRefuses => tr!("store-browser-refuses"),
        }
    }
}
