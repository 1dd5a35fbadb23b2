//! What a room is playing: the lobby, and then one heat after another until the cup is over.
//!
//! A heat runs its own countdown and round. This decides when the next one opens, deals the seats
//! into it, and enters its result in the cup.

use arrayvec::ArrayVec;
use chacha20::rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::choice;
use super::cup::Cup;
use super::host::Host;
use super::roster::{Roster, Seat};
use super::scene::Scene;
use crate::heat::{Entrant, Heat, RoundSpec, secret_stream};
use crate::protocol::{Choice, GameInfo, SeatInfo, Standing};
use crate::sim::{
    Event, Handling, Input, MAX_PLAYERS, Phase, Player, PlayerId, Rules, TICKS_PER_SECOND, Tick,
    Tree, World,
};

const RESULTS_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// In a cup the table follows the result, and after the last round the champion follows that.
const TABLE_TICKS: u32 = 6 * TICKS_PER_SECOND;
const CHAMPION_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// A result is shown for this long, however ready everyone is.
const SHORTEST_RESULTS_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Gives people who arrive together the same round.
const PUBLIC_GATHERING_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How long strangers who are ready wait at most, whoever comes and goes.
const PUBLIC_PATIENCE_TICKS: u32 = 30 * TICKS_PER_SECOND;
const USUAL_EVENTS: usize = 16;

/// Whose machine a room runs on. A room that has an owner never moves, so no checkpoint has this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Owner {
    /// It is on a server.
    #[default]
    Nobody,
    /// A player who has guests. They stay host, and the lobby waits for them however long.
    Host,
    /// Someone who plays alone. The results wait for them too.
    Solo,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Game {
    pub scene: Scene,
    pub tree: Tree,
    pub round_seconds: u16,
    pub choice: Choice,
    /// `None` in the lobby.
    pub cup: Option<Cup>,
    /// The heat's seats as they last were, so that its result can show those who have left.
    entrants: ArrayVec<SeatInfo, MAX_PLAYERS>,
    /// The last round's result.
    pub standings: ArrayVec<Standing, MAX_PLAYERS>,
    pub start_requested: bool,
    /// Each round's seed is the next of the room's own.
    seed: u64,
    rounds_opened: u64,
    #[serde(skip)]
    pub owner: Owner,
    #[serde(skip)]
    pub logs_inputs: bool,
    /// Set when clients need to be sent the rules again, or perhaps the game's info.
    #[serde(skip)]
    pub has_new_rules: bool,
    #[serde(skip)]
    pub may_have_news: bool,
    /// What has happened during this frame.
    #[serde(skip)]
    pub events: Vec<Event>,
}

impl Game {
    pub fn new(choice: Choice, round_seconds: u16, seed: u64) -> Self {
        let scene = Scene::default();
        Self {
            tree: Tree::new(scene.rules()),
            scene,
            round_seconds,
            choice,
            cup: None,
            entrants: ArrayVec::new(),
            standings: ArrayVec::new(),
            start_requested: false,
            seed,
            rounds_opened: 0,
            owner: Owner::Nobody,
            logs_inputs: false,
            has_new_rules: false,
            may_have_news: true,
            events: Vec::with_capacity(USUAL_EVENTS),
        }
    }

    pub fn world(&self) -> &World {
        self.scene.world()
    }

    pub fn rules(&self) -> &Rules {
        self.scene.rules()
    }

    pub fn heat(&self) -> Option<&Heat> {
        if let Scene::Heat(heat) = &self.scene { Some(heat) } else { None }
    }

    /// `inputs` are in the order of the world's players.
    pub fn tick(&mut self, inputs: &[Input]) {
        let mut inputs = inputs.iter();
        let input_of = |_: &Player| inputs.next().copied().unwrap_or_default();
        self.scene.step(input_of, &mut self.events);
        self.tree.tick(self.scene.world(), self.scene.rules());
    }

    pub fn handle_ornament(&mut self, player: PlayerId, handling: Handling) {
        self.tree.handle(player, handling, self.scene.world());
    }

    /// Call once a frame, so that every client sees every phase.
    pub fn advance(&mut self, roster: &mut Roster, host: &Host, is_public: bool, bots_wanted: u8) {
        let World { round, tick, .. } = *self.world();
        let is_time_up = round.ends.is_some_and(|ends| tick >= ends);
        match round.phase {
            Phase::Lobby if self.wait_for_players(roster, host, is_public, is_time_up) => {
                self.cup = Some(Cup::new(self.choice.clone()));
                self.open_round(roster, bots_wanted);
            }
            Phase::Results if round.ends.is_none() => self.enter_result(roster),
            Phase::Results if self.are_results_done(roster, is_time_up) => {
                if self.has_another_round() {
                    self.open_round(roster, bots_wanted);
                } else {
                    self.return_to_lobby();
                }
            }
            Phase::Lobby | Phase::Countdown | Phase::Playing | Phase::Results => {}
        }
    }

    fn are_results_done(&self, roster: &Roster, is_time_up: bool) -> bool {
        if self.owner == Owner::Solo {
            return roster.is_everyone_ready();
        }
        let World { round, tick, .. } = self.world();
        let may_hurry =
            self.has_another_round() && tick.since(round.began) >= SHORTEST_RESULTS_TICKS;
        is_time_up || (may_hurry && roster.has_everyone_seen_enough())
    }

    /// Returns whether the wait is over.
    fn wait_for_players(
        &mut self,
        roster: &Roster,
        host: &Host,
        is_public: bool,
        patience_is_over: bool,
    ) -> bool {
        let Scene::Lobby { world, .. } = &mut self.scene else { return false };
        let now = world.tick;
        let someone_ready = roster.participants().any(|member| member.ready);

        let still_gathering = is_public
            && roster.people_seated() < MAX_PLAYERS
            && now.since(roster.last_arrival) < PUBLIC_GATHERING_TICKS;
        // It has no seat to be ready in, and only it can see who is still scanning its code.
        let acting = host.acting(roster, now).and_then(|id| roster.member(id));
        let awaits_big_screen = acting.is_some_and(|host| host.is_big_screen);
        let all_agree = roster.is_everyone_ready() && !still_gathering && !awaits_big_screen;

        let host_insists = std::mem::take(&mut self.start_requested);
        let starts = host_insists || patience_is_over || all_agree;
        if is_public && someone_ready && self.owner == Owner::Nobody {
            world.round.ends.get_or_insert(now.after(PUBLIC_PATIENCE_TICKS));
        } else {
            world.round.ends = None;
        }
        starts && !world.players.is_empty()
    }

    fn has_another_round(&self) -> bool {
        self.cup.as_ref().is_some_and(|cup| !cup.table.is_over) && !self.world().players.is_empty()
    }

    /// The heat opens empty. The room seats those who wait, and its bots, and then calls [`Self::deal`].
    fn open_round(&mut self, roster: &mut Roster, bots_wanted: u8) {
        let Some(cup) = &mut self.cup else { return };
        let waiting: usize = roster.members.iter().map(|member| member.waiting.len()).sum();
        let players =
            (roster.people_seated() + waiting + usize::from(bots_wanted)).min(MAX_PLAYERS);
        self.rounds_opened = self.rounds_opened.wrapping_add(1);
        let seed = secret_stream(self.seed, self.rounds_opened).next_u64();
        let spec = cup.open_round(players, self.round_seconds, seed);
        self.begin_heat(spec, self.world().tick);
        self.has_new_rules = true;
        roster.changed = true;
    }

    /// A heat that is dealt again began at `start`, and its countdown is played up to the present.
    fn begin_heat(&mut self, spec: RoundSpec, start: Tick) {
        let mut heat = Heat::starting_at(spec, start);
        if self.logs_inputs {
            heat.keep_log();
        }
        while heat.world().tick < self.world().tick && heat.world().round.phase == Phase::Countdown
        {
            heat.step(|_| Input::default(), &mut self.events);
        }
        self.scene = Scene::Heat(heat);
        self.may_have_news = true;
    }

    pub fn return_to_lobby(&mut self) {
        self.scene = Scene::lobby_after(self.world());
        self.cup = None;
        self.has_new_rules = true;
        self.may_have_news = true;
    }

    /// Whether the seats have to come to an even number.
    pub fn needs_teams(&self) -> bool {
        self.rules().mode.format().has_teams
    }

    /// Puts everyone who has a seat into the heat that is counting down. A `stand_in` is a bot that
    /// only evens the teams out.
    pub fn deal(&mut self, roster: &Roster, stand_in: Option<PlayerId>) {
        let (Scene::Heat(heat), Some(cup)) = (&self.scene, &mut self.cup) else { return };
        self.entrants = roster.seat_infos();
        cup.enrol(&self.entrants, stand_in);
        if heat.spec().mode.format().has_teams {
            cup.pick_teams(&self.entrants, heat.spec().draw_seed().into());
        }
        self.may_have_news = true;

        let entrant = |&Seat { player, ref persona, .. }: &Seat| Entrant {
            player,
            team: cup.table.team_of(player),
            help: persona.help,
        };
        let line_up: ArrayVec<_, _> = roster.seats.iter().map(entrant).collect();
        // Someone who only gets ready, or comes back, moves nobody.
        let place = |entrant: &Entrant| (entrant.player, entrant.team);
        if !line_up.iter().map(place).eq(heat.spec().line_up.iter().map(place)) {
            self.begin_heat(RoundSpec { line_up, ..heat.spec().clone() }, heat.start());
        }
    }

    /// Call whenever the seats may have changed. The world loses those who have gone, and the result and
    /// the cup's table get the others' present names, looks and colours.
    pub fn follow(&mut self, roster: &Roster) {
        self.scene.follow(&roster.seats);
        let Some(cup) = &mut self.cup else { return };
        for seat in roster.seat_infos() {
            if let Some(row) = cup.table.rows.iter_mut().find(|row| row.player == seat.player) {
                row.name.clone_from(&seat.name);
                row.colour = seat.colour;
            }
            if let Some(entrant) = self.entrants.iter_mut().find(|one| one.player == seat.player) {
                *entrant = seat;
            }
        }
    }

    /// For a server that is stopping: the round in play is the cup's last.
    pub fn cut_the_cup_short(&mut self) {
        let has_result = self.world().round.phase == Phase::Results;
        if let Some(cup) = &mut self.cup {
            cup.cut_short(has_result);
            self.may_have_news = true;
        }
    }

    pub fn info(&self) -> GameInfo {
        GameInfo {
            choice: self.choice.clone(),
            offers: self.cup.is_none().then(choice::offers).unwrap_or_default(),
            cup: self.cup.as_ref().map(|cup| cup.table.clone()),
        }
    }

    fn enter_result(&mut self, roster: &mut Roster) {
        let (Scene::Heat(heat), Some(cup)) = (&mut self.scene, &mut self.cup) else { return };
        let ranking = heat.ranking();
        cup.note_result(heat);
        let extra_ticks = match (cup.table.rounds, cup.table.is_over) {
            (1, _) => 0,
            (_, false) => TABLE_TICKS,
            (_, true) => CHAMPION_TICKS,
        };
        heat.show_result_for(RESULTS_TICKS + extra_ticks);
        self.may_have_news = true;

        for seat in &mut roster.seats {
            let has_won = ranking.iter().any(|rank| rank.player == seat.player && rank.is_winning);
            seat.wins = seat.wins.saturating_add(has_won.into());
        }
        roster.unready_the_players();

        let seats = roster.seat_infos();
        let standings = ranking.iter().filter_map(|rank| {
            let is_theirs = |seat: &&SeatInfo| seat.player == rank.player;
            let gone =
                |seat: &SeatInfo| SeatInfo { ready: false, connected: false, ..seat.clone() };
            let seat = seats.iter().find(is_theirs).cloned();
            let seat = seat.or_else(|| self.entrants.iter().find(is_theirs).map(gone))?;
            let own = heat.performances().iter().find(|own| own.player == rank.player)?;
            Some(Standing { place: rank.place, score: rank.score, seat, card: own.card.clone() })
        });
        self.standings = standings.collect();
    }
}
