//! A series of rounds and its table. A single round is a cup of one.
//!
//! Everyone is in one table, however many heats they play in. A heat's points go by place. Later heats
//! are dealt by the table, so the higher ones are harder, and pay a bonus for that.
//!
//! A party's last round is its final. The finalists' points become the leader's plus those of their
//! place in it, so that the final decides the top places and the table still reads from high to low.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::arenas::Arenas;
use super::awards::{self, CupStats};
use super::choice::{self, History, PlayedRound};
use super::court::Court;
use super::people::{People, Person};
use crate::heat::{Performance, RoundSpec};
use crate::protocol::{Choice, CupRow, CupTable, ScoreBreakdown};
use crate::sim::{MAX_PLAYERS, PlayerId, Rank};

/// What the top heat pays beyond the lowest, for each heat between them and at most.
const BONUS_PER_HEAT: usize = 2;
const MOST_BONUS: usize = 8;
/// In a party's team rounds, this is added to points that go by one's own gifts. Teammates there are
/// dealt by chance, and with points by the side alone, luck would pick half of the finalists.
const WINNING_SIDE_POINTS: u16 = 3;
/// In gifts for a minute and a half, by how many finalists have more points.
const HEAD_STARTS: [u32; MAX_PLAYERS] = [3, 2, 2, 1, 1, 0, 0, 0];
/// Where the table is long, a heat is sent this many of its top rows beside its own.
const TOP_ROWS: usize = 10;
const MOST_ROWS_SENT_WHOLE: usize = 24;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cup {
    /// As it was when the cup began.
    pub choice: Choice,
    /// Best first, with everyone who has left.
    pub rows: Vec<CupRow>,
    pub is_over: bool,
    /// Of the round in play, or the one whose result is being shown.
    pub is_final: bool,
    /// Whether any round has had more people than one heat holds.
    is_a_party: bool,
    /// The round in play is the last, whatever was chosen.
    is_cut_short: bool,
    pub history: History,
    stats: BTreeMap<PlayerId, CupStats>,
}

impl Cup {
    pub fn new(choice: Choice, last_cup: Vec<PlayedRound>) -> Self {
        let (rows, is_over, is_final, is_a_party, is_cut_short, stats) = Default::default();
        let history = History { this_cup: Vec::new(), last_cup };
        Self { choice, rows, is_over, is_final, is_a_party, is_cut_short, history, stats }
    }

    fn is_last_round(&self) -> bool {
        self.history.this_cup.len() >= self.choice.rounds.into()
    }

    /// Moves on to the next round, and says what it is.
    pub fn open_round(
        &mut self,
        arenas: &Arenas,
        players: usize,
        seconds: u16,
        seed: u64,
    ) -> RoundSpec {
        let heat_size = players.div_ceil(players.div_ceil(MAX_PLAYERS).max(1));
        let spec =
            choice::draw_next_round(&self.choice, arenas, &self.history, heat_size, seconds, seed);
        self.history.this_cup.push(PlayedRound::from(&spec));
        self.is_a_party |= players > MAX_PLAYERS;
        self.is_final = players > MAX_PLAYERS
            && self.choice.rounds > 1
            && self.is_last_round()
            && spec.mode.format().ranks_single_players;
        for row in &mut self.rows {
            (row.gained, row.place_before) = (0, row.place);
        }
        spec
    }

    /// How many of this many people play, if the round is the final.
    pub fn finalists(&self, people: usize) -> Option<usize> {
        self.is_final.then(|| people.div_ceil(2).min(MAX_PLAYERS))
    }

    /// For a finalist with `ahead` others above them in the table.
    pub fn head_start(&self, ahead: usize, spec: &RoundSpec) -> u16 {
        let gifts = HEAD_STARTS.get(ahead).filter(|_| self.is_final).unwrap_or(&0);
        let points = gifts * u32::from(spec.mode.format().points_per_gift);
        ((points * u32::from(spec.seconds.min(90)) + 45) / 90) as u16
    }

    /// The first round is dealt at random, and so has none.
    pub fn bonus_for_heat(&self, index: usize, heats: usize) -> u16 {
        let (gaps, from_the_foot) = (heats.saturating_sub(1).max(1), heats - 1 - index);
        let top = if self.has_a_result() { MOST_BONUS.min(BONUS_PER_HEAT * gaps) } else { 0 };
        ((top * from_the_foot + gaps / 2) / gaps) as u16
    }

    pub fn has_a_result(&self) -> bool {
        self.rows.iter().any(|row| row.points > 0)
    }

    fn row(&self, player: PlayerId) -> Option<&CupRow> {
        self.rows.iter().find(|row| row.player == player)
    }

    pub fn points_of(&self, player: PlayerId) -> u16 {
        self.row(player).map_or(0, |row| row.points)
    }

    /// A newcomer's is below everyone's.
    pub fn place_of(&self, player: PlayerId) -> u16 {
        self.row(player).map_or(u16::MAX, |row| row.place)
    }

    /// Gives a row to everyone who is about to play. Whoever left before their first round loses it.
    pub fn enrol(&mut self, players: impl Iterator<Item = PlayerId>, people: &mut People) {
        let players: BTreeSet<_> = players.collect();
        self.rows.retain(|row| {
            let stays = row.points > 0 || players.contains(&row.player);
            people.persons.entry(row.player).and_modify(|person| person.has_row = stays);
            stays
        });
        self.add_rows(players.into_iter(), people);
    }

    fn add_rows(&mut self, players: impl Iterator<Item = PlayerId>, people: &mut People) {
        let place = 1 + self.rows.iter().filter(|row| row.points > 0).count() as u16;
        for player in players {
            let Some(person) = people.persons.get_mut(&player).filter(|person| !person.has_row)
            else {
                continue;
            };
            person.has_row = true;
            let &mut Person { colour, times_last, .. } = person;
            let (name, bot, help) =
                (person.name.to_string(), person.persona.bot, person.persona.help);
            let (points, gained, award) = (0, 0, None);
            self.rows.push(CupRow {
                player,
                name,
                colour,
                bot,
                help,
                points,
                gained,
                place,
                place_before: place,
                times_last,
                award,
            });
        }
    }

    /// Gives the rows their people's present names, colours and help.
    pub fn follow(&mut self, people: &People) {
        for row in &mut self.rows {
            if let Some(person) = people.persons.get(&row.player) {
                person.name.as_str().clone_into(&mut row.name);
                (row.colour, row.help) = (person.colour, person.persona.help);
            }
        }
    }

    /// What a court's players would gain if it ended now. Points are for rounds that were played, so
    /// whoever missed most of it has none, and makes no difference to the others'.
    pub fn gains(&self, court: &Court) -> Vec<(Rank, u16)> {
        let Some(heat) = court.heat() else { return Vec::new() };
        let ranking = heat.ranking_of(|player| court.has_played(player));
        let factor = if self.choice.rounds > 1 && self.is_last_round() { 2 } else { 1 };
        let gain = |rank: &Rank| {
            let catch_up = match self.rows.first().filter(|_| self.is_final) {
                Some(leader) => leader.points.saturating_sub(self.points_of(rank.player)),
                None => 0,
            };
            let earned = if self.is_a_party && !heat.spec().mode.format().ranks_single_players {
                rank.points_for_own_gifts(&ranking)
                    + u16::from(rank.is_winning) * WINNING_SIDE_POINTS
            } else {
                heat.world().mode.cup_points(rank, ranking.len())
            };
            let points = earned.saturating_add(court.bonus);
            (*rank, points.saturating_mul(factor).saturating_add(catch_up))
        };
        ranking.iter().map(gain).collect()
    }

    /// Enters the results of `courts`.
    pub fn close_round(&mut self, courts: &[Court], people: &mut People) {
        let gains = courts
            .iter()
            .flat_map(|court| self.gains(court).into_iter().map(move |gain| (court, gain)));
        for (court, (rank, gained)) in gains.collect::<Vec<_>>() {
            let row = self.rows.iter_mut().find(|row| row.player == rank.player);
            let own = performances(court).iter().find(|own| own.player == rank.player);
            if let Some((row, own)) = row.zip(own) {
                (row.gained, row.points) = (gained, row.points.saturating_add(gained));
                self.stats.entry(rank.player).or_default().add_round(
                    own,
                    &rank,
                    court.rules().mode.format(),
                );
                if let Some(person) =
                    people.persons.get_mut(&rank.player).filter(|_| came_last(own, court))
                {
                    person.times_last = person.times_last.saturating_add(1);
                    row.times_last = person.times_last;
                }
            }
        }
        self.order_rows();
        if self.is_cut_short || self.is_last_round() {
            self.finish(people);
        }
    }

    pub fn note_sky_gift(&mut self, from: PlayerId) {
        let stats = self.stats.entry(from).or_default();
        stats.sky_gifts = stats.sky_gifts.saturating_add(1);
    }

    /// Of two with equal points, whoever was ahead stays ahead. After that it goes by gifts in all.
    fn order_rows(&mut self) {
        let key = |row: &CupRow| {
            let gifts = self.stats.get(&row.player).map_or(0, |stats| stats.gifts);
            (Reverse(row.points), row.place_before, Reverse(gifts))
        };
        self.rows.sort_by_cached_key(key);
        let keys: Vec<_> = self.rows.iter().map(key).collect();
        for (row, own) in self.rows.iter_mut().zip(&keys) {
            row.place = 1 + keys.partition_point(|other| other < own) as u16;
        }
    }

    /// Makes the round in play the last.
    pub fn cut_short(&mut self) {
        self.is_cut_short = true;
    }

    pub fn finish(&mut self, people: &mut People) {
        self.is_over = true;
        if self.choice.rounds == 1 {
            return;
        }
        if self.is_a_party {
            // Even those who came too late to play have a place, and there is only one champion.
            let here: Vec<_> =
                people.present().flat_map(|member| member.players()).copied().collect();
            self.add_rows(here.into_iter(), people);
            self.rows.iter_mut().skip(1).for_each(|row| row.place = row.place.max(2));
        }
        awards::give(&mut self.rows, &self.stats);
    }

    /// The cup as one court's clients are told of it.
    pub fn table_for(&self, court: &Court) -> CupTable {
        let (players, is_over) =
            (&court.world().players, court.heat().is_some_and(|heat| heat.is_over()));
        let is_whole = !self.is_a_party && self.rows.len() <= MOST_ROWS_SENT_WHOLE;
        let is_of_the_heat = |player| {
            players.iter().any(|seated| seated.id == player)
                || performances(court).iter().any(|own| own.player == player)
        };
        let rows = self.rows.iter().enumerate();
        let rows =
            rows.filter(|(index, row)| is_whole || *index < TOP_ROWS || is_of_the_heat(row.player));
        let teams: Vec<_> = match performances(court) {
            [] => players.iter().map(|player| (player.id, player.team)).collect(),
            all => all.iter().map(|own| (own.player, own.team)).collect(),
        };
        let breakdown = |&Performance { player, extra, spilled, head_start, .. }| ScoreBreakdown {
            player,
            extra,
            spilled,
            head_start,
        };
        CupTable {
            round: self.history.this_cup.len() as u8,
            rounds: self.choice.rounds,
            is_over: self.is_over,
            rows: rows.map(|(_, row)| row.clone()).collect(),
            teams: teams.into_iter().filter_map(|(player, team)| Some((player, team?))).collect(),
            breakdowns: performances(court).iter().filter(|_| is_over).map(breakdown).collect(),
        }
    }
}

/// By their own score, whatever the mode's places go by.
fn came_last(own: &Performance, court: &Court) -> bool {
    let field = performances(court).iter().filter(|other| court.has_played(other.player));
    let mut scores = field.map(|other| other.score);
    scores.clone().all(|score| score >= own.score) && scores.any(|score| score > own.score)
}

fn performances(court: &Court) -> &[Performance] {
    court.heat().map_or(&[], |heat| heat.performances())
}
