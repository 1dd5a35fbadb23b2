//! Walks through the screens in a language that is English with a mark after every message. That
//! finds what the source cannot show, such as a name from the code or an error's own text on screen.

use std::sync::LazyLock;

use giftfall::words::names_of_language;
use giftfall_tests::screens::{Display, MARK, MARKED, Rig, every_language, run_tour, tour};

/// In these scenes of the tour the view draws nothing but the results.
const RESULTS: [&str; 3] = ["podium", "cup-table", "champion"];

/// Each is named in its own file: in its own script or, with no font for that, in English.
static LANGUAGES: LazyLock<Vec<String>> = LazyLock::new(|| {
    every_language().iter().filter_map(|(_, source)| names_of_language(source)).flatten().collect()
});

/// How the texts start that the tour types, or that its made-up machine and network give.
const GIVEN: [&str; 7] = [
    "Grandma Margaret",
    "Mia",
    "See you all",
    "Wed 23 Dec",
    "#arena-",
    "#day-",
    "Giftfall cannot listen on port",
];

/// Those texts, addresses, room codes, single letters and the game's name are the only words that are no message.
fn is_given(text: &str) -> bool {
    let has_a_word = text.matches(|letter: char| letter.is_ascii_lowercase()).count() > 1;
    let is_an_address = text.contains('.') && !text.contains(' ');
    let is_from_the_tour = GIVEN.iter().any(|start| text.starts_with(start));
    !has_a_word || is_an_address || is_from_the_tour || text == "Giftfall"
}

fn unworded(rig: &Rig) -> Vec<String> {
    let texts = rig.app.tree.walk().flat_map(|element| [&element.label, &element.value]);
    let is_worded =
        |text: &&String| text.ends_with(MARK) || is_given(text) || LANGUAGES.contains(*text);
    texts.filter(|text| !is_worded(text)).map(|text| format!("{text:?} is no message")).collect()
}

fn undescribed(rig: &mut Rig) -> Vec<String> {
    let (outline, drawn) = (rig.outline(), rig.text());
    let is_told = |line: &&str| line.split('…').all(|part| outline.contains(part));
    let wordy = drawn.lines().filter(|line| line.contains(char::is_alphabetic));
    wordy.filter(|line| !is_told(line)).map(|line| format!("{line:?} is not in the tree")).collect()
}

#[test]
fn all_that_a_screen_says_is_a_message_and_the_view_says_what_it_shows() {
    let mut faults = Vec::new();
    for (display, players) in [(Display::SMALL, 1), (Display::PHONE, 4)] {
        tour(Display { language: MARKED, ..display }, players, |scene, _, rig| {
            let mut found = unworded(rig);
            if RESULTS.iter().any(|results| scene.starts_with(results)) {
                found.extend(undescribed(rig));
            }
            if scene.starts_with("play-") {
                let outline = rig.outline();
                let told = ["Time left", "Grandma Margaret: "];
                let untold = told.into_iter().filter(|words| !outline.contains(words));
                found.extend(untold.map(|words| format!("{words:?} is not in the tree")));
            }
            faults.extend(found.into_iter().map(|fault| format!("{scene}: {fault}")));
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn all_that_a_run_says_is_a_message() {
    let mut faults = Vec::new();
    run_tour(Display { language: MARKED, ..Display::PHONE }, |_, _, rig| {
        faults.extend(unworded(rig))
    });
    assert!(faults.is_empty(), "{faults:#?}");
}
