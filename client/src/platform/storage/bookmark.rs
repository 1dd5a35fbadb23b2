//! Where a run or a solo game had got to, for when its page is reloaded or taken away.
//!
//! A tab has one bookmark, which the editor uses too. These have a prefix, so neither takes the other's.

use std::rc::Rc;

use super::Store;

const PREFIX: &str = "run\n";

pub struct RunBookmark {
    pub(super) store: Rc<dyn Store>,
}

impl RunBookmark {
    /// Safari allows about three of these a second.
    pub fn set(&self, note: Option<&str>) {
        self.store.set_bookmark(&note.map(|note| [PREFIX, note].concat()).unwrap_or_default());
    }

    /// A desktop has none.
    pub fn is_kept(&self) -> bool {
        self.store.keeps_a_bookmark()
    }

    pub fn get(&self) -> Option<String> {
        self.store.bookmark()?.strip_prefix(PREFIX).map(str::to_owned)
    }
}
