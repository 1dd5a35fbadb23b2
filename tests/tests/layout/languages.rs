//! The screens in every language, and in a made-up one that is 40% longer.
//!
//! A tour takes seconds, and describing a scene again takes milliseconds. So the made-up language makes the
//! tours, and each of its scenes is seen in all the others too. Results are worded as they begin, and so each
//! language also plays its own.

use giftfall::words::Language;
use giftfall_tests::screens::{LONG_WINDED, every_language};

use super::*;

const DISPLAYS: [Display; 3] = [Display::SMALL_PHONE, Display::UPRIGHT, Display::SMALL];

fn faults_of(scene: &str, rig: &mut Rig) -> Vec<String> {
    rig.draw();
    let found = [fit_faults(&rig.canvas), pointer_faults(rig), face_faults(scene, &rig.canvas)];
    let (tag, display) = (giftfall::words::language_tag(), rig.display().name());
    found.concat().iter().map(|fault| format!("{tag} {display}-{scene}: {fault}")).collect()
}

fn check_in_all(display: Display) {
    let mut languages: Vec<_> = (every_language().into_iter())
        .filter(|&(tag, _)| tag != LONG_WINDED && tag != "en")
        .map(|(tag, source)| Language::new(tag, source).expect("that is a tag"))
        .collect();
    let (display, mut faults, mut scenes) =
        (Display { language: LONG_WINDED, ..display }, Vec::new(), 0);
    let mut look = |scene: &str, _: KeyUse, rig: &mut Rig| {
        rig.wait_for_fonts();
        faults.extend(faults_of(scene, rig));
        for language in std::mem::take(&mut languages) {
            let (found, language) = rig.speaking(language, |rig| faults_of(scene, rig));
            faults.extend(found);
            languages.push(language);
        }
        scenes += 1;
    };
    PLAYER_COUNTS.into_iter().for_each(|players| tour(display, players, &mut look));
    run_tour(display, &mut look);
    if !display.is_a_phone {
        let (big_screen, people) = BIG_SCREENS[0];
        big_screen_tour(Display { language: LONG_WINDED, ..big_screen }, people, &mut look);
    }
    assert!(faults.is_empty() && scenes > 200, "in {scenes} scenes:\n{}", faults.join("\n"));
}

#[test]
#[ignore = "needs the Noto fonts"]
fn on_a_small_phone() {
    check_in_all(DISPLAYS[0]);
}

#[test]
#[ignore = "needs the Noto fonts"]
fn on_an_upright_phone() {
    check_in_all(DISPLAYS[1]);
}

#[test]
#[ignore = "needs the Noto fonts"]
fn in_a_small_window_and_on_a_big_screen() {
    check_in_all(DISPLAYS[2]);
}

#[test]
#[ignore = "needs the Noto fonts"]
fn each_plays_a_cup_and_a_door_of_its_own() {
    let (mut faults, mut scenes) = (Vec::new(), 0);
    for ((language, _), display) in every_language().into_iter().zip(DISPLAYS.into_iter().cycle()) {
        let mut look = |scene: &str, _: KeyUse, rig: &mut Rig| {
            rig.wait_for_fonts();
            rig.frame(|_| {});
            assert_eq!(giftfall::words::language_tag(), language, "there is no font for it");
            faults.extend(faults_of(scene, rig));
            scenes += 1;
        };
        cup_tour(Display { language, ..display }, &mut look);
        run_tour(Display { language, ..display }, &mut look);
    }
    assert!(faults.is_empty() && scenes > 300, "in {scenes} scenes:\n{}", faults.join("\n"));
}
