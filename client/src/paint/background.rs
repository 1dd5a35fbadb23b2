//! Work that is too slow for a frame.

use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};

use cosmic_text::fontdb::Database;

/// How the platform does such work.
#[derive(Clone, Copy)]
pub struct Background {
    /// Runs a job without holding up the frame, or drops it.
    pub spawn: fn(Box<dyn FnOnce() + Send>),
    pub load_system_fonts: fn(&mut Database),
}

impl Background {
    pub(super) fn run<T: Send + 'static>(
        self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Receiver<T> {
        let (sender, outcome) = sync_channel(1);
        (self.spawn)(Box::new(move || drop(sender.send(job()))));
        outcome
    }
}

/// Empties `job` once it has ended, and returns what it made.
pub(super) fn take_outcome<T>(job: &mut Option<Receiver<T>>) -> Option<T> {
    let outcome = job.as_ref()?.try_recv();
    job.take_if(|_| !matches!(outcome, Err(TryRecvError::Empty)));
    outcome.ok()
}
