//! The records, and carrying them from one machine to another, as a player does it.

use std::collections::BTreeMap;

use giftfall::platform::desktop::storage::in_folder;
use giftfall::screens::Next;
use giftfall::ui::Role;
use giftfall_tests::screens::{Display, Rig, own_arena};
use macroquad::input::KeyCode;

use crate::*;

fn records_of(progress: &Progress, display: Display) -> Rig {
    let mut rig = Rig::opening(Next::Records, display, "Ada");
    rig.app.context.progress.merge(progress);
    rig.wait(0.1);
    rig
}

fn at_bring_in(display: Display) -> Rig {
    let mut rig = records_of(&Progress::default(), display);
    rig.press("Carry");
    rig
}

fn stored(rig: &Rig) -> Progress {
    in_folder(rig.folder()).progress.load(&BTreeMap::new())
}

#[track_caller]
fn assert_says(rig: &Rig, words: &[&str]) {
    let outline = rig.outline();
    assert!(words.iter().all(|words| outline.contains(words)), "{words:?} in\n{outline}");
}

/// On all of its pages.
fn rows(rig: &mut Rig) -> Vec<String> {
    let mut rows = Vec::new();
    loop {
        let shown = rig.app.tree.walk().filter(|it| it.role == Role::Row).skip(1).map(|row| {
            Vec::from_iter(row.children.iter().map(|cell| cell.label.as_str())).join("|")
        });
        rows.extend(shown);
        if rig.controls().iter().all(|control| control.label != "Page: next") {
            return rows;
        }
        rig.press("Page: next");
        if rig.control("Page: next").value.starts_with("1 of") {
            return rows;
        }
    }
}

#[test]
fn every_door_day_and_solo_best_is_on_some_page() {
    let progress = veteran(today(), 30, 25);
    for display in [Display::SMALL, Display::SMALL_PHONE, Display::UPRIGHT] {
        let mut rig = records_of(&progress, display);
        let streak = progress.streak(on(today())).current;
        assert_says(
            &rig,
            &[&format!("Stars: {} of 72", progress.stars()), &format!("Streak: {streak} days")],
        );
        for (tile, count) in [("Stars", 24), ("Streak", progress.days().len()), ("Solo", 25)] {
            rig.press(tile);
            let mut rows = rows(&mut rig);
            rows.dedup();
            assert_eq!(rows.len(), count, "{rows:#?}");
        }
    }
}

#[test]
fn the_bests_in_release_2s_settings_show_in_words_are_carried_and_stay_in_the_settings() {
    let settings = include_str!("../../../client/tests/fixtures/release-2/settings.toml");
    let rig = Rig::new(Display::PHONE, "Ada");
    std::fs::write(rig.folder().join("settings.toml"), settings).unwrap();
    let mut rig = rig.reloaded();
    let rink = own_arena("pond", "Mia's rink");
    rig.app.context.platform.storage.arenas.keep(&rink).unwrap();
    rig.app.context.progress.note_solo(&format!("60s-1-easy-tower-{}", rink.id()), 7);
    rig.app.context.progress.note_solo("from-the-future", 3);
    rig.app.go_to(Next::Records);
    rig.wait(0.1);
    assert_eq!(
        rows(&mut rig),
        [
            "from-the-future||3",
            "Classic|60 s · no bots|49",
            "Classic|90 s · 3 normal bots|57",
            "Catch · The pond · Moon|90 s · 3 normal bots|41",
            "Together · The ridge|30 s · no bots · hard · wider ring · even power-ups|12",
            "Tower · Mia's rink|60 s · 1 easy bot|7",
        ]
    );
    rig.press("Carry");
    rig.press("Copy");
    let carried = Progress::brought_in(&rig.copied().unwrap()).unwrap().progress;
    assert_eq!((carried.solo_bests().len(), &carried), (6, &stored(&rig)));
    assert_eq!(std::fs::read_to_string(rig.folder().join("settings.toml")).unwrap(), settings);
}

#[test]
fn a_link_asks_first_then_merges_says_what_was_gained_and_adds_nothing_a_second_time() {
    let (mut theirs, mut own) = (with_best("90s-alone", 30), with_best("90s-alone", 50));
    theirs.note_level(door("first-snow"), 20, 3);
    own.note_level(door("first-snow"), 25, 1);
    (-2..0).for_each(|days| play_day(&mut theirs, on(today().plus(days)), 45, Help::None));
    play_day(&mut own, on(today()), 10, Help::None);
    let mut sender = records_of(&theirs, Display::PHONE);
    sender.press("Carry");
    sender.press("Copy");
    let link = sender.copied().unwrap();
    let (address, data) = link.split_at(link.find('#').unwrap());
    assert!(address.starts_with("http"), "{link}");

    let mut rig = records_of(&own, Display::UPRIGHT);
    rig.follow_link(data);
    let gains =
        ["2 more stars", "A streak of 3 days", "2 medals", "2 daily skies", "1 personal best"];
    assert_says(&rig, &gains);
    assert_eq!(rig.link_in_the_address().as_deref(), Some(data), "a reload asks again");
    rig.press("Not now");
    assert_eq!((stored(&rig), rig.link_in_the_address()), (own.clone(), None));

    rig.follow_link(data);
    rig.press("Bring it in");
    assert_says(&rig, &[&gains[..], &["It is yours here too"]].concat());
    assert_eq!((stored(&rig), rig.link_in_the_address()), (merged(&own, &carried(&theirs)), None));
    rig.press("OK");
    assert_says(&rig, &["Stars: 3 of 72", "Streak: 3 days", "Cell: 25"]);
    rig.follow_link(data);
    assert_says(&rig, &["Nothing new"]);
}

#[test]
fn a_file_goes_from_a_browser_to_a_desktop_and_back_under_any_name() {
    let progress = veteran(today(), 40, 5);
    let mut phone = records_of(&progress, Display::PHONE);
    phone.press("Carry");
    phone.press("Save a file");
    let file = phone.saved_files().pop().unwrap();
    assert!(file.name.starts_with("giftfall-progress-2026-12-23-"), "{}", file.name);

    let mut desktop = at_bring_in(Display::SMALL);
    let notepad =
        format!("\u{feff}{}", String::from_utf8(file.bytes).unwrap().replace('\n', "\r\n"));
    let path = desktop.folder().join("my stars (1).txt");
    std::fs::write(&path, Vec::from_iter(notepad.encode_utf16().flat_map(u16::to_le_bytes)))
        .unwrap();
    desktop.paste(&format!("\"{}\"", path.display()));
    desktop.key(KeyCode::Enter);
    for button in ["Bring it in", "OK", "Carry", "Save a file"] {
        desktop.press(button);
    }
    let path = desktop.folder().join("progress").join(&file.name);
    assert_says(&desktop, &[&path.display().to_string()]);

    let mut other = Rig::new(Display::PHONE, "Ada");
    other.drop_file("download.bin", std::fs::read(path).unwrap());
    other.press("Bring it in");
    assert_eq!([stored(&desktop), stored(&other)], [carried(&progress), carried(&progress)]);
}

#[test]
fn a_wrong_paste_or_file_names_the_cause_and_leads_back_for_another_try() {
    let progress = veteran(today(), 3, 3);
    let (link, file) = (progress.link(2_000, on(today())).parts.concat(), progress.file());
    let mut rig = at_bring_in(Display::PHONE);
    rig.drop_file("photo.jpg", [0xff, 0xd8, 0xff, 0]);
    assert_says(&rig, &["photo.jpg has no progress in it."]);
    rig.press("OK");
    rig.paste(&link[..60]);
    assert_says(&rig, &["cut short"]);
    rig.press("OK");
    rig.paste("hello");
    rig.key(KeyCode::Enter);
    assert_says(&rig, &["not a link to progress"]);
    rig.press("OK");
    rig.drop_file("half.txt", &file[..file.len() / 2]);
    assert_says(&rig, &["Part of that file is damaged", "more stars"]);
    assert!(stored(&rig).is_empty());
}

#[test]
fn the_records_follow_another_window_and_only_a_browser_warns_that_it_may_forget() {
    for display in [Display::SMALL, Display::PHONE] {
        let mut rig = records_of(&Progress::default(), display);
        assert!(!rig.outline().contains("may forget"));
        in_folder(rig.folder()).progress.load(&BTreeMap::from([("90s-alone".to_owned(), 49)]));
        rig.wait(1.1);
        assert_says(&rig, &["Solo bests: 1"]);
        assert_eq!(rig.outline().contains("may forget"), display.is_a_phone);
    }
}

#[test]
fn where_nothing_can_be_stored_the_player_is_told_and_can_still_carry_it_off() {
    let mut rig = records_of(&Progress::default(), Display::SMALL);
    std::fs::write(rig.folder().join("progress"), "").unwrap();
    rig.app.context.progress.note_level(door("first-snow"), 9, 2);
    rig.wait(0.1);
    assert_says(
        &rig,
        &["New stars, medals and bests will not be kept.", "This is not being saved."],
    );
    rig.press("Carry");
    rig.press("Copy");
    assert_eq!(Progress::brought_in(&rig.copied().unwrap()).unwrap().progress.stars(), 2);
}

#[test]
fn damage_is_told_of_at_the_start_under_its_own_heading() {
    let mut rig = records_of(&with_best("90s-alone", 49), Display::SMALL);
    let entry = rig.folder().join("progress").read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::write(&entry, std::fs::read_to_string(&entry).unwrap().replace("end", "e")).unwrap();
    rig = rig.reloaded();
    assert_says(&rig, &["Heading: Your progress", "damaged-"]);
    assert_eq!(stored(&rig).solo_best("90s-alone"), Some(49));
}

#[test]
fn a_dropped_note_with_a_link_is_followed_but_an_arenas_comment_is_not() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.drop_file("note.txt", include_str!("../../fixtures/progress/1.link"));
    assert_says(&rig, &["5 more stars"]);
    let rink =
        format!("#day-time, #progress-so-far\n{}", own_arena("pond", "Mia's rink").to_toml());
    for name in ["rink.toml", "rink.toml.txt"] {
        rig.drop_file(name, rink.clone());
        assert_says(&rig, &["Heading: Mia's rink"]);
    }
    rig.drop_file("rink.toml", rink + "slip");
    assert_says(&rig, &["rink.toml cannot be opened as an arena"]);
}
