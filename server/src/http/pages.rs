//! The pages that a browser gets for a server's address or an invite, and the static site's.
//!
//! Nothing that a visitor or a player typed appears in them. Their links are relative, since a proxy
//! may have put the server under any path. Their words are the game's own `page-` messages.

use std::collections::HashMap;
use std::sync::LazyLock;

use giftfall_shared::language::choose;
use giftfall_shared::protocol::RoomCode;
use hyper::header::ACCEPT_LANGUAGE;

use super::Request;
use super::files::{FOLDER, VERSIONED};
use super::responses::STATIC_POLICY;

const FRAME: &str = include_str!("../../web/index.html");
const GAME_BODY: &str = include_str!("../../web/game.html");
const NOTICE_BODY: &str = include_str!("../../web/notice.html");
const DESKTOP_ADVICE: &str = include_str!("../../web/desktop.html");
const STATIC_HEAD: &str = include_str!("../../web/static-head.html");
const TITLE: &str = "Giftfall";
/// Of those that a request lists. No browser has more.
const MAX_WANTED_LANGUAGES: usize = 32;

#[derive(serde::Deserialize)]
struct Language {
    tag: String,
    direction: String,
    words: HashMap<String, String>,
}

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let listed = include_str!(concat!(env!("OUT_DIR"), "/languages.json"));
    serde_json::from_str(listed).expect("the build has written it")
});

impl Language {
    fn among<'a>(wanted: impl Iterator<Item = &'a str>) -> &'static Self {
        let tag = choose(wanted, LANGUAGES.iter().map(|language| &*language.tag));
        LANGUAGES.iter().find(|language| language.tag == tag).expect("English is always there")
    }

    /// The address's, or else the browser's, which lists them with the best first.
    fn of(request: &Request) -> &'static Self {
        let query = request.uri().query().unwrap_or_default();
        let asked = query.split('&').find_map(|pair| pair.strip_prefix("lang="));
        let accepted = request.headers().get(ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
        let accepted =
            accepted.unwrap_or_default().split(',').filter_map(|it| it.split(';').next());
        Self::among(asked.into_iter().chain(accepted).take(MAX_WANTED_LANGUAGES))
    }

    fn word(&self, id: &str, code: &str) -> String {
        self.words
            .get(id)
            .map_or_else(|| id.to_owned(), |words| escaped(&words.replace("{code}", code)))
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;").replace('{', "&#123;")
}

struct Page<'a> {
    /// Where it was asked for.
    path: &'a str,
    language: &'a Language,
    head: &'a str,
    body: String,
    room: Option<RoomCode>,
    /// Its messages. With no heading it has the game's name.
    heading: Option<&'a str>,
    about: &'a str,
}

pub fn game(request: &Request, room: Option<RoomCode>, public_url: Option<&str>) -> String {
    let invite = room.map(|code| format!("/r/{code}")).unwrap_or_default();
    let address = public_url.map(|url| escaped(&format!("{url}{invite}")));
    let advice = DESKTOP_ADVICE.replace("{address}", address.as_deref().unwrap_or("URL"));
    let (path, language) = (request.uri().path(), Language::of(request));
    let (body, heading) = (game_body("server", &advice), room.map(|_| "page-invited"));
    Page { path, language, head: "", body, room, heading, about: "page-about" }.html()
}

/// The game with no server behind it, for a host that may set no headers.
pub fn static_game() -> String {
    let (head, body) = (STATIC_HEAD.replace("{policy}", STATIC_POLICY), game_body("static", ""));
    let (language, head) = (Language::among(std::iter::empty()), head.trim_end());
    Page { path: "/", language, head, body, room: None, heading: None, about: "page-about" }.html()
}

/// `id` is its heading's message, and its line's is named after that.
pub fn notice(request: &Request, id: &'static str) -> String {
    let (path, language, about) =
        (request.uri().path(), Language::of(request), &format!("{id}-line"));
    let body = NOTICE_BODY.replace("{about-word}", about);
    Page { path, language, head: "", body, room: None, heading: Some(id), about }.html()
}

fn game_body(host: &str, desktop_advice: &str) -> String {
    let sizes: Vec<_> =
        VERSIONED.iter().map(|file| format!("{}:{}", file.name(), file.plain.len())).collect();
    (GAME_BODY.replace("{host}", host))
        .replace("{sizes}", &sizes.join(" "))
        .replace("{desktop}", desktop_advice.trim_end())
}

impl Page<'_> {
    fn html(&self) -> String {
        let Self { language, heading, .. } = self;
        let depth = self.path.matches('/').count().saturating_sub(1).min(8);
        let root = if depth == 0 { "./".to_owned() } else { "../".repeat(depth) };
        let code = self.room.map(String::from).unwrap_or_default();
        let frame = FRAME.replace("{body}", self.body.trim_end());
        let mut parts = frame.split('{');
        let mut html = parts.next().unwrap_or_default().to_owned();
        for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
            html += &match (name, heading) {
                ("head", _) => self.head.to_owned(),
                ("language", _) => language.tag.clone(),
                ("direction", _) => language.direction.clone(),
                ("heading", Some(id)) => language.word(id, &code),
                ("heading", None) => TITLE.to_owned(),
                ("heading-word", _) => {
                    heading.map(|id| format!(r#" data-word="{id}""#)).unwrap_or_default()
                }
                ("about", _) => language.word(self.about, &code),
                ("room", _) => code.clone(),
                ("files", _) => format!("{root}{FOLDER}"),
                ("root", _) => root.clone(),
                (id, _) => language.word(id, &code),
            };
            html += rest;
        }
        html
    }
}
