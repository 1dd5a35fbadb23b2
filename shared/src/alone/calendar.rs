//! The levels under `data/levels`, which are embedded in the program, and the stars that open each.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::Level;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/levels");

/// A file named `07-conveyor.toml` is the door `conveyor`, and its number says only where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    /// From 1.
    pub number: u8,
    /// Progress is stored under it, so it never changes.
    pub name: &'static str,
    text: &'static str,
}

/// In order. No level is read until it is asked for.
pub fn doors() -> &'static [Door] {
    static DOORS: LazyLock<Vec<Door>> = LazyLock::new(|| {
        let levels = FILES.files().filter_map(|file| {
            let (place, name) = file.path().to_str()?.strip_suffix(".toml")?.split_once('-')?;
            place.parse::<u8>().ok().and(Some((name, file.contents_utf8()?)))
        });
        levels.zip(1..=u8::MAX).map(|((name, text), number)| Door { number, name, text }).collect()
    });
    &DOORS
}

impl Door {
    pub fn named(name: &str) -> Option<Self> {
        doors().iter().find(|door| door.name == name).copied()
    }

    pub fn next(self) -> Option<Self> {
        doors().get(usize::from(self.number)).copied()
    }

    /// How many stars, from all doors together, open this one. At first one star a door is enough, and by
    /// the last it takes nearly two, so that a door which is too hard can be left for later.
    pub fn stars_needed(self) -> u16 {
        let before = u16::from(self.number) - 1;
        before + before * before / 36
    }

    /// The error names the file. A test reads every level, so only whoever writes one sees it.
    pub fn level(self) -> Result<Level, String> {
        Level::parse(self.text).map_err(|cause| format!("the level {}: {cause}", self.name))
    }
}
