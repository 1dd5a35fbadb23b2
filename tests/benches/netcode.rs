//! How the netcode holds up: four identical bots, each acting on its own session's prediction.
//!
//! `docs/performance.md` explains each figure. The argument `classic`, `arenas` or `modes` picks those
//! columns, and a number divides the rounds that are played.

use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::process::ExitCode;
use std::time::Duration;

use giftfall_shared::protocol::BotStrength::Hard;
use giftfall_shared::protocol::{Choice, ClientMessage};
use giftfall_shared::room::RoomSettings;
use giftfall_shared::session::Cue;
use giftfall_shared::sim::{Direction, Event, Happening, Input, Mode, Movement, Phase, catalogue};
use giftfall_tests::report::{Report, on_all_cores, percentile};
use giftfall_tests::simulated::{Client, LinkProfile, Simulation, idle};
use giftfall_tests::tournament::Style;

const ROUND_TRIPS_MS: [u64; 4] = [0, 50, 150, 250];
const ROUNDS: u64 = 60;
const SCORE_ROUNDS: u64 = 200;
const PRESSES: u64 = 200;
/// Where the modes are measured.
const USUAL_ARENA: &str = "rooftops";
/// A hit that is drawn no later than this, one frame from the server, was seen to land.
const SHOWN_WITHIN_TICKS: u32 = 2;
const NEAR: LinkProfile = LinkProfile::steady(20);

type Target = (Bound<f64>, Bound<f64>);
const ANY: Target = (Unbounded, Unbounded);
const NONE: Target = (Unbounded, Included(0.0));

/// As many of them as the command line asks for.
fn some(rounds: u64) -> u64 {
    let divisor = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(1_u64);
    rounds.div_ceil(divisor.max(1))
}

fn room(choice: &Choice, seed: u64) -> Simulation {
    Simulation::new(RoomSettings { choice: choice.clone(), ..RoomSettings::private(90, seed) })
}

fn play(choice: &Choice, links: [LinkProfile; 4], predicts: [bool; 4], seed: u64) -> Simulation {
    let mut sim = room(choice, seed);
    for (seat, link) in links.into_iter().enumerate() {
        let id = sim.join(&["Bot"], link, Style::Planner(Hard).pilot(seed * 4 + seat as u64));
        sim[id].pilot_sees_prediction = predicts[seat];
    }
    sim.run_for(Duration::from_secs(2));
    sim.ready_all();
    sim.run_to(Phase::Countdown);
    // Everyone has just been put in their place, which is no correction.
    sim.run_for(Duration::from_secs(1));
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
    hits: f64,
    unseen_hits: f64,
    rival_errors: Vec<f64>,
    longest_recovery_ms: f64,
}

impl Tally {
    fn of(choice: &Choice, link: LinkProfile, predicts: bool) -> Self {
        let mut tally = Self::default();
        // In batches, since a finished simulation keeps every frame.
        for batch in (0..some(ROUNDS)).step_by(6) {
            for sim in on_all_cores(6, |seed| play(choice, [link; 4], [predicts; 4], batch + seed))
            {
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
            (event.kind.is_present() || event.kind == sim.room.rules().spawning.staple)
                && matches!(event.what, Happening::Caught { by, .. } if by == me)
        };

        for (_, cue) in &seen.cues {
            match cue {
                Cue::Play(event) if is_gift(event) => self.sacked += 1.0,
                Cue::TakeBack(event) if is_gift(event) => self.taken_back += 1.0,

                _ => {}
            }
        }
        for hit in sim.events.iter().filter(|event| client.is_victim_of(event)) {
            self.hits += 1.0;
            let was_shown =
                (0..=SHOWN_WITHIN_TICKS).any(|late| seen.reeling.contains(&hit.tick.after(late)));
            self.unseen_hits += f64::from(!was_shown);
        }
        let corrections = client.corrections_without_a_hit();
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
fn score_ratio(choice: &Choice, link: LinkProfile, predicts: bool) -> f64 {
    let rounds = on_all_cores(some(if predicts { SCORE_ROUNDS } else { ROUNDS }), |seed| {
        let mut is_far = [true, true, false, false];
        fastrand::Rng::with_seed(seed).shuffle(&mut is_far);
        let sim = play(
            choice,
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
fn frames_to_move(choice: &Choice, link: LinkProfile, predicts: bool) -> f64 {
    let press = |seed| {
        let mut sim = room(choice, seed);
        let id = sim.join(&["Ada"], link, idle());
        if *choice != Choice::classic() {
            sim.ready_all();
        }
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
    on_all_cores(some(PRESSES), press).into_iter().max().unwrap_or(0) as f64
}

/// What one client of eight hard bots is sent in a second of play, in bytes.
fn bytes_per_second(choice: &Choice) -> f64 {
    let rounds = on_all_cores(10, |seed| {
        let mut sim = room(choice, seed);
        let id = sim.join(&["Bot"], NEAR, Style::Planner(Hard).pilot(seed));
        sim[id].send(ClientMessage::SetBotStrength(Hard));
        sim[id].send(ClientMessage::SetBots(7));
        sim.ready_all();
        sim.run_to(Phase::Playing);
        let before = sim[id].connection.stats().bytes_received;
        let seconds = sim.run_to(Phase::Results).as_secs_f64();
        (sim[id].connection.stats().bytes_received - before) as f64 / seconds
    });
    rounds.iter().sum::<f64>() / rounds.len() as f64
}

struct Column {
    bytes_per_second: f64,
    /// Without stalls: on a steady link, then with jitter.
    tallies: [Tally; 2],
    score_ratios: [f64; 2],
    frames_to_move: [f64; 2],
    recovery_ms: f64,
}

impl Column {
    fn measure(choice: &Choice, round_trip_ms: u64, predicts: bool) -> Self {
        eprintln!(
            "measuring {} in {} at {round_trip_ms} ms, predicting: {predicts}",
            choice.mode, choice.arena
        );
        let links = [LinkProfile::steady(round_trip_ms), LinkProfile::jittery(round_trip_ms)];
        Self {
            bytes_per_second: bytes_per_second(choice),
            tallies: links.map(|link| Tally::of(choice, link, predicts)),
            score_ratios: links.map(|link| score_ratio(choice, link, predicts)),
            frames_to_move: links.map(|link| frames_to_move(choice, link, predicts)),
            recovery_ms: Tally::of(choice, LinkProfile::stalling(round_trip_ms), predicts)
                .longest_recovery_ms,
        }
    }
}

fn main() -> ExitCode {
    let is_named = |group: &str| std::env::args().any(|argument| argument == group);
    let is_wanted =
        |group| is_named(group) || !["classic", "arenas", "modes"].into_iter().any(is_named);
    let mut columns = Vec::new();
    if is_wanted("classic") {
        for (ms, predicts) in
            ROUND_TRIPS_MS.map(|ms| (ms, true)).into_iter().chain([(150, false), (250, false)])
        {
            let heading = format!("{ms} ms{}", if predicts { "" } else { ", off" });
            columns.push((
                heading,
                ms,
                predicts,
                Column::measure(&Choice::classic(), ms, predicts),
            ));
        }
    }
    let arenas = catalogue().arenas.iter().filter(|_| is_wanted("arenas"));
    let arenas =
        arenas.map(|arena| (arena.name.as_str(), Choice::single(Mode::Catch, &arena.name)));
    let modes = Mode::ALL
        .into_iter()
        .filter(|mode| is_wanted("modes") && ![Mode::Classic, Mode::Catch].contains(mode));
    for (name, choice) in
        arenas.chain(modes.map(|mode| (mode.name(), Choice::single(mode, USUAL_ARENA))))
    {
        columns.push((name.to_owned(), 150, true, Column::measure(&choice, 150, true)));
    }

    let mut report = Report::default();
    report.row(
        ["Steady / with jitter"].into_iter().chain(columns.iter().map(|(heading, ..)| &**heading)),
    );
    // `targets` are for 150 ms and below, and for 250 ms.
    let mut row =
        |figure: &str, decimals, targets: [Target; 2], values: fn(&mut Column) -> Vec<f64>| {
            let mut cells = vec![figure.to_owned()];
            for (_, ms, predicts, column) in &mut columns {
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
    row("Score over a 20 ms rival's", 3, [at_least(0.97), at_least(0.88)], |column| {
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
    row("Hits that the victim saw miss, %", 1, [under(5.0), ANY], |column| {
        column.tallies.iter().map(|tally| 100.0 * tally.unseen_hits / tally.hits).collect()
    });
    row("Bytes a second, in a room of eight", 0, [under(1500.0); 2], |column| {
        vec![column.bytes_per_second]
    });
    report.finish()
}
