//! Arenas that are not built in, and that the player has opened or played in since the game started.
//!
//! They can be kept long after their round, even once the host has gone. So they outlast the room.

use std::rc::Rc;

use giftfall_shared::sim::{Arena, ArenaDocument, catalogue};

use super::Context;
use crate::words::tr;

/// More than the longest cup has rounds.
const MOST: usize = 12;

struct Met {
    /// Named by its id.
    arena: Rc<Arena>,
    is_of_this_room: bool,
}

/// The latest is first.
#[derive(Default)]
pub(super) struct MetArenas(Vec<Met>);

/// Named by its id. `None` if it is built in, or if it fails the check.
pub(super) fn keepable(document: &ArenaDocument) -> Option<Arena> {
    catalogue().with_document(document).is_none().then(|| document.build().ok())?
}

impl MetArenas {
    /// Repeating it is cheap.
    pub fn note(&mut self, document: &ArenaDocument) {
        let index = self.0.iter().position(|met| met.arena.document.as_deref() == Some(document));
        let known = index.map(|index| self.0.remove(index).arena);
        if let Some(arena) = known.or_else(|| keepable(document).map(Rc::new)) {
            self.0.insert(0, Met { arena, is_of_this_room: true });
            self.0.truncate(MOST);
        }
    }

    pub fn enter_a_room(&mut self) {
        self.0.iter_mut().for_each(|met| met.is_of_this_room = false);
    }

    pub fn forget(&mut self, id: &str) {
        self.0.retain(|met| met.arena.name != id);
    }

    pub fn of_this_room(&self) -> impl Iterator<Item = &Rc<Arena>> {
        self.0.iter().filter(|met| met.is_of_this_room).map(|met| &met.arena)
    }
}

impl Context {
    /// `arena` is named by its id.
    pub(super) fn has_kept(&self, arena: &Arena) -> bool {
        self.platform.storage.arenas.find(&arena.name).is_some()
    }

    pub(super) fn unkept_arenas(&self) -> impl Iterator<Item = &Rc<Arena>> {
        self.met_arenas.0.iter().map(|met| &met.arena).filter(|arena| !self.has_kept(arena))
    }

    /// And tells the player how that went.
    pub(super) fn keep_arena(&mut self, arena: &Arena) {
        let Some(document) = &arena.document else { return };
        match self.platform.storage.arenas.keep(document) {
            Ok(_) => self.toast(tr!("arena-kept")),
            Err(failure) => self.report(Err(failure)),
        }
    }
}
