//! Reads the game's Fluent files for what a page says before the game runs, or in its place.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use serde_json::{Value, json};
use unic_langid::{CharacterDirection, LanguageIdentifier};

pub const FOLDER: &str = "../client/words";
/// The page asks for a name in the same words as the game.
const SHARED_WITH_THE_PAGE: [&str; 2] = ["invited-by-code", "button-join"];

/// Each language's tag and its file.
pub fn files() -> io::Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(FOLDER)? {
        let entry = entry?;
        if let Some(tag) = entry.file_name().to_string_lossy().strip_suffix(".ftl") {
            files.insert(tag.to_owned(), entry.path());
        }
    }
    Ok(files)
}

/// Those that have no choices in them, with each argument as its name in braces.
fn plain_messages(source: &str) -> BTreeMap<&str, String> {
    let file = fluent_syntax::parser::parse(source).unwrap_or_else(|(rest, _)| rest);
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some((*value).to_owned()),
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::VariableReference { id }),
        } => Some(format!("{{{}}}", id.name)),
        PatternElement::Placeable { .. } => None,
    };
    let messages = file.body.into_iter().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        Some((message.id.name, message.value?.elements.iter().map(part).collect::<Option<_>>()?))
    });
    messages.collect()
}

/// `Language` in `globals.d.ts` and in `http/pages.rs`, for each. English stands in for what one lacks.
pub fn page_words() -> io::Result<Value> {
    let (english, mut languages) = (fs::read_to_string(format!("{FOLDER}/en.ftl"))?, Vec::new());
    for (tag, path) in files()? {
        let id: LanguageIdentifier = tag.parse().map_err(io::Error::other)?;
        let is_from_the_right = id.character_direction() == CharacterDirection::RTL;
        let (source, mut words) = (fs::read_to_string(path)?, plain_messages(&english));
        words.extend(plain_messages(&source));
        let [name, name_in_english] =
            ["language-name", "language-name-in-english"].map(|id| words.remove(id));
        words.retain(|id, _| id.starts_with("page-") || SHARED_WITH_THE_PAGE.contains(id));
        languages.push(json!({
            "tag": tag,
            "name": name,
            "nameInEnglish": name_in_english,
            "direction": if is_from_the_right { "rtl" } else { "ltr" },
            "words": words,
        }));
    }
    Ok(languages.into())
}
