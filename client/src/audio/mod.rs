//! Sound. Everything is synthesised at start-up, on a thread that then feeds the mixer.

#[cfg(target_os = "linux")]
mod device;
mod effects;
mod mixer;
mod music;
mod synth;

use std::sync::mpsc::{SyncSender, sync_channel};

pub use effects::Sound;
#[cfg(not(target_os = "linux"))]
use kira::DefaultBackend as Device;
pub use mixer::Mixer;

#[cfg(target_os = "linux")]
use self::device::Device;
use crate::paint::PICTURE;

const MAX_WAITING_NOISES: usize = 64;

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
pub struct Noises(Vec<Noise>);

impl Noises {
    /// `x` is where in the picture it comes from.
    pub fn play(&mut self, sound: Sound, x: f32) -> &mut Noise {
        let pan = (x / PICTURE.x * 2.0 - 1.0).clamp(-1.0, 1.0) * 0.7;
        self.add(Noise { sound, pan, volume: 1.0, semitones: 0.0 })
    }

    pub fn add(&mut self, noise: Noise) -> &mut Noise {
        if self.0.len() >= MAX_WAITING_NOISES {
            self.0.remove(0);
        }
        self.0.push_mut(noise)
    }

    pub fn take(&mut self) -> impl Iterator<Item = Noise> {
        self.0.drain(..)
    }
}

/// The way to the sound thread. With no device, or when muted, it swallows what it is given.
pub struct Speaker(Option<SyncSender<Noise>>);

impl Speaker {
    pub fn new(muted: bool) -> Self {
        if muted {
            return Self(None);
        }
        let (sender, noises) = sync_channel(MAX_WAITING_NOISES);
        let thread = std::thread::Builder::new().name("sound".to_owned()).spawn(move || {
            let Some(mut mixer) = Mixer::<Device>::open() else {
                return crate::complain("no sound device was found, so the game is silent");
            };
            mixer.start_music();
            // What was asked for while the sounds were being made is stale by now.
            noises.try_iter().for_each(drop);
            noises.iter().for_each(|noise| mixer.play(noise));
        });
        Self(thread.ok().map(|_| sender))
    }

    pub fn play(&self, noises: &mut Noises) {
        for noise in noises.take() {
            if let Some(sender) = &self.0 {
                let _ = sender.try_send(noise);
            }
        }
    }
}
