//! One round in play, for up to eight.
//!
//! A [`RoundSpec`] says all that decides a round. A [`Heat`] plays it: the countdown, the drops and
//! the scoring, with one input per seat per tick. The same spec and the same inputs give the same
//! result on every platform, so a spec and an [`InputLog`] are a whole round.
//!
//! A heat knows nothing of rooms, cups or connections. It starts at tick 0, unless it is started on a
//! clock that is already running. That moves every tick in its world by the same amount and changes
//! nothing else, and lets a room's clients keep one clock through a whole evening.

mod line_up;
mod log;
pub mod pins;
mod scoring;
mod spawner;
mod spec;

pub use line_up::line_up;
pub use log::{InputLog, LogEntry, SeatAction};
use scoring::Scoring;
pub use scoring::{Performance, STREAK_TICKS, Scorecard};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use spawner::Spawner;
pub use spec::{Entrant, RoundSpec, secret_stream};

use crate::sim::{
    self, Contender, Event, Happening, Help, Input, Phase, Player, PlayerId, Ranking, Round, Rules,
    Setup, TICKS_PER_SECOND, Tick, World,
};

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
        let world = World {
            tick: start,
            round: Round { phase: Phase::Countdown, began: start, ends, draw_seed },
            players: line_up(&spec.line_up, &rules, draw_seed),
            items: Default::default(),
            mode: (format.begin)(&Setup { rules: &rules, players, seconds, difficulty }),
        };
        let (spawner, scoring) = (Spawner::new(spec.seed), Scoring::default());
        Self { spec, start, rules, world, spawner, scoring, log: None }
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
                    SeatAction::Leave => heat.withdraw(entry.player),
                }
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
        sim::step(&mut self.world, &self.rules, logged_input_of, events);

        let is_time_up = self.world.round.ends.is_some_and(|ends| self.world.tick >= ends);
        match self.world.round.phase {
            Phase::Countdown if is_time_up => {
                self.scoring = Scoring::begin(&self.world.players);
                self.enter(Phase::Playing, Some(u32::from(self.spec.seconds) * TICKS_PER_SECOND));
            }
            Phase::Playing => {
                self.scoring.note(&self.world, &events[first_event..], &self.rules);
                if is_time_up || self.world.mode.is_decided() {
                    self.finish(events);
                } else {
                    self.spawner.spawn(&mut self.world, &self.rules);
                }
            }
            Phase::Lobby | Phase::Countdown | Phase::Results => {}
        }
    }

    fn finish(&mut self, events: &mut Vec<Event>) {
        let World { tick, players, items, .. } = &mut self.world;
        events.extend(items.drain(..).map(|item| Event::new(*tick, &item, Happening::Vanished)));
        for player in players {
            player.status.ornament = None;
            player.status.wind_up = None;
        }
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

    /// Takes a player out of the arena. If play has begun, they keep their place in the result.
    pub fn withdraw(&mut self, player: PlayerId) {
        self.world.players.retain(|seated| seated.id != player);
        self.note(player, SeatAction::Leave);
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
        let contender =
            |one: &Performance| Contender { player: one.player, score: one.score, team: one.team };
        self.world.mode.rank(self.performances().iter().map(contender))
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
