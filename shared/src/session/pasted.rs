//! Finds an invite, a room code or an address in what people paste and type.

use std::str::FromStr;

use super::{BadTarget, Target};
use crate::protocol::RoomCode;

const CODE_BYTES: usize = 5;
const SCHEMES: [&str; 4] = ["https", "http", "wss", "ws"];

/// What the Join screen's field holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    Code(RoomCode),
    Place(Target),
}

impl FromStr for Typed {
    type Err = BadTarget;

    /// Only what was plainly meant as an address is taken for one, since it will be looked up.
    fn from_str(text: &str) -> Result<Self, BadTarget> {
        let text = plain(text);
        let typed = close_up(text.trim_matches(is_wrapping));
        let whole = is_one_address(&typed).then(|| Target::from_clean(&typed));
        let typed_invite =
            whole.clone().and_then(Result::ok).filter(|target| target.room.is_some());
        if let Some(invite) = typed_invite.or_else(|| first_invite(&text)) {
            return Ok(Self::Place(invite));
        }
        let squeezed = typed.split_whitespace().collect::<String>();
        if let Some(code) = code(&squeezed.chars().map(latin_on_the_same_key).collect::<String>()) {
            return Ok(Self::Code(code));
        }
        if let Some(whole) = whole {
            return whole.map(Self::Place);
        }
        if let Some(at) = text.find("://") {
            let end = text[at..].find(|c| !is_in_a_link(c)).map_or(text.len(), |end| at + end);
            return Target::from_clean(link_up_to(&text, end)).map(Self::Place);
        }
        match text.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(code).collect::<Vec<_>>()
            [..]
        {
            [only] => Ok(Self::Code(only)),
            _ if is_nearly_a_code(&typed) => Err(BadTarget::Code),
            _ => Err(BadTarget::NoInvite),
        }
    }
}

/// The first invite in a message, whatever stands around it.
pub fn find_invite(text: &str) -> Option<Target> {
    first_invite(&plain(text))
}

fn first_invite(text: &str) -> Option<Target> {
    let lower_case = text.to_ascii_lowercase();
    lower_case.match_indices("/r/").find_map(|(at, mark)| {
        let end = at + mark.len() + CODE_BYTES;
        // A proxy's prefix may look like a room, but a path goes on behind it.
        let mut following = text.get(end..)?.bytes().skip_while(|byte| b"/-_".contains(byte));
        if following.next().is_some_and(|byte| byte.is_ascii_alphanumeric()) {
            return None;
        }
        Target::from_clean(link_up_to(text, end)).ok().filter(|target| target.room.is_some())
    })
}

/// Without the invisible characters that chat programs add, and with ASCII for its wide forms.
fn plain(text: &str) -> String {
    let narrow = |character: char| match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{61c}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        '。' => Some('.'),
        _ => Some(character),
    };
    text.chars().filter_map(narrow).collect()
}

fn is_in_a_link(character: char) -> bool {
    character.is_alphanumeric() || ".-_~:/%[]@".contains(character)
}

/// A proxy's prefix may have more than a host may.
fn is_in_a_path(character: char) -> bool {
    is_in_a_link(character) || "+,;=&$!'()*".contains(character)
}

/// Quotes, emphasis, emoji and the end of a sentence. An IPv6 address may end in a colon or a bracket.
fn is_wrapping(character: char) -> bool {
    !character.is_alphanumeric() && !":[]/".contains(character)
}

/// The link that ends at `end`: from its scheme or, failing that, from the start of its word.
fn link_up_to(text: &str, end: usize) -> &str {
    let last_run =
        |is_in: fn(char) -> bool| text[..end].rsplit(|c| !is_in(c)).next().unwrap_or_default();
    let word = last_run(is_in_a_path);
    let Some(at) = word.rfind("://") else {
        let word = last_run(is_in_a_link);
        let is_ipv6 = word.contains(']');
        return word.trim_start_matches(|c: char| !(c.is_alphanumeric() || (c == '[' && is_ipv6)));
    };
    let before = word[..at].to_ascii_lowercase();
    let scheme = SCHEMES.into_iter().find(|scheme| before.ends_with(scheme));
    word[scheme.map_or(0, |scheme| at - scheme.len())..].trim_end_matches(['_', '~', '.', ':'])
}

/// Drops the spaces that a phone's keyboard puts round colons and slashes, and after a dot.
fn close_up(text: &str) -> String {
    let mut closed = String::new();
    for word in text.split_whitespace() {
        let ends_a_name = word.contains('/') && !word.contains('.') && closed.ends_with('.');
        let joins = closed.ends_with([':', '/']) || word.starts_with([':', '/']) || ends_a_name;
        if !closed.is_empty() && !joins {
            closed.push(' ');
        }
        closed.push_str(word);
    }
    closed
}

/// Every code has a digit in the middle, which tells it from the name of a machine.
fn code(word: &str) -> Option<RoomCode> {
    word.parse().ok().filter(|_| word.as_bytes()[2].is_ascii_digit())
}

fn is_nearly_a_code(word: &str) -> bool {
    word.len().abs_diff(CODE_BYTES) <= 1
        && word.bytes().all(RoomCode::may_have)
        && word.bytes().any(|byte| byte.is_ascii_digit())
}

/// A machine on the local network may have a single word for a name, but only in ASCII.
fn is_one_address(text: &str) -> bool {
    let before_query = text.split(['?', '#']).next().unwrap_or_default();
    let after_scheme = before_query.split_once("://").map_or(before_query, |(_, rest)| rest);
    let path = after_scheme.find('/').map_or("", |at| &after_scheme[at..]);
    !text.is_empty()
        && before_query[..before_query.len() - path.len()].chars().all(is_in_a_link)
        && path.chars().all(is_in_a_path)
        && !path.contains("://")
        && (text.is_ascii() || text.contains('.'))
        && !is_nearly_a_code(text)
        && text.split_once("://").is_none_or(|(scheme, _)| !scheme.contains(':'))
}

/// Lets a code be typed without leaving a Russian layout.
fn latin_on_the_same_key(character: char) -> char {
    let mut keys = "йцукенгшщзфывапролдячсмить".chars().zip("qwertyuiopasdfghjklzxcvbnm".chars());
    keys.find(|&(russian, _)| character.to_lowercase().eq([russian]))
        .map_or(character, |(_, latin)| latin)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn place(address: &str) -> Result<Typed, BadTarget> {
        address.parse().map(Typed::Place)
    }

    #[test]
    fn an_invite_is_found_however_a_chat_program_left_it() {
        for link in [
            "http://example.org:2412/r/KX7QT",
            "https://example.org/games/gifts/r/KX7QT",
            "https://example.org/r/party-night/fun+games/r/KX7QT",
            "http://[fd00::7]:2412/r/KX7QT",
            "192.168.1.20:2412/r/KX7QT",
        ] {
            let wide: String =
                link.chars().filter_map(|c| char::from_u32(u32::from(c) + 0xfee0)).collect();
            let mut messages = vec![wide, link.replace('/', "\u{200b}/"), link.replace(':', "：")];
            for around in [
                "Come and play!\nLINK\nWe start at eight",
                "\u{200e}LINK\u{200e}",
                "`LINK`",
                "**LINK**",
                "_LINK_",
                "“LINK”",
                "«LINK»,",
                "<LINK|Giftfall>",
                "[Giftfall](LINK)",
                "[LINK](LINK)",
                "LINK🎁",
                "ここ→LINK。どうぞ",
                "LINKです",
                "See https://example.com/r/gaming and then LINK/?from=chat.",
                "[20:15] Ada: LINK",
            ] {
                messages.push(around.replace("LINK", link));
            }
            for message in messages {
                assert_eq!(message.parse(), place(link), "{message}");
                assert_eq!(find_invite(&message), link.parse().ok(), "{message}");
            }
        }
        let invite = place("example.org/r/KX7QT");
        for typed in [
            "Example.org : 2412 /r/ kx7qt",
            "example.org: 2412/r/KX7QT",
            "example. org/r/KX7QT",
            "ws: //example.org:2412/r/KX7QT",
            "Come. example.org/r/KX7QT",
            "来てhttp://example.org:2412/r/KX7QT",
        ] {
            assert_eq!(typed.parse(), invite, "{typed}");
        }
    }

    #[test]
    fn a_code_is_found_as_people_type_and_paste_it() {
        for typed in
            ["KX7QT", " kx7 qt ", "лч7йЕ", "ＫＸ７ＱＴ", "`KX7QT`", "The room is KX7QT, hurry!"]
        {
            assert_eq!(typed.parse(), Ok(Typed::Code("KX7QT".parse().unwrap())), "{typed}");
        }
    }

    #[test]
    fn a_server_is_found_by_its_address_or_its_link() {
        for (typed, address) in [
            ("attic", "attic"),
            ("“attic.local:9000”.", "attic.local:9000"),
            ("NAS01", "nas01"),
            ("https://example.org/fun+games", "https://example.org/fun+games"),
            ("::1", "::1"),
            ("пример.example", "пример.example"),
            ("We play on https://example.org/r/games/ws.", "https://example.org/r/games/ws"),
        ] {
            assert_eq!(typed.parse(), place(address), "{typed}");
        }
    }

    #[test]
    fn nothing_else_is_taken_for_a_host_name() {
        for typed in
            ["", "see you at eight", "Thanks. Bye", "привет", "🎁", "KX7QT or CD4FH", "a,b"]
        {
            assert_eq!(typed.parse::<Typed>(), Err(BadTarget::NoInvite), "{typed}");
        }
        for typed in
            ["kx7q", "ＫＸ７ＱＴＴ", "Join: http://example.org/r/KX7Q !", "example.org/r/KX7QTT"]
        {
            assert_eq!(typed.parse::<Typed>(), Err(BadTarget::Code), "{typed}");
        }
    }
}
