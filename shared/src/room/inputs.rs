//! One seat's inputs, from their arrival to their tick.
//!
//! Exactly one input comes out per tick, whatever went in, so flooding or false stamps can achieve
//! nothing that honest keys could not. What is late goes to `catch_up.rs` too, which may do better.

use crate::protocol::MAX_INPUT_LEAD_TICKS;
use crate::sim::{Direction, Input, Movement, Tick, Velocity};

/// How long movement carries on when input stops: 250 ms.
const REPEAT_TICKS: u32 = 15;
/// A press that is later than this, 500 ms, would surprise the player more than a lost one.
const STALE_PRESS_TICKS: u32 = 30;
const MAX_WAITING: usize = MAX_INPUT_LEAD_TICKS as usize + 1;

/// In this order, so that all that a tick reads lies together in memory.
#[derive(Debug)]
#[repr(C)]
pub struct InputQueue {
    /// The stamp of the newest input that was applied or came late. Older ones are repeats.
    newest: Tick,
    stand_in: Movement,
    stand_in_until: Tick,
    /// Presses that came late, and go into the next tick.
    late: Input,
    /// A ring, with a slot for each tick of lead.
    waiting: [Option<Input>; MAX_WAITING],
}

impl Default for InputQueue {
    fn default() -> Self {
        Self {
            newest: Tick(0),
            stand_in: Movement::default(),
            stand_in_until: Tick(0),
            late: Input::default(),
            waiting: [None; MAX_WAITING],
        }
    }
}

impl InputQueue {
    /// `next_tick` is the first tick that has not been simulated.
    pub fn offer(&mut self, stamp: Tick, input: Input, next_tick: Tick) {
        if stamp < next_tick {
            return self.offer_late(stamp, input, next_tick);
        }
        if stamp.since(next_tick) > MAX_INPUT_LEAD_TICKS {
            return;
        }
        let slot = self.slot(stamp);
        *slot = Some(with_presses(input, slot.unwrap_or_default()));
    }

    pub fn has_had(&mut self, stamp: Tick, next_tick: Tick) -> bool {
        let is_due = stamp >= next_tick && stamp.since(next_tick) <= MAX_INPUT_LEAD_TICKS;
        stamp <= self.newest || (is_due && self.slot(stamp).is_some())
    }

    pub fn is_missing(&mut self, tick: Tick) -> bool {
        self.slot(tick).is_none()
    }

    pub fn is_complete_until(&self, tick: Tick) -> bool {
        self.newest == tick
    }

    /// They have been made on their own ticks after all.
    pub fn forget_late_moves(&mut self) {
        self.late = Input { throw: self.late.throw, ..Input::default() };
    }

    fn offer_late(&mut self, stamp: Tick, input: Input, next_tick: Tick) {
        if stamp <= self.newest {
            return;
        }
        self.newest = stamp;
        self.stand_in = input.movement;
        self.stand_in_until = next_tick.after(REPEAT_TICKS - 1);
        if next_tick.since(stamp) <= STALE_PRESS_TICKS {
            self.late = with_presses(input, self.late);
        }
    }

    pub fn throw_next_tick(&mut self, velocity: Velocity) {
        self.late.throw = Some(velocity);
    }

    /// Call once for every tick, in order.
    pub fn take(&mut self, tick: Tick) -> Input {
        let input = if let Some(input) = self.slot(tick).take() {
            self.newest = tick;
            self.stand_in = input.movement;
            self.stand_in_until = tick.after(REPEAT_TICKS);
            input
        } else if tick <= self.stand_in_until {
            self.stand_in.into()
        } else {
            Input::default()
        };
        with_presses(input, std::mem::take(&mut self.late))
    }

    fn slot(&mut self, tick: Tick) -> &mut Option<Input> {
        &mut self.waiting[tick.0 as usize % MAX_WAITING]
    }
}

/// Adds the presses of an `earlier` input that has not been applied.
fn with_presses(mut input: Input, earlier: Input) -> Input {
    // A slide goes the way that was held with it, even if that has been let go since.
    if earlier.slide && !input.slide && earlier.movement.direction != Direction::Still {
        input.movement.direction = earlier.movement.direction;
    }
    input.jump |= earlier.jump;
    input.slide |= earlier.slide;
    input.throw = input.throw.or(earlier.throw);
    input
}

#[cfg(test)]
mod tests {
    use crate::sim::Direction::{Left, Right, Still};

    use super::*;

    fn go(direction: Direction) -> Input {
        Movement { direction, run: false }.into()
    }

    fn jump(direction: Direction) -> Input {
        Input { jump: true, ..go(direction) }
    }

    #[test]
    fn each_input_applies_on_its_own_tick() {
        let mut queue = InputQueue::default();
        queue.offer(Tick(102), go(Right), Tick(100));
        queue.offer(Tick(101), jump(Left), Tick(100));
        assert_eq!(
            [100, 101, 102].map(|t| queue.take(Tick(t))),
            [go(Still), jump(Left), go(Right)]
        );
    }

    #[test]
    fn movement_repeats_for_250_ms_without_its_press() {
        let mut queue = InputQueue::default();
        queue.offer(Tick(100), jump(Left), Tick(100));
        assert_eq!(queue.take(Tick(100)), jump(Left));
        assert!((101..=115).all(|tick| queue.take(Tick(tick)) == go(Left)));
        assert_eq!(queue.take(Tick(116)), go(Still));
    }

    #[test]
    fn late_inputs_never_queue_and_a_late_press_counts_once() {
        let mut queue = InputQueue::default();
        queue.offer(Tick(90), jump(Left), Tick(100));
        queue.offer(Tick(91), go(Right), Tick(100));
        assert_eq!(queue.take(Tick(100)), jump(Right));
        queue.offer(Tick(90), jump(Left), Tick(101));
        assert_eq!(queue.take(Tick(101)), go(Right));
    }

    #[test]
    fn a_late_slide_keeps_the_way_that_was_held_with_it() {
        let (mut queue, slide) = (InputQueue::default(), Input { slide: true, ..go(Left) });
        queue.offer(Tick(91), slide, Tick(100));
        queue.offer(Tick(92), go(Still), Tick(100));
        queue.offer(Tick(100), go(Right), Tick(100));
        assert_eq!([100, 101].map(|tick| queue.take(Tick(tick))), [slide, go(Right)]);
    }

    #[test]
    fn a_press_over_500_ms_late_is_dropped() {
        let mut queue = InputQueue::default();
        queue.offer(Tick(69), jump(Left), Tick(100));
        assert_eq!(queue.take(Tick(100)), go(Left));
        queue.offer(Tick(71), jump(Left), Tick(101));
        assert_eq!(queue.take(Tick(101)), jump(Left));
    }

    #[test]
    fn a_flood_is_held_to_one_input_per_tick_of_lead() {
        let mut queue = InputQueue::default();
        for stamp in (0..10_000).chain([u32::MAX]).cycle().take(50_000) {
            queue.offer(Tick(stamp), jump(Right), Tick(100));
        }
        let jumps = (100..10_000).filter(|&tick| queue.take(Tick(tick)).jump);
        assert!(jumps.eq(100..=100 + MAX_INPUT_LEAD_TICKS));
    }
}
