//! The clock, randomness, and standard output and error.

use std::io::Write;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::platform::System;

pub struct Os;

impl System for Os {
    fn now(&self) -> Duration {
        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        EPOCH.elapsed()
    }

    fn local_time(&self, unix_seconds: u64) -> String {
        let time = Timestamp::from_second(unix_seconds as i64).unwrap_or_default();
        time.to_zoned_datetime(TimeZone::system()).strftime("%a %-d %b %Y, %H:%M").to_string()
    }

    fn random_seed(&self) -> u64 {
        getrandom::u64().unwrap_or(1)
    }

    /// One line, whatever a server put in it and even if standard output is closed.
    fn print(&self, line: &str) {
        let _ = writeln!(std::io::stdout(), "{}", line.replace(char::is_control, " "));
    }

    fn complain(&self, line: &str) {
        giftfall_shared::console::complain("giftfall", line);
    }
}
