//! Playing alone: pausing, and results that wait.

use super::*;

fn solo_round() -> Rig {
    solo_round_on(Display::SMALL)
}

fn solo_round_on(display: Display) -> Rig {
    let mut rig = Rig::new(display, "Ada");
    rig.press("Play solo");
    rig.press("Choose the game");
    rig.press("Rounds: previous");
    rig.press("Rounds: previous");
    for button in ["Mode", "Play: next", "Catch", "Back", "Back"] {
        rig.press(button);
    }
    rig.press("I'm ready");
    rig.wait(10.0);
    rig
}

fn clock(rig: &mut Rig) -> String {
    rig.text()
        .lines()
        .find(|line| line.starts_with("0:") || line.starts_with("1:"))
        .unwrap()
        .to_owned()
}

#[test]
fn solo_play_pauses_under_the_menu_and_when_the_window_loses_the_focus() {
    let mut rig = solo_round();
    let pauses: [fn(&mut Rig); 3] = [
        |rig| rig.key(KeyCode::Escape),
        |rig| rig.pad(PadButton::Start),
        |rig| rig.frame(|devices| devices.window_minimized_event()),
    ];
    for pause in pauses {
        let before = clock(&mut rig);
        pause(&mut rig);
        rig.wait(20.0);
        assert!(rig.text().contains("Paused"));
        rig.key(KeyCode::Escape);
        assert_eq!(clock(&mut rig), before);
        rig.wait(2.0);
        assert_ne!(clock(&mut rig), before);
    }
}

#[test]
fn turning_a_phone_upright_pauses_solo_play_and_it_can_go_on_either_way_up() {
    let mut rig = solo_round_on(Display::PHONE);
    rig.turn();
    assert_reads(&rig, "Paused");
    rig.press("Resume");
    rig.wait(1.0);
    assert!(!rig.outline().contains("Paused"));
    rig.turn();
    assert!(!rig.outline().contains("Paused"));
}

#[test]
fn solo_results_show_the_best_moment_stay_and_can_be_called_back() {
    let mut rig = solo_round();
    rig.wait(89.0);
    assert!(rig.text().contains("Best moment"), "{}", rig.text());
    rig.wait(120.0);
    assert!(rig.text().contains("Play again") && rig.text().contains("Spilled"));
    rig.press("Details");
    let details = rig.text();
    rig.press("Back");

    rig.press("Menu");
    rig.press("To the lobby");
    rig.press("Results");
    assert_eq!(rig.text(), details);
    rig.press("Best moment");
    assert!(rig.text().contains("Best moment") && !rig.text().contains("I'm ready"));
    rig.wait(4.0);
    assert!(rig.text().contains("Move: "), "the keys move the player again");
    rig.key(KeyCode::Enter);
    rig.wait(1.0);
    assert!(rig.text().contains("Get ready"), "{}", rig.text());
}

#[test]
fn a_solo_best_is_in_the_records_after_a_restart() {
    let mut rig = solo_round();
    for key in [KeyCode::Left, KeyCode::Right].repeat(15) {
        rig.frame(|devices| devices.key_down_event(key, KeyMods::default(), false));
        rig.wait(3.0);
        rig.frame(|devices| devices.key_up_event(key, KeyMods::default()));
    }
    let (_, best) =
        rig.app.context.progress.solo_bests().next().expect("a gift fell into its arms");
    let mut rig = rig.reloaded();
    rig.app.go_to(giftfall::screens::Next::Records);
    rig.wait(0.1);
    let outline = rig.outline();
    assert!(outline.contains(&format!("90 s · 3 normal bots\nCell: {best}\n")), "{outline}");
}

#[test]
fn a_solo_cup_outlasts_its_page_and_comes_back_paused_with_its_scores() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    for button in ["Play solo", "I'm ready"] {
        rig.press(button);
    }
    rig.wait(30.0);
    rig.open_the_menu();
    let standing = |rig: &Rig| {
        let outline = rig.outline();
        let lines = outline.lines().filter(|it| it.contains("Time left") || it.starts_with("Item"));
        lines.map(str::to_owned).collect::<Vec<_>>()
    };
    let before = standing(&rig);
    let mut rig = rig.reloaded();
    rig.wait(5.0);
    assert!(rig.outline().contains("Paused"), "{}", rig.outline());
    rig.press("Resume");
    assert!(
        before.len() >= 5 && standing(&rig)[..5] == before[..5],
        "{before:?}\n{}",
        rig.outline()
    );
    rig.wait(80.0);
    assert!(rig.outline().contains("Points after round 1 of 5"), "{}", rig.outline());

    let mut rig = rig.reloaded();
    for button in ["Next round", "Menu", "Leave", "Leave"] {
        rig.press(button);
    }
    assert!(rig.reloaded().outline().contains("Play solo"));
}

#[test]
fn solo_play_begins_with_the_options_that_it_last_had() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    let options = ["Options", "Bots: next", "Bots' skill: next", "Round: previous", "Back"];
    let game = ["Choose the game", "Twist: next", "Rounds: previous", "Back"];
    ["Play solo"].into_iter().chain(options).chain(game).for_each(|button| rig.press(button));
    let shown = |rig: &mut Rig| {
        rig.wait(1.0);
        ["Options", "Choose the game"].map(|page| {
            rig.press(page);
            let outline = rig.outline();
            rig.press("Back");
            outline
        })
    };
    let chosen = shown(&mut rig);
    rig.press("I'm ready");
    rig.wait(10.0);
    ["Menu", "Leave", "Leave"].into_iter().for_each(|button| rig.press(button));
    rig.app.context.platform.storage.settings.save(&rig.app.context.settings.clone());
    let mut rig = rig.reloaded();
    rig.press("Play solo");
    assert!(shown(&mut rig) == chosen && chosen[0].contains("Bots 4"), "{chosen:#?}");
}
