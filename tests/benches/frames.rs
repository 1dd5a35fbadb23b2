//! What a frame costs with eight players in each arena's downpour, beside an empty macroquad window.
//!
//! It needs Xvfb, which `tests/run` installs. The windows are children of this same program.
//! With the argument `start` it times only the first frame, beside release 2's.

use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use giftfall::paint::{Canvas, DetailGovernor, Screen};
use giftfall::platform::desktop;
use giftfall::platform::desktop::window::{self, Size, SizeMemory};
use giftfall::view::Exhibition;
use giftfall_shared::protocol::Choice;
use giftfall_shared::sim::{Mode, catalogue};
use giftfall_tests::real::*;
use giftfall_tests::report::{Report, percentile};
use macroquad::window::{Conf, clear_background, next_frame};
use serde_json::json;

const SIZE: Size = Size { width: 1280, height: 720 };
const FRAMES: usize = 700;

fn milliseconds(span: Duration) -> f64 {
    span.as_secs_f64() * 1000.0
}

/// Draws frames as fast as they go, prints what they took, and stays open.
async fn measure(mut frame: impl FnMut() -> usize) {
    let (mut work, mut whole, mut calls) = (Vec::new(), Vec::new(), 0);
    for count in 0..FRAMES {
        let start = Instant::now();
        calls = frame().max(calls);
        work.push(milliseconds(start.elapsed()));
        next_frame().await;
        whole.push(milliseconds(start.elapsed()));
        if count == 0 {
            println!("first frame");
        }
    }
    let per_second = 1000.0 * FRAMES as f64 / whole.iter().sum::<f64>();
    let slow_per_second = 1000.0 / percentile(&mut whole, 0.95);
    println!(
        "frames {} {} {calls} {per_second} {slow_per_second}",
        percentile(&mut work, 0.5),
        percentile(&mut work, 0.99)
    );
    std::thread::sleep(PATIENCE);
}

fn empty_window() {
    let conf = Conf {
        window_width: SIZE.width.into(),
        window_height: SIZE.height.into(),
        ..Conf::default()
    };
    macroquad::Window::from_config(
        conf,
        measure(|| {
            clear_background(macroquad::color::BLUE);
            0
        }),
    );
}

/// Classic, each arena, and the costliest twist to draw.
fn rounds() -> Vec<(String, Choice)> {
    let mut rounds = vec![("classic".to_owned(), Choice::classic())];
    for name in catalogue().arenas.iter().map(|arena| &arena.name) {
        rounds.push((name.clone(), Choice::single(Mode::Teams, name)));
    }
    let dark = Choice { twist: "lanterns".to_owned(), ..Choice::single(Mode::Delivery, "ridge") };
    rounds.push(("lanterns".to_owned(), dark));
    rounds
}

/// At its downpour's start, with its sprites mostly in the atlas, as they would be by then.
fn before_the_downpour(choice: Choice, canvas: &mut Canvas) -> Exhibition {
    let mut round = Exhibition::of(choice, 8, 90, 1);
    for tick in 0.. {
        round.tick();
        if tick % 10 == 0 {
            canvas.paint(Screen::plain_layout(), |canvas| round.view.draw(canvas, 1.0));
        }
        if round.is_downpour() {
            break;
        }
    }
    round
}

/// Plays the downpour once, and leaves the canvas with the detail that the game would settle on.
async fn settle_detail(choice: Choice, canvas: &mut Canvas, screen: &mut Screen) {
    let (mut round, mut governor) =
        (before_the_downpour(choice, canvas), DetailGovernor::default());
    for _ in 0..FRAMES {
        let began = Instant::now();
        round.tick();
        canvas.paint(Screen::plain_layout(), |canvas| round.view.draw(canvas, 0.5));
        screen.present(canvas);
        next_frame().await;
        governor.note_frame(began.elapsed(), 60);
        canvas.detail = governor.detail;
    }
}

async fn downpour(choice: Choice, may_shed: bool, mut screen: Screen) {
    let mut canvas = desktop::canvas();
    if may_shed {
        settle_detail(choice.clone(), &mut canvas, &mut screen).await;
    }
    let mut round = before_the_downpour(choice, &mut canvas);
    screen.present(&mut canvas);
    next_frame().await;
    println!("detail {:?}", canvas.detail);
    measure(|| {
        round.tick();
        canvas.paint(Screen::plain_layout(), |canvas| round.view.draw(canvas, 0.5));
        screen.present(&mut canvas)
    })
    .await;
}

fn child(role: &str, display: &str) -> Process {
    let this = std::env::current_exe().expect("a running program has a path");
    Process::start(Command::new(this).args(role.split(' ')).env("DISPLAY", display))
}

fn figures(window: &Process) -> Vec<f64> {
    window.line("frames ").split(' ').filter_map(|number| number.parse().ok()).collect()
}

/// The real game, with sound: its median time to a first frame, release 2's, and its memory in a downpour.
fn real_game() -> ([f64; 2], f64) {
    let desktop = Desktop::take_turn();
    let silence = desktop.home.path().join("asound.conf");
    std::fs::write(&silence, "pcm.!default { type null }").expect("the folder is writable");
    let open = |release: Release, flags: &[&str]| {
        let mut game = release.program("giftfall");
        game.args(["--listen", "127.0.0.1:0"]).args(flags).env("ALSA_CONFIG_PATH", &silence);
        desktop.launch(
            game.arg("--data-dir")
                .arg(tempfile::tempdir_in(desktop.home.path()).expect("it is writable").keep()),
            "1280x720",
            |_| {},
        )
    };
    let first_frame_ms = |release| milliseconds(open(release, &[]).first_frame_after);
    let starts = [(); 5].map(|()| Release::BOTH.map(first_frame_ms));
    let starts = [0, 1].map(|release| percentile(&mut starts.map(|both| both[release]), 0.5));

    let server = Server::start(&["--round-seconds", "30"]);
    let mut host = JsonClient::join(server.address, "Ada", "new");
    let window = open(Release::Today, &[&server.invite(&host.room())]);
    host.state_where(|state| state["players"][1].is_object());
    host.send(json!({"bots": 6}));
    host.send(json!({"start": true}));
    host.state_where(|state| {
        state["phase"] == "playing" && state["seconds_left"].as_f64() < Some(1.0)
    });
    assert_eq!(window.game.log(), [""; 0], "the figure should include the sounds");
    (starts, window.game.memory_mib())
}

/// The real game's share of a core: on a menu that is left alone, and minimised in a round.
fn at_rest() -> (f64, f64) {
    let desktop = Desktop::take_turn();
    let open =
        |flags: &[&str]| desktop.launch(Desktop::game(flags).arg("--mute"), "1280x720", |_| {});
    let percent_after = |seconds, window: Window| {
        std::thread::sleep(Duration::from_secs(seconds));
        let (start, before) = (Instant::now(), window.game.cpu_time());
        std::thread::sleep(Duration::from_secs(10));
        100.0 * (window.game.cpu_time() - before).div_duration_f64(start.elapsed())
    };
    let idle = percent_after(35, open(&[]));

    let server = Server::start(&[]);
    let host = Watcher::join(server.address, "Ada", "new");
    let window = open(&[&server.invite(&host.room)]);
    host.state_where(|state| state["players"][1].is_object());
    host.send(json!({"bots": 6}));
    host.send(json!({"start": true}));
    host.state_in("playing");
    window.act("windowminimize WINDOW");
    (idle, percent_after(2, window))
}

fn main() -> ExitCode {
    let role = std::env::args().nth(1).unwrap_or_default();
    let may_shed = std::env::args().nth(2).is_some();
    match rounds().into_iter().find(|(name, _)| *name == role) {
        Some((_, choice)) => {
            window::run(SizeMemory::open(None, Some(SIZE)), async move |screen, _| {
                downpour(choice, may_shed, screen).await
            })
            .expect("there is a display")
        }
        None if role == "start" => {
            println!("First frame, today's and release 2's: {:.0?} ms", real_game().0)
        }
        None if role == "empty" => empty_window(),
        None => return compare(),
    }
    ExitCode::SUCCESS
}

fn compare() -> ExitCode {
    let ([first_frame_ms, earlier_first_frame_ms], memory_mib) = real_game();
    let (idle_percent, hidden_percent) = at_rest();
    let (_xvfb, display) = Desktop::start_display("1280x720");
    let (start, window) = (Instant::now(), child("empty", &display));
    window.line("first frame");
    let (empty_first_frame_ms, empty, empty_mib) =
        (milliseconds(start.elapsed()), figures(&window), window.memory_mib());
    drop(window);
    let measure_round = |(name, _): (String, _)| {
        let full = figures(&child(&name, &display));
        let window = child(&format!("{name} shedding"), &display);
        (full, (window.line("detail "), figures(&window)[4]), name)
    };
    let rounds: Vec<_> = rounds().into_iter().map(measure_round).collect();
    let game = &rounds[0].0;

    let mut report = Report::default();
    report.row(["Figure", "Game", "Empty window", "Ratio", "Target"]);
    for (figure, game, empty, target, goal) in [
        ("Own work per frame, median, ms", game[0], None, 0.0..2.0, "under 2"),
        ("Own work per frame, 99th percentile, ms", game[1], None, 0.0..2.0, "under 2"),
        ("Draw calls", game[2], None, 0.0..12.5, "at most 12"),
        ("Frames a second, uncapped", game[3], Some(empty[3]), 60.0..f64::MAX, "at least 60"),
        ("An idle menu, % of a core", idle_percent, None, 0.0..5.0, "under 5"),
        ("A hidden window in a round, % of a core", hidden_percent, None, 0.0..5.0, "under 5"),
        ("First frame, ms", first_frame_ms, Some(empty_first_frame_ms), 0.0..500.0, "under 500"),
        ("Release 2's first frame, ms", earlier_first_frame_ms, None, 0.0..f64::MAX, ""),
        ("Today's over that", first_frame_ms / earlier_first_frame_ms, None, 0.0..0.5, "under 0.5"),
        (
            "Resident memory, MiB",
            memory_mib,
            Some(empty_mib),
            0.0..empty_mib + 100.0,
            "under 100 more",
        ),
    ] {
        let decimals = if game < 10.0 && game.fract() != 0.0 { 2 } else { 0 };
        let shown = report.judge(format!("{game:.decimals$}"), game, &target);
        let [empty, ratio] = empty
            .map(|empty| [format!("{empty:.0}"), format!("{:.2}", game / empty)])
            .unwrap_or_default();
        report.row([figure.to_owned(), shown, empty, ratio, goal.to_owned()]);
    }
    for (game, (detail, shed_per_second), name) in &rounds {
        for (figure, value, target, goal) in [
            ("own work, median, ms", game[0], 0.0..2.0, "under 2"),
            ("own work, 99th percentile, ms", game[1], 0.0..2.0, "under 2"),
            ("frames a second, slowest 5%", game[4], 60.0..f64::MAX, "at least 60"),
            (
                &format!("the same, free to shed ({detail})"),
                *shed_per_second,
                60.0..f64::MAX,
                "at least 60",
            ),
        ] {
            let shown = report.judge(format!("{value:.2}"), value, &target);
            let blank = String::new;
            report.row([format!("{name}: {figure}"), shown, blank(), blank(), goal.to_owned()]);
        }
    }
    report.finish()
}
