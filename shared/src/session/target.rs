//! Where a game is: a server, and perhaps a room.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};
use std::str::FromStr;

use super::pasted::find_invite;
use super::url_parts::UrlParts;
use crate::protocol::{DEFAULT_PORT, RoomChoice, RoomCode};

/// The default is nowhere, for a room that is reached without a socket.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Target {
    pub secure: bool,
    /// A name or an address; IPv6 is in brackets.
    pub host: String,
    pub port: u16,
    /// The path that a proxy serves the game under, with no slash at its end.
    prefix: String,
    pub room: Option<RoomCode>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTarget {
    #[error("That is not an address. Try an invite, or something like example.org:{DEFAULT_PORT}.")]
    NotAnAddress,
    #[error("An address starts with http, https, ws or wss, or with the server's name.")]
    Scheme,
    #[error("That room code is damaged. A code has five letters and digits.")]
    Code,
    #[error("There is no invite in that. Paste the link, or type a room code or an address.")]
    NoInvite,
}

impl FromStr for Target {
    type Err = BadTarget;

    fn from_str(text: &str) -> Result<Self, BadTarget> {
        Self::from_clean(text).or_else(|error| find_invite(text).ok_or(error))
    }
}

impl Target {
    /// From an address that stands alone, but for brackets and the end of a sentence.
    pub(super) fn from_clean(text: &str) -> Result<Self, BadTarget> {
        let text = text.trim().trim_matches(['<', '>', '"', '(', ')', '.', ',', '!']);
        let has_scheme = text.contains("://");
        // The made-up scheme has no port of its own, so a typed :80 is not taken for the default.
        let url = match text.parse::<Ipv6Addr>() {
            Ok(address) => format!("bare://[{address}]"),
            Err(_) if has_scheme => text.to_owned(),
            Err(_) => format!("bare://{text}"),
        };
        let typed = UrlParts::of(&url).ok_or(BadTarget::NotAnAddress)?;
        if has_scheme && !["http", "https", "ws", "wss"].contains(&typed.scheme.as_str()) {
            return Err(BadTarget::Scheme);
        }
        let secure = matches!(typed.scheme.as_str(), "https" | "wss");
        let port = typed.port.unwrap_or(DEFAULT_PORT);
        // The rest is read by a browser's rules, as the invite that is made from it will be.
        let url = UrlParts::of(&url.replacen("bare:", "http:", usize::from(!has_scheme)));
        let UrlParts { host, path, .. } = url.ok_or(BadTarget::NotAnAddress)?;

        let segments: Vec<_> = path.split('/').filter(|segment| !segment.is_empty()).collect();
        let (prefix, room) = match segments[..] {
            [ref prefix @ .., "r" | "R", code] => {
                (prefix, Some(code.parse().map_err(|_| BadTarget::Code)?))
            }
            [ref prefix @ .., "ws"] => (prefix, None),
            ref prefix => (prefix, None),
        };
        let prefix = prefix.iter().flat_map(|segment| ["/", segment]).collect();
        Ok(Self { secure, host, port, prefix, room })
    }
}

impl From<SocketAddr> for Target {
    fn from(address: SocketAddr) -> Self {
        let ip = address.ip();
        let host = if ip.is_ipv6() { format!("[{ip}]") } else { ip.to_string() };
        Self { host, port: address.port(), ..Self::default() }
    }
}

impl Target {
    pub fn room_choice(&self) -> RoomChoice {
        self.room.map_or(RoomChoice::Quick, RoomChoice::Code)
    }

    pub fn websocket_url(&self) -> String {
        self.url("ws", "ws")
    }

    /// The server, without any room.
    pub fn server_url(&self) -> String {
        self.url("http", "").trim_end_matches('/').to_owned()
    }

    pub fn invite(&self, room: RoomCode) -> String {
        self.url("http", &format!("r/{room}"))
    }

    fn url(&self, scheme: &str, path: &str) -> String {
        let (suffix, usual_port) = if self.secure { ("s", 443) } else { ("", 80) };
        let authority = if self.port == usual_port { self.host.clone() } else { self.to_string() };
        format!("{scheme}{suffix}://{authority}{}/{path}", self.prefix)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}", self.host, self.port)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_address_leads_to_its_websocket_and_room() {
        for (typed, websocket, room) in [
            ("example.org", "ws://example.org:2412/ws", None),
            (" Example.ORG:80 ", "ws://example.org/ws", None),
            ("127.0.0.1:9000", "ws://127.0.0.1:9000/ws", None),
            ("::1", "ws://[::1]:2412/ws", None),
            ("[::1]:9000/r/kxq7t", "ws://[::1]:9000/ws", Some("KXQ7T")),
            ("ws://example.org:2412/ws", "ws://example.org:2412/ws", None),
            ("HTTP://EXAMPLE.ORG:2412/R/KXQ7T/", "ws://example.org:2412/ws", Some("KXQ7T")),
            ("https://example.org/games/gifts/", "wss://example.org/games/gifts/ws", None),
            (
                "https://example.org/games/gifts/r/KXQ7T?from=chat",
                "wss://example.org/games/gifts/ws",
                Some("KXQ7T"),
            ),
        ] {
            let target: Target = typed.parse().unwrap();
            assert_eq!(target.websocket_url(), websocket);
            assert_eq!(target.room.map(String::from).as_deref(), room);
        }
    }

    #[test]
    fn an_invite_leads_back_to_the_same_place() {
        for typed in ["example.org", "https://example.org/games/gifts", "[::1]:80"] {
            let (target, code) = (typed.parse::<Target>().unwrap(), RoomCode::from_random(5));
            assert_eq!(target.invite(code).parse(), Ok(Target { room: Some(code), ..target }));
        }
    }

    #[test]
    fn what_is_no_address_says_why() {
        for typed in ["", "two words", "host:port", "host:99999", "http://"] {
            assert_eq!(typed.parse::<Target>(), Err(BadTarget::NotAnAddress), "{typed:?}");
        }
        assert_eq!("ftp://example.org".parse::<Target>(), Err(BadTarget::Scheme));
        assert_eq!("example.org/r/KXQ".parse::<Target>(), Err(BadTarget::Code));
    }
}
