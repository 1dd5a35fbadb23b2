//! The stored progress, which several games may be adding to at once.
//!
//! Reading one entry, merging and writing it back would lose what another tab wrote in between, and a
//! page has no lock to prevent that. So no entry is ever changed. A game saves all that it knows as a new
//! entry, and only then removes the entries that it had read, which the new one includes. The progress is
//! all the entries merged. Usually there is just one, and a crash or a race leaves two for a moment.
//!
//! An entry is named after its bytes. So games that know the same write the same entry, and never each
//! remove the other's, and a new name is all that a game need watch for to follow the rest.
//!
//! A damaged entry gives what it can, and is replaced only once a copy has been set aside. One that
//! cannot be read, or is a newer version's, is never touched.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::rc::Rc;
use std::time::Duration;

use giftfall_shared::alone::{NewerFormat, Progress, Salvage, fingerprint};
use giftfall_shared::user_toml;

use super::{Shelf, Store, StoreError, decode};
use crate::words::tr;

const PREFIX: &str = "earned-";
const DAMAGED_PREFIX: &str = "damaged-";
const EXTENSION: &str = ".txt";
const LOOK_INTERVAL: Duration = Duration::from_secs(1);
/// After a failure. Anything that is earned meanwhile is tried at once.
const RETRY_INTERVAL: Duration = Duration::from_secs(10);
/// An entry that is gone before it can be read has been replaced, so the names are read again.
const MOST_LOOKS_AT_ONCE: usize = 5;

pub struct StoredProgress {
    store: Rc<dyn Store>,
    /// As they were at the last look.
    entries: BTreeMap<OsString, Entry>,
    /// Of the game's progress, when it was last saved or found to be.
    revision: u64,
    next_look: Duration,
    next_retry: Duration,
    is_failing: bool,
    /// Each is said once.
    said: BTreeSet<String>,
    unsaid: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    /// It holds what its name says.
    Intact,
    /// It was edited, renamed or damaged, and nothing is lost if it goes.
    Replaceable,
    /// It could not be read or set aside, which may yet work.
    Stuck,
    Newer,
}

fn name_for(prefix: &str, bytes: &[u8]) -> OsString {
    [prefix, &fingerprint(bytes), EXTENSION].concat().into()
}

fn is_an_entry(name: &OsStr) -> bool {
    name.to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(EXTENSION))
}

/// Whatever an editor saved it as. Bytes that are no text spoil only their own lines.
pub fn text_of(file: &[u8]) -> String {
    decode(file).unwrap_or_else(|_| String::from_utf8_lossy(file).into_owned())
}

impl StoredProgress {
    pub(super) fn new(store: Rc<dyn Store>) -> Self {
        let (entries, revision, next_look, next_retry, said, unsaid) = Default::default();
        Self { store, entries, revision, next_look, next_retry, is_failing: false, said, unsaid }
    }

    /// `older_bests` are those that earlier releases kept in the settings.
    pub fn load(&mut self, older_bests: &BTreeMap<String, u16>) -> Progress {
        let mut progress = Progress::default();
        self.entries.clear();
        self.look(&mut progress);
        older_bests.iter().for_each(|(kind, &score)| progress.note_solo(kind, score));
        self.save(&progress);
        progress
    }

    /// Call it on every frame. Returns whether this game has earned anything since the last.
    pub fn keep_up(&mut self, progress: &mut Progress, now: Duration) -> bool {
        let has_earned = self.revision != progress.revision();
        if has_earned || now >= self.next_look {
            self.next_look = now + LOOK_INTERVAL;
            let is_retrying = now >= self.next_retry;
            if is_retrying {
                self.next_retry = now + RETRY_INTERVAL;
                self.entries.retain(|_, entry| *entry != Entry::Stuck);
            }
            let has_news = self.look(progress);
            if has_earned || has_news || (is_retrying && self.is_failing) {
                self.save(progress);
            }
        }
        has_earned
    }

    /// Whether something that was earned would be gone if the game stopped now.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Where files are the player's to open, writes one to carry, and says where it is.
    pub fn write_a_file(&self, name: &str, bytes: &[u8]) -> Result<Option<String>, String> {
        let written = self.store.write(Shelf::Progress, name.as_ref(), bytes);
        written.map_err(|error| error.sentence())?;
        Ok(self.store.path(Shelf::Progress, name.as_ref()))
    }

    pub fn take_warning(&mut self) -> Option<String> {
        self.unsaid.pop()
    }

    /// Merges every new entry into `progress`. Returns whether any has come or gone.
    fn look(&mut self, progress: &mut Progress) -> bool {
        let mut has_news = false;
        for _ in 0..MOST_LOOKS_AT_ONCE {
            let names = self.store.names(Shelf::Progress).into_iter();
            let names: BTreeSet<_> = names.filter(|name| is_an_entry(name)).collect();
            if names.iter().eq(self.entries.keys()) {
                break;
            }
            has_news = true;
            self.entries.retain(|name, _| names.contains(name));
            for name in names {
                if !self.entries.contains_key(&name)
                    && let Some(entry) = self.read(&name, progress)
                {
                    self.entries.insert(name, entry);
                }
            }
        }
        has_news
    }

    /// `None` if it has gone.
    fn read(&mut self, name: &OsStr, progress: &mut Progress) -> Option<Entry> {
        let bytes = match self.store.read(Shelf::Progress, name) {
            Ok(bytes) => bytes?,
            Err(error) => {
                self.warn(tr!("progress-unreadable", cause = error.sentence()));
                return Some(Entry::Stuck);
            }
        };
        let Salvage { progress: found, is_whole } = match Progress::from_text(&text_of(&bytes)) {
            Ok(salvage) => salvage,
            Err(NewerFormat) => {
                self.warn(tr!("progress-newer"));
                return Some(Entry::Newer);
            }
        };
        progress.merge(&found);
        Some(match is_whole {
            true if name == name_for(PREFIX, &bytes) => Entry::Intact,
            true => Entry::Replaceable,
            false => self.set_aside(name, &bytes),
        })
    }

    fn set_aside(&mut self, name: &OsStr, bytes: &[u8]) -> Entry {
        let copy = name_for(DAMAGED_PREFIX, bytes);
        // Of a larger one, only the start has been read.
        let is_copied = bytes.len() as u64 <= user_toml::MAX_BYTES
            && self.store.write(Shelf::Progress, &copy, bytes).is_ok();
        self.warn(match self.store.path(Shelf::Progress, if is_copied { &copy } else { name }) {
            Some(file) => tr!("progress-file-damaged", file),
            None => tr!("progress-damaged"),
        });
        if is_copied { Entry::Replaceable } else { Entry::Stuck }
    }

    fn save(&mut self, progress: &Progress) {
        self.revision = progress.revision();
        let written = (!progress.is_empty()).then(|| self.write(progress)).transpose();
        self.is_failing = written.is_err();
        match written {
            Ok(own) => self.entries.retain(|name, entry| {
                let stays =
                    matches!(entry, Entry::Stuck | Entry::Newer) || own.as_ref() == Some(name);
                if !stays {
                    self.store.remove(Shelf::Progress, name);
                }
                stays
            }),
            Err(error) => self.warn(tr!("progress-not-kept", cause = self.cause_of(error))),
        }
    }

    /// Returns the name of the entry that now has all of it.
    fn write(&mut self, progress: &Progress) -> Result<OsString, StoreError> {
        let mut text = progress.to_string();
        loop {
            let name = name_for(PREFIX, text.as_bytes());
            match self.entries.get(&name) {
                Some(Entry::Intact) => return Ok(name),
                // A blank line changes nothing but the name.
                Some(Entry::Stuck | Entry::Newer) => text.push('\n'),
                Some(Entry::Replaceable) | None => {
                    self.store.write(Shelf::Progress, &name, text.as_bytes())?;
                    self.entries.insert(name.clone(), Entry::Intact);
                    return Ok(name);
                }
            }
        }
    }

    /// It names the folder, since the file's name differs each time.
    fn cause_of(&self, mut error: StoreError) -> String {
        if let StoreError::Unwritable { file, .. } = &mut error {
            *file = self.store.path(Shelf::Progress, "".as_ref()).unwrap_or_default();
        }
        error.sentence()
    }

    fn warn(&mut self, warning: String) {
        if self.said.insert(warning.clone()) {
            self.unsaid.insert(0, warning);
        }
    }
}
