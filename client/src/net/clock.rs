//! The one clock that frames and sessions go by.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

pub fn now() -> Duration {
    EPOCH.elapsed()
}
