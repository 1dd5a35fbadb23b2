//! The figures and their targets.

use std::ops::RangeInclusive;

use giftfall_shared::bot::{Banking, Habits, Sliding};
use giftfall_shared::protocol::BotStrength::{Easy, Hard, Normal};
use giftfall_shared::sim::{Help, Mode, ModeState, World};
use giftfall_tests::tournament::Style;

use super::duels::{self, HARD, half_and_half, over_a_lone, table, table_over_table};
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
    pub modes: &'static [Mode],
    pub scope: Scope,
    pub fewest_players: usize,
    pub measure: fn(&Cell) -> Figure,
    pub target: fn(&Cell) -> Target,
}

/// What a row has unless it says otherwise.
const ROW: Row = Row {
    name: "",
    figure: "",
    modes: &[Mode::Catch],
    scope: Scope::Arenas,
    fewest_players: 2,
    measure: |_| 0.0.into(),
    target: |_| None,
};

/// Catch, and the modes that take another skill.
const EVERY_CONTEST: &[Mode] = &[Mode::Catch, Mode::Tower, Mode::Trim, Mode::Parcel, Mode::Dodge];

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
    half_and_half(cell, HARD, Style::Habitual(Habits { sliding, ..Habits::USUAL }))
}

fn over_banking_at(cell: &Cell, gifts: u16) -> Figure {
    let habits = Habits { banking: Banking::At(gifts), ..Habits::USUAL };
    half_and_half(cell, HARD, Style::Habitual(habits))
}

const NEVER_PASSES: Style = Style::Habitual(Habits { never_passes: true, ..Habits::USUAL });

fn passing_over_never(cell: &Cell, figure: fn(&World) -> u16) -> Figure {
    table_over_table(cell, [HARD, NEVER_PASSES].map(|style| table(cell, style, style)), figure)
}

/// How many more gifts could have broken.
fn breaks_to_spare(world: &World) -> u16 {
    let ModeState::Together(together) = world.mode else { return 0 };
    together.breaks_allowed.saturating_sub(together.broken)
}

pub const ROWS: &[Row] = &[
    Row {
        name: "script",
        figure: "Hard bots over docs/bot.py",
        scope: Scope::ArenasAndClassic,
        measure: |cell| over_a_lone(cell, Style::Script),
        target: |_| at_least(1.25),
        ..ROW
    },
    Row {
        name: "camper",
        figure: "Over the best camper",
        measure: duels::over_the_best_camper,
        target: |_| at_least(1.3),
        ..ROW
    },
    Row {
        name: "strengths",
        figure: "Hard over normal",
        scope: Scope::ArenasAndClassic,
        measure: |cell| half_and_half(cell, HARD, Style::Planner(Normal)),
        target: |_| at_least(1.15),
        modes: EVERY_CONTEST,
        ..ROW
    },
    Row {
        name: "strengths",
        figure: "Normal over easy",
        scope: Scope::ArenasAndClassic,
        measure: |cell| half_and_half(cell, Style::Planner(Normal), Style::Planner(Easy)),
        target: |_| at_least(1.15),
        modes: EVERY_CONTEST,
        ..ROW
    },
    Row {
        name: "sliding",
        figure: "Sliding with judgement over never",
        measure: |cell| over_sliding(cell, Sliding::Never),
        target: |_| at_least(1.05),
        modes: &[Mode::Catch, Mode::Parcel],
        ..ROW
    },
    Row {
        name: "oversliding",
        figure: "Over whenever possible",
        measure: |cell| over_sliding(cell, Sliding::WheneverPossible),
        target: |_| at_least(1.05),
        modes: &[Mode::Catch, Mode::Parcel],
        ..ROW
    },
    Row {
        name: "banking",
        figure: "Banking with judgement over each gift",
        measure: |cell| over_banking_at(cell, 1),
        target: |_| at_least(1.1),
        modes: &[Mode::Delivery, Mode::Tower],
        ..ROW
    },
    Row {
        name: "banking",
        figure: "Over only when full",
        measure: |cell| over_banking_at(cell, u16::MAX),
        target: |_| at_least(1.1),
        modes: &[Mode::Delivery, Mode::Tower],
        ..ROW
    },
    Row {
        name: "help",
        figure: "Easy with no hits over normal",
        measure: |cell| {
            half_and_half(cell, Style::Helped(Easy, Help::NoHits), Style::Planner(Normal))
        },
        target: |_| Some(0.9..=1.2),
        modes: EVERY_CONTEST,
        ..ROW
    },
    Row {
        name: "adaptive",
        figure: "A dawdler with help that adapts, among easy bots: in the top half, %",
        measure: |cell| {
            duels::top_half_percent(cell, Style::Dawdler(Help::Adaptive), Style::Planner(Easy))
        },
        target: |cell| (cell.players == 4).then_some(35.0..=60.0),
        ..ROW
    },
    Row {
        name: "adaptive",
        figure: "A hard bot among hard bots, with that help over with none",
        measure: |cell| {
            let tables =
                [Style::Helped(Hard, Help::Adaptive), HARD].map(|first| table(cell, first, HARD));
            table_over_table(cell, tables, |world| world.players[0].status.score)
        },
        target: |_| at_most(1.05),
        ..ROW
    },
    Row {
        name: "goal",
        figure: "Playing plain Catch over playing for the goal",
        modes: &[Mode::Delivery, Mode::Tower, Mode::Trim, Mode::Parcel, Mode::Dodge],
        measure: |cell| {
            half_and_half(
                cell,
                Style::Habitual(Habits { plays_plain_catch: true, ..Habits::USUAL }),
                HARD,
            )
        },
        target: |_| at_most(0.5),
        ..ROW
    },
    Row {
        name: "passing",
        figure: "Passing over never",
        modes: &[Mode::Teams],
        fewest_players: 4,
        measure: |cell| half_and_half(cell, HARD, NEVER_PASSES),
        target: |_| at_least(1.1),
        ..ROW
    },
    Row {
        name: "passing",
        figure: "Passing over never, in breaks to spare",
        modes: &[Mode::Together],
        measure: |cell| passing_over_never(cell, breaks_to_spare),
        target: |_| at_least(1.1),
        ..ROW
    },
    Row {
        name: "crowding",
        figure: "Time with a rival on top, %",
        scope: Scope::WithHeights,
        measure: equals::crowded_percent,
        target: |cell| at_most(30.0).filter(|_| cell.players == 8),
        modes: EVERY_CONTEST,
        ..ROW
    },
    Row {
        name: "hits",
        figure: "Hits taken per player-minute",
        measure: equals::hits_per_player_minute,
        target: |cell| (cell.players >= 4 && cell.mode == Mode::Catch).then_some(3.0..=6.0),
        modes: EVERY_CONTEST,
        ..ROW
    },
    Row {
        name: "stuck",
        figure: "Time stuck or with nothing reachable, %",
        measure: equals::stuck_percent,
        target: |_| at_most(5.0),
        modes: EVERY_CONTEST,
        ..ROW
    },
    Row {
        name: "winning",
        figure: "Rounds of together won, %",
        measure: equals::together_won_percent,
        target: |_| Some(40.0..=70.0),
        modes: &[Mode::Together],
        ..ROW
    },
    Row {
        name: "cup",
        figure: "The leader before the last round wins, %",
        scope: Scope::Cup,
        measure: equals::cup_leader_wins_percent,
        target: |_| Some(45.0..=75.0),
        ..ROW
    },
    Row {
        name: "seats",
        figure: "Wins by seat, χ²",
        scope: Scope::ArenasAndClassic,
        measure: equals::seat_chi_squared,
        target: seat_noise,
        modes: &[Mode::Catch, Mode::Tower, Mode::Parcel, Mode::Dodge],
        ..ROW
    },
    Row {
        name: "seats",
        figure: "Wins by starting side, χ²",
        measure: equals::side_chi_squared,
        target: |_| at_most(10.83),
        modes: &[Mode::Catch, Mode::Tower, Mode::Parcel, Mode::Dodge],
        ..ROW
    },
    Row {
        name: "sides",
        figure: "Wins by team, χ²",
        measure: equals::team_chi_squared,
        target: |_| at_most(10.83),
        modes: &[Mode::Teams, Mode::Trim],
        ..ROW
    },
    Row {
        name: "simpletons",
        figure: "Hard bots over a plain camper",
        scope: Scope::Classic,
        measure: |cell| half_and_half(cell, HARD, Style::Camper),
        target: |_| at_least(1.5),
        ..ROW
    },
    Row {
        name: "simpletons",
        figure: "Over the chaser",
        scope: Scope::Classic,
        measure: |cell| half_and_half(cell, HARD, Style::Chaser),
        target: |_| at_least(1.4),
        ..ROW
    },
    Row {
        name: "simpletons",
        figure: "Over standing still",
        scope: Scope::Classic,
        measure: |cell| half_and_half(cell, HARD, Style::Statue),
        target: |_| at_least(5.0),
        ..ROW
    },
    Row {
        name: "contests",
        figure: "Gifts missed by hard bots, %",
        scope: Scope::Classic,
        measure: equals::missed_percent,
        target: |cell| Some(by_table(cell, [5.0..=20.0, 1.0..=8.0, 0.0..=3.0])),
        ..ROW
    },
    Row {
        name: "contests",
        figure: "Catches with a rival under the gift, %",
        scope: Scope::Classic,
        measure: equals::contested_percent,
        target: |cell| Some(by_table(cell, [10.0..=30.0, 25.0..=45.0, 40.0..=65.0])),
        ..ROW
    },
    Row {
        name: "contests",
        figure: "The leader at 60 s wins, %",
        scope: Scope::Classic,
        measure: equals::leader_wins_percent,
        target: |cell| Some(by_table(cell, [70.0..=85.0, 55.0..=75.0, 40.0..=60.0])),
        ..ROW
    },
];
