//! Plays noises and music through a kira backend.

use std::time::Duration;

use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::effect::reverb::ReverbBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Mix, Semitones, Tween};

use crate::audio::{Noise, SAMPLE_RATE, Sound, Tape, music};

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    /// In the order of [`Sound::ALL`].
    sounds: Vec<StaticSoundData>,
    music: Option<StaticSoundHandle>,
    music_volume: Decibels,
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
        let settings = AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_effect(night_air).with_effect(limiter),
            ..AudioManagerSettings::default()
        };
        let manager = AudioManager::new(settings).ok()?;
        let sounds = Sound::ALL.map(|sound| load(sound.record())).into();
        Some(Self { manager, sounds, music: None, music_volume: Decibels::SILENCE })
    }

    /// From 0 to 1.
    pub fn set_music_volume(&mut self, volume: f32) {
        self.music_volume = decibels(music::VOLUME * volume);
        if let Some(music) = &mut self.music {
            music.set_volume(self.music_volume, Tween::default());
        }
    }

    /// Loops the tape, and fades out the one before it.
    pub fn play_music(&mut self, tape: Tape) {
        if let Some(music) = &mut self.music {
            music.stop(Tween { duration: Duration::from_millis(600), ..Tween::default() });
        }
        self.music = self.manager.play(load(tape).loop_region(..).volume(self.music_volume)).ok();
    }

    /// A noise for which the mixer has no voice left is dropped.
    pub fn play(&mut self, noise: Noise) {
        let sound = self.sounds[noise.sound as usize]
            .volume(decibels(noise.volume))
            .playback_rate(Semitones(noise.semitones.into()))
            .panning(noise.pan);
        let _ = self.manager.play(sound);
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }
}

/// kira takes −60 dB for silence.
fn decibels(volume: f32) -> Decibels {
    Decibels(20.0 * volume.max(0.001).log10())
}

fn load(tape: Tape) -> StaticSoundData {
    StaticSoundData {
        sample_rate: SAMPLE_RATE,
        frames: tape.samples.into_iter().map(Frame::from_mono).collect(),
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}
