//! This build's server beside another's, in short turns. `tests/compare` builds both and runs this.
//!
//! The two may speak different binary protocols, so each has a load generator of its own in a process
//! of its own. `examples/load.rs` is that program, and lists its orders.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::Table;
use crate::cores::Cores;
use crate::runner::{TURNS, Usage};

const PLAYERS: usize = 400;
/// Those that release 2 has too.
const GAMES: [&str; 6] = ["village", "rooftops", "pond", "workshop", "ridge", "classic"];

struct Build {
    generator: Child,
    answers: BufReader<ChildStdout>,
}

impl Build {
    /// `target` is the folder that cargo built it in.
    fn open(target: &str) -> Self {
        let mut command = Command::new(Path::new(target).join("debug/examples/load"));
        command.arg(Path::new(target).join("release/giftfall-server"));
        let mut generator = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { answers: BufReader::new(generator.stdout.take().unwrap()), generator }
    }

    fn order(&mut self, order: &str) -> Vec<f64> {
        writeln!(self.generator.stdin.as_ref().unwrap(), "{order}").unwrap();
        let mut answer = String::new();
        assert!(self.answers.read_line(&mut answer).unwrap() > 0, "a load generator has failed");
        answer.split_whitespace().map(|number| number.parse().unwrap()).collect()
    }
}

impl Drop for Build {
    /// Waiting closes its input, which ends it and its server.
    fn drop(&mut self) {
        let _ = self.generator.wait();
    }
}

fn play_a_round(mut builds: [&mut Build; 2], game: &str) -> [Usage; 2] {
    let start = format!("start {PLAYERS} {game}");
    let servers = builds.each_mut().map(|build| build.order(&start)[0] as u32);
    let _cores = Cores::divide(&servers, &builds.each_ref().map(|build| build.generator.id()));
    for _ in 0..TURNS {
        builds.iter_mut().for_each(|build| drop(build.order("turn")));
    }
    builds.map(|build| {
        let [cpu_us, bytes, memory_mib] = build.order("finish").try_into().unwrap();
        Usage { cpu_us, bytes, memory_mib }
    })
}

/// With no `games`, it plays all of [`GAMES`].
pub fn compare(table: &mut Table, own: &str, other: &str, games: &[String]) {
    let (mut own, mut other) = (Build::open(own), Build::open(other));
    for game in
        GAMES.into_iter().filter(|game| games.is_empty() || games.iter().any(|asked| asked == game))
    {
        // Each is started first once.
        let [own_first, other_second] = play_a_round([&mut own, &mut other], game);
        let [other_first, own_second] = play_a_round([&mut other, &mut own], game);
        let means = |figure: fn(&Usage) -> f64| {
            [[&own_first, &own_second], [&other_first, &other_second]]
                .map(|[first, second]| (figure(first) * figure(second)).sqrt())
        };
        for (name, [own, other], most) in [
            ("CPU µs per player-second", means(|usage| usage.cpu_us), 0.9),
            ("bytes a second to a client", means(|usage| usage.bytes), 1.0),
        ] {
            let figure = format!("{game}: {name}, {own:.0} over the other build's {other:.0}");
            table.check(&figure, own / other, ..=most);
        }
        let [own, other] = means(|usage| usage.memory_mib);
        table
            .fact(&format!("{game}: MiB, {own:.1} over the other build's {other:.1}"), own / other);
    }
}
