//! Arenas in a room: choosing them, and keeping one that was played.

use giftfall_shared::protocol::{ChoiceRequest, MAX_OWN_ARENAS};
use giftfall_shared::room::{Room, RoomSettings, ServerArenas};
use giftfall_shared::sim::{ArenaDocument, catalogue};
use giftfall_tests::screens::own_arena;

use super::arenas::{at_the_page_of, has_control, kept, rink, shown_link};
use super::*;

/// Ada hosts Ben, with these arenas of her own, and is at the picker.
fn at_the_picker(mut rig: Rig, own: &[ArenaDocument]) -> Rig {
    rig.open_a_room();
    rig.party().add_guest("Ben", false);
    for document in own {
        rig.app.context.platform.storage.arenas.keep(document).unwrap();
    }
    rig.press("Choose the game");
    rig.press("Arena");
    rig
}

/// On whichever page it is, and waits for the room's answer.
fn press_tile(rig: &mut Rig, label: &str) {
    for _ in 0..20 {
        if !has_control(rig, label) {
            rig.press("Page: next");
        }
    }
    rig.press(label);
    rig.wait(1.0);
    // Nobody is to take the room from a host who is this slow.
    rig.party().order(ClientMessage::Ready(false));
}

fn document_in_play(rig: &Rig) -> ArenaDocument {
    *rig.party().room().rules().arena.document.clone().unwrap()
}

/// Ada is a guest, and the host has chosen the rink.
fn as_a_guest(display: Display) -> Rig {
    let mut rig = party_of(2, display);
    rig.add_a_big_screen();
    let choice = ChoiceRequest { arena: Some(rink().link()), ..cup_of(1).into() };
    rig.party().order(ClientMessage::Choose(Box::new(choice)));
    rig.wait(1.0);
    rig
}

#[test]
fn an_arenas_page_opens_a_room_with_it_chosen_and_leaving_returns_to_the_page() {
    let built_in = *catalogue().arena("ridge").unwrap().document.clone().unwrap();
    for (display, document, name) in [
        (Display::PHONE, rink(), rink().id()),
        (Display::SMALL, rink(), rink().id()),
        (Display::UPRIGHT, built_in, "ridge".to_owned()),
    ] {
        let mut rig = at_the_page_of(&document, display);
        rig.party().can_host = true;
        rig.press("Play with friends");
        rig.wait(1.0);
        assert_eq!(rig.party().room().game().choice.arena, name);
        rig.press("I'm ready");
        rig.wait_for(Phase::Playing);
        assert_eq!(document_in_play(&rig), document);
        rig.open_the_menu();
        (0..2).for_each(|_| rig.press("Leave"));
        assert_eq!(rig.link_in_the_address(), Some(document.link()));

        (0..2).for_each(|_| rig.press("Back"));
        rig.open_a_room();
        assert_eq!(rig.party().room().game().choice, Choice::default());
    }
}

#[test]
fn a_host_picks_their_own_or_one_of_the_servers_dozens_on_every_screen() {
    let file =
        |number| own_arena("ridge", &format!("Hill {number}")).build_as(&format!("hill-{number}"));
    let files: Vec<_> = (10..50).map(|number| file(number).unwrap()).collect();
    for display in Display::ALL {
        let rig = Rig::new(display, "Ada");
        let room = Room::new(RoomSettings::private(20, 7));
        rig.party().under_way = Some(room.offering(ServerArenas::with_files(files.clone())));
        let mut rig = at_the_picker(rig, &[rink()]);
        press_tile(&mut rig, "Play: next");
        for (title, name) in
            [("Mia's rink", &*rink().id()), ("The great fir", "fir"), ("Hill 49", "hill-49")]
        {
            press_tile(&mut rig, title);
            assert_eq!(rig.party().room().game().choice.arena, name);
            assert_eq!(rig.control(title).value, "chosen");
        }
        for button in ["Back", "Arena: Hill 49"] {
            rig.press(button);
        }
        assert!(has_control(&rig, "Hill 49"), "it opens at the one that is chosen");
    }
}

#[test]
fn a_cup_is_played_only_in_the_arenas_that_are_ticked_and_the_last_tick_stays() {
    let mut rig = at_the_picker(Rig::new(Display::PHONE, "Ada"), &[rink()]);
    assert_ne!(rig.control("Mia's rink").value, "chosen");
    for button in ["Only mine", "Mia's rink"] {
        press_tile(&mut rig, button);
        assert_eq!(rig.party().confirmed().game.choice.arenas, [rink().id()]);
    }
    for button in ["The ridge", "Play: next", "Play: next"] {
        press_tile(&mut rig, button);
    }
    (0..2).for_each(|_| rig.press("Back"));
    assert_reads(&rig, "A cup of 5 rounds · 2 arenas");
    rig.party().order(ClientMessage::Start);
    let mut played = [(); 2].map(|()| {
        rig.wait_for(Phase::Playing);
        let title = document_in_play(&rig).title;
        rig.wait_for(Phase::Results);
        title
    });
    played.sort();
    assert_eq!(played, ["Mia's rink", "The ridge"]);
}

#[test]
fn a_host_who_ticks_more_of_their_own_than_a_room_holds_is_told_why_not() {
    let own: Vec<_> =
        (0..=MAX_OWN_ARENAS).map(|it| own_arena("pond", &format!("Rink {it}."))).collect();
    let mut rig = at_the_picker(Rig::new(Display::LARGE, "Ada"), &own);
    press_tile(&mut rig, "Only mine");
    rig.wait(10.0);
    let mix = rig.party().confirmed().game.choice.arenas;
    assert_eq!(mix.len(), MAX_OWN_ARENAS);
    press_tile(&mut rig, &own.iter().find(|one| !mix.contains(&one.id())).unwrap().title);
    assert_reads(&rig, "A room can hold 12 of your own arenas at a time.");
    press_tile(&mut rig, "The usual");
    assert!(rig.party().confirmed().game.choice.arenas.is_empty());
}

#[test]
fn a_guest_sees_the_hosts_arena_and_keeps_it_with_one_tap_at_the_podium() {
    for display in Display::ALL {
        let mut rig = as_a_guest(display);
        assert_reads(&rig, "One round · Catch · Mia's rink");
        rig.press("See the game");
        assert_reads(&rig, "Arena Mia's rink");
        assert!(!has_control(&rig, "Arena"));
        rig.party().order(ClientMessage::Start);
        wait_for_the_podium(&mut rig);
        assert_eq!(kept(&rig), []);
        rig.press("Keep arena");
        assert_eq!((kept(&rig), has_control(&rig, "Keep arena")), (vec![rink()], false));
    }
}

#[test]
fn an_arena_can_be_kept_back_in_the_lobby_and_then_shared_by_the_rooms_address() {
    let mut rig = as_a_guest(Display::PHONE);
    rig.party().order(ClientMessage::Start);
    rig.wait_for(Phase::Results);
    rig.wait_for(Phase::Lobby);
    rig.party().order(ClientMessage::Choose(Box::new(cup_of(1).into())));
    rig.wait(1.0);
    for button in ["Menu", "Keep “Mia's rink”", "Share “Mia's rink”"] {
        rig.press(button);
    }
    assert_eq!(kept(&rig), [rink()]);
    assert_eq!(shown_link(&rig), format!("https://gifts.example.org/{}", rink().link()));
}

#[test]
fn once_the_room_is_left_its_arena_is_still_in_the_list_and_in_its_replay() {
    let mut rig = as_a_guest(Display::PHONE);
    rig.party().order(ClientMessage::Start);
    wait_for_the_podium(&mut rig);
    for button in ["Menu", "Leave", "Leave", "Arenas"] {
        rig.press(button);
    }
    assert_eq!(rig.control("Mia's rink").value, "not kept");
    for button in ["Back", "Replays", "Wed", "Keep arena"] {
        rig.press(button);
    }
    assert_eq!((kept(&rig), has_control(&rig, "Keep arena")), (vec![rink()], false));
}

#[test]
fn a_built_in_arena_is_not_offered_for_keeping() {
    let mut rig = party_of(2, Display::PHONE);
    start(&mut rig, Choice::single(Mode::Catch, "pond"));
    wait_for_the_podium(&mut rig);
    assert!(!has_control(&rig, "Keep"));
    rig.press("Menu");
    assert!(!has_control(&rig, "Keep"));
}
