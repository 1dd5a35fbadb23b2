//! `giftfall bots`: the game's own connection code, on real sockets.

use std::path::Path;
use std::time::Duration;

use giftfall_tests::real::*;
use serde_json::json;

fn bots(target: &str, flags: &[&str]) -> Process {
    Process::start(program("giftfall").args(["bots", target]).args(flags))
}

#[test]
fn bots_find_each_other_by_quick_play_agree_on_the_result_and_leave() {
    let server = Server::start(&["--round-seconds", "8"]);
    // `localhost` may well resolve to IPv6 first, where nothing listens.
    let mut trio = bots(&format!("localhost:{}", server.address.port()), &["--count", "3"]);
    let results = [(); 3].map(|()| trio.line("result in "));
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
    assert_eq!(results[0].matches("Robin").count(), 3);

    trio.signal("INT");
    assert_eq!(trio.wait().code, Some(0));
    wait_until("the room to end", || server.get("/rooms").1 == "[]");
    assert_eq!(bots(&server.address.to_string(), &["--seconds", "1"]).wait().code, Some(0));
}

#[test]
fn a_cut_and_a_silent_drop_both_end_in_the_same_seat() {
    let server = Server::start(&["--round-seconds", "600"]);
    let proxy = Proxy::start(server.address, Duration::from_millis(150));
    let mut ada = JsonClient::host_classic(server.address, "Ada", "new");
    let _bot = bots(&format!("{}/r/{}", proxy.address, ada.room()), &["--strength", "hard"]);
    ada.player_where("Robin 1", |_| true);
    ada.send(json!({"ready": true}));
    let seat = ada.player_where("Robin 1", |bot| bot["score"].as_u64() >= Some(2))["id"].take();

    for silently in [false, true] {
        if silently {
            proxy.set_dropping(true)
        } else {
            proxy.cut()
        }
        let score = ada.player_where("Robin 1", |bot| bot["connected"] == false)["score"].as_u64();
        proxy.set_dropping(false);
        let back = ada.player_where("Robin 1", |bot| {
            bot["connected"] == true && bot["score"].as_u64() > score
        });
        assert_eq!(back["id"], seat);
    }
}

#[test]
fn a_pause_of_the_server_or_of_a_client_loses_no_seat() {
    let server = Server::start(&[]);
    let mut ada = JsonClient::host_classic(server.address, "Ada", "new");
    let bot = bots(&server.invite(&ada.room()), &[]);
    let seat = ada.player_where("Robin 1", |_| true)["id"].take();

    bot.signal("STOP");
    ada.player_where("Robin 1", |bot| bot["connected"] == false);
    bot.signal("CONT");
    assert_eq!(ada.player_where("Robin 1", |bot| bot["connected"] == true)["id"], seat);

    // Longer than the silence that either end puts up with.
    server.process.signal("STOP");
    std::thread::sleep(Duration::from_secs(7));
    server.process.signal("CONT");
    ada.send(json!({"ready": true}));
    ada.state_in("playing");
    assert_eq!(ada.player_where("Robin 1", |bot| bot["vx"] != 0)["id"], seat);
}

#[test]
#[ignore = "needs nginx and openssl"]
fn behind_nginx_with_tls_and_a_prefix_invites_idling_and_reconnecting_work() {
    let server = Server::start(&["--round-seconds", "5"]);
    let link = Proxy::start(server.address, Duration::ZERO);
    let nginx = Nginx::in_front_of(link.address);
    let mut ada = JsonClient::host_classic(server.address, "Ada", "new");
    let invite = format!("{}/r/{}", nginx.url, ada.room());
    bots(&invite, &[]).wait().assert_complaint(1, &["localhost", "certificate", "trust"]);

    let bot = Process::start(
        program("giftfall").args(["bots", &invite]).env("SSL_CERT_FILE", nginx.certificate.path()),
    );
    let joined = ada.state_where(|state| state["players"][1].is_object())["tick"].as_u64().unwrap();
    ada.state_where(|state| {
        assert_eq!(state["players"][1]["connected"], true);
        state["tick"].as_u64() > Some(joined + 300)
    });
    link.cut();
    ada.player_where("Robin 1", |bot| bot["connected"] == false);
    ada.player_where("Robin 1", |bot| bot["connected"] == true);
    ada.send(json!({"ready": true}));
    ada.linger();
    assert!(bot.line("result in ").contains("Robin 1"));
}

#[test]
fn a_proxy_that_drops_the_upgrade_is_named_and_a_resume_outlasts_it() {
    let server = Server::start(&[]);
    let proxy = Proxy::start(server.address, Duration::ZERO);
    let mut ada = JsonClient::host_classic(server.address, "Ada", "new");
    let invite = format!("{}/r/{}", proxy.address, ada.room());
    let mut bot = bots(&invite, &[]);
    // It says that it is ready once its welcome has come.
    let seat = ada.player_where("Robin 1", |bot| bot["ready"] == true)["id"].take();

    proxy.set_dropping_upgrades(true);
    bots(&invite, &[]).wait().assert_complaint(1, &["proxy", "Upgrade header"]);
    proxy.cut();
    ada.player_where("Robin 1", |bot| bot["connected"] == false);
    ada.state_where(|_| {
        assert!(bot.is_running(), "{:?}", bot.log());
        proxy.upgrades_dropped() >= 3
    });
    proxy.set_dropping_upgrades(false);
    assert_eq!(ada.player_where("Robin 1", |bot| bot["connected"] == true)["id"], seat);
}

#[test]
#[ignore = "needs nginx and openssl"]
fn what_is_wrong_with_a_secure_address_is_said_in_words() {
    let server = Server::start(&[]);
    let assert_says = |url: &str, authorities: &Path, words| {
        let mut bot = program("giftfall");
        bot.args(["bots", url]).env("SSL_CERT_FILE", authorities).env_remove("SSL_CERT_DIR");
        Process::run(&mut bot).assert_complaint(1, &[words]);
    };
    let (nginx, stranger) = (Nginx::in_front_of(server.address), Certificate::make());
    let own = nginx.certificate.path();
    assert_says(&nginx.url, &stranger.path(), "(no known authority has signed it)");
    assert_says(&nginx.url, Path::new("/dev/null"), "(this machine knows no authorities at all)");
    assert_says(&nginx.url.replace("localhost", "127.0.0.1"), &own, "(it is for another name)");
    assert_says(&format!("https://{}", server.address), &own, "could not agree on encryption");

    // What `openssl req -x509` makes unless it is told otherwise.
    let authority = Certificate::with_extension("basicConstraints=CA:TRUE");
    let nginx = Nginx::with_certificate(server.address, authority);
    for authorities in [stranger.path(), nginx.certificate.path()] {
        assert_says(&nginx.url, &authorities, "(it is self-signed, or an authority's own)");
    }
}
