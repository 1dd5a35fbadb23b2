//! What a host can set.

use giftfall_shared::protocol::ROUND_SECONDS;
use std::num::NonZeroUsize;

use crate::Error;

pub(crate) const MAX_THREADS: usize = 1024;

/// A server's settings. Start from [`Config::default`]; later releases add fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The length of a round, from 5 to 600.
    pub round_seconds: u16,
    /// Makes the drops repeatable, and so foreseeable. Room codes and tokens stay random.
    pub seed: Option<u64>,
    /// Worker threads that run rooms. `None` means one per core.
    pub threads: Option<NonZeroUsize>,
    /// With this many rooms open, quick play joins a round under way and `new` is refused.
    pub max_rooms: usize,
    /// Open sockets of any kind. Further ones are answered with HTTP 503.
    pub max_connections: usize,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            round_seconds: 90,
            seed: None,
            threads: None,
            max_rooms: 2000,
            max_connections: 10_000,
        }
    }
}

impl Config {
    pub(crate) fn check(&self) -> Result<(), Error> {
        if !ROUND_SECONDS.contains(&self.round_seconds) {
            let (shortest, longest) = ROUND_SECONDS.into_inner();
            return Err(Error::Config(format!("round_seconds must be {shortest} to {longest}")));
        }
        if self.worker_count() > MAX_THREADS {
            return Err(Error::Config(format!("threads must be at most {MAX_THREADS}")));
        }
        Ok(())
    }

    pub(crate) fn worker_count(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }
}
