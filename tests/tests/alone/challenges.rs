//! A day's link holds a run's inputs, and claims nothing.

use giftfall_shared::alone::{BadChallenge, Challenge, Day, Run, Tape};
use giftfall_shared::bot::BotStrength;
use giftfall_shared::link::{self, BadLink};
use giftfall_shared::protocol::Name;
use giftfall_shared::sim::{Direction, Help, Input, Movement, Speed, Velocity};
use giftfall_tests::simulated::Pilot;
use giftfall_tests::tournament::Style;

fn day() -> Day {
    "2027-02-14".parse().unwrap()
}

fn challenge(day: Day, help: Help, pilot: Pilot) -> Challenge {
    Challenge::of(day, &day.begin(help).played_by(pilot), Name::new("Zoë").ok())
}

fn usual() -> Challenge {
    challenge(day(), Help::None, Style::Planner(BotStrength::Normal).pilot(1))
}

/// Changes every control on every tick, as no hand can.
fn frenzy(seed: u64) -> Pilot {
    let mut random = fastrand::Rng::with_seed(seed);
    Box::new(move |_, _, _| Input {
        movement: Movement {
            direction: Direction::from_sign(random.i32(-1..=1)),
            run: random.bool(),
        },
        jump: random.bool(),
        slide: random.bool(),
        throw: (random.u64(..4) < seed % 4).then(|| Velocity {
            x: Speed(random.i32(-99_999..99_999)),
            y: Speed(random.i32(-99_999..99_999)),
        }),
    })
}

#[test]
fn a_link_gives_back_the_score_the_name_and_the_help_and_its_ghost_repeats_the_run() {
    for (days, help) in (0..24).zip(Help::ALL.into_iter().cycle()) {
        let day = day().plus(days);
        let run = day.begin(help).played_by(Style::Planner(BotStrength::Hard).pilot(1));
        let sent = Challenge::of(day, &run, Name::new("Zoë").ok());
        let opened = Challenge::from_link(&sent.link()).unwrap();
        assert_eq!((&opened, opened.score), (&sent, run.score()));
        assert_eq!(opened.help, help.min(Help::NoHits));

        let mut ghost = opened.ghost();
        while !ghost.run.is_over() {
            ghost.step();
        }
        assert_eq!(ghost.run.world(), run.world());
    }
}

#[test]
fn the_busiest_run_and_the_longest_name_leave_a_line_of_2000_characters_room_for_words() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut letter = |marks| {
        let base = random.char('\u{20000}'..'\u{2a000}');
        String::from_iter(
            [base].into_iter().chain((0..marks).map(|_| random.char('\u{300}'..'\u{333}'))),
        )
    };
    let names = (0..9).map(|marks| String::from_iter((0..16).map(|_| letter(marks))));
    let longest = names.filter_map(|name| Name::new(&name).ok()).max_by_key(|it| it.as_str().len());
    assert!(longest.is_some());
    for seed in 0..8 {
        let run = day().begin(Help::None).played_by(frenzy(seed));
        let sent = Challenge::of(day(), &run, longest.clone());
        assert!(run.tape().0.len() > Tape::most_bytes(run.ticks_played()) - 8);
        assert!(sent.link().len() < 1650, "{}", sent.link().len());
        assert_eq!(Challenge::from_link(&sent.link()), Ok(sent));
    }
}

#[test]
fn a_quick_hand_is_never_held_back() {
    // Twelve changes a second, for the whole minute.
    let wanted = |tick: u32| {
        let direction = [Direction::Left, Direction::Right][tick as usize / 5 % 2];
        Input { jump: tick.is_multiple_of(20), ..Movement { direction, run: true }.into() }
    };
    let mut run = day().begin(Help::NoHits);
    while !run.is_over() {
        run.step(wanted(run.ticks_played()));
    }
    let mut taped = run.tape().clone().inputs();
    assert!((0..run.ticks_played()).all(|tick| taped.next_input() == wanted(tick)));
}

#[test]
fn a_link_is_read_as_chats_and_mail_pass_it_on() {
    let (sent, link) = (usual(), usual().link());
    let wrapped = link.as_bytes().chunks(60).map(String::from_utf8_lossy).collect::<Vec<_>>();
    for text in [
        format!("I caught 41! Beat that: https://example.org/games/giftfall/{link}."),
        format!("<http://192.168.1.20:2412/{link}>"),
        format!("({link}) and then some words"),
        wrapped.join("\r\n> "),
        link.replace('_', "\\_"),
        link.replace('#', "%23"),
        link[1..].to_owned(),
    ] {
        assert_eq!(Challenge::from_link(&text).as_ref(), Ok(&sent), "{text}");
    }
}

#[test]
fn a_link_that_was_cut_or_is_of_another_kind_or_format_says_so() {
    let link = usual().link();
    let read = |text: &str| Challenge::from_link(text).unwrap_err();
    for length in (12..link.len() - 8).step_by(7) {
        assert_eq!(read(&link[..length]), BadLink::Cut.into());
    }
    assert_eq!(read("https://example.org/r/ABCD"), BadLink::Foreign.into());
    assert_eq!(read(&link::write("day", &[2, 0, 0])), BadLink::Newer.into());
    assert_eq!(read(&link::write("day", &[1; 100_000])), BadLink::Damaged.into());
}

#[test]
fn no_edit_of_a_link_claims_a_score_that_its_inputs_do_not_earn() {
    let sent = usual();
    let data = link::read("day", &sent.link(), 2000).unwrap();
    let mut from_other_rules = 0;
    for index in 0..data.len() {
        let mut edited = data.clone();
        edited[index] ^= 1;
        match Challenge::from_link(&link::write("day", &edited)) {
            // Such as a letter of the name, or a press that did nothing.
            Ok(opened) => assert_eq!((opened.day, opened.score), (sent.day, sent.score)),
            Err(BadChallenge::OtherRules(_)) => from_other_rules += 1,
            Err(BadChallenge::Link(_)) => {}
        }
    }
    assert!(from_other_rules > data.len() / 2);
}

#[test]
fn a_run_under_another_sky_is_from_other_rules() {
    // As if a later game had given this date tomorrow's sky.
    let run: Run = day().plus(1).begin(Help::None).played_by(Style::Chaser.pilot(1));
    let link = Challenge::of(day(), &run, None).link();
    assert_eq!(Challenge::from_link(&link), Err(BadChallenge::OtherRules(day())));
}
