//! Keeps servers and their load generator off each other's cores, as if on two machines.

use rustix::process::Pid;
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

/// When it is dropped, this thread and the generators may use every core again.
pub struct Cores {
    all: CpuSet,
    generators: Vec<Option<Pid>>,
}

impl Cores {
    /// Moves every thread of the `servers` to the first core, and this thread and the main threads of
    /// the `generators` to the last.
    pub fn divide(servers: &[u32], generators: &[u32]) -> Self {
        let all = sched_getaffinity(None).unwrap();
        let allowed: Vec<_> = (0..CpuSet::MAX_CPU).filter(|&core| all.is_set(core)).collect();
        for server in servers {
            for thread in std::fs::read_dir(format!("/proc/{server}/task")).unwrap() {
                let id = thread.unwrap().file_name().to_string_lossy().parse().unwrap();
                confine(Pid::from_raw(id), allowed[0]);
            }
        }
        let others = generators.iter().map(|&id| Pid::from_raw(id.try_into().unwrap()));
        let generators: Vec<_> = others.chain([None]).collect();
        generators.iter().for_each(|&thread| confine(thread, allowed[allowed.len() - 1]));
        Self { all, generators }
    }
}

fn confine(thread: Option<Pid>, core: usize) {
    let mut only = CpuSet::new();
    only.set(core);
    sched_setaffinity(thread, &only).unwrap();
}

impl Drop for Cores {
    fn drop(&mut self) {
        for &thread in &self.generators {
            let _ = sched_setaffinity(thread, &self.all);
        }
    }
}
