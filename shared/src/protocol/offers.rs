//! What a room has to choose from, as one client knows it.
//!
//! Arenas are large beside all else in a lobby, so a client is sent each one once, and only if it has
//! a use for it. The host gets them all, and a guest gets the one that is chosen.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::sim::Arena;

/// Those that the host has brought by their links, and that the choice names at one time.
pub const MAX_OWN_ARENAS: usize = 12;
/// A server's files. With these limits, a mix of all that a room has fits in a client's message.
pub const MAX_SERVER_ARENAS: usize = 100;
pub const MAX_ARENA_NAME_BYTES: usize = 60;
/// Those two kinds, and the built-in ones.
pub const MAX_ARENAS_IN_A_MIX: usize = 128;

/// The names that the room takes in a choice. Only the host is told them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    pub modes: Vec<String>,
    /// After the shuffle come the server's, and then the host's own.
    pub arenas: Vec<String>,
    pub twists: Vec<String>,
    /// Shared, so that a copy of the room for each rendered frame is cheap.
    pub received: Arc<Vec<Arena>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OffersUpdate {
    pub modes: Vec<String>,
    pub arenas: Vec<String>,
    pub twists: Vec<String>,
    /// [`super::Choice::arenas`], which can be too long to send with every change to the game.
    pub mix: Vec<String>,
    pub gone: Vec<String>,
    pub added: Vec<Arena>,
}

impl Offers {
    /// A guest may have to wait a moment for the one that has just been chosen.
    pub fn arena(&self, name: &str) -> Option<&Arena> {
        self.received.iter().find(|arena| arena.name == name)
    }

    pub fn apply(&mut self, update: &OffersUpdate) {
        self.modes.clone_from(&update.modes);
        self.arenas.clone_from(&update.arenas);
        self.twists.clone_from(&update.twists);
        if !update.gone.is_empty() || !update.added.is_empty() {
            let received = Arc::make_mut(&mut self.received);
            received.retain(|arena| !update.gone.contains(&arena.name));
            received.extend_from_slice(&update.added);
            // A room that has moved offers its new server's arenas, and those that it brought.
            received.truncate(2 * MAX_ARENAS_IN_A_MIX);
        }
    }
}
