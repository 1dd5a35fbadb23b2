//! The limit on open sockets, which a held seat may exceed to get back.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub struct SocketLimit {
    open: Arc<AtomicUsize>,
    max: usize,
}

/// An open socket's place in the count, until it is dropped.
#[derive(Debug)]
pub struct Slot {
    open: Arc<AtomicUsize>,
    /// It is over the limit, and good only for a resume.
    pub is_spare: bool,
}

impl SocketLimit {
    pub fn new(max: usize) -> Self {
        Self { open: Arc::default(), max }
    }

    pub fn open(&self) -> usize {
        self.open.load(Relaxed)
    }

    /// Only its join tells whether a socket is a resume. So while any seat is held, as many again
    /// as the limit are let in that far.
    pub fn take(&self, is_a_seat_held: bool) -> Option<Slot> {
        let before = self.open.fetch_add(1, Relaxed);
        let slot = Slot { open: Arc::clone(&self.open), is_spare: before >= self.max };
        (!slot.is_spare || (is_a_seat_held && before - self.max < self.max)).then_some(slot)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.open.fetch_sub(1, Relaxed);
    }
}
