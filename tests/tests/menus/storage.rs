//! The player is told what is not kept, or not kept whole.

use super::*;

const CUT: &str = "Only part of this round was recorded";

fn leave_for_the_replays(rig: &mut Rig) {
    rig.open_the_menu();
    for button in ["Leave", "Leave", "Replays"] {
        rig.press(button);
    }
}

#[test]
fn a_replay_is_marked_in_the_list_and_in_the_player_only_if_it_was_cut() {
    for is_cut in [false, true] {
        let mut rig = round_of_eight(Choice::classic());
        rig.wait(if is_cut { 8.0 } else { 25.0 });
        leave_for_the_replays(&mut rig);
        assert_eq!(rig.text().contains("cut short"), is_cut, "{}", rig.text());
        rig.press("Wed");
        assert_eq!([rig.text().contains(CUT), rig.outline().contains(CUT)], [is_cut; 2]);
    }
}

#[test]
fn each_thing_that_cannot_be_stored_is_told_of_in_turn_and_the_game_goes_on() {
    let mut rig = round_of_eight(Choice::classic());
    // Nothing can be made below a file, not even by root.
    std::fs::remove_dir_all(rig.folder()).unwrap();
    std::fs::write(rig.folder(), "").unwrap();
    rig.play_to(Phase::Results);
    rig.wait(0.5);
    assert!(rig.outline().contains("This round's replay will not be kept."), "{}", rig.outline());

    let context = &mut rig.app.context;
    context.settings.name = "Bea".to_owned();
    context.platform.storage.settings.save(&context.settings);
    rig.wait(0.5);
    assert!(rig.outline().contains("This round's replay will not be kept."));
    let is_told = (0..20).any(|_| {
        rig.wait(1.0);
        rig.outline().contains("settings will not be kept.")
    });
    assert!(is_told);
    rig.play_to(Phase::Lobby);
    std::fs::remove_file(rig.folder()).unwrap();
}
