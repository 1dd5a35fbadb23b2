//! A game that is stopped in the middle of a round.

use giftfall_tests::real::*;
use serde_json::{Value, json};

#[test]
#[ignore = "needs Xvfb"]
fn after_a_crash_or_ctrl_c_the_game_returns_to_its_seat_and_ctrl_c_keeps_the_replay() {
    let (desktop, server) = (Desktop::take_turn(), Server::start(&["--round-seconds", "600"]));
    let ben = Watcher::of(JsonClient::host_classic(server.address, "Ben", "new"));
    let invite = format!("http://{}/r/{}", server.address, ben.room);
    let seat = |is_connected: bool| {
        let player = ben.player_where("Late", |late| late["connected"] == is_connected);
        assert_eq!(ben.present_state()["players"].as_array().unwrap().len(), 2);
        player["id"].clone()
    };
    let mut window = desktop.open(&[&invite, "--name", "Late"]);
    let id = seat(true);
    ben.send(json!({"start": true}));
    ben.state_in("playing");

    for (signal, key, speed, flags) in
        [("KILL", "Left", -360, &[&invite, "--name", "Late"][..]), ("INT", "Right", 360, &[])]
    {
        window.game.line("invite: ");
        // Once a key has had its effect, the game has seen some of the round.
        window.act(&format!("keydown {key}"));
        ben.player_where("Late", |late| late["vx"] == speed);
        window.game.signal(signal);
        assert_eq!(window.game.wait().code, (signal == "INT").then_some(0));
        assert_eq!(seat(false), id);
        window = desktop.open(flags);
        assert_eq!(seat(true), id);
    }
    let folder = std::fs::read_dir(desktop.home.path().join(".local/share/giftfall/replays"));
    let [file] = &folder.unwrap().flatten().collect::<Vec<_>>()[..] else {
        panic!("not one replay")
    };
    let summary = Process::run(program("giftfall").arg("replay").arg(file.path()).arg("--summary"));
    let summary: Value = serde_json::from_str(&summary.stdout[0]).unwrap();
    assert_eq!(summary["room"], ben.room);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_start_after_a_crash_says_where_its_log_is_and_no_other_start_does() {
    let desktop = Desktop::take_turn();
    let mut window = desktop.open(&[]);
    window.game.signal("ABRT");
    window.game.wait();

    let mut window = desktop.open(&[]);
    let notice = window.game.logged("stopped unexpectedly");
    let log = std::fs::read_to_string(notice.split_once("Its log is ").unwrap().1).unwrap();
    assert!(log.contains("on linux"), "{log}");
    let mut beside_it = desktop.open(&[]);
    for game in [&mut window.game, &mut beside_it.game] {
        game.signal("TERM");
        assert_eq!(game.wait().code, Some(0));
    }
    assert_eq!(beside_it.game.log(), [""; 0]);
    let logs = std::fs::read_dir(desktop.home.path().join(".local/share/giftfall/logs"));
    assert_eq!(logs.unwrap().count(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn settings_that_are_nested_too_deep_are_set_aside_whole_and_the_game_starts() {
    let (desktop, nested) = (Desktop::take_turn(), format!("name = {}", "{ a.a.a = ".repeat(70)));
    let folder = desktop.home.path().join(".config/giftfall");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("settings.toml"), &nested).unwrap();
    let window = desktop.open(&["--host"]);
    window.game.logged("Line 1 nests keys and arrays more than 16 deep.");
    window.game.line("invite: ");
    desktop.wait_for_setting("outfit-seed = ");
    assert_eq!(std::fs::read_to_string(folder.join("settings-damaged-1.toml")).unwrap(), nested);
}
