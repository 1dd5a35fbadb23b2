//! Phones come and go, and so do proxies and servers.

use giftfall_shared::protocol::SILENCE_LIMIT;
use serde_json::json;

use crate::*;

/// Returns once Ada has lost her connection and has it back, in the same seat and with her gifts.
#[track_caller]
fn assert_comes_back(
    ada: &mut Tab,
    ben: &Watcher,
    go_away: impl FnOnce(&mut Tab),
    come_back: impl FnOnce(&mut Tab),
) {
    ben.present_state();
    go_away(ada);
    let away = ben.player_where("Ada", |ada| ada["connected"] == false);
    come_back(ada);
    let mut before = away.clone();
    let back = ben.player_where("Ada", |ada| {
        ada["connected"] == true || std::mem::replace(&mut before, ada.clone()).is_null()
    });
    // Coal may fall on her in the very frame of her return.
    assert!(
        back["id"] == away["id"] && number(&back["score"]) >= number(&before["score"]) - 1.0,
        "{away} {back}"
    );
    assert_steers(ada, ben);
    assert_eq!(names(&ben.present_state()), ["Ben", "Ada"]);
}

fn set_life(state: &'static str) -> impl FnOnce(&mut Tab) {
    move |tab| {
        tab.call("Page.setWebLifecycleState", json!({"state": state}));
        if state == "active" {
            tab.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_reload_a_hidden_tab_a_new_network_and_a_locked_screen_all_keep_the_seat_and_the_score() {
    let (_desktop, server, mut browser) = begin(&["--round-seconds", "600"]);
    let link = Proxy::start(server.address, Default::default());
    let (mut ada, ben) = ada_and_ben(&mut browser, &by_name(link.address), &server);
    ben.send(json!({"start": true}));
    chase(&mut ada, &ben, "gift", |ada| number(&ada["score"]) >= 3.0);
    assert_comes_back(&mut ada, &ben, Tab::reload, |ada| drop(ada.control("Menu")));

    let _other = browser.tab(Device::PHONE);
    ada.wait_until("document.hidden");
    let hidden_at = number(&ben.present_state()["tick"]);
    ben.state_where(|state| {
        assert_eq!(JsonClient::player(state, "Ada").unwrap()["connected"], true);
        number(&state["tick"]) > hidden_at + 60.0 * (SILENCE_LIMIT.as_secs_f64() + 2.0)
    });
    assert_comes_back(
        &mut ada,
        &ben,
        |_| link.cut(),
        |ada| drop(ada.call("Page.bringToFront", json!({}))),
    );
    assert_comes_back(&mut ada, &ben, |_| link.set_dropping(true), |_| link.set_dropping(false));
    assert_comes_back(&mut ada, &ben, set_life("frozen"), set_life("active"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_second_tab_takes_the_seat_only_when_asked_or_when_the_first_has_gone() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (mut first, ben) = ada_and_ben(&mut browser, &by_name(server.address), &server);
    let id = ben.player_where("Ada", |_| true)["id"].clone();
    let invite = format!("{}?name=Ada", first.line("invite: "));
    let mut second = browser.open(&invite, Device::PHONE);
    second.control("Move here");
    assert_eq!(server.process.log().iter().filter(|line| line.contains("joined")).count(), 2);

    second.press("Move here");
    second.control("I'm ready");
    assert_steers(&mut second, &ben);
    first.call("Page.bringToFront", json!({}));
    first.line("This seat was resumed from somewhere else");
    second.call("Page.close", json!({}));
    ben.player_where("Ada", |ada| ada["connected"] == false);
    let mut third = browser.open(&invite, Device::PHONE);
    third.control("I'm ready");
    let state = ben.present_state();
    assert_eq!((names(&state), &state["players"][1]["id"]), (vec!["Ben", "Ada"], &id));

    // Another name is another player.
    browser.open(&invite.replace("Ada", "Cleo"), Device::PHONE).control("I'm ready");
    assert_eq!(names(&ben.present_state()), ["Ben", "Ada", "Cleo"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_whose_token_the_room_does_not_know_joins_afresh() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (mut ada, ben) = ada_and_ben(&mut browser, &by_name(server.address), &server);
    let id = ben.player_where("Ada", |_| true)["id"].clone();
    ada.run("for (const socket of sockets.values()) socket.close(1000); hasStopped = true");
    ada.run("for (const [key, entry] of Object.entries(localStorage)) localStorage[key] = entry.replace(/^([0-9a-f]{8})[0-9a-f]{24}$/m, '$1' + 'f'.repeat(24))");
    ben.state_where(|state| state["players"][1].is_null());
    ada.reload();
    assert_ne!(ben.player_where("Ada", |_| true)["id"], id);
}

#[test]
#[ignore = "needs Chromium"]
fn behind_either_proxy_with_tls_a_round_outlasts_its_reload() {
    let (_desktop, server, mut browser) = begin(&["--round-seconds", "12"]);
    let (nginx, caddy) = (Nginx::in_front_of(server.address), Caddy::in_front_of(server.address));
    let proxies: [(_, &dyn Fn()); 2] =
        [(&nginx.url, &|| nginx.reload()), (&caddy.url, &|| caddy.reload())];
    for (url, reload) in proxies {
        let (mut ada, ben) = ada_and_ben(&mut browser, url, &server);
        assert_eq!(ada.line("invite: "), format!("{url}/r/{}", ben.room));
        ada.wait_until("wakeLock && !wakeLock.released");
        let manifest = ada.call("Page.getAppManifest", json!({}));
        assert_eq!(
            (&manifest["errors"], &manifest["manifest"]["startUrl"]),
            (&json!([]), &json!(format!("{url}/")))
        );
        ben.send(json!({"start": true}));
        ben.state_in("playing");
        assert_comes_back(&mut ada, &ben, |_| reload(), |_| {});
        assert!(ada.line("result in ").contains("Ada"));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_follows_its_room_to_another_node() {
    let (_desktop, redis, mut browser) =
        (Desktop::take_turn(), Redis::start(&[]), Browser::start());
    let node = || Server::start(&["--redis", &redis.url(), "--round-seconds", "8"]);
    let old = node();
    let mut ada = browser.open(&format!("http://{}/?name=Ada", old.address), Device::PHONE);
    ada.press("New room");
    ada.control("I'm ready");
    let new = node();
    ada.press("I'm ready");
    wait_until("the countdown", || ada.controls().len() == 1);
    old.process.signal("TERM");
    new.process.logged("resumed=true");
    assert!(ada.line("result in ").contains("1. Ada"));
}

#[test]
#[ignore = "needs Chromium"]
fn an_outdated_page_finishes_its_round_and_then_reloads_into_its_seat() {
    let (_desktop, server, mut browser) = begin(&["--round-seconds", "5"]);
    let (mut ada, ben) = ada_and_ben(&mut browser, &by_name(server.address), &server);
    let id = ben.player_where("Ada", |_| true)["id"].clone();
    // A server of another version has none of this page's files.
    ada.run("window.isOld = true; window.fetch = async () => new Response('', { status: 404 })");
    ben.send(json!({"start": true}));
    ada.line("result in ");
    assert_eq!(ada.run("window.isOld"), true);
    ada.wait_until("!window.isOld");
    ada.control("I'm ready");
    assert_eq!(ben.present_state()["players"][1]["id"], id);
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_that_meets_another_version_reloads_into_its_seat_and_does_so_only_once() {
    const SPEAK_ANOTHER_VERSION: &str = "window.WebSocket = class extends WebSocket {
        constructor(url, [, json]) { super(url, ['giftfall.v0', json]); }
    }";
    let (_desktop, server, mut browser) = begin(&["--round-seconds", "600"]);
    let link = Proxy::start(server.address, Default::default());
    let (mut ada, ben) = ada_and_ben(&mut browser, &by_name(link.address), &server);
    ben.send(json!({"start": true}));
    ben.state_in("playing");
    let go_out_of_date = |ada: &mut Tab| {
        ada.run(&format!("window.isOld = true; {SPEAK_ANOTHER_VERSION}"));
        link.cut();
    };
    assert_comes_back(&mut ada, &ben, go_out_of_date, |ada| ada.wait_until("!window.isOld"));

    // The reload brought the same files, so another would be no use.
    go_out_of_date(&mut ada);
    ada.wait_until("document.body.innerText.includes('another version of Giftfall')");
    assert_eq!(ada.run("window.isOld"), true);
}

#[test]
#[ignore = "needs Chromium"]
fn on_a_stalling_link_the_page_opens_a_backup_socket_and_plays_on_it_alone() {
    let (_desktop, server, mut browser) = begin(&[]);
    let link = Proxy::start(server.address, Default::default());
    let (mut ada, ben) = ada_and_ben(&mut browser, &by_name(link.address), &server);
    link.assert_a_backup_takes_over(&server, || assert_steers(&mut ada, &ben));
}
