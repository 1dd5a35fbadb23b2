//! A request that is cheap to send must not cost the server or a room a great deal.
//!
//! Each test counts how much of a flood gets through, and allows for however long the flood took. So a
//! slow machine cannot fail one.

use std::time::Instant;

use giftfall_tests::real::*;
use serde_json::{Value, json};

use crate::limits::{join_from, to, unnoticed};

/// Sixteen graphemes, which normalise to over 200 letters.
fn hostile_name(number: u32) -> String {
    format!("{}{number:03}", "\u{fdfa}".repeat(13))
}

/// How many of the `attempts` succeed, and the whole seconds that they took, rounded up.
fn successes(attempts: u32, attempt: impl FnMut(&u32) -> bool) -> (u64, u64) {
    let start = Instant::now();
    ((0..attempts).filter(attempt).count() as u64, start.elapsed().as_secs() + 1)
}

#[test]
fn coming_and_going_is_rated_for_that_address_alone_and_so_are_its_log_lines() {
    let server = Server::start(&["--max-players-per-address", "16"]);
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
                answer["welcome"] == ben || answer["error"]["code"] == "rate_limited",
                "{answer}"
            );
            answer["welcome"] == ben
        });
        assert!((10..=10 + seconds / 2).contains(&resumes), "{resumes} in {seconds} s");
        assert_eq!(resume(&cleo)["welcome"], cleo);
        wait_until("the seat", || resume(&ben)["welcome"] == ben);
    });
}

#[test]
fn a_flood_of_hostile_renames_reaches_the_room_at_a_bounded_rate_and_the_last_one_holds() {
    const RENAMES: u32 = 500;
    let server = Server::start(&[]);
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let mut ben = JsonClient::join(server.address, "Ben", &ada.room());
    let tick = |state: &Value| state["tick"].as_u64().unwrap();
    let first = tick(&ada.state_where(|state| state["players"][1].is_object()));
    std::thread::spawn(move || {
        // Four in each frame, which is as many as the socket may carry for good.
        for number in 1..=RENAMES {
            ben.send(json!({"name": hostile_name(number)}));
            if number % 4 == 0 {
                ben.state_where(|_| true);
            }
        }
        ben.linger();
    });
    let (mut names, mut last) = (Vec::new(), first);
    ada.state_where(|state| {
        assert_eq!(tick(state), std::mem::replace(&mut last, tick(state)) + 2);
        names.push(state["players"][1]["name"].clone());
        state["players"][1]["name"] == hostile_name(RENAMES)
    });
    names.dedup();
    let seconds = (last - first).div_ceil(60);
    assert!(names.len() as u64 <= 21 + 4 * seconds, "{} names in {seconds} s", names.len());
}

#[test]
fn quick_play_with_a_hostile_name_is_checked_against_a_long_list_of_bans() {
    const BANS: u32 = 64;
    let server = Server::start(&[]);
    unnoticed(&server, |_| {
        let host = Watcher::join(server.address, "Host", "quick");
        for number in 0..BANS {
            let mut guest = JsonClient::join(server.address, &hostile_name(number), &host.room);
            host.send(json!({"kick": guest.welcome["you"]}));
            assert_eq!(guest.error(), "kicked");
        }
        let room_of = |name: &str| {
            let mut guest = JsonClient::join(server.address, name, "quick");
            guest.websocket.close(None).unwrap();
            while guest.receive().is_some() {}
            guest.room()
        };
        for number in [0, BANS - 1] {
            assert_ne!(room_of(&hostile_name(number)), host.room);
        }
        wait_until("one room to be left", || server.get("/rooms").1.matches("code").count() == 1);
        assert_eq!(room_of(&hostile_name(BANS)), host.room);
    });
}
