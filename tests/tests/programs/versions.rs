//! Programs of other versions. JSON has one form that only grows, and binary has one exact version.

use std::io::{Read, Write};
use std::net::TcpListener;

use giftfall_shared::protocol::BINARY_VERSION;
use giftfall_tests::real::*;
use serde_json::{Value, json};

const SUBPROTOCOL_HEADER: &str = "sec-websocket-protocol";

fn binary(version: u16) -> String {
    format!("giftfall.v{version}")
}

/// The status of the answer to a handshake, and the subprotocols that it names.
fn offer(server: &Server, subprotocols: &str) -> (u16, String) {
    let headers = format!(
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
         Sec-WebSocket-Key: R2lmdGZhbGwncyB0ZXN0cw==\r\n{SUBPROTOCOL_HEADER}: {subprotocols}\r\n"
    );
    let stream = Fetched::ask(server.address, "/ws", &headers);
    stream.shutdown(std::net::Shutdown::Write).unwrap();
    let answer = Fetched::read(stream);
    (answer.status, answer.headers[SUBPROTOCOL_HEADER].clone())
}

#[test]
fn a_game_of_another_version_is_told_which_one_is_spoken() {
    let server = Server::start(&[]);
    // What release 2's game offers, and a later one.
    for offered in ["giftfall.v2, giftfall.v1", &binary(BINARY_VERSION + 1)] {
        let (status, spoken) = offer(&server, offered);
        let spoken: Vec<_> = spoken.split(", ").collect();
        assert_eq!((status, spoken[0]), (400, binary(BINARY_VERSION).as_str()));
        // Release 2's game would blame a proxy if it found its own offer there.
        assert!(offered.split(", ").all(|offer| !spoken.contains(&offer)), "{spoken:?}");
    }
}

#[test]
fn a_page_is_given_its_second_choice_only_if_it_is_of_another_version() {
    let server = Server::start(&[]);
    let page = |version| offer(&server, &format!("{}, giftfall.v2.json", binary(version)));
    assert_eq!(page(BINARY_VERSION), (101, binary(BINARY_VERSION)));
    for other in [BINARY_VERSION - 1, BINARY_VERSION + 1] {
        assert_eq!(page(other), (101, "giftfall.v2.json".to_owned()));
    }
}

#[test]
fn the_game_says_which_side_is_older_and_does_not_try_again() {
    let release_2 = "giftfall.v2, giftfall.v2.json, giftfall.v1, giftfall.v1.json";
    let later = format!("{}, giftfall.v2.json, giftfall.v1.json", binary(BINARY_VERSION + 1));
    for (spoken, words) in [(release_2, "older"), (&later, "newer")] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let mut bot = Process::start(program("giftfall").args(["bots", &address]));
        let (mut stream, _) = listener.accept().unwrap();
        assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
        write!(stream, "HTTP/1.1 400 Bad Request\r\n{SUBPROTOCOL_HEADER}: {spoken}\r\n\r\n")
            .unwrap();
        bot.wait().assert_complaint(1, &[&address, words]);
    }
}

#[test]
fn both_json_names_mean_one_form_and_no_client_changes_what_a_room_plays() {
    let server = Server::start(&[]);
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let join = |subprotocol, can: Value| {
        let mut client = JsonClient::connect_with(server.address, subprotocol, &[]);
        let answer = client.ask(json!({"join": {"name": "Old", "room": ada.room(), "can": can}}));
        assert!(answer["welcome"].is_object(), "{answer}");
        client
    };
    let mut others =
        [join("giftfall.v1.json", json!([])), join("giftfall.v2.json", json!(["flight"]))];
    ada.state_where(|state| state["players"][2].is_object());
    ada.send(json!({"start": true}));
    let state = ada.state_in("countdown");
    assert!(state["game"]["rounds"] == 5 && state["game"]["mode"] != "classic", "{state}");
    for other in &mut others {
        assert_eq!(other.state_in("countdown"), state);
    }
    let mut late = JsonClient::connect_with(server.address, "giftfall.v1.json", &[])
        .enter("Late", &ada.room());
    assert_eq!(late.state_where(|_| true)["game"], state["game"]);
}
