//! Data in a link, which people send each other through chats and QR codes.
//!
//! A link ends in `#KIND-DATA`, so that no server sees the data. That is a zlib stream, whose own
//! checksum tells a damaged link, in base64url. Zeros pad it, so that it never ends in a `-` or a `_`,
//! which chats take for punctuation. The stream says where it ends, so whatever follows it is ignored.

use bincode::config::Config;
use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::de::DeserializeOwned;

const BEST_COMPRESSION: u8 = 9;
/// How every such stream begins, in base64.
const OPENING: &str = "eN";
/// What mail and chats put into a long link as they wrap, quote or escape it.
const LITTER: [char; 5] = ['>', '\\', '\u{ad}', '\u{200b}', '\u{2060}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    #[error("it is not that kind of link")]
    Foreign,
    #[error("the link was cut short; ask for the whole of it")]
    Cut,
    #[error("the link was cut or damaged; ask for it again")]
    Damaged,
    #[error("the link was made by a newer game; update this one")]
    Newer,
}

/// From the `#` on.
pub fn write(kind: &str, data: &[u8]) -> String {
    let mut packed = compress_to_vec_zlib(data, BEST_COMPRESSION);
    packed.resize((packed.len() + 1).next_multiple_of(3), 0);
    format!("#{kind}-{}", BASE64URL_NOPAD.encode(&packed))
}

/// The text after the kind. A shell or a redirection may have taken the `#`.
fn find<'a>(kind: &str, text: &'a str) -> Option<&'a str> {
    let hashed = text.find(&format!("#{kind}-")).map(|start| start + 1);
    let start = hashed.or_else(|| text.find(&format!("{kind}-{OPENING}")))?;
    Some(&text[start + kind.len() + 1..])
}

/// Whether `text` has a link of this kind in it, sound or not.
pub fn is_in(kind: &str, text: &str) -> bool {
    find(kind, text).is_some()
}

/// Takes a link with or without an address, and with any words around it.
pub fn read(kind: &str, text: &str, most_bytes: usize) -> Result<Vec<u8>, BadLink> {
    let rest = find(kind, text).ok_or(BadLink::Foreign)?;
    let mut symbols: Vec<u8> = (rest.chars())
        .filter(|symbol| !symbol.is_whitespace() && !LITTER.contains(symbol))
        .take_while(|&symbol| symbol.is_ascii_alphanumeric() || matches!(symbol, '-' | '_'))
        .take(2 * most_bytes)
        .map(|symbol| symbol as u8)
        .collect();
    symbols.truncate(symbols.len() / 4 * 4);
    let packed = BASE64URL_NOPAD.decode(&symbols).map_err(|_| BadLink::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, most_bytes).map_err(|error| match error.status {
        TINFLStatus::FailedCannotMakeProgress => BadLink::Cut,
        _ => BadLink::Damaged,
    })
}

/// For data that is its format's number and then fields as bincode lays them out, with nothing after.
pub fn decode<T: DeserializeOwned>(
    format: u8,
    data: &[u8],
    layout: impl Config,
) -> Result<T, BadLink> {
    match data.split_first() {
        Some((&found, fields)) if found == format => {
            match bincode::serde::decode_from_slice(fields, layout) {
                Ok((value, length)) if length == fields.len() => Ok(value),
                _ => Err(BadLink::Damaged),
            }
        }
        Some((&found, _)) if found > format => Err(BadLink::Newer),
        _ => Err(BadLink::Damaged),
    }
}
