//! Lobby, countdown, play, results, and round again.

use giftfall_shared::protocol::{SeatInfo, Standing};
use giftfall_shared::sim::{
    Event, Happening, MAX_PLAYERS, Phase, PlayerStatus, Round, TICKS_PER_SECOND,
};

use super::{Room, Scoring};

const COUNTDOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
const RESULTS_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// Gives people who arrive together the same round.
const PUBLIC_GATHERING_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How long strangers who are ready wait for one who is not.
const PUBLIC_PATIENCE_TICKS: u32 = 30 * TICKS_PER_SECOND;

impl Room {
    /// At most one change per frame, so that every client sees every phase.
    pub(super) fn advance_phase(&mut self) {
        let round = self.world.round;
        let is_over = round.ends.is_some_and(|ends| self.world.tick >= ends);
        match round.phase {
            Phase::Lobby => self.wait_for_players(is_over),
            Phase::Countdown if is_over => {
                let ticks = u32::from(self.info.round_seconds) * TICKS_PER_SECOND;
                self.scoring = Scoring::begin(&self.world);
                self.enter(Phase::Playing, Some(ticks));
            }
            Phase::Playing if is_over => self.finish_round(),
            Phase::Results if is_over => {
                for player in &mut self.world.players {
                    player.status.score = 0;
                }
                self.enter(Phase::Lobby, None);
            }
            Phase::Countdown | Phase::Playing | Phase::Results => {}
        }
    }

    fn wait_for_players(&mut self, patience_is_over: bool) {
        let now = self.world.tick;
        let someone_ready = self.roster.readiness().any(|ready| ready);
        let everyone_ready = someone_ready && self.roster.readiness().all(|ready| ready);
        let still_gathering = self.info.public
            && self.roster.people_seated() < MAX_PLAYERS
            && now.since(self.roster.last_arrival) < PUBLIC_GATHERING_TICKS;

        let host_insists = std::mem::take(&mut self.start_requested);
        let agreed = (everyone_ready || patience_is_over) && !still_gathering;
        if (host_insists || agreed) && !self.world.players.is_empty() {
            self.enter(Phase::Countdown, Some(COUNTDOWN_TICKS));
        } else if self.info.public && someone_ready {
            self.world.round.ends.get_or_insert(now.after(PUBLIC_PATIENCE_TICKS));
        } else {
            self.world.round.ends = None;
        }
    }

    fn finish_round(&mut self) {
        let world = &mut self.world;
        let tick = world.tick;
        self.events
            .extend(world.items.drain(..).map(|item| Event::new(tick, &item, Happening::Vanished)));
        for player in &mut world.players {
            player.status = PlayerStatus { ornament: None, wind_up: None, ..player.status };
        }

        self.roster.close_round(world);
        let standing = |seat: SeatInfo| {
            let score = world.player(seat.player)?.status.score;
            Some(Standing {
                place: world.place_of(score),
                score,
                card: self.scoring.card(seat.player),
                seat,
            })
        };
        self.info.standings = self.roster.seat_infos().into_iter().filter_map(standing).collect();
        self.info.standings.sort_by_key(|standing| standing.place);
        self.enter(Phase::Results, Some(RESULTS_TICKS));
    }

    fn enter(&mut self, phase: Phase, ticks: Option<u32>) {
        let began = self.world.tick;
        let ends = ticks.map(|ticks| began.after(ticks));
        self.world.round = Round { phase, began, ends, draw_seed: self.spawner.public_seed() };
    }
}
