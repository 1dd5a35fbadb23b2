//! Sound, through Web Audio. A second copy of the game makes the samples in a worker, and the
//! browser mixes them, so that no stall of the page's can be heard.

use super::glue;
use crate::audio::{Noise, SAMPLE_RATE, Sound, music};
use crate::platform::Speaker;

/// The music is delivered after the sounds.
const MUSIC: u32 = Sound::ALL.len() as u32;

pub fn record_all() {
    for tape in Sound::ALL.into_iter().map(Sound::record).chain(std::iter::once_with(music::record))
    {
        glue::deliver_sound(&glue::slice(&tape.samples), SAMPLE_RATE);
    }
}

#[derive(Default)]
pub struct WebAudio {
    music_volume: Option<f32>,
}

impl Speaker for WebAudio {
    fn play(&mut self, noise: Noise) {
        glue::play_sound(noise.sound as u32, noise.volume, noise.semitones, noise.pan);
    }

    fn set_music_volume(&mut self, volume: f32) {
        if self.music_volume.replace(volume) != Some(volume) {
            glue::set_music_volume(MUSIC, music::VOLUME * volume);
        }
    }
}
