//! Plays noises and music through a kira backend.

use std::time::Duration;

use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::effect::reverb::ReverbBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Mix, Semitones};

use super::synth::{SAMPLE_RATE, Tape};
use super::{Noise, Sound, music};

const MUSIC_VOLUME: Decibels = Decibels(-15.0);

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    /// In the order of [`Sound::ALL`].
    sounds: Vec<StaticSoundData>,
}

impl<B: Backend> Mixer<B> {
    pub fn open() -> Option<Self>
    where
        B::Settings: Default,
    {
        // The compressor keeps eight players catching at once from clipping.
        let limiter = CompressorBuilder::new()
            .threshold(-6.0)
            .ratio(20.0)
            .attack_duration(Duration::from_micros(200))
            .release_duration(Duration::from_millis(120));
        let night_air = ReverbBuilder::new().feedback(0.7).damping(0.5).mix(Mix(0.02));
        let manager = AudioManager::new(AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_effect(night_air).with_effect(limiter),
            ..AudioManagerSettings::default()
        });
        Some(Self {
            manager: manager.ok()?,
            sounds: Sound::ALL.map(|sound| load(sound.record())).into(),
        })
    }

    pub fn start_music(&mut self) {
        let _ = self.manager.play(load(music::record()).loop_region(..).volume(MUSIC_VOLUME));
    }

    /// A noise for which the mixer has no voice left is dropped.
    pub fn play(&mut self, noise: Noise) {
        let sound = self.sounds[noise.sound as usize]
            .volume(Decibels(20.0 * noise.volume.max(0.001).log10()))
            .playback_rate(Semitones(noise.semitones.into()))
            .panning(noise.pan);
        let _ = self.manager.play(sound);
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }
}

fn load(tape: Tape) -> StaticSoundData {
    StaticSoundData {
        sample_rate: SAMPLE_RATE,
        frames: tape.samples.into_iter().map(Frame::from_mono).collect(),
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}
