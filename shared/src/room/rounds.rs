//! The course of an evening: the lobby, and then one round after another until the cup is over.
//!
//! Each heat runs its own countdown and play. This decides when the next round opens and who is in
//! which heat, and enters the results in the cup.

use chacha20::rand_core::Rng;

use super::court::Scene;
use super::cup::Cup;
use super::member::Member;
use super::{Owner, Room, RoomEvent, dealing};
use crate::heat::secret_stream;
use crate::protocol::Standing;
use crate::sim::{MAX_PLAYERS, Phase, PlayerId, TICKS_PER_SECOND, lot};

const RESULTS_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// In a cup the table follows the result, and after the last round the champion follows that.
const TABLE_TICKS: u32 = 6 * TICKS_PER_SECOND;
const CHAMPION_TICKS: u32 = 22 * TICKS_PER_SECOND;
/// Once everyone is ready for the next round, the table is still shown for this long.
const HURRIED_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// Gives people who arrive together the same round.
const PUBLIC_GATHERING_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How long strangers who are ready wait at most, whoever comes and goes.
const PUBLIC_PATIENCE_TICKS: u32 = 30 * TICKS_PER_SECOND;

impl Room {
    /// Call once a frame, so that every client sees every phase.
    pub(super) fn advance_the_round(&mut self) {
        let round = self.world().round;
        let is_time_up = round.ends.is_some_and(|ends| self.now() >= ends);
        match round.phase {
            Phase::Lobby => {
                if self.wait_for_players(is_time_up) {
                    self.people.persons.values_mut().for_each(|person| person.has_row = false);
                    self.cup =
                        Some(Cup::new(self.choice.clone(), std::mem::take(&mut self.last_cup)));
                    self.open_round();
                }
            }
            Phase::Countdown | Phase::Playing if self.people.changed && self.is_abandoned() => {
                self.stop_the_round()
            }
            Phase::Playing if self.courts.iter().all(|court| court.world().mode.is_decided()) => {
                self.stop_the_heats();
                self.enter_results(true);
            }
            Phase::Countdown | Phase::Playing => {}
            Phase::Results if round.ends.is_none() => self.enter_results(true),
            Phase::Results => self.wait_out_the_results(is_time_up),
        }
    }

    /// Connected members with a seat: those whom a round waits for.
    pub(super) fn participants(&self) -> impl Iterator<Item = &Member> + Clone {
        let members = self.seats().filter_map(|seat| self.people.members.get(&seat.member?));
        members.filter(|member| member.is_connected())
    }

    fn is_everyone_ready(&self) -> bool {
        self.participants().next().is_some() && self.participants().all(|member| member.ready)
    }

    /// Returns whether the wait is over.
    fn wait_for_players(&mut self, patience_is_over: bool) -> bool {
        let now = self.now();
        let still_gathering = self.is_public
            && now.since(self.last_arrival) < PUBLIC_GATHERING_TICKS
            && self.people.count() != MAX_PLAYERS;
        // It has no seat to be ready in, and only it can see who is still scanning its code.
        let awaits_big_screen = self.host.is_a_big_screen(&self.people);
        let all_agree = !still_gathering && !awaits_big_screen && self.is_everyone_ready();

        let is_impatient = self.is_public
            && self.owner == Owner::Nobody
            && !awaits_big_screen
            && self.participants().any(|member| member.ready);
        let ends = self.world().round.ends.unwrap_or(now.after(PUBLIC_PATIENCE_TICKS));
        for court in &mut self.courts {
            if let Scene::Lobby { world, .. } = &mut court.scene {
                world.round.ends = is_impatient.then_some(ends);
            }
        }
        let host_insists = std::mem::take(&mut self.start_requested);
        (host_insists || patience_is_over || all_agree) && self.seats().next().is_some()
    }

    fn wait_out_the_results(&mut self, is_time_up: bool) {
        let has_another_round = self.cup.as_ref().is_some_and(|cup| !cup.is_over);
        let is_done = if self.owner == Owner::Solo { self.is_everyone_ready() } else { is_time_up };
        if !is_done {
            let ticks_left = self.world().round.ticks_left(self.now());
            if has_another_round
                && ticks_left > Some(HURRIED_TICKS)
                && self.has_everyone_seen_enough()
            {
                self.show_results_for(HURRIED_TICKS);
            }
        } else if !has_another_round {
            self.return_to_lobby();
        } else if self.people.count() > 0 || self.is_played_by_bots_alone() {
            self.open_round();
        } else if !self.awaits_anyone() {
            self.return_to_lobby();
        }
        // Otherwise the cup waits here for those who were cut off.
    }

    /// Programs don't read a result, so they are waited for only where no person plays.
    fn has_everyone_seen_enough(&self) -> bool {
        let mut humans =
            self.participants().filter(|member| self.people.is_human(member)).peekable();
        if humans.peek().is_some() {
            humans.all(|member| member.ready)
        } else {
            self.is_everyone_ready()
        }
    }

    /// A spectator may have bots play for them.
    fn is_played_by_bots_alone(&self) -> bool {
        let is_a_player = |person: &super::Person| person.has_row && person.member.is_some();
        self.bots_beside(0) > 0 && !self.people.persons.values().any(is_a_player)
    }

    /// Whether all the people have left the round.
    fn is_abandoned(&self) -> bool {
        self.seats().all(|seat| seat.member.is_none()) && !self.is_played_by_bots_alone()
    }

    fn open_round(&mut self) {
        let (people, bots) = (self.people.count(), self.bots_beside(self.people.count()));
        let Some(cup) = &mut self.cup else { return };
        self.rounds_opened = self.rounds_opened.wrapping_add(1);
        let seed = secret_stream(self.seed, self.rounds_opened).next_u64();
        let spec = cup.open_round(&self.arenas, people + bots, self.round_seconds, seed);

        // By the table, and at random among equals. In the first round that is everyone.
        let (cup, draw_seed) = (&*cup, spec.draw_seed().into());
        let standing = |player: &PlayerId| (cup.place_of(*player), lot(draw_seed, player.0.into()));
        let mut sofas: Vec<_> = self.people.present().map(Member::players).collect();
        sofas.retain(|sofa| !sofa.is_empty());
        let heats = if let Some(finalists) = cup.finalists(people) {
            let mut line = sofas.concat();
            line.sort_by_cached_key(standing);
            line.truncate(finalists);
            vec![line]
        } else {
            if people > MAX_PLAYERS {
                sofas.sort_by_cached_key(|sofa| sofa.iter().map(standing).min());
            }
            dealing::into_heats(sofas)
        };
        let count = heats.len();
        let with_bonus = |(index, heat)| (heat, cup.bonus_for_heat(index, count));
        let heats: Vec<_> = heats.into_iter().enumerate().map(with_bonus).collect();
        self.deal(&spec, &heats);
    }

    pub(super) fn return_to_lobby(&mut self) {
        if let Some(cup) = self.cup.take() {
            self.last_cup = cup.history.this_cup;
        }
        self.open_the_lobby();
    }

    /// Ends the round where it is. It counts for nothing.
    fn stop_the_round(&mut self) {
        self.stop_the_heats();
        self.enter_results(false);
    }

    fn stop_the_heats(&mut self) {
        for court in &mut self.courts {
            if let Scene::Heat(heat) = &mut court.scene {
                heat.stop(&mut court.frame.events);
            }
        }
    }

    /// For the host: the cup is over now, with the table as it stands.
    pub(super) fn end_the_cup(&mut self) {
        let phase = self.phase();
        let Some(cup) = self.cup.as_mut().filter(|cup| !cup.is_over) else { return };
        if !cup.has_a_result() {
            return self.return_to_lobby();
        }
        cup.cut_short();
        if phase == Phase::Results {
            cup.finish(&mut self.people);
            self.output.publish_table(&cup.rows);
            self.show_results_for(CHAMPION_TICKS);
        } else {
            self.stop_the_round();
        }
    }

    /// For a server that is stopping: after the round in play, the room returns to its lobby.
    pub fn cut_the_cup_short(&mut self) {
        if self.phase() == Phase::Results {
            self.end_the_cup();
        } else if let Some(cup) = &mut self.cup {
            cup.cut_short();
        }
    }

    fn enter_results(&mut self, does_it_count: bool) {
        let Some(cup) = &mut self.cup else { return };
        for court in &mut self.courts {
            let Some(heat) = court.heat() else { continue };
            let ranking = heat.ranking();
            for rank in ranking
                .iter()
                .filter(|rank| does_it_count && rank.is_winning && court.has_played(rank.player))
            {
                self.people
                    .persons
                    .entry(rank.player)
                    .and_modify(|person| person.wins = person.wins.saturating_add(1));
            }
            // Those who played must ask for another round; those who watched need not.
            for member in court.seats.iter().filter_map(|seat| seat.member) {
                self.people.members.entry(member).and_modify(|member| member.ready = false);
            }
            let standings = ranking.iter().filter_map(|rank| {
                let seat = court.describe(self.people.persons.get(&rank.player)?, &self.people);
                let own = heat.performances().iter().find(|own| own.player == rank.player)?;
                Some(Standing {
                    place: rank.place,
                    score: rank.score,
                    seat,
                    card: own.card.clone(),
                })
            });
            court.standings = standings.collect();
        }
        cup.close_round(if does_it_count { &self.courts } else { &[] }, &mut self.people);
        self.output.publish_table(&cup.rows);
        self.output.notify(RoomEvent::RoundOver);
        let extra_ticks = match (cup.choice.rounds, cup.is_over) {
            (1, _) => 0,
            (_, false) => TABLE_TICKS,
            (_, true) => CHAMPION_TICKS,
        };
        self.show_results_for(RESULTS_TICKS + extra_ticks);
    }

    fn show_results_for(&mut self, ticks: u32) {
        self.courts
            .iter_mut()
            .filter_map(|court| court.heat_mut())
            .for_each(|heat| heat.show_result_for(ticks));
        self.people.changed = true;
    }

    pub(super) fn is_final(&self) -> bool {
        self.cup.as_ref().is_some_and(|cup| cup.is_final)
    }
}
