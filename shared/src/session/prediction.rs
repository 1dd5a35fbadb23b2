//! The prediction half: the confirmed world, carried forward to the player's own tick.
//!
//! Each rendered frame calls [`Prediction::begin_frame`] and then [`Prediction::step`] until it
//! returns false.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::Duration;

use arrayvec::ArrayVec;

use super::cues::{Cue, Cues};
use super::smoothing::{Body, Smoothing};
use super::{Confirmed, Connection};
use crate::protocol::{
    ClientMessage, Fence, InputBatch, MAX_SEATS_PER_CONNECTION, TICKS_PER_FRAME,
};
use crate::sim::{self, Event, Input, Item, Player, PlayerId, Point, Rules, Tick, World};

/// With no news for this long, the picture stops rather than invent more.
const MAX_ROLLBACK_TICKS: u32 = 60;
/// A clock that should move by no more than this changes its pace; any other jumps. It is less
/// patient about being behind, which makes inputs late, than about being ahead.
const EASED_TICKS: RangeInclusive<f64> = -8.0..=4.0;
const FASTEST_PACE: f64 = 1.12;
const SLOWEST_PACE: f64 = 0.9;
const PACE_PER_TICK_OFF: f64 = 0.06;
/// More ticks than this in one frame mean a pause. They are skipped, not played.
const MAX_TICKS_PER_FRAME: u32 = 20;

type OwnInputs = ArrayVec<(PlayerId, Input), MAX_SEATS_PER_CONNECTION>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PredictionStats {
    pub rollback_ticks: u32,
    /// How often the server has put one of this connection's own players somewhere else.
    pub own_corrections: u32,
}

#[derive(Debug, Default)]
pub struct Prediction {
    /// The moment being drawn, in ticks. The predicted world is at the first whole tick after it.
    clock: f64,
    last_frame: Duration,
    frame_ticks: f64,
    world: World,
    /// The confirmed tick and the keyframe that `world` was built on.
    base: Option<(Tick, u32)>,
    fence: Option<Fence>,
    /// Every heat uses the same items' ids, so what was foreseen in one means nothing in the next.
    heat: u8,
    /// Oldest first, back to the last confirmed tick.
    inputs: VecDeque<(Tick, OwnInputs)>,
    /// This connection's players as they were predicted on each of those ticks.
    own_path: VecDeque<(Tick, Player)>,
    events: Vec<Event>,
    cues: Cues,
    smoothing: Smoothing,
    stats: PredictionStats,
}

impl Prediction {
    /// Moves the clock on and, if the server has spoken, rolls back to its word and replays.
    pub fn begin_frame(&mut self, now: Duration, connection: &mut Connection) {
        let Some(confirmed) = &connection.confirmed else { return };
        let (newest, fence) = (confirmed.world.tick, confirmed.fence);
        if std::mem::replace(&mut self.fence, fence) != fence {
            self.base = None;
            self.inputs.clear();
            self.own_path.clear();
            self.cues.forget_all();
        }
        if std::mem::replace(&mut self.heat, confirmed.party.heat.number) != self.heat {
            self.cues.forget_all();
        }
        for event in connection.events.drain(..) {
            self.cues.confirmed(event, newest);
        }
        self.advance_clock(now, connection, confirmed);

        let due = self.due_tick();
        let base = Some((newest, confirmed.keyframes));
        let paused = due.since(self.world.tick) > MAX_TICKS_PER_FRAME;
        if self.base.is_none() || paused || due < self.world.tick {
            self.inputs.retain(|(tick, _)| *tick < due);
            self.smoothing = Smoothing::default();
            self.replay(confirmed, due.before(1));
        } else if self.base != base {
            let before = self.world.clone();
            self.replay(confirmed, before.tick);
            if self.world.tick == before.tick {
                self.smoothing.absorb(&before, &self.world);
                let place = |world: &World, id| world.player(id).map(Player::position);
                let moved = |&id: &PlayerId| {
                    place(&before, id).zip(place(&self.world, id)).is_some_and(|(a, b)| a != b)
                };
                self.stats.own_corrections += u32::from(confirmed.welcome.you.iter().any(moved));
            }
        }
        self.base = base;
    }

    /// Predicts the next tick if it is due, and sends the inputs for it.
    pub fn step(
        &mut self,
        now: Duration,
        connection: &mut Connection,
        mut input_of: impl FnMut(&World, &Rules, PlayerId) -> Input,
    ) -> bool {
        let due = self.base.is_some() && self.world.tick < self.due_tick();
        let Some(confirmed) = connection.confirmed().filter(|_| due) else { return false };
        let own = confirmed.welcome.you.clone();
        let inputs = own.iter().map(|&id| (id, input_of(&self.world, &confirmed.rules, id)));
        self.inputs.push_back((self.world.tick.next(), inputs.collect()));
        self.simulate(confirmed);
        self.smoothing.fade();

        // Batches line up with the server's frames, so that neither half of one waits.
        if self.world.tick.0.is_multiple_of(TICKS_PER_FRAME) {
            for player in own {
                if let Some(batch) = self.newest_batch(player) {
                    connection.clock.sent_inputs(now, batch.first_tick);
                    connection.send(&ClientMessage::Input(batch));
                }
            }
        }
        true
    }

    fn advance_clock(&mut self, now: Duration, connection: &Connection, confirmed: &Confirmed) {
        let elapsed = Tick::count_in(now.saturating_sub(self.last_frame));
        self.last_frame = now;
        self.frame_ticks += (elapsed.min(6.0) - self.frame_ticks) * 0.1;

        let target = if !connection.is_joined() {
            self.clock + elapsed
        } else if confirmed.welcome.you.is_empty() {
            // A spectator has no input to deliver, and sees more truly without the lead.
            connection.clock.arrival_tick(now) - Tick::count_in(connection.stats().round_trip)
        } else {
            // An input waits for the next rendered frame before it leaves.
            connection.clock.arrival_tick(now)
                + self.frame_ticks
                + connection.clock.stalls.margin_ticks
        };
        let error = target - (self.clock + elapsed);
        let is_still = confirmed.pause_ticks > 0;
        self.clock = if self.base.is_none() || is_still || !EASED_TICKS.contains(&error) {
            target
        } else {
            let pace = (1.0 + error * PACE_PER_TICK_OFF).clamp(SLOWEST_PACE, FASTEST_PACE);
            self.clock + elapsed + (elapsed * (pace - 1.0)).clamp(-error.abs(), error.abs())
        };
        let newest = f64::from(confirmed.world.tick.0);
        self.clock = self.clock.max(newest).min(newest + f64::from(MAX_ROLLBACK_TICKS));
    }

    fn due_tick(&self) -> Tick {
        Tick(self.clock as u32).next()
    }

    fn replay(&mut self, confirmed: &Confirmed, until: Tick) {
        self.world.clone_from(&confirmed.world);
        // The newest input stays, in case it is the first half of a batch.
        while self.inputs.pop_front_if(|(tick, _)| *tick < confirmed.world.tick).is_some() {}
        self.overrule_the_guess(confirmed);
        self.stats.rollback_ticks = until.since(self.world.tick);
        while self.world.tick < until {
            self.simulate(confirmed);
        }
        self.cues.reconcile(&confirmed.world, &self.world);
    }

    /// The server will move a player for whom it has had to guess to where they were predicted, once
    /// their input comes. Following the guess meanwhile would pull them back, and then forward again.
    fn overrule_the_guess(&mut self, confirmed: &Confirmed) {
        let now = confirmed.world.tick;
        self.own_path.retain(|(tick, one)| *tick == now && confirmed.guessed.contains(&one.id));
        for (_, predicted) in &self.own_path {
            self.world
                .player_mut(predicted.id)
                .into_iter()
                .for_each(|it| it.take_motion_of(predicted));
            self.world.items.retain(|item| !self.cues.was_caught_by(predicted.id, item.id, now));
        }
    }

    /// One tick, with the recorded own inputs and everyone else carrying on as they were.
    fn simulate(&mut self, confirmed: &Confirmed) {
        let tick = self.world.tick.next();
        let recorded = self.inputs.iter().find(|(when, _)| *when == tick);
        let input_of = |player: &Player| {
            let own = recorded.and_then(|(_, inputs)| input_for(inputs, player.id));
            own.unwrap_or(player.movement.into())
        };
        sim::step(&mut self.world, &confirmed.rules, input_of, &mut self.events);
        for event in self.events.drain(..) {
            self.cues.predicted(event, &self.world, confirmed);
        }
        let own = recorded
            .iter()
            .flat_map(|(_, inputs)| inputs)
            .filter_map(|&(id, _)| self.world.player(id));
        self.own_path.extend(own.map(|&player| (tick, player)));
    }

    fn newest_batch(&self, player: PlayerId) -> Option<InputBatch> {
        let from = self.world.tick.before(TICKS_PER_FRAME - 1);
        let mut recorded = (self.inputs.iter().filter(|(tick, _)| *tick >= from))
            .filter_map(|(tick, inputs)| Some((*tick, input_for(inputs, player)?)))
            .take(TICKS_PER_FRAME as usize)
            .peekable();
        let first_tick = recorded.peek()?.0;
        Some(InputBatch { player, first_tick, inputs: recorded.map(|(_, input)| input).collect() })
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// How far the drawn moment is from the previous tick to the predicted one, 0 to 1.
    pub fn blend(&self) -> f32 {
        (self.clock - f64::from(self.world.tick.0) + 1.0).clamp(0.0, 1.0) as f32
    }

    pub fn drawn_player(&self, player: &Player) -> Point {
        self.smoothing.apply(Body::Player(player.id), player.position())
    }

    /// `None` if the item is not to be drawn.
    pub fn drawn_item(&self, item: &Item) -> Option<Point> {
        let hidden = self.cues.has_played_end(item.id) || self.cues.is_in_doubt(item);
        (!hidden).then(|| self.smoothing.apply(Body::Item(item.id), item.position()))
    }

    pub fn poll_cue(&mut self) -> Option<Cue> {
        self.cues.unread.pop_front()
    }

    pub fn stats(&self) -> PredictionStats {
        self.stats
    }
}

fn input_for(inputs: &OwnInputs, player: PlayerId) -> Option<Input> {
    inputs.iter().find(|(id, _)| *id == player).map(|&(_, input)| input)
}
