//! The folder of `--arenas`, in which each `NAME.toml` is the arena NAME.
//!
//! It is read once, as the server starts. A file that is no good is left out with its reason, and the
//! rest are offered. Hidden files, editors' backups and files of other kinds are passed over in silence.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use giftfall_shared::protocol::{MAX_ARENA_NAME_BYTES, MAX_SERVER_ARENAS, SHUFFLE};
use giftfall_shared::sim::Arena;
use giftfall_shared::user_toml;

use crate::error::Error;

/// Of files that are opened. A folder with more is the wrong one.
const MAX_FILES_TRIED: usize = 10 * MAX_SERVER_ARENAS;

#[derive(Default)]
pub struct ArenaFiles {
    pub arenas: Vec<Arena>,
    /// A line for each, which names the file.
    pub left_out: Vec<String>,
}

impl ArenaFiles {
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let files = list(folder)?;
        let mut found = Self::default();
        for (tried, file) in files.iter().enumerate() {
            if found.arenas.len() == MAX_SERVER_ARENAS || tried == MAX_FILES_TRIED {
                let (file, more) = (file.display(), files.len() - tried - 1);
                found.left_out.push(format!(
                    "{file}, and the {more} after it: a server offers up to {MAX_SERVER_ARENAS} \
                     files, of the first {MAX_FILES_TRIED} by name"
                ));
                break;
            }
            let arena = match found.objection_to(file) {
                Some(cause) => Err(format!("{}: {cause}", file.display())),
                None => read_arena_file(file),
            };
            match arena {
                Ok(arena) => found.arenas.push(arena),
                Err(reason) => found.left_out.push(reason),
            }
        }
        Ok(found)
    }

    /// Whatever can be told without opening it.
    fn objection_to(&self, file: &Path) -> Option<String> {
        let Some(name) = file.file_stem()?.to_str() else {
            return Some("its name is not UTF-8; rename it".to_owned());
        };
        Some(if !is_toml(file) {
            "its editor has added .txt to its name; take that off".to_owned()
        } else if file.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            // Opening a pipe would wait for ever.
            "it is not a plain file".to_owned()
        } else if name == SHUFFLE {
            format!("{SHUFFLE:?} is how a host asks for any arena; rename it")
        } else if name.len() > MAX_ARENA_NAME_BYTES {
            format!("its name has over {MAX_ARENA_NAME_BYTES} bytes; shorten it")
        } else if name.contains(char::is_control) {
            "its name has a control character; rename it".to_owned()
        } else if self.arenas.iter().any(|arena| arena.name == name) {
            format!("another file is the arena {name:?} already")
        } else {
            return None;
        })
    }
}

/// The files that were meant as arenas, in order of name.
pub(super) fn list(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_meant = |file: &Path| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        !name.starts_with(['.', '~']) && (is_toml(file) || name.ends_with(".toml.txt"))
    };
    let files = std::fs::read_dir(folder).and_then(|entries| {
        let files = entries.map(|entry| entry.map(|entry| entry.path()));
        files.filter(|file| file.as_deref().map_or(true, is_meant)).collect::<io::Result<Vec<_>>>()
    });
    let mut files = files.map_err(|source| Error::Arenas { folder: folder.to_owned(), source })?;
    files.sort();
    Ok(files)
}

pub fn is_toml(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}

/// It takes the file's name. The error has that, and the line and the cause.
pub fn read_arena_file(file: &Path) -> Result<Arena, String> {
    let bytes = File::open(file).and_then(user_toml::read);
    let bytes = bytes.map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let name = file.file_stem().map(OsStr::to_string_lossy).unwrap_or_default();
    let arena = user_toml::decode(&bytes).and_then(|text| Arena::parse(&name, &text));
    arena.map_err(|error| format!("{}, {error}", file.display()))
}
