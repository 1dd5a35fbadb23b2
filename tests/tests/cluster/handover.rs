//! A round in play, while nodes stop, die and pause in any order, and Redis is slow, emptied or gone.
//!
//! A seed fixes what happens and when. `GIFTFALL_HANDOVER_SEEDS=0..240` runs more, and `7..8` one.

use std::time::{Duration, Instant};

use giftfall_tests::report::seeds;

use super::*;

const AT_ONCE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Blow {
    Signal(usize, &'static str),
    /// `STOP` or `CONT`.
    SignalRedis(&'static str),
    EmptyRedis,
    KillRedis,
    RestartRedis,
}

/// With the milliseconds after which each falls, in order. The round begins on node 0.
fn schedule(seed: u64, nodes: usize) -> Vec<(u64, Blow)> {
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut blows, mut at) = (Vec::new(), 0);
    for _ in 0..random.usize(3..7) {
        // Some fall within one step of a hand-over.
        at += [random.u64(..150), random.u64(900..1500), random.u64(..4000)][random.usize(..3)];
        let other = random.usize(1..nodes);
        let (node, victim) =
            ([0, 0, other][random.usize(..3)], [0, other, other][random.usize(..3)]);
        let (first, then) = match random.u32(..14) {
            0..5 => (Blow::Signal(node, "TERM"), None),
            5..8 => (Blow::Signal(victim, "KILL"), None),
            8..10 => (Blow::Signal(node, "STOP"), Some(Blow::Signal(node, "CONT"))),
            10 => (Blow::SignalRedis("STOP"), Some(Blow::SignalRedis("CONT"))),
            11 => (Blow::EmptyRedis, None),
            _ => (Blow::KillRedis, random.bool().then_some(Blow::RestartRedis)),
        };
        // A second SIGTERM tells a node not to wait for its rounds.
        if first != Blow::Signal(node, "TERM") || blows.iter().all(|(_, blow)| *blow != first) {
            blows.push((at, first));
            blows.extend(then.map(|blow| (at + random.u64(300..7000), blow)));
        }
    }
    blows.sort_by_key(|&(at, _)| at);
    blows
}

impl Cluster {
    fn strike(&mut self, blow: Blow, is_redis_frozen: &mut bool) {
        let is_redis_alive = self.redis.process.is_running();
        let are_alive: Vec<_> =
            self.nodes.iter_mut().map(|node| node.process.is_running()).collect();
        match blow {
            Blow::Signal(node, signal) if are_alive[node] => {
                self.nodes[node].process.signal(signal)
            }
            Blow::SignalRedis(signal) if is_redis_alive => {
                *is_redis_frozen = signal == "STOP";
                self.redis.process.signal(signal);
            }
            Blow::EmptyRedis if is_redis_alive && !*is_redis_frozen => {
                self.redis.query::<()>("FLUSHALL", "SYNC");
            }
            Blow::KillRedis if is_redis_alive => self.redis.kill(),
            Blow::RestartRedis if !is_redis_alive => {
                *is_redis_frozen = false;
                self.redis.start_again();
            }
            _ => {}
        }
    }

    /// The node that took the room last.
    fn holder(&self) -> usize {
        let fence = |line: String| {
            let (_, rest) = line.split_once("taken over")?.1.split_once("fence=")?;
            rest.split(' ').next()?.parse::<u64>().ok()
        };
        let newest = |node: &Server| node.process.log().into_iter().filter_map(fence).max();
        let takers =
            self.nodes.iter().enumerate().filter_map(|(at, node)| Some((newest(node)?, at)));
        takers.max().map_or(0, |(_, node)| node)
    }
}

/// Returns whether the round ended with a result. Fails if it was owed one and did not.
fn play(seed: u64) -> Result<bool, String> {
    let nodes = if seed.is_multiple_of(3) { 3 } else { 2 };
    let blows = schedule(seed, nodes);
    let mut cluster = Cluster::of(nodes, &["--round-seconds", "20"]);
    let (mut ada, _) = cluster.join(0, "Ada", "new");
    ada.choose_classic();
    let mut robins = bots(&cluster.nodes[0].invite(&ada.room()), &["--count", "2"]);
    ada.state_where(|state| state["players"][2].is_object());
    ada.send(json!({"start": true}));
    ada.state_where(|state| {
        state["phase"] == "playing" && state["seconds_left"].as_f64() < Some(19.0)
    });
    ada.websocket.close(None).unwrap();

    let (start, mut is_redis_frozen) = (Instant::now(), false);
    for &(at, blow) in &blows {
        std::thread::sleep(Duration::from_millis(at).saturating_sub(start.elapsed()));
        cluster.strike(blow, &mut is_redis_frozen);
    }
    let has_result = |robins: &Process| robins.output().len() >= 2;
    wait_until("a result or the end", || has_result(&robins) || !robins.is_running());
    if !robins.is_running() {
        robins.wait();
    }

    let has = |wanted: Blow| blows.iter().any(|&(_, blow)| blow == wanted);
    let is_spared = |node| !has(Blow::Signal(node, "TERM")) && !has(Blow::Signal(node, "KILL"));
    let could_be_restored =
        (0..nodes).any(is_spared) && !has(Blow::EmptyRedis) && !has(Blow::KillRedis);
    let is_owed = !has(Blow::Signal(cluster.holder(), "KILL")) || could_be_restored;
    if is_owed && !has_result(&robins) {
        let logs: Vec<_> = cluster.nodes.iter().map(|node| node.process.log().join("\n")).collect();
        return Err(format!("{blows:?}\n{:?}\n{}", robins.log(), logs.join("\n\n")));
    }
    Ok(has_result(&robins))
}

#[test]
#[ignore = "needs redis-server"]
fn while_one_node_that_holds_a_room_lives_its_round_ends_with_a_result() {
    let (seeds, mut outcomes) =
        (Vec::from_iter(seeds("GIFTFALL_HANDOVER_SEEDS", 24..48)), Vec::new());
    for batch in seeds.chunks(AT_ONCE) {
        std::thread::scope(|scope| {
            let start = |&seed: &u64| (seed, scope.spawn(move || play(seed)));
            for (seed, playing) in batch.iter().map(start).collect::<Vec<_>>() {
                let outcome = playing.join().unwrap();
                outcomes
                    .push(outcome.map_err(|story| println!("seed {seed}: {story}")).or(Err(seed)));
            }
        });
    }
    let finished = outcomes.iter().filter(|&&outcome| outcome == Ok(true)).count();
    println!("{finished} of {} rounds ended with a result", outcomes.len());
    assert_eq!(outcomes.iter().filter_map(|outcome| outcome.err()).collect::<Vec<_>>(), [0; 0]);
    assert!(finished > 0);
}

#[test]
#[ignore = "needs redis-server"]
fn a_node_whose_only_heir_has_just_died_drains_its_round() {
    let cluster = Cluster::of(2, &["--round-seconds", "8"]);
    let (mut ada, _) = cluster.join(0, "Ada", "new");
    ada.send(json!({"ready": true}));
    ada.state_in("playing");
    cluster.nodes[1].process.signal("KILL");
    cluster.nodes[0].process.signal("TERM");
    assert_eq!(ada.error(), "draining");
    ada.state_in("results");
}

#[test]
#[ignore = "needs redis-server"]
fn a_room_that_its_heir_does_not_take_plays_on_with_nobody_sent_away() {
    let cluster = Cluster::of(1, &["--round-seconds", "8"]);
    // An heir whose heartbeat is as fresh as can be, and that never takes anything.
    let heir = "ws://127.0.0.1:1/ws";
    let report = json!({"url": heir, "is_open": true, "free_rooms": 9, "burden": 999, "workers": 1,
        "lobbies": [], "instance": 1, "is_handing_over": false, "offers": {}});
    cluster.redis.query::<()>("HSET", (key("nodes"), heir, report.to_string()));
    cluster.redis.query::<()>("ZADD", (key("heartbeats"), 1_u64 << 50, heir));
    let (mut ada, _) = cluster.join(0, "Ada", "new");
    ada.send(json!({"ready": true}));
    ada.state_in("playing");
    cluster.nodes[0].process.signal("TERM");
    assert_eq!(ada.error(), "draining");
    cluster.nodes[0].process.logged("handing over");
    ada.state_in("results");
}
