//! Those who have no seat in a round.

use giftfall_shared::sim::PlayerId;

use super::*;

/// Ada never moves, and so is no finalist.
fn in_the_sky(display: Display) -> Rig {
    let mut rig = party_of(12, display);
    start_a_cup(&mut rig);
    for _ in 0..2 {
        rig.wait_for(Phase::Results);
        rig.wait_for(Phase::Playing);
    }
    rig.wait(1.0);
    assert!(rig.outline().contains("You are the sky for the final"), "{}", rig.outline());
    rig
}

/// Where the next gift with this name on it falls, in the arena's units.
fn next_gift_from(name: &str, rig: &mut Rig) -> f32 {
    let found = (0..200).find_map(|_| {
        rig.wait(0.02);
        let room = rig.party().confirmed();
        let gift = room.sky_gifts.iter().find(|gift| gift.name == name)?;
        Some(room.world.item(gift.item)?.x.position.to_units())
    });
    found.expect("a wish is granted")
}

#[test]
fn the_sky_drops_a_gift_where_it_is_tapped_and_not_under_its_buttons() {
    let mut rig = in_the_sky(Display::PHONE);
    rig.press("For ");
    rig.wait(4.0);
    assert_eq!(rig.party().confirmed().sky_gifts, []);
    rig.tap(rig.app.context.layout().picture.to_pixels(glam::vec2(300.0, 500.0)));
    let x = next_gift_from("Ada", &mut rig);
    assert!(x < 600.0, "{x}");
}

#[test]
fn the_sky_aims_drops_and_cheers_by_keys_and_by_a_gamepad() {
    let presses: [fn(&mut Rig, KeyCode, PadButton); 2] =
        [|rig, key, _| rig.key(key), |rig, _, button| rig.pad(button)];
    for press in presses {
        let mut rig = in_the_sky(Display::SMALL);
        let finalists: Vec<(PlayerId, String)> =
            seats(&rig).into_iter().map(|seat| (seat.player, seat.name)).collect();
        rig.frame(|devices| devices.key_down_event(KeyCode::Right, KeyMods::default(), false));
        rig.wait(1.0);
        press(&mut rig, KeyCode::Down, PadButton::Down);
        let x = next_gift_from("Ada", &mut rig);
        assert!(x > 1000.0, "{x}");

        press(&mut rig, KeyCode::Enter, PadButton::South);
        assert_eq!(rig.control("For ").label, format!("For {}", finalists[1].1));
        rig.wait(0.3);
        press(&mut rig, KeyCode::Up, PadButton::Up);
        assert_eq!(
            rig.party().cheers_in_the_next_second(rig.app.context.now),
            [(finalists[1].0, 1)]
        );
    }
}

#[test]
fn the_sky_is_told_what_comes_next_and_is_not_warned_of_a_seat() {
    let mut rig = in_the_sky(Display::SMALL);
    rig.open_the_menu();
    rig.press("Leave");
    assert!(rig.outline().contains("The game goes on without you."), "{}", rig.outline());
    rig.key(KeyCode::Escape);
    rig.key(KeyCode::Escape);
    rig.wait_for(Phase::Results);
    rig.wait(7.0);
    assert!(rig.text().contains("Back to the lobby in"), "{}", rig.text());
}

#[test]
fn someone_with_no_seat_changes_their_name_and_hat_and_has_them_in_the_next_seat() {
    let mut rig = in_the_sky(Display::SMALL);
    rig.open_the_menu();
    rig.press("Wardrobe");
    rig.key_with(CTRL, KeyCode::A);
    rig.type_text("Augusta");
    rig.press("Hat");
    rig.press("top hat");
    rig.wait_for(Phase::Lobby);
    rig.wait(1.0);
    let room = rig.party().confirmed();
    let seat = room.info.seat(room.welcome.you[0]).unwrap();
    assert_eq!((seat.name.as_str(), seat.look.choice("hat")), ("Augusta", Some("top-hat")));
}

#[test]
fn beside_a_finalist_on_the_sofa_the_other_is_the_sky_by_their_own_keys() {
    // Nobody but Ada moves.
    let mut rig = party_of(1, Display::SMALL);
    rig.key(KeyCode::Left);
    rig.key(KeyCode::F2);
    rig.wait(1.0);
    rig.party().add_idlers(10);
    start_a_cup(&mut rig);
    for _ in 0..2 {
        run_to_and_fro(&mut rig);
        rig.wait_for(Phase::Playing);
    }
    let room = rig.party().confirmed();
    let [(ada, _), (_, other)] = &room.welcome.people[..] else { panic!("a sofa of two") };
    assert_eq!(room.welcome.you[..], [*ada]);
    assert_reads(&rig, &format!("{other} is the sky · Aim: A D · Drop a gift: S"));

    rig.key(KeyCode::Down);
    rig.tap(glam::vec2(400.0, 300.0));
    rig.wait(4.0);
    assert_eq!(rig.party().confirmed().sky_gifts, [], "Ada's keys and mouse are her own");
    rig.frame(|devices| devices.key_down_event(KeyCode::A, KeyMods::default(), false));
    rig.wait(1.0);
    rig.key(KeyCode::S);
    let x = next_gift_from(other, &mut rig);
    assert!(x < 600.0, "{x}");
    rig.key(KeyCode::Space);
    assert_eq!(rig.party().cheers_in_the_next_second(rig.app.context.now), [(*ada, 1)]);
}

/// With the arrows, until the round is over.
fn run_to_and_fro(rig: &mut Rig) {
    for key in [KeyCode::Left, KeyCode::Right].into_iter().cycle() {
        rig.frame(|devices| devices.key_down_event(key, KeyMods::default(), false));
        rig.wait(3.0);
        rig.frame(|devices| devices.key_up_event(key, KeyMods::default()));
        if rig.party().room().phase() == Phase::Results {
            return;
        }
    }
}
