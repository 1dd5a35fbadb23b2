//! What the simulation computes stays as it is, by checksums that owe nothing to the wire.
//!
//! After a change that is meant, `cargo run --example pins` writes the checksums afresh, and
//! `BINARY_VERSION` must rise.

use giftfall_shared::heat::pins::{first_false_line, play};
use giftfall_shared::sim::rehearsal::rehearse_lobby;
use giftfall_shared::sim::{Happening, Hold, Mode, catalogue};

const PINS: &str = include_str!("../fixtures/simulation.txt");

fn cases() -> impl Iterator<Item = &'static str> {
    PINS.lines().filter_map(|line| Some(line.split_once(" = ")?.0))
}

#[test]
fn every_line_comes_true() {
    assert_eq!(first_false_line(PINS), None);
}

#[test]
fn every_mode_is_pinned_in_every_arena_and_every_twist_somewhere() {
    for kind in ["round", "heat"] {
        for mode in Mode::ALL {
            let arenas = catalogue().arenas.iter().map(|arena| arena.name.as_str());
            for arena in arenas.filter(|&arena| !mode.format().is_plain || arena == "village") {
                let start = format!("{kind} {} {arena} ", mode.name());
                assert!(cases().any(|case| case.starts_with(&start)), "no line has {start:?}");
            }
        }
        for twist in &catalogue().twists {
            let has_it = |case: &str| case.starts_with(kind) && case.contains(&twist.name);
            assert!(cases().any(has_it), "no {kind} has {}", twist.name);
        }
    }
}

#[test]
fn the_pinned_play_has_every_kind_of_event_and_a_hung_ornament() {
    let mut events = Vec::new();
    assert!(cases().all(|case| play(case, &mut events).is_some()));
    let kinds: [fn(Happening) -> bool; 20] = [
        |what| matches!(what, Happening::Caught { rival: None, .. }),
        |what| matches!(what, Happening::Caught { rival: Some(_), .. }),
        |what| matches!(what, Happening::Hit { thrower: None, spilled: 1, .. }),
        |what| matches!(what, Happening::Hit { thrower: Some(_), .. }),
        |what| matches!(what, Happening::Thrown { .. }),
        |what| matches!(what, Happening::Deflected { .. }),
        |what| matches!(what, Happening::Bounced { .. }),
        |what| matches!(what, Happening::Turned { .. }),
        |what| matches!(what, Happening::Bowled { spilled: 2.., .. }),
        |what| matches!(what, Happening::Delivered { .. }),
        |what| matches!(what, Happening::Passed { .. }),
        |what| matches!(what, Happening::SetDown { .. }),
        |what| matches!(what, Happening::Toppled { .. }),
        |what| matches!(what, Happening::Hung { .. }),
        |what| matches!(what, Happening::KnockedOff { .. }),
        |what| matches!(what, Happening::Snatched { .. }),
        |what| matches!(what, Happening::Burst { .. }),
        |what| matches!(what, Happening::Out { .. }),
        |what| what == Happening::Broke,
        |what| what == Happening::Vanished,
    ];
    assert_eq!(kinds.map(|is_it| events.iter().any(|event| is_it(event.what))), [true; 20]);
    assert!(rehearse_lobby(1).1.ornaments.iter().any(|ornament| ornament.hold == Hold::Hung));
}

#[test]
fn other_inputs_show_in_the_checksums() {
    assert_eq!(first_false_line(&PINS.replacen("none 1 =", "none 2 =", 1)), Some(2));
}
