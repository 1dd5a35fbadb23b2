//! Stopping a server, and seeing inside it.

use giftfall_tests::real::*;
use rustix::fs::{CWD, Mode, mkfifoat};
use serde_json::json;

fn playing(server: &Server) -> JsonClient {
    let mut ada = JsonClient::host_classic(server.address, "Ada", "new");
    ada.send(json!({"ready": true}));
    ada.state_in("playing");
    ada
}

#[test]
fn either_signal_lets_the_round_finish_and_takes_back_only_held_seats() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start(&["--round-seconds", "8"]);
        let mut ada = playing(&server);
        let mut in_a_lobby = JsonClient::join(server.address, "Ben", "new");
        server.process.signal(signal);
        assert_eq!(ada.error(), "draining");
        assert_eq!([in_a_lobby.error(), in_a_lobby.error()], ["draining", "room_closed"]);
        assert_eq!(server.get("/healthz").0, 503);

        let mut join = json!({"join": {"name": "Ada", "room": ada.room()}});
        assert_eq!(
            JsonClient::connect(server.address).ask(join.clone())["error"]["code"],
            "draining"
        );
        join["join"]["resume"] = ada.welcome["resume"].take();
        ada = JsonClient::connect(server.address);
        assert!(ada.ask(join)["welcome"].is_object());
        assert_eq!(ada.error(), "draining");
        ada.state_in("results");
        assert_eq!(ada.error(), "room_closed");
        assert_eq!(server.process.wait().code, Some(0));
    }
}

#[test]
fn the_drain_limit_or_a_second_signal_ends_a_long_round() {
    let mut server = Server::start(&["--round-seconds", "600", "--drain-seconds", "1"]);
    let mut ada = playing(&server);
    server.process.signal("TERM");
    ada.next_where("error", |error| error["code"] == "room_closed");
    assert_eq!(server.process.wait().code, Some(0));

    let mut server = Server::start(&["--round-seconds", "600", "--drain-seconds", "600"]);
    let mut ada = playing(&server);
    server.process.signal("TERM");
    assert_eq!(ada.error(), "draining");
    ada.linger();
    server.process.signal("INT");
    assert_eq!(server.process.wait().code, Some(0));
}

#[test]
fn the_log_and_the_metrics_tell_the_story_and_keep_the_secrets() {
    let server = Server::start(&["--round-seconds", "5"]);
    let mut ada = JsonClient::host_classic(server.address, "A\" x=1 <b>", "new");
    JsonClient::connect(server.address).ask(json!({"join": {"name": "Ben", "room": "KX7QT"}}));
    ada.send(json!({"ready": true}));
    ada.state_in("results");
    let during = server.metrics();
    let counts = ["players", "rooms", "rounds_total"].map(|series| during.value(series));
    assert_eq!((counts, during.refusals("no_such_room")), ([1.0; 3], 1.0));
    for series in [
        "sent_bytes_total",
        "received_bytes_total",
        "tick_seconds_count",
        "tick_lateness_seconds_count",
    ] {
        assert!(during.value(series) > 0.0, "{series}");
    }
    ada.websocket.close(None).unwrap();

    assert!(server.process.logged("joined").contains(r#"names=["A\" x=1 <b>"]"#));
    for words in ["refused cause=no_such_room", "round over", "left"] {
        server.process.logged(words);
    }
    assert!(!server.process.log().concat().contains(ada.welcome["resume"].as_str().unwrap()));
    wait_until("nothing to be left", || {
        let after = server.metrics();
        ["players", "rooms", "connections"].iter().all(|series| after.value(series) == 0.0)
    });
}

#[test]
fn a_log_that_nobody_reads_holds_nothing_up() {
    // Standard error becomes a pipe that only the server itself holds open.
    let folder = tempfile::tempdir().unwrap();
    mkfifoat(CWD, folder.path().join("log"), Mode::RUSR | Mode::WUSR).unwrap();
    let mut blocked = program_in_shell("giftfall-server", r#"exec "$@" 2<>log"#);
    let mut server = Server::launch(blocked.current_dir(&folder).args(Server::LOOPBACK));
    // Each writes 200 bytes of log, and a pipe holds 64 KiB.
    for _ in 0..500 {
        let mut guest = JsonClient::join(server.address, &"🎁".repeat(16), "new");
        guest.websocket.close(None).unwrap();
    }
    playing(&server).websocket.close(None).unwrap();
    server.process.signal("TERM");
    assert_eq!(server.process.wait().code, Some(0));
}

#[test]
fn the_shipped_service_files_wait_longer_than_a_drain() {
    let seconds = |file: &str, key: &str| -> u32 {
        let rest = file.split_once(key).unwrap().1;
        rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
    };
    let config = giftfall_server::Config::default();
    assert!(config.drain_seconds >= u32::from(config.round_seconds) + 13);
    assert!(
        seconds(include_str!("../../../docs/deploy/giftfall.service"), "TimeoutStopSec=")
            > config.drain_seconds
    );
    assert!(
        seconds(include_str!("../../../docs/deploy/compose.yaml"), "stop_grace_period: ")
            > config.drain_seconds
    );
}
