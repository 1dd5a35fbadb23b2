//! Real nodes on a real Redis.

#![expect(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod handover;
mod joining;
mod moving;
mod outages;

use giftfall_shared::protocol::BINARY_VERSION;
use giftfall_tests::real::*;
use serde_json::{Value, json};

struct Cluster {
    nodes: Vec<Server>,
    redis: Redis,
}

impl Cluster {
    fn start(flags: &[&str]) -> Self {
        Self::of(3, flags)
    }

    fn of(nodes: usize, flags: &[&str]) -> Self {
        let mut cluster = Self { nodes: Vec::new(), redis: Redis::start(&[]) };
        (0..nodes).for_each(|_| cluster.add_node(flags));
        cluster
    }

    fn add_node(&mut self, flags: &[&str]) {
        let node =
            Server::start(&[&["--redis", &self.redis.url(), "--threads", "1"], flags].concat());
        node.process.logged("in touch with Redis");
        self.nodes.push(node);
    }

    /// Sends `join` to a node and follows at most one redirect. Gives the node that answered too.
    fn ask(&self, node: usize, join: Value) -> (JsonClient, Value, usize) {
        let mut client = JsonClient::connect(self.nodes[node].address);
        let answer = client.ask(json!({"join": join}));
        match answer["redirect"]["url"].as_str() {
            Some(url) => self.follow(url, join),
            None => (client, answer, node),
        }
    }

    fn follow(&self, url: &str, join: Value) -> (JsonClient, Value, usize) {
        let node = self
            .nodes
            .iter()
            .position(|node| url.starts_with(&format!("ws://{}/ws", node.address)));
        let mut client = JsonClient::connect_to(url);
        let answer = client.ask(json!({"join": join}));
        (client, answer, node.unwrap())
    }

    #[track_caller]
    fn join(&self, node: usize, name: &str, room: &str) -> (JsonClient, usize) {
        let (client, answer, node) = self.ask(node, json!({"name": name, "room": room}));
        assert!(answer["welcome"].is_object(), "{answer}");
        (client, node)
    }

    /// Keeps trying at one node, as a client would, for as long as the answer is not final.
    fn resume(&self, node: usize, welcome: &Value) -> (JsonClient, Value) {
        let join =
            json!({"join": {"name": "Ada", "room": welcome["room"], "resume": welcome["resume"]}});
        wait_for("a final answer", || {
            let mut client = JsonClient::connect(self.nodes[node].address);
            let mut answer = client.ask(join.clone());
            let is_alive =
                |url: &&str| std::net::TcpStream::connect(url.split('/').nth(2).unwrap()).is_ok();
            if let Some(url) = answer["redirect"]["url"].as_str().filter(is_alive) {
                client = JsonClient::connect_to(url);
                answer = client.ask(join.clone());
            }
            (answer["redirect"].is_null() && answer["error"]["code"] != "unavailable")
                .then_some((client, answer))
        })
    }

    fn field<T: redis::FromRedisValue>(&self, room: &str, field: &str) -> T {
        self.redis.query("HGET", (key(&format!("room:{room}")), field))
    }

    /// Ada and one of the game's own clients, in a long round on the first node, once it has scored.
    fn round_in_play(&self) -> (JsonClient, Process, Value) {
        let (mut ada, node) = self.join(0, "Ada", "new");
        assert_eq!(node, 0);
        ada.choose_classic();
        let robin = bots(&self.nodes[0].invite(&ada.room()), &["--strength", "hard"]);
        ada.player_where("Robin 1", |_| true);
        ada.send(json!({"bots": 1}));
        ada.send(json!({"ready": true}));
        let seat = ada.player_where("Robin 1", |robin| robin["score"].as_u64() >= Some(3));
        (ada, robin, seat)
    }
}

fn key(name: &str) -> String {
    format!("giftfall:v{BINARY_VERSION}:{name}")
}

fn bots(target: &str, flags: &[&str]) -> Process {
    Process::start(program("giftfall").args(["bots", target]).args(flags))
}

fn lists(node: &Server, room: &str) -> bool {
    node.get("/rooms").1.contains(room)
}

/// Waits until the game's client is back in `seat`, and scores again.
#[track_caller]
fn sees_robin_play_on(watcher: &mut JsonClient, seat: &Value) {
    let back = watcher.player_where("Robin 1", |robin| robin["connected"] == true);
    assert_eq!(back["id"], seat["id"]);
    watcher.player_where("Robin 1", |robin| robin["score"].as_u64() > back["score"].as_u64());
}
