//! The old name stays until the new one is finished.

use giftfall::ui::MirrorEventKind::{Left, Typed};

use super::*;

/// In the settings, and in the room.
fn names(rig: &Rig) -> [String; 2] {
    [rig.app.context.settings.name.clone(), seats(rig)[0].name.clone()]
}

fn type_in_the_wardrobe(rig: &mut Rig, text: &str) {
    rig.press("Wardrobe");
    rig.key_with(CTRL, KeyCode::A);
    text.chars().for_each(|letter| rig.type_text(&letter.to_string()));
    rig.wait(1.0);
}

#[test]
fn a_name_that_is_deleted_letter_by_letter_stays_whole() {
    let mut rig = lobby(1);
    rig.press("Wardrobe");
    for _ in 0..3 {
        rig.key(KeyCode::Backspace);
        rig.wait(1.0);
        assert_eq!(names(&rig), ["Ada"; 2]);
    }
    assert!(field(&rig).is_empty() && rig.text().contains("A name needs"));
    rig.press("Back");
    assert_eq!(names(&rig), ["Ada"; 2]);
}

#[test]
fn a_round_that_starts_in_the_middle_of_a_name_leaves_the_old_one() {
    let mut rig = lobby(1);
    type_in_the_wardrobe(&mut rig, "Chr");
    rig.party().order(ClientMessage::Start);
    rig.play_to(Phase::Playing);
    assert_eq!(names(&rig), ["Ada"; 2]);
}

#[test]
fn a_name_is_finished_by_enter_by_moving_on_and_by_going_back() {
    let finishes: [fn(&mut Rig); 5] = [
        |rig| rig.key(KeyCode::Enter),
        |rig| rig.key(KeyCode::Tab),
        |rig| rig.key(KeyCode::Escape),
        |rig| rig.press("top hat"),
        |rig| rig.press("Back"),
    ];
    for finish in finishes {
        let mut rig = lobby(1);
        type_in_the_wardrobe(&mut rig, "Christine");
        assert_eq!(names(&rig), ["Ada"; 2]);
        finish(&mut rig);
        rig.wait(0.5);
        assert_eq!(names(&rig), ["Christine"; 2]);
    }
}

#[test]
fn on_a_phone_it_is_finished_by_putting_the_keyboard_away() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.open_a_room();
    rig.press("Wardrobe");
    let id = rig.field().id.to_string();
    for text in ["C", "Chr", "Christine"] {
        rig.report(id.clone(), Typed, text);
        assert_eq!((field(&rig), names(&rig)), (text, ["Ada"; 2].map(String::from)));
    }
    rig.report(id, Left, "");
    assert_eq!(names(&rig), ["Christine"; 2]);
}

#[test]
fn outside_a_room_and_on_an_invite_the_old_name_stays_too() {
    for is_invited in [false, true] {
        let mut rig = Rig::new(Display::PHONE, "Ada");
        if is_invited {
            rig.press("Join");
            rig.paste("KX7QT");
        }
        rig.press(if is_invited { "Join" } else { "Wardrobe" });
        assert_eq!(field(&rig), "Ada");
        for text in ["Ad", "A", ""] {
            rig.report(rig.field().id.to_string(), Typed, text);
        }
        rig.press("Back");
        assert_eq!(rig.app.context.settings.name, "Ada");
    }
}
