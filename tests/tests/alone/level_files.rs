//! A level is a file, and a mistake in one is named.

use giftfall_shared::alone::Level;
use giftfall_shared::sim::{Happening, Help, Input};

/// The example in the guide.
fn example() -> &'static str {
    let guide = include_str!("../../../docs/levels.md");
    guide.split("```toml\n").nth(1).unwrap().split("```").next().unwrap()
}

#[test]
fn the_guides_example_drops_just_what_it_lists() {
    let mut run = Level::parse(example()).unwrap().begin(Help::None);
    let mut landings = Vec::new();
    while !run.is_over() {
        let events = run.step(Input::default()).iter();
        let first = events.filter(|event| event.what == Happening::Bounced { landing: 1 });
        landings.extend(first.map(|event| (event.at.x.to_units() / 100.0).round() as i32));
    }
    assert_eq!(landings, [9, 10, 11, 12, 13, 4]);
}

#[test]
fn a_mistake_is_named() {
    for (right, wrong, words) in [
        ("seconds = 15", "seconds = 5", "seconds must be 10 to 120"),
        ("seconds = 15", "second = 15", "unknown field `second`"),
        ("seconds = 15", "seconds = 15\nmode = \"tag\"", "no mode called \"tag\""),
        ("seconds = 15", "seconds = 15\ntwist = \"fog\"", "no twist called \"fog\""),
        ("\"village\"", "\"vilage\"", "no arena called \"vilage\""),
        ("[2, 4, 8]", "[2, 2, 8]", "more than the last"),
        ("[700, 0]", "[700, 50]", "start [700, 50] is not on a floor"),
        ("step = 100", "step = 400", "x = 900 is outside"),
        ("at-ms = 6000", "at-ms = 16000", "at-ms = 16000"),
        ("\"bundle\"", "\"parcel\"", "unknown variant `parcel`"),
    ] {
        assert!(example().contains(right), "{right}");
        let message = Level::parse(&example().replace(right, wrong)).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}
