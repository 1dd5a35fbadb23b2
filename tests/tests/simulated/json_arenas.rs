//! What JSON says of arenas is enough to choose one, play in it and keep it.

use giftfall_shared::protocol::{Choice, MemberId};
use giftfall_shared::room::{Room, RoomSettings, ServerArenas};
use giftfall_shared::sim::{Mode, catalogue};
use giftfall_tests::simulated::Hall;
use giftfall_tests::simulated::own_arenas::harbour;
use serde_json::{Value, json};

use crate::*;

const HOST: MemberId = MemberId(1);
const GUEST: MemberId = MemberId(2);

#[test]
fn the_host_is_told_of_every_arena_and_a_guest_of_the_chosen_one_once() {
    let (mut hall, own) = (Hall::new(Choice::default(), 12, 2, 1), harbour(0));
    assert_eq!(hall.hear(GUEST, "arenas"), [Value::Null; 0]);
    hall.ask(HOST, json!({"game": {"arena": own.link(), "arenas": ["pond", own.link()]}}));
    let chosen = json!({"name": own.id(), "title": own.title, "theme": "coast", "most_players": 8});
    let expected = json!({"offered": [chosen], "mix": ["pond", own.id()], "link": own.link()});
    assert_eq!(hall.hear(GUEST, "arenas"), [expected]);
    let offered = &hall.hear(HOST, "arenas")[0]["offered"];
    assert_eq!(offered[catalogue().arenas.len()], chosen);

    hall.ask(HOST, json!({"game": {"rounds": 3, "arena": own.link()}}));
    assert_eq!([HOST, GUEST].map(|member| hall.hear(member, "arenas").len()), [0, 0]);
}

#[test]
fn an_arena_has_its_bells_and_its_thirds_and_each_change_is_announced() {
    let (mut hall, own) = (Hall::new(Choice::single(Mode::Catch, "pond"), 12, 2, 1), harbour(0));
    hall.ask(HOST, json!({"game": {"arena": own.link()}}));
    hall.start();
    let arena = hall.hear(GUEST, "arena").remove(0);
    assert_eq!((&arena["title"], &arena["link"]), (&json!(own.title), &json!(own.link())));
    assert_eq!(arena["bells"], json!([{"x": 900.0, "y": 500.0, "radius": 45}]));
    let thirds = [0, 1].map(|index| &arena["platforms"][index]["thirds"]);
    assert_eq!(thirds, [&Value::Null, &json!([1, 3])]);

    let mut seen = Vec::new();
    while hall.room.phase() != Phase::Results {
        let state = hall.hear(GUEST, "state").remove(0);
        assert!(!state.to_string().contains("#arena"));
        assert!(state["change"]["in_seconds"].as_f64().is_none_or(|seconds| seconds <= 3.0));
        seen.push((state["third"].as_u64().unwrap(), state["change"]["third"].as_u64()));
        hall.run_frame();
    }
    seen.dedup();
    assert_eq!(seen, [(1, None), (1, Some(2)), (2, None), (2, Some(3)), (3, None)]);
}

#[test]
fn a_file_with_the_name_of_the_lobbys_village_is_still_announced() {
    let choice = Choice::single(Mode::Catch, "village");
    let mut hall = Hall::new(choice.clone(), 5, 0, 1);
    let files = ServerArenas::with_files(vec![harbour(0).build_as("village").unwrap()]);
    hall.room = Room::new(RoomSettings { choice, ..RoomSettings::private(5, 1) }).offering(files);
    hall.join(&["Ada"]).unwrap();
    for (phase, width) in [(Phase::Lobby, 1600), (Phase::Countdown, 1800), (Phase::Lobby, 1600)] {
        hall.ask(HOST, json!({"start": phase == Phase::Countdown}));
        hall.run_to(phase);
        assert_eq!(hall.hear(HOST, "arena")[0]["width"], width);
    }
}
