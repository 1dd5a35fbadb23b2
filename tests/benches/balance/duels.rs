//! One style's mean score over another's, at the same tables.

use std::cmp::Ordering;

use giftfall_shared::protocol::BotStrength;
use giftfall_shared::sim::World;
use giftfall_tests::report::on_all_cores;
use giftfall_tests::tournament::{Home, Style};

use super::equals::percent_of_trials;
use super::{Cell, Figure};

pub const HARD: Style = Style::Planner(BotStrength::Hard);
/// The best of several rivals is picked in this share of the rounds, and measured in others.
const HEAT_DIVISOR: u64 = 5;
const HEAT_SEEDS: u64 = 1 << 32;

#[derive(Clone, Copy)]
struct Duel {
    sides: [Style; 2],
    /// Of the second side.
    seats: usize,
}

impl Duel {
    fn ratio(self, cell: &Cell, first_seed: u64, rounds: u64) -> Figure {
        let (players, has_teams) = (cell.players, cell.mode.format().has_teams);
        ratio_of_sums(&on_all_cores(rounds, |round| {
            let seed = first_seed + round;
            let mut sides: Vec<_> =
                (0..players).map(|seat| usize::from(seat < self.seats)).collect();
            fastrand::Rng::with_seed(seed).shuffle(&mut sides);
            if has_teams {
                sides = (0..players).map(|seat| (seat + round as usize) % 2).collect();
            }
            let styles: Vec<_> = sides.iter().map(|&side| self.sides[side]).collect();
            let mut bout = cell.bout(&styles, seed);
            bout.play(|_, _| {});
            // In a team, each has the team's score.
            let (world, mut totals) = (bout.heat.world(), [0.0; 2]);
            for (&side, player) in sides.iter().zip(&world.players) {
                totals[side] += f64::from(world.mode.merit(&player.into()));
            }
            [totals[0] / (players - self.seats) as f64, totals[1] / self.seats as f64]
        }))
    }
}

fn ratio_of_sums(pairs: &[[f64; 2]]) -> Figure {
    let sum = |side: usize| pairs.iter().map(|pair| pair[side]).sum::<f64>();
    let value = sum(0) / sum(1);
    let squares: f64 = pairs.iter().map(|[one, other]| (one - value * other).powi(2)).sum();
    Figure { value, standard_error: Some(squares.sqrt() / sum(1)) }
}

/// What `figure` makes of the end of a round at one table, over the same at another, under the same drops.
pub fn table_over_table(cell: &Cell, tables: [Vec<Style>; 2], figure: fn(&World) -> u16) -> Figure {
    ratio_of_sums(&on_all_cores(cell.rounds, |seed| {
        tables.each_ref().map(|styles| {
            let mut bout = cell.bout(styles, seed);
            bout.play(|_, _| {});
            figure(bout.heat.world()).into()
        })
    }))
}

/// A table with `first` in its first seat.
pub fn table(cell: &Cell, first: Style, rest: Style) -> Vec<Style> {
    (0..cell.players).map(|seat| if seat == 0 { first } else { rest }).collect()
}

/// A tie for the last place in the top half counts by its share.
pub fn top_half_percent(cell: &Cell, first: Style, rest: Style) -> Figure {
    let styles = table(cell, first, rest);
    let shares = on_all_cores(cell.rounds, |seed| {
        let scores = cell.bout(&styles, seed).play(|_, _| {});
        let count = |order| scores.iter().filter(|score| (*score).cmp(&scores[0]) == order).count();
        let places_left = (scores.len() / 2).saturating_sub(count(Ordering::Greater));
        (places_left as f64 / count(Ordering::Equal) as f64).min(1.0)
    });
    percent_of_trials(shares.iter().sum(), shares.len() as f64)
}

pub fn half_and_half(cell: &Cell, one: Style, other: Style) -> Figure {
    Duel { sides: [one, other], seats: cell.players / 2 }.ratio(cell, 0, cell.rounds)
}

fn among_hard_bots(rival: Style) -> Duel {
    Duel { sides: [HARD, rival], seats: 1 }
}

/// A simple strategy does best alone, since its copies would all go for the same gift.
pub fn over_a_lone(cell: &Cell, rival: Style) -> Figure {
    among_hard_bots(rival).ratio(cell, 0, cell.rounds)
}

/// The ratio in the duel whose second side does best.
fn closest(cell: &Cell, duels: impl Iterator<Item = Duel>) -> Figure {
    let heat =
        |duel: Duel| (duel.ratio(cell, HEAT_SEEDS, cell.rounds.div_ceil(HEAT_DIVISOR)).value, duel);
    let best = duels.map(heat).min_by(|one, other| one.0.total_cmp(&other.0));
    best.expect("there is a rival").1.ratio(cell, 0, cell.rounds)
}

pub fn over_the_best_camper(cell: &Cell) -> Figure {
    let campers = [Home::Middle, Home::End, Home::Ground].map(Style::KeenCamper);
    closest(cell, campers.into_iter().map(among_hard_bots))
}
