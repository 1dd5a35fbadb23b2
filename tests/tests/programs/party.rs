//! A room of up to 256 people, and what becomes of those who come and go.

use std::sync::{Mutex, MutexGuard, PoisonError};

use giftfall_shared::protocol::{BINARY_SUBPROTOCOL, ClientMessage, Join, MAX_PEOPLE, RoomChoice};
use giftfall_tests::real::*;
use giftfall_tests::simulated::join_as;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::limits::{join_from, to};

/// Two full rooms at once would starve a small machine's servers, which then turn newcomers away.
fn take_turn() -> MutexGuard<'static, ()> {
    static MACHINE: Mutex<()> = Mutex::new(());
    MACHINE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn resume(welcome: &Value) -> Value {
    json!({"name": "Ada", "room": welcome["room"], "resume": welcome["resume"]})
}

fn leave(mut client: JsonClient) -> Value {
    client.websocket.close(None).unwrap();
    while client.receive().is_some() {}
    client.welcome
}

#[test]
fn with_the_defaults_256_behind_one_address_load_the_game_and_join_and_the_next_is_told() {
    let (_turn, server) = (take_turn(), Server::start(&[]));
    let (host, _) = join_from(&server, "192.0.2.1", to("new"));
    let room = host.room();
    host.linger();
    let arrive = || load_and_join(server.address, "192.0.2.1", &room);
    std::thread::scope(|scope| {
        for _ in 1..MAX_PEOPLE {
            scope.spawn(|| arrive().unwrap().linger());
        }
    });
    assert!(arrive().err().is_some_and(|answer| answer.contains("room_full")));
    wait_until("all to be counted", || server.metrics().value("players") == MAX_PEOPLE as f64);
    assert_eq!(join_from(&server, "192.0.2.2", to("new")).1, "welcome");
}

#[test]
fn bots_fill_a_party_whose_round_outlasts_a_drain_and_is_logged_heat_by_heat() {
    let (_turn, mut server) = (take_turn(), Server::start(&["--round-seconds", "5"]));
    let ada = Watcher::join(server.address, "Ada", "new");
    ada.send(json!({"game": {"rounds": 1, "mode": "catch", "arena": "pond"}}));
    let flags = ["bots", &server.invite(&ada.room), "--count", "255", "--strength", "easy"];
    let bots = Process::start(program("giftfall").args(flags));
    ada.state_where(|state| state["people"] == MAX_PEOPLE);
    ada.send(json!({"start": true}));
    assert_eq!(ada.state_in("playing")["heat"]["of"], 32);
    server.process.signal("TERM");
    ada.state_in("results");
    (0..255).for_each(|_| drop(bots.line("result in ")));

    let exit = server.process.wait();
    let results: Vec<_> = exit.stderr.iter().filter(|line| line.contains("round over")).collect();
    assert_eq!((exit.code, results.len()), (Some(0), 32));
    assert!(results.iter().all(|line| line.contains("mode=catch arena=pond")), "{results:?}");
    let listed: String = results.iter().map(|line| line.split_once("bots=").unwrap().1).collect();
    assert!(listed.matches("Robin").count() == 255 && !listed.contains("Ada"), "{listed}");
}

#[test]
fn whoever_has_left_comes_back_as_themselves_but_needs_a_place_again() {
    let server = Server::start(&["--max-players-per-address", "1"]);
    let host = Watcher::join(server.address, "Host", "new");
    let ada = leave(join_from(&server, "192.0.2.1", to(&host.room)).0);
    let join = |join: &Value| {
        wait_for("a place", || {
            let (client, answer) = join_from(&server, "192.0.2.1", join.clone());
            (answer == "welcome").then_some(client)
        })
    };
    let housemate = join(&json!({"name": "Ben", "room": host.room}));
    assert_eq!(join_from(&server, "192.0.2.1", resume(&ada)).1, "rate_limited");
    leave(housemate);
    let back = join(&resume(&ada));
    assert_eq!(back.welcome["resume"], ada["resume"]);
    assert_eq!(host.present_state()["people"], 2);
    assert_eq!(join_from(&server, "192.0.2.1", to(&host.room)).1, "rate_limited");
}

#[test]
fn a_room_whose_people_were_cut_off_waits_unlisted_until_its_place_is_needed() {
    let server = Server::start(&["--max-rooms", "2"]);
    let [first, second] = [(); 2].map(|()| {
        let mut host = JsonClient::join(server.address, "Ada", "new");
        host.send(json!({"public": true}));
        wait_until("it to be listed", || server.get("/rooms").1.contains(&host.room()));
        host.welcome
    });
    wait_until("the holds to run out", || server.get("/rooms").1 == "[]");
    let page = |welcome: &Value| server.get(&format!("/r/{}", welcome["room"].as_str().unwrap())).0;
    assert_eq!([page(&first), page(&second)], [200, 200]);

    let mut back = JsonClient::connect(server.address);
    assert_eq!(back.ask(json!({"join": resume(&second)}))["welcome"]["you"], second["you"]);
    back.linger();
    JsonClient::join(server.address, "Ben", "new").linger();
    assert_eq!([page(&first), page(&second)], [404, 200]);
    wait_until("its worker to end it", || server.metrics().value("rooms") == 2.0);
}

#[test]
fn quick_play_passes_over_a_room_of_eight_and_a_locked_one() {
    let server = Server::start(&[]);
    let eight = [(); 8].map(|()| Watcher::join(server.address, "Ada", "quick"));
    assert!(eight.iter().all(|one| one.room == eight[0].room));
    let ninth = Watcher::join(server.address, "Ben", "quick");
    assert_ne!(ninth.room, eight[0].room);
    ninth.send(json!({"lock": true}));
    wait_until("the lock", || !server.get("/rooms").1.contains(&ninth.room));
    let tenth = JsonClient::join(server.address, "Cleo", "quick").room();
    assert!(tenth != ninth.room && tenth != eight[0].room);
}

#[test]
fn someone_alone_in_the_games_quick_play_is_given_bots() {
    let server = Server::start(&[]);
    let mut game = JsonClient::connect_with(server.address, BINARY_SUBPROTOCOL, &[]);
    let mut join = Vec::new();
    ClientMessage::Join(Join { room: RoomChoice::Quick, ..join_as(&["Ada"]) }.into())
        .write_to(&mut join);
    game.websocket.send(Message::binary(join)).unwrap();
    game.linger();
    wait_until("the bots", || server.get("/rooms").1.contains(r#""players":4"#));
}

#[test]
fn the_log_records_a_name_that_is_reset_and_a_removal() {
    let server = Server::start(&[]);
    let host = Watcher::join(server.address, "Ada", "new");
    let [rude, mut fox] =
        ["Rude", "Fox"].map(|name| JsonClient::join(server.address, name, &host.room));
    host.send(json!({"reset_name": rude.welcome["you"]}));
    host.send(json!({"kick": fox.welcome["you"]}));
    assert_eq!(fox.error(), "kicked");
    assert!(server.process.logged("name reset").contains(r#"name="Rude""#));
    assert!(server.process.logged("removed").contains(r#"names=["Fox"]"#));
}
