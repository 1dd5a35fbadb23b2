//! The browser game's files, which are inside the program.

use hyper::header::{self, ACCEPT_ENCODING};
use hyper::{HeaderMap, StatusCode};

use super::responses::{Response, respond, set};

/// It changes whenever a file in it does, so that browsers may keep those for good.
pub const FOLDER: &str = concat!("game/", env!("WEB_VERSION"));

pub struct File {
    path: &'static str,
    content_type: &'static str,
    pub plain: &'static [u8],
    gzip: Option<&'static [u8]>,
}

macro_rules! built {
    ($name:literal, $content_type:literal) => {
        File {
            path: concat!("/game/", env!("WEB_VERSION"), "/", $name),
            content_type: $content_type,
            plain: include_bytes!(concat!(env!("OUT_DIR"), "/", $name)),
            gzip: Some(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".gz"))),
        }
    };
}

/// A home screen goes on asking for these at the same address.
macro_rules! lasting {
    ($name:literal, $content_type:literal) => {
        File {
            path: concat!("/", $name),
            content_type: $content_type,
            plain: include_bytes!(concat!("../../web/", $name)),
            gzip: None,
        }
    };
}

pub static GAME: File = built!("giftfall.wasm", "application/wasm");
static OTHERS: [File; 6] = [
    built!("giftfall.js", "text/javascript; charset=utf-8"),
    built!("synth.js", "text/javascript; charset=utf-8"),
    built!("style.css", "text/css; charset=utf-8"),
    built!("icon.svg", "image/svg+xml"),
    lasting!("manifest.webmanifest", "application/manifest+json"),
    lasting!("icon.png", "image/png"),
];

impl File {
    pub fn at(path: &str) -> Option<&'static Self> {
        OTHERS.iter().chain([&GAME]).find(|file| file.path == path)
    }

    pub fn is_the_game(&self) -> bool {
        self.path == GAME.path
    }

    pub fn response(&self, request: &HeaderMap) -> Response {
        let gzip = self.gzip.filter(|_| accepts_gzip(request));
        let response = respond(StatusCode::OK, self.content_type, gzip.unwrap_or(self.plain));
        let life = if self.path[1..].starts_with(FOLDER) {
            "public, max-age=31536000, immutable"
        } else {
            "public, max-age=86400"
        };
        let response =
            set(response, [(header::CACHE_CONTROL, life), (header::VARY, "accept-encoding")]);
        set(response, gzip.map(|_| (header::CONTENT_ENCODING, "gzip")))
    }
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    let lists = request.get_all(ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|offer| {
        let (coding, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|weight| weight.parse().ok());
        coding.trim().eq_ignore_ascii_case("gzip") && weight != Some(0.0_f32)
    })
}
