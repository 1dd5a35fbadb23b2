//! Keeps servers and their load generator off each other's cores, as if on two machines.

use rustix::process::Pid;
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

/// While it lives, this thread stays on the generator's core.
pub struct Cores {
    all: CpuSet,
}

impl Cores {
    /// Moves every thread of these processes to the first core, and this thread to the last.
    pub fn divide(servers: &[u32]) -> Self {
        let all = sched_getaffinity(None).unwrap();
        let allowed: Vec<_> = (0..CpuSet::MAX_CPU).filter(|&core| all.is_set(core)).collect();
        for server in servers {
            for thread in std::fs::read_dir(format!("/proc/{server}/task")).unwrap() {
                let id = thread.unwrap().file_name().to_string_lossy().parse().unwrap();
                confine(Pid::from_raw(id), allowed[0]);
            }
        }
        confine(None, allowed[allowed.len() - 1]);
        Self { all }
    }
}

fn confine(thread: Option<Pid>, core: usize) {
    let mut only = CpuSet::new();
    only.set(core);
    sched_setaffinity(thread, &only).unwrap();
}

impl Drop for Cores {
    fn drop(&mut self) {
        let _ = sched_setaffinity(None, &self.all);
    }
}
