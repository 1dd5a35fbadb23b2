//! Sound, through Web Audio. A second copy of the game makes the samples in a worker, and the
//! browser mixes them, so that no stall of the page's can be heard.

use super::glue;
use crate::audio::{Noise, SAMPLE_RATE, Sound, Tape, music};
use crate::platform::Speaker;

pub fn record_effects() {
    Sound::ALL.into_iter().map(Sound::record).for_each(deliver);
}

pub fn record_tune(tune: usize) {
    deliver(music::record(tune));
}

fn deliver(tape: Tape) {
    glue::deliver_sound(&glue::slice(&tape.samples), SAMPLE_RATE);
}

#[derive(Default)]
pub struct WebAudio {
    /// The tune and its volume.
    music: Option<(usize, f32)>,
}

impl Speaker for WebAudio {
    fn play(&mut self, noise: Noise) {
        glue::play_sound(noise.sound as u32, noise.volume, noise.semitones, noise.pan);
    }

    fn set_music(&mut self, tune: usize, volume: f32) {
        if self.music.replace((tune, volume)) != Some((tune, volume)) {
            glue::set_music(tune, music::VOLUME * volume);
        }
    }
}
