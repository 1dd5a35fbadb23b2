//! The example bot, as it is shipped and as release 2 shipped it.

use std::path::Path;

use giftfall_shared::sim::Mode;
use giftfall_tests::real::*;
use giftfall_tests::simulated::own_arenas::harbour;
use serde_json::{Value, json};

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/bot.py");
const RELEASE_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/bot-2.py");

/// Ada, who is host, and the bot in her lobby.
fn lobby_with(script: &str, server: &Server, game: Value) -> (JsonClient, Process) {
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    ada.send(json!({"game": game}));
    let mut bot = server.python_bot(Path::new(script), &ada.room());
    ada.state_where(|state| {
        assert!(bot.is_running());
        state["players"][1]["bot"] == true && state["players"][1]["ready"] == true
    });
    (ada, bot)
}

/// Starts the next round and returns its results, once the bot has moved in it and stayed throughout.
fn play_a_round(ada: &mut JsonClient) -> Value {
    ada.send(json!({"ready": true}));
    ada.state_in("countdown");
    let mut has_moved = false;
    let results = ada.state_where(|state| {
        let bot = JsonClient::player(state, "Python").unwrap();
        assert_eq!(bot["connected"], true);
        has_moved |= state["phase"] == "playing" && bot["vx"] != 0;
        state["phase"] == "results"
    });
    // Where few gifts fall, a few seconds may give it no cause to.
    let mode = Mode::named(results["game"]["mode"].as_str().unwrap()).unwrap();
    assert!(has_moved || mode.format().has_own_drops, "{results}");
    results
}

#[test]
#[ignore = "needs Python with websockets"]
fn each_of_them_catches_gifts_in_classic_and_in_a_hosts_own_arena() {
    let server = &Server::start(&["--round-seconds", "600"]);
    let classic = json!({"mode": "classic", "rounds": 1});
    let own = json!({"mode": "catch", "rounds": 1, "twist": "none", "arena": harbour(0).link()});
    std::thread::scope(|scope| {
        for (script, game) in
            [SHIPPED, RELEASE_2].into_iter().flat_map(|script| [(script, &classic), (script, &own)])
        {
            scope.spawn(move || {
                let (mut ada, _bot) = lobby_with(script, server, game.clone());
                ada.send(json!({"ready": true}));
                let arena = ada.state_in("playing")["game"]["arena"].clone();
                assert_eq!(arena == harbour(0).id(), game["mode"] == "catch");
                let start = ada.player_where("Python", |_| true)["x"].clone();
                ada.player_where("Python", |bot| {
                    bot["score"].as_u64() >= Some(4) && bot["x"] != start
                });
            });
        }
    });
}

#[test]
#[ignore = "needs Python with websockets"]
fn release_2s_bot_plays_in_a_cup_and_costs_it_nothing() {
    let server = Server::start(&["--round-seconds", "6"]);
    let (mut ada, mut bot) = lobby_with(RELEASE_2, &server, json!({"rounds": 3}));
    for round in 1..=3 {
        let results = play_a_round(&mut ada);
        let game = &results["game"];
        assert!(
            game["round"] == round && game["rounds"] == 3 && game["mode"] != "classic",
            "{game}"
        );
        let table = results["cup"].as_array().unwrap();
        assert!(table.iter().any(|row| row["name"] == "Python"), "{results}");
    }
    assert!(bot.is_running() && bot.log().is_empty(), "{:?}", bot.log());
}

#[test]
#[ignore = "needs Python with websockets"]
fn the_shipped_bot_gets_through_every_mode() {
    let server = &Server::start(&["--round-seconds", "8"]);
    std::thread::scope(|scope| {
        for mode in Mode::ALL.map(|mode| mode.name()) {
            scope.spawn(move || {
                let (mut ada, mut bot) =
                    lobby_with(SHIPPED, server, json!({"mode": mode, "rounds": 1}));
                assert_eq!(play_a_round(&mut ada)["game"]["mode"], mode);
                ada.state_where(|state| {
                    state["phase"] == "lobby" && state["players"][1]["ready"] == true
                });
                assert!(bot.is_running() && bot.log().is_empty(), "{mode}: {:?}", bot.log());
            });
        }
    });
}

#[test]
#[ignore = "needs Python with websockets"]
fn the_shipped_bot_plays_through_a_drain_to_the_result() {
    let mut server = Server::start(&["--round-seconds", "8"]);
    let (mut ada, mut bot) = lobby_with(SHIPPED, &server, json!({"rounds": 1}));
    ada.send(json!({"ready": true}));
    ada.state_in("playing");
    server.process.signal("TERM");
    assert_eq!(JsonClient::player(&ada.state_in("results"), "Python").unwrap()["connected"], true);
    ada.linger();
    assert_eq!(server.process.wait().code, Some(0));
    assert!(bot.wait().stderr[0].contains("no new round"));
}
