//! The JSON protocol, as `docs/protocol.md` gives it.

use giftfall_tests::real::*;
use serde_json::json;

#[test]
fn a_round_goes_through_every_phase_while_another_room_stays_in_its_lobby() {
    let server = Server::start(&["--round-seconds", "5"]);
    let mut ada = JsonClient::host_classic(server.address, "Ada", "new");
    let first = ada.state_where(|_| true);
    assert_eq!(
        (&first["host"], &first["players"][0]["id"]),
        (&ada.welcome["you"], &ada.welcome["you"])
    );
    let other = JsonClient::join(server.address, "Ben", "quick");
    other.linger();

    ada.send(json!({"bots": 3}));
    ada.send(json!({"ready": true}));
    let ticks = ["countdown", "playing"].map(|phase| ada.state_in(phase)["tick"].as_u64().unwrap());
    let item = ada.state_where(|state| state["items"][0].is_object())["items"][0].take();
    assert!(
        item["y"].as_f64() > Some(790.0)
            && item["y"].as_f64() <= Some(840.0)
            && item["vy"].as_f64() < Some(0.0),
        "{item}"
    );
    let results = ada.state_in("results");
    assert_eq!((ticks[1] - ticks[0], results["tick"].as_u64().unwrap() - ticks[1]), (180, 300));
    assert_eq!(
        results["players"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|player| player["bot"] == true)
            .count(),
        3
    );
    assert!(server.get("/rooms").1.contains("lobby"));
    ada.state_in("lobby");
}

#[test]
fn inputs_move_the_player_and_a_refusal_leaves_the_connection_open() {
    let server = Server::start(&[]);
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let mut ben =
        JsonClient::join(server.address, "Ben", &format!(" {} ", ada.room().to_lowercase()));
    ben.send(json!({"bots": 1}));
    assert_eq!(ben.error(), "not_host");

    let start = ada.player_where("Ben", |_| true)["x"].as_f64();
    ben.send(json!({"input": {"move": -1, "run": true}}));
    ada.player_where("Ben", |ben| ben["x"].as_f64() < start);
    ben.send(json!({"input": {"jump": true}}));
    ada.player_where("Ben", |ben| ben["y"].as_f64() > Some(100.0));
}

#[test]
fn a_token_wins_the_seat_from_a_lost_or_a_living_connection() {
    let server = Server::start(&[]);
    let mut watcher = JsonClient::join(server.address, "Ben", "new");
    let ada = JsonClient::join(server.address, "Ada", &watcher.room());
    let welcome = ada.welcome.clone();
    let resume = |token| json!({"join": {"name": "Ada", "room": welcome["room"], "resume": token}});
    drop(ada);
    watcher.player_where("Ada", |ada| ada["connected"] == false);

    let mut guesser = JsonClient::connect(server.address);
    guesser.send(resume(json!("0".repeat(32))));
    assert_eq!(guesser.error(), "bad_resume");
    let [mut second, mut third] = [(); 2].map(|()| JsonClient::connect(server.address));
    assert_eq!(second.ask(resume(welcome["resume"].clone()))["welcome"], welcome);
    assert_eq!(third.ask(resume(welcome["resume"].clone()))["welcome"], welcome);
    assert_eq!(second.error(), "replaced");

    third.websocket.close(None).unwrap();
    watcher.state_where(|state| state["players"].as_array().unwrap().len() == 1);
    assert!(!server.process.log().concat().contains(welcome["resume"].as_str().unwrap()));
}

#[test]
fn a_program_chooses_a_cup_slides_takes_help_and_sees_its_points() {
    let server = Server::start(&["--round-seconds", "5"]);
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    assert_eq!(ada.receive().unwrap()["arena"]["name"], "village");
    let lobby = ada.state_in("lobby");
    assert_eq!([&lobby["game"]["mode"], &lobby["game"]["rounds"]], [&json!("shuffle"), &json!(5)]);

    ada.send(json!({"game": {"arena": "moon"}}));
    let error = ada.next_where("error", |_| true);
    assert!(
        error["code"] == "bad_message" && error["message"].as_str().unwrap().contains("rooftops")
    );
    ada.send(json!({"help": 4}));
    assert_eq!(ada.error(), "bad_message");

    ada.send(
        json!({"game": {"rounds": 3, "mode": "shuffle", "arena": "rooftops", "twist": "none"}}),
    );
    ada.send(json!({"help": 2}));
    ada.send(json!({"ready": true}));
    let arena = ada.next_where("arena", |_| true);
    assert_eq!([&arena["name"], &arena["width"]], [&json!("rooftops"), &json!(2200)]);
    assert_eq!(arena["platforms"][0], json!({"left": 0, "right": 330, "y": 270}));
    let state = ada.state_where(|_| true);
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
    // Whether she caught anything on the way is up to the drops. With nothing, she gets last place's.
    let result = ada.state_in("results")["players"][0].take();
    assert_eq!(result["points"], if result["score"] == 0 { 2 } else { 10 });
    ada.send(json!({"ready": true}));
    let next = ada.state_where(|state| state["phase"] != "results");
    assert_eq!([&next["phase"], &next["game"]["round"]], [&json!("countdown"), &json!(2)]);
}

#[test]
fn a_program_renames_itself_and_a_bad_name_changes_nothing() {
    let server = Server::start(&[]);
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let mut ben = JsonClient::join(server.address, "Ben", &ada.room());
    ben.send(json!({"name": " "}));
    assert_eq!(ben.error(), "bad_name");
    assert_eq!(ben.player_where("Ben", |_| true)["id"], ben.welcome["you"]);
    ben.send(json!({"name": "Christine"}));
    assert_eq!(ada.player_where("Christine", |_| true)["id"], ben.welcome["you"]);
    ada.send(json!({"name": "christine"}));
    assert_eq!(ben.player_where("christine 2", |_| true)["id"], ada.welcome["you"]);
}

#[test]
fn whoever_left_is_in_the_standings() {
    let server = Server::start(&["--round-seconds", "5"]);
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let mut ben = JsonClient::join(server.address, "Ben", &ada.room());
    ada.send(json!({"start": true}));
    ada.state_where(|state| ben.receive().is_some() && state["phase"] == "playing");
    ben.websocket.close(None).unwrap();
    let results = ada.state_in("results");
    let mut rows = results["standings"].as_array().unwrap().iter();
    assert!(rows.any(|row| row["name"] == "Ben" && row["id"] == ben.welcome["you"]), "{results}");
    assert!(JsonClient::player(&results, "Ben").is_none());
}

#[test]
fn quick_play_passes_over_a_room_that_has_removed_the_player_or_else_says_so() {
    for (max_rooms, refusal) in [("2", json!(null)), ("1", json!("kicked"))] {
        let server = Server::start(&["--max-rooms", max_rooms]);
        let mut ada = JsonClient::join(server.address, "Ada", "quick");
        let mut ben = JsonClient::join(server.address, "Ben", "quick");
        ada.send(json!({"kick": ben.welcome["you"]}));
        assert_eq!(ben.error(), "kicked");
        let again = json!({"join": {"name": "Ben", "room": "quick"}});
        let answer = JsonClient::connect(server.address).ask(again);
        assert_eq!(answer["error"]["code"], refusal);
        assert_ne!(answer["welcome"]["room"], ada.room());
        assert_eq!(JsonClient::join(server.address, "Cleo", &ada.room()).room(), ada.room());
    }
}
