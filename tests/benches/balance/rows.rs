//! The figures and their targets.

use std::ops::RangeInclusive;

use giftfall_shared::bot::{Banking, Habits, Sliding};
use giftfall_shared::protocol::BotStrength::{Easy, Normal};
use giftfall_shared::sim::Mode;
use giftfall_tests::tournament::Style;

use super::duels::{self, HARD, half_and_half, over_a_lone};
use super::{CLASSIC, Cell, Figure, equals};

#[derive(Clone, Copy)]
pub enum Scope {
    Classic,
    Arenas,
    ArenasAndClassic,
    WithHeights,
    Cup,
}

type Target = Option<RangeInclusive<f64>>;

pub struct Row {
    /// On the command line.
    pub name: &'static str,
    pub figure: &'static str,
    pub scope: Scope,
    pub measure: fn(&Cell) -> Figure,
    pub target: fn(&Cell) -> Target,
}

fn at_least(least: f64) -> Target {
    Some(least..=f64::INFINITY)
}

fn at_most(most: f64) -> Target {
    Some(0.0..=most)
}

/// For two, four and eight players.
fn by_table<T: Clone>(cell: &Cell, values: [T; 3]) -> T {
    values[cell.players.ilog2() as usize - 1].clone()
}

/// χ² that chance exceeds once in a hundred in Classic, and once in a thousand in the arenas, of
/// which there are many.
fn seat_noise(cell: &Cell) -> Target {
    let limits = if cell.arena == CLASSIC { [6.63, 11.34, 18.48] } else { [10.83, 16.27, 24.32] };
    at_most(by_table(cell, limits))
}

fn over_sliding(cell: &Cell, sliding: Sliding) -> Figure {
    half_and_half(cell, Mode::Catch, HARD, Style::Habitual(Habits { sliding, ..Habits::default() }))
}

fn over_banking_at(cell: &Cell, gifts: u16) -> Figure {
    let habits = Habits { banking: Banking::At(gifts), ..Habits::default() };
    half_and_half(cell, Mode::Delivery, HARD, Style::Habitual(habits))
}

pub const ROWS: &[Row] = &[
    Row {
        name: "script",
        figure: "Hard bots over docs/bot.py",
        scope: Scope::ArenasAndClassic,
        measure: |cell| over_a_lone(cell, Style::Script),
        target: |_| at_least(1.25),
    },
    Row {
        name: "camper",
        figure: "Over the best camper",
        scope: Scope::Arenas,
        measure: duels::over_the_best_camper,
        target: |_| at_least(1.3),
    },
    Row {
        name: "strengths",
        figure: "Hard over normal",
        scope: Scope::ArenasAndClassic,
        measure: |cell| half_and_half(cell, Mode::Catch, HARD, Style::Planner(Normal)),
        target: |_| at_least(1.15),
    },
    Row {
        name: "strengths",
        figure: "Normal over easy",
        scope: Scope::ArenasAndClassic,
        measure: |cell| {
            half_and_half(cell, Mode::Catch, Style::Planner(Normal), Style::Planner(Easy))
        },
        target: |_| at_least(1.15),
    },
    Row {
        name: "sliding",
        figure: "Sliding with judgement over never",
        scope: Scope::Arenas,
        measure: |cell| over_sliding(cell, Sliding::Never),
        target: |_| at_least(1.05),
    },
    Row {
        name: "oversliding",
        figure: "Over whenever possible",
        scope: Scope::Arenas,
        measure: |cell| over_sliding(cell, Sliding::WheneverPossible),
        target: |_| at_least(1.05),
    },
    Row {
        name: "heights",
        figure: "The best one height over all",
        scope: Scope::WithHeights,
        measure: duels::best_height_over_all,
        target: |_| at_most(1.0),
    },
    Row {
        name: "banking",
        figure: "Banking with judgement over each gift",
        scope: Scope::Arenas,
        measure: |cell| over_banking_at(cell, 1),
        target: |_| at_least(1.1),
    },
    Row {
        name: "banking",
        figure: "Over only when full",
        scope: Scope::Arenas,
        measure: |cell| over_banking_at(cell, u16::MAX),
        target: |_| at_least(1.1),
    },
    Row {
        name: "help",
        figure: "Easy with full help over normal",
        scope: Scope::Arenas,
        measure: |cell| {
            half_and_half(cell, Mode::Catch, Style::Helped(Easy), Style::Planner(Normal))
        },
        target: |_| Some(0.9..=1.2),
    },
    Row {
        name: "crowding",
        figure: "Time with a rival on top, %",
        scope: Scope::WithHeights,
        measure: equals::crowded_percent,
        target: |cell| at_most(30.0).filter(|_| cell.players == 8),
    },
    Row {
        name: "hits",
        figure: "Hits taken per player-minute",
        scope: Scope::Arenas,
        measure: equals::hits_per_player_minute,
        target: |cell| (cell.players >= 4).then_some(3.0..=6.0),
    },
    Row {
        name: "stuck",
        figure: "Time stuck or with nothing reachable, %",
        scope: Scope::Arenas,
        measure: equals::stuck_percent,
        target: |_| at_most(5.0),
    },
    Row {
        name: "together",
        figure: "Rounds of together won, %",
        scope: Scope::Arenas,
        measure: equals::together_won_percent,
        target: |_| Some(40.0..=70.0),
    },
    Row {
        name: "cup",
        figure: "The leader before the last round wins, %",
        scope: Scope::Cup,
        measure: equals::cup_leader_wins_percent,
        target: |_| Some(45.0..=75.0),
    },
    Row {
        name: "seats",
        figure: "Wins by seat, χ²",
        scope: Scope::ArenasAndClassic,
        measure: equals::seat_chi_squared,
        target: seat_noise,
    },
    Row {
        name: "seats",
        figure: "Wins by starting side, χ²",
        scope: Scope::Arenas,
        measure: equals::side_chi_squared,
        target: |_| at_most(10.83),
    },
    Row {
        name: "teams",
        figure: "Wins by team, χ²",
        scope: Scope::Arenas,
        measure: equals::team_chi_squared,
        target: |_| at_most(10.83),
    },
    Row {
        name: "simpletons",
        figure: "Hard bots over a plain camper",
        scope: Scope::Classic,
        measure: |cell| half_and_half(cell, Mode::Classic, HARD, Style::Camper),
        target: |_| at_least(1.5),
    },
    Row {
        name: "simpletons",
        figure: "Over the chaser",
        scope: Scope::Classic,
        measure: |cell| half_and_half(cell, Mode::Classic, HARD, Style::Chaser),
        target: |_| at_least(1.4),
    },
    Row {
        name: "simpletons",
        figure: "Over standing still",
        scope: Scope::Classic,
        measure: |cell| half_and_half(cell, Mode::Classic, HARD, Style::Statue),
        target: |_| at_least(5.0),
    },
    Row {
        name: "contests",
        figure: "Gifts missed by hard bots, %",
        scope: Scope::Classic,
        measure: equals::missed_percent,
        target: |cell| Some(by_table(cell, [5.0..=20.0, 1.0..=8.0, 0.0..=3.0])),
    },
    Row {
        name: "contests",
        figure: "Catches with a rival under the gift, %",
        scope: Scope::Classic,
        measure: equals::contested_percent,
        target: |cell| Some(by_table(cell, [10.0..=30.0, 25.0..=45.0, 40.0..=65.0])),
    },
    Row {
        name: "contests",
        figure: "The leader at 60 s wins, %",
        scope: Scope::Classic,
        measure: equals::leader_wins_percent,
        target: |cell| Some(by_table(cell, [70.0..=85.0, 55.0..=75.0, 40.0..=60.0])),
    },
];
