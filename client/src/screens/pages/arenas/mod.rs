//! The player's arenas: their list, the page of one, and sharing it.
//!
//! An arena's page is the same however it was reached: from the list, a link, a file or the editor.
//! It holds the document itself, so all but keeping it works where nothing can be stored.

mod arena;
pub mod gallery;
mod list;
mod share;

pub use arena::ArenaPage;
use giftfall_shared::sim::ArenaDocument;
pub use list::ArenaList;
pub use share::SharePage;

use super::{Page, Problem};
use crate::platform::ChosenFile;
use crate::platform::storage::read_arena;
use crate::screens::Context;
use crate::words::{self, tr};

pub fn read_link(text: &str) -> Result<ArenaDocument, Box<Problem>> {
    ArenaDocument::from_link(text).map_err(|error| {
        Problem::new(tr!("problem-arena-link"), words::bad_arena_link(&error)).into()
    })
}

/// It may also be a note with a link in it.
pub fn read_file(ChosenFile { name, bytes }: &ChosenFile) -> Result<ArenaDocument, Box<Problem>> {
    let text = String::from_utf8_lossy(bytes);
    match read_arena(name, bytes) {
        Ok(arena) => Ok(*arena.document.unwrap_or_default()),
        Err(_) if ArenaDocument::is_linked_in(&text) => read_link(&text),
        Err(failure) => Err(Problem::new(tr!("problem-arena"), failure).into()),
    }
}

/// The arena's page, or why there is none, which goes to standard error too.
pub fn page_of(read: Result<ArenaDocument, Box<Problem>>, context: &Context) -> Box<dyn Page> {
    match read {
        Ok(document) => Box::new(ArenaPage::new(document, context)),
        Err(problem) => {
            context.platform.system.complain(&problem.log_line);
            problem
        }
    }
}
