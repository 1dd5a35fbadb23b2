//! Words for what the game's data and the wire know by a name.
//!
//! Their ids are made from those names, such as `arena-pond` and `arena-pond-line`. Something that
//! has no message, such as another server's own arena, keeps the words that came with it.

use giftfall_shared::alone::Door;
use giftfall_shared::bot::BotStrength;
use giftfall_shared::protocol::Award;
use giftfall_shared::sim::{Arena, Difficulty, Help, Mode};

use super::{ToArgument, sentence, tr};

/// What is said of a mode, an arena, a twist, a door or an award.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub title: String,
    /// One sentence on what is special about it.
    pub line: String,
}

fn message(id: &str) -> Option<String> {
    super::message(id, &[])
}

/// The message `KIND-NAME`, or else the name itself.
fn named(kind: &str, name: &str) -> String {
    message(&format!("{kind}-{name}")).unwrap_or_else(|| name.to_owned())
}

fn caption(kind: &str, name: &str) -> Option<Caption> {
    let line = message(&format!("{kind}-{name}-line"))?;
    Some(Caption { title: named(kind, name), line })
}

fn caption_or_name(kind: &str, name: &str) -> Caption {
    caption(kind, name).unwrap_or_else(|| Caption { title: name.to_owned(), line: String::new() })
}

pub fn mode(mode: Mode) -> Caption {
    caption_or_name("mode", mode.name())
}

/// For one player, where the usual line speaks of rivals or teams.
pub fn mode_alone(mode: Mode) -> Caption {
    let usual = self::mode(mode);
    Caption { line: message(&format!("mode-{}-alone", mode.name())).unwrap_or(usual.line), ..usual }
}

pub fn twist(name: &str) -> Caption {
    caption_or_name("twist", name)
}

pub fn arena(arena: &Arena) -> Caption {
    caption("arena", &arena.name)
        .unwrap_or_else(|| Caption { title: arena.title.clone(), line: arena.line.clone() })
}

/// A door that has no message has its arena's words, for which its level is read. So keep the answer.
pub fn door(door: Door) -> Caption {
    let of_its_arena = || door.level().ok().map(|level| arena(&level.spec.arena));
    caption("door", door.name)
        .or_else(|| of_its_arena().filter(|caption| !caption.title.trim().is_empty()))
        .unwrap_or_else(|| caption_or_name("door", door.name))
}

pub fn award(Award { kind, count }: Award) -> Caption {
    let line = sentence(&format!("award-{}-line", kind.name()), &[("count", count.to_argument())]);
    Caption { title: named("award", kind.name()), line }
}

pub fn difficulty(difficulty: Difficulty) -> String {
    named("difficulty", difficulty.name())
}

pub fn strength(strength: BotStrength) -> String {
    named("strength", strength.name())
}

pub fn help(help: Help) -> String {
    match help {
        Help::None => tr!("help-none"),
        Help::WiderRing => tr!("help-wider-ring"),
        Help::NoHits => tr!("help-no-hits"),
        Help::Adaptive => tr!("help-adaptive"),
    }
}

/// A part of the wardrobe, such as `hat`.
pub fn slot(slot: &str) -> String {
    named("slot", slot)
}

/// What a look has in a slot. A garment that is only a file so far reads as that file's name.
pub fn choice(slot: &str, name: &str) -> String {
    message(&format!("look-{slot}-{name}")).unwrap_or_else(|| name.replace('-', " "))
}

/// A key, by its name in the settings. Letters and digits have no message.
pub fn key(name: &str) -> String {
    named("key", name)
}
