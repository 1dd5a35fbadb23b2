//! The committed browser game in real Chromium, against the real server.

#![expect(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod arenas;
mod crowd;
mod devices;
mod dialling;
mod editor;
mod failures;
mod languages;
mod modes;
mod naming;
mod offline;
mod party;
mod people;
mod progress;
mod returning;
mod runs;
mod screen_reader;
mod static_site;
mod storage;
mod tree;

use giftfall_tests::real::*;
use serde_json::Value;

/// On [`Device::PHONE`].
const THUMB: (f64, f64) = (200.0, 300.0);
const JUMP: (f64, f64) = (803.0, 350.0);
const ACTION: (f64, f64) = (808.0, 276.0);

/// As a browser does when it is told to allow no site data.
const BLOCK_STORAGE: &str = "for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
    Object.defineProperty(window, name, { get() { throw new Error('no'); } })";

/// Software rendering takes every core, so each test has the machine to itself.
fn begin(flags: &[&str]) -> (Desktop, Server, Browser) {
    (Desktop::take_turn(), Server::start(flags), Browser::start())
}

/// Ben, as the host of a new room that plays single rounds of Classic.
fn ben_hosting(server: &Server) -> Watcher {
    Watcher::of(JsonClient::host_classic(server.address, "Ben", "new"))
}

/// Ada's phone in Ben's new room, with both in the lobby.
fn ada_and_ben(browser: &mut Browser, url: &str, server: &Server) -> (Tab, Watcher) {
    let ben = ben_hosting(server);
    let mut ada = browser.open(&format!("{url}/r/{}?name=Ada", ben.room), Device::PHONE);
    ada.control("I'm ready");
    (ada, ben)
}

/// From a room's menu.
fn leave(tab: &mut Tab) {
    tab.press("Leave");
    tab.control("Cancel");
    tab.press("Leave");
}

fn by_name(address: std::net::SocketAddr) -> String {
    format!("http://{HOST_NAME}:{}", address.port())
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn names(state: &Value) -> Vec<&str> {
    state["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|player| player["name"].as_str().unwrap())
        .collect()
}

/// Steers Ada by touch under the lowest item of a kind, until `is_done` holds of her.
fn chase(ada: &mut Tab, ben: &Watcher, kind: &str, is_done: impl Fn(&Value) -> bool) -> Value {
    ada.touch("touchStart", &[THUMB]);
    let player = wait_for("a catch", || {
        let state = ben.present_state();
        let player = JsonClient::player(&state, "Ada").unwrap();
        let items = state["items"].as_array().unwrap().iter();
        let loose = items.filter(|item| item["kind"] == kind && item["thrown_by"].is_null());
        let lowest = loose.min_by(|one, other| number(&one["y"]).total_cmp(&number(&other["y"])));
        let goal = lowest.map_or(800.0, |item| number(&item["x"]));
        let gap = goal - number(&player["x"]) - number(&player["vx"]) * 0.2;
        ada.touch(
            "touchMove",
            &[(THUMB.0 + if gap.abs() > 30.0 { 25.0 * gap.signum() } else { 0.0 }, THUMB.1)],
        );
        is_done(player).then(|| player.clone())
    });
    ada.touch("touchEnd", &[]);
    player
}

/// Ada walks, as the server sees it, and stops again.
#[track_caller]
fn assert_steers(ada: &mut Tab, ben: &Watcher) {
    let x = number(&JsonClient::player(&ben.present_state(), "Ada").unwrap()["x"]);
    let way = if x < 800.0 { 1.0 } else { -1.0 };
    // A touch is lost if it comes before the game has its seat again.
    wait_until("Ada to walk", || {
        ada.touch("touchStart", &[THUMB]);
        ada.touch("touchMove", &[(THUMB.0 + 25.0 * way, THUMB.1)]);
        let mut frames = 0..30;
        let player = ben.player_where("Ada", |ada| {
            number(&ada["vx"]) == 360.0 * way || frames.next().is_none()
        });
        ada.touch("touchEnd", &[]);
        number(&player["vx"]) * way > 0.0
    });
    ben.player_where("Ada", |ada| ada["vx"] == 0);
}
