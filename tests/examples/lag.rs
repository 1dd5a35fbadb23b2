//! Puts a slow link in front of a server, to feel the netcode at work.
//!
//!     cargo run --release --example lag -- 127.0.0.1:2412 150

use std::process::ExitCode;
use std::time::Duration;

use giftfall_tests::real::Proxy;

fn main() -> ExitCode {
    let argument = |index| std::env::args().nth(index).unwrap_or_default();
    let (Ok(server), Ok(round_trip_ms)) = (argument(1).parse(), argument(2).parse()) else {
        eprintln!("usage: cargo run --release --example lag -- SERVER_IP:PORT ROUND_TRIP_MS");
        return ExitCode::from(2);
    };
    let proxy = Proxy::start(server, Duration::from_millis(round_trip_ms));
    println!("listening on {}\nEnter cuts every connection, and Ctrl-C stops.", proxy.address);
    std::io::stdin().lines().map_while(Result::ok).for_each(|_| proxy.cut());
    loop {
        std::thread::park();
    }
}
