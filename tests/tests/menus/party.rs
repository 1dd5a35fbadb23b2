//! A party, as one of its people sees it: the table, the pad and the host's powers.

use giftfall_shared::protocol::Refusal;

use super::*;

fn open_the_list(rig: &mut Rig) {
    rig.open_the_menu();
    rig.press("People");
}

#[test]
fn the_whole_table_opens_at_ones_own_row_has_everyone_and_can_be_called_back() {
    let mut rig = party_of(40, Display::PHONE);
    start_a_cup(&mut rig);
    rig.wait_for(Phase::Results);
    rig.wait_for(Phase::Playing);
    rig.open_the_menu();
    rig.press("Cup table");
    assert!(rig.outline().contains("Cell: Ada\n"), "{}", rig.outline());
    let mut read = String::new();
    for _ in 0..8 {
        read += &rig.outline();
        rig.press("Page: next");
    }
    let table = rig.party().room().table().to_vec();
    assert_eq!(table.len(), 40);
    assert!(table.iter().all(|row| read.contains(&format!("Cell: {}\n", row.name))));
}

#[test]
fn the_host_finds_anyone_in_a_round_and_resets_or_removes_them() {
    let mut rig = party_of(40, Display::SMALL);
    start_a_cup(&mut rig);
    open_the_list(&mut rig);
    let names = |rig: &Rig| {
        rig.party().confirmed().people.iter().map(|person| person.name.clone()).collect::<Vec<_>>()
    };
    for (name, buttons, people) in
        [("Guest 37", ["Reset name", "Reset"], 40), ("Guest 38", ["Remove"; 2], 39)]
    {
        rig.key_with(CTRL, KeyCode::A);
        rig.type_text(&name.to_uppercase()[2..]);
        rig.press(name);
        buttons.into_iter().for_each(|button| rig.press(button));
        rig.wait(1.5);
        assert!(!names(&rig).contains(&name.to_owned()) && names(&rig).len() == people);
        assert!(rig.text().contains("Nobody here has that name."), "{}", rig.text());
    }
}

#[test]
fn the_host_locks_the_room_ends_the_cup_and_passes_the_role_on() {
    let mut rig = party_of(12, Display::SMALL);
    start_a_cup(&mut rig);
    rig.wait_for(Phase::Results);
    rig.wait_for(Phase::Playing);
    open_the_list(&mut rig);
    rig.press("Newcomers: next");
    assert!(rig.party().room().is_locked());
    rig.press("End the cup");
    rig.press("End it");
    assert!(rig.party().room().game().cup.as_ref().unwrap().is_over);

    open_the_list(&mut rig);
    for button in ["Guest 3", "Make host", "Pass on"] {
        rig.press(button);
    }
    rig.wait(1.0);
    assert!(rig.outline().contains("Someone else is the host now."), "{}", rig.outline());
    assert_eq!(rig.party().room().party().host.clone().unwrap().person.unwrap().1, "Guest 3");
    rig.open_the_menu();
    assert!(!rig.outline().contains("Button: People"));
}

#[test]
fn someone_whose_name_was_reset_is_told_and_can_still_change_their_hat() {
    let mut rig = lobby(1);
    rig.add_a_big_screen();
    rig.wait(8.0);
    let ada = seats(&rig)[0].player;
    rig.party().order(ClientMessage::ResetName(ada));
    rig.wait(1.0);
    let name = seats(&rig)[0].name.clone();
    assert!(
        rig.outline().contains(&format!("In this room you are called {name}.")),
        "{}",
        rig.outline()
    );
    rig.press("Wardrobe");
    rig.press("top hat");
    rig.wait(1.0);
    assert_eq!((seats(&rig)[0].look.choice("hat"), &seats(&rig)[0].name), (Some("top-hat"), &name));
}

#[test]
fn a_host_who_keeps_everyone_waiting_is_warned_and_any_press_keeps_the_role() {
    let mut rig = party_of(3, Display::SMALL);
    rig.press("Choose the game");
    rig.wait(35.0);
    assert!(rig.outline().contains("Everyone is waiting."), "{}", rig.outline());
    rig.press("Back");
    rig.wait(20.0);
    assert!(
        !rig.outline().contains("Everyone is waiting.") && rig.party().confirmed().is_full_host()
    );
}

#[test]
fn a_phone_is_a_pad_only_while_a_big_screen_shows_it_and_still_steers() {
    let mut rig = party_of(2, Display::UPRIGHT);
    rig.add_a_big_screen();
    start_a_cup(&mut rig);
    rig.wait(1.0);
    rig.draw();
    let with_the_arena = rig.canvas.quad_count();
    rig.press("Pad");
    let text = rig.text();
    assert!(
        text.contains("Ada") && !text.contains("Guest") && !text.contains("Turn your screen"),
        "{text}"
    );
    assert!(rig.canvas.quad_count() < with_the_arena && rig.canvas.faces.is_empty());

    let jump = rig.app.context.devices.fingers.thumbs.unwrap().jump;
    let at = rig.app.context.layout().sheet.to_pixels(jump);
    rig.frame(|devices| {
        devices.touch_event(macroquad::miniquad::TouchPhase::Started, 1, at.x, at.y)
    });
    rig.wait(0.3);
    let room = rig.party().confirmed();
    assert!(room.world.player(room.welcome.you[0]).unwrap().y.position.to_units() > 20.0);

    rig.party().send_the_guests_home();
    rig.wait(2.0);
    assert!(!rig.outline().contains("Button: Arena") && !rig.outline().contains("Button: Pad"));
    rig.draw();
    assert!(!rig.canvas.faces.is_empty());
}

#[test]
fn a_hit_buzzes_a_pad_and_not_a_phone_that_shows_the_arena() {
    for is_a_pad in [false, true] {
        let mut rig = party_of(7, Display::PHONE);
        rig.add_a_big_screen();
        let storm = Choice {
            twist: "coal-storm".to_owned(),
            rounds: 7,
            ..Choice::single(Mode::Catch, "village")
        };
        rig.party().order(ClientMessage::Choose(Box::new(storm.into())));
        rig.party().order(ClientMessage::Start);
        rig.wait_for(Phase::Playing);
        if is_a_pad {
            rig.press("Pad");
        }
        let ada = rig.party().confirmed().welcome.you[0];
        rig.play_until(|party| {
            let is_a_hit = |what| matches!(what, Happening::Hit { player, .. } | Happening::Bowled { player, .. } if player == ada);
            party.room().events().iter().any(|event| is_a_hit(event.what))
        });
        rig.wait(0.3);
        assert_eq!(rig.buzzes() > 0, is_a_pad);
    }
}

#[test]
fn a_double_tap_acts_once() {
    let mut rig = lobby(0);
    rig.party().order(ClientMessage::SetBots(3));
    for (button, seats_after) in [("×", 3), ("Big screen", 2), ("Take a seat", 3)] {
        rig.wait(1.0);
        let at = rig.app.context.layout().sheet.to_pixels(rig.control(button).area.center());
        rig.tap(at);
        rig.tap(at);
        rig.wait(0.5);
        assert_eq!(seats(&rig).len(), seats_after, "{button}");
    }
}

#[test]
fn a_double_tap_neither_undoes_itself_nor_answers_the_question_that_it_asks() {
    let double_tap = |rig: &mut Rig, label| {
        rig.wait(1.0);
        let at = rig.app.context.layout().sheet.to_pixels(rig.control(label).area.center());
        rig.tap(at);
        rig.tap(at + 6.0);
    };
    for display in Display::ALL {
        let mut rig = Rig::new(display, "Ada");
        rig.open_a_room();
        rig.party().add_guest("Ben", false);
        double_tap(&mut rig, "I'm ready");
        assert!(rig.party().confirmed().is_ready());
        rig.press("Menu");
        rig.press("People");
        double_tap(&mut rig, "Ben");
        double_tap(&mut rig, "Remove");
        assert_reads(&rig, "Remove a player?");
        rig.press("Cancel");
        rig.press("Back");
        double_tap(&mut rig, "Back");
        double_tap(&mut rig, "Leave");
        assert_reads(&rig, "Leave this room?");
        double_tap(&mut rig, "Leave");
        assert_reads(&rig, "Play solo");
    }
}

#[test]
fn trying_again_leads_to_the_same_room_and_never_to_a_new_one() {
    let mut rig = lobby(1);
    let code = rig.party().room().code();
    rig.refuse(Refusal::RoomLost);
    rig.press("Try again");
    assert!(rig.outline().contains(&format!("no room {code}")), "{}", rig.outline());

    let mut rig = lobby(1);
    rig.refuse(Refusal::Kicked);
    assert!(rig.outline().contains("removed you") && !rig.outline().contains("Try again"));
}

#[test]
fn every_public_room_can_be_reached_and_a_typed_code_promises_nothing() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.party().public_rooms = 30;
    rig.press("Join");
    let mut codes = std::collections::BTreeSet::new();
    for _ in 0..6 {
        let rooms = rig.controls().into_iter().filter(|room| room.value.contains(" of 8"));
        codes.extend(rooms.map(|room| room.label.clone()));
        rig.press("Page: next");
    }
    assert_eq!(codes.len(), 30);
    rig.paste("KX7QT");
    rig.press("Join");
    assert!(rig.text().contains("What shall we call you?") && !rig.text().contains("invited"));
}
