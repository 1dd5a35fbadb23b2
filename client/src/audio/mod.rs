//! Sound: the samples, all of them synthesised, and the noises that are waiting to be played.
//!
//! Each [`Sound`] and each tune is a recipe of notes and noise that is written to a [`Tape`].
//! Whatever wants to be heard adds a [`Noise`] to some [`Noises`], and the platform plays those
//! once a frame. Nothing here knows of a device.

mod calls;
mod effects;
pub mod music;
mod synth;

pub use effects::Sound;
use glam::Vec2;
pub use synth::{SAMPLE_RATE, Tape};

use crate::viewport::{Camera, PICTURE};

pub const MAX_WAITING_NOISES: usize = 64;

/// One playing of a sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    pub sound: Sound,
    /// From −1, left, to 1.
    pub pan: f32,
    pub volume: f32,
    pub semitones: f32,
}

impl Noise {
    pub fn volume(&mut self, volume: f32) -> &mut Self {
        self.volume = volume;
        self
    }

    pub fn semitones(&mut self, semitones: f32) -> &mut Self {
        self.semitones = semitones;
        self
    }
}

/// Noises that have been asked for and not yet played. Only the newest few are kept.
#[derive(Debug, Default)]
pub struct Noises {
    /// It says where in the picture a noise comes from, which sets its pan.
    pub camera: Camera,
    waiting: Vec<Noise>,
}

impl Noises {
    /// `x` is where in the picture, or in the camera's arena, it comes from.
    pub fn play(&mut self, sound: Sound, x: f32) -> &mut Noise {
        let across = self.camera.shrink(Vec2::X * x).x / PICTURE.x;
        let pan = (across * 2.0 - 1.0).clamp(-1.0, 1.0) * 0.7;
        self.add(Noise { sound, pan, volume: 1.0, semitones: 0.0 })
    }

    pub fn has(&self, sound: Sound) -> bool {
        self.waiting.iter().any(|noise| noise.sound == sound)
    }

    pub fn add(&mut self, noise: Noise) -> &mut Noise {
        if self.waiting.len() >= MAX_WAITING_NOISES {
            self.waiting.remove(0);
        }
        self.waiting.push_mut(noise)
    }

    pub fn append(&mut self, other: &mut Self) {
        for noise in other.take() {
            self.add(noise);
        }
    }

    pub fn take(&mut self) -> impl Iterator<Item = Noise> {
        self.waiting.drain(..)
    }
}
