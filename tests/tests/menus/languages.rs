//! Choosing a language, and what follows it.

use giftfall::settings::Settings;
use giftfall::ui::Role;
use giftfall::words::language_tag;
use giftfall_tests::real::isolated;

use super::*;

fn reads(rig: &Rig, words: &str) -> bool {
    rig.outline().contains(words)
}

#[test]
fn the_systems_language_holds_until_another_is_chosen_and_the_choice_outlasts_the_game() {
    let mut rig = Rig::new(Display { language: "de", ..Display::SMALL }, "Ada");
    assert!(reads(&rig, "Button: Einstellungen"));
    for button in ["Language", "Français"] {
        rig.press(button);
    }
    assert!(language_tag() == "fr" && reads(&rig, "Calendrier"), "{}", rig.outline());
    rig.app.context.platform.storage.settings.save(&rig.app.context.settings.clone());
    let mut rig = rig.reloaded();
    assert_eq!((language_tag().as_str(), rig.app.context.name().as_str()), ("fr", "Ada"));

    for button in ["Settings", "Language", "Automatic"] {
        rig.press(button);
    }
    assert!(reads(&rig, "Page: Einstellungen") && rig.app.context.settings.language.is_none());
}

#[test]
fn a_suggested_name_is_translated_and_a_stored_language_that_has_gone_is_the_systems() {
    let mut rig = Rig::new(Display { language: "es", ..Display::PHONE }, "Ada");
    rig.app.context.settings.name = Settings::festive_names().nth(9).unwrap();
    for button in ["Language", "English"] {
        rig.press(button);
    }
    assert_eq!(rig.app.context.name(), "Merry Otter");
    rig.app.context.settings.language = Some("tlh".to_owned());
    rig.app.context.platform.storage.settings.save(&rig.app.context.settings.clone());
    rig.reloaded();
    assert_eq!(language_tag(), "es");
}

#[test]
fn a_language_that_cannot_be_had_is_named_and_changes_nothing() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.app.context.choose_language(Some("tlh".to_owned()));
    rig.wait(0.1);
    assert!(reads(&rig, "tlh could not be fetched") && rig.app.context.settings.language.is_none());
}

#[test]
#[ignore = "needs the Noto fonts"]
fn in_arabic_a_page_runs_from_the_right_and_so_do_a_steppers_arrows() {
    let mut rig = Rig::new(Display { language: "ar", ..Display::SMALL }, "Ada");
    rig.wait_for_fonts();
    rig.press("Settings");
    let back = rig.controls().into_iter().find(|control| control.id == "back".into()).unwrap();
    assert!(back.place().x > rig.app.context.layout().area.center().x);
    while rig.focused().is_none_or(|control| control.role != Role::Stepper) {
        rig.key(KeyCode::Tab);
    }
    let before = rig.app.context.settings.clone();
    rig.press("Music: previous");
    assert_eq!(rig.app.context.settings.music_volume.0, before.music_volume.0 - 10);
    rig.key(KeyCode::Left);
    assert_eq!(rig.app.context.settings.music_volume, before.music_volume);
}

#[test]
#[ignore = "needs user namespaces"]
fn with_no_font_for_its_language_the_desktop_says_so_in_english() {
    isolated(|| {
        let mut hiding = std::process::Command::new("mount");
        assert!(
            hiding.args(["-t", "tmpfs", "none", "/usr/share/fonts"]).status().unwrap().success()
        );
        let mut rig = Rig::new(Display { language: "ja", ..Display::SMALL }, "Ada");
        rig.wait_for_fonts();
        rig.wait(0.1);
        assert!(language_tag() == "en" && reads(&rig, "This machine has no font for Japanese."));
        for button in ["Language", "Arabic"] {
            rig.press(button);
        }
        assert!(reads(&rig, "no font for Arabic.") && rig.app.context.settings.language.is_none());
        rig.press("Українська");
        assert_eq!(language_tag(), "uk");
    });
}
