//! A thread that makes the sounds at start-up, and then feeds the mixer.

#[cfg(target_os = "linux")]
#[cfg_attr(
    not(any(
        target_arch = "aarch64",
        all(target_env = "gnu", any(target_arch = "x86_64", target_arch = "x86"))
    )),
    path = "no_device.rs"
)]
mod device;
mod mixer;

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use device::Device;
use giftfall_shared::sim::Tune;
#[cfg(not(target_os = "linux"))]
use kira::DefaultBackend as Device;
pub use mixer::Mixer;

use super::background::{self, take_outcome};
use super::system::Os;
use crate::audio::{MAX_WAITING_NOISES, Noise, Tape, music};
use crate::platform::{Speaker, System};

/// How soon sound is back after a device has been unplugged, or plugged in.
const DEVICE_CHECK_INTERVAL: Duration = Duration::from_secs(3);

pub(super) struct SoundThread {
    orders: SyncSender<Order>,
    music_volume: Option<f32>,
    tune: Option<Tune>,
    /// A tune takes long enough to make that the noises would have to wait for it.
    recording: Option<Receiver<Tape>>,
    /// A tune for which there has been no space among the orders.
    unsent: Option<Order>,
}

enum Order {
    Play(Noise),
    Music(Tape),
    MusicVolume(f32),
}

impl SoundThread {
    pub fn start() -> Self {
        let (sender, orders) = sync_channel(MAX_WAITING_NOISES);
        let _ = std::thread::Builder::new().name("sound".to_owned()).spawn(move || mix(&orders));
        Self { orders: sender, music_volume: None, tune: None, recording: None, unsent: None }
    }
}

fn mix(orders: &Receiver<Order>) {
    let mut mixer = Mixer::<Device>::default();
    if !mixer.keep_a_device() {
        Os.complain("no sound device was found, so the game is silent");
    }
    // Noises asked for while the sounds were being made are stale by now.
    for order in orders.try_iter().filter(|order| !matches!(order, Order::Play(_))) {
        obey(&mut mixer, order);
    }
    loop {
        let next_check = Instant::now() + DEVICE_CHECK_INTERVAL;
        while let Some(wait) = next_check.checked_duration_since(Instant::now()) {
            match orders.recv_timeout(wait) {
                Ok(order) => obey(&mut mixer, order),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
        mixer.keep_a_device();
    }
}

fn obey(mixer: &mut Mixer<Device>, order: Order) {
    match order {
        Order::Play(noise) => mixer.play(noise),
        Order::Music(tape) => mixer.play_music(tape),
        Order::MusicVolume(volume) => mixer.set_music_volume(volume),
    }
}

impl Speaker for SoundThread {
    fn play(&mut self, noise: Noise) {
        let _ = self.orders.try_send(Order::Play(noise));
    }

    fn set_music(&mut self, tune: &Tune, volume: f32) {
        // One is made at a time, and none while it would not be heard.
        if volume > 0.0 && self.recording.is_none() && self.tune.as_ref() != Some(tune) {
            let tune = self.tune.insert(tune.clone()).clone();
            self.recording = Some(background::run(move || music::record(&tune)));
        }
        if let Some(order) =
            take_outcome(&mut self.recording).map(Order::Music).or(self.unsent.take())
            && let Err(TrySendError::Full(order)) = self.orders.try_send(order)
        {
            self.unsent = Some(order);
        }
        if self.music_volume != Some(volume)
            && self.orders.try_send(Order::MusicVolume(volume)).is_ok()
        {
            self.music_volume = Some(volume);
        }
    }
}
