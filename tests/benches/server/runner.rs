//! A server and its clients, which run only when it is their turn.
//!
//! A shared machine's speed drifts, between one round and the next, by more than the margin of a ratio
//! near 1. So two servers are brought to the start of a round and frozen, and then run half a second
//! each until the round is over. Neither shares the machine with the other, and both meet the same drift.

use std::time::Duration;

use giftfall_shared::protocol::FRAMES_PER_SECOND;
use giftfall_tests::real::Server;
use rustix::process::{Pid, Signal, kill_process};

use crate::crowd::{Crowd, Tally};

/// One worker, and rounds of 15 s.
pub const SERVER_FLAGS: [&str; 8] =
    ["--listen", "127.0.0.1:0", "--threads", "1", "--round-seconds", "15", "--seed", "2412"];
/// As many as fit in such a round. A server also runs a frame at once whenever it thaws.
pub const TURNS: u32 = 27;
/// Unmeasured, while the caches fill again and the frames find their rhythm.
const THAW: Duration = Duration::from_millis(100);
const TURN: Duration = Duration::from_millis(400);

pub struct Runner {
    server: Server,
    crowd: Crowd,
    cpu: Duration,
    tally: Tally,
}

pub struct Usage {
    /// Per player-second.
    pub cpu_us: f64,
    /// To one client in a second.
    pub bytes: f64,
    pub memory_mib: f64,
}

impl Runner {
    pub fn freeze(server: Server, crowd: Crowd) -> Self {
        let runner = Self { server, crowd, cpu: Duration::ZERO, tally: Tally::default() };
        runner.signal(Signal::STOP);
        runner
    }

    pub fn server_id(&self) -> u32 {
        self.server.process.id()
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.server_id().try_into().unwrap()).unwrap(), signal).unwrap();
    }

    pub fn take_turn(&mut self) {
        self.signal(Signal::CONT);
        self.crowd.idle_for(THAW);
        let before = self.server.process.cpu_time();
        self.tally.absorb(self.crowd.play_for(TURN));
        self.cpu += self.server.process.cpu_time() - before;
        self.signal(Signal::STOP);
    }

    /// Call it after [`TURNS`] turns.
    pub fn finish(self) -> Usage {
        self.crowd.warn_if_saturated(&self.tally, TURN * TURNS);
        // By the frames that arrived, since a turn does not hold a whole number of them.
        let player_seconds = self.tally.gaps_ms.len() as f64 / f64::from(FRAMES_PER_SECOND);
        Usage {
            cpu_us: self.cpu.as_secs_f64() * 1e6 / player_seconds,
            bytes: self.tally.bytes_received as f64 / player_seconds,
            memory_mib: self.server.process.memory_mib(),
        }
    }
}
