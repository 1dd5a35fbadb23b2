//! The largest party, on a desktop host.

use giftfall_shared::protocol::MAX_PEOPLE;
use giftfall_tests::real::*;

/// In a party, beside the ready button.
const START: (u32, u32) = (970, 54);

#[test]
#[ignore = "needs Xvfb"]
fn with_the_defaults_256_behind_one_address_load_the_game_join_a_desktop_host_and_play() {
    let desktop = Desktop::take_turn();
    let window = desktop.open(&["--host", "--name", "Ada"]);
    let invite = window.game.line("invite: http://");
    let (address, room) = invite.split_once("/r/").unwrap();
    let ben = Watcher::of_invite(&invite, "Ben");
    let arrive = || load_and_join(address.parse().unwrap(), "192.168.1.20", room);
    std::thread::scope(|scope| {
        for _ in 2..MAX_PEOPLE {
            scope.spawn(|| arrive().unwrap().linger());
        }
    });
    assert!(arrive().err().is_some_and(|answer| answer.contains("room_full")));
    ben.state_where(|state| state["people"] == MAX_PEOPLE);

    wait_until("the host's start", || {
        window.click(START.0, START.1);
        ben.present_state()["phase"] != "lobby"
    });
    let state = ben.state_in("playing");
    assert!(state["heat"]["of"] == 32 && state["people"] == MAX_PEOPLE, "{state}");
}
