//! The `giftfall-server` program.

use std::io::Write;
use std::process::ExitCode;

use giftfall_server::Error;
use giftfall_server::cli::{self, ServerFlags};

fn main() -> ExitCode {
    let flags = match cli::parse::<ServerFlags>() {
        Ok(flags) => flags,
        Err(code) => return code,
    };
    tracing_subscriber::fmt().with_writer(std::io::stderr).log_internal_errors(false).init();
    match serve(&flags) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            cli::complain("giftfall-server", error);
            ExitCode::FAILURE
        }
    }
}

fn serve(flags: &ServerFlags) -> Result<(), Error> {
    let listener = giftfall_server::bind(flags.listen)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        // Whoever reads the line below may signal at once, so the handlers come first.
        let stop = stop_signal()?;
        let _ = writeln!(std::io::stdout(), "listening on {}", listener.local_addr()?);
        giftfall_server::run(listener, flags.config(), stop).await
    })
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
