//! The helping hand: finding it, being offered it, and seeing who has it.

use super::*;

const OFFER: &str = "Like a hand";

/// Of the people at this machine.
fn granted(rig: &Rig) -> Vec<Help> {
    let room = rig.party().confirmed();
    room.welcome.you.iter().map(|&id| room.world.player(id).unwrap().help).collect()
}

/// Ada never moves, and so comes last.
fn after_coming_last_twice(mut rig: Rig) -> Rig {
    start(&mut rig, cup_of(5));
    wait_for_the_podium(&mut rig);
    assert!(!rig.outline().contains(OFFER), "once is not a habit");
    rig.wait_for(Phase::Playing);
    wait_for_the_podium(&mut rig);
    rig
}

#[test]
fn it_is_chosen_in_the_lobby_in_a_rounds_menu_and_in_the_settings() {
    for display in Display::ALL {
        let mut rig = party_of(2, display);
        for button in ["Helping hand", "help that adapts", "Back"] {
            rig.press(button);
        }
        assert_eq!(granted(&rig), [Help::Adaptive]);
        assert_eq!(rig.app.context.settings.helping_hand, Help::Adaptive);
        start_a_cup(&mut rig);
        rig.open_the_menu();
        for button in ["Helping hand", "no help", "Back"] {
            rig.press(button);
        }
        assert_eq!(granted(&rig), [Help::None]);
        rig.press("Settings");
        rig.press("Helping hand: previous");
        rig.wait(0.5);
        assert_eq!(granted(&rig), [Help::Adaptive]);
    }
}

#[test]
fn it_is_offered_after_two_last_places_taken_with_one_tap_and_then_seen_by_all() {
    let mut rig = after_coming_last_twice(party_of(3, Display::PHONE));
    rig.press("Yes, please");
    rig.wait(0.5);
    assert!(granted(&rig) == [Help::Adaptive] && !rig.outline().contains(OFFER));
    rig.wait_for(Phase::Playing);
    wait_for_the_podium(&mut rig);
    assert_reads(&rig, "Table: The round in figures");
    assert_reads(&rig, "Cell: Ada, with help that adapts");
    rig.wait(6.0);
    assert_reads(&rig, "Table: Points after round 3");
    assert_reads(&rig, "Cell: Ada, with help that adapts");
    rig.party().order(ClientMessage::EndCup);
    rig.wait_for(Phase::Lobby);
    rig.wait(0.5);
    rig.press("Players");
    assert_reads(&rig, "Item: Ada · host, with help that adapts");
}

#[test]
fn an_offer_that_is_declined_or_ignored_is_not_made_again() {
    for is_declined in [true, false] {
        let mut rig = after_coming_last_twice(party_of(3, Display::PHONE));
        if is_declined {
            rig.press("No, thanks");
        }
        rig.wait(5.0);
        assert_eq!(rig.outline().contains(OFFER), !is_declined, "it stays beside the table");
        rig.wait_for(Phase::Playing);
        wait_for_the_podium(&mut rig);
        assert!(!rig.outline().contains(OFFER) && granted(&rig) == [Help::None]);
    }
}

#[test]
fn on_a_sofa_it_is_offered_by_name_and_each_chooses_their_own() {
    let mut rig = party_of(3, Display::SMALL);
    rig.key(KeyCode::Left);
    rig.key(KeyCode::F2);
    rig.wait(1.0);
    for button in ["Helping hand", "For: next", "a wider ring", "Back"] {
        rig.press(button);
    }
    assert_eq!(granted(&rig), [Help::None, Help::WiderRing]);
    assert_eq!(rig.app.context.settings.helping_hand, Help::None, "only the first is remembered");

    start(&mut rig, cup_of(7));
    while !rig.outline().contains(OFFER) {
        assert!(rig.party().room().phase() != Phase::Lobby, "one of the two has come last twice");
        rig.wait(1.0);
    }
    let people = rig.party().confirmed().welcome.people;
    let is_named = |(_, name): &(_, String)| rig.outline().contains(&format!("{OFFER}, {name}?"));
    let asked = people.iter().position(is_named).unwrap();
    rig.press("Yes, please");
    rig.wait(0.5);
    assert!(granted(&rig)[asked] == Help::Adaptive && granted(&rig)[1 - asked] != Help::Adaptive);
}
