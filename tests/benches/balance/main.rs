//! Bot tournaments: is skill rewarded, does every move pay, and is the end still open?
//!
//! `cargo bench --bench balance -- [ROW…] [MODE…] [ARENA…] [ROUNDS]`. With no row, mode or arena named it
//! measures them all. `classic` counts as an arena, and so does the full path of an arena's file.
//! `ROUNDS` is for each figure at a table of
//! eight. Smaller tables play more, so that every figure rests on as many players' rounds.

mod duels;
mod equals;
mod rows;

use std::ops::RangeInclusive;
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

use equals::EqualRound;
use giftfall_shared::heat::RoundSpec;
use giftfall_shared::protocol::Choice;
use giftfall_shared::room::draw_round;
use giftfall_shared::sim::{Arena, MAX_PLAYERS, Mode, catalogue};
use giftfall_tests::report::Report;
use giftfall_tests::tournament::{Bout, ROUND_SECONDS, Style};
use rows::{ROWS, Row, Scope};

const TABLES: [usize; 3] = [2, 4, 8];
const USUAL_ROUNDS: u64 = 200;
const CLASSIC: &str = "classic";
/// Where a cup is played.
const EVERYWHERE: &str = "shuffle";

/// One mode and arena, with one number of players.
pub struct Cell {
    mode: Mode,
    arena: &'static str,
    /// Classic and the cup have none.
    geometry: Option<&'static Arena>,
    players: usize,
    rounds: u64,
    /// Several rows read these.
    equal_rounds: OnceLock<Vec<EqualRound>>,
}

impl Cell {
    fn spec(&self, seed: u64) -> RoundSpec {
        let choice = match self.geometry {
            Some(_) => Choice::single(self.mode, self.arena),
            None => Choice::classic(),
        };
        let spec = draw_round(&choice, self.players, ROUND_SECONDS, seed);
        RoundSpec { arena: self.geometry.cloned().unwrap_or_default(), ..spec }
    }

    fn bout(&self, styles: &[Style], seed: u64) -> Bout {
        Bout::of_styles(self.spec(seed), styles)
    }
}

fn read_arena(path: &str) -> &'static Arena {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
    Box::leak(Box::new(
        Arena::parse(&name, &text).unwrap_or_else(|error| panic!("{path}: {error}")),
    ))
}

pub struct Figure {
    value: f64,
    standard_error: Option<f64>,
}

impl From<f64> for Figure {
    fn from(value: f64) -> Self {
        Self { value, standard_error: None }
    }
}

fn describe(target: &RangeInclusive<f64>) -> String {
    match (*target.start(), *target.end()) {
        (least, f64::INFINITY) => format!("≥ {least}"),
        (0.0, most) => format!("≤ {most}"),
        (least, most) => format!("{least}–{most}"),
    }
}

fn measure(row: &Row, cells: &[Cell; 3], report: &mut Report) {
    let mut line =
        vec![row.figure.to_owned(), cells[0].mode.name().to_owned(), cells[0].arena.to_owned()];
    let mut targets = Vec::new();
    for cell in cells {
        if cell.players < row.fewest_players {
            line.push(String::new());
            continue;
        }
        let (Figure { value, standard_error }, target) = ((row.measure)(cell), (row.target)(cell));
        let decimals = if value < 10.0 { 2 } else { 1 };
        let error = standard_error.map(|error| format!(" ±{error:.decimals$}")).unwrap_or_default();
        let text = format!("{value:.decimals$}{error}");
        line.push(match &target {
            Some(target) => report.judge(text, value, target),
            None => text,
        });
        targets.push(target.as_ref().map_or("none".to_owned(), describe));
    }
    if targets.iter().all(|target| *target == targets[0]) {
        targets.truncate(1);
    }
    line.push(targets.join(" / "));
    eprintln!("{}", line.join(", "));
    report.row(line);
}

fn main() -> ExitCode {
    let arenas = catalogue().arenas.iter().map(|arena| arena.name.as_str());
    let arenas: Vec<_> = [CLASSIC].into_iter().chain(arenas).chain([EVERYWHERE]).collect();
    let (mut rounds, mut chosen_rows, mut chosen_arenas) = (USUAL_ROUNDS, Vec::new(), Vec::new());
    let (mut chosen_modes, mut files) = (Vec::new(), Vec::new());
    for word in std::env::args().skip(1).filter(|word| word != "--bench") {
        match word.parse() {
            Ok(count @ 1..) => rounds = count,
            _ if arenas.contains(&word.as_str()) => chosen_arenas.push(word),
            _ if word.ends_with(".toml") => files.push(read_arena(&word)),
            _ if Mode::named(&word).is_some() => chosen_modes.push(word),
            _ if ROWS.iter().any(|row| row.name == word) => chosen_rows.push(word),
            _ => {
                let mut rows: Vec<_> = ROWS.iter().map(|row| row.name).collect();
                rows.dedup();
                let (rows, arenas) = (rows.join(", "), arenas.join(", "));
                eprintln!(
                    "{word:?} is not a number of rounds, a row ({rows}), a mode or an arena ({arenas})."
                );
                return ExitCode::from(2);
            }
        }
    }
    let is_among =
        |chosen: &[String], name| chosen.is_empty() || chosen.iter().any(|one| one == name);
    let cells_of = |(mode, (arena, geometry))| {
        TABLES.map(|players| {
            let rounds = rounds * (MAX_PLAYERS / players) as u64;
            Cell { mode, arena, geometry, players, rounds, equal_rounds: OnceLock::new() }
        })
    };
    let has_only_files = !files.is_empty() && chosen_arenas.is_empty();
    let arenas = (arenas.into_iter())
        .filter(|arena| !has_only_files && is_among(&chosen_arenas, *arena))
        .map(|name| (name, catalogue().arena(name)))
        .chain(files.into_iter().map(|file| (file.name.as_str(), Some(file))));
    let modes = Mode::ALL.into_iter().filter(|mode| is_among(&chosen_modes, mode.name()));
    let cells: Vec<_> = modes
        .flat_map(|mode| arenas.clone().map(move |arena| (mode, arena)))
        .map(cells_of)
        .collect();

    let mut report = Report::default();
    report.row(["Figure", "Mode", "Arena", "2 players", "4 players", "8 players", "Target"]);
    for row in ROWS.iter().filter(|row| is_among(&chosen_rows, row.name)) {
        for cells in cells.iter().filter(|[cell, ..]| row.covers(cell)) {
            measure(row, cells, &mut report);
        }
    }
    report.finish()
}

impl Row {
    /// Classic and the cup are listed under Catch.
    fn covers(&self, &Cell { mode, arena, geometry, .. }: &Cell) -> bool {
        let is_classic = arena == CLASSIC && mode == Mode::Catch;
        self.modes.contains(&mode)
            && match self.scope {
                Scope::Classic => is_classic,
                Scope::Arenas => geometry.is_some(),
                Scope::ArenasAndClassic => geometry.is_some() || is_classic,
                Scope::WithHeights => geometry.is_some_and(|arena| !arena.platforms.is_empty()),
                Scope::Cup => arena == EVERYWHERE,
            }
    }
}
