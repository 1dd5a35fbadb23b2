//! The browser game with no JIT, beside release 2's. Times are the game's own CPU, in milliseconds.

#![expect(clippy::unwrap_used, reason = "a benchmark that cannot go on should stop")]

use std::process::ExitCode;
use std::time::Duration;

use giftfall_tests::real::*;
use giftfall_tests::report::{Report, percentile};
use serde_json::{Value, json};

const ROUND_TRIP: Duration = Duration::from_millis(150);
/// With the most that each may be of release 2's.
const FIGURES: [(&str, f64); 9] = [
    ("Start and first frame", 1.0 / 3.0),
    ("Solo: a round's frame, median", 1.0 / 3.0),
    ("Solo: its 99th percentile", 1.0 / 3.0),
    ("Solo: the worst frame from the lobby to the results", 1.0 / 20.0),
    ("Eight at 150 ms: a round's frame, median", 1.0 / 3.0),
    ("Eight at 150 ms: its 99th percentile", 1.0 / 3.0),
    ("Eight at 150 ms: the worst frame from the lobby to the results", 1.0 / 20.0),
    ("Making every sound effect", 1.0 / 4.0),
    ("Making one tune", 1.0 / 4.0),
];

/// A round's median frame and its 99th percentile, and the worst of all.
fn frames(figures: &Value) -> [f64; 3] {
    let part = |name| serde_json::from_value::<Vec<f64>>(figures[name].clone()).unwrap();
    let (mut round, mut all) = (part("round"), ["lobby", "round", "results"].map(part).concat());
    [percentile(&mut round, 0.5), percentile(&mut round, 0.99), percentile(&mut all, 1.0)]
}

fn measure(server: Server) -> Vec<f64> {
    let (game, link) = (NoJit::of(&server), Proxy::start(server.address, ROUND_TRIP));
    let solo = game.play("solo", "", None);
    let mut host = JsonClient::connect(server.address);
    host.ask(json!({"join": {"name": "Ben", "room": "new", "can": ["cup"]}}));
    let host = Watcher::of(host);
    host.send(json!({"game": {"mode": "catch", "arena": "ridge", "twist": "none", "rounds": 1}}));
    host.send(json!({"bot_strength": "hard"}));
    host.send(json!({"bots": 6}));
    let party = std::thread::scope(|scope| {
        let party = scope.spawn(|| game.play("party", &host.room, Some(link.address)));
        host.player_where("Ada", |ada| ada["ready"] == true);
        host.send(json!({"start": true}));
        assert_eq!(host.state_in("playing")["players"].as_array().unwrap().len(), 8);
        party.join().unwrap()
    });
    let sounds = game.play("sounds", "", None);
    let number = |figure: &Value| figure.as_f64().unwrap();
    let made = [number(&sounds["effectsMs"]), number(&sounds["tuneMs"])];
    [&[number(&solo["startMs"])][..], &frames(&solo), &frames(&party), &made].concat()
}

fn main() -> ExitCode {
    let [today, before] =
        Release::BOTH.map(|release| measure(release.server(&["--round-seconds", "45"])));
    let mut report = Report::default();
    report.row(["CPU ms", "Today", "Release 2", "Ratio", "Target"]);
    for ((figure, most), (today, before)) in FIGURES.into_iter().zip(today.into_iter().zip(before))
    {
        let ratio = report.judge(format!("{:.3}", today / before), today / before, &(..=most));
        let [today, before] = [today, before].map(|ms| format!("{ms:.1}"));
        report.row([figure.to_owned(), today, before, ratio, format!("at most {most:.2}")]);
    }
    report.finish()
}
