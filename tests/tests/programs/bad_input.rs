//! Each mistake gets a clear message. Nothing panics, and no other player notices.

use std::net::TcpListener;

use giftfall_shared::protocol::wire::read_server;
use giftfall_shared::protocol::{BINARY_SUBPROTOCOL, ErrorCode, MAX_PEOPLE, ServerMessage};
use giftfall_tests::real::*;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

#[test]
fn a_bad_join_is_refused_with_its_cause() {
    let server = Server::start(&[]);
    for (message, code) in [
        (json!({"join": {"name": "Ada", "room": "KXQ7T"}}), "no_such_room"),
        (json!({"join": {"name": "Ada", "room": "<b>"}}), "no_such_room"),
        (json!({"join": {"name": " ", "room": "new"}}), "bad_name"),
        (json!({"join": {"name": "x".repeat(17), "room": "quick"}}), "bad_name"),
        (json!({"join": {"name": "Ada"}}), "bad_message"),
        (json!({"join": {"name": "x".repeat(1 << 20), "room": "new"}}), "bad_message"),
        (json!({"ready": true}), "bad_message"),
        (json!([[[[]]]]), "bad_message"),
    ] {
        let mut client = JsonClient::connect(server.address);
        client.send(message);
        assert_eq!((client.error().as_str(), client.receive()), (code, None));
    }
    wait_until("no room to be left", || server.get("/rooms").1 == "[]");
}

#[test]
fn bad_messages_in_a_room_cost_the_others_no_frame() {
    let server = Server::start(&[]);
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let mut vandal = JsonClient::join(server.address, "Ben", &ada.room());
    for text in ["", "{", "{\"input\":{\"move\":7}}", "{\"bots\":-1}", "{\"dance\":1}"] {
        vandal.websocket.send(Message::text(text)).unwrap();
        assert_eq!(vandal.error(), "bad_message", "{text}");
    }
    vandal.websocket.send(Message::binary(vec![0xff; 9])).unwrap();
    assert_eq!(vandal.error(), "bad_message");
    vandal.websocket.send(Message::text("x".repeat(100_000))).unwrap();
    assert_eq!(vandal.error(), "bad_message");

    let mut flooder = JsonClient::join(server.address, "Cleo", &ada.room());
    (0..1500).for_each(|_| flooder.send(json!({"input": {}})));
    assert_eq!(flooder.error(), "rate_limited");

    let mut last_tick = None;
    ada.state_where(|state| {
        let tick = state["tick"].as_u64().unwrap();
        assert!(last_tick.replace(tick).is_none_or(|last| tick == last + 2));
        state["players"][2]["connected"] == false
    });
}

#[test]
fn a_binary_message_that_claims_a_huge_string_is_refused() {
    let server = Server::start(&[]);
    let mut client = JsonClient::connect_with(server.address, BINARY_SUBPROTOCOL, &[]);
    // A join, for quick play, with one seat, and the length of its name.
    let join = [[0, 0, 1, 253].as_slice(), &[0x7f; 8]].concat();
    client.websocket.send(Message::binary(join)).unwrap();
    let answer = client.websocket.read().unwrap().into_data();
    assert!(
        matches!(read_server(&answer).next(), Some(Ok(ServerMessage::Refusal(why))) if why.is(ErrorCode::BadMessage))
    );
    assert_eq!(server.get("/healthz").0, 200);
}

#[test]
fn a_full_room_says_so() {
    let server = Server::start(&[]);
    let host = Watcher::join(server.address, "Ada", "new");
    // Their sockets are dropped, and a held seat counts. So they cannot overload a slow machine.
    let join = |count| JsonClient::join(server.address, &format!("Guest {count}"), &host.room);
    std::thread::scope(|scope| {
        for count in 2..=MAX_PEOPLE {
            scope.spawn(move || assert!(join(count).welcome["you"].is_u64()));
        }
    });
    Process::run(program("giftfall").args(["bots", &server.invite(&host.room)]))
        .assert_complaint(1, &[&host.room, "full"]);
}

#[test]
fn a_taken_port_and_a_bad_flag_each_get_one_line() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let server = |flags: &[&str]| {
        Process::run(program("giftfall-server").args(["--listen", &address]).args(flags))
    };
    server(&[]).assert_complaint(1, &[&address, "taken", "--listen"]);
    server(&["--round-seconds", "4"]).assert_complaint(2, &["--round-seconds", "5", "600"]);
    server(&["--colour"]).assert_complaint(2, &["--colour", "--help"]);

    let game = |flags: &[&str]| Process::run(program("giftfall").args(flags));
    game(&["--window", "big"]).assert_complaint(2, &["1280x720"]);
    game(&["--solo", "--host"]).assert_complaint(2, &["--solo", "--host"]);
    game(&["two words"]).assert_complaint(2, &["not an address"]);
}

#[test]
fn an_unreachable_server_and_an_unknown_room_are_named() {
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    Process::run(program("giftfall").args(["bots", &closed]))
        .assert_complaint(1, &[&closed, "running"]);
    let server = Server::start(&[]);
    Process::run(program("giftfall").args(["bots", &server.invite("KXQ7T")]))
        .assert_complaint(1, &["no room KXQ7T"]);
}

#[test]
fn a_missing_display_is_named() {
    Process::run(program("giftfall").arg("--solo")).assert_complaint(1, &["window", "DISPLAY"]);
}
