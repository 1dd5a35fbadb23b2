//! The real programs, on loopback sockets and a virtual display.
//!
//! Nothing here asserts on speed. Tests wait for conditions, under one generous limit.

mod browser;
mod caddy;
mod certificate;
mod desktop;
mod devtools;
mod guest;
mod json_client;
mod lan;
mod namespaces;
mod nginx;
mod no_jit;
mod process;
mod proxy;
mod pulse_audio;
mod redis_server;
mod release;
mod server;
mod taps;
mod watcher;

use std::time::{Duration, Instant};

pub use browser::{Browser, Control, Device, HOST_NAME, Tab};
pub use caddy::Caddy;
pub use certificate::Certificate;
pub use desktop::{Desktop, Screenshot, Window};
pub use guest::{Fetched, fetch, load_and_join};
pub use json_client::JsonClient;
pub use lan::Lan;
pub use namespaces::{Machine, is_isolated, isolated, this_program_isolated};
pub use nginx::Nginx;
pub use no_jit::NoJit;
pub use process::{Exit, Process, program, program_in_shell};
pub use proxy::Proxy;
pub use pulse_audio::PulseAudio;
pub use redis_server::Redis;
pub use release::Release;
pub use server::{Metrics, Server};
pub use watcher::Watcher;

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(180);

/// Polls until `check` gives a value.
#[track_caller]
pub fn wait_for<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(value) = check() {
            return value;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(15));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut check: impl FnMut() -> bool) {
    wait_for(what, || check().then_some(()));
}
