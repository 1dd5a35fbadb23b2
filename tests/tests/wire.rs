//! The binary protocol's bytes change only with its version.

use giftfall_shared::protocol::wire::{Borrowed, read_client, read_server, version_of};
use giftfall_shared::protocol::*;
use giftfall_shared::room::Protocol;
use giftfall_tests::simulated::samples::{bytes_of, client_sections, pinned_text, server_sections};

#[test]
fn sections_checkpoints_and_the_simulation_are_as_this_version_pinned_them() {
    let path = format!("{}/fixtures/wire-{BINARY_VERSION}.txt", env!("CARGO_MANIFEST_DIR"));
    let pinned = std::fs::read_to_string(path).unwrap();
    let now = pinned_text(include_str!("../fixtures/simulation.txt"));
    let advice = "raise BINARY_VERSION, and run `cargo run --example pins`";
    for (pinned, now) in pinned.lines().zip(now.lines()) {
        assert_eq!(pinned, now, "{advice}");
    }
    assert_eq!(pinned.lines().count(), now.lines().count(), "{advice}");
}

#[test]
fn every_kind_of_section_is_pinned_and_reads_back_as_it_was_written() {
    macro_rules! check {
        ($sections:expr, $read:ident) => {
            let sections = $sections;
            let all: Vec<_> = sections.iter().map(|one| bytes_of(|to| one.write_to(to))).collect();
            assert_eq!($read(&all.concat()).collect::<Result<Vec<_>, _>>(), Ok(sections));
            // A section's first byte is its variant's number.
            let unpinned =
                (0..).find(|&number| all.iter().all(|bytes| bytes[0] != number)).unwrap();
            let error = $read(&[unpinned]).next().unwrap().unwrap_err();
            assert!(
                error.to_string().contains("variant index"),
                "no sample has variant {unpinned}"
            );
        };
    }
    check!(client_sections(), read_client);
    check!(server_sections(), read_server);
}

#[test]
fn a_borrowed_section_has_the_bytes_of_an_owned_one() {
    let mut compared = 0;
    for owned in server_sections() {
        let borrowed = match &owned {
            ServerMessage::Delta(delta) => Borrowed::Delta(delta),
            ServerMessage::Events(events) => Borrowed::Events(events),
            ServerMessage::Ornaments(changed) => Borrowed::Ornaments(changed),
            ServerMessage::Keyframe(world) => Borrowed::Keyframe(world),
            ServerMessage::Rules(rules) => Borrowed::Rules(rules),
            ServerMessage::RoomInfo(info) => Borrowed::RoomInfo(info),
            ServerMessage::GameInfo(game) => Borrowed::GameInfo(game),
            ServerMessage::Party(party) => Borrowed::Party(party),
            ServerMessage::Table(rows) => Borrowed::Table(rows),
            ServerMessage::Welcome(welcome) => Borrowed::Welcome(welcome),
            _ => continue,
        };
        assert_eq!(bytes_of(|to| borrowed.write_to(to)), bytes_of(|to| owned.write_to(to)));
        compared += 1;
    }
    assert!(compared >= 10);
}

#[test]
fn a_message_ends_at_a_section_that_is_unknown_or_cut_short() {
    let ready = bytes_of(|to| ClientMessage::Ready(true).write_to(to));
    for bad in [&[200, 1][..], &ready[..1]] {
        let message = [&ready, bad].concat();
        assert!(matches!(
            read_client(&message).collect::<Vec<_>>()[..],
            [Ok(ClientMessage::Ready(true)), Err(_)]
        ));
    }
}

#[test]
fn one_binary_version_is_spoken_and_json_under_two_names() {
    assert_eq!(version_of(BINARY_SUBPROTOCOL), Some(BINARY_VERSION));
    assert_eq!(["giftfall.v2", "giftfall.v2.json"].map(version_of), [Some(2), None]);
    let names =
        [BINARY_SUBPROTOCOL, "giftfall.v1.json", "giftfall.v2.json", "giftfall.v1", "giftfall.v2"];
    let (binary, json) = (Some(Protocol::Binary), Some(Protocol::Json));
    assert_eq!(names.map(Protocol::named), [binary, json, json, None, None]);
}
