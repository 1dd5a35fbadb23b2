//! Bot tournaments: is skill rewarded, is there enough to fight over, and is the end still open?

use std::ops::RangeInclusive;
use std::process::ExitCode;

use giftfall_shared::protocol::BotStrength::{Easy, Hard, Normal};
use giftfall_shared::sim::{Happening, Player, Rules, TICKS_PER_SECOND};
use giftfall_tests::report::{Report, on_all_cores};
use giftfall_tests::tournament::{Style, play, score_ratio};

const TABLES: [usize; 3] = [2, 4, 8];
const ROUND_SECONDS: u16 = 90;
const MIXED_ROUNDS: u64 = 300;
const EQUAL_ROUNDS: u64 = 1000;
/// χ² that chance exceeds once in a hundred, for 1, 3 and 7 degrees of freedom.
const SEAT_NOISE: [f64; 3] = [6.63, 11.34, 18.48];

#[derive(Default)]
struct EqualRound {
    caught: u32,
    contested: u32,
    missed: u32,
    /// Each seat's share of the lead at 60 s, and of the win. Ties split it.
    lead: Vec<f64>,
    win: Vec<f64>,
}

fn shares_of_first_place(scores: &[u16]) -> Vec<f64> {
    let is_best = |score: &u16| Some(score) == scores.iter().max();
    let tied = scores.iter().filter(|score| is_best(score)).count() as f64;
    scores.iter().map(|score| f64::from(is_best(score)) / tied).collect()
}

fn equal_round(players: usize, seed: u64) -> EqualRound {
    let half_width = Rules::default().catching.half_width;
    let mut round = EqualRound::default();
    let scores =
        play(&vec![Style::Planner(Hard); players], ROUND_SECONDS, seed, |world, events| {
            for event in events.iter().filter(|event| event.kind.is_present()) {
                if let Happening::Caught { by, .. } = event.what {
                    let is_under = |rival: &Player| {
                        rival.id != by && (rival.x.position - event.at.x).abs() <= half_width
                    };
                    round.caught += 1;
                    round.contested += u32::from(world.players.iter().any(is_under));
                }
                round.missed += u32::from(event.what == Happening::Broke);
            }
            if world.tick.since(world.round.began) == 60 * TICKS_PER_SECOND {
                let scores: Vec<_> =
                    world.players.iter().map(|player| player.status.score).collect();
                round.lead = shares_of_first_place(&scores);
            }
        });
    round.win = shares_of_first_place(&scores);
    round
}

fn total(rounds: &[EqualRound], count: impl Fn(&EqualRound) -> f64) -> f64 {
    rounds.iter().map(count).sum()
}

fn missed_percent(rounds: &[EqualRound]) -> f64 {
    let missed = total(rounds, |round| round.missed.into());
    100.0 * missed / (missed + total(rounds, |round| round.caught.into()))
}

fn contested_percent(rounds: &[EqualRound]) -> f64 {
    100.0 * total(rounds, |round| round.contested.into())
        / total(rounds, |round| round.caught.into())
}

fn leader_wins_percent(rounds: &[EqualRound]) -> f64 {
    let kept = |round: &EqualRound| round.lead.iter().zip(&round.win).map(|(a, b)| a * b).sum();
    100.0 * total(rounds, kept) / rounds.len() as f64
}

fn seat_chi_squared(rounds: &[EqualRound]) -> f64 {
    let seats = rounds[0].win.len();
    let expected = rounds.len() as f64 / seats as f64;
    (0..seats)
        .map(|seat| (total(rounds, |round| round.win[seat]) - expected).powi(2) / expected)
        .sum()
}

fn add_row(report: &mut Report, figure: &str, values: [f64; 3], targets: [RangeInclusive<f64>; 3]) {
    let describe = |target: &RangeInclusive<f64>| match *target.end() {
        f64::INFINITY => format!("≥ {}", target.start()),
        end => format!("{}–{end}", target.start()),
    };
    let mut goals: Vec<_> = targets.iter().map(describe).collect();
    goals.dedup();
    let mut cells = vec![figure.to_owned()];
    for (value, target) in values.into_iter().zip(&targets) {
        cells.push(report.judge(format!("{value:.1}"), value, target));
    }
    cells.push(goals.join(" / "));
    report.row(cells);
}

fn main() -> ExitCode {
    let mut report = Report::default();
    report.row(["Figure", "2 players", "4 players", "8 players", "Target"]);

    let (hard, normal) = (Style::Planner(Hard), Style::Planner(Normal));
    for (figure, one, other, at_least) in [
        ("Planner's score over the camper's", hard, Style::Camper, 1.5),
        ("Over the chaser's", hard, Style::Chaser, 1.4),
        ("Over standing still", hard, Style::Statue, 5.0),
        ("Hard bot over normal", hard, normal, 1.15),
        ("Normal bot over easy", normal, Style::Planner(Easy), 1.15),
    ] {
        let ratios =
            TABLES.map(|players| score_ratio(one, other, players, ROUND_SECONDS, MIXED_ROUNDS));
        add_row(&mut report, figure, ratios, TABLES.map(|_| at_least..=f64::INFINITY));
    }

    let equal = TABLES.map(|players| on_all_cores(EQUAL_ROUNDS, |seed| equal_round(players, seed)));
    let mut add = |figure, measure: fn(&[EqualRound]) -> f64, targets| {
        add_row(&mut report, figure, equal.each_ref().map(|rounds| measure(rounds)), targets);
    };
    add("Gifts missed by planners, %", missed_percent, [5.0..=20.0, 1.0..=8.0, 0.0..=3.0]);
    add(
        "Catches with a rival under the gift, %",
        contested_percent,
        [10.0..=30.0, 25.0..=45.0, 40.0..=65.0],
    );
    add("The leader at 60 s wins, %", leader_wins_percent, [70.0..=85.0, 55.0..=75.0, 40.0..=60.0]);
    add("Wins by seat, χ²", seat_chi_squared, SEAT_NOISE.map(|limit| 0.0..=limit));
    report.finish()
}
