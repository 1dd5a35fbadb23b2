//! A round, seen from the server's side while the window is worked.

use giftfall::paint::palette::NIGHT;
use giftfall_tests::real::*;
use serde_json::{Value, json};

use crate::*;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Steers Ada with the arrow keys until she has caught an ornament.
fn catch_an_ornament(window: &Window, watcher: &mut JsonClient) {
    let mut held = None;
    watcher.state_where(|state| {
        let ada = JsonClient::player(state, "Ada").unwrap();
        let is_loose = |item: &&Value| item["kind"] == "ornament" && item["thrown_by"].is_null();
        let goal = state["items"]
            .as_array()
            .unwrap()
            .iter()
            .find(is_loose)
            .map_or(800.0, |item| number(&item["x"]));
        let gap = goal - number(&ada["x"]) - number(&ada["vx"]) * 0.15;
        let key = (gap.abs() > 30.0 && ada["armed"] == false).then_some(if gap < 0.0 {
            "Left"
        } else {
            "Right"
        });
        if key != held {
            let events =
                [held.map(|key| format!("keyup {key} ")), key.map(|key| format!("keydown {key}"))];
            window.act(&events.into_iter().flatten().collect::<String>());
            held = key;
        }
        ada["armed"] == true
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_walk_run_and_jump_and_a_mouse_flick_throws() {
    let (desktop, server) =
        (Desktop::take_turn(), Server::start(&["--round-seconds", "600", "--seed", "1"]));
    let mut watcher = JsonClient::host_classic(server.address, "Ben", "quick");
    let window = desktop.open(&[&server.address.to_string(), "--name", "Ada"]);
    window.game.line("invite: ");

    for (keys, speed) in [("Right", 360), ("Shift_L+Left", -600), ("d", 360)] {
        assert_key_gives_speed(&window, &mut watcher, keys, "Ada", speed);
    }
    window.keys("space");
    watcher.player_where("Ada", |ada| number(&ada["y"]) > 100.0);

    window.keys("Return");
    watcher.send(json!({"ready": true}));
    watcher.state_in("playing");
    // On a busy machine a flick can fall between two frames, and only drop the ornament.
    wait_until("a throw up and to the left", || {
        catch_an_ornament(&window, &mut watcher);
        watcher.player_where("Ada", |ada| ada["staggered"] == false);
        let stroke = "mousemove_relative -- -8 -6 sleep 0.01 ".repeat(20);
        window.act(&format!(
            "mousemove 600 300 mousedown 1 {stroke} mousemove_relative -- -8 -6 mouseup 1"
        ));
        let (mut frames, mut thrown) = (0..90, None);
        watcher.state_where(|state| {
            thrown = state["items"]
                .as_array()
                .unwrap()
                .iter()
                .find(|item| !item["thrown_by"].is_null())
                .cloned();
            thrown.is_some() || frames.next().is_none()
        });
        thrown.is_some_and(|item| number(&item["vx"]) < -200.0 && number(&item["vy"]) > 100.0)
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn two_windows_and_two_bots_play_a_round_and_show_the_same_result() {
    let (desktop, server) = (Desktop::take_turn(), Server::start(&["--round-seconds", "10"]));
    let ada = desktop.open(&[&server.address.to_string(), "--name", "Ada"]);
    let invite = ada.game.line("invite: ");
    let ben = desktop.open(&[&invite, "--name", "Ben"]);
    assert_eq!(ben.game.line("invite: "), invite);
    let bots = Process::start(program("giftfall").args(["bots", &invite, "--count", "2"]));
    // Ada was alone in quick play, and so has three of the room's own bots too.
    wait_until("seven players", || server.get("/rooms").1.contains("\"players\":7"));

    ada.keys("Return");
    click_ready(&ben);
    let results = [&ada.game, &ben.game, &bots, &bots].map(|program| program.line("result in "));
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
    assert!(["Ada", "Ben", "Robin 1", "Robin 2"].iter().all(|name| results[0].contains(name)));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lost_connection_is_shown_and_comes_back_by_itself() {
    let (desktop, server) = (Desktop::take_turn(), Server::start(&[]));
    let proxy = Proxy::start(server.address, std::time::Duration::from_millis(150));
    let window = desktop.open(&[&proxy.address.to_string(), "--name", "Ada"]);
    window.game.line("invite: ");
    let shows_notice =
        || (700..900).step_by(20).all(|x| window.screenshot().shows(x, 486, NIGHT.0));
    window.wait_for_colour(READY.0, READY.1, PINE.0);
    wait_until("the first notice to go", || !shows_notice());

    proxy.set_dropping(true);
    wait_until("the notice", shows_notice);
    server.process.logged("connection lost");
    proxy.set_dropping(false);
    server.process.logged("resumed=true");
    wait_until("the notice to go", || !shows_notice());
}
