//! A URL, taken apart.
//!
//! A desktop reads it by the URL Standard, international host names included. Their tables would
//! add 75 kB to the browser game, whose addresses a browser or a server has already put into ASCII.

#[derive(Debug, PartialEq, Eq)]
pub struct UrlParts {
    pub scheme: String,
    pub host: String,
    /// As written, or else the scheme's own.
    pub port: Option<u16>,
    pub path: String,
}

impl UrlParts {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of(text: &str) -> Option<Self> {
        let url = url::Url::parse(text).ok()?;
        Some(Self {
            scheme: url.scheme().to_owned(),
            host: url.host_str()?.to_owned(),
            port: url.port_or_known_default(),
            path: url.path().to_owned(),
        })
    }

    #[cfg(target_arch = "wasm32")]
    pub fn of(text: &str) -> Option<Self> {
        Self::of_ascii(text)
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    fn of_ascii(text: &str) -> Option<Self> {
        let uri: http::Uri = text.parse().ok()?;
        let (scheme, host) = (uri.scheme_str()?.to_ascii_lowercase(), uri.host()?);
        let after_host = uri.authority()?.as_str().rsplit_once(host)?.1;
        let port = match (after_host.trim_start_matches(':'), scheme.as_str()) {
            ("", "http" | "ws") => Some(80),
            ("", "https" | "wss") => Some(443),
            ("", _) => None,
            (digits, _) => Some(digits.parse().ok()?),
        };
        let parts =
            Self { scheme, host: host.to_ascii_lowercase(), port, path: uri.path().to_owned() };
        (!host.is_empty()).then_some(parts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browser_game_reads_an_ascii_address_as_a_desktop_does() {
        for text in [
            "http://example.org",
            "HTTPS://Example.ORG/games/R/KX7QT?from=chat#top",
            "wss://example.org:8443/ws",
            "ws://[::1]:2412/ws",
            "http://ada:secret@192.168.1.20:80/r/KX7QT/",
            "http://xn--e1afmkfd.example/r/KX7QT",
            "bare://attic/r/KX7QT",
            "bare://attic:80/",
            "http://host:port",
            "http://host:99999",
            "http://:2412",
            "http://two words",
            "http://",
            "",
        ] {
            assert_eq!(UrlParts::of_ascii(text), UrlParts::of(text), "{text:?}");
        }
    }
}
