//! One try at a level or at a day's sky.

use super::tape::{Inputs, Recorder};
use super::{Count, Tape};
use crate::bot::{Bot, BotStrength};
use crate::heat::{Heat, Performance, RoundSpec};
use crate::sim::{Event, Help, Input, MAX_PLAYERS, Phase, Player, PlayerId, Rules, World, lot};

/// Long enough for a jump to come down, or a throw to arrive.
const LOOK_AHEAD_TICKS: u32 = 70;

/// It begins at the first tick of play, with no countdown.
#[derive(Debug)]
pub struct Run {
    heat: Heat,
    /// For the rest of the line-up, in its order. Whoever has none stands still.
    bots: Vec<Option<(BotStrength, Bot)>>,
    recorder: Recorder,
    /// Of where the player was and what they had, on every tick.
    trace: u64,
    events: Vec<Event>,
}

impl Run {
    /// The first of the line-up. The others are numbered on from there.
    pub const PLAYER: PlayerId = PlayerId(1);

    pub(super) fn new(mut spec: RoundSpec, others: &[Option<BotStrength>], help: Help) -> Self {
        // Help that adapts goes by a field of rivals, which is seldom here.
        spec.line_up[0].help = help.min(Help::NoHits);
        let bot = |(strength, number): (&Option<BotStrength>, u64)| {
            strength.map(|strength| (strength, Bot::of_strength(strength, lot(spec.seed, number))))
        };
        let bots = others.iter().zip(0..).map(bot).collect();
        let (mut heat, mut events) = (Heat::new(spec), Vec::new());
        while heat.world().round.phase == Phase::Countdown {
            heat.step(|_| Input::default(), &mut events);
        }
        Self { heat, bots, recorder: Recorder::default(), trace: 0, events }
    }

    /// Runs one tick, and returns what happened in it. After the buzzer nothing counts or is taped.
    pub fn step(&mut self, input: Input) -> &[Event] {
        let Self { heat, bots, recorder, trace, events } = self;
        let is_in_play = !heat.is_over();
        let own = if is_in_play { recorder.record(input) } else { input };
        let mut inputs = [Input::default(); MAX_PLAYERS];
        inputs[0] = own;
        for ((input, player), bot) in inputs.iter_mut().zip(&heat.world().players).skip(1).zip(bots)
        {
            if let Some((_, bot)) = bot {
                *input = bot.input(heat.world(), heat.rules(), player.id);
            }
        }
        events.clear();
        heat.step(|player| inputs[usize::from(player.id.0 - Self::PLAYER.0)], events);
        if is_in_play {
            let Player { x, y, status, .. } = heat.world().players[0];
            let parts = [x.position.0, y.position.0, status.score.into(), events.len() as i32];
            *trace = parts.into_iter().fold(*trace, |trace, part| lot(trace, part as u32 as u64));
        }
        events
    }

    /// Plays to the buzzer, with the player's input from `pilot`.
    pub fn played_by(mut self, mut pilot: impl FnMut(&World, &Rules, PlayerId) -> Input) -> Self {
        while !self.is_over() {
            self.step(pilot(self.world(), self.rules(), Self::PLAYER));
        }
        self
    }

    /// Plays what is on a tape, until so many ticks have been played or the run is over.
    pub fn play(&mut self, tape: Tape, ticks: u32) {
        let mut inputs = tape.inputs();
        while !self.is_over() && self.ticks_played() < ticks {
            self.step(inputs.next_input());
        }
    }

    /// Whether giving `input` now would soon add more to `count` than only going on as they are. Everyone
    /// else is taken to stand still. It is how a lesson knows its moment.
    pub fn would_pay(&self, input: Input, count: Count) -> bool {
        let outcome = |first: Input| {
            let (mut heat, mut events) = (self.heat.clone(), Vec::new());
            for tick in 0..LOOK_AHEAD_TICKS {
                let own = if tick == 0 { first } else { input.movement.into() };
                let is_own = |player: &Player| player.id == Self::PLAYER;
                heat.step(
                    |player| if is_own(player) { own } else { Input::default() },
                    &mut events,
                );
            }
            count.of(&heat)
        };
        outcome(input) > outcome(input.movement.into())
    }

    pub fn is_over(&self) -> bool {
        self.heat.is_over()
    }

    /// Since play began.
    pub fn ticks_played(&self) -> u32 {
        self.world().tick.since(self.heat.play_begins())
    }

    pub fn heat(&self) -> &Heat {
        &self.heat
    }

    pub fn world(&self) -> &World {
        self.heat.world()
    }

    pub fn rules(&self) -> &Rules {
        self.heat.rules()
    }

    pub fn player(&self) -> &Player {
        &self.world().players[0]
    }

    pub fn performance(&self) -> &Performance {
        &self.heat.performances()[0]
    }

    pub fn score(&self) -> u16 {
        self.player().status.score
    }

    /// It is the same for the whole run.
    pub fn help(&self) -> Help {
        self.player().help
    }

    /// Everyone but the player, with their strength unless they only stand there.
    pub fn others(&self) -> impl Iterator<Item = (&Player, Option<BotStrength>)> {
        let strengths = self.bots.iter().map(|bot| bot.as_ref().map(|&(strength, _)| strength));
        self.world().players[1..].iter().zip(strengths)
    }

    pub fn tape(&self) -> &Tape {
        &self.recorder.tape
    }

    /// Two runs of one tape that differ in this were played by different rules.
    pub(super) fn trace(&self) -> u32 {
        (self.trace >> 32) as u32
    }
}

/// A finished run, played again in a world of its own.
#[derive(Debug)]
pub struct Ghost {
    pub run: Run,
    inputs: Inputs,
}

impl Ghost {
    /// `run` is a fresh one, of whatever the tape was made in.
    pub fn new(run: Run, tape: Tape) -> Self {
        Self { run, inputs: tape.inputs() }
    }

    pub fn step(&mut self) -> &[Event] {
        let input = if self.run.is_over() { Input::default() } else { self.inputs.next_input() };
        self.run.step(input)
    }
}
