//! Players' names: cleaned once, at the server's door.

use std::fmt;

#[cfg(not(target_arch = "wasm32"))]
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

pub const MAX_NAME_GRAPHEMES: usize = 16;
/// Enough for a family emoji or a stacked syllable, too few for a tower of accents.
const MAX_CHARS_PER_GRAPHEME: usize = 8;
const MAX_NAME_BYTES: usize = 256;
/// Invisible, but Persian, Indic scripts and emoji are spelled with them.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
/// Letters and symbols that draw nothing.
const BLANKS: [char; 6] = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}', '\u{34f}'];

/// A name with no control or invisible characters and single spaces between its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A name needs 1 to {MAX_NAME_GRAPHEMES} visible characters.")]
pub struct BadName;

impl Name {
    pub fn new(typed: &str) -> Result<Self, BadName> {
        // Composing comes last, so that cleaning a clean name changes nothing.
        let shown = composed(typed.chars().filter(|&c| c.is_whitespace() || !is_invisible(c)));
        let name = shown.split_whitespace().collect::<Vec<_>>().join(" ");
        let fits = name.len() <= MAX_NAME_BYTES
            && name.graphemes(true).count() <= MAX_NAME_GRAPHEMES
            && name
                .graphemes(true)
                .all(|cluster| cluster.chars().count() <= MAX_CHARS_PER_GRAPHEME);
        if fits && name.chars().any(takes_space) { Ok(Self(name)) } else { Err(BadName) }
    }

    /// A name that a room has already given. Release 1 gave some that [`Self::new`] refuses.
    pub(crate) fn stored(text: String) -> Option<Self> {
        (text.len() <= 2 * MAX_NAME_BYTES).then_some(Self(text))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it could be mistaken for one of `others`.
    pub fn resembles<'a>(&self, others: impl Iterator<Item = &'a Name>) -> bool {
        let own = self.likenesses();
        others.flat_map(Self::likenesses).any(|likeness| own.contains(&likeness))
    }

    /// This name, with a number added if it resembles one of `taken`.
    pub fn distinct_from<'a>(&self, taken: impl Iterator<Item = &'a Name>) -> Self {
        // Found once, and not for each number: a join holds up its worker's frame.
        let taken: Vec<_> = taken.flat_map(Self::likenesses).collect();
        let is_free = |name: &Self| !name.likenesses().iter().any(|own| taken.contains(own));
        let mut candidates =
            std::iter::once(self.clone()).chain((2..).filter_map(|number| self.numbered(number)));
        candidates.find(is_free).unwrap_or_else(|| self.clone())
    }

    /// As much of the name as leaves room for the number.
    fn numbered(&self, number: u32) -> Option<Self> {
        let ends = self.0.grapheme_indices(true).map(|(start, _)| start).chain([self.0.len()]);
        ends.rev().find_map(|end| Self::new(&format!("{} {number}", &self.0[..end])).ok())
    }

    /// Forms that look-alike names share: as written ("Ian" and "lan"), and ignoring case.
    fn likenesses(&self) -> [String; 2] {
        [self.0.clone(), self.0.to_lowercase()].map(|text| {
            let is_selector = |c: &char| matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..);
            skeleton(&text)
                .chars()
                .filter(|c| !c.is_whitespace() && !JOINERS.contains(c) && !is_selector(c))
                .collect()
        })
    }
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

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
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
        let distinct = |text| name(text).distinct_from(taken.iter()).0;
        assert_eq!(distinct("ADA"), "ADA 3");
        assert_eq!(distinct("\u{410}da"), "\u{410}da 3");
        assert_eq!(distinct("A\u{200d}da"), "A\u{200d}da 3");
        assert_eq!(distinct("lan"), "lan 2");
        assert_eq!(distinct("sixteen letters!"), "sixteen letter 2");
        assert_eq!(distinct("Adam"), "Adam");
    }
}
