//! Games that share a store, crash, or find it full, damaged or newer.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::rc::Rc;
use std::time::Duration;

use giftfall::input::KeyLabels;
use giftfall::platform::Storage;
use giftfall::platform::storage::{Claim, Shelf, Store, StoreError, UtcTime};

use crate::*;

type Entries = Rc<RefCell<BTreeMap<OsString, Vec<u8>>>>;
/// Called before each use of the store. With an error, that use has no effect.
type Hook = Box<dyn Fn() -> Result<(), StoreError>>;

/// One game's view of entries in memory.
#[derive(Clone, Default)]
struct Memory {
    entries: Entries,
    hook: Rc<RefCell<Option<Hook>>>,
    is_full: Rc<Cell<bool>>,
}

impl Memory {
    fn reach(&self) -> Result<&Entries, StoreError> {
        self.hook.borrow().as_ref().map_or(Ok(()), |hook| hook()).map(|()| &self.entries)
    }
}

impl Store for Memory {
    fn read(&self, _: Shelf, name: &OsStr) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.reach()?.borrow().get(name).cloned())
    }

    fn write(&self, _: Shelf, name: &OsStr, bytes: &[u8]) -> Result<(), StoreError> {
        if self.is_full.get() {
            return Err(StoreError::BrowserFull);
        }
        self.reach()?.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, _: Shelf, name: &OsStr) {
        let _ = self.reach().map(|entries| entries.borrow_mut().remove(name));
    }

    fn names(&self, _: Shelf) -> Vec<OsString> {
        self.reach().map(|entries| entries.borrow().keys().cloned().collect()).unwrap_or_default()
    }

    fn rename_settings(&self, _: &str, _: &str) -> Result<(), StoreError> {
        unreachable!()
    }
    fn utc_now(&self) -> UtcTime {
        unreachable!()
    }
    fn claim_seat(&self, _: &OsStr) {}
    fn release_seat(&self, _: &OsStr) {}
    fn claim_on_seat(&self, _: &OsStr) -> Claim {
        unreachable!()
    }
}

struct Game {
    memory: Memory,
    storage: Storage,
    progress: Progress,
    now: Duration,
}

impl Game {
    fn start(entries: &Entries) -> Self {
        Self::start_in(Memory { entries: Rc::clone(entries), ..Memory::default() })
    }

    fn start_in(memory: Memory) -> Self {
        let mut storage = Storage::new(memory.clone(), &KeyLabels::default());
        let progress = storage.progress.load(&BTreeMap::new());
        Self { memory, storage, progress, now: Duration::ZERO }
    }

    fn earn(&mut self, kind: &str) {
        self.progress.note_solo(kind, 1);
        assert!(self.storage.progress.keep_up(&mut self.progress, self.now));
    }

    fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            assert!(!self.storage.progress.keep_up(&mut self.progress, self.now));
        }
    }

    /// Has `hook` called with the number of each use of the store from now on.
    fn on_each_use(&self, hook: impl Fn(usize) -> Result<(), StoreError> + 'static) {
        let uses = Cell::new(0);
        self.memory.hook.replace(Some(Box::new(move || hook(uses.replace(uses.get() + 1)))));
    }

    fn kinds(&self) -> String {
        self.progress.solo_bests().map(|(kind, _)| kind).collect()
    }

    fn told(&mut self) -> Vec<String> {
        std::iter::from_fn(|| self.storage.take_warning()).collect()
    }
}

/// More than a save uses the store.
const USES: usize = 12;

fn entries_with(files: &[(&str, &str)]) -> Entries {
    Rc::new(RefCell::new(files.iter().map(|&(name, text)| (name.into(), text.into())).collect()))
}

/// What a game would find if all others stopped now.
fn found_in(entries: &Entries) -> String {
    Game::start(&Rc::new(RefCell::clone(entries))).kinds()
}

fn has(entries: &Entries, text: &[u8]) -> bool {
    entries.borrow().values().any(|entry| entry == text)
}

#[test]
fn two_games_take_up_each_others_progress_and_come_to_rest_on_one_entry() {
    let entries = Entries::default();
    let (mut first, mut second) = (Game::start(&entries), Game::start(&entries));
    assert!(entries.borrow().is_empty(), "nothing is stored until something is earned");
    first.earn("a");
    second.earn("b");
    first.wait(1);
    assert_eq!([first.kinds(), second.kinds(), found_in(&entries)], ["ab"; 3]);
    for mut game in [first, second] {
        game.memory.is_full.set(true);
        game.wait(30);
        assert!(game.told().is_empty() && entries.borrow().len() == 1);
    }
}

#[test]
fn a_crash_at_any_step_of_a_save_loses_nothing_that_was_stored() {
    let mut outcomes = Vec::new();
    for step in 0..USES {
        let entries = Entries::default();
        let mut game = Game::start(&entries);
        game.earn("a");
        Game::start(&entries).earn("b");
        game.on_each_use(
            move |used| if used < step { Ok(()) } else { Err(StoreError::BrowserRefuses) },
        );
        game.earn("c");
        let mut next = Game::start(&entries);
        assert!(next.told().is_empty() && entries.borrow().len() == 1);
        outcomes.push(next.kinds());
    }
    outcomes.dedup();
    assert_eq!(outcomes, ["ab", "abc"]);
}

#[test]
fn another_games_save_at_any_step_of_this_ones_loses_nothing_even_if_it_crashes() {
    for (step, crash) in (0..USES).flat_map(|step| (0..USES).map(move |crash| (step, crash))) {
        let entries = Entries::default();
        let mut game = Game::start(&entries);
        game.earn("a");
        let other = Rc::new(RefCell::new(Game::start(&entries)));
        Game::start(&entries).earn("b");
        other.borrow().on_each_use(move |used| match used < crash {
            true => Ok(()),
            false => Err(StoreError::BrowserRefuses),
        });
        let meddler = Rc::clone(&other);
        game.on_each_use(move |used| {
            if used == step {
                meddler.borrow_mut().earn("d");
            }
            Ok(())
        });
        game.earn("c");
        let other = other.borrow();
        let has_saved = other.kinds().contains('d') && !other.storage.progress.is_failing();
        let expected = if has_saved { "abcd" } else { "abc" };
        assert_eq!(found_in(&entries), expected, "at {step}, crashing at {crash}");
    }
}

#[test]
fn a_full_store_is_told_of_once_keeps_what_it_had_and_is_caught_up_when_it_has_room() {
    let entries = Entries::default();
    let mut game = Game::start(&entries);
    game.earn("a");
    game.memory.is_full.set(true);
    game.earn("b");
    game.earn("c");
    game.wait(30);
    let [warning] = &game.told()[..] else { panic!("not one warning") };
    assert!(warning.starts_with("This browser has no room left for the game. New stars"));
    assert!(game.storage.progress.is_failing() && found_in(&entries) == "a");
    game.memory.is_full.set(false);
    game.wait(10);
    assert!(!game.storage.progress.is_failing() && found_in(&entries) == "abc");
}

#[test]
fn a_store_that_is_emptied_under_a_running_game_is_filled_again() {
    let entries = Entries::default();
    let mut game = Game::start(&entries);
    game.earn("a");
    entries.borrow_mut().clear();
    game.wait(1);
    assert_eq!(found_in(&entries), "a");
}

#[test]
fn a_damaged_entry_gives_what_it_can_and_goes_only_once_there_is_a_copy() {
    let damaged = "giftfall-progress 1\nbest 1 a\n\0\0\0\nbest 1 b\nbest 1 cut-sh";
    for is_full in [false, true] {
        let memory =
            Memory { entries: entries_with(&[("earned-0.txt", damaged)]), ..Memory::default() };
        memory.is_full.set(is_full);
        let mut game = Game::start_in(memory.clone());
        assert!(game.told()[0].starts_with("Your stored progress was damaged."));
        assert!(game.kinds() == "ab" && has(&memory.entries, damaged.as_bytes()));
        memory.is_full.set(false);
        game.wait(11);
        let mut next = Game::start(&memory.entries);
        assert!(next.told().is_empty() && next.kinds() == "ab");
        assert!(has(&memory.entries, damaged.as_bytes()));
    }
}

#[test]
fn a_newer_or_oversized_entry_is_never_touched_even_under_the_name_that_a_save_wants() {
    let oversized = format!("giftfall-progress 1\n{}", " ".repeat(1 << 20));
    for (text, told) in
        [("giftfall-progress 2\nwings\n", "A newer Giftfall"), (&oversized, "Your stored")]
    {
        let entries = Entries::default();
        Game::start(&entries).earn("a");
        let name = entries.borrow().keys().next().unwrap().clone();
        entries.borrow_mut().insert(name.clone(), text.into());
        let mut game = Game::start(&entries);
        assert!(game.told()[0].starts_with(told));
        game.earn("a");
        game.wait(11);
        assert!(found_in(&entries) == "a" && entries.borrow()[&name] == text.as_bytes());
    }
}

#[test]
fn entries_that_were_copied_in_or_edited_are_merged_and_other_files_are_left_alone() {
    let edited = "\u{feff}giftfall-progress 1\r\n\r\nbest 1 a\r\nend";
    let copied = with_best("b", 1).to_string();
    let files = [("earned-1.txt", edited), ("earned-2 (copy).txt", &copied), ("notes.txt", "mine")];
    let entries = entries_with(&files);
    assert!(Game::start(&entries).told().is_empty());
    assert!(found_in(&entries) == "ab" && entries.borrow().len() == 2 && has(&entries, b"mine"));
}
