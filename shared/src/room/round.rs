//! The round loop: lobby, countdown, play, results, and round again.

use arrayvec::ArrayVec;

use super::roster::Roster;
use super::scoring::Scoring;
use super::spawner::Spawner;
use crate::protocol::Standing;
use crate::sim::{
    self, Event, Happening, Input, MAX_PLAYERS, Mode, Phase, Player, PlayerId, Round, Rules,
    TICKS_PER_SECOND, Tree, World,
};

const COUNTDOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
const RESULTS_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// Gives people who arrive together the same round.
const PUBLIC_GATHERING_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// The same for those who are scanning a big screen's code. No seated host holds that round back.
const BIG_SCREEN_GATHERING_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// How long strangers who are ready wait at most, whoever comes and goes.
const PUBLIC_PATIENCE_TICKS: u32 = 30 * TICKS_PER_SECOND;
const USUAL_EVENTS: usize = 16;

#[derive(Debug)]
pub struct Game {
    pub rules: Rules,
    pub round_seconds: u16,
    pub world: World,
    pub tree: Tree,
    pub spawner: Spawner,
    pub scoring: Scoring,
    /// The last round's result.
    pub standings: ArrayVec<Standing, MAX_PLAYERS>,
    pub start_requested: bool,
    /// What has happened during this frame.
    pub events: Vec<Event>,
}

impl Game {
    pub fn new(rules: Rules, round_seconds: u16, seed: u64) -> Self {
        Self {
            rules,
            round_seconds,
            world: World::default(),
            tree: Tree::new(&rules),
            spawner: Spawner::new(seed),
            scoring: Scoring::default(),
            standings: ArrayVec::new(),
            start_requested: false,
            events: Vec::with_capacity(USUAL_EVENTS),
        }
    }

    pub fn tick(&mut self, inputs: &[(PlayerId, Input)]) {
        let input_of = |player: &Player| {
            let input = inputs.iter().find(|(id, _)| *id == player.id);
            input.map(|&(_, input)| input).unwrap_or_default()
        };
        let earlier = self.events.len();
        sim::step(&mut self.world, &self.rules, input_of, &mut self.events);
        self.scoring.note(&self.world, &self.events[earlier..], &self.rules);
        self.tree.tick(&self.world, &self.rules);
        self.spawner.spawn(&mut self.world, &self.rules);
    }

    /// Call once a frame, so that every client sees every phase.
    pub fn advance_phase(&mut self, roster: &mut Roster, is_public: bool) {
        let round = self.world.round;
        let is_over = round.ends.is_some_and(|ends| self.world.tick >= ends);
        match round.phase {
            Phase::Lobby => self.wait_for_players(roster, is_public, is_over),
            Phase::Countdown if is_over => {
                self.scoring = Scoring::begin(roster.seat_infos());
                self.enter(Phase::Playing, Some(u32::from(self.round_seconds) * TICKS_PER_SECOND));
            }
            Phase::Playing if is_over => self.finish_round(roster),
            Phase::Results if is_over => {
                for player in &mut self.world.players {
                    player.status.score = 0;
                }
                self.enter(Phase::Lobby, None);
            }
            Phase::Countdown | Phase::Playing | Phase::Results => {}
        }
    }

    fn wait_for_players(&mut self, roster: &Roster, is_public: bool, patience_is_over: bool) {
        let now = self.world.tick;
        let someone_ready = roster.participants().any(|member| member.ready);
        let everyone_ready = someone_ready && roster.participants().all(|member| member.ready);
        let gathering_ticks = match roster.members.iter().any(|member| member.is_big_screen) {
            true => BIG_SCREEN_GATHERING_TICKS,
            false if is_public => PUBLIC_GATHERING_TICKS,
            false => 0,
        };
        let still_gathering = roster.people_seated() < MAX_PLAYERS
            && now.since(roster.last_arrival) < gathering_ticks;

        let host_insists = std::mem::take(&mut self.start_requested);
        let starts = host_insists || patience_is_over || (everyone_ready && !still_gathering);
        if starts && !self.world.players.is_empty() {
            self.enter(Phase::Countdown, Some(COUNTDOWN_TICKS));
        } else if is_public && someone_ready {
            self.world.round.ends.get_or_insert(now.after(PUBLIC_PATIENCE_TICKS));
        } else {
            self.world.round.ends = None;
        }
    }

    fn finish_round(&mut self, roster: &mut Roster) {
        let tick = self.world.tick;
        let vanish = |item| Event::new(tick, &item, Happening::Vanished);
        self.events.extend(self.world.items.drain(..).map(vanish));
        for player in &mut self.world.players {
            player.status.ornament = None;
            player.status.wind_up = None;
        }

        let entries = std::mem::take(&mut self.scoring).entries;
        let ranking =
            Mode::Classic.rank(entries.iter().map(|entry| (entry.seat.player, entry.score)));
        for seat in &mut roster.seats {
            let has_won = ranking.iter().any(|rank| rank.player == seat.player && rank.is_winning);
            seat.wins = seat.wins.saturating_add(has_won.into());
        }
        roster.unready_the_players();

        let seats = roster.seat_infos();
        let standings = ranking.iter().filter_map(|rank| {
            let entry = entries.iter().find(|entry| entry.seat.player == rank.player)?;
            let seat = seats.iter().find(|seat| seat.player == rank.player).unwrap_or(&entry.seat);
            let (place, score) = (rank.place, rank.score);
            Some(Standing { place, score, seat: seat.clone(), card: entry.card.clone() })
        });
        self.standings = standings.collect();
        self.enter(Phase::Results, Some(RESULTS_TICKS));
    }

    fn enter(&mut self, phase: Phase, ticks: Option<u32>) {
        let began = self.world.tick;
        let ends = ticks.map(|ticks| began.after(ticks));
        self.world.round = Round { phase, began, ends, draw_seed: self.spawner.public_seed() };
    }
}
