//! One server under one load.

use std::cell::RefCell;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use giftfall_shared::sim::{MAX_PLAYERS, Mode};
use giftfall_tests::real::{Process, Redis, Server, program};
use giftfall_tests::report::{percentile, stolen_time};

use crate::cores::Cores;
use crate::crowd::{Crowd, Dialect, JOINS_AT_ONCE};
use crate::dialects;
use crate::recording::Recording;
use crate::runner::{Runner, SERVER_FLAGS, TURNS};

/// A whole round is measured, from its empty sky to its downpour, but for a margin at the end.
const WINDOW: Duration = Duration::from_millis(14_500);
/// As long as Giftfall's countdown. It lets Node.js compile its hot code.
const WARM_UP: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    /// Playing Classic.
    Giftfall,
    /// Giftfall, with a Redis.
    Node,
    /// Giftfall, playing this mode in the arena of this name.
    Game(Mode, &'static str),
    /// Giftfall, playing `catch` in the village, in private rooms of this many.
    Party(usize),
    Colyseus,
    Floor,
}

#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub cpu_us_per_player_second: f64,
    pub memory_mib: f64,
    /// Over what it had before anyone came.
    pub added_kib_per_player: f64,
    pub bytes_per_second: f64,
    /// That 99% of frames keep within.
    pub gap_ms: f64,
    /// Per room, as [`REDIS_FIGURES`] has them.
    pub redis: [f64; 4],
}

impl Contender {
    pub fn start(self, redis: Option<&Redis>) -> Server {
        match self {
            Self::Giftfall | Self::Node | Self::Game(..) | Self::Party(_) => {
                let mut server = program("giftfall-server");
                server.args(SERVER_FLAGS);
                Server::launch(server.args(redis.map(|redis| format!("--redis={}", redis.url()))))
            }
            Self::Floor => Server::launch(
                Command::new(std::env::current_exe().unwrap()).arg(crate::AS_THE_FLOOR),
            ),
            Self::Colyseus => {
                let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
                let mut node = Command::new("node");
                node.args(["server.js", &port.to_string()]).env("NODE_ENV", "production");
                Server::launch(node.current_dir(colyseus_folder()))
            }
        }
    }

    /// Makes the client with each number. They must be made in order.
    pub fn clients(self, recording: &Recording) -> impl Fn(usize) -> Box<dyn Dialect> {
        let arena = match self {
            Self::Game(_, name) => Some(name),
            Self::Party(_) => Some("village"),
            _ => None,
        };
        let invite = RefCell::default();
        move |index| {
            let tape = recording.tape(arena, index);
            match self {
                Self::Giftfall | Self::Node => Box::new(dialects::Giftfall::new(tape, arena)),
                Self::Game(mode, _) => {
                    let mut player = dialects::Giftfall::new(tape, arena);
                    player.mode = mode;
                    Box::new(player)
                }
                Self::Party(size) => {
                    if index.is_multiple_of(size) {
                        invite.take();
                    }
                    let mut guest = dialects::Giftfall::new(tape, arena);
                    guest.invite = Some(Arc::clone(&invite.borrow()));
                    Box::new(guest)
                }
                Self::Colyseus => Box::new(dialects::Colyseus { tape, is_seated: false }),
                Self::Floor => Box::new(dialects::Bare),
            }
        }
    }

    /// Returns just as the rounds begin.
    pub fn fill(self, server: &Server, players: usize, recording: &Recording) -> Crowd {
        let at_once =
            if matches!(self, Self::Colyseus | Self::Party(_)) { 1 } else { JOINS_AT_ONCE };
        let mut crowd = Crowd::in_play(server.address, players, at_once, self.clients(recording));
        if matches!(self, Self::Colyseus | Self::Floor) {
            crowd.play_for(WARM_UP);
        }
        crowd
    }

    pub fn measure(self, players: usize, recording: &Recording) -> Cost {
        let redis = (self == Self::Node).then(|| Redis::start(&[]));
        let (server, empty_redis) = (self.start(redis.as_ref()), redis_totals(redis.as_ref()));
        let empty_mib = server.process.memory_mib();
        let mut crowd = self.fill(&server, players, recording);
        let (cpu_before, redis_before) = (server.process.cpu_time(), redis_totals(redis.as_ref()));
        let stolen_before = stolen_time();
        let mut tally = crowd.play_for(WINDOW);
        let stolen = stolen_time() - stolen_before;
        if stolen > WINDOW / 50 {
            println!(
                "The hypervisor kept this machine waiting for {stolen:.1?} in the next trial."
            );
        }
        let (cpu, memory_mib) =
            (server.process.cpu_time() - cpu_before, server.process.memory_mib());
        crowd.warn_if_saturated(&tally, WINDOW);
        let (rooms, redis_after) = ((players / MAX_PLAYERS) as f64, redis_totals(redis.as_ref()));
        let per_room_second = |index: usize| {
            (redis_after[index] - redis_before[index]) / rooms / WINDOW.as_secs_f64()
        };
        let player_seconds = players as f64 * WINDOW.as_secs_f64();
        Cost {
            cpu_us_per_player_second: cpu.as_secs_f64() * 1e6 / player_seconds,
            memory_mib,
            added_kib_per_player: (memory_mib - empty_mib) * 1024.0 / players as f64,
            bytes_per_second: tally.bytes_received as f64 / player_seconds,
            gap_ms: percentile(&mut tally.gaps_ms, 0.99),
            redis: [
                per_room_second(0),
                per_room_second(1),
                per_room_second(2),
                (redis_after[3] - empty_redis[3]) / rooms,
            ],
        }
    }
}

/// CPU µs per player-second, over one round. Only for servers whose timers don't mind a freeze.
pub fn take_turns(loads: [(Contender, usize); 2], recording: &Recording) -> [f64; 2] {
    let mut runners = loads.map(|(contender, players)| {
        let server = contender.start(None);
        let crowd = contender.fill(&server, players, recording);
        Runner::freeze(server, crowd)
    });
    let _cores = Cores::divide(&runners.each_ref().map(Runner::server_id), &[]);
    for _ in 0..TURNS {
        runners.iter_mut().for_each(Runner::take_turn);
    }
    runners.map(|runner| runner.finish().cpu_us)
}

pub const REDIS_FIGURES: [&str; 4] =
    ["CPU µs a second", "scripts a second", "bytes in a second", "bytes of memory"];

fn redis_totals(redis: Option<&Redis>) -> [f64; 4] {
    let Some(redis) = redis else { return [0.0; 4] };
    let info: String = redis.query("INFO", "everything");
    let number_after = |label: &str| {
        let rest = info.split_once(label).map_or("0", |(_, rest)| rest);
        rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
    };
    let [scripts, received, memory] =
        ["cmdstat_evalsha:calls=", "total_net_input_bytes:", "used_memory:"].map(number_after);
    [redis.process.cpu_time().as_secs_f64() * 1e6, scripts, received, memory]
}

fn colyseus_folder() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("colyseus")
}

/// Installs the peer, and checks that it drops as many gifts as the game does.
pub fn prepare_colyseus(recording: &Recording) {
    let source = std::fs::read_to_string(colyseus_folder().join("server.js")).unwrap();
    let line = format!("const MAX_GIFTS = {};", recording.mean_live_items.round());
    assert!(
        source.contains(&line),
        "the game has changed: tests/colyseus/server.js needs `{line}`"
    );
    let has_node = Command::new("node").arg("--version").status();
    assert!(has_node.is_ok(), "the Colyseus peer needs Node.js 22 or later, with npm");
    if !colyseus_folder().join("node_modules").exists() {
        let installed = Process::run(
            Command::new("npm").args(["ci", "--ignore-scripts"]).current_dir(colyseus_folder()),
        );
        assert_eq!(installed.code, Some(0), "{installed:?}");
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rush {
    pub seconds_to_seat_all: f64,
    /// In the rounds that were running.
    pub longest_gap_ms: f64,
    pub gap_ms: f64,
}

/// 1,000 people join at once while 400 play.
pub fn rush(recording: &Recording) -> Rush {
    const WATCHED: Duration = Duration::from_secs(2);
    let server = Contender::Giftfall.start(None);
    let mut playing = Contender::Giftfall.fill(&server, 400, recording);
    let (mut tally, took) = std::thread::scope(|scope| {
        let newcomers = scope.spawn(|| {
            let (mut crowd, start) = (Crowd::new(server.address), Instant::now());
            (0..1000)
                .map(Contender::Giftfall.clients(recording))
                .for_each(|client| crowd.add(client));
            crowd.run_until_all(|client| client.is_seated());
            let took = start.elapsed();
            crowd.idle_for(WATCHED.saturating_sub(took));
            took
        });
        (playing.play_for(WATCHED), newcomers.join().unwrap())
    });
    playing.warn_if_saturated(&tally, WATCHED);
    Rush {
        seconds_to_seat_all: took.as_secs_f64(),
        longest_gap_ms: percentile(&mut tally.gaps_ms, 1.0),
        gap_ms: percentile(&mut tally.gaps_ms, 0.99),
    }
}

/// Over ten seconds, once the last room has ended.
pub fn wake_ups_with_no_rooms() -> u64 {
    let server = Server::start(&[]);
    giftfall_tests::real::JsonClient::join(server.address, "Ada", "new")
        .websocket
        .close(None)
        .unwrap();
    server.process.logged("left");
    std::thread::sleep(Duration::from_secs(11));
    let before = server.process.wake_ups();
    std::thread::sleep(Duration::from_secs(10));
    server.process.wake_ups() - before
}
