//! Keeps a server and its load generator off each other's cores, as if on two machines.

use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

/// While it lives, this thread stays on the generator's core.
pub struct Cores {
    all: CpuSet,
    server: CpuSet,
    generator: CpuSet,
}

impl Cores {
    pub fn divide() -> Self {
        let all = sched_getaffinity(None).unwrap();
        let allowed: Vec<_> = (0..CpuSet::MAX_CPU).filter(|&core| all.is_set(core)).collect();
        let (mut server, mut generator) = (CpuSet::new(), CpuSet::new());
        server.set(allowed[0]);
        generator.set(allowed[allowed.len() - 1]);
        sched_setaffinity(None, &generator).unwrap();
        Self { all, server, generator }
    }

    /// A process that `start` starts stays on the server's core.
    pub fn for_server<T>(&self, start: impl FnOnce() -> T) -> T {
        sched_setaffinity(None, &self.server).unwrap();
        let started = start();
        sched_setaffinity(None, &self.generator).unwrap();
        started
    }
}

impl Drop for Cores {
    fn drop(&mut self) {
        let _ = sched_setaffinity(None, &self.all);
    }
}
