//! Version 2 of the JSON protocol, and clients of version 1 beside it.

use giftfall_tests::real::*;
use serde_json::{Value, json};

fn refusal_of(mut client: JsonClient, join: Value) -> Value {
    client.ask(json!({"join": join}))["error"].take()
}

#[test]
fn a_program_chooses_a_cup_slides_takes_help_and_sees_its_points() {
    let server = Server::start(&["--round-seconds", "5"]);
    let mut ada = JsonClient::join_newest(server.address, "Ada", "new");
    assert_eq!(ada.receive().unwrap()["arena"]["name"], "village");
    let lobby = ada.state_in("lobby");
    assert_eq!([&lobby["game"]["mode"], &lobby["game"]["rounds"]], [&json!("shuffle"), &json!(5)]);

    ada.send(json!({"game": {"arena": "moon"}}));
    let error = ada.next_where("error", |_| true);
    assert!(
        error["code"] == "bad_message" && error["message"].as_str().unwrap().contains("rooftops")
    );
    ada.send(json!({"help": 3}));
    assert_eq!(ada.error(), "bad_message");

    ada.send(
        json!({"game": {"rounds": 3, "mode": "shuffle", "arena": "rooftops", "twist": "none"}}),
    );
    ada.send(json!({"help": 2}));
    ada.send(json!({"ready": true}));
    let arena = ada.next_where("arena", |_| true);
    assert_eq!([&arena["name"], &arena["width"]], [&json!("rooftops"), &json!(2200)]);
    assert_eq!(arena["platforms"][0], json!({"left": 0, "right": 330, "y": 270}));
    let state = ada.receive().unwrap()["state"].take();
    assert_eq!(state["phase"], "countdown");
    for (key, value) in
        json!({"mode": "catch", "arena": "rooftops", "twist": "none", "round": 1, "rounds": 3})
            .as_object()
            .unwrap()
    {
        assert_eq!(state["game"][key], *value);
    }
    for (key, value) in
        json!({"points": 0, "team": null, "help": 2, "sliding": false}).as_object().unwrap()
    {
        assert_eq!(state["players"][0].get(key), Some(value));
    }

    ada.send(json!({"input": {"move": 1, "slide": true}}));
    ada.player_where("Ada", |ada| ada["sliding"] == true && ada["vx"].as_i64() > Some(600));
    assert_eq!(ada.state_in("results")["players"][0]["points"], 10);
    ada.send(json!({"ready": true}));
    let next = ada.state_where(|state| state["phase"] != "results");
    assert_eq!([&next["phase"], &next["game"]["round"]], [&json!("countdown"), &json!(2)]);
}

#[test]
fn a_version_1_client_holds_the_room_to_classic_until_it_leaves() {
    let server = Server::start(&["--round-seconds", "5"]);
    let mut ada = JsonClient::join_newest(server.address, "Ada", "new");
    let mut old = JsonClient::join(server.address, "Old", &ada.room());
    ada.state_where(|state| state["game"]["classic_for"] == "Old");
    ada.send(json!({"start": true}));
    let game = ada.state_in("countdown")["game"].take();
    assert_eq!([&game["mode"], &game["rounds"]], [&json!("classic"), &json!(1)]);

    let state = old.state_in("playing");
    assert!(state.get("game").is_none() && state["players"][0].get("points").is_none());
    assert!(JsonClient::join(server.address, "Older", &ada.room()).websocket.close(None).is_ok());
    old.websocket.close(None).unwrap();
    let lobby = ada
        .state_where(|state| state["phase"] == "lobby" && state["game"]["classic_for"].is_null());
    assert_eq!(lobby["game"]["mode"], "shuffle");
}

#[test]
fn during_the_new_game_an_older_client_is_pointed_to_a_browser_and_offered_other_rooms() {
    let server = Server::start(&[]);
    let mut ada = JsonClient::join_newest(server.address, "Ada", "quick");
    let room = ada.room();
    ada.send(json!({"start": true}));
    ada.state_in("countdown");
    ada.linger();

    let lacks_the_slide =
        json!({"name": "Old", "room": room, "can": ["arenas", "modes", "cup", "flight"]});
    for refusal in [
        refusal_of(JsonClient::connect(server.address), json!({"name": "Old", "room": room})),
        refusal_of(
            JsonClient::connect_with(server.address, "giftfall.v2.json", &[]),
            lacks_the_slide,
        ),
    ] {
        assert_eq!(refusal["code"], "needs_newer_game");
        assert!(refusal["message"].as_str().unwrap().contains("in a browser"));
    }

    let lists_it = |subprotocol| {
        let mut client = JsonClient::connect_with(server.address, subprotocol, &[]);
        client.websocket.send(vec![16, 0].into()).unwrap();
        let answer = client.websocket.read().unwrap().into_data();
        answer.windows(room.len()).any(|bytes| bytes == room.as_bytes())
    };
    assert_eq!(["giftfall.v1", "giftfall.v2"].map(lists_it), [false, true]);
    assert_ne!(JsonClient::join(server.address, "Old", "quick").room(), room);
}
