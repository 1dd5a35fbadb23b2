//! What a screen reader finds in the tree, and what it can do there.

use giftfall::ui::MirrorEventKind::{Pressed, Typed};

use super::*;

#[track_caller]
fn assert_reads(rig: &Rig, lines: &[&str]) {
    let outline = rig.outline();
    for line in lines {
        assert!(outline.lines().any(|read| read.starts_with(line)), "no {line:?} in\n{outline}");
    }
}

#[test]
fn the_lobby_a_round_and_its_results_can_all_be_read() {
    let mut rig = lobby(1);
    assert_reads(
        &rig,
        &[
            "Heading: Room ",
            "Item: Ada · host not ready",
            "Text: Waiting for 2",
            "Button: × Remove Ben",
        ],
    );
    rig.party().order(ClientMessage::Start);
    rig.wait(1.0);
    assert_reads(&rig, &["Heading: Round 1 of 5"]);
    rig.play_to(Phase::Playing);
    assert!(rig.outline().contains("Ben"), "{}", rig.outline());
    rig.play_to(Phase::Results);
    rig.wait(7.0);
    rig.press("Details");
    assert_reads(&rig, &["Page: Results", "ColumnHeading: Score", "Cell: Ben"]);
}

#[test]
fn a_browsers_own_button_presses_only_a_control_that_can_be_used() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    let id = |rig: &Rig, label| rig.control(label).id.to_string();
    let solo = id(&rig, "Play solo");
    rig.report(id(&rig, "Settings"), Pressed, "");
    rig.report(id(&rig, "Music: previous"), Pressed, "");
    rig.report(solo, Pressed, "");
    assert_reads(&rig, &["Page: Settings", "Stepper: Music 60%"]);
}

#[test]
fn a_browsers_field_keeps_only_the_invite_of_a_message_and_ignores_another_fields_text() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.press("Join");
    let id = rig.field().id.to_string();
    rig.report(id.clone(), Typed, "Come along: https://gifts.example.org/r/KX7QT 🎁");
    rig.report("name".to_owned(), Typed, "Ada");
    assert_eq!(field(&rig), "https://gifts.example.org/r/KX7QT");

    rig.report(id, Typed, "https://gifts.example.org/r/KX7QThttps://example.com/r/CD4FH");
    rig.press("Join");
    assert_eq!(rig.opened_links(), ["https://example.com/r/CD4FH"]);
}

#[test]
fn the_focus_stays_on_its_control_as_others_come_and_go_and_comes_back_from_a_page() {
    let mut rig = lobby(0);
    rig.key(KeyCode::Tab);
    while rig.focused().unwrap().label != "Options" {
        rig.key(KeyCode::Tab);
    }
    rig.party().add_guest("Ben", false);
    rig.wait(0.5);
    assert_reads(&rig, &["Button: Start"]);
    rig.key(KeyCode::Enter);
    assert_eq!(rig.focused().unwrap().label, "Round");
    rig.key(KeyCode::Escape);
    assert_eq!(rig.focused().unwrap().label, "Options");
}

#[test]
fn a_key_that_is_being_bound_works_no_control() {
    let mut rig = Rig::new(Display::SMALL, "Ada");
    rig.press("Settings");
    rig.press("Space");
    rig.key(KeyCode::Down);
    assert!(rig.focused().unwrap().label.starts_with("Down"), "{}", rig.outline());
    rig.key(KeyCode::Enter);
    assert_reads(&rig, &["Button: Press a key…"]);
    rig.key(KeyCode::Escape);
    assert!(rig.outline().contains("Page: Settings") && !rig.outline().contains("Press a key"));
}
