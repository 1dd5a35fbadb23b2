//! Players' names.
//!
//! A name is cleaned once, at the server's door. That also works out what it could be mistaken for,
//! which is the costly part, so that comparing it with others afterwards costs next to nothing.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};
#[cfg(not(target_arch = "wasm32"))]
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

pub const MAX_NAME_GRAPHEMES: usize = 16;
/// Enough for a family emoji or a stacked syllable, too few for a tower of accents.
const MAX_CHARS_PER_GRAPHEME: usize = 8;
const MAX_NAME_BYTES: usize = 256;
/// No cleaning makes a name of more than this, and trying would take time.
const MAX_TYPED_BYTES: usize = 2 * MAX_NAME_BYTES;
/// Invisible, but Persian, Indic scripts and emoji are spelled with them.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
/// Letters and symbols that draw nothing.
const BLANKS: [char; 6] = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}', '\u{34f}'];

/// A name with no control or invisible characters and single spaces between its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name {
    text: String,
    /// Hashes of the forms that look-alike names share: as written ("Ian" and "lan"), and ignoring case.
    likenesses: [u64; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A name needs 1 to {MAX_NAME_GRAPHEMES} visible characters.")]
pub struct BadName;

impl Name {
    pub fn new(typed: &str) -> Result<Self, BadName> {
        let text = clean(typed).ok_or(BadName)?;
        Ok(Self { likenesses: [likeness(&text), likeness(&text.to_lowercase())], text })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether it could be mistaken for one of `others`.
    pub fn resembles<'a>(&self, others: impl Iterator<Item = &'a Name>) -> bool {
        others
            .flat_map(|other| other.likenesses)
            .any(|likeness| self.likenesses.contains(&likeness))
    }

    /// This name, with a number added if it resembles one of `taken`. Past 9 the numbers go on from
    /// `own_number`, so that a hundred namesakes don't each try a hundred.
    pub fn distinct_from<'a>(
        &self,
        taken: impl Iterator<Item = &'a Name> + Clone,
        own_number: u32,
    ) -> Self {
        let mut candidates = std::iter::once(self.clone())
            .chain((2..10).chain(own_number.max(10)..).filter_map(|number| self.numbered(number)));
        candidates.find(|name| !name.resembles(taken.clone())).unwrap_or_else(|| self.clone())
    }

    /// As much of the name as leaves room for the number.
    fn numbered(&self, number: u32) -> Option<Self> {
        let ends =
            self.text.grapheme_indices(true).map(|(start, _)| start).chain([self.text.len()]);
        ends.rev().find_map(|end| Self::new(&format!("{} {number}", &self.text[..end])).ok())
    }
}

fn clean(typed: &str) -> Option<String> {
    let typed = Some(typed.trim()).filter(|typed| typed.len() <= MAX_TYPED_BYTES)?;
    // Composing comes last, so that cleaning a clean name changes nothing.
    let shown = composed(typed.chars().filter(|&c| c.is_whitespace() || !is_invisible(c)));
    let name = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    let fits = name.len() <= MAX_NAME_BYTES
        && name.graphemes(true).count() <= MAX_NAME_GRAPHEMES
        && name.graphemes(true).all(|cluster| cluster.chars().count() <= MAX_CHARS_PER_GRAPHEME);
    (fits && name.chars().any(takes_space)).then_some(name)
}

fn likeness(text: &str) -> u64 {
    let is_selector = |c: char| matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..);
    let mut bare = skeleton(text);
    bare.retain(|c| !c.is_whitespace() && !JOINERS.contains(&c) && !is_selector(c));
    BuildHasherDefault::<DefaultHasher>::default().hash_one(bare)
}

#[cfg(not(target_arch = "wasm32"))]
fn skeleton(text: &str) -> String {
    unicode_security::skeleton(&text.nfkc().collect::<String>()).collect()
}

/// A room in a browser has no strangers in it, and the tables would be a tenth of the download.
#[cfg(target_arch = "wasm32")]
fn skeleton(text: &str) -> String {
    text.to_owned()
}

#[cfg(not(target_arch = "wasm32"))]
fn composed(characters: impl Iterator<Item = char>) -> String {
    characters.nfc().collect()
}

/// Likewise. It looks the same either way, and a server composes whatever it is sent.
#[cfg(target_arch = "wasm32")]
fn composed(characters: impl Iterator<Item = char>) -> String {
    characters.collect()
}

fn is_invisible(character: char) -> bool {
    use GeneralCategory::{Control, Format, PrivateUse};
    BLANKS.contains(&character)
        || (matches!(character.general_category(), Control | Format | PrivateUse)
            && !JOINERS.contains(&character))
}

fn takes_space(character: char) -> bool {
    use GeneralCategory::{EnclosingMark, Format, NonspacingMark, SpaceSeparator};
    !matches!(
        character.general_category(),
        EnclosingMark | Format | NonspacingMark | SpaceSeparator
    )
}

impl TryFrom<String> for Name {
    type Error = BadName;
    fn try_from(text: String) -> Result<Self, BadName> {
        Self::new(&text)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.text
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> Name {
        Name::new(text).unwrap()
    }

    #[test]
    fn any_script_is_welcome() {
        for text in ["Zoë", "Женя", "さくら", "می\u{200c}نا", "अनन्या", "👩\u{200d}🚀"]
        {
            assert_eq!(name(text).as_str(), text);
        }
    }

    #[test]
    fn invisible_characters_and_line_breaks_are_cleaned() {
        assert_eq!(name("  A\u{200b}da\n\u{202e}Love\u{7}lace ").as_str(), "Ada Lovelace");
    }

    #[test]
    fn blank_long_and_towering_names_are_refused() {
        let tower = format!("x{}", "\u{301}".repeat(20));
        for text in ["", "  ", "\u{3164}", "\u{200d}", "\u{301}", "seventeen letters", &tower] {
            assert_eq!(Name::new(text), Err(BadName), "{text:?}");
        }
    }

    #[test]
    fn a_look_alike_gets_a_number() {
        let taken = [name("Ada"), name("Ada 2"), name("Ian"), name("sixteen letters!")];
        let distinct = |text| name(text).distinct_from(taken.iter(), 0).text;
        assert_eq!(distinct("ADA"), "ADA 3");
        assert_eq!(distinct("\u{410}da"), "\u{410}da 3");
        assert_eq!(distinct("A\u{200d}da"), "A\u{200d}da 3");
        assert_eq!(distinct("lan"), "lan 2");
        assert_eq!(distinct("sixteen letters!"), "sixteen letter 2");
        assert_eq!(distinct("Adam"), "Adam");
    }
}
