//! What players notice when their node of a cluster is stopped or killed.

use std::time::Instant;

use giftfall_shared::sim::TICKS_PER_SECOND;
use giftfall_tests::real::{JsonClient, Process, Redis, Server, program, wait_for, wait_until};
use serde_json::{Value, json};

pub struct Move {
    /// From the signal until all of the game's own clients on that node have their seats again.
    pub seconds_until_all_are_back: f64,
    /// From the last tick of play on the old node to the first on the new.
    pub seconds_of_pause: f64,
    pub seconds_repeated: f64,
}

/// Three nodes, and one JSON client that watches its room's ticks. Bots fill its room up to the size of
/// the `party`, or else 200 of them play in rooms of their own.
pub fn measure(signal: &str, party: Option<usize>) -> Move {
    let redis = Redis::start(&[]);
    let nodes = [(); 3].map(|()| Server::start(&["--redis", &redis.url(), "--threads", "1"]));
    let mut ada = JsonClient::host_classic(nodes[0].address, "Ada", "new");
    // Quick play comes in waves, because one rush would all go to the node that was lightest.
    let (target, waves, count) = match party {
        Some(size) => (nodes[0].invite(&ada.room()), 1, size - 1),
        None => (nodes[0].address.to_string(), 5, 40),
    };
    let bots = ["bots", &target, "--count", &count.to_string(), "--strength", "easy"];
    let _waves = Vec::from_iter((0..waves).map(|_| {
        (0..15).for_each(|_| drop(ada.receive()));
        Process::start(program("giftfall").args(bots))
    }));
    ada.state_where(|state| state["people"] == party.unwrap_or(1));
    ada.send(json!({"start": true}));
    ada.state_where(|state| {
        state["phase"] == "playing" && state["seconds_left"].as_f64() < Some(85.0)
    });
    let tick = |state: &Value| state["tick"].as_f64().unwrap();
    // So that the signal falls anywhere between two checkpoints.
    (0..fastrand::u32(..30)).for_each(|_| drop(ada.receive()));

    let players = nodes[0].metrics().value("players") as usize;
    assert!(players > 8, "the node that is to be stopped has no bots");
    let mut last_tick = tick(&ada.state_where(|_| true));
    let signalled = Instant::now();
    nodes[0].process.signal(signal);
    std::thread::scope(|scope| {
        let all_back = scope.spawn(|| {
            let log = || nodes[1..].iter().flat_map(|node| node.process.log());
            wait_until("everyone", || {
                log().filter(|line| line.contains("resumed=true")).count() >= players
            });
            signalled.elapsed()
        });
        let mut stopped = signalled;
        while let Some(message) = ada.receive() {
            if let Some(state) = message.get("state") {
                (last_tick, stopped) = (tick(state), Instant::now());
            }
        }
        let resume =
            json!({"join": {"name": "Ada", "room": ada.room(), "resume": ada.welcome["resume"]}});
        drop(ada);
        let mut ada = wait_for("Ada's seat", || {
            nodes[1..].iter().find_map(|node| {
                let mut client = JsonClient::connect(node.address);
                client.ask(resume.clone())["welcome"].is_object().then_some(client)
            })
        });
        let restored_tick = tick(&ada.state_where(|_| true));
        assert!(restored_tick <= last_tick, "play went on before Ada was back");
        ada.state_where(|state| tick(state) > restored_tick);
        Move {
            seconds_of_pause: stopped.elapsed().as_secs_f64(),
            seconds_repeated: (last_tick - restored_tick) / f64::from(TICKS_PER_SECOND),
            seconds_until_all_are_back: all_back.join().unwrap().as_secs_f64(),
        }
    })
}
