//! Times every feature through each way in, on small and large inputs, and prints the worst first.
//!
//! Arguments choose among `window`, `page`, `json` and `command`. A number moves the generated inputs on.

#![expect(clippy::unwrap_used, reason = "a benchmark that cannot go on should stop")]

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use giftfall::paint::Pace;
use giftfall_shared::protocol::{BotStrength, Choice, ClientMessage, ROUND_SECONDS};
use giftfall_shared::room::RoomSettings;
use giftfall_shared::sim::{ArenaDocument, Help, Mode, Phase};
use giftfall_tests::arenas::generate;
use giftfall_tests::real::*;
use giftfall_tests::report::{Report, cpu_time, percentile};
use giftfall_tests::screens::*;
use giftfall_tests::simulated::{LinkProfile, Simulation, idle};
use serde_json::json;
use tempfile::TempDir;

/// Under this, an answer seems to come at once.
const INSTANT_MS: f64 = 100.0;
const REPEATS: usize = 5;

type Rows = Vec<(String, f64)>;
type Way = fn(&Inputs) -> Rows;

struct Inputs {
    folder: TempDir,
    /// The smallest and the largest of a hundred.
    arenas: [(&'static str, ArenaDocument); 2],
    replays: [(&'static str, PathBuf); 2],
    day_link: String,
}

impl Inputs {
    fn make(seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut arenas: Vec<_> = (seed..seed + 100).map(generate).collect();
        arenas.sort_by_cached_key(|arena| arena.link().len());
        let replays =
            [("10 s", 10), ("the longest", *ROUND_SECONDS.end())].map(|(size, seconds)| {
                let file = folder.path().join(format!("{seconds}.giftfall"));
                std::fs::write(&file, record(seconds, seed)).unwrap();
                (size, file)
            });
        let day_link = friends_run("2027-02-14".parse().unwrap(), "Ada", Help::None).link();
        let arenas = [("small", arenas[0].clone()), ("largest", arenas[99].clone())];
        Self { folder, arenas, replays, day_link }
    }
}

/// A round of eight.
fn record(seconds: u16, seed: u64) -> Vec<u8> {
    let choice = Choice::single(Mode::Catch, "workshop");
    let mut sim = Simulation::new(RoomSettings { choice, ..RoomSettings::private(seconds, seed) });
    let ada = sim.join(&["Ada"], LinkProfile::steady(30), idle());
    sim[ada].connection.record_rounds();
    sim[ada].send(ClientMessage::SetBotStrength(BotStrength::Hard));
    sim[ada].send(ClientMessage::SetBots(7));
    sim.ready_all();
    sim.run_to(Phase::Results);
    sim.run_for(Duration::from_secs(10));
    sim[ada].poll_replay(0).unwrap()
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// For each scene: the worst frame's update since the scene before, and its own first drawing.
fn window(_: &Inputs) -> Rows {
    let mut rows = Vec::new();
    let mut look = |tour: &str, scene: &str, rig: &mut Rig| {
        let (update, start) = (rig.take_worst_update(), cpu_time());
        rig.canvas.pace = Pace::Steady;
        rig.draw();
        rows.push((format!("{tour}: {scene}"), ms(update + cpu_time() - start)));
    };
    for players in PLAYER_COUNTS {
        tour(Display::LARGE, players, |scene, _, rig| {
            look(&format!("{players} players"), scene, rig)
        });
    }
    run_tour(Display::LARGE, |scene, _, rig| look("alone", scene, rig));
    let (display, people) = BIG_SCREENS.into_iter().max_by_key(|&(_, people)| people).unwrap();
    big_screen_tour(display, people, |scene, _, rig| look(&format!("{people} people"), scene, rig));
    rows
}

/// The worst frame after each step, with no JIT.
fn page(inputs: &Inputs) -> Rows {
    let german = concat!(env!("CARGO_MANIFEST_DIR"), "/../client/words/de.ftl");
    let pages = ["Today's sky", "Wardrobe", "Replays", "Join", "Play solo"];
    let mut journeys: Vec<_> = pages.map(|page| json!({"name": "title", "presses": [page]})).into();
    journeys.extend([
        json!({"name": "title", "presses": ["Settings", "Accessibility"]}),
        json!({"name": "title", "presses": ["Arenas", "New arena"]}),
        json!({"name": "title", "presses": ["Calendar"]}),
        json!({"name": "a level", "presses": ["Begin here", "Play"]}),
        json!({"name": "German", "language": german, "presses": ["Language", "Deutsch"]}),
        json!({"name": "a day's link", "link": inputs.day_link, "presses": []}),
    ]);
    for (size, arena) in &inputs.arenas {
        let name = format!("{size} arena's link");
        journeys.push(json!({"name": name, "link": arena.link(), "presses": ["Change"]}));
    }
    // Each goes back from near its end.
    for ((size, file), skips) in inputs.replays.iter().zip([1, ROUND_SECONDS.end() / 5 - 2]) {
        let name = format!("{size} replay");
        journeys.push(json!({"name": name, "file": file, "skips": skips, "presses": ["−"]}));
    }
    let game = NoJit::of(&Server::start(&[]));
    // The shell reads its arguments as Latin-1.
    let figures = |journey: serde_json::Value| {
        game.play("journey", &journey.to_string().replace('−', r"\u2212"), None)
    };
    journeys
        .into_iter()
        .map(figures)
        .flat_map(|rows| serde_json::from_value::<Rows>(rows).unwrap())
        .collect()
}

fn median_ms(mut work: impl FnMut()) -> f64 {
    let mut time = |()| {
        let start = Instant::now();
        work();
        ms(start.elapsed())
    };
    percentile(&mut [(); REPEATS].map(&mut time), 0.5)
}

/// Until the answer has come. One that waits for the room's next frame takes up to 33 ms for that.
fn json(inputs: &Inputs) -> Rows {
    let server = Server::start(&[]);
    let join = |room: &str| JsonClient::join(server.address, "Ada", room);
    let mut rows = vec![("open a room".to_owned(), median_ms(|| drop(join("new"))))];
    let mut host = join("new");
    for (size, arena) in &inputs.arenas {
        let choose = || {
            for (arena, name) in [(arena.link(), arena.id()), ("pond".into(), "pond".into())] {
                host.send(json!({"game": {"arena": arena}}));
                host.state_where(|state| state["game"]["arena"] == name);
            }
        };
        rows.push((format!("choose the {size} arena by its link"), median_ms(choose) / 2.0));
    }
    let room = host.room();
    host.linger();
    rows.push(("join a room of one".to_owned(), median_ms(|| join(&room).linger())));
    (0..30).for_each(|_| join(&room).linger());
    rows.push(("join a party of 36".to_owned(), median_ms(|| join(&room).linger())));
    for path in ["/rooms", "/", &format!("/r/{room}")] {
        rows.push((format!("GET {path}"), median_ms(|| assert_eq!(server.get(path).0, 200))));
    }
    rows
}

/// From starting the program until it has ended.
fn command(inputs: &Inputs) -> Rows {
    let mut rows = Vec::new();
    let mut time = |what: String, name: &str, arguments: &[&str]| {
        let mut command = program(name);
        command.args(arguments);
        let ms = median_ms(|| assert!(command.output().unwrap().status.success(), "{what}"));
        rows.push((what, ms));
    };
    for (size, arena) in &inputs.arenas {
        let file = inputs.folder.path().join("arena.toml");
        let written =
            program("giftfall").args(["arena", &arena.link(), "--toml"]).output().unwrap();
        std::fs::write(&file, written.stdout).unwrap();
        time(format!("arena LINK, {size}"), "giftfall", &["arena", &arena.link()]);
        time(format!("arena FILE, {size}"), "giftfall", &["arena", file.to_str().unwrap()]);
    }
    for (size, file) in &inputs.replays {
        let arguments = ["replay", file.to_str().unwrap(), "--summary"];
        time(format!("replay --summary, {size}"), "giftfall", &arguments);
    }
    time("daily --bot hard".into(), "giftfall", &["daily", "--bot", "hard"]);
    time("daily LINK --summary".into(), "giftfall", &["daily", &inputs.day_link, "--summary"]);
    time("--check-config".into(), "giftfall-server", &["--check-config"]);
    let site = inputs.folder.path().join("site");
    time("--export-static".into(), "giftfall-server", &["--export-static", site.to_str().unwrap()]);
    rows
}

fn main() -> ExitCode {
    let inputs = Inputs::make(std::env::args().find_map(|word| word.parse().ok()).unwrap_or(5000));
    let ways: [(_, Way); _] =
        [("window", window), ("page", page), ("json", json), ("command", command)];
    let is_named = |way: &str| std::env::args().any(|argument| argument == way);
    let wants_all = !ways.iter().any(|(way, _)| is_named(way));
    let mut report = Report::default();
    report.row(["Way in", "Feature", "ms"]);
    for (way, measure) in ways.into_iter().filter(|(way, _)| wants_all || is_named(way)) {
        let mut rows = measure(&inputs);
        rows.sort_by(|one, other| other.1.total_cmp(&one.1));
        for (feature, ms) in rows {
            let shown = report.judge(format!("{ms:.1}"), ms, &(..INSTANT_MS));
            report.row([way.to_owned(), feature, shown]);
        }
    }
    report.finish()
}
