//! Choosing the modes.

use giftfall::words;

use super::*;

fn at_the_modes(display: Display) -> Rig {
    let mut rig = party_of(2, display);
    rig.press("Choose the game");
    rig.press("Mode");
    rig
}

fn ticked(rig: &Rig) -> Vec<String> {
    let ticked = rig.app.tree.walk().filter(|element| element.value == "chosen");
    ticked.map(|tile| tile.label.clone()).collect()
}

#[test]
fn every_mode_is_one_tap_away_on_every_screen() {
    for display in Display::ALL {
        let mut rig = at_the_modes(display);
        rig.press("Play: next");
        for mode in Mode::ALL {
            let words::Caption { title, line } = words::mode(mode);
            rig.press(&title);
            rig.wait(1.0);
            assert_eq!(rig.party().room().game().choice.mode, mode.name());
            assert_eq!(ticked(&rig), [title]);
            assert_reads(&rig, &line);
            // Nobody is to take the room from a host who is this slow.
            rig.party().order(ClientMessage::Ready(false));
        }
    }
}

#[test]
fn a_cup_plays_only_the_modes_that_are_ticked_and_the_last_tick_stays() {
    let mut rig = at_the_modes(Display::PHONE);
    let all = ticked(&rig);
    assert_eq!(all.len(), Mode::ALL.len() - 1, "all but Classic");
    for title in &all {
        rig.press(title);
        rig.wait(0.5);
    }
    assert_eq!(ticked(&rig), all[all.len() - 1..]);
    for title in ["Delivery", &all[all.len() - 1], "Catch", "Play: next", "Play: next"] {
        rig.press(title);
        rig.wait(0.5);
    }
    assert_eq!(ticked(&rig), ["Catch", "Delivery"], "they outlast a look at single modes");
    rig.press("Back");
    rig.press("Back");
    assert_reads(&rig, "A cup of 5 rounds · 2 modes");

    rig.party().order(ClientMessage::Start);
    for _ in 0..3 {
        rig.wait_for(Phase::Playing);
        let mode = rig.party().room().rules().mode;
        assert!([Mode::Catch, Mode::Delivery].contains(&mode), "{mode:?}");
        rig.wait_for(Phase::Results);
    }
}

#[test]
fn a_guest_sees_which_modes_are_in_and_cannot_change_them() {
    let mut rig = party_of(2, Display::PHONE);
    rig.add_a_big_screen();
    rig.press("See the game");
    rig.press("Mode");
    assert_eq!((ticked(&rig).len(), rig.controls().len()), (Mode::ALL.len() - 1, 1));
}
