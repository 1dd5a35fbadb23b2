//! What the server costs, beside Colyseus and beside bare TCP. `docs/performance.md` has the method.
//!
//! Usage: `cargo bench --bench server [-- peers|scale|rush|idle|cluster|moves|party]`. It stays on loopback.
//! `tests/compare` runs it beside another build.

#![expect(clippy::unwrap_used, reason = "a benchmark that cannot go on has failed")]

mod builds;
mod cores;
mod crowd;
mod dialects;
mod floor;
mod moves;
mod party;
mod recording;
mod runner;
mod trials;

use std::ops::RangeBounds;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

use giftfall_shared::sim::Mode;
use giftfall_tests::report::{Report, percentile};
use moves::Move;
use recording::Recording;
use trials::Contender::{self, Colyseus, Floor, Game, Giftfall, Node};
use trials::Cost;

const AS_THE_FLOOR: &str = "--as-the-floor";
const REPEATS: usize = 3;
const MOVES: usize = 6;

struct Table(Report);

impl Table {
    fn fact(&mut self, figure: &str, value: f64) {
        self.0.row([figure, &rounded(value), ""]);
    }

    fn check(&mut self, figure: &str, value: f64, target: impl RangeBounds<f64>) {
        use std::ops::Bound::Included;
        let wanted = match (target.start_bound(), target.end_bound()) {
            (Included(least), _) => format!("at least {least}"),
            (_, Included(most)) => format!("at most {most}"),
            _ => String::new(),
        };
        let shown = self.0.judge(rounded(value), value, &target);
        self.0.row([figure, &shown, &wanted]);
    }
}

fn rounded(value: f64) -> String {
    let decimals = if value.fract() == 0.0 {
        0
    } else {
        [100.0, 10.0, 2.0].iter().filter(|&&bound| value < bound).count()
    };
    format!("{value:.decimals$}")
}

fn median<T>(trials: &[T], figure: impl Fn(&T) -> f64) -> f64 {
    percentile(&mut trials.iter().map(figure).collect::<Vec<_>>(), 0.5)
}

/// Takes the loads in turn, so that a change in the machine's mood touches them alike.
fn interleaved(loads: &[(Contender, usize)], recording: &Recording) -> Vec<Cost> {
    let measure = |&(contender, players): &(Contender, usize)| {
        let cost = contender.measure(players, recording);
        eprintln!(
            "{contender:?} with {players}: {:.0} µs per player-second, {:.1} MiB, frames within {:.1} ms",
            cost.cpu_us_per_player_second, cost.memory_mib, cost.gap_ms
        );
        cost
    };
    let passes = [(); REPEATS].map(|()| loads.iter().map(measure).collect::<Vec<_>>());
    let medians = |load: usize| Cost {
        cpu_us_per_player_second: median(&passes, |pass| pass[load].cpu_us_per_player_second),
        memory_mib: median(&passes, |pass| pass[load].memory_mib),
        added_kib_per_player: median(&passes, |pass| pass[load].added_kib_per_player),
        bytes_per_second: median(&passes, |pass| pass[load].bytes_per_second),
        gap_ms: median(&passes, |pass| pass[load].gap_ms),
        redis: std::array::from_fn(|figure| median(&passes, |pass| pass[load].redis[figure])),
    };
    (0..loads.len()).map(medians).collect()
}

/// The first load's CPU per player over the second's. Each is started first equally often.
fn in_short_turns(loads: [(Contender, usize); 2], recording: &Recording) -> f64 {
    let ratio = |loads| {
        let [first, second] = trials::take_turns(loads, recording);
        eprintln!("{loads:?} in short turns: {first:.0} and {second:.0} µs per player-second");
        first / second
    };
    let ratios = [(); 2].map(|()| ratio(loads) / ratio([loads[1], loads[0]]));
    (ratios[0] * ratios[1]).powf(0.25)
}

/// Those that cost a room most, by the `arenas` benchmark. Together and Dodge cost it a twentieth more,
/// but end early for players who only replay a recording.
const COSTLY_GAMES: [Contender; 2] = [Game(Mode::Delivery, "ridge"), Game(Mode::Catch, "ridge")];

fn peers(table: &mut Table, recording: &Recording) {
    trials::prepare_colyseus(recording);
    let mut loads = vec![Colyseus, Floor, Giftfall];
    loads.extend(COSTLY_GAMES);
    let costs = interleaved(&loads.iter().map(|&it| (it, 400)).collect::<Vec<_>>(), recording);
    for (contender, cost) in loads.iter().zip(&costs) {
        table.fact(
            &format!("{contender:?}: CPU µs per player-second"),
            cost.cpu_us_per_player_second,
        );
        table.fact(&format!("{contender:?}: MiB"), cost.memory_mib);
    }
    let cpu = |index: usize| costs[index].cpu_us_per_player_second;
    let [colyseus, floor, classic] = [0, 1, 2];
    let games = classic + 1..loads.len();
    let costliest = games.max_by(|&one, &other| cpu(one).total_cmp(&cpu(other))).unwrap();
    table.check("Colyseus's CPU over Classic's", cpu(colyseus) / cpu(classic), 3.0..);
    table.check("Colyseus's CPU over the costliest game's", cpu(colyseus) / cpu(costliest), 4.5..);
    for (figure, ours, rival, most) in [
        ("Classic's CPU over the floor's", classic, floor, 1.25),
        ("The costliest game's CPU over the floor's", costliest, floor, 1.25),
    ] {
        table.check(figure, cpu(ours) / cpu(rival), ..=most);
        let ratio = in_short_turns([(loads[ours], 400), (loads[rival], 400)], recording);
        table.check("The same in short turns", ratio, ..=most);
    }
    let (colyseus, classic) = (costs[colyseus], costs[classic]);
    table.check(
        "Colyseus's memory over Classic's",
        colyseus.memory_mib / classic.memory_mib,
        15.0..,
    );
    table.check("Bytes a second to a client, Classic", classic.bytes_per_second, ..=2000.0);
    table.fact("Bytes a second to a client, Colyseus", colyseus.bytes_per_second);
}

fn scale(table: &mut Table, recording: &Recording) {
    let [few, many, floor] =
        interleaved(&[(Giftfall, 200), (Giftfall, 2000), (Floor, 2000)], recording)
            .try_into()
            .unwrap();
    table
        .fact("CPU µs per player-second at 2,000 players, Giftfall", many.cpu_us_per_player_second);
    table.fact(
        "CPU µs per player-second at 2,000 players, the floor",
        floor.cpu_us_per_player_second,
    );
    table.check(
        "CPU per player, at 2,000 over at 200",
        many.cpu_us_per_player_second / few.cpu_us_per_player_second,
        ..=1.0,
    );
    let ratio = in_short_turns([(Giftfall, 2000), (Giftfall, 200)], recording);
    table.check("The same in short turns", ratio, ..=1.0);
    table.check(
        "KiB per added player",
        (many.memory_mib - few.memory_mib) * 1024.0 / 1800.0,
        ..=8.0,
    );
    table.check(
        "Memory per player, at 2,000 over at 200",
        many.added_kib_per_player / few.added_kib_per_player,
        ..=1.0,
    );
    table.check("ms between frames at 2,000 players, 99th percentile", many.gap_ms, ..=45.0);
    table.fact("The same for the floor", floor.gap_ms);
}

fn rush(table: &mut Table, recording: &Recording) {
    let rushes = [(); REPEATS].map(|()| trials::rush(recording));
    table.check(
        "Seconds to seat 1,000 who join at once",
        median(&rushes, |rush| rush.seconds_to_seat_all),
        ..=2.0,
    );
    table.check(
        "ms between frames for 400 who play meanwhile, 99th percentile",
        median(&rushes, |rush| rush.gap_ms),
        ..=45.0,
    );
    table.fact("The longest of those, in ms", median(&rushes, |rush| rush.longest_gap_ms));
}

fn idle(table: &mut Table, _: &Recording) {
    table.check("Wake-ups in 10 s with no rooms", trials::wake_ups_with_no_rooms() as f64, ..=0.0);
}

fn cluster(table: &mut Table, recording: &Recording) {
    for players in [400, 2000] {
        let [alone, node] =
            interleaved(&[(Giftfall, players), (Node, players)], recording).try_into().unwrap();
        let ratio = node.cpu_us_per_player_second / alone.cpu_us_per_player_second;
        table.check(&format!("CPU in a cluster over alone, at {players} players"), ratio, ..=1.1);
        for (figure, value) in trials::REDIS_FIGURES.iter().zip(node.redis) {
            table.fact(&format!("Redis's {figure}, per room of {}", players / 8), value);
        }
    }
}

fn moves(table: &mut Table, _: &Recording) {
    check_moves(table, None);
}

fn check_moves(table: &mut Table, party: Option<usize>) {
    let [stopped, killed] =
        ["TERM", "KILL"].map(|signal| [(); MOVES].map(|()| moves::measure(signal, party)));
    let who = party.map(|size| format!("{size} people, ")).unwrap_or_default();
    let mut check = |name: &str, moves: &[Move], figure: fn(&Move) -> f64, most: f64| {
        let worst = moves.iter().map(figure).fold(0.0, f64::max);
        table.check(&format!("{who}{name}, at worst"), worst, ..=most);
    };
    check("SIGTERM: seconds of pause", &stopped, |it| it.seconds_of_pause, 2.0);
    check("SIGTERM: seconds of play repeated", &stopped, |it| it.seconds_repeated, 0.0);
    check("SIGKILL: seconds until all are back", &killed, |it| it.seconds_until_all_are_back, 5.0);
    check("SIGKILL: seconds of play repeated", &killed, |it| it.seconds_repeated, 1.0);
}

fn main() -> ExitCode {
    let asked: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    rlimit::increase_nofile_limit(8192).unwrap();
    if asked == [AS_THE_FLOOR] {
        floor::serve();
    }
    let mut table = Table(Report::default());
    table.0.row(["Figure", "Measured", "Target"]);
    if let [part, own, other, games @ ..] = &asked[..]
        && part == "builds"
    {
        builds::compare(&mut table, own, other, games);
        return table.0.finish();
    }
    let recording = Recording::make();
    type Part = fn(&mut Table, &Recording);
    let parts: [(&str, Part); _] = [
        ("peers", peers),
        ("scale", scale),
        ("rush", rush),
        ("idle", idle),
        ("cluster", cluster),
        ("moves", moves),
        ("party", party::measure),
    ];
    for (name, part) in parts {
        let is_asked = asked.is_empty() || asked.iter().any(|asked| asked == name);
        // On a machine too slow for one part's load, the server turns clients away.
        if is_asked && catch_unwind(AssertUnwindSafe(|| part(&mut table, &recording))).is_err() {
            table.check(&format!("Trials of `{name}` that could not go on"), 1.0, ..=0.0);
        }
    }
    table.0.finish()
}
