//! A round outlives its node.

use std::collections::HashMap;

use giftfall_tests::simulated::own_arenas::{HARBOUR, harbour};

use super::*;

const LONG: [&str; 2] = ["--round-seconds", "600"];

/// Reads to the end of a connection. Gives its last state, and where it was sent on to.
fn last_words(client: &mut JsonClient) -> (Value, Option<String>) {
    let (mut state, mut url) = (client.state_where(|_| true), None);
    while let Some(mut message) = client.receive() {
        url = message["redirect"]["url"].as_str().map(str::to_owned);
        if message["state"].is_object() {
            state = message["state"].take();
        }
    }
    (state, url)
}

#[test]
#[ignore = "needs redis-server"]
fn on_sigterm_the_round_goes_on_elsewhere_from_the_very_same_tick() {
    let mut cluster = Cluster::start(&LONG);
    let (mut ada, _robin, seat) = cluster.round_in_play();
    cluster.nodes[0].process.signal("TERM");
    let (before, url) = last_words(&mut ada);
    let (url, old) = (url.unwrap(), ada.welcome.clone());
    drop(ada);

    let same_join = json!({"name": "Ada", "room": "new"});
    let (mut ada, _, node) = cluster.follow(&url, same_join.clone());
    assert_eq!((&ada.welcome["room"], &ada.welcome["you"]), (&old["room"], &old["you"]));
    let after = ada.state_where(|_| true);
    assert!(after["paused_seconds"].as_f64().is_some_and(|seconds| seconds <= 1.0), "{after}");
    for key in ["tick", "phase", "seconds_left", "items", "host"] {
        assert_eq!(after[key], before[key], "{key}");
    }
    for (index, key) in
        (0..3).flat_map(|index| ["id", "name", "x", "y", "score"].map(|key| (index, key)))
    {
        assert_eq!(after["players"][index][key], before["players"][index][key]);
    }
    sees_robin_play_on(&mut ada, &seat);
    assert_eq!(cluster.nodes[node].metrics().value("takeovers_total"), 1.0);
    assert_eq!(
        cluster.follow(&url, same_join).1["error"]["code"],
        "bad_resume",
        "a ticket works once"
    );
    assert_eq!(cluster.nodes[0].process.wait().code, Some(0));
}

#[test]
#[ignore = "needs redis-server"]
fn a_room_takes_its_arenas_to_a_node_that_has_other_files() {
    let folders = [("quay.toml", HARBOUR.to_owned()), ("pier.toml", harbour(1).to_toml())].map(
        |(name, text)| {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join(name), text).unwrap();
            folder
        },
    );
    let mut cluster = Cluster::of(1, &["--arenas", folders[0].path().to_str().unwrap()]);
    let (mut ada, _) = cluster.join(0, "Ada", "new");
    ada.send(json!({"game": {"arena": "quay", "arenas": [harbour(2).link()]}}));
    ada.state_where(|state| state["game"]["arena"] == "quay");
    cluster.add_node(&["--arenas", folders[1].path().to_str().unwrap()]);
    ada.next_where("welcome", |welcome| welcome["nodes"].is_array());
    cluster.nodes[0].process.signal("TERM");
    let url = last_words(&mut ada).1.unwrap();

    let (mut ada, ..) = cluster.follow(&url, json!({"name": "Ada", "room": "new"}));
    let arenas = ada.next_where("arenas", |_| true);
    let names =
        Vec::from_iter(arenas["offered"].as_array().unwrap().iter().map(|one| &one["name"]));
    assert!(["quay", "pier", &harbour(2).id()].iter().all(|name| names.contains(&&json!(name))));
    ada.send(json!({"start": true}));
    assert_eq!(ada.next_where("arena", |arena| arena["name"] == "quay")["link"], harbour(0).link());
}

#[test]
#[ignore = "needs redis-server"]
fn with_no_other_node_sigterm_lets_the_round_finish() {
    let mut cluster = Cluster::start(&["--round-seconds", "5"]);
    let (mut ada, _) = cluster.join(0, "Ada", "new");
    for node in &mut cluster.nodes[1..] {
        node.process.signal("TERM");
        wait_until("it to stop", || ada.receive().is_some() && !node.process.is_running());
    }
    ada.send(json!({"ready": true}));
    ada.state_in("playing");
    cluster.nodes[0].process.signal("TERM");
    assert_eq!(ada.error(), "draining");
    ada.state_in("results");
    assert_eq!(last_words(&mut ada).1, None);
    assert_eq!(cluster.nodes[0].process.wait().code, Some(0));
    assert_eq!(cluster.field::<String>(&ada.room(), "state"), "ended");
}

#[test]
#[ignore = "needs redis-server"]
fn after_sigkill_the_game_finds_another_node_by_itself() {
    let cluster = Cluster::start(&LONG);
    let (mut ada, _robin, seat) = cluster.round_in_play();
    let (room, fence) = (ada.room(), cluster.field::<u64>(&ada.room(), "fence"));
    ada.player_where("Robin 1", |robin| {
        robin["score"].as_u64() > seat["score"].as_u64().map(|score| score + 3)
    });
    cluster.nodes[0].process.signal("KILL");
    wait_until("the game's client to bring the room back", || {
        cluster.field::<u64>(&room, "fence") > fence
    });

    let (mut back, _) = cluster.resume(2, &ada.welcome);
    assert_eq!(
        (&back.welcome["you"], &back.welcome["resume"]),
        (&ada.welcome["you"], &ada.welcome["resume"])
    );
    let state = back.state_where(|_| true);
    assert_eq!((&state["phase"], &state["host"]), (&json!("playing"), &ada.welcome["you"]));
    assert!(
        JsonClient::player(&state, "Robin 1").unwrap()["score"].as_u64() >= seat["score"].as_u64()
    );
    sees_robin_play_on(&mut back, &seat);
}

#[test]
#[ignore = "needs redis-server"]
fn a_node_that_was_paused_past_its_lease_gives_way_and_sends_its_players_on() {
    let cluster = Cluster::start(&LONG);
    let (mut ada, _robin, seat) = cluster.round_in_play();
    let (room, fence) = (ada.room(), cluster.field::<u64>(&ada.room(), "fence"));
    cluster.nodes[0].process.signal("STOP");
    wait_until("the game's client to take the room elsewhere", || {
        cluster.field::<u64>(&room, "fence") > fence
    });
    let successor: (u64, String) = (cluster.field(&room, "fence"), cluster.field(&room, "node"));

    cluster.nodes[0].process.signal("CONT");
    let url = last_words(&mut ada).1.unwrap();
    assert!(url.starts_with(&successor.1), "{url}");
    let (mut back, ..) = cluster.follow(&url, json!({"name": "Ada", "room": "new"}));
    assert_eq!(back.welcome["you"], ada.welcome["you"]);
    sees_robin_play_on(&mut back, &seat);
    assert_eq!((cluster.field(&room, "fence"), cluster.field(&room, "node")), successor);
    assert_eq!(cluster.nodes[0].metrics().value("rooms"), 0.0);
}

#[test]
#[ignore = "needs redis-server"]
fn only_a_rooms_own_player_takes_it_over_and_a_bad_checkpoint_ends_it_once() {
    let mut cluster = Cluster::start(&[]);
    let (ada, _) = cluster.join(0, "Ada", "new");
    let (ben, _) = cluster.join(0, "Ben", &ada.room());
    let (welcome, room) = (ada.welcome.clone(), ada.room());
    wait_until("Ben's seat to be saved", || {
        cluster.field::<Vec<u8>>(&room, "checkpoint").windows(3).any(|name| name == b"Ben")
    });
    let (bystander, _) = cluster.join(1, "Cleo", "new");
    let other_room = bystander.room();
    bystander.linger();
    cluster.nodes[0].process.signal("KILL");
    cluster.nodes[0].process.wait();

    let forged = json!({"room": room, "resume": "0".repeat(32)});
    assert_eq!(cluster.resume(1, &forged).1["error"]["code"], "bad_resume");
    assert_eq!(
        cluster.ask(1, json!({"name": "Dev", "room": room})).1["error"]["code"],
        "unavailable"
    );

    cluster.redis.query::<()>("HSET", (key(&format!("room:{room}")), "checkpoint", "nonsense"));
    assert_eq!(cluster.resume(1, &welcome).1["error"]["code"], "room_closed");
    assert_eq!(cluster.resume(2, &ben.welcome).1["error"]["code"], "no_such_room");
    cluster.join(2, "Dev", &other_room);
}

#[test]
#[ignore = "needs redis-server"]
fn a_rolling_restart_under_200_bots_loses_no_round() {
    const FLAGS: [&str; 2] = ["--round-seconds", "45"];
    let mut cluster = Cluster::start(&FLAGS);
    let total = |cluster: &Cluster, series| {
        cluster.nodes.iter().map(|node| node.metrics().value(series)).sum::<f64>()
    };
    let mut troupe =
        bots(&cluster.nodes[0].address.to_string(), &["--count", "200", "--strength", "easy"]);
    let rooms = wait_for("everyone to be playing", || {
        let rooms: Vec<Value> = serde_json::from_str(&cluster.nodes[1].get("/rooms").1).unwrap();
        let playing = rooms.iter().filter(|room| room["phase"] == "playing");
        (playing.map(|room| room["players"].as_u64().unwrap()).sum::<u64>() == 200).then_some(rooms)
    });
    for _ in 0..3 {
        let mut old = cluster.nodes.remove(0);
        old.process.signal("TERM");
        assert_eq!(old.process.wait().code, Some(0));
        cluster.add_node(&FLAGS);
        wait_until("everyone to be back", || {
            total(&cluster, "players") == 200.0 && total(&cluster, "connections") >= 200.0
        });
    }

    // Each bot reports its round's result once, and all who shared a room must agree.
    let mut reports: HashMap<String, u64> = HashMap::new();
    (0..200).for_each(|_| *reports.entry(troupe.line("result in ")).or_default() += 1);
    assert_eq!(reports.len(), rooms.len(), "{reports:?}");
    for room in rooms {
        let (result, witnesses) = reports
            .iter()
            .find(|(result, _)| result.contains(room["code"].as_str().unwrap()))
            .unwrap();
        assert_eq!(
            [json!(witnesses), json!(result.matches("Robin").count())],
            [(); 2].map(|()| room["players"].clone())
        );
    }
    troupe.signal("INT");
    assert_eq!(troupe.wait().code, Some(0));
}

#[test]
#[ignore = "needs redis-server"]
fn a_cup_survives_its_nodes_death_with_its_table() {
    let mut cluster = Cluster::of(1, &["--round-seconds", "5"]);
    let mut ada = JsonClient::join(cluster.nodes[0].address, "Ada", "new");

    cluster.add_node(&[]);
    for request in [
        json!({"game": {"rounds": 3, "mode": "delivery"}}),
        json!({"bots": 2}),
        json!({"ready": true}),
    ] {
        ada.send(request);
    }
    ada.state_in("results");
    ada.send(json!({"ready": true}));
    let before = ada.state_in("playing");
    cluster.nodes[0].process.signal("KILL");

    let join =
        json!({"join": {"name": "Ada", "room": ada.room(), "resume": ada.welcome["resume"]}});
    let mut back = wait_for("the seat", || {
        let mut client = JsonClient::connect(cluster.nodes[1].address);
        client.ask(join.clone())["welcome"].is_object().then_some(client)
    });
    assert_eq!(back.next_where("arena", |_| true)["name"], before["game"]["arena"]);
    let after = back.state_in("results");
    assert_eq!(after["game"], before["game"]);
    for player in before["players"].as_array().unwrap() {
        let row = after["cup"]
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["player"] == player["id"])
            .unwrap();
        let [points, gained, earlier] =
            [&row["points"], &row["gained"], &player["points"]].map(|it| it.as_u64().unwrap());
        assert!(earlier > 0 && points == earlier + gained, "{row}");
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_party_of_256_outlives_a_stopped_node_and_then_a_killed_one() {
    let cluster = Cluster::start(&LONG);
    let (mut ada, _) = cluster.join(0, "Ada", "new");
    let room = ada.room();
    let mut troupe =
        bots(&cluster.nodes[0].invite(&room), &["--count", "255", "--strength", "easy"]);
    ada.state_where(|state| state["people"] == 256);
    ada.send(json!({"start": true}));
    ada.state_in("playing");
    let welcome = ada.welcome.clone();
    ada.linger();

    let mut holder = 0;
    for signal in ["TERM", "KILL"] {
        cluster.nodes[holder].process.signal(signal);
        let others = (1..3).filter(|&node| node != holder);
        holder = wait_for("every bot to be back", || {
            others.clone().find(|&node| {
                let log = cluster.nodes[node].process.log();
                log.iter().filter(|line| line.contains("resumed=true")).count() >= 255
            })
        });
        let (mut back, _) = cluster.resume(holder, &welcome);
        let state = back.state_where(|state| state["paused_seconds"].is_null());
        assert!(
            state["phase"] == "playing" && state["people"] == 256 && state["heat"]["of"] == 32,
            "{state}"
        );
        back.linger();
    }
    assert!(troupe.is_running());
}
