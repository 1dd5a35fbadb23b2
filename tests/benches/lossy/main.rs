//! What a bad link costs a hard bot, beside its twin at the server: on the kernel's own TCP, between
//! network namespaces with no way out, and on the simulated link.
//!
//! Arguments narrow it: `tcp` or `simulated`; `classic` or an arena's name; a link's name, or `cheat`; and a number
//! of rounds for each figure.

#![expect(clippy::unwrap_used, reason = "a benchmark that cannot go on should stop")]

mod cheat;
mod relay;
mod simulation;
mod tally;
mod tcp;

use std::process::ExitCode;

use giftfall_shared::protocol::Choice;
use giftfall_shared::sim::{Mode, catalogue};
use giftfall_tests::real::{is_isolated, this_program_isolated};
use giftfall_tests::report::Report;
use giftfall_tests::simulated::LinkProfile;
use tally::{Estimate, Round, mean, score_ratio};

/// Enough for a standard error of 0.01.
const ROUNDS: usize = 160;
/// With the least score ratio that each should leave.
const LINKS: [(&str, LinkProfile, f64); 3] = [
    ("lossy", LinkProfile::lossy(100, 0.02), 0.97),
    ("spiky", LinkProfile::spiky(30), 0.98),
    ("awful", LinkProfile::lossy(150, 0.05), 0.93),
];
const MOST_FOR_A_CHEAT: f64 = 1.03;
type Play = fn(&Choice, LinkProfile, usize) -> Vec<Round>;
const WAYS: [(&str, Play); 2] = [("tcp", tcp::play), ("simulated", simulation::play)];

/// Those of `all` that an argument names, if there are any.
fn named<'a>(all: impl IntoIterator<Item = &'a str>) -> Option<Vec<&'a str>> {
    let is_named = |name: &&str| std::env::args().any(|argument| argument == *name);
    Some(all.into_iter().filter(is_named).collect::<Vec<_>>()).filter(|named| !named.is_empty())
}

fn choice_of(game: &str) -> Choice {
    if game == "classic" { Choice::classic() } else { Choice::single(Mode::Catch, game) }
}

fn main() -> ExitCode {
    let ways = named(WAYS.map(|way| way.0)).unwrap_or(WAYS.map(|way| way.0).into());
    if ways.contains(&"tcp") && !is_isolated() {
        let status = this_program_isolated().args(std::env::args().skip(1)).status().unwrap();
        return if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    }
    let all_links: Vec<_> = LINKS.iter().map(|link| link.0).chain(["cheat"]).collect();
    let links = named(all_links.clone()).unwrap_or(all_links);
    let arenas = catalogue().arenas.iter().map(|arena| &*arena.name);
    let games = named(arenas.chain(["classic"])).unwrap_or(vec!["classic", "workshop"]);
    let rounds = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(ROUNDS);

    let mut report = Report::default();
    report.row([
        "Link",
        "Game",
        "On",
        "Score over a twin's",
        "Target",
        "Late input, %",
        "The twin's, %",
        "Frames held up, %",
        "Disconnected",
        "Standard errors from TCP",
    ]);
    for (name, link, target) in LINKS.into_iter().filter(|link| links.contains(&link.0)) {
        for &game in &games {
            let choice = choice_of(game);
            let mut first: Option<Estimate> = None;
            for (way, play) in WAYS.into_iter().filter(|way| ways.contains(&way.0)) {
                let rounds = play(&choice, link, rounds);
                let ratio = score_ratio(&rounds);
                let score = format!("{:.3} ± {:.3}", ratio.value, ratio.standard_error);
                eprintln!("{name}, {game}, {way}: {score}");
                let near = rounds.iter().flat_map(|round| &round.near);
                let far = rounds.iter().flat_map(|round| &round.far);
                let lost: f64 = near.clone().chain(far.clone()).map(|bot| bot.sockets_lost).sum();
                let apart = first.replace(ratio).map(|first| {
                    (first.value - ratio.value).abs()
                        / first.standard_error.hypot(ratio.standard_error)
                });
                let cells = [
                    report.judge(score, ratio.value, &(target..)),
                    format!("at least {target:.2}"),
                    format!("{:.1}", mean(far.clone(), |bot| bot.late_input_percent)),
                    format!("{:.1}", mean(near, |bot| bot.late_input_percent)),
                    format!("{:.1}", mean(far, |bot| bot.stalled_percent)),
                    report.judge(lost.to_string(), lost, &(..=0.0)),
                    apart.map_or(String::new(), |apart| {
                        report.judge(format!("{apart:.1}"), apart, &(..3.0))
                    }),
                ];
                report.row([name, game, way].map(str::to_owned).into_iter().chain(cells));
            }
        }
    }
    for &game in games.iter().filter(|_| links.contains(&"cheat")) {
        for reach in cheat::REACHES {
            let ratio = score_ratio(&cheat::play(&choice_of(game), reach, rounds));
            let score = format!("{:.3} ± {:.3}", ratio.value, ratio.standard_error);
            let score = report.judge(score, ratio.value, &(..=MOST_FOR_A_CHEAT));
            let (name, target) =
                (format!("cheat, reach {reach}"), format!("at most {MOST_FOR_A_CHEAT}"));
            report.row([name, game.to_owned(), "simulated".to_owned(), score, target]);
        }
    }
    report.finish()
}
