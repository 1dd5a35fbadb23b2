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

    fn add(&mut self, noise: Noise) -> &mut Noise {
        if self.0.len() >= MAX_WAITING_NOISES {
            self.0.remove(0);
        }
        self.0.push_mut(noise)
    }

    pub fn append(&mut self, other: &mut Self) {
        for noise in other.take() {
            self.add(noise);
        }
    }

    pub fn take(&mut self) -> impl Iterator<Item = Noise> {
        self.0.drain(..)
    }
}

/// The way to the sound thread. With no device, or when muted, it swallows what it is given.
pub struct Speaker {
    orders: Option<SyncSender<Order>>,
    music_volume: Option<f32>,
}

enum Order {
    Play(Noise),
    MusicVolume(f32),
}

impl Speaker {
    pub fn new(muted: bool) -> Self {
        if muted {
            return Self { orders: None, music_volume: None };
        }
        let (sender, orders) = sync_channel(MAX_WAITING_NOISES);
        let thread = std::thread::Builder::new().name("sound".to_owned()).spawn(move || {
            let Some(mut mixer) = Mixer::<Device>::open() else {
                return crate::complain("no sound device was found, so the game is silent");
            };
            // Noises asked for while the sounds were being made are stale by now.
            let waiting: Vec<_> =
                orders.try_iter().filter(|order| matches!(order, Order::MusicVolume(_))).collect();
            for order in waiting.into_iter().chain(&orders) {
                match order {
                    Order::Play(noise) => mixer.play(noise),
                    Order::MusicVolume(volume) => mixer.set_music_volume(volume),
                }
            }
        });
        Self { orders: thread.ok().map(|_| sender), music_volume: None }
    }

    /// Volumes are from 0 to 1.
    pub fn play(&mut self, noises: &mut Noises, effects_volume: f32, music_volume: f32) {
        let send =
            |order| self.orders.as_ref().is_some_and(|orders| orders.try_send(order).is_ok());
        if self.music_volume != Some(music_volume) && send(Order::MusicVolume(music_volume)) {
            self.music_volume = Some(music_volume);
        }
        for noise in noises.take() {
            send(Order::Play(Noise { volume: noise.volume * effects_volume, ..noise }));
        }
    }
}
