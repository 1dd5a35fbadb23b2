//! What each built-in mode and arena, and players' arenas, cost a room, beside the ridge:
//! `cargo bench --bench arenas -- [COUNT]`.
//!
//! A host brings each generated arena by its link, and eight play a round of one of the modes in it. This times
//! all that a worker does for the room but for its sockets, which cost the same in any arena.

use std::process::ExitCode;
use std::time::Duration;

use giftfall_shared::protocol::{BotStrength, Choice, MemberId, ServerInfo};
use giftfall_shared::protocol::{ClientMessage, FRAME_INTERVAL};
use giftfall_shared::room::Protocol;
use giftfall_shared::sim::{MAX_PLAYERS, Mode, Phase, catalogue};
use giftfall_tests::arenas::{Shape, generate};
use giftfall_tests::report::{Report, cpu_time, percentile};
use giftfall_tests::simulated::Hall;
use giftfall_tests::tournament::Style;
use serde_json::json;

const USUAL_COUNT: u64 = 1000;
const ROUND_SECONDS: u16 = 15;
/// So many of the costliest are measured again, over more rounds, since the worst of many is partly chance.
const FINALISTS: usize = 8;
const FINAL_ROUNDS: u64 = 6;
const MOST_OVER_THE_RIDGE: f64 = 2.0;

#[derive(Default)]
struct Cost {
    of_play: Duration,
    frames_of_play: u32,
    /// From the one that brings the link.
    worst_frame: Duration,
}

impl Cost {
    fn per_frame_s(&self) -> f64 {
        self.of_play.as_secs_f64() / f64::from(self.frames_of_play)
    }
}

fn modes() -> impl Iterator<Item = Mode> {
    Mode::ALL.into_iter().filter(|mode| !mode.format().is_plain)
}

/// The one that the arena of this seed is played in.
fn mode_of(seed: u64) -> Mode {
    fastrand::Rng::with_seed(seed).choice(Vec::from_iter(modes())).expect("there are modes")
}

/// The seats that `people` leave go to the room's own bots, at their hardest.
fn play(mode: Mode, arena: &str, people: usize, seed: u64) -> Cost {
    let mut hall = Hall::new(Choice::single(mode, "ridge"), ROUND_SECONDS, 0, seed);
    hall.protocol = Protocol::Binary;
    let members: Vec<MemberId> =
        (0..people).map(|_| hall.join(&["Guest"]).expect("there is space")).collect();
    for &member in &members {
        hall.pilots.insert(member, Style::Planner(BotStrength::Easy).pilot(member.0.into()));
    }
    let mut requests = [
        json!({"start": true}),
        json!({"game": {"arena": arena}}),
        json!({"bot_strength": "hard"}),
        json!({"bots": MAX_PLAYERS - people}),
    ]
    .map(|request| request.to_string())
    .to_vec();

    let mut cost = Cost::default();
    while hall.room.phase() != Phase::Results {
        let (inputs, request, mut ack) = (hall.inputs(), requests.pop(), Vec::new());
        ClientMessage::Ack(hall.room.world().tick).write_to(&mut ack);
        let (room, start) = (&mut hall.room, cpu_time());
        request.inspect(|request| room.handle_text(members[0], request));
        members.iter().for_each(|&member| room.handle_binary(member, &ack));
        inputs.into_iter().for_each(|(member, input)| room.handle(member, input));
        room.advance();
        while room.poll_event().is_some() {}
        members.iter().for_each(|&member| room.transmit(member, &ServerInfo::default(), drop));
        let frame = cpu_time() - start;
        cost.worst_frame = cost.worst_frame.max(frame);
        if room.phase() == Phase::Playing {
            cost.of_play += frame;
            cost.frames_of_play += 1;
        }
    }
    let (world, played) = (hall.room.world(), &hall.room.rules().arena);
    assert_eq!((world.players.len(), played.name == "ridge"), (MAX_PLAYERS, arena == "ridge"));
    cost
}

/// A frame's CPU with eight people, over that of the rounds of Catch on the ridge that it takes turns with.
fn compare_the_built_in_games(report: &mut Report) {
    let arenas = || catalogue().arenas.iter().map(|arena| arena.name.as_str());
    report.row(["CPU over Catch on the ridge"].into_iter().chain(arenas()));
    for mode in modes() {
        let ratio = |arena| {
            let mut sums = [0.0; 2];
            for round in 0..FINAL_ROUNDS {
                for (sum, (mode, arena)) in
                    sums.iter_mut().zip([(Mode::Catch, "ridge"), (mode, arena)])
                {
                    *sum += play(mode, arena, MAX_PLAYERS, round).per_frame_s();
                }
            }
            format!("{:.2}", sums[1] / sums[0])
        };
        report.row([mode.name().to_owned()].into_iter().chain(arenas().map(ratio)));
    }
}

fn measure(table: &str, people: usize, count: u64, report: &mut Report) {
    // Each round follows one on the ridge, so that both meet the same load.
    let over_the_ridge = |seed: u64, rounds: u64| {
        let (link, mut sums, mut worst_frame) = (generate(seed).link(), [0.0; 2], Duration::ZERO);
        let mode = mode_of(seed);
        for round in 0..rounds {
            let [ridge, own] = ["ridge", &link].map(|arena| play(mode, arena, people, round));
            sums = [sums[0] + ridge.per_frame_s(), sums[1] + own.per_frame_s()];
            worst_frame = worst_frame.max(own.worst_frame);
        }
        (sums[1] / sums[0], seed, worst_frame)
    };
    let mut all: Vec<_> = (0..count).map(|seed| over_the_ridge(seed, 1)).collect();
    all.sort_by(|one, other| other.0.total_cmp(&one.0));
    let finalists = all.iter().take(FINALISTS).map(|one| over_the_ridge(one.1, FINAL_ROUNDS));
    let (worst, seed, _) =
        finalists.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default();
    let ratios_of = |is_in: &dyn Fn(u64) -> bool| -> Vec<f64> {
        all.iter().filter(|one| is_in(one.1)).map(|one| one.0).collect()
    };
    let likely = percentile(&mut ratios_of(&|seed| Shape::of(seed) == Shape::Likely), 1.0);
    let mut ratios = ratios_of(&|_| true);
    let over = ratios.iter().filter(|&&ratio| ratio > MOST_OVER_THE_RIDGE).count();
    let frame = all.iter().map(|one| one.2).max().unwrap_or_default();
    let [frame_ms, interval_ms] = [frame, FRAME_INTERVAL].map(|time| time.as_secs_f64() * 1e3);
    let worst_text =
        format!("{worst:.2} (seed {seed}, {:?}, {})", Shape::of(seed), mode_of(seed).name());
    let row = [
        table.to_owned(),
        format!("{:.2}", percentile(&mut ratios, 0.5)),
        format!("{likely:.2}"),
        report.judge(worst_text, worst, &(..=MOST_OVER_THE_RIDGE)),
        format!("{over} of {count}"),
        report.judge(format!("{frame_ms:.1}"), frame_ms, &(..interval_ms)),
    ];
    report.row(row);
}

fn main() -> ExitCode {
    let count = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(USUAL_COUNT).max(1);
    let mut built_in = Report::default();
    compare_the_built_in_games(&mut built_in);
    built_in.finish();
    println!();
    let mut report = Report::default();
    report.row([
        "CPU over the ridge's",
        "Median",
        "Worst likely one",
        "Worst",
        "Over 2",
        "Worst frame, ms",
    ]);
    measure("Eight people", MAX_PLAYERS, count, &mut report);
    measure("One person and seven hard bots", 1, count, &mut report);
    report.finish()
}
