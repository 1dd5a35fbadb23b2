//! A series of rounds and its table. A single round is a cup of one.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::awards::{self, CupStats};
use super::choice::{self, PlayedRound};
use crate::heat::{Heat, Performance, RoundSpec};
use crate::protocol::{Choice, CupRow, CupTable, ScoreBreakdown, SeatInfo};
use crate::sim::{PlayerId, Team, lot};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cup {
    pub table: CupTable,
    /// As it was when the cup began.
    pub choice: Choice,
    played: Vec<PlayedRound>,
    /// One for each row, in no order.
    stats: Vec<(PlayerId, CupStats)>,
    /// A bot that only evens the teams out, and has no row.
    stand_in: Option<PlayerId>,
    /// The round in play is the last, since the server is stopping.
    is_cut_short: bool,
}

impl Cup {
    pub fn new(choice: Choice) -> Self {
        let table = CupTable { rounds: choice.rounds, ..CupTable::default() };
        let (played, stats) = Default::default();
        Self { table, choice, played, stats, stand_in: None, is_cut_short: false }
    }

    /// Moves on to the next round, and says what it is.
    pub fn open_round(&mut self, players: usize, seconds: u16, seed: u64) -> RoundSpec {
        let spec = choice::draw_round(&self.choice, &self.played, players, seconds, seed);
        self.played.push(PlayedRound::from(&spec));
        self.table.round = self.played.len() as u8;
        self.table.teams.clear();
        self.table.breakdowns.clear();
        for row in &mut self.table.rows {
            row.gained = 0;
            row.place_before = row.place;
        }
        spec
    }

    /// Gives a row to everyone who is about to play. Whoever left before their first round loses it.
    pub fn enrol(&mut self, seats: &[SeatInfo], stand_in: Option<PlayerId>) {
        self.stand_in = stand_in;
        let is_playing =
            |player| Some(player) != stand_in && seats.iter().any(|seat| seat.player == player);
        let rows = &mut self.table.rows;
        rows.retain(|row| row.points > 0 || is_playing(row.player));
        for seat in seats.iter().filter(|seat| is_playing(seat.player)) {
            if rows.iter().all(|row| row.player != seat.player) {
                let place = 1 + rows.iter().filter(|row| row.points > 0).count() as u8;
                let &SeatInfo { player, colour, bot, ref name, .. } = seat;
                let name = name.clone();
                rows.push(CupRow {
                    player,
                    name,
                    colour,
                    bot,
                    points: 0,
                    gained: 0,
                    place,
                    place_before: place,
                    award: None,
                });
            }
        }
    }

    /// The teams pick in turns of two, from the top of the table down, which evens out their points.
    pub fn pick_teams(&mut self, seats: &[SeatInfo], seed: u64) {
        let points = |player| self.table.row(player).map_or(0, |row| row.points);
        let mut players: Vec<_> = seats.iter().map(|seat| seat.player).collect();
        players.sort_by_key(|&player| (Reverse(points(player)), lot(seed, player.0.into())));
        let first = (lot(seed, u64::MAX) >> 63) as usize;
        let team = |pick: usize| Team::BOTH[(first + pick.div_ceil(2)) % 2];
        self.table.teams = (0..).zip(players).map(|(pick, player)| (player, team(pick))).collect();
    }

    pub fn note_result(&mut self, heat: &Heat) {
        let (ranking, factor) = (heat.ranking(), if self.table.counts_double() { 2 } else { 1 });
        let breakdown =
            |&Performance { player, extra, spilled, .. }| ScoreBreakdown { player, extra, spilled };
        self.table.breakdowns = heat.performances().iter().map(breakdown).collect();
        for rank in ranking.iter().filter(|rank| Some(rank.player) != self.stand_in) {
            let row = self.table.rows.iter_mut().find(|row| row.player == rank.player);
            let own = heat.performances().iter().find(|own| own.player == rank.player);
            let Some((row, own)) = row.zip(own) else { continue };
            row.gained = factor * heat.world().mode.cup_points(rank, ranking.len());
            row.points = row.points.saturating_add(row.gained);
            let index = self.stats.iter().position(|(player, _)| *player == rank.player);
            let (_, stats) = match index {
                Some(index) => &mut self.stats[index],
                None => self.stats.push_mut((rank.player, CupStats::default())),
            };
            stats.add_round(own, rank);
        }
        self.order_rows();
        if self.is_cut_short || self.table.round >= self.table.rounds {
            self.finish();
        }
    }

    /// Of two with equal points, whoever was ahead stays ahead. After that it goes by gifts in all.
    fn order_rows(&mut self) {
        let key = |row: &CupRow| {
            let stats = self.stats.iter().find(|(player, _)| *player == row.player);
            let gifts = stats.map_or(0, |(_, stats)| stats.gifts);
            (Reverse(row.points), row.place_before, Reverse(gifts))
        };
        let rows = &mut self.table.rows;
        rows.sort_by_key(key);
        for index in 0..rows.len() {
            rows[index].place = 1 + rows.partition_point(|row| key(row) < key(&rows[index])) as u8;
        }
    }

    /// `has_result` is whether the round in play is over.
    pub fn cut_short(&mut self, has_result: bool) {
        self.is_cut_short = true;
        if has_result {
            self.finish();
        }
    }

    fn finish(&mut self) {
        self.table.is_over = true;
        if self.table.rounds > 1 {
            awards::give(&mut self.table.rows, &self.stats);
        }
    }
}
