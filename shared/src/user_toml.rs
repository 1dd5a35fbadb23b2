//! Reads TOML as people really save it: the server's configuration, the game's settings and arenas.
//!
//! A file is decoded from whatever its editor wrote, tidied of what can only have one meaning (such
//! as `Round_Seconds` for `round-seconds`), checked against the limits on size and nesting, and then
//! parsed. Lines keep their numbers throughout, so an [`Error`] can name the line to mend.

use std::fmt;
use std::io::{self, Read};
use std::ops::Range;

use serde::de::DeserializeOwned;
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};

pub const MAX_BYTES: u64 = 1 << 20;
/// The most keys and arrays on the way to any value. `a.b = [{ c = 1 }]` has four.
pub const MAX_DEPTH: u32 = 16;

/// It displays in English, for the command line. The game has sentences of its own for it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    /// From 1.
    pub line: usize,
    /// The one that the line sets, if it sets one.
    pub key: Option<String>,
    pub kind: ErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    #[error("it is over 1 MiB, which is too large for a file of this kind")]
    TooLarge,
    #[error("it is not UTF-8; save it as UTF-8")]
    NotUtf8,
    #[error("it has zero bytes, as UTF-16 with no byte order mark does; save it as UTF-8")]
    UnmarkedUtf16,
    #[error("keys and arrays are nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("it has curly quotes; use straight quotes")]
    CurlyQuotes,
    #[error("it is not TOML; leave out the lines of backticks")]
    Backticks,
    /// In the words of the parser, or of the type that was being read.
    #[error("{0}")]
    Invalid(String),
}

impl Error {
    /// For the line of `text` that has the byte at `offset`.
    pub(crate) fn at(text: &str, offset: usize, kind: ErrorKind) -> Self {
        Self { line: 1 + lines_before(text, offset), key: None, kind }
    }

    /// From what a TOML parser says of `text`.
    pub fn from_parser(text: &str, span: Option<Range<usize>>, message: &str) -> Self {
        let index = lines_before(text, span.map_or(0, |span| span.start));
        let line = text.lines().nth(index).unwrap_or_default();
        // Inside a string, curly quotes are only text.
        let (before_any_string, _) = split_at_first_string(line);
        let kind = if before_any_string.contains(['“', '”', '‘', '’']) {
            ErrorKind::CurlyQuotes
        } else if line.starts_with("```") {
            ErrorKind::Backticks
        } else {
            ErrorKind::Invalid(in_plain_words(message.trim_end()))
        };
        // What is missing from a table is not the fault of its first key.
        let key = key_of(line).filter(|_| !message.starts_with("missing field"));
        Self { line: index + 1, key: key.map(|key| key.trim().to_owned()), kind }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self { kind: ErrorKind::TooLarge, .. } => self.kind.fmt(formatter),
            Self { line, key: Some(key), kind } => write!(formatter, "line {line}, {key}: {kind}"),
            Self { line, key: None, kind } => write!(formatter, "line {line}: {kind}"),
        }
    }
}

impl From<Error> for String {
    fn from(error: Error) -> Self {
        error.to_string()
    }
}

/// A file's bytes, up to one more than [`parse`] accepts.
pub fn read(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    parse_text(&decode(bytes)?)
}

pub fn parse_text<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    check_size(text.len())?;
    let text = tidy(text);
    check_depth(&text)?;
    toml::from_str(&text).map_err(|error| Error::from_parser(&text, error.span(), error.message()))
}

/// serde names Rust's types.
fn in_plain_words(message: &str) -> String {
    let numbers = [("u8", "0 to 255"), ("u16", "0 to 65535"), ("i16", "-32768 to 32767")];
    let reworded = numbers.into_iter().find_map(|(name, range)| {
        let start = message.strip_suffix(name)?.strip_suffix("expected ")?;
        Some(format!("{start}expected a whole number from {range}"))
    });
    reworded.unwrap_or_else(|| message.to_owned())
}

fn lines_before(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes as u64 > MAX_BYTES { Err(Error::at("", 0, ErrorKind::TooLarge)) } else { Ok(()) }
}

/// `toml` limits a dotted key, and limits brackets, but not the one times the other, and what it
/// builds from them is too deep for the stack. So the depth is counted first, with nothing built.
fn check_depth(text: &str) -> Result<(), Error> {
    let (mut depth, mut header_depth, mut too_deep_at) = (0, 0, None);
    // The depth at which each open array's or inline table's contents start.
    let mut brackets = Vec::new();
    let mut count = |event: Event| {
        use EventKind::*;
        match event.kind() {
            StdTableOpen | ArrayTableOpen => depth = 0,
            StdTableClose | ArrayTableClose => header_depth = depth,
            SimpleKey => depth += 1,
            InlineTableOpen => brackets.push(depth),
            ArrayOpen => {
                depth += 1;
                brackets.push(depth);
            }
            InlineTableClose | ArrayClose => drop(brackets.pop()),
            ValueSep => depth = brackets.last().copied().unwrap_or(depth),
            Newline if brackets.is_empty() => depth = header_depth,
            _ => {}
        }
        if depth > MAX_DEPTH {
            too_deep_at.get_or_insert(event.span().start());
        }
    };
    let tokens = toml_parser::Source::new(text).lex().into_vec();
    parse_document(&tokens, &mut RecursionGuard::new(&mut count, MAX_DEPTH + 1), &mut ());
    too_deep_at.map_or(Ok(()), |offset| Err(Error::at(text, offset, ErrorKind::TooDeep)))
}

/// Red, green and blue.
pub fn colour(text: &str) -> Result<[u8; 3], String> {
    let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
    let value = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let [_, channels @ ..] =
        value.ok_or_else(|| format!("{text:?} is not a colour like \"#e5483f\""))?.to_be_bytes();
    Ok(channels)
}

/// UTF-8, or the UTF-16 that a byte order mark names.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_size(bytes.len())?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    check_characters(&text, is_damaged)
}

/// For a browser, which reads UTF-16 itself, and so need not download the tables of every encoding.
pub fn decode_utf8(bytes: &[u8]) -> Result<String, Error> {
    check_size(bytes.len())?;
    check_characters(&String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err())
}

fn check_characters(text: &str, is_damaged: bool) -> Result<String, Error> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(offset) = text.find('\0') {
        return Err(Error::at(&text, offset, ErrorKind::UnmarkedUtf16));
    }
    // An accent in a comment can do no harm, whatever it was saved as.
    let is_unreadable =
        |line: &str| line.contains('\u{fffd}') && !line.trim_start().starts_with('#');
    match text.lines().position(is_unreadable).filter(|_| is_damaged) {
        Some(index) => Err(Error { line: index + 1, key: None, kind: ErrorKind::NotUtf8 }),
        None => Ok(text),
    }
}

/// Spells every key in lower case with hyphens. Lines keep their numbers.
pub fn tidy(text: &str) -> String {
    let line = |line: &str| {
        let line = line.trim_matches([' ', '\t', '\u{a0}', '\u{feff}', '\u{1a}']);
        // Text copied from a web page has no-break spaces. Inside a string they may be meant.
        let (bare, rest) = split_at_first_string(line);
        let line = bare.replace('\u{a0}', " ") + rest;
        let key = key_of(&line).unwrap_or_default();
        format!("{}{}\n", key.to_ascii_lowercase().replace('_', "-"), &line[key.len()..])
    };
    text.lines().map(line).collect()
}

fn split_at_first_string(line: &str) -> (&str, &str) {
    line.split_at(line.find(['"', '\'']).unwrap_or(line.len()))
}

fn key_of(line: &str) -> Option<&str> {
    let is_bare =
        |key: &&str| key.chars().all(|c| c.is_ascii_alphanumeric() || "-_. \t".contains(c));
    line.split_once('=').map(|(key, _)| key).filter(is_bare)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(deny_unknown_fields, rename_all = "kebab-case")]
    struct Sample {
        round_seconds: u16,
        name: String,
    }

    const CLEAN: &str = "# Ours\nround-seconds = 60\nname = \"Zoë_B=\"\n";

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let notepad = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
        let variants: [Vec<u8>; 7] = [
            notepad.clone().into(),
            utf16(&notepad, u16::to_le_bytes),
            utf16(&notepad, u16::to_be_bytes),
            CLEAN.replace('\n', "\r").into(),
            CLEAN.replace(" = ", "\u{a0}=\u{a0}").into(),
            CLEAN.replace("round-seconds", "  Round_Seconds").into(),
            [b"# caf\xe9\n", CLEAN.as_bytes()].concat(),
        ];
        for bytes in variants {
            assert_eq!(parse(&bytes), Ok(Sample { round_seconds: 60, name: "Zoë_B=".to_owned() }));
        }
    }

    #[test]
    fn a_mistake_is_given_with_its_line_and_key() {
        for (bytes, start, cause) in [
            (CLEAN.replace("60", "\"soon\"").into_bytes(), "line 2, round-seconds: ", "soon"),
            (CLEAN.replace("name", "nmae").into_bytes(), "line 3, nmae: ", "unknown"),
            (CLEAN.replace('"', "“").into_bytes(), "line 3, name: ", "straight quotes"),
            (b"round-seconds = 60\nname = 'Zo\xeb'".to_vec(), "line 2: ", "UTF-8"),
            (utf16(CLEAN, u16::to_le_bytes), "line 1: ", "byte order mark does; save it as UTF-8"),
            (utf16(CLEAN, u16::to_be_bytes), "line 1: ", "byte order mark does; save it as UTF-8"),
        ] {
            let error = parse::<Sample>(&bytes).unwrap_err().to_string();
            assert!(error.starts_with(start) && error.contains(cause), "{error}");
        }
    }

    /// Every way of reaching `depth`, each on the second line of a file.
    fn nestings(depth: usize) -> Vec<String> {
        let key = |parts: usize| vec!["a"; parts].join(".");
        let (half, rest) = (depth / 2, depth - depth / 2);
        vec![
            format!("\n{} = 1.5", key(depth)),
            format!("\n[{}]", key(depth)),
            format!("\n[[{}]]", key(depth)),
            format!("[{}]\n{} = 1", key(half), key(rest)),
            format!("\na = {}{}", "[".repeat(depth - 1), "]".repeat(depth - 1)),
            format!("\na = {}1{}", "{ a = ".repeat(depth - 1), " }".repeat(depth - 1)),
            format!("\n{} = {{ b = [1], {} = 1 }}", key(half), key(rest)),
            format!("{} = [[1],\n{{ {} = 1 }}]", key(half), key(rest - 1)),
        ]
    }

    #[test]
    fn nesting_of_any_kind_is_read_up_to_the_limit_and_refused_beyond_it() {
        for text in nestings(MAX_DEPTH as usize) {
            assert!(parse_text::<toml::Table>(&text).is_ok(), "{text}");
        }
        let too_deep = Error { line: 2, key: None, kind: ErrorKind::TooDeep };
        for text in nestings(MAX_DEPTH as usize + 1) {
            assert_eq!(parse_text::<toml::Table>(&text), Err(too_deep.clone()), "{text}");
        }
    }

    #[test]
    fn no_nesting_that_fits_in_a_file_overflows_the_stack() {
        let opening = format!("{{ {} = ", vec!["a"; 70].join("."));
        let product = format!("name = {}1{}", opening.repeat(70), " }".repeat(70));
        let unclosed = ["[", "{", "{a=", "[{a.a="].map(|open| format!("a={}", open.repeat(99_999)));
        for text in nestings(99_999).into_iter().chain([product]).chain(unclosed) {
            assert!(parse_text::<toml::Table>(&text).is_err(), "{text:.40}");
        }
    }

    #[test]
    fn breadth_and_what_strings_and_comments_hold_are_not_depth() {
        let dots = "[{a.".repeat(40);
        let row =
            |index| format!("[t{index}]\na.b = [{}] # {dots}\n", "{ c.d = 1.5 }, ".repeat(40));
        let text = format!("s = '{dots}'\n{}", (0..40).map(row).collect::<String>());
        assert_eq!(parse_text::<toml::Table>(&text).map(|table| table.len()), Ok(41));
    }
}
