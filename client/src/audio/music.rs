//! Plays an arena's tune onto a tape, over a plucked bass, a music box's chords and sleigh bells.

use giftfall_shared::sim::{Voice, catalogue};

use super::effects::jingle;
use super::synth::{GLASS, HORN, MUSIC_BOX, PLUCK, Tape};

/// Beside the noises', which is 1.
pub const VOLUME: f32 = 0.355;
const LONGEST_RING_SECONDS: f32 = 3.0;

/// The tune of the catalogue's arena at `index`, as a loop.
pub fn record(index: usize) -> Tape {
    let Some(tune) =
        catalogue().arenas.get(index).and_then(|arena| arena.document.as_ref()?.tune.as_ref())
    else {
        return Tape::default();
    };
    let eighth_seconds = f32::from(tune.eighth_ms) / 1000.0;
    let seconds = tune.chords.len() as f32 * 4.0 * eighth_seconds;
    let mut tape = Tape::with_room_for(seconds + LONGEST_RING_SECONDS);

    let mut time = 0.0;
    for &(note, eighths) in &tune.melody {
        let held = f32::from(eighths) * eighth_seconds;
        let (timbre, rings, loudness) = match tune.voice {
            Voice::MusicBox => (MUSIC_BOX, 1.3, 0.26),
            Voice::Glass => (GLASS, 0.9 + held, 0.22),
            Voice::Pluck => (PLUCK, 0.4 + held, 0.28),
            Voice::Horn => (HORN, 0.4 + 1.6 * held, 0.24),
        };
        if note != 0 {
            tape.at(time).note(timbre, note.into(), rings.min(LONGEST_RING_SECONDS), loudness);
        }
        time += held;
    }
    for (index, &[bass, middle, top]) in tune.chords.iter().enumerate() {
        let start = index as f32 * 4.0 * eighth_seconds;
        tape.at(start).note(PLUCK, bass.into(), 1.1, 0.24);
        tape.at(start + eighth_seconds).note(MUSIC_BOX, middle.into(), 0.7, 0.07);
        tape.at(start + 2.0 * eighth_seconds).note(MUSIC_BOX, top.into(), 0.8, 0.09);
        jingle(&mut tape, 0.7);
    }
    tape.loop_at(seconds);
    tape
}
