//! The arenas that the player has made or kept.
//!
//! Each is an entry of its own, in the TOML that a player may edit and that a server can offer. Its
//! first line says when it was saved, which orders the list. A [`Slot`] remembers what its entry held
//! when this game last saw it, and an entry that holds anything else by now is never replaced or
//! removed. Nor is one that cannot be read. When the shelf is full, it is the new arena that is refused.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::ffi::{OsStr, OsString};
use std::rc::Rc;

use giftfall_shared::sim::{Arena, ArenaDocument};

use super::{Shelf, Store, decode};
use crate::words::{self, tr};

/// Typical ones then leave most of the storage that a browser gives a site.
pub const MOST_ARENAS: usize = 200;
const EXTENSION: &str = ".toml";
const SAVED_AT: &str = "# Saved ";
const MOST_STEM_CHARS: usize = 24;
const ID_CHARS_IN_A_NAME: usize = 4;

/// Where an arena is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    name: OsString,
    /// Of the document that this game last saw there.
    id: String,
}

#[derive(Clone, Debug)]
pub struct StoredArena {
    pub name: OsString,
    /// The error is a whole sentence, which names the entry.
    pub arena: Result<Rc<Arena>, String>,
    bytes: Vec<u8>,
    /// Empty unless the game has written it.
    saved_at: String,
    /// Whether it has comments or a layout that saving would lose.
    is_handwritten: bool,
}

impl StoredArena {
    /// `None` if it cannot be read.
    pub fn slot(&self) -> Option<Slot> {
        Some(Slot { name: self.name.clone(), id: self.arena.as_ref().ok()?.name.clone() })
    }
}

pub struct Arenas {
    store: Rc<dyn Store>,
    listed: RefCell<Rc<[StoredArena]>>,
    warning: Cell<Option<String>>,
    /// Whether the player has been told that saving fails. It is then tried again in silence.
    is_failing: Cell<bool>,
}

impl Arenas {
    pub(super) fn new(store: Rc<dyn Store>) -> Self {
        let (listed, warning, is_failing) = Default::default();
        Self { store, listed, warning, is_failing }
    }

    /// As of the last [`Self::refresh`], the latest first. Each arena is named by its id.
    pub fn list(&self) -> Rc<[StoredArena]> {
        Rc::clone(&self.listed.borrow())
    }

    /// Reads the store again, and builds only what has changed.
    pub fn refresh(&self) {
        let names = self.store.names(Shelf::Arenas).into_iter().filter(|name| is_an_arena(name));
        let mut listed: Vec<_> = names.filter_map(|name| self.read(&name)).collect();
        tiny_sort::stable::sort_by_key(&mut listed, |one| {
            (Reverse(one.saved_at.clone()), one.name.clone())
        });
        self.listed.replace(listed.into());
    }

    /// Where the arena with this id was, as of the last [`Self::refresh`].
    pub fn find(&self, id: &str) -> Option<Slot> {
        let has_it = |one: &&StoredArena| one.arena.as_ref().is_ok_and(|arena| arena.name == id);
        self.list().iter().find(has_it)?.slot()
    }

    /// `None` where they are not files.
    pub fn folder(&self) -> Option<String> {
        self.store.path(Shelf::Arenas, OsStr::new(""))
    }

    /// Where the player can find an entry, if it is a file.
    pub fn path(&self, slot: &Slot) -> Option<String> {
        self.store.path(Shelf::Arenas, &slot.name)
    }

    /// One that is there already is not kept again. The error is for the player.
    pub fn keep(&self, document: &ArenaDocument) -> Result<Slot, String> {
        self.refresh();
        let slot = self.find(&document.id()).map_or_else(|| self.add(document), Ok);
        self.refresh();
        slot.map_err(|cause| tr!("arena-not-kept", cause))
    }

    /// Saves an arena that is being changed, which must pass the check, and returns whether that worked.
    /// With no slot it gets a new one, as it does if its own has become someone else's work.
    pub fn save(&self, slot: &mut Option<Slot>, document: &ArenaDocument) -> bool {
        let saved = match slot {
            Some(slot) => self.replace(slot, document),
            None => self.add(document),
        };
        let was_failing = self.is_failing.replace(saved.is_err());
        match saved {
            Ok(saved) => *slot = Some(saved),
            Err(_) if was_failing => {}
            Err(cause) => self.warning.set(Some(tr!("arena-not-kept", cause))),
        }
        self.note_editing(slot.as_ref(), document);
        !self.is_failing.get()
    }

    /// Unless it has been changed since it was read. The error is for the player.
    pub fn delete(&self, slot: &Slot) -> Result<(), String> {
        let is_changed = self.read(&slot.name).is_some_and(|now| now.slot().as_ref() != Some(slot));
        if !is_changed {
            self.store.remove(Shelf::Arenas, &slot.name);
        }
        self.refresh();
        match self.read(&slot.name) {
            None => Ok(()),
            Some(_) if is_changed => Err(tr!("arena-changed-so-not-deleted")),
            Some(_) => Err(tr!("arena-not-deleted", file = self.place_of(&slot.name))),
        }
    }

    /// So that [`Self::interrupted`] has it after a reload, even if nothing can be stored. Saving does this too.
    pub fn note_editing(&self, slot: Option<&Slot>, document: &ArenaDocument) {
        let place = slot.map(|Slot { name, id }| format!("\n{id}\n{}", name.to_string_lossy()));
        self.store.set_bookmark(&(document.link() + &place.unwrap_or_default()));
    }

    pub fn stop_editing(&self) {
        self.is_failing.set(false);
        self.store.set_bookmark("");
    }

    /// What was being changed in this tab when its page was taken away.
    pub fn interrupted(&self) -> Option<(ArenaDocument, Option<Slot>)> {
        let bookmark = self.store.bookmark()?;
        let mut lines = bookmark.lines();
        let document = ArenaDocument::from_link(lines.next()?).ok()?;
        let slot = |(id, name): (&str, &str)| Slot { name: name.into(), id: id.to_owned() };
        Some((document, lines.next().zip(lines.next()).map(slot)))
    }

    pub(super) fn take_warning(&self) -> Option<String> {
        self.warning.take()
    }

    fn replace(&self, slot: &Slot, document: &ArenaDocument) -> Result<Slot, String> {
        let Some(now) = self.read(&slot.name) else { return self.add(document) };
        let news = match now.slot() {
            Some(same) if same.id == document.id() => return Ok(same),
            Some(ours) if ours == *slot && !now.is_handwritten => {
                return self.write(ours.name, document);
            }
            Some(ours) if ours == *slot => tr!("arena-saved-beside-handwritten"),
            _ => tr!("arena-saved-beside-another"),
        };
        self.add(document).inspect(|_| self.warning.set(Some(news)))
    }

    fn add(&self, document: &ArenaDocument) -> Result<Slot, String> {
        let mut taken = self.store.names(Shelf::Arenas);
        taken.retain(|name| is_an_arena(name));
        if taken.len() >= MOST_ARENAS {
            return Err(tr!("arenas-full", most = MOST_ARENAS));
        }
        // With the id in it, two games that pick one name at one moment are saving one arena.
        let stem = format!("{}-{}", file_stem(document), &document.id()[..ID_CHARS_IN_A_NAME]);
        let numbered = (2..).map(|count| format!("{stem}-{count}"));
        let mut names = [stem.clone()].into_iter().chain(numbered).map(|stem| stem + EXTENSION);
        let free = names.find(|name| !taken.iter().any(|other| other.eq_ignore_ascii_case(name)));
        self.write(free.unwrap_or_default().into(), document)
    }

    fn write(&self, name: OsString, document: &ArenaDocument) -> Result<Slot, String> {
        let text = format!("{SAVED_AT}{}\n{}", self.store.utc_now().rfc_3339, document.to_toml());
        let written = self.store.write(Shelf::Arenas, &name, text.as_bytes());
        written.map(|()| Slot { name, id: document.id() }).map_err(|error| error.sentence())
    }

    /// `None` if there is no such entry.
    fn read(&self, name: &OsStr) -> Option<StoredArena> {
        let (bytes, failure) = match self.store.read(Shelf::Arenas, name) {
            Ok(bytes) => (bytes?, None),
            Err(error) => (Vec::new(), Some(error.sentence())),
        };
        let is_it = |one: &&StoredArena| one.name == name && one.bytes == bytes;
        if let Some(unchanged) = self.list().iter().find(is_it).filter(|_| failure.is_none()) {
            return Some(unchanged.clone());
        }
        let arena = failure.map_or_else(|| read_arena(&self.place_of(name), &bytes), Err);
        let text = decode(&bytes).unwrap_or_default();
        let dated = text.strip_prefix(SAVED_AT).and_then(|rest| rest.split_once('\n'));
        let (saved_at, body) = dated.unwrap_or(("", &text));
        let document = arena.as_ref().ok().and_then(|arena| arena.document.as_ref());
        Some(StoredArena {
            name: name.to_owned(),
            saved_at: saved_at.to_owned(),
            is_handwritten: document.is_none_or(|document| document.to_toml() != body),
            arena: arena.map(Rc::new),
            bytes,
        })
    }

    fn place_of(&self, name: &OsStr) -> String {
        self.store.path(Shelf::Arenas, name).unwrap_or_else(|| name.to_string_lossy().into_owned())
    }
}

/// The arena is named by its id. The error calls the file `name`.
pub fn read_arena(name: &str, file: &[u8]) -> Result<Arena, String> {
    let arena = decode(file).and_then(|text| Arena::parse("", &text));
    let arena = arena.map_err(|mistake| words::bad_arena_file(name, &mistake))?;
    Ok(Arena { name: arena.document.as_ref().map(|it| it.id()).unwrap_or_default(), ..arena })
}

/// What to call a file that the player is given.
pub fn arena_file_name(document: &ArenaDocument) -> String {
    file_stem(document) + EXTENSION
}

/// As much of the title as any file system and any address can take.
fn file_stem(document: &ArenaDocument) -> String {
    let words = document.title.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_ascii_lowercase().chars().take(MOST_STEM_CHARS).collect();
    if stem.is_empty() { "arena".to_owned() } else { stem.trim_end_matches('-').to_owned() }
}

/// Editors and file managers leave hidden files of their own.
pub fn is_an_arena(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes().to_ascii_lowercase();
    name.ends_with(EXTENSION.as_bytes()) && !name.starts_with(b".")
}
