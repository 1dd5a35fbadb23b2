//! The clock, randomness, Ctrl-C, and standard output and error.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use giftfall_shared::alone::LocalDate;
use giftfall_shared::user_toml;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{background, crash_log};
use crate::platform::{ChosenFile, System};
use crate::words::{self, tr};

/// How long a game that has been interrupted has to save its replay.
const STOP_LIMIT: Duration = Duration::from_secs(10);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Os;

/// From here on Ctrl-C, or the end of the desktop's session, lets the frame loop end properly. A
/// second one, or a stalled loop, does not.
pub fn catch_interrupts() {
    let _ = super::network::spawn_runtime("signals", async {
        if told_to_stop().await.is_ok() {
            IS_INTERRUPTED.store(true, Relaxed);
            let _ = tokio::time::timeout(STOP_LIMIT, told_to_stop()).await;
            std::process::exit(130);
        }
    });
}

#[cfg(unix)]
async fn told_to_stop() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        outcome = tokio::signal::ctrl_c() => outcome,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
use tokio::signal::ctrl_c as told_to_stop;

impl System for Os {
    fn now(&self) -> Duration {
        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        EPOCH.elapsed()
    }

    fn local_time(&self, unix_seconds: u64) -> String {
        let time = Timestamp::from_second(unix_seconds as i64).unwrap_or_default();
        let offset = TimeZone::system().to_offset(time);
        let (day, clock) =
            (LocalDate::at(unix_seconds, offset.seconds()).day, offset.to_datetime(time));
        words::date_with_time(day, clock.hour(), clock.minute())
    }

    fn local_date(&self) -> LocalDate {
        let now = Timestamp::now();
        let offset = TimeZone::system().to_offset(now);
        LocalDate::at(now.as_second().try_into().unwrap_or(0), offset.seconds())
    }

    fn random_seed(&self) -> u64 {
        getrandom::u64().unwrap_or(1)
    }

    fn is_interrupted(&self) -> bool {
        IS_INTERRUPTED.load(Relaxed)
    }

    fn take_last_crash(&self) -> Option<String> {
        let log = crash_log::take_last_crash()?;
        Some(tr!("crashed-last-time", log = log.display().to_string()))
    }

    fn open_link(&self, url: &str) {
        let url = url.to_owned();
        // It waits for a browser that runs in the terminal.
        background::run(move || {
            if let Err(error) = webbrowser::open(&url) {
                Os.complain(&format!("cannot open {url} in a browser: {error}"));
            }
        });
    }

    fn read_file(&self, path: &str) -> Option<ChosenFile> {
        // A file manager copies a file as its URL. A pipe or a device could hold up the frame for ever.
        let file = Path::new(path.trim_start_matches("file://"));
        let bytes = file.is_file().then(|| File::open(file).and_then(user_toml::read))?.ok()?;
        Some(ChosenFile { name: file.file_name()?.to_string_lossy().into_owned(), bytes })
    }

    /// One line, whatever a server put in it and even if standard output is closed.
    fn print(&self, line: &str) {
        let _ = writeln!(std::io::stdout(), "{}", line.replace(char::is_control, " "));
    }

    fn complain(&self, line: &str) {
        crash_log::note(&giftfall_shared::console::complain("giftfall", line));
    }
}
