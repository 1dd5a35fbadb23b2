//! One language's messages, and the sentences that have lately been made from them.

use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use rustc_hash::FxHashMap;
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::Argument;
use super::direction::{RIGHT_TO_LEFT_MARK, has_right_to_left, isolated};

/// It is built in, and stands in for whatever another language lacks.
pub const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// Several times what any one screen shows. At this many, all are forgotten.
const MAX_KEPT_SENTENCES: usize = 1024;

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static ENGLISH_BUNDLE: Rc<Bundle> = Rc::new(bundle("en".parse().unwrap_or_default(), ENGLISH.to_owned()));
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a language tag")]
pub struct BadLanguage(String);

pub struct Language {
    pub(super) tag: String,
    pub(super) runs_from_the_right: bool,
    /// The first that has a message words it.
    bundles: Vec<Rc<Bundle>>,
    /// By their ids and arguments.
    sentences: FxHashMap<Box<[u8]>, String>,
    /// The latest key of `sentences`, kept so that looking one up allocates nothing.
    key: Vec<u8>,
}

fn runs_from_the_right(tag: &LanguageIdentifier) -> bool {
    tag.character_direction() == CharacterDirection::RTL
}

/// Its own and its English one. They come first in its file, and the rest is not parsed.
pub fn names_of_language(source: &str) -> Option<[String; 2]> {
    let last = source.find("\nlanguage-name-in-english")? + 1;
    let head = &source[..last + source[last..].find('\n')?];
    let bundle = bundle(LanguageIdentifier::default(), head.to_owned());
    let name = |id| {
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned())
    };
    Some([name("language-name")?, name("language-name-in-english")?])
}

/// Fluent skips an entry that is malformed or repeated, and keeps the rest.
fn bundle(tag: LanguageIdentifier, source: String) -> Bundle {
    let is_right_to_left = runs_from_the_right(&tag);
    let mut bundle = Bundle::new(vec![tag]);
    // Without isolation marks a name in Latin letters would reorder the sentence around it.
    bundle.set_use_isolating(is_right_to_left);
    let _ = bundle.add_builtins();
    let _ = bundle.add_resource(FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest));
    bundle
}

impl Language {
    pub fn english() -> Self {
        let bundles = vec![ENGLISH_BUNDLE.with(Rc::clone)];
        let (tag, sentences, key) = ("en".to_owned(), FxHashMap::default(), Vec::new());
        Self { tag, runs_from_the_right: false, bundles, sentences, key }
    }

    /// `tag` is such as `pt-BR`, and `source` is the text of that language's Fluent file.
    pub fn new(tag: &str, source: String) -> Result<Self, BadLanguage> {
        let id = tag.parse().map_err(|_| BadLanguage(tag.to_owned()))?;
        let runs_from_the_right = runs_from_the_right(&id);
        let mut language = Self { tag: tag.to_owned(), runs_from_the_right, ..Self::english() };
        language.bundles.insert(0, Rc::new(bundle(id, source)));
        Ok(language)
    }

    pub(super) fn sentence(&mut self, id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        self.write_key(id, arguments);
        if let Some(kept) = self.sentences.get(&self.key[..]) {
            return Some(kept.clone());
        }
        let sentence = self.format(id, arguments)?;
        if self.sentences.len() >= MAX_KEPT_SENTENCES {
            self.sentences.clear();
        }
        self.sentences.insert(self.key[..].into(), sentence.clone());
        Some(sentence)
    }

    /// The parts are set apart by bytes that UTF-8 never has, so no two calls share a key.
    fn write_key(&mut self, id: &str, arguments: &[(&str, Argument)]) {
        let key = &mut self.key;
        key.clear();
        key.extend(id.as_bytes());
        for (name, argument) in arguments {
            key.push(0xff);
            key.extend(name.as_bytes());
            match argument {
                Argument::Number(number) => key.extend([0xfe].iter().chain(&number.to_le_bytes())),
                Argument::Text(text) => key.extend([0xfd].iter().chain(text.as_bytes())),
            }
        }
    }

    /// An argument that is missing shows as its name in braces, which says all that its error would.
    fn format(&self, id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        // Such text chooses no variant, and so can be isolated here, where Fluent would isolate all or none.
        let value = |argument| match argument {
            Argument::Text(text) if has_right_to_left(text) => match self.runs_from_the_right {
                // It may be a sentence that is all arguments, and so has no letter to give it a direction.
                true => FluentValue::from(format!("{RIGHT_TO_LEFT_MARK}{text}")),
                false => FluentValue::from(isolated(text)),
            },
            _ => argument.into(),
        };
        let arguments: FluentArgs = arguments.iter().map(|&(name, it)| (name, value(it))).collect();
        self.bundles.iter().find_map(|bundle| {
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAIR: [(&str, Argument); 2] =
        [("others", Argument::Text("Ada")), ("last", Argument::Text("Ben"))];

    #[test]
    fn english_stands_in_for_a_message_that_is_missing_or_malformed() {
        let source = "list-end = { $others } und { $last }\nplace = { $place\n".to_owned();
        let mut german = Language::new("de", source).unwrap();
        assert_eq!(german.sentence("list-end", &PAIR).unwrap(), "Ada und Ben");
        assert_eq!(german.sentence("place", &[("place", Argument::Number(2.0))]).unwrap(), "2nd");
        assert!(Language::new("not a tag", String::new()).is_err());
    }

    #[test]
    fn names_are_isolated_in_a_language_that_runs_from_the_right() {
        let mut arabic = Language::new("ar", "list-end = { $others } و{ $last }".into()).unwrap();
        let sentence = arabic.sentence("list-end", &PAIR).unwrap();
        assert_eq!(sentence, "\u{2068}Ada\u{2069} و\u{2068}Ben\u{2069}");
    }

    #[test]
    fn sentences_are_kept_but_never_too_many() {
        let mut english = Language::english();
        for place in (0..3 * MAX_KEPT_SENTENCES).flat_map(|place| [place; 2]) {
            let sentence = english.sentence("place", &[("place", Argument::Number(place as f64))]);
            assert!(sentence.unwrap().starts_with(&place.to_string()));
            assert_eq!(english.sentences.len(), place % MAX_KEPT_SENTENCES + 1);
        }
    }
}
