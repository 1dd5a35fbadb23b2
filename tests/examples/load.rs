//! One build's half of `tests/compare`: runs that build's server under that build's clients.
//!
//! Usage: `load SERVER_PROGRAM`. It answers each line on standard input with one line:
//!
//! | Order | Does | Answer |
//! |---|---|---|
//! | `start PLAYERS GAME` | Brings a server to the start of a round of `classic` or in an arena, and freezes it | Its process id |
//! | `turn` | Lets it run for one turn | |
//! | `finish` | Ends it | CPU µs and bytes per player-second, and MiB |

#![expect(clippy::unwrap_used, reason = "a benchmark that cannot go on has failed")]
#![expect(dead_code, reason = "the benchmark's modules have more than this needs")]

#[path = "../benches/server/crowd.rs"]
mod crowd;
#[path = "../benches/server/dialects.rs"]
mod dialects;
#[path = "../benches/server/recording.rs"]
mod recording;
#[path = "../benches/server/runner.rs"]
mod runner;

use std::process::Command;

use crowd::Crowd;
use giftfall_tests::real::Server;
use recording::Recording;
use runner::Runner;

fn start(program: &str, players: usize, game: &str, recording: &Recording) -> Runner {
    let arena = (game != "classic").then(|| &*game.to_owned().leak());
    let server = Server::launch(Command::new(program).args(runner::SERVER_FLAGS));
    let crowd = Crowd::in_play(server.address, players, crowd::JOINS_AT_ONCE, |index| {
        Box::new(dialects::Giftfall::new(recording.tape(arena, index), arena))
    });
    Runner::freeze(server, crowd)
}

fn main() {
    let (program, recording) = (std::env::args().nth(1).unwrap(), Recording::make());
    let mut runner = None;
    for order in std::io::stdin().lines().map(Result::unwrap) {
        match order.split(' ').collect::<Vec<_>>()[..] {
            ["start", players, game] => {
                let started = start(&program, players.parse().unwrap(), game, &recording);
                println!("{}", runner.insert(started).server_id());
            }
            ["turn"] => {
                runner.as_mut().unwrap().take_turn();
                println!();
            }
            ["finish"] => {
                let usage = runner.take().unwrap().finish();
                println!("{} {} {}", usage.cpu_us, usage.bytes, usage.memory_mib);
            }
            _ => panic!("there is no order {order:?}"),
        }
    }
}
