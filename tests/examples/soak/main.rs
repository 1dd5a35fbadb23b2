//! Holds a server under 500 bots that come, go and are cut off, among clients that misbehave and
//! guests who fetch the game and play each mode, whole cups in heats, and arenas of their own.
//!
//! Usage: `cargo run --release --example soak [MINUTES]`. It stays on loopback, and exits 1 on a miss.

#![expect(clippy::unwrap_used, reason = "a soak that cannot go on has failed")]

mod parties;
mod pests;

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use giftfall_tests::real::*;
use giftfall_tests::report::{Report, percentile, stolen_time};
use parties::Party;

const TROUPES: usize = 20;
const BOTS_PER_TROUPE: &str = "25";
/// The first minutes fill the allocator's pools, and are left out of the trends.
const WARM_UP_SHARE: f64 = 0.2;
/// About twice as many as are in use. Deserted rooms wait for 15 minutes, and so fill the rest during
/// the warm-up. From then on they give way to new ones, and any growth is a leak.
const MAX_ROOMS: &str = "250";

struct Troupe {
    process: Process,
    ends: Instant,
}

impl Troupe {
    fn start(target: &str, random: &mut fastrand::Rng) -> Self {
        let mut bots = program("giftfall");
        bots.args(["bots", target, "--count", BOTS_PER_TROUPE, "--strength", "easy"]);
        Self {
            process: Process::start(&mut bots),
            ends: Instant::now() + Duration::from_secs(random.u64(20..160)),
        }
    }

    /// Its bots leave properly, or vanish and leave their seats held.
    fn end(mut self, politely: bool) {
        self.process.signal(if politely { "INT" } else { "KILL" });
        self.process.wait();
    }
}

#[derive(Default)]
struct Trends {
    memory_mib: Vec<f64>,
    descriptors: Vec<f64>,
    players: Vec<f64>,
    failed_troupes: u32,
}

fn churn(server: &Server, length: Duration) -> Trends {
    let (start, mut random) = (Instant::now(), fastrand::Rng::with_seed(2412));
    let link = Proxy::start(server.address, Duration::from_millis(60));
    let target = |index: usize| if index == 0 { link.address } else { server.address }.to_string();
    let mut troupes: Vec<_> =
        (0..TROUPES).map(|index| Troupe::start(&target(index), &mut random)).collect();
    let mut trends = Trends::default();
    while start.elapsed() < length {
        std::thread::sleep(Duration::from_secs(1));
        for (index, troupe) in troupes.iter_mut().enumerate() {
            if !troupe.process.is_running() {
                eprintln!("a troupe gave up: {:?}", troupe.process.log());
                trends.failed_troupes += 1;
                *troupe = Troupe::start(&target(index), &mut random);
            } else if Instant::now() >= troupe.ends {
                std::mem::replace(troupe, Troupe::start(&target(index), &mut random))
                    .end(random.bool());
            }
        }
        if random.u32(..15) == 0 {
            link.cut();
        }
        if start.elapsed() > length.mul_f64(WARM_UP_SHARE) {
            trends.memory_mib.push(server.process.memory_mib());
            trends.descriptors.push(server.process.open_descriptors() as f64);
            trends.players.push(server.metrics().value("players"));
        }
    }
    troupes.into_iter().for_each(|troupe| troupe.end(false));
    trends
}

/// The medians of the first and the last quarter.
fn ends_of(samples: &mut [f64]) -> (f64, f64) {
    let (length, quarter) = (samples.len(), samples.len().div_ceil(4));
    (percentile(&mut samples[..quarter], 0.5), percentile(&mut samples[length - quarter..], 0.5))
}

fn main() -> ExitCode {
    let Ok(minutes @ 1..=600) = std::env::args().nth(1).map_or(Ok(15), |text| text.parse::<u64>())
    else {
        eprintln!("soak: give a number of minutes from 1 to 600");
        return ExitCode::from(2);
    };
    let server = Server::start(&["--round-seconds", "30", "--max-rooms", MAX_ROOMS]);
    // All that starts from here on stands for other machines, so the server has first call on the cores.
    rustix::process::nice(19).unwrap();
    server.metrics();
    let stolen_before = stolen_time();
    let (descriptors_at_rest, is_over) =
        (server.process.open_descriptors(), AtomicBool::new(false));
    let (mut trends, visits, parties) = std::thread::scope(|scope| {
        let pests = pests::ALL.map(|pest| {
            let (address, is_over) = (server.address, &is_over);
            scope.spawn(move || {
                let visits = std::iter::repeat_with(|| pests::visit(pest, address));
                visits.take_while(|_| !is_over.load(Relaxed)).flatten().count()
            })
        });
        let parties = Vec::from_iter(Party::all().map(|party| {
            let (address, is_over) = (server.address, &is_over);
            scope.spawn(move || party.hold(address, is_over))
        }));
        let trends = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            churn(&server, Duration::from_secs(60 * minutes))
        }));
        is_over.store(true, Relaxed);
        let visits = pests.into_iter().map(|pest| pest.join().unwrap()).sum::<usize>();
        let tallies: Vec<_> = parties.into_iter().map(|party| party.join().unwrap()).collect();
        (trends.unwrap(), visits, tallies)
    });
    let deadline = Instant::now() + Duration::from_secs(45);
    wait_until("the held seats to run out", || {
        server.metrics().value("players") == 0.0 || Instant::now() > deadline
    });

    let (metrics, log) = (server.metrics(), server.process.log());
    let lines_with = |words: &str| log.iter().filter(|line| line.contains(words)).count() as f64;
    let mut report = Report::default();
    report.row(["Figure", "Measured", "Target"]);
    for (figure, value) in [
        ("Seats taken or held, median", percentile(&mut trends.players, 0.5)),
        ("Joins", lines_with("resumed=false")),
        ("Connections lost", lines_with("connection lost")),
        ("Seats resumed", lines_with("resumed=true")),
        ("Visits by misbehaving clients", visits as f64),
        (
            "Guests who fetched the game",
            parties.iter().map(|tally| tally.guests).sum::<u32>().into(),
        ),
        (
            "Their games in arenas of their own",
            parties.iter().map(|tally| tally.games_in_own_arenas).sum::<u32>().into(),
        ),
        ("Rounds", metrics.value("rounds_total")),
        ("Workers' frames", metrics.value("tick_lateness_seconds_count")),
        ("Frames begun over 10 ms late", metrics.frames_later_than(0.01)),
        ("Seconds that a hypervisor took", (stolen_time() - stolen_before).as_secs_f64()),
    ] {
        report.row([figure, &value.to_string(), ""]);
    }
    for (party, tally) in Party::all().zip(&parties) {
        let shown = report.judge(tally.games.to_string(), tally.games.into(), &(1.0..));
        report.row([&format!("The guests' {}", party.name()), &shown, "at least 1"]);
    }
    for (figure, value) in [
        ("Frames begun over 100 ms late, which makes a round late", metrics.frames_later_than(0.1)),
        ("Panics", lines_with("panicked")),
        ("Groups of bots that were turned away", trends.failed_troupes.into()),
        (
            "Guests who were turned away",
            parties.iter().map(|tally| tally.refused).sum::<u32>().into(),
        ),
        ("Players at the end", metrics.value("players")),
        (
            "Extra descriptors at the end",
            server.process.open_descriptors().saturating_sub(descriptors_at_rest) as f64,
        ),
    ] {
        let shown = report.judge(value.to_string(), value, &(..=0.0));
        report.row([figure, &shown, "0"]);
    }
    for (figure, samples) in
        [("Memory, MiB", &mut trends.memory_mib), ("Descriptors", &mut trends.descriptors)]
    {
        let (early, late) = ends_of(samples);
        let shown = report.judge(format!("{early:.1}, {late:.1}"), late / early, &(..1.1));
        report.row([&format!("{figure}, early and late"), &shown, "within 10%"]);
    }
    report.finish()
}
