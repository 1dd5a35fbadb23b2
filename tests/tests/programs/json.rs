//! The JSON protocol, as `docs/protocol.md` gives it.

use giftfall_tests::real::*;
use serde_json::json;

const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/bot.py");

#[test]
fn a_round_goes_through_every_phase_while_another_room_stays_in_its_lobby() {
    let server = Server::start(&["--round-seconds", "5"]);
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let first = ada.receive().unwrap()["state"].take();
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
#[ignore = "needs Python with websockets"]
fn the_python_bot_from_the_docs_catches_gifts() {
    let server = Server::start(&["--round-seconds", "600"]);
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let mut bot = server.python_bot(BOT.as_ref(), &ada.room());
    ada.state_where(|state| {
        assert!(bot.is_running());
        state["players"][1]["bot"] == true
    });
    ada.send(json!({"ready": true}));
    let start = ada.player_where("Python", |_| true)["x"].clone();
    ada.player_where("Python", |bot| bot["score"].as_u64() >= Some(4) && bot["x"] != start);
}

#[test]
#[ignore = "needs Python with websockets"]
fn the_python_bot_plays_through_a_drain_to_the_result() {
    let mut server = Server::start(&["--round-seconds", "8"]);
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let mut bot = server.python_bot(BOT.as_ref(), &ada.room());
    ada.player_where("Python", |_| true);
    ada.send(json!({"ready": true}));
    ada.state_in("playing");
    server.process.signal("TERM");
    assert_eq!(JsonClient::player(&ada.state_in("results"), "Python").unwrap()["connected"], true);
    assert_eq!(server.process.wait().code, Some(0));
    assert!(bot.wait().stderr[0].contains("no new round"));
}

#[test]
fn whoever_left_is_in_the_standings() {
    let server = Server::start(&["--round-seconds", "5"]);
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let mut ben = JsonClient::join(server.address, "Ben", &ada.room());
    ada.send(json!({"start": true}));
    ben.state_in("playing");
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
