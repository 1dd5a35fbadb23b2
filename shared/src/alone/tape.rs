//! One player's inputs, small enough for a link.
//!
//! Holding the same keys takes no space. Each change is a byte, which says what is now held or pressed
//! and how many ticks went by before it. A throw adds its velocity, and a long wait has bytes of its own.
//! A day's link stores these bytes, so they never change.
//!
//! A tape may grow by a byte every four ticks, taken over the whole run. A change that would take it
//! beyond that waits until it fits, in the game as well as on the tape. No hand keeps up fifteen changes a
//! second, so only a faulty stick is ever held back, and no run is too long to send.

use crate::sim::{Direction, Input, Movement, Speed, Velocity};

const TICKS_PER_BYTE: u32 = 4;
/// What may be spent before it has been earned.
const SPARE_BYTES: usize = 60;

const MOVEMENTS: [Movement; 5] = [
    Movement { direction: Direction::Still, run: false },
    Movement { direction: Direction::Left, run: false },
    Movement { direction: Direction::Right, run: false },
    Movement { direction: Direction::Left, run: true },
    Movement { direction: Direction::Right, run: true },
];
/// A change's byte is `WAITS * ((movement * 2 + jump) * 3 + second button) + wait`.
const WAITS: u8 = 8;
const SLIDE: u8 = 1;
const THROW: u8 = 2;
/// From this byte on, each is a wait of one more [`WAITS`] than the last.
const FIRST_LONG_WAIT: u8 = 240;
const LONGEST_WAIT: u32 = 16 * WAITS as u32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape(pub Vec<u8>);

impl Tape {
    /// What a run of so many ticks can come to.
    pub const fn most_bytes(ticks: u32) -> usize {
        SPARE_BYTES + (ticks / TICKS_PER_BYTE) as usize
    }

    /// One for each tick. After the last change, what is held stays held for ever. Any bytes mean something.
    pub fn inputs(self) -> Inputs {
        Inputs { bytes: self.0.into_iter(), held: Movement::default(), wait: 0, next: None }
    }
}

#[derive(Clone, Debug)]
pub struct Inputs {
    bytes: std::vec::IntoIter<u8>,
    held: Movement,
    /// In ticks, before `next`.
    wait: u32,
    next: Option<Input>,
}

impl Inputs {
    fn read_change(&mut self) -> Option<Input> {
        let mut byte = self.bytes.next()?;
        while byte >= FIRST_LONG_WAIT {
            self.wait = self.wait.saturating_add(u32::from((byte - FIRST_LONG_WAIT + 1) * WAITS));
            byte = self.bytes.next()?;
        }
        self.wait = self.wait.saturating_add((byte % WAITS).into());
        let (held, button) = (byte / WAITS / 3, byte / WAITS % 3);
        let mut speed =
            || Some(Speed(i16::from_le_bytes([self.bytes.next()?, self.bytes.next()?]).into()));
        let throw =
            if button == THROW { Some(Velocity { x: speed()?, y: speed()? }) } else { None };
        let movement = MOVEMENTS[usize::from(held / 2)];
        Some(Input { movement, jump: held % 2 == 1, slide: button == SLIDE, throw })
    }

    pub fn next_input(&mut self) -> Input {
        if self.next.is_none() {
            self.next = self.read_change();
        }
        let due = self.next.take_if(|_| self.wait == 0);
        self.wait = self.wait.saturating_sub(1);
        let input = due.unwrap_or(self.held.into());
        self.held = input.movement;
        input
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Recorder {
    pub tape: Tape,
    ticks: u32,
    /// Since the last change.
    wait: u32,
    held: Movement,
    /// Presses that there has been no space for yet.
    put_off: Input,
}

impl Recorder {
    /// Returns the input as the tape has it, which is the one to play.
    pub fn record(&mut self, wanted: Input) -> Input {
        let input = storable(wanted, std::mem::take(&mut self.put_off));
        self.ticks += 1;
        if input != self.held.into() {
            let length = self.tape.0.len();
            self.write_change(input);
            if self.tape.0.len() <= Tape::most_bytes(self.ticks) {
                (self.wait, self.held) = (0, input.movement);
                return input;
            }
            self.tape.0.truncate(length);
            self.put_off = input;
        }
        self.wait += 1;
        self.held.into()
    }

    fn write_change(&mut self, input: Input) {
        let (bytes, mut wait) = (&mut self.tape.0, self.wait);
        while wait >= WAITS.into() {
            let count = (wait.min(LONGEST_WAIT) / u32::from(WAITS)) as u8;
            bytes.push(FIRST_LONG_WAIT + (count - 1));
            wait -= u32::from(count * WAITS);
        }
        let movement = MOVEMENTS.iter().position(|&it| it == input.movement).unwrap_or(0) as u8;
        let button = if input.throw.is_some() { THROW } else { SLIDE * u8::from(input.slide) };
        bytes.push(WAITS * ((movement * 2 + u8::from(input.jump)) * 3 + button) + wait as u8);
        let speeds = input.throw.into_iter().flat_map(|throw| [throw.x, throw.y]);
        bytes.extend(speeds.flat_map(|speed| (speed.0 as i16).to_le_bytes()));
    }
}

/// `wanted`, with the presses of `put_off`, in a form that a change's bytes can hold.
fn storable(wanted: Input, put_off: Input) -> Input {
    let Movement { direction, run } = wanted.movement;
    let throw = wanted.throw.or(put_off.throw).map(|throw| throw.capped(Speed(i16::MAX.into())));
    Input {
        movement: Movement { direction, run: run && direction != Direction::Still },
        jump: wanted.jump || put_off.jump,
        slide: (wanted.slide || put_off.slide) && throw.is_none(),
        throw,
    }
}
