//! One style's mean score over another's, at the same tables.

use giftfall_shared::bot::Habits;
use giftfall_shared::protocol::BotStrength;
use giftfall_shared::sim::{Mode, catalogue};
use giftfall_tests::report::on_all_cores;
use giftfall_tests::tournament::{Bout, Home, Style};

use super::{Cell, Figure};

pub const HARD: Style = Style::Planner(BotStrength::Hard);
/// The best of several rivals is picked in this share of the rounds, and measured in others.
const HEAT_DIVISOR: u64 = 5;
const HEAT_SEEDS: u64 = 1 << 32;

#[derive(Clone, Copy)]
struct Duel {
    mode: Mode,
    sides: [Style; 2],
    /// Of the second side.
    seats: usize,
}

impl Duel {
    fn ratio(self, cell: &Cell, first_seed: u64, rounds: u64) -> Figure {
        let (choice, players) = (cell.choice(self.mode), cell.players);
        let means = on_all_cores(rounds, |round| {
            let seed = first_seed + round;
            let mut sides: Vec<_> =
                (0..players).map(|seat| usize::from(seat < self.seats)).collect();
            fastrand::Rng::with_seed(seed).shuffle(&mut sides);
            let styles: Vec<_> = sides.iter().map(|&side| self.sides[side]).collect();
            let scores = Bout::new(&choice, &styles, seed).play(|_, _| {});
            let mut totals = [0.0; 2];
            for (&side, &score) in sides.iter().zip(&scores) {
                totals[side] += f64::from(score);
            }
            [totals[0] / (players - self.seats) as f64, totals[1] / self.seats as f64]
        });
        let sum = |side: usize| means.iter().map(|round| round[side]).sum::<f64>();
        let value = sum(0) / sum(1);
        let squares: f64 = means.iter().map(|[one, other]| (one - value * other).powi(2)).sum();
        Figure { value, standard_error: Some(squares.sqrt() / sum(1)) }
    }
}

pub fn half_and_half(cell: &Cell, mode: Mode, one: Style, other: Style) -> Figure {
    Duel { mode, sides: [one, other], seats: cell.players / 2 }.ratio(cell, 0, cell.rounds)
}

fn among_hard_bots(rival: Style) -> Duel {
    Duel { mode: Mode::Catch, sides: [HARD, rival], seats: 1 }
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

pub fn best_height_over_all(cell: &Cell) -> Figure {
    let arena = &catalogue().arena(cell.arena).expect("the row is for arenas").arena;
    let floors = arena.platforms.iter().filter(|platform| platform.trampoline.is_none());
    let mut heights: Vec<_> = floors.chain([&arena.ground()]).map(|floor| floor.y).collect();
    heights.sort();
    heights.dedup();
    let habits = heights.iter().map(|y| Habits { height: Some(y.to_units()), ..Habits::default() });
    let Figure { value, standard_error } =
        closest(cell, habits.map(Style::Habitual).map(among_hard_bots));
    Figure { value: 1.0 / value, standard_error: standard_error.map(|error| error / value.powi(2)) }
}
