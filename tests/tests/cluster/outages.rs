//! Redis down, slow, or behind a password and TLS.

use super::*;

fn outlast_a_lease(client: &mut JsonClient) {
    let then = client.state_where(|_| true)["tick"].as_u64().unwrap();
    client.state_where(|state| state["tick"].as_u64() > Some(then + 360));
}

#[test]
#[ignore = "needs redis-server"]
fn rounds_play_on_without_redis_and_are_listed_again_when_it_returns_empty() {
    let mut cluster = Cluster::start(&["--round-seconds", "600"]);
    let (mut ada, _robin, seat) = cluster.round_in_play();
    ada.send(json!({"public": true}));
    let (room, fence) = (ada.room(), cluster.field::<u64>(&ada.room(), "fence"));
    cluster.redis.kill();

    for choice in ["new", "quick", &room] {
        assert_eq!(
            cluster.ask(1, json!({"name": "Ben", "room": choice})).1["error"]["code"],
            "unavailable"
        );
    }
    assert_eq!(cluster.join(0, "Ben", &room).1, 0, "its own node needs no Redis");
    outlast_a_lease(&mut ada);
    sees_robin_play_on(&mut ada, &seat);
    assert_eq!(
        (cluster.nodes[0].metrics().value("redis_up"), lists(&cluster.nodes[0], &room)),
        (0.0, true)
    );
    ada.linger();

    cluster.redis.start_again();
    wait_until("the room to be listed again", || {
        cluster.nodes.iter().all(|node| lists(node, &room))
    });
    assert_eq!(cluster.join(2, "Cleo", &room).1, 0);
    assert_eq!(cluster.field::<u64>(&room, "fence"), fence);
}

#[test]
#[ignore = "needs redis-server"]
fn a_redis_that_hangs_holds_up_no_round_and_costs_no_node_its_room() {
    let cluster = Cluster::start(&["--round-seconds", "600"]);
    let (mut ada, _robin, seat) = cluster.round_in_play();
    let (welcome, fence) = (ada.welcome.clone(), cluster.field::<u64>(&ada.room(), "fence"));
    cluster.redis.process.signal("STOP");
    std::thread::scope(|scope| {
        let refused = scope.spawn(|| cluster.ask(1, json!({"name": "Ben", "room": "new"})).1);
        outlast_a_lease(&mut ada);
        assert_eq!(refused.join().unwrap()["error"]["code"], "unavailable");
    });
    cluster.redis.process.signal("CONT");
    sees_robin_play_on(&mut cluster.resume(1, &welcome).0, &seat);
    assert_eq!(cluster.field::<u64>(&ada.room(), "fence"), fence);
}

#[test]
#[ignore = "needs redis-server"]
fn a_node_may_start_before_redis() {
    let mut redis = Redis::start(&[]);
    redis.kill();
    let node = Server::start(&["--redis", &redis.url()]);
    node.process.logged("out of touch with Redis");
    redis.start_again();
    node.process.logged("in touch with Redis");
    JsonClient::join(node.address, "Ada", "new");
}

#[test]
#[ignore = "needs redis-server and openssl"]
fn a_password_and_tls_work_and_the_password_is_never_shown() {
    let certificate = Certificate::make();
    let [chain, key] = ["fullchain.pem", "privkey.pem"]
        .map(|name| certificate.folder.path().join(name).display().to_string());
    let tls = [
        "--port",
        "0",
        "--tls-port",
        "PORT",
        "--tls-cert-file",
        &chain,
        "--tls-key-file",
        &key,
        "--tls-auth-clients",
        "no",
    ];
    let redis = Redis::start(&[&tls[..], &["--requirepass", "mistle/toe"]].concat());
    let url = |password: &str| format!("rediss://:{password}@localhost:{}", redis.port);
    let server = |password: &str| {
        let mut command = program("giftfall-server");
        command
            .args(Server::LOOPBACK)
            .env("GIFTFALL_REDIS", url(password))
            .env("SSL_CERT_FILE", certificate.path());
        command
    };

    let mut node = Server::launch(&mut server("mistle%2Ftoe"));
    JsonClient::join(node.address, "Ada", "new").websocket.close(None).unwrap();
    node.process.signal("TERM");
    let file = certificate.folder.path().join("server.toml");
    std::fs::write(&file, format!("\nredis = '{}'", url("mistle/toe"))).unwrap();
    let exits = [
        node.process.wait(),
        Process::run(server("mistle%2Ftoe").arg("--check-config")),
        Process::run(server("mistle%2Ftoe").arg("--help")),
        Process::run(&mut server("mistle-wrong")),
        Process::run(server("mistle%2Ftoe").env_remove("SSL_CERT_FILE")),
        Process::run(&mut server("mistle/toe")),
        Process::run(server("mistle%2Ftoe").arg(url("mistle"))),
        Process::run(server("mistle%2Ftoe").arg("--config").arg(&file)),
    ];
    assert_eq!(
        exits.each_ref().map(|exit| exit.code.unwrap()),
        [0, 0, 0, 1, 1, 2, 2, 2],
        "{exits:#?}"
    );
    assert!(exits[1].stdout.contains(&format!("redis = \"{}\"", url("***"))));
    exits[3].assert_complaint(1, &["password", "--redis"]);
    exits[7].assert_complaint(2, &["line 2, redis", "percent-encoded"]);
    assert!(!format!("{exits:?}").contains("mistle"), "{exits:#?}");
}

#[test]
#[ignore = "needs redis-server"]
fn a_live_room_is_not_denied_while_redis_has_lost_it() {
    let cluster = Cluster::start(&["--round-seconds", "600"]);
    let (ada, _) = cluster.join(0, "Ada", "new");
    let room = ada.room();
    ada.linger();
    for node in [1, 2, 1] {
        cluster.redis.query::<()>("FLUSHALL", "SYNC");
        assert_eq!(cluster.join(node, "Ben", &room).1, 0);
    }
    cluster.redis.query::<()>("FLUSHALL", "SYNC");
    assert_eq!(cluster.nodes[1].get(&format!("/r/{room}")).0, 200);

    // However long its node takes to write it again.
    cluster.nodes[0].process.signal("STOP");
    cluster.redis.query::<()>("FLUSHALL", "SYNC");
    for _ in 0..2 {
        let (_, answer, _) = cluster.ask(1, json!({"name": "Cleo", "room": room}));
        assert_eq!(answer["error"]["code"], "unavailable");
    }
}

#[test]
#[ignore = "needs redis-server"]
fn health_and_the_log_say_why_redis_cannot_be_used() {
    let mut redis = Redis::start(&[]);
    let node = Server::start(&["--redis", &redis.url()]);
    let is_blamed = |cause: &str| {
        assert!(node.process.logged(cause).contains("out of touch with Redis"));
        assert!(matches!(node.get("/healthz"), (503, body) if body.contains(cause)));
    };
    let recovers = || wait_until("health", || node.get("/healthz").0 == 200);

    redis.query::<()>("CONFIG", ("SET", "maxmemory", 1));
    is_blamed("maxmemory");
    redis.query::<()>("CONFIG", ("SET", "maxmemory", 0));
    recovers();
    redis.query::<()>("REPLICAOF", ("127.0.0.1", 1));
    is_blamed("read only");
    redis.query::<()>("REPLICAOF", ("NO", "ONE"));
    recovers();
    redis.kill();
    is_blamed("refused");
    redis.start_again();
    recovers();
}

#[test]
#[ignore = "needs redis-server"]
fn two_nodes_with_one_public_url_both_say_so() {
    let redis = Redis::start(&[]);
    let flags = ["--redis", &redis.url(), "--public-url", "http://127.0.0.1:1"];
    let [first, second] = [(); 2].map(|()| Server::start(&flags));
    for node in [&first, &second] {
        node.process.logged("the same --public-url");
        wait_until("its health to say so", || node.get("/healthz").1.contains("--public-url"));
    }
    drop(second);
    wait_until("health", || first.get("/healthz").0 == 200);
}

#[test]
#[ignore = "needs redis-server"]
fn a_node_warns_of_a_redis_that_evicts() {
    for (policy, warnings) in [("volatile-lru", 1), ("noeviction", 0)] {
        let redis = Redis::start(&["--maxmemory", "100mb", "--maxmemory-policy", policy]);
        let mut node = Server::start(&["--redis", &redis.url()]);
        // It looks at the policy before it publishes any room.
        let ada = JsonClient::join(node.address, "Ada", "new");
        let room = key(&format!("room:{}", ada.room()));
        wait_until("a checkpoint", || redis.query("HEXISTS", (&room, "checkpoint")));
        node.process.signal("TERM");
        ada.linger();
        let log = node.process.wait().stderr;
        let is_the_warning = |line: &&String| line.contains("may evict") && line.contains(policy);
        assert_eq!(log.iter().filter(is_the_warning).count(), warnings, "{log:?}");
    }
}
