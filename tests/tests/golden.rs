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

#[test]
fn the_simulation_by_itself_gives_its_checksums_in_every_mode_and_arena() {
    use giftfall_shared::sim::{Mode, Rules, catalogue, rehearsal};
    for line in include_str!("../fixtures/simulation.txt").lines() {
        let (case, sum) = line.split_once(" = ").unwrap();
        let played = match case.split(' ').collect::<Vec<_>>()[..] {
            ["round", mode, arena, twist, seed] => {
                let mode = Mode::ALL.into_iter().find(|known| known.name() == mode).unwrap();
                let arena = &catalogue().arena(arena).unwrap().arena;
                let rules = Rules::new(mode, arena, catalogue().twist(twist));
                rehearsal::rehearse_round(&rules, seed.parse().unwrap(), &mut Vec::new())
            }
            _ => rehearsal::rehearse_lobby(1).0,
        };
        assert_eq!(played.to_string(), sum, "{case}");
    }
}
