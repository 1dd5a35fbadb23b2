//! Command-line conventions that the server and the game share.

use std::fmt::Display;
use std::io::Write;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use giftfall_shared::protocol::ROUND_SECONDS;

use crate::Config;
use crate::config::MAX_THREADS;

/// Runs Giftfall rooms for players to join.
#[derive(Parser)]
#[command(name = "giftfall-server", version)]
pub struct ServerFlags {
    /// Address and port to listen on [default: port 2412 on every interface]
    #[arg(long, value_name = "ADDR", env = "GIFTFALL_LISTEN", value_parser = listen_address)]
    pub listen: Option<SocketAddr>,
    /// Length of a round, 5 to 600
    #[arg(long, value_name = "N", env = "GIFTFALL_ROUND_SECONDS",
        default_value_t = Config::default().round_seconds,
        value_parser = clap::value_parser!(u16)
            .range(i64::from(*ROUND_SECONDS.start())..=i64::from(*ROUND_SECONDS.end())))]
    round_seconds: u16,
    /// Make the drops repeatable, for testing bots
    #[arg(long, value_name = "N", env = "GIFTFALL_SEED")]
    seed: Option<u64>,
    /// Worker threads [default: one per core]
    #[arg(long, value_name = "N", env = "GIFTFALL_THREADS",
        value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: Option<u16>,
}

impl ServerFlags {
    pub fn config(&self) -> Config {
        let threads = self.threads.and_then(|count| NonZeroUsize::new(count.into()));
        Config { round_seconds: self.round_seconds, seed: self.seed, threads, ..Config::default() }
    }
}

pub fn listen_address(text: &str) -> Result<SocketAddr, String> {
    let resolved = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    resolved.ok_or_else(|| "give an address and a port, such as 127.0.0.1:2412".to_owned())
}

/// Parses the command line, or prints help or a one-line usage error and gives the exit code.
pub fn parse<Flags: Parser>() -> Result<Flags, ExitCode> {
    Flags::try_parse().map_err(|error| {
        if !error.use_stderr() {
            let _ = error.print();
            return ExitCode::SUCCESS;
        }
        let text = error.render().to_string();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        let program = Flags::command().get_name().to_owned();
        complain(&program, format_args!("{cause}; see {program} --help"));
        ExitCode::from(2)
    })
}

/// Prints one line to standard error, whatever the message holds and even if that is closed.
pub fn complain(program: &str, message: impl Display) {
    let message = message.to_string();
    let words: Vec<_> = message.split(|c: char| c.is_whitespace() || c.is_control()).collect();
    let line = words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let _ = writeln!(std::io::stderr(), "{program}: {line}");
}
