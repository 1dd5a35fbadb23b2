//! Plays a tune onto a tape, over a plucked bass, a music box's chords and sleigh bells.
//!
//! A stranger's arena may bring its own, so no tune can be shrill, or louder than the themes' are.

use giftfall_shared::sim::{Tune, Voice};

use super::effects::jingle;
use super::synth::{GLASS, HORN, MUSIC_BOX, PLUCK, Tape};

/// Beside the noises', which is 1.
pub const VOLUME: f32 = 0.355;
const LONGEST_RING_SECONDS: f32 = 3.0;
/// MIDI notes: the C two octaves below the middle one, and three above.
const LOWEST_NOTE: u8 = 36;
const HIGHEST_NOTE: u8 = 96;
const MOST_PEAK: f32 = 0.9;
const MOST_RMS: f32 = 0.13;

/// The same note, in the nearest octave that is easy on the ear.
fn in_range(note: u8) -> f32 {
    f32::from(match note {
        ..LOWEST_NOTE => LOWEST_NOTE + note % 12,
        HIGHEST_NOTE.. => HIGHEST_NOTE - (12 - note % 12) % 12,
        _ => note,
    })
}

/// As a loop. The arena's check has bounded its length.
pub fn record(tune: &Tune) -> Tape {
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
        if note != 0 && eighths != 0 {
            tape.at(time).note(timbre, in_range(note), rings.min(LONGEST_RING_SECONDS), loudness);
        }
        time += held;
    }
    for (index, &[bass, middle, top]) in tune.chords.iter().enumerate() {
        let start = index as f32 * 4.0 * eighth_seconds;
        tape.at(start).note(PLUCK, in_range(bass), 1.1, 0.24);
        tape.at(start + eighth_seconds).note(MUSIC_BOX, in_range(middle), 0.7, 0.07);
        tape.at(start + 2.0 * eighth_seconds).note(MUSIC_BOX, in_range(top), 0.8, 0.09);
        jingle(&mut tape, 0.7);
    }
    tape.loop_at(seconds);
    tape.limit(MOST_PEAK, MOST_RMS);
    tape
}
