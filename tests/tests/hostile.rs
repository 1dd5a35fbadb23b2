//! No bytes can crash a reader: not a room, a session, the view, a replay's player or an arena's check.

use std::sync::LazyLock;

use giftfall::paint::Canvas;
use giftfall::platform::desktop;
use giftfall::view::{Moment, View};
use giftfall_shared::bot::Bot;
use giftfall_shared::protocol::*;
use giftfall_shared::room::{Protocol, Room};
use giftfall_shared::session::{Connection, Cue, Prediction, Replay};
use giftfall_shared::sim::*;
use giftfall_shared::stored::ReplayFile;
use giftfall_tests::hostile;
use giftfall_tests::simulated::samples::{bytes_of, client_sections, server_sections};
use giftfall_tests::simulated::{join_as, settings};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// Eight in `delivery` on the ridge, in a snowball fight that opens a cup of three.
const REPLAY_2: &[u8] = include_bytes!("../fixtures/replay-2.giftfall");
const REPLAY: &[u8] = include_bytes!("../fixtures/replay-1.giftfall");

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

fn requests() -> Vec<Vec<u8>> {
    client_sections().iter().map(|one| bytes_of(|to| one.write_to(to))).collect()
}

static ANSWERS: LazyLock<Vec<Vec<u8>>> =
    LazyLock::new(|| server_sections().iter().map(|one| bytes_of(|to| one.write_to(to))).collect());

fn mangled_sections(sections: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<Vec<u8>>> {
    prop::collection::vec(prop::sample::select(sections).prop_flat_map(mangled), 1..40)
}

/// In every format.
fn replays() -> impl Strategy<Value = Vec<u8>> {
    let todays = ReplayFile::read(REPLAY_2).expect("it is a replay").to_bytes();
    prop::sample::select(vec![REPLAY.to_vec(), REPLAY_2.to_vec(), todays])
}

/// A stored file, a link's text, or the data in that.
fn progress() -> impl Strategy<Value = Vec<u8>> {
    let link = include_str!("../fixtures/progress/1.link");
    let data = giftfall_shared::link::read("progress", link, 10_000).expect("it is a link");
    let stored = include_bytes!("../fixtures/progress/1-stored.txt");
    prop::sample::select(vec![stored.to_vec(), link.into(), data])
}

/// Their text, or the data in them.
fn arena_links() -> impl Strategy<Value = Vec<u8>> {
    (0..100_u64, any::<bool>()).prop_map(|(seed, is_text)| {
        let document = giftfall_tests::arenas::generate(seed);
        if is_text { document.link().into_bytes() } else { document.to_bytes() }
    })
}

/// The same, of a day's.
fn day_links() -> impl Strategy<Value = Vec<u8>> {
    let text = include_str!("../fixtures/days/1-tower.link");
    let data = giftfall_shared::link::read("day", text, 2000).expect("it is a day's link");
    prop::sample::select(vec![text.into(), data])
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
        let arena = random.choice(&catalogue().arenas).expect("there are arenas");
        let mut rules = json!(Rules::new(Mode::ALL[random.usize(1..Mode::ALL.len())], arena, None));
        let checked = rules["arena"].clone();
        spoil(&mut rules, &mut random);
        // Few spoiled arenas get through the check, and the other numbers are to be tried too.
        if serde_json::from_value::<Arena>(rules["arena"].clone()).is_err() {
            rules["arena"] = checked;
        }
        rules.to_string()
    })
}

thread_local!(static CANVAS: std::cell::RefCell<Canvas> = desktop::canvas().into());

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2412), failure_persistence: None, ..ProptestConfig::with_cases(400) })]

    #[test]
    fn a_room_survives_anything_that_a_client_sends(messages in mangled_sections(requests()), text in r#"\{"(input|throw|drag|kick|bots|join)":(\{"(move|vx|x|tick)":)?-?[0-9e.]{1,12}(,"v?y":1e99)?\}?\}"#) {
        let mut room = Room::new(settings(5, 1));
        let member = room.join(&join_as(&["Ada"]), ResumeToken([1; 16]), Protocol::Binary).unwrap();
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
    fn a_session_and_its_view_survive_anything_that_a_server_sends(messages in mangled_sections(ANSWERS.clone()), rounds in 1..=5_usize) {
        let (mut connection, mut prediction) = (Connection::new(join_as(&["Ada"])), Prediction::default());
        let (mut stage, mut now) = (View::default(), FRAME_INTERVAL);
        connection.handle_opened(now);
        // The welcome and the room, and then four sections for each round.
        prop_assert_eq!(connection.handle_message(now, &ANSWERS[..2 + 4 * rounds].concat()), Ok(()));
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
    fn a_damaged_replay_is_refused_or_plays_to_its_own_end(file in replays().prop_flat_map(mangled)) {
        hostile::replay_file(&file);
    }

    #[test]
    fn what_decodes_encodes_again(messages in mangled_sections(requests())) {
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
    fn mangled_progress_is_refused_or_can_be_stored_and_carried(bytes in progress().prop_flat_map(mangled)) {
        hostile::progress(&bytes);
    }

    #[test]
    fn a_mangled_link_is_refused_or_can_be_played_in(bytes in arena_links().prop_flat_map(mangled)) {
        hostile::arena_link(&bytes);
    }

    #[test]
    fn a_mangled_days_link_is_refused_or_can_be_passed_on(bytes in day_links().prop_flat_map(mangled)) {
        hostile::day_link(&bytes);
    }

    #[test]
    fn a_session_and_its_view_survive_any_numbers_in_the_rules(text in with_wild_numbers(), ticks in 0..u32::MAX) {
        let mut replay = Replay::read(REPLAY_2).unwrap();
        replay.seek(replay.first.world.tick.after(400));
        let mut room = replay.now;
        room.rules = serde_json::from_str(&text).unwrap_or(room.rules);
        room.world.tick = room.world.tick.after(ticks % 2 * ticks);
        let (mut stage, mut events) = (View::default(), Vec::new());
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
