//! Work that is too slow for a frame.

use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};

/// Runs `job` on a thread of its own, or drops it if there can be none.
pub fn run<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, outcome) = sync_channel(1);
    let _ = std::thread::Builder::new().spawn(move || drop(sender.send(job())));
    outcome
}

/// Empties `job` once it has ended, and returns what it made.
pub fn take_outcome<T>(job: &mut Option<Receiver<T>>) -> Option<T> {
    let outcome = job.as_ref()?.try_recv();
    job.take_if(|_| !matches!(outcome, Err(TryRecvError::Empty)));
    outcome.ok()
}
