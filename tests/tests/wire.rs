//! The bytes on the wire and on disk stay as released, and no bytes can crash a reader.

use giftfall::paint::Canvas;
use giftfall::platform::desktop;
use giftfall::view::{Moment, Stage};
use giftfall_shared::bot::Bot;
use giftfall_shared::protocol::v1::frozen;
use giftfall_shared::protocol::wire::{read_client, read_server};
use giftfall_shared::protocol::*;
use giftfall_shared::room::{Protocol, Room};
use giftfall_shared::session::{Connection, Cue, Prediction, Replay};
use giftfall_shared::sim::*;
use giftfall_tests::hostile;
use giftfall_tests::simulated::{join_as, settings};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// Each line is a section in hex, and what it must decode to. Lines are added, and never changed.
const GOLDEN: &str = include_str!("../fixtures/wire-v1.txt");
/// The same for the tags that version 2 adds, with a label in place of the meaning.
const GOLDEN_2: &str = include_str!("../fixtures/wire-v2.txt");
/// Eight in `delivery` on the ridge, in a snowball fight that opens a cup of three.
const REPLAY_2: &[u8] = include_bytes!("../fixtures/replay-2.giftfall");
const REPLAY: &[u8] = include_bytes!("../fixtures/replay-1.giftfall");
const HEADER_BYTES: usize = 26;

fn golden(file: &'static str, sender: &str) -> Vec<(Vec<u8>, &'static str)> {
    let line = |line: &'static str| {
        let (hex, meaning) = line.strip_prefix(sender)?.trim_start().split_once(' ')?;
        let bytes =
            (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).ok());
        Some((bytes.collect::<Option<_>>()?, meaning))
    };
    file.lines().filter_map(line).collect()
}

#[test]
fn every_section_of_version_1_keeps_its_bytes() {
    macro_rules! check {
        ($sender:literal, $read:ident, $frozen:ty, $count:literal) => {
            assert_eq!(golden(GOLDEN, $sender).len(), $count);
            for (bytes, meaning) in golden(GOLDEN, $sender) {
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
fn a_backup_sockets_opening_keeps_its_bytes() {
    let opening = ClientMessage::Backup("KX7QT".parse().unwrap(), ResumeToken([9; 16]));
    let mut bytes = Vec::new();
    opening.write_to(&mut bytes);
    assert_eq!(bytes, [[23, 22, 5].as_slice(), b"KX7QT", &[9; 16]].concat());
    assert_eq!(read_client(&bytes).next().unwrap().unwrap(), opening);
}

fn requests_of_version_2() -> [ClientMessage; 4] {
    let slide = Input { slide: true, ..Movement { direction: Direction::Left, run: true }.into() };
    [
        ClientMessage::Can(Capabilities::NEW_GAME),
        ClientMessage::Input(InputBatch {
            player: PlayerId(1),
            first_tick: Tick(9),
            inputs: [Input::default(), slide].into(),
        }),
        ClientMessage::Choose(Box::new(Choice::single(Mode::Teams, "pond").into())),
        ClientMessage::SetHelp(PlayerId(1), Help::NoHits),
    ]
}

fn binary_sections_of_version_2() -> Vec<ServerMessage> {
    let (player, by, direction) = (PlayerId(1), PlayerId(2), Direction::Right);
    let kit = Kit {
        help: Help::WiderRing,
        team: Some(Team::Moons),
        power: Some((Power::Net, Tick(900))),
        sack: 7,
        slow_from: Some(Tick(530)),
        rearm_at: Tick(610),
        serial: 3,
    };
    let event = |(kind, what)| Event {
        tick: Tick(500),
        item: ItemId(72),
        kind,
        at: Point { x: Length(9000), y: Length(60) },
        what,
    };
    let events = [
        (ItemKind::Golden, Happening::Caught { by, rival: Some(player) }),
        (ItemKind::Coal, Happening::Hit { player, thrower: None, spilled: 4 }),
        (ItemKind::Power(Power::Magnet), Happening::Broke),
        (ItemKind::Power(Power::Net), Happening::Vanished),
        (ItemKind::Power(Power::Umbrella), Happening::Bounced { landing: 1 }),
        (ItemKind::Ornament, Happening::Thrown { by }),
        (ItemKind::Bundle, Happening::Deflected { ornament: ItemId(7) }),
        (ItemKind::Coal, Happening::Turned { by }),
        (ItemKind::Gift, Happening::Bowled { player, by, spilled: 2 }),
        (ItemKind::Gift, Happening::Delivered { by, gifts: 9 }),
    ];
    let amendments = [
        Amendment::Slide(player, Slide::Upright),
        Amendment::Slide(player, Slide::Crouching { until: Tick(512), direction }),
        Amendment::Slide(player, Slide::Gliding { since: Tick(512), direction }),
        Amendment::Slide(player, Slide::Rising { until: Tick(560) }),
        Amendment::Kit(player, kit),
        Amendment::Kind(ItemId(72), ItemKind::Golden),
        Amendment::Tally(Tally { team_scores: [12, 9], broken: 7, breaks_allowed: 20 }),
    ];
    let code = RoomCode::from_random(1);
    let room =
        PublicRoom { code, players: 3, capacity: 8, phase: Phase::Playing, needs_newer_game: true };
    let others =
        [ServerMessage::Events(events.map(event).into()), ServerMessage::NewerRooms(vec![room])];
    amendments.map(ServerMessage::Amendment).into_iter().chain(others).collect()
}

/// Whether `whole` has all that `part` has. It may have gained fields.
fn includes(whole: &Value, part: &Value) -> bool {
    match part {
        Value::Object(fields) => fields.iter().all(|(key, part)| includes(&whole[key], part)),
        Value::Array(all) => {
            all.iter().enumerate().all(|(index, part)| includes(&whole[index], part))
        }
        _ => whole == part,
    }
}

#[test]
fn every_section_of_version_2_keeps_its_bytes_or_its_json_fields() {
    let written = |write: &dyn Fn(&mut Vec<u8>)| {
        let mut bytes = Vec::new();
        write(&mut bytes);
        bytes
    };
    let (requests, sections) = (golden(GOLDEN_2, "client"), golden(GOLDEN_2, "server"));
    assert_eq!((requests.len(), sections.len()), (4, 14));
    for ((bytes, _), request) in requests.into_iter().zip(requests_of_version_2()) {
        assert_eq!(written(&|to| request.write_to(to)), bytes);
        assert_eq!(read_client(&bytes).next(), Some(Ok(request)));
    }
    let (binary, json) = sections.split_at(9);
    for ((bytes, _), section) in binary.iter().zip(binary_sections_of_version_2()) {
        assert_eq!(written(&|to| section.write_to(to)), *bytes);
        assert_eq!(read_server(bytes).next(), Some(Ok(section)));
    }
    for (bytes, label) in json {
        let again = written(&|to| read_server(bytes).next().unwrap().unwrap().write_to(to));
        // Behind a tag, and a length of three bytes.
        let [then, now] = [bytes, &again].map(|bytes| serde_json::from_slice(&bytes[4..]).unwrap());
        assert!(includes(&now, &then), "{label}");
    }
}

#[test]
fn what_a_later_server_adds_is_taken_for_something_known_or_skipped() {
    let rules: Rules = serde_json::from_value(
        json!({"mode": "tag", "arena": {"name": "harbour", "tides": 2}, "fog": {}}),
    )
    .unwrap();
    assert_eq!((rules.mode, rules.arena.name.as_str()), (Mode::Catch, "harbour"));
    let (kind, event) = ([24, 2, 72, 99], [21, 10, 1, 5, 72, 0, 0, 0, 99, 1, 0, 0]);
    assert_eq!(
        read_server(&kind).next(),
        Some(Ok(ServerMessage::Amendment(Amendment::Kind(ItemId(72), ItemKind::Gift))))
    );
    assert_eq!(read_server(&event).next(), Some(Ok(ServerMessage::Events(Vec::new()))));
}

#[test]
fn a_replay_of_format_2_opens_whole() {
    let replay = Replay::read(REPLAY_2).unwrap();
    let (rules, cup) = (&replay.first.rules, replay.last.cup().unwrap());
    assert_eq!(
        (rules.mode, rules.arena.name.as_str(), rules.arena.platforms.len()),
        (Mode::Delivery, "ridge", 9)
    );
    assert!(replay.is_complete() && replay.last.info.standings[0].score > 0);
    assert_eq!((cup.round, cup.rounds, cup.rows.len(), cup.rows[0].points), (1, 3, 8, 10));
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
    let sections = [GOLDEN, GOLDEN_2].into_iter().flat_map(|file| golden(file, sender));
    let sections: Vec<_> = sections.map(|(bytes, _)| bytes).collect();
    prop::collection::vec(prop::sample::select(sections).prop_flat_map(mangled), 1..40)
}

fn with_other_digits(text: &'static str) -> impl Strategy<Value = String> {
    let digits: Vec<_> = text.match_indices(char::is_numeric).map(|(at, _)| at).collect();
    prop::collection::vec((prop::sample::select(digits), "[0-9]"), 1..12).prop_map(|edits| {
        let mut text = text.to_owned();
        for (at, digit) in edits {
            text.replace_range(at..=at, &digit);
        }
        text
    })
}

/// Some arena's rules as they travel, with a few numbers at their limits.
fn with_wild_numbers() -> impl Strategy<Value = String> {
    fn spoil(value: &mut Value, random: &mut fastrand::Rng) {
        match value {
            Value::Number(_) if random.u32(..25) == 0 => {
                let limits = [0, 1, 255, 65_535, i32::MAX, -1, i32::MIN];
                *value =
                    limits[random.usize(..if value.as_i64() < Some(0) { 7 } else { 5 })].into();
            }
            Value::Array(all) => all.iter_mut().for_each(|value| spoil(value, random)),
            Value::Object(all) => all.values_mut().for_each(|value| spoil(value, random)),
            _ => {}
        }
    }
    any::<u64>().prop_map(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let arena = &random.choice(&catalogue().arenas).expect("there are arenas").arena;
        let mut rules = json!(Rules::new(Mode::ALL[random.usize(1..5)], arena, None));
        spoil(&mut rules, &mut random);
        rules.to_string()
    })
}

thread_local!(static CANVAS: std::cell::RefCell<Canvas> = desktop::canvas().into());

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
    fn a_session_and_its_view_survive_anything_that_a_server_sends(messages in mangled_sections("server"), replay in prop::sample::select(vec![REPLAY, REPLAY_2])) {
        let (mut connection, mut prediction) = (Connection::new(join_as(&["Ada"])), Prediction::default());
        let (mut stage, mut now) = (Stage::default(), FRAME_INTERVAL);
        connection.handle_opened(now);
        prop_assert_eq!(connection.handle_message(now, &replay[HEADER_BYTES..]), Ok(()));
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

        CANVAS.with_borrow_mut(|canvas| canvas.paint(canvas.layout, |canvas| stage.draw(canvas, 0.5)));
    }

    #[test]
    fn a_damaged_replay_is_refused_or_plays_to_its_own_end(file in prop_oneof![mangled(REPLAY.to_vec()), mangled(REPLAY_2.to_vec())]) {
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
    fn a_mangled_arena_file_is_refused_or_can_be_played_in(text in with_other_digits(include_str!("../../shared/data/example-arena.toml"))) {
        hostile::arena_file(text.as_bytes());
    }

    #[test]
    fn a_session_and_its_view_survive_any_numbers_in_the_rules(text in with_wild_numbers(), ticks in 0..u32::MAX) {
        let mut replay = Replay::read(REPLAY_2).unwrap();
        replay.seek(replay.first.world.tick.after(400));
        let mut room = replay.now;
        room.rules = serde_json::from_str(&text).unwrap_or(room.rules);
        room.world.tick = room.world.tick.after(ticks % 2 * ticks);
        let (mut stage, mut events) = (Stage::default(), Vec::new());
        let (mut bot, robin) = (Bot::of_strength(BotStrength::Hard, 1), room.world.players[0].id);
        for tick in 0..40 {
            let input = Input { slide: tick == 0, jump: tick == 30, ..Movement { direction: Direction::Left, run: true }.into() };
            let planned = bot.input(&room.world, &room.rules, robin);
            step(&mut room.world, &room.rules, |player| if player.id == robin { planned } else { input }, &mut events);
            stage.tick(&Moment::of(&room), events.drain(..).map(Cue::Play));
        }
        CANVAS.with_borrow_mut(|canvas| canvas.paint(canvas.layout, |canvas| stage.draw(canvas, 0.5)));
    }

    #[test]
    fn any_address_is_refused_or_leads_back_to_itself(text in r"(https?://|ws://)?(\[::1\]|[a-cя0-9.%@ ]{1,6})(:[0-9]{0,5})?(/[rws.%2e\\é]{0,3}){0,3}(/KX7QT)?[?#!]?") {
        hostile::typed_address(&text);
    }
}
