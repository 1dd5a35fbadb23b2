//! What a party does, from the title to a rematch.

use giftfall_tests::real::*;
use serde_json::Value;

use crate::*;

const SOLO: (u32, u32) = (950, 318);
const HOST: (u32, u32) = (900, 406);
const JOIN: (u32, u32) = (1190, 406);
const OPTIONS: (u32, u32) = (412, 182);
/// Among the options.
const SHORTER_ROUND: (u32, u32) = (530, 346);
const ACCESS: (u32, u32) = (1290, 415);
/// The first row of a list, and its colour.
const FIRST_NEARBY: (u32, u32) = (600, 384);
const ROW: [u8; 3] = [0x24, 0x27, 0x60];

fn click(window: &Window, (x, y): (u32, u32)) {
    window.click(x, y);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_first_launch_plays_solo_in_two_clicks_and_its_replay_shows_the_live_result() {
    let desktop = Desktop::take_turn();
    let mut game = Desktop::game(&["--window", "800x450"]);
    game.env("PULSE_SERVER", "unix:/nonexistent").env("ALSA_CONFIG_PATH", "/dev/null");
    let window = desktop.launch(&mut game, "800x450", |_| {});
    click(&window, SOLO);
    click_ready(&window);
    let live = window.game.line("result in ");
    assert_eq!(live.matches(", ").count(), 3);
    assert!(matches!(&window.game.log()[..], [notice] if notice.contains("no sound device")));
    let folder = desktop.home.path().join(".local/share/giftfall/replays");
    let is_replay =
        |file: &std::path::PathBuf| file.extension().is_some_and(|end| end == "giftfall");
    let file = wait_for("the replay", || {
        std::fs::read_dir(&folder).ok()?.flatten().map(|entry| entry.path()).find(is_replay)
    });
    drop(window);

    let summary = Process::run(program("giftfall").arg("replay").arg(file).arg("--summary"));
    let summary: Value = serde_json::from_str(&summary.stdout[0]).unwrap();
    let row = |row: &Value| {
        format!("{}. {} {}", row["place"], row["name"].as_str().unwrap(), row["score"])
    };
    let rows: Vec<_> = summary["standings"].as_array().unwrap().iter().map(row).collect();
    assert_eq!(format!("{}: {}", summary["room"].as_str().unwrap(), rows.join(", ")), live);

    // Replays, the newest, four times the speed, and then the bar near its end.
    let window = desktop.open(&[]);
    window.keys("Down Right Right Return Return Right Right Right Return Return");
    window.click(1340, 876);
    assert_eq!(window.game.line("result in "), live);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_host_copies_the_invite_a_guest_pastes_it_and_they_play_a_round_and_a_rematch() {
    let desktop = Desktop::take_turn();
    let (ada, ben) = (desktop.open(&["--name", "Ada"]), desktop.open(&["--name", "Ben"]));
    click(&ada, HOST);
    let invite = ada.game.line("invite: ");
    ada.wait_for_colour(READY.0, READY.1, PINE.0);
    ada.click(412, 118);
    wait_until("the copied invite", || ada.clipboard() == [invite.as_str()]);
    // From 90 s down to 30, with each step seen before the next.
    let mut watcher =
        JsonClient::join(invite[7..invite.len() - 8].parse().unwrap(), "Cleo", "quick");
    click(&ada, OPTIONS);
    for seconds in [60, 45, 30] {
        click(&ada, SHORTER_ROUND);
        watcher.state_where(|state| state["round_seconds"] == seconds);
    }
    ada.keys("Escape");
    // The cross beside the second player.
    ada.click(1542, 92);
    ada.keys("Right Return");
    assert_eq!(watcher.error(), "kicked");

    let message = format!(" Join me: {} ", invite.to_lowercase());
    let _clipboard = ben.copy(&message);
    click(&ben, JOIN);
    ben.keys("ctrl+v Return");
    assert_eq!(ben.game.line("invite: "), invite);

    for button in [READY, REMATCH] {
        for window in [&ada, &ben] {
            window.wait_for_colour(button.0, button.1, PINE.0);
            window.keys("Return");
        }
        let result = ada.game.line("result in ");
        assert!(result.contains("Ada") && result.contains("Ben"));
        assert_eq!(ben.game.line("result in "), result);
    }
    ada.keys("Escape Up Up Return Right Return");
    ben.game.logged("The host has stopped the server");
}

#[test]
#[ignore = "needs Xvfb"]
fn two_share_a_keyboard_and_decorate_the_tree_by_key_and_by_mouse() {
    let desktop = Desktop::take_turn();
    let window = desktop.open(&["--host", "--name", "Ada"]);
    let mut watcher = watch(&window);
    window.keys("F2");
    let state = watcher.state_where(|state| state["players"][2].is_object());
    let guest = state["players"][2]["name"].as_str().unwrap();
    window.act("keydown Right keydown a");
    watcher
        .state_where(|state| state["players"][0]["vx"] == 360 && state["players"][2]["vx"] == -360);
    window.act("keyup Right keyup a");
    assert_key_gives_speed(&window, &mut watcher, "Shift_L+d", guest, 600);

    let ornaments = |state: &Value| state["ornaments"].as_array().unwrap().clone();
    let x = state["ornaments"][7]["x"].as_f64().unwrap() as u32;
    window
        .act(&format!("mousemove {} 383 sleep 0.2 mousedown 1 sleep 0.2 mousemove 400 280", x / 2));
    watcher.state_where(|state| state["ornaments"][7]["x"] == 800.0);
    window.act("sleep 0.3 mouseup 1");
    watcher.state_where(|state| state["ornaments"][7]["hung"] == true);

    // The wall is a sure place to stop, and within reach of the furthest ornament.
    window.act("keydown a");
    watcher.player_where(guest, |guest| guest["x"] == 50.0);
    window.act("keyup a key s");
    watcher.state_where(|now| {
        ornaments(now).iter().any(|ornament| ornament["held_by"] == state["players"][2]["id"])
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_rebound_key_is_still_bound_after_a_restart() {
    let desktop = Desktop::take_turn();
    let window = desktop.open(&[]);
    // Settings, and then the left hand's key for going right.
    window.click(1145, 486);
    window.click(1020, 298);
    window.keys("l");
    desktop.wait_for_setting("right = [\"L\"]");
    drop(window);

    let window = desktop.open(&["--host", "--name", "Ada"]);
    assert_key_gives_speed(&window, &mut watch(&window), "l", "Ada", 360);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hosted_game_is_found_on_the_local_network_and_goes_when_it_is_made_private() {
    let (desktop, lan) = (Desktop::take_turn(), Lan::build());
    let [host, guest] = [(0, "--host"), (1, "--name=Ben")].map(|(machine, flag)| {
        desktop.launch(
            lan.program(machine, "giftfall").args(["--mute", "--window", "800x450", flag]),
            "800x450",
            |_| {},
        )
    });
    let invite = host.game.line("invite: ");
    assert!(invite.starts_with("http://10.24.12.1:2412/r/"), "{invite}");
    let is_listed = || guest.screenshot().shows(FIRST_NEARBY.0, FIRST_NEARBY.1, ROW);
    click(&guest, JOIN);
    host.wait_for_colour(READY.0, READY.1, PINE.0);
    click(&host, OPTIONS);
    for listed in [true, false] {
        wait_until("the list to change", || is_listed() == listed);
        click(&host, ACCESS);
    }
    wait_until("the game to be back", is_listed);

    guest.type_text(&format!(" {} ", invite[invite.len() - 5..].to_lowercase()));
    guest.keys("Return");
    assert_eq!(guest.game.line("invite: "), invite);
}
