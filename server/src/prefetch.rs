//! Asks the processor for memory shortly before it is needed.
//!
//! A room runs for microseconds and then rests for 33 ms, by when its state has left the caches.
//! Found missing one line at a time, it costs about as much to fetch as to work on. Asked for all at
//! once, it arrives while the kernel reads the room's sockets. Nothing here can change a result.

const CACHE_LINE_BYTES: usize = 64;

/// Fetches `value` itself, but nothing that it points to.
pub fn prefetch<T: ?Sized>(value: &T) {
    Span::of(value).prefetch();
}

/// Where something was last seen. It is only ever a hint, so it may be out of date.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    start: usize,
    end: usize,
}

impl Span {
    pub fn of<T: ?Sized>(value: &T) -> Self {
        Self::at(std::ptr::from_ref(value).cast(), size_of_val(value))
    }

    pub fn at(start: *const (), bytes: usize) -> Self {
        Self { start: start.addr(), end: start.addr().saturating_add(bytes) }
    }

    pub fn prefetch(self) {
        let mut line = self.start - self.start % CACHE_LINE_BYTES;
        while line < self.end {
            prefetch_line(line);
            line += CACHE_LINE_BYTES;
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "`std::hint::prefetch_read` is not stable yet")]
fn prefetch_line(address: usize) {
    use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
    // SAFETY: every x86-64 has the instruction, and it never faults, whatever the address.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(std::ptr::without_provenance(address)) }
}

#[cfg(not(target_arch = "x86_64"))]
fn prefetch_line(_: usize) {}
