//! Sound, through Web Audio. A second copy of the game makes the samples in a worker, and the
//! browser mixes them, so that no stall of the page's can be heard.

use giftfall_shared::sim::Tune;

use super::glue;
use crate::audio::{Noise, SAMPLE_RATE, Sound, Tape, music};
use crate::platform::{Silence, Speaker};

pub fn record_effects() {
    Sound::ALL.into_iter().map(Sound::record).for_each(deliver);
}

/// `json` is what [`WebAudio`] gave the page.
pub fn record_tune(json: &[u8]) {
    if let Ok((voice, eighth_ms, melody, chords)) = serde_json::from_slice(json) {
        deliver(music::record(&Tune { voice, eighth_ms, melody, chords }));
    }
}

fn deliver(tape: Tape) {
    glue::deliver_sound(&glue::slice(&tape.samples), SAMPLE_RATE);
}

#[derive(Default)]
pub struct WebAudio {
    /// The tune and its volume.
    music: Option<(Tune, f32)>,
}

impl Speaker for WebAudio {
    fn play(&mut self, noise: Noise) {
        if noise.sound.is_a_call() {
            glue::ignore_silent_mode();
        }
        glue::play_sound(noise.sound as u32, noise.volume, noise.semitones, noise.pan);
    }

    fn silence(&self) -> Option<Silence> {
        if glue::sound_awaits_a_press() {
            return Some(Silence::UntilAPress);
        }
        glue::obeys_silent_mode().then_some(Silence::InSilentMode)
    }

    fn set_music(&mut self, tune: &Tune, volume: f32) {
        if self.music.as_ref().is_none_or(|(old, at)| (old, *at) != (tune, volume)) {
            self.music = Some((tune.clone(), volume));
            let Tune { voice, eighth_ms, melody, chords } = tune;
            let json = serde_json::to_string(&(voice, eighth_ms, melody, chords));
            glue::set_music(&glue::text(&json.unwrap_or_default()), music::VOLUME * volume);
        }
    }
}
