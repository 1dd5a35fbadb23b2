//! A request that is cheap to send must not cost the server or a room a great deal.
//!
//! Nothing here is timed by the clock. A rate is checked against the room's own ticks, which pass more
//! slowly on a busy machine, but never faster than time.

use std::time::Instant;

use giftfall_tests::real::*;
use serde_json::{Value, json};

use crate::limits::{PROXIED, join_from, to, unnoticed};

/// How many of the `attempts` succeed, and the whole seconds that they took, rounded up.
fn successes(attempts: u32, attempt: impl FnMut(&u32) -> bool) -> (u64, u64) {
    let start = Instant::now();
    ((0..attempts).filter(attempt).count() as u64, start.elapsed().as_secs() + 1)
}

#[test]
fn coming_and_going_is_rated_for_that_address_alone_and_so_are_its_log_lines() {
    let server = Server::start(&[&PROXIED[..], &["--max-players-per-address", "16"]].concat());
    unnoticed(&server, |room| {
        let (joins, seconds) = successes(200, |_| {
            let (mut visitor, answer) = join_from(&server, "192.0.2.1", to(room));
            let _ = visitor.websocket.close(None);
            while visitor.receive().is_some() {}
            assert!(["welcome", "rate_limited"].contains(&answer.as_str()), "{answer}");
            answer == "welcome"
        });
        assert!((64..=64 + seconds / 4).contains(&joins), "{joins} in {seconds} s");
        assert_eq!(join_from(&server, "192.0.2.2", to(room)).1, "welcome");

        server.process.logged("address=192.0.2.2");
        let lines =
            |words| server.process.log().iter().filter(|line| line.contains(words)).count() as u64;
        assert!(lines("joined") == joins + 2 && lines("refused") <= 20 * (seconds + 1));
    });
}

#[test]
fn resuming_again_and_again_is_rated_for_that_seat_alone_and_never_loses_it() {
    let server = Server::start(&[]);
    unnoticed(&server, |room| {
        let resume = |welcome: &Value| {
            let join = json!({"name": "Ben", "room": room, "resume": welcome["resume"]});
            JsonClient::connect(server.address).ask(json!({"join": join}))
        };
        let [ben, cleo] =
            ["Ben", "Cleo"].map(|name| JsonClient::join(server.address, name, room).welcome);
        let (resumes, seconds) = successes(40, |_| {
            let answer = resume(&ben);
            assert!(
                answer["welcome"] == ben || answer["error"]["code"] == "unavailable",
                "{answer}"
            );
            answer["welcome"] == ben
        });
        assert!((10..=10 + seconds / 2).contains(&resumes), "{resumes} in {seconds} s");
        assert_eq!(resume(&cleo)["welcome"], cleo);
        wait_until("the seat", || resume(&ben)["welcome"] == ben);
    });
}
