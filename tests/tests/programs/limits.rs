//! What the open internet sends. Loopback stands in for it by naming an address, as a proxy does.

use std::io::{Read, Write};
use std::net::TcpStream;

use giftfall_tests::real::*;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

/// The client, and the error that it got, or "welcome".
pub fn join_from(server: &Server, address: &str, join: Value) -> (JsonClient, String) {
    let headers = [("x-forwarded-for", address)];
    let mut client = JsonClient::connect_with(server.address, JsonClient::SUBPROTOCOL, &headers);
    let answer = client.ask(json!({ "join": join }));
    (client, answer["error"]["code"].as_str().unwrap_or("welcome").to_owned())
}

pub fn to(room: &str) -> Value {
    json!({"name": "Ada", "room": room})
}

/// Runs `abuse` beside a player, who must be sent every frame meanwhile.
pub fn unnoticed(server: &Server, abuse: impl FnOnce(&str) + Send) {
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let (room, mut last_tick) = (ada.room(), None);
    std::thread::scope(|scope| {
        let abuse = scope.spawn(|| abuse(&room));
        ada.state_where(|state| {
            let tick = state["tick"].as_u64().unwrap();
            assert!(last_tick.replace(tick).is_none_or(|last| tick == last + 2));
            abuse.is_finished()
        });
    });
}

#[test]
fn one_address_can_hoard_neither_rooms_nor_held_seats_and_can_always_resume() {
    let server = Server::start(&["--max-rooms-per-address", "2", "--max-players-per-address", "3"]);
    let (first, _) = join_from(&server, "2001:db8::1", to("new"));
    let (second, _) = join_from(&server, "2001:db8::2", to("new"));
    assert_eq!(join_from(&server, "2001:db8::3", to("new")).1, "rate_limited");
    assert_eq!(join_from(&server, "2001:db8:0:1::1", to("new")).1, "welcome");

    let room = first.room();
    let (third, answer) = join_from(&server, "2001:db8::3", to(&room));
    assert_eq!(answer, "welcome");
    let token = third.welcome["resume"].clone();
    drop((first, second, third));
    // The proxy adds the true address behind whatever the client claimed.
    assert_eq!(join_from(&server, "127.0.0.1, 2001:db8::4", to(&room)).1, "rate_limited");
    let resume = json!({"name": "Ada", "room": room, "resume": token});
    assert_eq!(join_from(&server, "2001:db8::4", resume).1, "welcome");
}

#[test]
fn a_party_behind_one_address_plays_and_resumes_all_at_once_with_the_defaults() {
    let server = Server::start(&[]);
    let joined: Vec<_> = (0..64).map(|_| join_from(&server, "192.0.2.1", to("quick"))).collect();
    // Their old sockets are still open, as after an outage.
    for (old, answer) in &joined {
        assert_eq!(answer, "welcome");
        let resume = json!({"name": "Ada", "room": old.room(), "resume": old.welcome["resume"]});
        let (new, answer) = join_from(&server, "192.0.2.1", resume);
        assert_eq!((answer.as_str(), &new.welcome["you"]), ("welcome", &old.welcome["you"]));
    }
}

#[test]
fn guessing_codes_and_polling_are_stopped_for_that_address_alone() {
    let server = Server::start(&[]);
    unnoticed(&server, |room| {
        let answers: Vec<_> =
            (0..40).map(|_| join_from(&server, "192.0.2.1", to("KX7QT")).1).collect();
        assert!(answers[..20].iter().all(|answer| answer == "no_such_room"));
        assert!(answers[20..].contains(&"rate_limited".to_owned()));
        let from = |address: &str, path: &str| {
            server.get_with(path, &format!("X-Forwarded-For: {address}\r\n")).0
        };
        assert!((0..5).any(|_| from("192.0.2.1", "/r/KX7QT") == 429));
        assert_eq!(join_from(&server, "192.0.2.2", to(room)).1, "welcome");

        assert!((0..50_000).position(|_| from("192.0.2.3", "/rooms") == 429) >= Some(5120));
        assert_eq!(from("192.0.2.4", "/rooms"), 200);
    });
}

#[test]
fn a_proxy_on_this_machine_is_believed_unasked_and_a_forged_host_changes_nothing() {
    let server = Server::start(&["--max-rooms-per-address", "2"]);
    let joined = [(); 3].map(|()| join_from(&server, "192.0.2.1", to("new")));
    assert_eq!(
        joined.each_ref().map(|(_, answer)| answer.as_str()),
        ["welcome", "welcome", "rate_limited"]
    );
    assert!(server.process.logged("joined").contains("address=192.0.2.1"));
    assert!(!server.get(&format!("/r/{}", joined[0].0.room())).1.contains("forged"));
}

#[test]
fn pages_from_other_sites_are_refused_unless_the_host_allows_them() {
    let server = Server::start(&[
        "--allow-origin",
        "https://friend.example",
        "--public-url",
        "https://games.example/gifts/",
    ]);
    let own = format!("http://{}", server.address);
    for (origin, status) in [
        (own.as_str(), 200),
        ("https://friend.example", 200),
        ("https://games.example", 200),
        ("http://friend.example", 403),
        ("http://forged.example:2412", 403),
        ("null", 403),
    ] {
        assert_eq!(
            server.get_with("/rooms", &format!("Origin: {origin}\r\n")).0,
            status,
            "{origin}"
        );
    }
    assert_eq!(server.get_with("/ws", "Origin: https://foe.example\r\n").0, 403);
    let ada = JsonClient::join(server.address, "Ada", "new");
    assert_eq!(ada.welcome["invite"], format!("https://games.example/gifts/r/{}", ada.room()));
}

#[test]
fn scanners_and_idlers_are_answered_and_let_go() {
    let server = Server::start(&[]);
    unnoticed(&server, |_| {
        let huge = format!("GET / HTTP/1.1\r\nCookie: {}\r\n\r\n", "x".repeat(20_000));
        for (request, status) in [
            (b"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03".as_slice(), "400"),
            (b"PROPFIND / HTTP/1.1\r\n\r\n", "405"),
            (b"CONNECT example.org:25 HTTP/1.1\r\n\r\n", "405"),
            (b"POST /ws HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n", "405"),
            (b"GET /../../etc/passwd HTTP/1.1\r\nConnection: keep-alive\r\n\r\n", "404"),
            (huge.as_bytes(), "431"),
        ] {
            assert_eq!(server.exchange(request).get(9..12), Some(status));
        }
        let mut never_joins = JsonClient::connect(server.address);
        let mut never_speaks = TcpStream::connect(server.address).unwrap();
        assert_eq!(server.exchange(b"GET /ws HTTP/1.1\r\nHost: slow"), "");
        assert_eq!(never_speaks.read(&mut [0]).unwrap(), 0);
        assert_eq!(never_joins.error(), "bad_message");
    });
    assert_eq!(server.metrics().refusals("slow_handshake"), 2.0);
    wait_until("every socket to close", || server.metrics().value("connections") == 0.0);
}

#[test]
fn ping_floods_and_endless_fragments_end_only_their_own_connection() {
    let server = Server::start(&[]);
    unnoticed(&server, |room| {
        let mut pinger = JsonClient::join(server.address, "Ben", room);
        (0..2000).for_each(|_| pinger.websocket.send(Message::Ping(vec![0; 100].into())).unwrap());
        assert_eq!(pinger.error(), "rate_limited");

        // Masked frames that never finish their message: with a byte each, and with none.
        for (fragment, code) in [
            ([0x00, 0x81, 0, 0, 0, 0, b' '].as_slice(), "bad_message"),
            (&[0x00, 0x80, 0, 0, 0, 0], "rate_limited"),
        ] {
            let mut client = JsonClient::join(server.address, "Cleo", room);
            let stream = client.websocket.get_mut();
            stream.write_all(&[0x01, 0x80, 0, 0, 0, 0]).unwrap();
            stream.write_all(&fragment.repeat(40_000)).unwrap();
            assert_eq!(client.error(), code);
        }
    });
}

#[test]
fn well_formed_absurdities_change_nothing() {
    let server = Server::start(&[]);
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    for message in [
        json!({"input": {"move": 1, "tick": u32::MAX}}),
        json!({"throw": {"vx": 1e300, "vy": -1e300}}),
        json!({"kick": 65535}),
        json!({"grab": 255}),
        json!({"grab": 0}),
        json!({"drag": {"x": 1e300, "y": -1e300}}),
        json!({"release": {"vx": -1e300, "vy": 1e300}}),
        json!({"bots": 255}),
    ] {
        ada.send(message);
    }
    let state = ada.state_where(|state| state["players"][7].is_object());
    assert!(state["players"][8].is_null() && state["players"][0]["vx"] == 0);
    assert!((0.0..=1600.0).contains(&state["ornaments"][0]["x"].as_f64().unwrap()));
}

#[test]
fn a_full_server_says_so_and_takes_people_again_afterwards() {
    let server = Server::start(&["--max-connections", "4", "--max-rooms", "1"]);
    unnoticed(&server, |_| {
        assert_eq!(join_from(&server, "192.0.2.1", to("new")).1, "server_full");
        let idlers = [(); 4].map(|()| TcpStream::connect(server.address).unwrap());
        assert_eq!(server.get("/healthz").0, 503);
        drop(idlers);
        wait_until("a free place", || server.get("/healthz").0 == 200);
    });
}

#[test]
fn running_out_of_descriptors_refuses_newcomers_and_spares_the_players() {
    let mut limited = program_in_shell("giftfall-server", r#"ulimit -n 48 && exec "$@""#);
    let server = Server::launch(limited.args(Server::LOOPBACK).args(["--threads", "1"]));
    unnoticed(&server, |room| {
        let idlers = [(); 60].map(|()| TcpStream::connect(server.address).unwrap());
        assert_eq!(server.get("/healthz"), (503, "This server is full.\n".to_owned()));
        drop(idlers);
        wait_until("a free descriptor", || server.get("/healthz").0 == 200);
        JsonClient::join(server.address, "Ben", room);
    });
    assert!(server.metrics().refusals("out_of_resources") > 0.0);
}
