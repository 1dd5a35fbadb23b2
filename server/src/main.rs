//! The `giftfall-server` program.

use std::io::Write;
use std::process::ExitCode;

use giftfall_server::{Error, Flags, Settings};
use giftfall_shared::console;
use tokio::sync::oneshot;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

const PROGRAM: &str = "giftfall-server";
const MAX_WAITING_LOG_LINES: usize = 4096;

fn main() -> ExitCode {
    let flags = match console::parse::<Flags>() {
        Ok(flags) => flags,
        Err(code) => return code,
    };
    if let Some(folder) = &flags.export_static {
        let Err(error) = giftfall_server::export_static_site(folder) else {
            return ExitCode::SUCCESS;
        };
        console::complain(PROGRAM, error);
        return ExitCode::FAILURE;
    }
    let only_checks = flags.check_config;
    let (failure, code) = match flags.settings() {
        Ok(settings) if only_checks => {
            let _ = write!(std::io::stdout(), "{}", settings.to_toml());
            for reason in settings.config.read_arenas().unwrap_or_default().left_out {
                console::complain(PROGRAM, format_args!("left out: {reason}"));
            }
            return ExitCode::SUCCESS;
        }
        Ok(settings) => match serve(settings) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(error) => (error.to_string(), 1),
        },
        Err(mistake) => (mistake, 2),
    };
    console::complain(PROGRAM, failure);
    ExitCode::from(code)
}

/// A thread of its own writes the log, and lines that it has no room for are dropped. So a blocked
/// standard error never holds up a tick, not even one that panics.
fn start_logging() -> WorkerGuard {
    let (writer, flush_on_drop) = NonBlockingBuilder::default()
        .buffered_lines_limit(MAX_WAITING_LOG_LINES)
        .finish(std::io::stderr());
    tracing_subscriber::fmt()
        .with_writer(writer)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    std::panic::set_hook(Box::new(
        |panic| tracing::error!(report = ?panic.to_string(), "panicked"),
    ));
    flush_on_drop
}

fn serve(Settings { listen, config }: Settings) -> Result<(), Error> {
    let listener = giftfall_server::bind(listen)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let _log = start_logging();
    runtime.block_on(async {
        // Whoever reads the line below may signal at once, so the handlers come first.
        let mut signals = Signals::listen()?;
        let _ = writeln!(std::io::stdout(), "listening on {}", listener.local_addr()?);
        let (drain, told_to_drain) = oneshot::channel::<()>();
        let two_signals = async {
            signals.next().await;
            drop(drain);
            signals.next().await;
        };
        tokio::select! {
            outcome = giftfall_server::run(listener, config, async { drop(told_to_drain.await) }) => outcome,
            () = two_signals => Ok(()),
        }
    })
}

#[cfg(unix)]
struct Signals(tokio::signal::unix::Signal, tokio::signal::unix::Signal);
#[cfg(windows)]
struct Signals(tokio::signal::windows::CtrlC, tokio::signal::windows::CtrlBreak);

impl Signals {
    #[cfg(unix)]
    fn listen() -> std::io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self(signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?))
    }

    #[cfg(windows)]
    fn listen() -> std::io::Result<Self> {
        Ok(Self(tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_break()?))
    }

    async fn next(&mut self) {
        tokio::select! {
            _ = self.0.recv() => {}
            _ = self.1.recv() => {}
        }
    }
}
