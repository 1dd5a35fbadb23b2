//! The traditional Welsh carol "Nos Galan" ("Deck the Halls"), arranged for a music box.

use super::effects::jingle;
use super::synth::{MUSIC_BOX, PLUCK, Tape};

/// Beside the noises', which is 1.
pub const VOLUME: f32 = 0.355;
const EIGHTH_SECONDS: f32 = 0.26;

/// Two bars of the tune: MIDI notes, with lengths in eighths.
type Motif = &'static [(u8, u8)];

const C: [u8; 3] = [48, 64, 67];
const D: [u8; 3] = [50, 62, 66];
const F: [u8; 3] = [41, 60, 65];
const G: [u8; 3] = [43, 62, 67];
const A_MINOR: [u8; 3] = [45, 60, 64];

const OPENING: Motif = &[(79, 3), (77, 1), (76, 2), (74, 2), (72, 2), (74, 2), (76, 2), (72, 2)];
const REFRAIN: Motif =
    &[(74, 1), (76, 1), (77, 1), (74, 1), (76, 3), (74, 1), (72, 2), (71, 2), (72, 4)];
const BRIDGE: Motif = &[(74, 3), (76, 1), (77, 2), (74, 2), (76, 3), (77, 1), (79, 2), (74, 2)];
const CLIMB: Motif =
    &[(76, 1), (78, 1), (79, 2), (81, 1), (83, 1), (84, 2), (83, 2), (81, 2), (79, 4)];
const CLOSE: Motif =
    &[(81, 1), (81, 1), (81, 1), (81, 1), (79, 3), (77, 1), (76, 2), (74, 2), (72, 4)];

/// Four bars each, with a chord for each half bar.
const PHRASES: [(Motif, Motif, [[u8; 3]; 8]); 5] = [
    (OPENING, REFRAIN, [C, C, A_MINOR, C, G, C, G, C]),
    (OPENING, REFRAIN, [C, C, A_MINOR, C, G, C, G, C]),
    (BRIDGE, CLIMB, [G, G, C, G, C, A_MINOR, D, G]),
    (OPENING, CLOSE, [C, C, A_MINOR, C, F, C, G, C]),
    // The accompaniment alone, which lets the tune rest before it comes round.
    (&[], &[], [C, C, A_MINOR, A_MINOR, F, F, G, G]),
];

pub fn record() -> Tape {
    let mut tape = Tape::default();
    let mut start = 0.0;
    for (lead_in, ending, chords) in PHRASES {
        let mut time = start;
        for &(note, eighths) in lead_in.iter().chain(ending) {
            tape.at(time).note(MUSIC_BOX, note.into(), 1.3, 0.26);
            time += f32::from(eighths) * EIGHTH_SECONDS;
        }
        for [bass, middle, top] in chords {
            tape.at(start).note(PLUCK, bass.into(), 1.1, 0.24);
            tape.at(start + EIGHTH_SECONDS).note(MUSIC_BOX, middle.into(), 0.7, 0.07);
            tape.at(start + 2.0 * EIGHTH_SECONDS).note(MUSIC_BOX, top.into(), 0.8, 0.09);
            jingle(&mut tape, 0.7);
            start += 4.0 * EIGHTH_SECONDS;
        }
    }
    tape.loop_at(start);
    tape
}
