//! How the netcode holds up: four identical bots, each acting on its own session's prediction.
//!
//! `docs/performance.md` explains each figure.

use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::process::ExitCode;
use std::time::Duration;

use giftfall_shared::protocol::BotStrength::Hard;
use giftfall_shared::session::Cue;
use giftfall_shared::sim::{Direction, Event, Happening, Input, Movement, Phase, Tick};
use giftfall_tests::report::{Report, on_all_cores, percentile};
use giftfall_tests::simulated::{Client, LinkProfile, Simulation, idle, settings};
use giftfall_tests::tournament::Style;

const ROUND_TRIPS_MS: [u64; 4] = [0, 50, 150, 250];
const ROUNDS: u64 = 60;
const SCORE_ROUNDS: u64 = 200;
const NEAR: LinkProfile = LinkProfile::steady(20);

type Target = (Bound<f64>, Bound<f64>);
const ANY: Target = (Unbounded, Unbounded);
const NONE: Target = (Unbounded, Included(0.0));

fn play(links: [LinkProfile; 4], predicts: [bool; 4], seed: u64) -> Simulation {
    let mut sim = Simulation::new(settings(90, seed));
    for (seat, link) in links.into_iter().enumerate() {
        let id = sim.join(&["Bot"], link, Style::Planner(Hard).pilot(seed * 4 + seat as u64));
        sim[id].pilot_sees_prediction = predicts[seat];
    }
    sim.run_for(Duration::from_secs(2));
    sim.ready_all();
    sim.run_to(Phase::Countdown);
    for client in &mut sim.clients {
        client.seen = Default::default();
    }
    sim.run_to(Phase::Results);
    sim
}

/// What the four players of some rounds saw, added up.
#[derive(Default)]
struct Tally {
    corrections: f64,
    inputs: f64,
    late_inputs: f64,
    sacked: f64,
    taken_back: f64,
    pop_ins: f64,
    rival_errors: Vec<f64>,
    longest_recovery_ms: f64,
}

impl Tally {
    fn of(link: LinkProfile, predicts: bool) -> Self {
        let mut tally = Self::default();
        // In batches, since a finished simulation keeps every frame.
        for batch in (0..ROUNDS).step_by(6) {
            for sim in on_all_cores(6, |seed| play([link; 4], [predicts; 4], batch + seed)) {
                sim.clients.iter().for_each(|client| tally.add(client, &sim));
            }
        }
        tally
    }

    fn add(&mut self, client: &Client, sim: &Simulation) {
        let (me, seen) = (client.player(), &client.seen);
        self.inputs += f64::from(seen.inputs_sent);
        self.late_inputs += seen.late_inputs.len() as f64;
        self.pop_ins += f64::from(seen.pop_ins);

        let is_gift = |event: &Event| {
            event.kind.is_present()
                && matches!(event.what, Happening::Caught { by, .. } if by == me)
        };
        let mut hits = Vec::new();
        for (_, cue) in &seen.cues {
            match cue {
                Cue::Play(event) if is_gift(event) => self.sacked += 1.0,
                Cue::TakeBack(event) if is_gift(event) => self.taken_back += 1.0,
                Cue::Play(event) | Cue::Grasp(event) if matches!(event.what, Happening::Hit { player, .. } if player == me) => {
                    hits.push(event.tick)
                }
                _ => {}
            }
        }
        let is_near_a_hit = |tick: Tick| hits.iter().any(|hit| tick.0.abs_diff(hit.0) <= 60);
        let corrections =
            seen.corrections.iter().filter(|&&(_, tick)| !is_near_a_hit(tick)).map(|(at, _)| at);
        self.corrections += corrections.clone().count() as f64;

        for &(tick, id, drawn) in seen.positions.iter().filter(|(_, id, _)| *id != me) {
            let Some(real) = sim.history.get(&tick).and_then(|world| world.player(id)) else {
                continue;
            };
            let error = drawn - real.position();
            self.rival_errors.push(error.x.to_units().hypot(error.y.to_units()).into());
        }

        if let Some((length, period)) = client.link.stalls {
            // Stalls end on whole periods. Late inputs, jumps and corrections are what is left of one.
            let troubles = seen.late_inputs.iter().chain(&seen.clock_jumps).chain(corrections);
            let since_a_stall = troubles.map(|at| (at.as_millis() % period.as_millis()) as f64);
            let before_the_next =
                since_a_stall.filter(|&since| since < (period - length).as_millis() as f64);
            self.longest_recovery_ms = before_the_next.fold(self.longest_recovery_ms, f64::max);
        }
    }
}

/// Two bots on `link` against two at 20 ms, in seats that alternate with the seed.
fn score_ratio(link: LinkProfile, predicts: bool) -> f64 {
    let rounds = on_all_cores(if predicts { SCORE_ROUNDS } else { ROUNDS }, |seed| {
        let mut is_far = [true, true, false, false];
        fastrand::Rng::with_seed(seed).shuffle(&mut is_far);
        let sim = play(
            is_far.map(|far| if far { link } else { NEAR }),
            is_far.map(|far| predicts || !far),
            seed,
        );
        let scores = sim.room.world().players.iter().map(|player| f64::from(player.status.score));
        is_far.into_iter().zip(scores).collect::<Vec<_>>()
    });
    let total = |side| {
        rounds.iter().flatten().filter(|(far, _)| *far == side).map(|(_, score)| score).sum::<f64>()
    };
    total(true) / total(false)
}

/// The most rendered frames, over many presses, from a key to the player's avatar moving.
fn frames_to_move(link: LinkProfile, predicts: bool) -> f64 {
    let press = |seed| {
        let mut sim = Simulation::new(settings(90, seed));
        let id = sim.join(&["Ada"], link, idle());
        sim[id].pilot_sees_prediction = predicts;
        sim.run_for(Duration::from_secs(3));
        sim[id].pilot =
            Box::new(|_, _, _| Input::from(Movement { direction: Direction::Right, run: false }));
        let drawn = &mut sim[id].seen.own_x_by_frame;
        drawn.drain(..drawn.len() - 1);
        sim.run_for(Duration::from_secs(1));
        let drawn = &sim[id].seen.own_x_by_frame;
        drawn.iter().position(|&x| x != drawn[0]).unwrap_or(drawn.len())
    };
    on_all_cores(200, press).into_iter().max().unwrap_or(0) as f64
}

struct Column {
    /// Without stalls: on a steady link, then with jitter.
    tallies: [Tally; 2],
    score_ratios: [f64; 2],
    frames_to_move: [f64; 2],
    recovery_ms: f64,
}

impl Column {
    fn measure(round_trip_ms: u64, predicts: bool) -> Self {
        eprintln!(
            "measuring {round_trip_ms} ms, prediction {}",
            if predicts { "on" } else { "off" }
        );
        let links = [LinkProfile::steady(round_trip_ms), LinkProfile::jittery(round_trip_ms)];
        Self {
            tallies: links.map(|link| Tally::of(link, predicts)),
            score_ratios: links.map(|link| score_ratio(link, predicts)),
            frames_to_move: links.map(|link| frames_to_move(link, predicts)),
            recovery_ms: Tally::of(LinkProfile::stalling(round_trip_ms), predicts)
                .longest_recovery_ms,
        }
    }
}

fn main() -> ExitCode {
    let mut columns: Vec<_> =
        (ROUND_TRIPS_MS.map(|ms| (ms, true)).into_iter().chain([(150, false), (250, false)]))
            .map(|(ms, predicts)| (ms, predicts, Column::measure(ms, predicts)))
            .collect();
    let mut report = Report::default();
    let heading = |&(ms, predicts, _): &(u64, bool, _)| {
        format!("{ms} ms{}", if predicts { "" } else { ", off" })
    };
    report.row(["Steady / with jitter".to_owned()].into_iter().chain(columns.iter().map(heading)));

    // `targets` are for 150 ms and below, and for 250 ms.
    let mut row =
        |figure: &str, decimals, targets: [Target; 2], values: fn(&mut Column) -> Vec<f64>| {
            let mut cells = vec![figure.to_owned()];
            for (ms, predicts, column) in &mut columns {
                let target = if *predicts { targets[usize::from(*ms > 150)] } else { ANY };
                let judge =
                    |value: f64| report.judge(format!("{value:.decimals$}"), value, &target);
                cells.push(values(column).into_iter().map(judge).collect::<Vec<_>>().join(" / "));
            }
            report.row(cells);
        };
    let under = |limit| (Unbounded, Excluded(limit));
    let at_least = |limit| (Included(limit), Unbounded);
    row("Frames from key to movement", 0, [(Unbounded, Included(1.0)); 2], |column| {
        column.frames_to_move.into()
    });
    row("Own corrections, steady, hits aside", 0, [NONE; 2], |column| {
        vec![column.tallies[0].corrections]
    });
    row("Late inputs, %", 2, [under(1.0); 2], |column| {
        column.tallies.iter().map(|tally| 100.0 * tally.late_inputs / tally.inputs).collect()
    });
    row("Gifts taken back, %", 2, [under(0.2), under(1.5)], |column| {
        column.tallies.iter().map(|tally| 100.0 * tally.taken_back / tally.sacked).collect()
    });
    row("Score over a 20 ms rival's", 3, [at_least(0.95), at_least(0.88)], |column| {
        column.score_ratios.into()
    });
    row("Rival's error, 95th percentile", 0, [under(60.0), under(110.0)], |column| {
        column.tallies.iter_mut().map(|tally| percentile(&mut tally.rival_errors, 0.95)).collect()
    });
    row("Items that pop in", 0, [NONE; 2], |column| {
        column.tallies.iter().map(|tally| tally.pop_ins).collect()
    });
    row("Back in step after a stall, ms", 0, [(Unbounded, Included(1000.0)); 2], |column| {
        vec![column.recovery_ms]
    });
    report.finish()
}
