//! How a websocket ends, and what becomes of its seat.

use std::io::Write;

use giftfall_tests::real::*;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

#[test]
fn a_proxy_or_a_page_that_goes_away_keeps_the_seat_and_a_goodbye_frees_it() {
    let server = Server::start(&[]);
    for (code, is_held) in [(1001, true), (1012, true), (4000, true), (1000, false)] {
        let mut ada = JsonClient::join(server.address, "Ada", "new");
        let frame = CloseFrame { code: code.into(), reason: "".into() };
        ada.websocket.close(Some(frame)).unwrap();
        while ada.receive().is_some() {}
        let resume = json!({"name": "Ada", "room": ada.room(), "resume": ada.welcome["resume"]});
        let answer = JsonClient::connect(server.address).ask(json!({"join": resume}));
        assert_eq!(answer["welcome"]["you"] == ada.welcome["you"], is_held, "{code}: {answer}");
    }
}

#[test]
fn each_kind_of_bad_frame_gets_its_own_close_code() {
    let server = Server::start(&[]);
    // Masked with zeros: a reserved opcode, text that is not UTF-8, and 9,000 bytes.
    let large = [[0x81, 0xfe, 0x23, 0x28, 0, 0, 0, 0].as_slice(), &[b' '; 9000]].concat();
    for (frame, code) in [
        ([0x83, 0x80, 0, 0, 0, 0].as_slice(), 1002),
        (&[0x81, 0x81, 0, 0, 0, 0, 0xff], 1007),
        (&large, 1009),
    ] {
        let mut ada = JsonClient::join(server.address, "Ada", "new");
        ada.websocket.get_mut().write_all(frame).unwrap();
        assert_eq!(ada.error(), "bad_message");
        let closed = ada.websocket.read().unwrap();
        assert!(matches!(closed, Message::Close(Some(frame)) if u16::from(frame.code) == code));
    }
}

#[test]
fn on_a_full_server_a_held_seat_gets_back_in_and_nobody_else_does() {
    let server = Server::start(&["--max-connections", "2"]);
    let connections = |count: f64| {
        wait_until("the sockets", || server.metrics().value("connections") == count);
    };
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let welcome = JsonClient::join(server.address, "Ben", &ada.room()).welcome;
    ada.player_where("Ben", |ben| ben["connected"] == false);
    connections(1.0);
    JsonClient::join(server.address, "Cleo", &ada.room()).linger();
    ada.linger();

    let mut join = json!({"join": {"name": "Ben", "room": welcome["room"]}});
    assert_eq!(
        JsonClient::connect(server.address).ask(join.clone())["error"]["code"],
        "server_full"
    );
    connections(2.0);
    assert_eq!(server.get("/rooms").0, 503);
    connections(2.0);
    join["join"]["resume"] = welcome["resume"].clone();
    assert_eq!(JsonClient::connect(server.address).ask(join)["welcome"], welcome);
}
