//! Every language has every message, with the same arguments, and its own plurals.

use giftfall::platform::OfferedLanguage;
use giftfall::settings::Settings;
use giftfall::words::{self, Language, names_of_language, set_language, tr};
use giftfall_shared::protocol::Name;
use giftfall_tests::screens::{LONG_WINDED, every_language};

use super::*;

/// Where a translation and the English disagree.
fn differences(english: &Messages, other: &Messages) -> Vec<String> {
    let mut faults = Vec::new();
    for id in english.ids() {
        let (wanted, found) = (english.arguments_of(id), other.arguments_of(id));
        if found.is_none() {
            faults.push(format!("{id} is missing"));
        } else if found != wanted {
            faults.push(format!("{id} takes {found:?}, but is given {wanted:?}"));
        } else if other.choices_of(id) != english.choices_of(id) {
            faults.push(format!("{id} chooses among {:?}", other.choices_of(id)));
        }
    }
    let unused = other.ids().filter(|id| english.arguments_of(id).is_none());
    faults.extend(unused.map(|id| format!("{id} is unused")));
    faults
}

fn speak(tag: &str) {
    let (_, source) = every_language().into_iter().find(|(it, _)| *it == tag).expect("it is there");
    set_language(Language::new(tag, source).expect("that is a tag"));
}

fn plain(text: String) -> String {
    text.replace(words::is_an_isolation_mark, "")
}

#[test]
fn every_language_has_the_messages_and_arguments_that_english_has() {
    let (english, languages) = (Messages::parse(ENGLISH).unwrap(), every_language());
    for (tag, source) in &languages {
        let other = Messages::parse(source).unwrap_or_else(|fault| panic!("{tag}: {fault}"));
        assert_eq!(differences(&english, &other), [""; 0], "in {tag}");
        let [name, name_in_english] = names_of_language(source).unwrap();
        let offer = OfferedLanguage { tag: (*tag).to_owned(), name, name_in_english };
        assert!(offer.name_in_english.is_ascii() && !offer.name.is_empty(), "{offer:?}");
        // The server takes only plain ones.
        let has_a_choice = |id: &&str| id.starts_with("page-") && other.has_a_choice(id);
        assert_eq!(other.ids().find(has_a_choice), None, "in {tag}");
    }
    assert!(languages.len() > 13);
}

#[test]
fn the_check_sees_each_fault_of_a_translation() {
    let choice = |id, key| format!("{id} = {{ $x ->\n [{key}] 1\n *[other] 2\n}}\n");
    let english = ["a = { $x }\nb = 1\n", &choice("c", "suns"), &choice("d", "one")].concat();
    let other = ["a = { $y }\ne = 1\n", &choice("c", "sonnen"), &choice("d", "few")].concat();
    let expected = [
        r#"a takes Some({"y"}), but is given Some({"x"})"#,
        "b is missing",
        r#"c chooses among {"sonnen"}"#,
        "e is unused",
    ];
    let [english, other] = [english, other].map(|text| Messages::parse(&text).unwrap());
    assert_eq!(differences(&english, &other), expected);
}

#[test]
fn each_language_suggests_64_names_that_a_room_takes_as_they_are() {
    for (tag, _) in every_language().into_iter().filter(|&(tag, _)| tag != LONG_WINDED) {
        speak(tag);
        let names: BTreeSet<_> = Settings::festive_names().collect();
        let is_taken = |name: &&String| Name::new(name).is_ok_and(|it| it.as_str() == *name);
        assert_eq!(names.iter().filter(is_taken).count(), 64, "{tag}: {names:?}");
    }
}

#[test]
fn plurals_and_ordinals_follow_each_languages_own_rules() {
    let points = |counts: &[u8]| -> Vec<_> {
        counts.iter().map(|&points| plain(tr!("champion-points", points))).collect()
    };
    speak("pl");
    assert_eq!(
        points(&[1, 2, 5, 12, 22]),
        ["1 punkt", "2 punkty", "5 punktów", "12 punktów", "22 punkty"]
    );
    speak("uk");
    assert_eq!(points(&[1, 3, 11, 21]), ["1 бал", "3 бали", "11 балів", "21 бал"]);
    speak("ar");
    assert_eq!(points(&[2, 3, 11]), ["نقطتان", "3 نقاط", "11 نقطة"]);
    for (tag, places) in [("fr", ["1er", "2e"]), ("de", ["1.", "2."]), ("ja", ["1位", "2位"])] {
        speak(tag);
        assert_eq!([1_u8, 2].map(words::place), places);
    }
}

#[test]
fn the_made_up_language_is_40_percent_longer() {
    let line = || tr!("mode-together-line").len() as f32;
    let english = line();
    speak(LONG_WINDED);
    assert!((1.38..1.42).contains(&(line() / english)));
}
