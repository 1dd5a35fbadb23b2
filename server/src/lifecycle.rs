//! How far a server has come in stopping.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifecycle {
    Open,
    /// It opens no more rooms, and is looking for other servers to take those that it has.
    HandingOver,
    /// Rounds play to their end, and no new one starts.
    Draining,
}

#[derive(Debug, Default)]
pub struct SharedLifecycle(AtomicU8);

impl SharedLifecycle {
    pub fn get(&self) -> Lifecycle {
        [Lifecycle::Open, Lifecycle::HandingOver, Lifecycle::Draining]
            [usize::from(self.0.load(Relaxed))]
    }

    pub fn set(&self, lifecycle: Lifecycle) {
        self.0.store(lifecycle as u8, Relaxed);
    }
}
