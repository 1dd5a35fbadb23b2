//! How far a server has come in stopping.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Open,
    /// A cluster's node takes nobody new, and is looking for others to take its rooms.
    Closing,
    /// Its rooms stand still until they have been passed on.
    HandingOver,
    /// Rounds play to their end, and no new one starts.
    Draining,
}

#[derive(Debug, Default)]
pub struct SharedStage(AtomicU8);

impl SharedStage {
    pub fn get(&self) -> Stage {
        [Stage::Open, Stage::Closing, Stage::HandingOver, Stage::Draining]
            [usize::from(self.0.load(Relaxed))]
    }

    pub fn set(&self, stage: Stage) {
        self.0.store(stage as u8, Relaxed);
    }
}
