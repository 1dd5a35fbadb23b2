//! The pages that a browser gets for a server's address or an invite, and the static site's.
//!
//! Nothing that a visitor or a player typed appears in them. Their links are relative, since a proxy
//! may have put the server under any path.

use giftfall_shared::protocol::RoomCode;

use super::files::{FOLDER, VERSIONED};
use super::responses::STATIC_POLICY;

const FRAME: &str = include_str!("../../web/index.html");
const GAME_BODY: &str = include_str!("../../web/game.html");
const NOTICE_BODY: &str = include_str!("../../web/notice.html");
const DESKTOP_ADVICE: &str = include_str!("../../web/desktop.html");
const STATIC_HEAD: &str = include_str!("../../web/static-head.html");
const TITLE: &str = "Giftfall";
const ABOUT: &str =
    "A party game: catch the most falling gifts. It plays in the browser, with nothing to install.";

/// `path` is where the page was asked for.
pub fn game(path: &str, room: Option<RoomCode>, public_url: Option<&str>) -> String {
    let heading = room.map_or(TITLE.to_owned(), |code| format!("You are invited to room {code}"));
    let invite = room.map(|code| format!("/r/{code}")).unwrap_or_default();
    let escape = |text: String| text.replace('&', "&amp;").replace('<', "&lt;");
    let address = public_url.map(|url| escape(format!("{url}{invite}")));
    let advice =
        DESKTOP_ADVICE.replace("{address}", address.as_deref().unwrap_or("THIS-PAGE'S-ADDRESS"));
    page(path, "", &game_body("server", room, &advice), &heading, ABOUT)
}

/// The game with no server behind it, for a host that may set no headers.
pub fn static_game() -> String {
    let head = STATIC_HEAD.replace("{policy}", STATIC_POLICY);
    page("/", head.trim_end(), &game_body("static", None, ""), TITLE, ABOUT)
}

pub fn notice(path: &str, heading: &'static str, words: &'static str) -> String {
    page(path, "", NOTICE_BODY, heading, words)
}

fn game_body(host: &str, room: Option<RoomCode>, desktop_advice: &str) -> String {
    let sizes: Vec<_> =
        VERSIONED.iter().map(|file| format!("{}:{}", file.name(), file.plain.len())).collect();
    (GAME_BODY.replace("{host}", host))
        .replace("{room}", &room.map(String::from).unwrap_or_default())
        .replace("{sizes}", &sizes.join(" "))
        .replace("{desktop}", desktop_advice.trim_end())
}

fn page(path: &str, head: &str, body: &str, heading: &str, about: &str) -> String {
    let depth = path.matches('/').count().saturating_sub(1).min(8);
    let root = if depth == 0 { "./".to_owned() } else { "../".repeat(depth) };
    (FRAME.replace("{body}", body.trim_end()))
        .replace("{head}", head)
        .replace("{heading}", heading)
        .replace("{about}", about)
        .replace("{files}", &format!("{root}{FOLDER}"))
        .replace("{root}", &root)
}
