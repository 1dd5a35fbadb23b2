//! What outlasts the game: its settings, progress, replays and arenas, and the seats that it had.
//!
//! Each platform supplies only a [`Store`] of named entries, which are files on a desktop and the
//! browser's storage in a page. What to keep, and how, is written here once. Several games may share
//! a store, and a store may be full or refuse everything, so saving never stops the game. It leaves
//! a warning instead, which says what will not be kept.

mod arenas;
mod bookmark;
mod changes;
mod progress;
mod replays;
mod seats;
mod settings;
mod store;

use std::rc::Rc;

pub use arenas::{
    Arenas, MOST_ARENAS, Slot, StoredArena, arena_file_name, is_an_arena, read_arena,
};
pub use bookmark::RunBookmark;
#[cfg(not(target_arch = "wasm32"))]
use giftfall_shared::user_toml::decode;
#[cfg(target_arch = "wasm32")]
use giftfall_shared::user_toml::decode_utf8 as decode;
pub use progress::{StoredProgress, text_of};
pub use replays::{Replays, is_a_replay, read_replay};
pub use seats::{KeptSeat, SeatKeeper, Seats};
pub use settings::StoredSettings;
pub use store::{Claim, Holder, Shelf, Store, StoreError, UtcTime};

use crate::input::KeyLabels;

pub struct Storage {
    pub settings: StoredSettings,
    pub progress: StoredProgress,
    pub replays: Replays,
    pub arenas: Arenas,
    pub bookmark: RunBookmark,
    pub seats: Seats,
}

impl Storage {
    /// Stored settings name their keys by `labels`.
    pub fn new(store: impl Store + 'static, labels: &KeyLabels) -> Self {
        let store: Rc<dyn Store> = Rc::new(store);
        Self {
            settings: StoredSettings::new(Rc::clone(&store), labels),
            progress: StoredProgress::new(Rc::clone(&store)),
            replays: Replays::new(Rc::clone(&store)),
            arenas: Arenas::new(Rc::clone(&store)),
            bookmark: RunBookmark { store: Rc::clone(&store) },
            seats: Seats::new(store),
        }
    }

    /// What the player has yet to be told of anything that was set aside or will not be kept.
    pub fn take_warning(&mut self) -> Option<String> {
        (self.settings.take_warning())
            .or_else(|| self.progress.take_warning())
            .or_else(|| self.replays.take_warning())
            .or_else(|| self.arenas.take_warning())
    }
}
