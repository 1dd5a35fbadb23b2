//! What stars unlock in the wardrobe.

use giftfall::art::library;
use giftfall::screens::{Next, Outing};
use giftfall::settings::Settings;
use giftfall::ui::MirrorEventKind;
use giftfall_tests::screens::door;

use super::*;

const NEWS: &str = "There is something new to wear";

fn wardrobe_with(stars: u16, display: Display) -> Rig {
    let mut rig = Rig::new(display, "Ada");
    rig.give_stars(stars);
    rig.press("Wardrobe");
    rig
}

fn chosen<'a>(rig: &'a Rig, slot: &str) -> Option<&'a str> {
    rig.app.context.settings.outfit.get(slot).map(String::as_str)
}

fn values<const COUNT: usize>(rig: &Rig, labels: [&str; COUNT]) -> [String; COUNT] {
    labels.map(|label| rig.control(label).value.clone())
}

#[test]
fn a_locked_garment_is_only_tried_on_by_a_finger_a_key_a_pad_or_a_screen_reader() {
    fn focus_on_it(rig: &mut Rig) {
        let is_there = (0..60).any(|_| {
            rig.key(KeyCode::Tab);
            rig.focused().is_some_and(|control| control.label == "penguin hood")
        });
        assert!(is_there);
    }
    let ways: [fn(&mut Rig); 4] = [
        |rig| rig.press("penguin hood"),
        |rig| {
            focus_on_it(rig);
            rig.key(KeyCode::Enter);
        },
        |rig| {
            focus_on_it(rig);
            rig.pad(PadButton::South);
        },
        |rig| rig.report(rig.control("penguin hood").id.to_string(), MirrorEventKind::Pressed, ""),
    ];
    for choose_it in ways {
        let mut rig = wardrobe_with(15, Display::PHONE);
        rig.press("Hat");
        let before = rig.app.context.settings.clone();
        choose_it(&mut rig);
        assert_reads(&rig, "Status: Win 1 more star in the calendar to wear the penguin hood");
        assert_reads(&rig, "How you would look in the penguin hood");
        assert_reads(&rig, "penguin hood locked until you have 16 stars");
        assert_reads(&rig, "Your stars 15");
        assert_eq!(rig.app.context.settings, before);

        // The star comes from another tab.
        rig.give_stars(16);
        assert_reads(&rig, "How you look");
        choose_it(&mut rig);
        assert_eq!(chosen(&rig, "hat"), Some("penguin"));
    }
}

#[test]
fn a_room_sees_what_is_put_on_and_never_what_is_tried_on() {
    let mut rig = lobby(1);
    rig.give_stars(2);
    for button in ["Wardrobe", "plum pudding", "dragon hood"] {
        rig.press(button);
    }
    rig.wait(1.0);
    assert_eq!(seats(&rig)[0].look.choice("hat"), Some("pudding"));
    rig.press("Jacket");
    assert_reads(&rig, "How you look");
    assert_eq!(chosen(&rig, "hat"), Some("pudding"));
}

#[test]
fn a_look_with_a_choice_in_every_slot_reaches_the_room_whole() {
    let mut rig = Rig::new(Display::SMALL, "Ada");
    let wardrobe = &library().wardrobe;
    let slots = "colour hat build face hair hair-colour skin jacket shoes motion".split(' ');
    let dearest = slots.map(|slot| (slot.to_owned(), wardrobe.choices(slot).pop().unwrap()));
    rig.app.context.settings.outfit = dearest.collect();
    rig.open_a_room();
    rig.wait(1.0);
    let look = &seats(&rig)[0].look;
    assert_eq!((look.choices.len(), look.choice("jacket")), (10, Some("aurora")));
}

#[test]
fn what_is_new_is_marked_until_the_end_of_the_visit_on_which_it_is_seen() {
    let mut rig = lobby(0);
    assert!(!rig.outline().contains(NEWS));
    rig.give_stars(5);
    assert_reads(&rig, NEWS);
    rig.press("Wardrobe");
    assert_eq!(values(&rig, ["carrot nose", "Hat"]), ["New", "santa, and something new"]);
    rig.press("Back");
    assert_reads(&rig, NEWS);

    rig.press("Wardrobe");
    rig.press("Face");
    assert_eq!(values(&rig, ["carrot nose", "Hat"]), ["", "santa"]);
    rig.press("Hat");
    assert_eq!(rig.control("plum pudding").value, "New");
    rig.press("Back");
    assert!(!rig.outline().contains(NEWS));
    let seen = &rig.app.context.settings.seen_garments;
    assert_eq!(Vec::from_iter(seen), ["face:carrot", "hat:pudding"]);
}

#[test]
fn the_first_door_wins_a_hat_that_one_tap_puts_on_for_good() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.set_out(Outing::Door(door(1)));
    rig.play_to_the_result();
    rig.press("Put on: plum pudding");
    rig.app.go_to(Next::Title);
    rig.wait(0.5);
    rig.open_a_room();
    assert_eq!(seats(&rig)[0].look.choice("hat"), Some("pudding"));
    assert!(!rig.outline().contains(NEWS));
}

#[test]
fn the_calendar_leads_to_the_mirror_with_the_next_garment_on() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.give_stars(6);
    assert_reads(&rig, NEWS);
    rig.press("Calendar");
    rig.press("Next to wear: yeti feet");
    assert_reads(&rig, "Win 2 more stars in the calendar to wear the yeti feet");
    assert_eq!(chosen(&rig, "shoes"), None);
}

#[test]
fn what_two_tabs_have_seen_adds_up() {
    let seen = |garment| Settings::parse(&format!("seen-garments = ['{garment}']")).unwrap();
    let merged = seen("hat:pudding").merged_with(&seen("face:carrot"), &Settings::default());
    assert_eq!(Vec::from_iter(merged.seen_garments), ["face:carrot", "hat:pudding"]);
}

#[test]
fn whoever_has_lost_their_stars_keeps_what_they_have_on() {
    let mut rig = Rig::new(Display::SMALL, "Ada");
    rig.app.context.settings.outfit.insert("hat".to_owned(), "dragon".to_owned());
    for button in ["Wardrobe", "dragon hood", "Shoes", "bare", "Hat"] {
        rig.press(button);
    }
    assert_eq!((chosen(&rig, "hat"), &*rig.control("dragon hood").value), (Some("dragon"), "worn"));
}

#[test]
fn shuffling_brings_out_what_has_been_earned_and_nothing_that_is_locked() {
    let mut rig = wardrobe_with(15, Display::SMALL);
    let (wardrobe, mut most_stars) = (&library().wardrobe, 0);
    fastrand::seed(1);
    for _ in 0..60 {
        rig.press("Shuffle");
        let worn = rig.app.context.settings.outfit.iter();
        most_stars =
            worn.map(|(slot, name)| wardrobe.stars_for(slot, name)).fold(most_stars, u16::max);
    }
    assert_eq!(most_stars, 12);
}
