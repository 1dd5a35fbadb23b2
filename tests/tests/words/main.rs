//! Every word that a player reads comes from a message, and every message is read.

mod messages;
mod source;
#[path = "../layers/source_files.rs"]
mod source_files;
mod tour;
mod translations;

use std::collections::BTreeSet;
use std::path::Path;

use giftfall::art::library;
use giftfall::input::Key;
use giftfall::words::ENGLISH;
use giftfall_shared::alone::doors;
use giftfall_shared::bot::BotStrength;
use giftfall_shared::protocol::{AwardKind, Look};
use giftfall_shared::sim::{Difficulty, Mode, catalogue};
use messages::Messages;
use source::{Call, Source};

/// Their English is not for players, or not for reading.
const NOT_FOR_PLAYERS: &[&str] = &[
    // The command line and its JSON.
    "cli",
    "summary.rs",
    // What is wrong with an asset, for whoever made it.
    "art",
    "avatar/motion_set.rs",
    // Shaders.
    "paint/gpu.rs",
    // The crash log, and what goes to the terminal when there is no window or no sound.
    "platform/desktop/crash_log.rs",
    "platform/desktop/sound",
    "platform/desktop/window",
];
/// They look like English, but are names, or marks that programs look for.
const NAMES: &[&str] = &["Giftfall", "Key", "Nunito", "invite: {link}", "# Saved "];

/// The ids that `words` makes from the names in the game's data.
fn ids_of_data() -> BTreeSet<String> {
    let modes = Mode::ALL.map(|mode| format!("mode-{}", mode.name()));
    let arenas = catalogue().arenas.iter().map(|arena| format!("arena-{}", arena.name));
    let twists = catalogue().twists.iter().map(|twist| format!("twist-{}", twist.name));
    // A door may go without, and has its arena's words then.
    let doors = doors().iter().map(|door| format!("door-{}", door.name));
    let is_optional_but_there = |id: &String| ENGLISH.contains(&format!("\n{id} ="));
    let doors = doors.filter(is_optional_but_there);
    let captions = modes.into_iter().chain(arenas).chain(twists).chain(doors);
    let mut ids: BTreeSet<_> = captions.flat_map(|id| [format!("{id}-line"), id]).collect();
    let alone = Mode::ALL.map(|mode| format!("mode-{}-alone", mode.name()));
    ids.extend(alone.into_iter().filter(is_optional_but_there));
    ids.extend(AwardKind::ALL.iter().map(|kind| format!("award-{}", kind.name())));
    ids.extend(Difficulty::ALL.map(|level| format!("difficulty-{}", level.name())));
    ids.extend(BotStrength::ALL.map(|level| format!("strength-{}", level.name())));
    let keys = Key::all().map(String::from).filter(|name| name.len() > 1);
    ids.extend(keys.map(|name| format!("key-{name}")));
    let slots = [
        "hat",
        "build",
        "face",
        "hair",
        "hair-colour",
        "skin",
        "jacket",
        "shoes",
        "motion",
        "help",
    ];
    for slot in slots.into_iter().chain([Look::COLOUR_SLOT]) {
        ids.insert(format!("slot-{slot}"));
        let choices = library().wardrobe.choices(slot);
        ids.extend(choices.iter().map(|choice| format!("look-{slot}-{choice}")));
    }
    ids
}

/// The server and the page's scripts name their messages in quotes or braces. A notice has a line too.
fn calls_of_the_page() -> Vec<Call> {
    let server = Path::new(env!("CARGO_MANIFEST_DIR")).join("../server");
    let files = ["web", "web/src", "src/http"]
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(server.join(folder)).expect("it is there").flatten());
    let text: String = files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect();
    let named = text.split(['"', '{', '}']).filter(|part| part.starts_with("page-"));
    let with_its_line = |id: &str| [id.to_owned(), format!("{id}-line")];
    let is_called = |id: &String| !id.ends_with("-line") || ENGLISH.contains(id);
    let call = |id: String| Call {
        arguments: (id == "page-invited").then(|| "code".to_owned()).into_iter().collect(),
        id,
    };
    named.flat_map(with_its_line).filter(is_called).map(call).collect()
}

/// Where the calls and the messages disagree.
fn mismatches(messages: &Messages, calls: &[Call]) -> Vec<String> {
    let mut faults = Vec::new();
    for Call { id, arguments } in calls {
        match messages.arguments_of(id) {
            None => faults.push(format!("{id} is missing")),
            Some(wanted) if wanted != *arguments => {
                faults.push(format!("{id} takes {wanted:?}, but is given {arguments:?}"));
            }
            Some(_) => {}
        }
    }
    let is_used = |id: &&str| calls.iter().any(|call| call.id == *id) || messages.refer_to(id);
    faults.extend(messages.ids().filter(|id| !is_used(id)).map(|id| format!("{id} is unused")));
    faults
}

#[test]
fn every_message_exists_is_used_and_is_given_its_arguments() {
    let of_data = ids_of_data().into_iter().map(|id| Call { id, arguments: BTreeSet::new() });
    let of_awards = AwardKind::ALL.iter().map(|kind| Call {
        id: format!("award-{}-line", kind.name()),
        arguments: ["count".to_owned()].into(),
    });
    let in_code = source::of_the_client().into_iter().flat_map(|(_, source)| source.calls);
    let calls: Vec<_> =
        in_code.chain(of_data).chain(of_awards).chain(calls_of_the_page()).collect();
    let faults = mismatches(&Messages::parse(ENGLISH).unwrap(), &calls);
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_code_has_no_english_for_players() {
    let mut found = Vec::new();
    for (file, source) in source::of_the_client() {
        if !NOT_FOR_PLAYERS.iter().any(|path| file.starts_with(path)) {
            let english =
                source.english.iter().filter(|text| !NAMES.contains(&text.trim_matches('"')));
            found.extend(english.map(|text| format!("{}: {text}", file.display())));
        }
    }
    assert!(found.is_empty(), "make these messages:\n{}", found.join("\n"));
}

#[test]
fn the_check_sees_each_kind_of_mismatch() {
    let messages = "a = { $x }\nb = { $n ->\n *[other] { c }\n }\nc = { NUMBER($y) }\nd = idle\n";
    let code = r#"fn f() { g(tr!("a", y = h(1, 2)), tr!("b", n, y = tr!("e"))); }"#;
    assert_eq!(
        mismatches(&Messages::parse(messages).unwrap(), &Source::read(code).calls),
        [r#"a takes {"x"}, but is given {"y"}"#, "e is missing", "d is unused"]
    );
    assert!(Messages::parse("a = 1\na = 2").is_err() && Messages::parse("a = { $x").is_err());
}

#[test]
fn the_check_tells_english_from_names_and_from_what_only_developers_read() {
    let code = r#"
        /// A comment is fine.
        #[error("So is this")]
        fn f() {
            show("Start", "press any key", format!("{n} points"), format!("{A} {b}"));
            find("effects/dot", "LeftShift", "WM_NAME").expect("It is there");
            assert!(ok, "Never shown");
        }
        #[cfg(test)]
        mod tests { const WORDS: &str = "In a test"; }
        const LAST: &str = "Back";
    "#;
    let english = Source::read(code).english;
    assert_eq!(english, [r#""Start""#, r#""press any key""#, r#""{n} points""#, r#""Back""#]);
}
