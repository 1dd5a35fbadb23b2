//! Servers side by side in short turns, for ratios near 1.
//!
//! A shared machine's speed drifts by more than such a ratio's margin between one round and the next.
//! So all the servers are brought to the start of a round and frozen, and then run half a second each
//! until the round is over. None shares the machine with another, and all meet the same drift.

use std::time::Duration;

use giftfall_shared::protocol::FRAMES_PER_SECOND;
use giftfall_tests::real::Server;
use rustix::process::{Pid, Signal, kill_process};

use crate::cores::Cores;
use crate::crowd::{Crowd, Tally};
use crate::recording::Recording;
use crate::trials::{Contender, warn_if_saturated};

/// Unmeasured, while the caches fill again and the frames find their rhythm.
const THAW: Duration = Duration::from_millis(100);
const TURN: Duration = Duration::from_millis(400);
/// As many as fit in a round of 15 s. A server also runs a frame at once whenever it thaws.
const TURNS: u32 = 27;

struct Runner {
    server: Server,
    crowd: Crowd,
    cpu: Duration,
    tally: Tally,
}

impl Runner {
    fn signal(&self, signal: Signal) {
        let id = Pid::from_raw(self.server.process.id().try_into().unwrap()).unwrap();
        kill_process(id, signal).unwrap();
    }

    fn take_turn(&mut self) {
        self.signal(Signal::CONT);
        self.crowd.idle_for(THAW);
        let before = self.server.process.cpu_time();
        self.tally.absorb(self.crowd.play_for(TURN));
        self.cpu += self.server.process.cpu_time() - before;
        self.signal(Signal::STOP);
    }
}

/// CPU µs per player-second, over one round. Only for servers whose timers don't mind a freeze.
pub fn measure<const N: usize>(loads: [(Contender, usize); N], recording: &Recording) -> [f64; N] {
    let ready = |(contender, players): (Contender, usize)| {
        let server = contender.start(None);
        let crowd = contender.fill(&server, players, recording);
        let runner = Runner { server, crowd, cpu: Duration::ZERO, tally: Tally::default() };
        runner.signal(Signal::STOP);
        runner
    };
    let mut runners = loads.map(ready);
    let _cores = Cores::divide(&runners.each_ref().map(|runner| runner.server.process.id()));
    for _ in 0..TURNS {
        runners.iter_mut().for_each(Runner::take_turn);
    }
    for (runner, (_, players)) in runners.iter().zip(loads) {
        warn_if_saturated(&runner.tally, players, TURN * TURNS);
    }
    runners.map(|runner| {
        // By the frames that arrived, since a turn does not hold a whole number of them.
        let player_seconds = runner.tally.gaps_ms.len() as f64 / f64::from(FRAMES_PER_SECOND);
        runner.cpu.as_secs_f64() * 1e6 / player_seconds
    })
}
