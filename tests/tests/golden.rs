//! Simulation 1 stays as it was released, tick for tick.

use giftfall_shared::room::Script;
use giftfall_shared::sim::{Happening, Hold};

const LOBBY: &str = include_str!("../fixtures/simulation-1/lobby.txt");
const ROUND_OF_1: &str = include_str!("../fixtures/simulation-1/round-of-1.txt");
const ROUND_OF_2: &str = include_str!("../fixtures/simulation-1/round-of-2.txt");
const ROUND_OF_8: &str = include_str!("../fixtures/simulation-1/round-of-8.txt");

#[test]
fn rounds_of_one_two_and_eight_give_the_released_checksums_through_every_kind_of_event() {
    let events =
        [ROUND_OF_1, ROUND_OF_2, ROUND_OF_8].map(|text| Script::play(text).unwrap().events);
    let kinds: [fn(Happening) -> bool; 9] = [
        |what| matches!(what, Happening::Caught { rival: None, .. }),
        |what| matches!(what, Happening::Caught { rival: Some(_), .. }),
        |what| matches!(what, Happening::Hit { thrower: None, spilled: 1, .. }),
        |what| matches!(what, Happening::Hit { thrower: Some(_), .. }),
        |what| matches!(what, Happening::Thrown { .. }),
        |what| matches!(what, Happening::Deflected { .. }),
        |what| matches!(what, Happening::Bounced { .. }),
        |what| what == Happening::Broke,
        |what| what == Happening::Vanished,
    ];
    let seen = kinds.map(|is_it| events.iter().flatten().any(|event| is_it(event.what)));
    assert_eq!(seen, [true; 9]);
}

#[test]
fn a_lobby_with_comings_goings_and_a_tree_gives_the_released_checksums() {
    let room = Script::play(LOBBY).unwrap().room;
    assert!(room.tree().ornaments.iter().any(|ornament| ornament.hold == Hold::Hung));
}

#[test]
fn one_changed_input_shows_in_the_checksums() {
    assert!(Script::play(&ROUND_OF_2.replacen("\"move\":1", "\"move\":-1", 1)).is_err());
}
