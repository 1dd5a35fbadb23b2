//! The browser game's files, which are inside the program.

use hyper::header::{self, ACCEPT_ENCODING};
use hyper::{HeaderMap, StatusCode};

use super::responses::{Response, respond, set};

/// It changes whenever a file in it does, so that browsers may keep those for good.
pub const FOLDER: &str = concat!("game/", env!("WEB_VERSION"));

pub struct File {
    /// From the game's root, with no slash in front.
    pub path: &'static str,
    content_type: &'static str,
    pub plain: &'static [u8],
    gzip: Option<&'static [u8]>,
}

macro_rules! built {
    ($name:literal, $content_type:literal) => {
        File {
            path: concat!("game/", env!("WEB_VERSION"), "/", $name),
            content_type: $content_type,
            plain: include_bytes!(concat!(env!("OUT_DIR"), "/", $name)),
            gzip: Some(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".gz"))),
        }
    };
}

macro_rules! lasting {
    ($folder:expr, $name:literal, $content_type:literal) => {
        File {
            path: $name,
            content_type: $content_type,
            plain: include_bytes!(concat!($folder, "/", $name)),
            gzip: None,
        }
    };
}

/// Those in [`FOLDER`].
pub static VERSIONED: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
/// A browser or a home screen goes on asking for these at the same address.
static LASTING: [File; 3] = [
    lasting!("../../web", "manifest.webmanifest", "application/manifest+json"),
    lasting!("../../web", "icon.png", "image/png"),
    lasting!(env!("OUT_DIR"), "service-worker.js", "text/javascript; charset=utf-8"),
];

impl File {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        VERSIONED.iter().chain(&LASTING)
    }

    pub fn at(path: &str) -> Option<&'static Self> {
        let path = path.strip_prefix('/')?;
        Self::all().find(|file| file.path == path)
    }

    pub fn name(&self) -> &'static str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn is_the_game(&self) -> bool {
        self.path.ends_with(".wasm")
    }

    pub fn response(&self, request: &HeaderMap) -> Response {
        let gzip = self.gzip.filter(|_| accepts_gzip(request));
        let response = respond(StatusCode::OK, self.content_type, gzip.unwrap_or(self.plain));
        let life = if self.path.starts_with(FOLDER) {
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
