//! Arenas on the command line: `giftfall arena`, and a link or a file in place of an invite.

use std::io::Write;
use std::path::Path;

use giftfall_server::{is_toml, read_arena_file};
use giftfall_shared::sim::{Arena, ArenaDocument, BadArenaLink};
use serde_json::Value;

pub fn is_meant_by(argument: &str) -> bool {
    ArenaDocument::is_linked_in(argument) || is_toml(Path::new(argument))
}

/// From a file, or else from a link.
pub fn open(source: &Path) -> Result<Arena, String> {
    let text = source.to_string_lossy();
    let looks_like_a_link =
        ArenaDocument::is_linked_in(&text) || text.contains('#') || text.contains("://");
    if source.exists() || is_toml(source) || !looks_like_a_link {
        return read_arena_file(source);
    }
    let read =
        || -> Result<_, BadArenaLink> { Ok(ArenaDocument::from_unchecked_link(&text)?.build()?) };
    read().map_err(|cause| format!("That arena cannot be opened: {cause}."))
}

pub fn print(arena: Arena, as_toml: bool) {
    let document = arena.document.unwrap_or_default();
    let text = if as_toml {
        document.to_toml()
    } else {
        let [name, title, link] = [arena.name, arena.title, document.link()].map(Value::from);
        format!("{{\"name\":{name},\"title\":{title},\"link\":{link}}}\n")
    };
    let _ = std::io::stdout().write_all(text.as_bytes());
}
