//! Finds the calls of `tr!` and the English literals in Rust, by its tokens.

use std::collections::BTreeSet;
use std::path::PathBuf;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::source_files::source_files;

/// What is given to these goes to a terminal or a log.
const FOR_THE_TERMINAL: &[&str] = &[
    "expect",
    "panic",
    "unreachable",
    "assert",
    "assert_eq",
    "debug_assert",
    "eprintln",
    "complain",
];

pub struct Call {
    pub id: String,
    pub arguments: BTreeSet<String>,
}

#[derive(Default)]
pub struct Source {
    pub calls: Vec<Call>,
    pub english: Vec<String>,
}

/// Each file by its path below `client/src`.
pub fn of_the_client() -> Vec<(PathBuf, Source)> {
    source_files("client").into_iter().map(|(file, code)| (file, Source::read(&code))).collect()
}

/// It has a word with a capital, or else a word and a space. One word in small letters
/// cannot be told from a name in the code.
fn is_english(literal: &str) -> bool {
    let Some(text) = literal.strip_prefix('"') else { return false };
    let is_word = |word: &str| word.len() > 1 && word.chars().skip(1).all(char::is_lowercase);
    let may_begin =
        |first: char| first.is_uppercase() || (first.is_lowercase() && text.contains(' '));
    let mut parts = text.split(' ').map(|part| part.trim_matches(|c| "\".,:;!?…()".contains(c)));
    parts.any(|part| is_word(part) && part.starts_with(may_begin))
}

impl Source {
    pub fn read(code: &str) -> Self {
        let mut source = Self::default();
        source.walk(code.parse().expect("the source is Rust"));
        source
    }

    fn walk(&mut self, tokens: TokenStream) {
        // The name before a bracket, and whether the item that has begun is only for tests.
        let (mut callee, mut is_for_tests) = (String::new(), false);
        for token in tokens {
            match &token {
                TokenTree::Group(attribute) if callee == "#" => {
                    is_for_tests |= attribute.stream().to_string() == "cfg (test)";
                }
                TokenTree::Group(group) if is_for_tests => {
                    is_for_tests = group.delimiter() != Delimiter::Brace;
                }
                TokenTree::Group(group) if !FOR_THE_TERMINAL.contains(&callee.as_str()) => {
                    self.calls.extend(Call::of(group).filter(|_| callee == "tr"));
                    self.walk(group.stream());
                }
                TokenTree::Literal(text) if !is_for_tests && is_english(&text.to_string()) => {
                    self.english.push(text.to_string());
                }
                TokenTree::Punct(mark) if mark.as_char() == ';' => is_for_tests = false,
                _ => {}
            }
            match token {
                TokenTree::Punct(mark) if mark.as_char() == '!' => {}
                TokenTree::Punct(mark) => callee = mark.to_string(),
                TokenTree::Ident(name) => callee = name.to_string(),
                TokenTree::Group(_) | TokenTree::Literal(_) => callee.clear(),
            }
        }
    }
}

impl Call {
    /// From `("id", name, other = value)`.
    fn of(group: &Group) -> Option<Self> {
        let tokens: Vec<_> = group.stream().into_iter().collect();
        let TokenTree::Literal(id) = tokens.first()? else { return None };
        let parts =
            tokens.split(|token| matches!(token, TokenTree::Punct(c) if c.as_char() == ','));
        let arguments = parts.skip(1).filter_map(|part| Some(part.first()?.to_string())).collect();
        Some(Self { id: id.to_string().trim_matches('"').to_owned(), arguments })
    }
}
