//! The browser's storage, as a store.
//!
//! Settings, progress, arenas and seats are text in local storage, which all of a site's tabs share, and
//! replays are in its database. A tab's own seat is also kept with its entry in the tab's history. That
//! outlasts a reload even where the browser refuses all storage, and says which of several seats is this tab's.
//!
//! A tab claims a seat by writing its id and the time beside it. One that is frozen or has crashed
//! stops doing so, and its claim lapses.

use std::ffi::{OsStr, OsString};
use std::time::Duration;

use super::glue::{self, Outcome};
use crate::platform::storage::{Claim, Holder, Shelf, Store, StoreError, UtcTime};

const KEY_PREFIX: &str = "giftfall-";
const SETTINGS_EXTENSION: &str = ".toml";
const CLAIM_LAPSES_AFTER: Duration = Duration::from_secs(3);
/// In a claim that has been released.
const NO_TAB: u32 = 0;

pub struct PageStore;

/// What the keys of a shelf's entries in local storage start with.
fn prefix(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Arenas => "giftfall-arena-",
        Shelf::Progress => "giftfall-progress-",
        Shelf::Settings | Shelf::Seats | Shelf::Replays => KEY_PREFIX,
    }
}

fn key(name: &OsStr) -> String {
    format!("{KEY_PREFIX}{}", name.to_string_lossy().trim_end_matches(SETTINGS_EXTENSION))
}

fn key_on(shelf: Shelf, name: &OsStr) -> String {
    [prefix(shelf), &name.to_string_lossy()].concat()
}

fn stored(key: &str) -> Option<String> {
    glue::stored(&glue::text(key)).text()
}

fn store(key: &str, value: &[u8]) -> Result<(), StoreError> {
    failure(glue::store(&glue::text(key), &glue::slice(value))).map_or(Ok(()), Err)
}

fn failure(outcome: Outcome) -> Option<StoreError> {
    match outcome {
        Outcome::DONE => None,
        Outcome::FULL => Some(StoreError::BrowserFull),
        _ => Some(StoreError::BrowserRefuses),
    }
}

/// The name and the entry of this tab's own seat.
fn own_seat() -> Option<(OsString, String)> {
    let kept = glue::own_seat().text()?;
    kept.split_once('\n').map(|(name, entry)| (name.into(), entry.to_owned()))
}

fn own_entry(name: &OsStr) -> Option<String> {
    own_seat().filter(|(own, _)| own == name).map(|(_, entry)| entry)
}

fn claim_key(seat: &OsStr) -> String {
    format!("{KEY_PREFIX}claim-{}", seat.to_string_lossy())
}

/// The tab that last claimed a seat, and when.
fn read_claim(seat: &OsStr) -> Option<(u32, u64)> {
    let claim = stored(&claim_key(seat))?;
    let (tab, unix_ms) = claim.split_once(' ')?;
    tab.parse().ok().zip(unix_ms.parse().ok())
}

fn write_claim(seat: &OsStr, tab: u32) {
    let _ = store(&claim_key(seat), format!("{tab} {}", unix_ms()).as_bytes());
}

fn unix_ms() -> u64 {
    glue::unix_ms() as u64
}

impl Store for PageStore {
    fn read(&self, shelf: Shelf, name: &OsStr) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(match shelf {
            Shelf::Settings => stored(&key(name)).map(String::into_bytes),
            Shelf::Arenas | Shelf::Progress => stored(&key_on(shelf, name)).map(String::into_bytes),
            Shelf::Seats => stored(&key(name)).or_else(|| own_entry(name)).map(String::into_bytes),
            Shelf::Replays => glue::replay(&glue::text(&name.to_string_lossy())).bytes(),
        })
    }

    fn write(&self, shelf: Shelf, name: &OsStr, bytes: &[u8]) -> Result<(), StoreError> {
        match shelf {
            Shelf::Settings => store(&key(name), bytes),
            Shelf::Arenas | Shelf::Progress => store(&key_on(shelf, name), bytes),
            Shelf::Seats => {
                glue::set_own_seat(&glue::slice(&[name.as_encoded_bytes(), bytes].join(&b'\n')));
                store(&key(name), bytes)
            }
            Shelf::Replays => {
                glue::keep_replay(&glue::text(&name.to_string_lossy()), &glue::slice(bytes));
                Ok(())
            }
        }
    }

    fn remove(&self, shelf: Shelf, name: &OsStr) {
        match shelf {
            Shelf::Settings => glue::unstore(&glue::text(&key(name))),
            Shelf::Arenas | Shelf::Progress => glue::unstore(&glue::text(&key_on(shelf, name))),
            Shelf::Seats => {
                glue::unstore(&glue::text(&key(name)));
                glue::unstore(&glue::text(&claim_key(name)));
                if own_entry(name).is_some() {
                    glue::set_own_seat(&glue::text(""));
                }
            }
            Shelf::Replays => glue::remove_replay(&glue::text(&name.to_string_lossy())),
        }
    }

    fn names(&self, shelf: Shelf) -> Vec<OsString> {
        let listed =
            if shelf == Shelf::Replays { glue::replay_names() } else { glue::stored_keys() };
        let listed = listed.text().unwrap_or_default();
        let ours = listed.lines().filter_map(|key| key.strip_prefix(prefix(shelf)));
        match shelf {
            Shelf::Arenas | Shelf::Progress => ours.map(OsString::from).collect(),
            Shelf::Settings => {
                ours.map(|stem| [stem, SETTINGS_EXTENSION].concat().into()).collect()
            }
            Shelf::Seats => {
                ours.map(OsString::from).chain(own_seat().map(|(own, _)| own)).collect()
            }
            Shelf::Replays => listed.lines().map(OsString::from).collect(),
        }
    }

    fn rename_settings(&self, from: &str, to: &str) -> Result<(), StoreError> {
        store(&key(to.as_ref()), stored(&key(from.as_ref())).unwrap_or_default().as_bytes())?;
        self.remove(Shelf::Settings, from.as_ref());
        Ok(())
    }

    fn keeps_a_bookmark(&self) -> bool {
        true
    }

    fn bookmark(&self) -> Option<String> {
        glue::bookmark().text()
    }

    fn set_bookmark(&self, note: &str) {
        glue::set_bookmark(&glue::text(note));
    }

    fn utc_now(&self) -> UtcTime {
        let rfc_3339 = glue::utc_time().text().unwrap_or_default();
        UtcTime { unix_seconds: unix_ms() / 1000, rfc_3339 }
    }

    fn take_late_failure(&self) -> Option<StoreError> {
        failure(glue::take_replay_outcome())
    }

    fn claim_seat(&self, name: &OsStr) {
        write_claim(name, glue::tab_id());
    }

    fn release_seat(&self, name: &OsStr) {
        if read_claim(name).is_some_and(|(tab, _)| tab == glue::tab_id()) {
            write_claim(name, NO_TAB);
        }
    }

    fn claim_on_seat(&self, name: &OsStr) -> Claim {
        let (tab, claimed_ms) = read_claim(name).unwrap_or((NO_TAB, unix_ms()));
        let age = Duration::from_millis(unix_ms().abs_diff(claimed_ms));
        let holder = if ![NO_TAB, glue::tab_id()].contains(&tab) && age < CLAIM_LAPSES_AFTER {
            Holder::AnotherGame
        } else if own_entry(name).is_some() {
            Holder::ThisGame
        } else {
            Holder::Nobody
        };
        Claim { holder, age }
    }
}
