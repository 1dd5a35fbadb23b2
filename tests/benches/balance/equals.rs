//! What happens among equal bots: hard ones in Classic, and normal ones elsewhere.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use giftfall_shared::bot::{Bot, Habits, Plan, Planner, Posture, Sight, Strategy, Window};
use giftfall_shared::heat::RoundSpec;
use giftfall_shared::protocol::BotStrength::{Hard, Normal};
use giftfall_shared::sim::{
    Event, Happening, Length, Mode, ModeState, Player, Point, Rules, TICKS_PER_SECOND, Tick, Trim,
    World,
};
use giftfall_tests::report::on_all_cores;
use giftfall_tests::tournament::{Bout, Style, pilot_of, play_cup};

use super::{CLASSIC, Cell, Figure};

/// A bot that has meant to be elsewhere for this long, and hasn't got this far, is stuck.
const STUCK_TICKS: u32 = TICKS_PER_SECOND;
const STUCK_UNITS: f32 = 60.0;

#[derive(Default)]
pub struct EqualRound {
    caught: u32,
    contested: u32,
    missed: u32,
    hits: u32,
    player_ticks: u32,
    crowded_ticks: u32,
    looks: u32,
    stuck_looks: u32,
    /// By seat.
    starts: Vec<Length>,
    /// Each seat's share of the lead at 60 s, and of the win. Ties split it.
    lead: Vec<f64>,
    win: Vec<f64>,
}

/// A planner that counts its looks, and those in which it was stuck or had no gift in reach.
struct Watched {
    planner: Planner,
    counts: Arc<[AtomicU32; 2]>,
    /// Where it last made headway or was content, and when.
    anchor: (Point, Tick),
}

impl Strategy for Watched {
    fn plan(&mut self, sight: &Sight, random: &mut fastrand::Rng) -> Plan {
        let (plan, me, routes) = (self.planner.plan(sight, random), &sight.me, sight.routes(true));
        let moved = me.position() - self.anchor.0;
        let is_content = (plan.x - me.x.position.to_units()).abs() < STUCK_UNITS;
        if is_content || (moved.x.abs() + moved.y.abs()).to_units() > STUCK_UNITS {
            self.anchor = (me.position(), sight.now());
        }
        let is_in_reach = |window: &Window| {
            let ticks = window.closes.since(sight.start) as f32;
            window.posture != Posture::Slide
                && routes.to(window.spot, 40.0).is_some_and(|route| route.ticks < ticks)
        };
        let gifts = sight.items().filter(|(item, _)| item.kind.is_present());
        // Where the mode drops its own things, there is not meant to be a gift in reach all the time.
        let needs_one = !sight.rules.mode.format().has_own_drops;
        let is_stuck = sight.now().since(self.anchor.1) > STUCK_TICKS
            || (needs_one && !gifts.flat_map(|(_, windows)| windows).any(is_in_reach));
        self.counts[0].fetch_add(1, Ordering::Relaxed);
        self.counts[1].fetch_add(is_stuck.into(), Ordering::Relaxed);
        plan
    }
}

fn shares_of_first_place(scores: &[u16]) -> Vec<f64> {
    let is_best = |score: &u16| Some(score) == scores.iter().max();
    let tied = scores.iter().filter(|score| is_best(score)).count() as f64;
    scores.iter().map(|score| f64::from(is_best(score)) / tied).collect()
}

impl EqualRound {
    fn play(spec: RoundSpec, players: usize, seed: u64) -> Self {
        let strength = if spec.mode == Mode::Classic { Hard } else { Normal };
        let (counts, mut random) = (Arc::default(), fastrand::Rng::with_seed(seed));
        let pilots = (0..players).map(|_| {
            let planner = Planner::new(strength, Habits::USUAL);
            let watched =
                Watched { planner, counts: Arc::clone(&counts), anchor: Default::default() };
            pilot_of(Bot::new(watched, strength.reaction_ticks(), random.u64(..)))
        });
        let (mut round, ring) = (Self::default(), Rules::default().catching.half_width);
        let scores = Bout::of_pilots(spec, pilots.collect())
            .play(|world, events| round.note(world, events, ring));
        round.win = shares_of_first_place(&scores);
        [round.looks, round.stuck_looks] =
            counts.each_ref().map(|count| count.load(Ordering::Relaxed));
        round
    }

    fn note(&mut self, world: &World, events: &[Event], ring: Length) {
        for event in events {
            match event.what {
                Happening::Caught { by, .. } if event.kind.is_present() => {
                    let is_under = |rival: &Player| {
                        rival.id != by && (rival.x.position - event.at.x).abs() <= ring
                    };
                    self.caught += 1;
                    self.contested += u32::from(world.players.iter().any(is_under));
                }
                Happening::Broke if event.kind.is_present() => self.missed += 1,
                Happening::Hit { .. } | Happening::Bowled { .. } => self.hits += 1,
                _ => {}
            }
        }
        for player in &world.players {
            let is_on_top = |rival: &Player| {
                let offset = rival.position() - player.position();
                rival.id != player.id
                    && offset.x.abs() <= Length::units(45)
                    && offset.y.abs() <= Length::units(90)
            };
            self.player_ticks += 1;
            self.crowded_ticks += u32::from(world.players.iter().any(is_on_top));
        }
        if self.starts.is_empty() {
            self.starts = world.players.iter().map(|player| player.x.position).collect();
        }
        if world.tick.since(world.round.began) == 60 * TICKS_PER_SECOND {
            let scores: Vec<_> = world.players.iter().map(|player| player.status.score).collect();
            self.lead = shares_of_first_place(&scores);
        }
    }
}

fn total<T: Into<f64>>(cell: &Cell, count: impl Fn(&EqualRound) -> T) -> f64 {
    let players = cell.players;
    // Classic's are cheap, and its targets narrow.
    let rounds = cell.rounds * if cell.arena == CLASSIC { 3 } else { 1 };
    let play = || on_all_cores(rounds, |seed| EqualRound::play(cell.spec(seed), players, seed));
    cell.equal_rounds.get_or_init(play).iter().map(|round| count(round).into()).sum()
}

fn percent(cell: &Cell, part: fn(&EqualRound) -> u32, whole: fn(&EqualRound) -> u32) -> Figure {
    (100.0 * total(cell, part) / total(cell, whole)).into()
}

pub fn percent_of_trials(successes: f64, trials: f64) -> Figure {
    let share = successes / trials;
    let standard_error = Some(100.0 * (share * (1.0 - share) / trials).sqrt());
    Figure { value: 100.0 * share, standard_error }
}

fn chi_squared(wins: &[f64]) -> Figure {
    let expected = wins.iter().sum::<f64>() / wins.len() as f64;
    wins.iter().map(|wins| (wins - expected).powi(2) / expected).sum::<f64>().into()
}

pub fn missed_percent(cell: &Cell) -> Figure {
    percent(cell, |round| round.missed, |round| round.missed + round.caught)
}

pub fn contested_percent(cell: &Cell) -> Figure {
    percent(cell, |round| round.contested, |round| round.caught)
}

pub fn crowded_percent(cell: &Cell) -> Figure {
    percent(cell, |round| round.crowded_ticks, |round| round.player_ticks)
}

pub fn stuck_percent(cell: &Cell) -> Figure {
    percent(cell, |round| round.stuck_looks, |round| round.looks)
}

pub fn hits_per_player_minute(cell: &Cell) -> Figure {
    let minutes = total(cell, |round| round.player_ticks) / f64::from(60 * TICKS_PER_SECOND);
    (total(cell, |round| round.hits) / minutes).into()
}

pub fn leader_wins_percent(cell: &Cell) -> Figure {
    let kept =
        |round: &EqualRound| round.lead.iter().zip(&round.win).map(|(a, b)| a * b).sum::<f64>();
    percent_of_trials(total(cell, kept), total(cell, |_| 1))
}

pub fn seat_chi_squared(cell: &Cell) -> Figure {
    let wins: Vec<_> = (0..cell.players).map(|seat| total(cell, |round| round.win[seat])).collect();
    chi_squared(&wins)
}

pub fn side_chi_squared(cell: &Cell) -> Figure {
    let on_the_left = total(cell, |round| {
        let to_the_left_of = |x: &Length| round.starts.iter().filter(|other| *other < x).count();
        let seats = round.starts.iter().zip(&round.win);
        seats.filter(|(x, _)| to_the_left_of(x) < cell.players / 2).map(|(_, win)| win).sum::<f64>()
    });
    chi_squared(&[on_the_left, total(cell, |_| 1) - on_the_left])
}

/// How each of the cell's rounds ends.
fn endings(cell: &Cell) -> Vec<ModeState> {
    let styles = vec![Style::Planner(Normal); cell.players];
    on_all_cores(cell.rounds, |seed| {
        let mut bout = cell.bout(&styles, seed);
        bout.play(|_, _| {});
        bout.heat.world().mode.clone()
    })
}

pub fn team_chi_squared(cell: &Cell) -> Figure {
    let scores = |ending| match ending {
        ModeState::Teams(teams) | ModeState::Trim(Trim { teams, .. }) => Some(teams.scores),
        _ => None,
    };
    let results: Vec<_> = endings(cell).into_iter().filter_map(scores).collect();
    let wins = |team: usize| results.iter().map(|scores| shares_of_first_place(scores)[team]).sum();
    chi_squared(&[wins(0), wins(1)])
}

pub fn together_won_percent(cell: &Cell) -> Figure {
    let endings = endings(cell);
    let won = endings.iter().filter(|ending| !ending.is_decided()).count();
    percent_of_trials(won as f64, endings.len() as f64)
}

/// In the cup of a new room.
pub fn cup_leader_wins_percent(cell: &Cell) -> Figure {
    let styles = vec![Style::Planner(Normal); cell.players];
    let results = on_all_cores(cell.rounds, |seed| {
        let rows = play_cup(&styles, seed).rows;
        let leaders: Vec<_> = rows.iter().filter(|row| row.place_before == 1).collect();
        leaders.iter().filter(|row| row.place == 1).count() as f64 / leaders.len() as f64
    });
    percent_of_trials(results.iter().sum(), results.len() as f64)
}
