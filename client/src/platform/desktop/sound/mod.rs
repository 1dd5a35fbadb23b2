//! A thread that makes the sounds at start-up, and then feeds the mixer.

#[cfg(target_os = "linux")]
mod device;
mod mixer;

use std::sync::mpsc::{SyncSender, sync_channel};

#[cfg(target_os = "linux")]
use device::Device;
#[cfg(not(target_os = "linux"))]
use kira::DefaultBackend as Device;
pub use mixer::Mixer;

use super::system::Os;
use crate::audio::{MAX_WAITING_NOISES, Noise};
use crate::platform::{Speaker, System};

pub(super) struct SoundThread {
    orders: SyncSender<Order>,
    music_volume: Option<f32>,
}

enum Order {
    Play(Noise),
    MusicVolume(f32),
}

impl SoundThread {
    pub fn start() -> Self {
        let (sender, orders) = sync_channel(MAX_WAITING_NOISES);
        let _ = std::thread::Builder::new().name("sound".to_owned()).spawn(move || {
            let Some(mut mixer) = Mixer::<Device>::open() else {
                return Os.complain("no sound device was found, so the game is silent");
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
        Self { orders: sender, music_volume: None }
    }
}

impl Speaker for SoundThread {
    fn play(&mut self, noise: Noise) {
        let _ = self.orders.try_send(Order::Play(noise));
    }

    fn set_music_volume(&mut self, volume: f32) {
        if self.music_volume != Some(volume)
            && self.orders.try_send(Order::MusicVolume(volume)).is_ok()
        {
            self.music_volume = Some(volume);
        }
    }
}
