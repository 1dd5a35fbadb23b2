//! The list of replays, and watching one.

use super::*;

/// Ada has won a round against someone who never moved, and is at the list.
fn with_a_replay(display: Display) -> Rig {
    let mut rig = party_of(1, display);
    rig.party().add_idlers(1);
    start(&mut rig, cup_of(1));
    rig.play_to(Phase::Results);
    rig.wait(7.0);
    assert_reads(&rig, "You win!");
    for button in ["Menu", "Leave", "Leave", "Replays"] {
        rig.press(button);
    }
    rig
}

#[test]
fn a_replay_may_be_a_friends_and_so_names_its_winner_whom_the_controls_do_not_hide() {
    for display in Display::ALL {
        let mut rig = with_a_replay(display);
        rig.press("Wed");
        rig.wait(35.0);
        assert_reads(&rig, "Ada wins!");
        rig.draw();
        let sheet = rig.app.context.layout().sheet;
        let is_under_a_control =
            |at| rig.controls().iter().any(|control| control.area.contains(sheet.to_picture(at)));
        let names = rig.canvas.letterings.iter().flatten().filter(|line| line.text == "Guest 1");
        let in_view = names.filter(|line| !line.is_cut && !is_under_a_control(line.area.center()));
        let expected = if display.size.x > display.size.y { 2 } else { 1 };
        assert_eq!(in_view.count(), expected, "in the table and on the podium");
    }
}

#[test]
fn on_a_phone_a_finished_replay_can_be_watched_again() {
    let mut rig = with_a_replay(Display::PHONE);
    rig.press("Wed");
    rig.wait(35.0);
    rig.press("Watch again");
    assert_reads(&rig, "Position 0 of");
}

#[test]
fn the_list_keeps_its_page_while_one_is_watched_and_its_place_when_the_phone_is_turned() {
    let mut rig = with_a_replay(Display::PHONE);
    let folder = rig.folder().join("replays");
    let first = std::fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    for copy in 0..30 {
        let name = format!("{copy:02}{}", first.file_name().unwrap().to_str().unwrap());
        std::fs::copy(&first, folder.join(name)).unwrap();
    }
    for button in ["Back", "Replays", "Page: next", "Page: next", "Page: next"] {
        rig.press(button);
    }
    let top = rig.control("Wed").id;
    rig.press("Wed");
    rig.press("Back");
    assert_eq!(rig.control("Wed").id, top);
    rig.turn();
    assert!(rig.controls().iter().any(|control| control.id == top));
}
