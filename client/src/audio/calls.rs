//! What the guide's calls sound like, for playing by ear.
//!
//! Left is a low reed that falls, and right a high flute that rises, so one speaker is enough;
//! headphones add the side. One note is a step, two a walk and three a run. They are held notes where
//! the game's others are struck, which sets them apart, and they keep to the music's scale.

use giftfall_shared::bot::{Call, Distance};
use giftfall_shared::sim::Direction;

use super::synth::{HORN, Tape, Timbre};
use super::{Noise, Sound};

const REED: Timbre = &[(1.0, 1.0, 1.0), (2.0, 0.3, 1.0), (3.0, 0.55, 1.0), (5.0, 0.15, 1.0)];
const FLUTE: Timbre = &[(1.0, 1.0, 1.0), (2.0, 0.08, 1.0)];
const NOTE_SECONDS: f32 = 0.075;
const PAN: f32 = 0.85;

impl Noise {
    pub fn of_call(call: Call) -> Self {
        let sound = match call {
            Call::Go(Direction::Left, Distance::Step) => Sound::StepLeft,
            Call::Go(Direction::Left, Distance::Walk) => Sound::WalkLeft,
            Call::Go(Direction::Left, Distance::Run) => Sound::RunLeft,
            Call::Go(_, Distance::Step) => Sound::StepRight,
            Call::Go(_, Distance::Walk) => Sound::WalkRight,
            Call::Go(_, Distance::Run) => Sound::RunRight,
            Call::Stop => Sound::StopHere,
            Call::Jump => Sound::JumpNow,
            Call::Press => Sound::PressNow,
            Call::Danger => Sound::Beware,
        };
        let pan = if let Call::Go(way, _) = call { PAN * way.sign() as f32 } else { 0.0 };
        Self { sound, pan, volume: 1.0, semitones: 0.0 }
    }
}

impl Sound {
    /// They are the last in the list.
    pub fn is_a_call(self) -> bool {
        self as usize >= Self::StepLeft as usize
    }
}

pub(super) fn left(tape: &mut Tape, notes: usize) -> &mut Tape {
    phrase(tape, REED, &[69, 67, 64][..notes], 0.17)
}

pub(super) fn right(tape: &mut Tape, notes: usize) -> &mut Tape {
    phrase(tape, FLUTE, &[84, 86, 88][..notes], 0.18)
}

fn phrase<'a>(tape: &'a mut Tape, timbre: Timbre, notes: &[u8], loudness: f32) -> &'a mut Tape {
    for (index, &note) in notes.iter().enumerate() {
        let seconds = if index + 1 == notes.len() { 1.7 } else { 0.9 } * NOTE_SECONDS;
        tape.at(index as f32 * NOTE_SECONDS).hold(timbre, note.into(), seconds, loudness);
    }
    tape
}

/// A chord at rest, between the two sides' pitches.
pub(super) fn stop(tape: &mut Tape) -> &mut Tape {
    [72.0, 76.0, 79.0].into_iter().fold(tape, |tape, note| tape.hold(FLUTE, note, 0.26, 0.11))
}

pub(super) fn jump(tape: &mut Tape) -> &mut Tape {
    tape.slide(450.0..2200.0, 0.22, 0.45).at(0.11).slide(600.0..2900.0, 0.22, 0.4)
}

/// Two knocks on wood.
pub(super) fn press(tape: &mut Tape) -> &mut Tape {
    for start in [0.0, 0.09] {
        tape.at(start).slide(880.0..700.0, 0.09, 0.5).slide(2100.0..1900.0, 0.04, 0.2);
    }
    tape
}

/// The only discord, and the only one that is lower than left.
pub(super) fn danger(tape: &mut Tape) -> &mut Tape {
    tape.hold(HORN, 58.0, 0.36, 0.16).hold(HORN, 59.0, 0.36, 0.16)
}
