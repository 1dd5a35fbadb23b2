//! One round in play, for up to eight.
//!
//! A [`RoundSpec`] says all that decides a round. A [`Heat`] plays it: the countdown, the drops and
//! the scoring, with one input per seat per tick. The same spec and the same inputs give the same
//! result on every platform, so a spec and an [`InputLog`] are a whole round.
//!
//! A heat knows nothing of rooms, cups or connections. It starts at tick 0, unless it is started on a
//! clock that is already running. That moves every tick in its world by the same amount and changes
//! nothing else, and lets a room's clients keep one clock through a whole evening.

mod claims;
mod line_up;
mod log;
pub mod pins;
mod scoring;
mod spawner;
mod spec;
mod staging;
mod wishes;

use arrayvec::ArrayVec;
pub use line_up::line_up;
pub use log::{InputLog, LogEntry, SeatAction};
use scoring::Scoring;
pub use scoring::{Performance, STREAK_TICKS, Scorecard};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use spawner::Spawner;
pub use spec::{Entrant, RoundSpec, secret_stream};
pub use staging::{PlacedDrop, Staging};
pub use wishes::TICKS_BETWEEN_SKY_GIFTS;

use crate::sim::{
    self, Claim, Contender, Event, Help, Input, ItemId, Length, Phase, Player, PlayerId, Ranking,
    Round, Rules, Setup, TICKS_PER_SECOND, Tick, World,
};

const MAX_CLAIMS: usize = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Heat {
    spec: RoundSpec,
    /// The world's tick before the first step.
    start: Tick,
    /// They follow from the two above.
    #[serde(skip)]
    rules: Rules,
    world: World,
    spawner: Spawner,
    scoring: Scoring,
    log: Option<InputLog>,
    /// They are made just before the step that takes them.
    #[serde(skip)]
    claims: ArrayVec<Claim, MAX_CLAIMS>,
}

impl Heat {
    pub fn new(spec: RoundSpec) -> Self {
        Self::starting_at(spec, Tick(0))
    }

    pub fn starting_at(spec: RoundSpec, start: Tick) -> Self {
        let (rules, format, draw_seed) =
            (spec.rules_from(start), spec.mode.format(), spec.draw_seed());
        let ends = Some(start.after(format.countdown_ticks));
        let (players, seconds, difficulty) = (spec.line_up.len(), spec.seconds, spec.difficulty);
        let mut world = World {
            tick: start,
            round: Round { phase: Phase::Countdown, began: start, ends, draw_seed },
            players: line_up(&spec.line_up, &rules, draw_seed),
            items: Default::default(),
            mode: (format.begin)(&Setup { rules: &rules, players, seconds, difficulty }),
        };
        let starts = spec.staging.iter().flat_map(|staging| &staging.starts);
        for ((player, entrant), &start) in world.players.iter_mut().zip(&spec.line_up).zip(starts) {
            *player = entrant.standing_at(start.x, &rules);
            player.y.position = start.y;
        }
        let (spawner, scoring) = (Spawner::new(spec.seed), Scoring::default());
        Self { spec, start, rules, world, spawner, scoring, log: None, claims: ArrayVec::new() }
    }

    /// Has it keep a log of its inputs, which grows as it is played. Call it before the first step.
    pub fn keep_log(&mut self) {
        self.log = Some(InputLog::default());
    }

    /// Plays a whole round again.
    pub fn play_log(spec: RoundSpec, log: &InputLog) -> Self {
        let (mut heat, mut entries) = (Self::new(spec), log.entries.iter().peekable());
        let (mut inputs, mut events) = (Vec::new(), Vec::new());
        while !heat.is_over() {
            while let Some(entry) = entries.next_if(|entry| entry.tick <= heat.ticks_played()) {
                match entry.action {
                    SeatAction::Input(input) => inputs.push((entry.player, input)),
                    SeatAction::Help(help) => heat.set_help(entry.player, help),
                    SeatAction::Enter(entrant) => heat.admit(entrant),
                    SeatAction::Leave => heat.withdraw(entry.player),
                    SeatAction::Wish(x) => heat.wish(entry.player, x),
                    SeatAction::Move(moved) => heat.move_to(moved),
                    SeatAction::Claim(item) => heat.claim(entry.player, item),
                    SeatAction::ClaimBroken(kind, at) => heat.claim_broken(entry.player, kind, at),
                }
            }
            if log.stopped_at == Some(heat.ticks_played()) {
                heat.stop(&mut events);
                break;
            }
            let input_of = |player: &Player| {
                let logged = inputs.iter().find(|(id, _)| *id == player.id);
                logged.map_or(player.movement.into(), |&(_, input)| input)
            };
            heat.step(input_of, &mut events);
            inputs.clear();
            events.clear();
        }
        heat
    }

    /// Runs one tick, and appends what happened to `events`. It may go on after the buzzer, when the
    /// players can still move but nothing counts.
    pub fn step(&mut self, mut input_of: impl FnMut(&Player) -> Input, events: &mut Vec<Event>) {
        let (tick, first_event, is_over) = (self.ticks_played(), events.len(), self.is_over());
        let mut log = self.log.as_mut().filter(|_| !is_over);
        let logged_input_of = |player: &Player| {
            let input = input_of(player);
            if let Some(log) = &mut log {
                log.note_input(tick, player, input);
            }
            input
        };
        sim::step_with_claims(&mut self.world, &self.rules, &self.claims, logged_input_of, events);
        self.claims.clear();

        let is_time_up = self.world.round.ends.is_some_and(|ends| self.world.tick >= ends);
        match self.world.round.phase {
            Phase::Countdown if is_time_up => {
                self.scoring = Scoring::begin(&self.world.players);
                self.enter(Phase::Playing, Some(u32::from(self.spec.seconds) * TICKS_PER_SECOND));
            }
            Phase::Playing => {
                self.scoring.note(&self.world, &events[first_event..], &self.rules);
                if is_time_up || (self.spec.ends_early && self.world.mode.is_decided()) {
                    self.finish(events);
                } else {
                    self.spawner.spawn(&mut self.world, &self.rules);
                    if let Some(staging) = &self.spec.staging {
                        self.spawner.place(staging, &mut self.world, &self.rules);
                    }
                }
            }
            Phase::Lobby | Phase::Countdown | Phase::Results => {}
        }
    }

    fn finish(&mut self, events: &mut Vec<Event>) {
        let first_event = events.len();
        sim::finish(&mut self.world, &self.rules, events);
        self.scoring.close(&self.world, &events[first_event..], &self.rules);
        self.enter(Phase::Results, None);
    }

    fn enter(&mut self, phase: Phase, ticks: Option<u32>) {
        let began = self.world.tick;
        let ends = ticks.map(|ticks| began.after(ticks));
        self.world.round = Round { phase, began, ends, ..self.world.round };
    }

    pub fn set_help(&mut self, player: PlayerId, help: Help) {
        if let Some(seated) = self.world.player_mut(player).filter(|seated| seated.help != help) {
            seated.help = help;
            self.note(player, SeatAction::Help(help));
        }
    }

    /// Lets one more in, during the countdown and if there is space. Nobody else is moved.
    pub fn admit(&mut self, entrant: Entrant) {
        let before = self.world.players.len();
        if self.world.round.phase == Phase::Countdown && !self.world.players.is_full() {
            self.world.players.push(line_up::squeeze_in(
                &entrant,
                &self.world.players,
                &self.rules,
            ));
            self.follow_the_number(before);
            self.note(entrant.player, SeatAction::Enter(entrant));
        }
    }

    /// Takes a player out of the arena. If play has begun, they keep their place in the result.
    pub fn withdraw(&mut self, player: PlayerId) {
        let before = self.world.players.len();
        self.world.players.retain(|seated| seated.id != player);
        self.follow_the_number(before);
        self.note(player, SeatAction::Leave);
    }

    /// Lets the mode change what it had set for `before` players, for the time that is left.
    fn follow_the_number(&mut self, before: usize) {
        let seconds = match self.world.round.phase {
            Phase::Countdown => self.spec.seconds,
            Phase::Playing => {
                (self.world.round.ticks_left(self.world.tick).unwrap_or(0) / TICKS_PER_SECOND)
                    as u16
            }
            Phase::Lobby | Phase::Results => return,
        };
        let setup = |players| Setup {
            rules: &self.rules,
            players,
            seconds,
            difficulty: self.spec.difficulty,
        };
        let (before, now) = (setup(before), setup(self.world.players.len()));
        self.world.mode.follow_the_number(&before, &now);
    }

    /// Someone outside the heat asks for a gift at `x`.
    pub fn wish(&mut self, from: PlayerId, x: Length) {
        if self.world.round.phase == Phase::Playing {
            self.spawner.wishes.add(from, x, self.world.tick.since(self.world.round.began));
            self.note(from, SeatAction::Wish(x));
        }
    }

    /// A gift that has been made for a wish, and whose wish it was.
    pub fn take_granted_wish(&mut self) -> Option<(ItemId, PlayerId)> {
        self.spawner.granted.pop()
    }

    /// Ends it where it is, before its time.
    pub fn stop(&mut self, events: &mut Vec<Event>) {
        let ticks = self.ticks_played();
        match self.world.round.phase {
            Phase::Countdown => self.scoring = Scoring::begin(&self.world.players),
            Phase::Playing => {}
            Phase::Lobby | Phase::Results => return,
        }
        self.log.iter_mut().for_each(|log| log.stopped_at = Some(ticks));
        self.finish(events);
    }

    fn note(&mut self, player: PlayerId, action: SeatAction) {
        let (tick, is_over) = (self.ticks_played(), self.is_over());
        if let Some(log) = self.log.as_mut().filter(|_| !is_over) {
            log.entries.push(LogEntry { tick, player, action });
        }
    }

    /// Tells whoever watches the world how long its result will be shown.
    pub fn show_result_for(&mut self, ticks: u32) {
        self.world.round.ends = Some(self.world.tick.after(ticks));
    }

    pub fn is_over(&self) -> bool {
        self.world.round.phase == Phase::Results
    }

    /// Of all who were there when play began.
    pub fn ranking(&self) -> Ranking {
        self.ranking_of(|_| true)
    }

    /// As it would be, had only those whom `counts` picks been there.
    pub fn ranking_of(&self, counts: impl Fn(PlayerId) -> bool) -> Ranking {
        let contender =
            |one: &Performance| Contender { player: one.player, score: one.score, team: one.team };
        self.world
            .mode
            .rank(self.performances().iter().filter(|one| counts(one.player)).map(contender))
    }

    /// In the order of the line-up.
    pub fn performances(&self) -> &[Performance] {
        &self.scoring.performances
    }

    pub fn ticks_played(&self) -> u32 {
        self.world.tick.since(self.start)
    }

    pub fn start(&self) -> Tick {
        self.start
    }

    /// The countdown's last tick.
    pub fn play_begins(&self) -> Tick {
        self.start.after(self.spec.mode.format().countdown_ticks)
    }

    pub fn spec(&self) -> &RoundSpec {
        &self.spec
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn log(&self) -> Option<&InputLog> {
        self.log.as_ref()
    }
}

impl Serialize for Heat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// The rules are worked out again, so a damaged checkpoint cannot bring in wild ones.
impl<'de> Deserialize<'de> for Heat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let heat = Self::deserialize(deserializer)?;
        if !heat.spawner.is_sound() || heat.world.round.phase == Phase::Lobby {
            return Err(serde::de::Error::custom("no heat can be in that state"));
        }
        Ok(Self { rules: heat.spec.rules_from(heat.start), ..heat })
    }
}
