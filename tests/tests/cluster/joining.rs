//! Any node answers for all of them.

use super::*;

#[test]
#[ignore = "needs redis-server"]
fn a_code_an_invite_and_the_room_list_work_at_every_node() {
    let cluster = Cluster::start(&[]);
    let (mut ada, owner) = cluster.join(1, "Ada", "quick");
    let room = ada.room();
    assert_eq!(ada.welcome["nodes"].as_array().unwrap().len(), 2);
    for (index, node) in cluster.nodes.iter().enumerate() {
        wait_until("the room to be listed", || ada.receive().is_some() && lists(node, &room));
        assert_eq!(node.get(&format!("/r/{room}")).0, 200);
        assert_eq!(node.get("/r/AAAAA").0, 404);
        assert_eq!(cluster.join(index, "Ben", &room.to_lowercase()).1, owner);
        assert_eq!(
            cluster.ask(index, json!({"name": "Ben", "room": "AAAAA"})).1["error"]["code"],
            "no_such_room"
        );
    }
    let elsewhere = &cluster.nodes[(owner + 1) % 3];
    let answer =
        JsonClient::connect(elsewhere.address).ask(json!({"join": {"name": "Ben", "room": room}}));
    assert_eq!(
        answer,
        json!({"redirect": {"url": format!("ws://{}/ws", cluster.nodes[owner].address)}})
    );

    let _robin = bots(&elsewhere.invite(&room), &[]);
    ada.player_where("Robin 1", |_| true);
}

#[test]
#[ignore = "needs redis-server"]
fn quick_play_meets_in_one_lobby_and_new_rooms_spread_out() {
    let cluster = Cluster::start(&[]);
    let mut rooms_per_node = [0; 3];
    let mut keep = |(client, node): (JsonClient, usize)| {
        let room = client.room();
        client.linger();
        rooms_per_node[node] += 1;
        // Until its node has said so, the others go by what they last heard.
        wait_until("its checkpoint", || {
            cluster.field::<Option<Vec<u8>>>(&room, "checkpoint").is_some()
        });
        room
    };
    (0..6).for_each(|index| drop(keep(cluster.join(0, &format!("Host {index}"), "new"))));
    let rooms = [2, 1, 0].map(|node| keep(cluster.join(node, "Stranger", "quick")));
    assert!(rooms.iter().all(|room| *room == rooms[0]), "{rooms:?}");
    rooms_per_node.sort_unstable();
    assert_eq!(rooms_per_node, [2, 2, 5]);
}

#[test]
#[ignore = "needs redis-server"]
fn a_rush_at_all_nodes_is_never_redirected_twice() {
    let cluster = Cluster::start(&[]);
    std::thread::scope(|scope| {
        for index in 0..60 {
            let cluster = &cluster;
            scope.spawn(move || {
                cluster.join(index % 3, "Ada", ["quick", "new"][index % 2]).0.linger()
            });
        }
    });
}

#[test]
#[ignore = "needs redis-server"]
fn a_room_that_ends_is_gone_everywhere_and_redis_never_held_its_token() {
    let cluster = Cluster::start(&[]);
    let (mut ada, owner) = cluster.join(0, "Ada", "quick");
    let (room, token) =
        (ada.room(), u128::from_str_radix(ada.welcome["resume"].as_str().unwrap(), 16).unwrap());
    let holds = |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    let checkpoint = wait_for("Ada's seat to be saved", || {
        cluster.field::<Option<Vec<u8>>>(&room, "checkpoint").filter(|bytes| holds(bytes, b"Ada"))
    });
    assert!(
        !holds(&checkpoint, &token.to_be_bytes())
            && !holds(&checkpoint, format!("{token:032x}").as_bytes())
    );

    ada.websocket.close(None).unwrap();
    wait_until("its end", || cluster.field::<String>(&room, "state") == "ended");
    let other = (owner + 1) % 3;
    wait_until("the list to be empty", || cluster.nodes[other].get("/rooms").1 == "[]");
    assert_eq!(cluster.resume(other, &ada.welcome).1["error"]["code"], "no_such_room");
    let keys: Vec<String> = cluster.redis.query("KEYS", "*");
    assert!(
        keys.iter().all(
            |name| name.starts_with(&key("")) && cluster.redis.query::<i64>("PTTL", name) != -1
        ),
        "{keys:?}"
    );
}

#[test]
#[ignore = "needs redis-server"]
fn a_game_that_is_sent_to_a_wrong_public_url_says_so() {
    let redis = Redis::start(&[]);
    let nowhere = format!("http://127.0.0.1:{}", redis.port + 1);
    let [lost, sound] = [&["--public-url", &nowhere][..], &[]]
        .map(|flags| Server::start(&[&["--redis", &redis.url()], flags].concat()));
    let ada = JsonClient::join(lost.address, "Ada", "new");
    let invite = sound.invite(&ada.room());
    ada.linger();
    bots(&invite, &[]).wait().assert_complaint(1, &["another", &nowhere[7..]]);
}

#[test]
#[ignore = "needs redis-server"]
fn quick_play_at_any_node_passes_over_a_room_that_has_removed_the_player() {
    let cluster = Cluster::start(&[]);
    let (mut ada, _) = cluster.join(0, "Ada", "quick");
    let (mut ben, _) = cluster.join(0, "Ben", &ada.room());
    ada.send(json!({"kick": ben.welcome["you"]}));
    assert_eq!(ben.error(), "kicked");
    for node in 0..3 {
        assert_ne!(cluster.join(node, "Ben", "quick").0.room(), ada.room());
    }
}

#[test]
#[ignore = "needs redis-server"]
fn nodes_of_another_version_share_the_redis_and_are_never_met() {
    // A node with a public room. It is frozen, and what it wrote is made to last.
    let mut cluster = Cluster::of(1, &[]);
    let (ada, _) = cluster.join(0, "Ada", "quick");
    let (room, redis) = (ada.room(), &cluster.redis);
    wait_until("the room to be published", || {
        let listings: Vec<Vec<u8>> = redis.query("HVALS", key("listings"));
        !listings.concat().is_empty()
            && cluster.field::<Option<Vec<u8>>>(&room, "checkpoint").is_some()
    });
    cluster.nodes[0].process.signal("STOP");
    let url = format!("ws://{}/ws", cluster.nodes[0].address);
    redis.query::<()>("ZADD", (key("heartbeats"), 1_u64 << 50, &url));
    redis.query::<()>("HSET", (key(&format!("room:{room}")), "expires", 1_u64 << 50));
    let names = ["heartbeats", "nodes", "listings", "since", &format!("room:{room}")];

    let meets_it = |cluster: &mut Cluster| {
        cluster.add_node(&[]);
        let node = cluster.nodes.pop().unwrap();
        let join = |room| {
            JsonClient::connect(node.address).ask(json!({"join": {"name": "Ben", "room": room}}))
        };
        [
            lists(&node, &room),
            join(room.as_str())["redirect"]["url"] == url,
            join("quick")["redirect"]["url"] == url,
        ]
    };
    assert_eq!(meets_it(&mut cluster), [true; 3]);
    // The same entries, as release 2 and a later version name them.
    let mut prefix = key("");
    for other in ["giftfall:", "giftfall:v999:"] {
        for name in names {
            cluster
                .redis
                .query::<()>("RENAME", (format!("{prefix}{name}"), format!("{other}{name}")));
        }
        prefix = other.to_owned();
        assert_eq!(meets_it(&mut cluster), [false; 3], "{other}");
    }
}
