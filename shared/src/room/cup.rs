//! A series of rounds and its table. A single round is a cup of one.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::awards::{self, Feats};
use super::choice::{self, Fixture};
use super::scoring::Entry;
use crate::protocol::{Choice, CupRow, CupTable, SeatInfo};
use crate::sim::{PlayerId, Ranking, Rules, Team, lot};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cup {
    pub table: CupTable,
    /// As it was when the cup began.
    pub choice: Choice,
    played: Vec<Fixture>,
    /// One for each row, in no order.
    feats: Vec<(PlayerId, Feats)>,
    /// A bot that only evens the teams out, and has no row.
    stand_in: Option<PlayerId>,
    /// The round in play is the last, since the server is stopping.
    is_cut_short: bool,
}

impl Cup {
    pub fn new(choice: Choice) -> Self {
        let table = CupTable { rounds: choice.rounds, ..CupTable::default() };
        let (played, feats) = Default::default();
        Self { table, choice, played, feats, stand_in: None, is_cut_short: false }
    }

    /// Moves on to the next round, and returns its rules.
    pub fn open_round(&mut self, players: usize, seed: u64) -> Rules {
        let rules = choice::draw_round(&self.choice, &self.played, players, seed);
        self.played.push(Fixture::from(&rules));
        self.table.round = self.played.len() as u8;
        self.table.teams.clear();
        for row in &mut self.table.rows {
            row.gained = 0;
            row.place_before = row.place;
        }
        rules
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
    pub fn pick_teams(&mut self, players: impl Iterator<Item = PlayerId>, seed: u64) {
        let points = |player| self.table.row(player).map_or(0, |row| row.points);
        let mut players: Vec<_> = players.collect();
        players.sort_by_key(|&player| (Reverse(points(player)), lot(seed, player.0.into())));
        let first = (lot(seed, u64::MAX) >> 63) as usize;
        let team = |pick: usize| Team::BOTH[(first + pick.div_ceil(2)) % 2];
        self.table.teams = (0..).zip(players).map(|(pick, player)| (player, team(pick))).collect();
    }

    pub fn note_result(&mut self, ranking: &Ranking, entries: &[Entry], rules: &Rules) {
        let factor = if self.table.counts_double() { 2 } else { 1 };
        for (rank, entry) in
            ranking.iter().filter(|rank| Some(rank.player) != self.stand_in).filter_map(|rank| {
                Some((rank, entries.iter().find(|entry| entry.seat.player == rank.player)?))
            })
        {
            let Some(row) = self.table.rows.iter_mut().find(|row| row.player == rank.player) else {
                continue;
            };
            row.gained = factor * rules.mode.goal().cup_points(rank, ranking.len());
            row.points = row.points.saturating_add(row.gained);
            let index = self.feats.iter().position(|(player, _)| *player == rank.player);
            let (_, feats) = match index {
                Some(index) => &mut self.feats[index],
                None => self.feats.push_mut((rank.player, Feats::default())),
            };
            feats.add_round(entry, rank);
        }
        self.order_rows();
        if self.is_cut_short || self.table.round >= self.table.rounds {
            self.finish();
        }
    }

    /// Of two with equal points, whoever was ahead stays ahead. After that it goes by gifts in all.
    fn order_rows(&mut self) {
        let key = |row: &CupRow| {
            let feats = self.feats.iter().find(|(player, _)| *player == row.player);
            let gifts = feats.map_or(0, |(_, feats)| feats.gifts);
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
            awards::give(&mut self.table.rows, &self.feats);
        }
    }
}
