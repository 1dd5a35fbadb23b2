//! The rig in other languages. Scenes and tests name controls in English, whatever is on show.

use std::task::Poll;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use giftfall::paint::{TextStyle, palette};
use giftfall::platform::desktop::BuiltInLanguages;
use giftfall::platform::{Languages, OfferedLanguage};
use giftfall::words::{self, ENGLISH, Language};
use glam::Vec2;

use super::Rig;
use crate::real::wait_for;

/// A made-up language: English, with every text 40% longer.
pub const LONG_WINDED: &str = "en-XA";

/// Another: English, with [`MARK`] after every message.
pub const MARKED: &str = "en-XB";
pub const MARK: &str = "¤";

/// The game's own, and the made-up ones.
pub(super) struct RigLanguages {
    built_in: BuiltInLanguages,
    preferred: &'static str,
}

impl RigLanguages {
    pub fn preferring(preferred: &'static str) -> Self {
        Self { built_in: BuiltInLanguages::preferring(Vec::new()), preferred }
    }
}

impl Languages for RigLanguages {
    fn offered(&self) -> &[OfferedLanguage] {
        self.built_in.offered()
    }

    fn automatic(&self) -> String {
        self.preferred.to_owned()
    }

    fn source(&mut self, tag: &str) -> Poll<Option<String>> {
        match tag {
            LONG_WINDED => Poll::Ready(Some(english_with(lengthen))),
            MARKED => Poll::Ready(Some(english_with(|pattern| {
                pattern.elements.push(PatternElement::TextElement { value: MARK.to_owned() });
            }))),
            _ => self.built_in.source(tag),
        }
    }
}

/// Each tag and its file, the long-winded one's too.
pub fn every_language() -> Vec<(&'static str, String)> {
    let mut languages = RigLanguages::preferring("en");
    let tags: Vec<_> = languages.offered().iter().map(|it| &*it.tag.clone().leak()).collect();
    let with_source = |tag| match languages.source(tag) {
        Poll::Ready(Some(source)) => (tag, source),
        _ => panic!("{tag} is offered, but is not there"),
    };
    tags.into_iter().chain([LONG_WINDED]).map(with_source).collect()
}

/// Words grow and do not multiply, as in German, which leaves no more places to break a line.
fn lengthen(pattern: &mut Pattern<String>) {
    let (mut length, mut added) = (0, 0);
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                for character in std::mem::take(value).chars() {
                    value.push(character);
                    length += 1;
                    while character.is_alphabetic() && 10 * added + 5 <= 4 * length {
                        value.extend(character.to_lowercase());
                        added += 1;
                    }
                }
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| lengthen(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn english_with(change: fn(&mut Pattern<String>)) -> String {
    let mut file = fluent_syntax::parser::parse(ENGLISH.to_owned()).expect("the English is sound");
    for entry in &mut file.body {
        if let Entry::Message(message) = entry {
            message.value.iter_mut().for_each(change);
        }
    }
    fluent_syntax::serializer::serialize(&file)
}

impl Rig {
    /// Has `look` see the screen described in another language, which it is then given back.
    pub fn speaking<T>(
        &mut self,
        other: Language,
        look: impl FnOnce(&mut Self) -> T,
    ) -> (T, Language) {
        let usual = words::set_language(other);
        self.frame(|_| {});
        let seen = look(self);
        let other = words::set_language(usual);
        self.frame(|_| {});
        (seen, other)
    }

    pub(super) fn in_english<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        if words::language_tag() == "en" {
            return look(self);
        }
        let english = self.english.take().unwrap_or_else(Language::english);
        let (seen, english) = self.speaking(english, look);
        self.english = Some(english);
        seen
    }

    /// The system's fonts are searched on another thread, once something needs them.
    pub fn wait_for_fonts(&mut self) {
        wait_for("the system's fonts", || {
            let style = TextStyle::new(20.0, palette::SNOW);
            self.canvas
                .paint(self.app.context.layout(), |canvas| canvas.text("語", Vec2::ZERO, style));
            self.canvas.letterings.iter().flatten().next().map(drop)
        });
    }
}
