//! The arenas and twists under `data`, which are embedded in the program.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::{Arena, ArenaDocument, Twist};

static ARENAS: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/arenas");
const TWISTS: &str = include_str!("../../data/twists.toml");

#[derive(Debug)]
pub struct Catalogue {
    /// In order of name.
    pub arenas: Vec<Arena>,
    pub twists: Vec<Twist>,
}

/// The programs call [`Catalogue::checked`] as they start, and so never get as far as this panic.
pub fn catalogue() -> &'static Catalogue {
    Catalogue::checked().unwrap_or_else(|error| panic!("{error}"))
}

impl Catalogue {
    /// The error names the file, the line and the cause.
    pub fn checked() -> Result<&'static Self, &'static str> {
        static LOADED: LazyLock<Result<Catalogue, String>> = LazyLock::new(Catalogue::load);
        LOADED.as_ref().map_err(String::as_str)
    }

    fn load() -> Result<Self, String> {
        let mut arenas = Vec::new();
        for file in ARENAS.files() {
            let path = file.path().to_string_lossy();
            let Some(name) = path.strip_suffix(".toml").filter(|name| !name.starts_with('.'))
            else {
                continue;
            };
            let arena = Arena::parse(name, &String::from_utf8_lossy(file.contents()));
            arenas.push(arena.map_err(|cause| format!("shared/data/arenas/{path}: {cause}"))?);
        }
        let twists = Twist::parse_all(TWISTS);
        Ok(Self {
            arenas,
            twists: twists.map_err(|cause| format!("shared/data/twists.toml: {cause}"))?,
        })
    }

    pub fn arena(&self, name: &str) -> Option<&Arena> {
        self.arenas.iter().find(|arena| arena.name == name)
    }

    /// The built-in arena that has this document, under whatever name it has come.
    pub fn with_document(&self, document: &ArenaDocument) -> Option<&Arena> {
        self.arenas.iter().find(|arena| arena.document.as_deref() == Some(document))
    }

    pub fn twist(&self, name: &str) -> Option<&Twist> {
        self.twists.iter().find(|twist| twist.name == name)
    }
}
