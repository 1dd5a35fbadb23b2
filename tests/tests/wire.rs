//! The bytes on the wire and on disk stay as released, and no bytes can crash a reader.

use giftfall::paint::Canvas;
use giftfall::platform::desktop;
use giftfall::view::{Moment, Stage};
use giftfall_shared::protocol::v1::frozen;
use giftfall_shared::protocol::wire::{read_client, read_server};
use giftfall_shared::protocol::*;
use giftfall_shared::room::{Protocol, Room};
use giftfall_shared::session::{Connection, Prediction};
use giftfall_shared::sim::*;
use giftfall_tests::hostile;
use giftfall_tests::simulated::{join_as, settings};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Each line is a section in hex, and what it must decode to. Lines are added, and never changed.
const GOLDEN: &str = include_str!("../fixtures/wire-v1.txt");
const REPLAY: &[u8] = include_bytes!("../fixtures/replay-1.giftfall");
const HEADER_BYTES: usize = 26;

fn golden(sender: &str) -> Vec<(Vec<u8>, &'static str)> {
    let line = |line: &'static str| {
        let (hex, meaning) = line.strip_prefix(sender)?.trim_start().split_once(' ')?;
        let bytes =
            (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).ok());
        Some((bytes.collect::<Option<_>>()?, meaning))
    };
    GOLDEN.lines().filter_map(line).collect()
}

#[test]
fn every_section_of_version_1_keeps_its_bytes() {
    macro_rules! check {
        ($sender:literal, $read:ident, $frozen:ty, $count:literal) => {
            assert_eq!(golden($sender).len(), $count);
            for (bytes, meaning) in golden($sender) {
                let (section, mut written) = ($read(&bytes).next().unwrap().unwrap(), Vec::new());
                section.write_to(&mut written);
                assert_eq!(
                    (format!("{:?}", <$frozen>::of(&section).unwrap()).as_str(), written),
                    (meaning, bytes)
                );
            }
        };
    }
    check!("client", read_client, frozen::ClientMessage, 21);
    check!("server", read_server, frozen::ServerMessage, 18);
    assert_eq!(read_client(&[17, 0]).collect::<Vec<_>>(), [Ok(ClientMessage::StandAside)]);
}

#[test]
fn an_unknown_section_is_skipped_and_a_padded_one_refused() {
    assert_eq!(
        read_client(&[200, 2, 9, 9, 5, 1, 1]).collect::<Vec<_>>(),
        [Ok(ClientMessage::Ready(true))]
    );
    assert!(matches!(read_client(&[5, 2, 1, 0, 5, 1, 1]).collect::<Vec<_>>()[..], [Err(_)]));
}

fn mangled(original: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), 250..=255_u8, 0..4_u8];
    prop::collection::vec((any::<prop::sample::Index>(), byte), 0..5).prop_map(move |edits| {
        let mut bytes = original.clone();
        for (index, byte) in edits {
            *index.get_mut(&mut bytes) = byte;
        }
        bytes
    })
}

fn mangled_sections(sender: &str) -> impl Strategy<Value = Vec<Vec<u8>>> + use<> {
    let sections: Vec<_> = golden(sender).into_iter().map(|(bytes, _)| bytes).collect();
    prop::collection::vec(prop::sample::select(sections).prop_flat_map(mangled), 1..40)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2412), failure_persistence: None, ..ProptestConfig::with_cases(400) })]

    #[test]
    fn a_room_survives_anything_that_a_client_sends(messages in mangled_sections("client"), text in r#"\{"(input|throw|drag|kick|bots|join)":(\{"(move|vx|x|tick)":)?-?[0-9e.]{1,12}(,"v?y":1e99)?\}?\}"#) {
        let mut room = Room::new(settings(5, 1));
        let member = room.join(&join_as(&["Ada"]), ResumeToken([1; 16]), Protocol::BinaryV2).unwrap();
        for message in &messages {
            room.handle_binary(member, message);
            room.handle_text(member, &text);
            room.advance();
            room.transmit(member, &ServerInfo::default(), drop);
        }
        prop_assert_eq!(room.world().tick.0 as usize, 2 * messages.len());
        prop_assert_eq!(room.info().host, Some(member));
    }

    #[test]
    fn a_session_and_its_view_survive_anything_that_a_server_sends(messages in mangled_sections("server")) {
        let (mut connection, mut prediction) = (Connection::new(join_as(&["Ada"])), Prediction::default());
        let (mut stage, mut now) = (Stage::default(), FRAME_INTERVAL);
        connection.handle_opened(now);
        prop_assert_eq!(connection.handle_message(now, &REPLAY[HEADER_BYTES..]), Ok(()));
        for message in messages {
            now += FRAME_INTERVAL;
            // Unlike the game, this carries on after a fault.
            let _ = connection.handle_message(now, &message);
            prediction.begin_frame(now, &mut connection);
            let mut ticks = 0;
            while prediction.step(now, &mut connection, |_, _, _| Input { jump: true, ..Input::default() }) {
                ticks += 1;
            }
            prop_assert!(ticks <= 21);
            let cues: Vec<_> = std::iter::from_fn(|| prediction.poll_cue()).collect();
            let room = connection.confirmed().unwrap();
            stage.tick(&Moment { world: prediction.world(), prediction: Some(&prediction), ..Moment::of(room) }, cues);
        }
        thread_local!(static CANVAS: std::cell::RefCell<Canvas> = desktop::canvas().into());
        CANVAS.with_borrow_mut(|canvas| canvas.paint(canvas.layout, |canvas| stage.draw(canvas, 0.5)));
    }

    #[test]
    fn a_damaged_replay_is_refused_or_plays_to_its_own_end(file in mangled(REPLAY.to_vec())) {
        hostile::replay_file(&file);
    }

    #[test]
    fn what_decodes_encodes_again(messages in mangled_sections("client")) {
        hostile::binary_messages(&messages.concat());
    }

    #[test]
    fn mangled_json_is_refused_or_harmless(text in mangled(include_bytes!("../fuzz/seeds/json").to_vec())) {
        hostile::json_messages(&String::from_utf8_lossy(&text));
    }

    #[test]
    fn any_address_is_refused_or_leads_back_to_itself(text in r"(https?://|ws://)?(\[::1\]|[a-cя0-9.%@ ]{1,6})(:[0-9]{0,5})?(/[rws.%2e\\é]{0,3}){0,3}(/KX7QT)?[?#!]?") {
        hostile::typed_address(&text);
    }
}
