//! The real window under Xvfb and a window manager, driven by real keys and a real mouse.
//!
//! Places are in the game's 1600×900 picture.

#![expect(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod cup;
mod desktops;
mod editor;
mod journeys;
mod keyboards;
mod party;
mod playing;
mod progress;
mod restarts;
mod versions;

use giftfall::paint::palette::PINE;
use giftfall_tests::real::{JsonClient, Window};

/// On the green of the lobby's ready button, clear of its label.
const READY: (u32, u32) = (574, 58);
/// The same on the results' button, for the next round or another game.
const REMATCH: (u32, u32) = (610, 864);

fn click_ready(window: &Window) {
    window.wait_for_colour(READY.0, READY.1, PINE.0);
    window.click(READY.0, READY.1);
}

/// Joins the window's room as Ben, to see what the server sees.
fn watch(window: &Window) -> JsonClient {
    let invite = window.game.line("invite: http://");
    let (address, room) = invite.split_once("/r/").unwrap();
    JsonClient::join(address.parse().unwrap(), "Ben", room)
}

/// Holds a key until the named player has this speed, and lets go until they stand.
#[track_caller]
fn assert_key_gives_speed(
    window: &Window,
    watcher: &mut JsonClient,
    key: &str,
    name: &str,
    speed: i32,
) {
    window.act(&format!("keydown {key}"));
    watcher.player_where(name, |player| player["vx"] == speed);
    window.act(&format!("keyup {key}"));
    watcher.player_where(name, |player| player["vx"] == 0);
}
