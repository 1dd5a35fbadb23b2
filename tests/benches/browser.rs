//! The browser game's size, start, frames and memory, in headless Chromium at a phone's size.
//!
//! It needs Chromium, which `tests/run` installs. Arguments choose among start, frames, memory and crowd.

#![expect(clippy::unwrap_used, reason = "a benchmark that cannot go on should stop")]

use std::process::ExitCode;
use std::time::Duration;

use giftfall_shared::sim::catalogue;
use giftfall_tests::real::*;
use giftfall_tests::report::{Report, percentile};
use serde_json::json;

const PHONE: Device = Device { pixel_ratio: 3.0, ..Device::PHONE };
const ROUND_TRIP: Duration = Duration::from_millis(30);
const BYTES_PER_SECOND: u32 = 10_000_000 / 8;
const STARTS: usize = 5;

/// With the most that each may be, and the most of release 2's.
const START_FIGURES: [(&str, f64, f64); 5] = [
    ("Transferred until the player can move, MB", 0.8, f64::MAX),
    ("A second visit, kB", 20.0, f64::MAX),
    ("Until a name can be typed, s", 0.5, f64::MAX),
    ("From a link with a name to the lobby, s", 3.0, 2.0 / 3.0),
    ("The same with the CPU slowed four times, s", 5.0, f64::MAX),
];
const LOBBY: &str = r#"body:has(#cover[hidden]) [aria-label^="I'm ready"]"#;
const NAME_FIELD: &str = "#naming:not([hidden]) input, body:has(#cover[hidden]) #controls input";
const NOTE_ARRIVAL: &str = "new MutationObserver(() => {
    const isThere = document.querySelector(`SELECTOR`);
    if (isThere) requestAnimationFrame(() => (window.arrivedAt ??= performance.now()));
}).observe(document, { subtree: true, childList: true, attributes: true })";
/// Every call into the game counts towards the frame that follows it: messages and timers too.
const TIME_FRAMES: &str = "{
    const enter = enterGame;
    let spent = 0;
    window.work = [];
    enterGame = (call) => {
        const start = performance.now();
        enter(call);
        spent += performance.now() - start;
        if (call === runFrame) {
            work.push(spent);
            spent = 0;
        }
    };
}";

struct Table(Report);

impl Table {
    fn check(&mut self, figure: &str, value: f64, most: f64) {
        let shown = self.0.judge(format!("{value:.2}"), value, &(..=most));
        self.0.row([figure.to_owned(), shown, format!("at most {most:.2}")]);
    }

    fn note(&mut self, figure: &str, value: f64) {
        self.0.row([figure.to_owned(), format!("{value:.2}"), String::new()]);
    }
}

fn invite(link: &Proxy, host: &Watcher) -> String {
    format!("http://{HOST_NAME}:{}/r/{}?name=Ada", link.address.port(), host.room)
}

/// A room with one seat free.
fn crowded_room(server: &Server) -> Watcher {
    let host = Watcher::join(server.address, "Ben", "new");
    host.send(json!({"game": {"rounds": 1}}));
    host.send(json!({"bot_strength": "hard"}));
    host.send(json!({"bots": 7}));
    host
}

fn slow_down(tab: &mut Tab, times: u32) {
    tab.call("Emulation.setCPUThrottlingRate", json!({"rate": times}));
}

/// A phone with an empty cache, on a link of 10 Mbit/s.
fn phone(browser: &mut Browser, slowed: u32) -> Tab {
    let mut tab = browser.tab(PHONE);
    // A phone's browser is not starting up at the same moment.
    std::thread::sleep(Duration::from_secs(2));
    tab.call("Network.enable", json!({}));
    // The proxy delays the bytes. This adds the round trip of each request's TCP handshake.
    let network = json!({"offline": false, "latency": 2 * ROUND_TRIP.as_millis(), "downloadThroughput": BYTES_PER_SECOND, "uploadThroughput": BYTES_PER_SECOND});
    tab.call("Network.emulateNetworkConditions", network);
    slow_down(&mut tab, slowed);
    tab
}

/// Goes to `url`, and returns the seconds until the page has what `selector` picks.
fn seconds_until(tab: &mut Tab, url: &str, selector: &str) -> f64 {
    tab.prepare(&NOTE_ARRIVAL.replace("SELECTOR", selector));
    tab.go_to(url);
    let wait = "new Promise((done) => setInterval(() => window.arrivedAt && done(arrivedAt), 50))";
    tab.run(wait).as_f64().unwrap() / 1000.0
}

/// As in [`START_FIGURES`].
fn visit(server: &Server) -> [f64; 5] {
    let (link, host) = (Proxy::start(server.address, ROUND_TRIP), crowded_room(server));
    let (named, mut browser) = (invite(&link, &host), Browser::start());
    let mut tab = phone(&mut browser, 1);
    let (lobby, bytes) = (seconds_until(&mut tab, &named, LOBBY), link.take_bytes());
    tab.wait_until("soundBuffers.length > 0");
    tab.go_to("about:blank");
    link.take_bytes();
    seconds_until(&mut tab, &named, LOBBY);
    let bytes_again = link.take_bytes();
    drop(browser);
    let afresh = |slowed, selector, query| {
        let (host, mut browser) = (crowded_room(server), Browser::start());
        let url = invite(&link, &host).replace("?name=Ada", query);
        seconds_until(&mut phone(&mut browser, slowed), &url, selector)
    };
    [
        bytes as f64 / 1e6,
        bytes_again as f64 / 1e3,
        afresh(1, NAME_FIELD, ""),
        lobby,
        afresh(4, LOBBY, "?name=Ada"),
    ]
}

fn start(table: &mut Table) {
    let servers = Release::BOTH.map(|release| release.server(&[]));
    let visits = [(); STARTS].map(|()| servers.each_ref().map(visit));
    for (column, (figure, most, most_of_before)) in START_FIGURES.into_iter().enumerate() {
        let share = |release: usize, share| {
            percentile(&mut visits.map(|both| both[release][column]), share)
        };
        table.check(
            &format!("{figure}, median"),
            share(0, 0.5),
            most.min(most_of_before * share(1, 0.5)),
        );
        table.note("Its worst", share(0, 1.0));
        table.note("Release 2's median", share(1, 0.5));
    }
}

/// The milliseconds of work in each frame of 44 s of play.
fn play(arena: &str, preparation: &str) -> Vec<f64> {
    let server = Server::start(&["--round-seconds", "45"]);
    let (link, host, mut browser) = (
        Proxy::start(server.address, Duration::from_millis(150)),
        crowded_room(&server),
        Browser::start(),
    );
    let mut tab = browser.open(&invite(&link, &host), PHONE);
    tab.control("I'm ready");
    slow_down(&mut tab, 4);
    tab.run(TIME_FRAMES);
    tab.run(preparation);
    host.send(json!({"game": {"mode": "catch", "arena": arena, "twist": "none"}}));
    std::thread::sleep(Duration::from_secs(10));
    host.send(json!({"start": true}));
    host.state_in("playing");
    tab.run("work.length = 0");
    tab.touch("touchStart", &[(200.0, 300.0)]);
    for second in 0..44 {
        tab.touch("touchMove", &[(if second % 2 == 0 { 260.0 } else { 140.0 }, 300.0)]);
        host.state_where(|state| state["seconds_left"].as_f64() < Some(f64::from(44 - second)));
    }
    serde_json::from_value(tab.run("work")).unwrap()
}

fn frames(table: &mut Table) {
    // A phone's graphics card fills the pixels. Here they would take both cores from the game.
    for arena in catalogue().arenas.iter().map(|arena| &arena.name) {
        let mut work = play(arena, "gl.drawElementsInstanced = () => {}");
        table.check(
            &format!("Own work in a frame, {arena}, median, ms"),
            percentile(&mut work, 0.5),
            6.0,
        );
        table.check("Its 99th percentile, ms", percentile(&mut work, 0.99), 12.0);
        table.note("Its worst, ms", percentile(&mut work, 1.0));
    }
    let mut work = play("ridge", "");
    table.note("Beside software rendering: median, ms", percentile(&mut work, 0.5));
    table.note("Beside software rendering: 99th percentile, ms", percentile(&mut work, 0.99));
    table.note("Beside software rendering: frames a second", work.len() as f64 / 44.0);
}

fn memory(table: &mut Table) {
    let server = Server::start(&["--round-seconds", "10"]);
    let (link, host, mut browser) =
        (Proxy::start(server.address, Duration::ZERO), crowded_room(&server), Browser::start());
    let mut tab = browser.open(&invite(&link, &host), PHONE);
    tab.control("I'm ready");
    host.send(json!({"game": {"rounds": 5}}));
    let megabytes: [_; 25] = std::array::from_fn(|round| {
        if round % 5 == 0 {
            host.state_in("lobby");
            host.send(json!({"start": true}));
        }
        host.state_in("playing");
        host.state_in("results");
        tab.run("wasm_memory.buffer.byteLength").as_f64().unwrap() / 1e6
    });
    table.check("Wasm memory after ten rounds, MB", megabytes[9], 48.0);
    table.check("Its growth over the last five, MB", megabytes[9] - megabytes[4], 0.0);
    for rounds in [15, 20, 25] {
        table.note(&format!("Wasm memory after {rounds} rounds, MB"), megabytes[rounds - 1]);
    }
}

fn crowd(table: &mut Table) {
    let server = Server::start(&["--trusted-proxy", "127.0.0.1"]);
    let hosts = [(); 8].map(|()| crowded_room(&server));
    hosts[0].send(json!({"start": true}));
    hosts[0].state_in("playing");
    let late = || server.metrics().frames_later_than(0.01);
    let late_before = late();
    let guests: Vec<_> = std::thread::scope(|scope| {
        let (address, rooms) =
            (server.address, hosts.iter().map(|host| &host.room).cycle().take(64));
        let guests: Vec<_> = rooms
            .map(|room| scope.spawn(move || load_and_join(address, "192.0.2.1", room)))
            .collect();
        guests.into_iter().map(|guest| guest.join().unwrap()).collect()
    });
    hosts[0].present_state();
    table.check(
        "Of 64 guests behind one address, refused",
        guests.iter().filter(|guest| guest.is_err()).count() as f64,
        0.0,
    );
    table.check("Frames begun over 10 ms late meanwhile", late() - late_before, 0.0);
}

fn main() -> ExitCode {
    let asked: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let mut table = Table(Report::default());
    table.0.row(["Figure", "Measured", "Target"]);
    let parts = [
        ("start", start as fn(&mut Table)),
        ("frames", frames),
        ("memory", memory),
        ("crowd", crowd),
    ];
    for (name, part) in parts {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            part(&mut table);
        }
    }
    table.0.finish()
}
