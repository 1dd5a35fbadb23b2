//! Passing a gift to a team-mate.

use giftfall_shared::sim::ItemKind::Gift;
use giftfall_shared::sim::Team::{Moons, Suns};
use giftfall_shared::sim::*;

use crate::scene::*;

/// Ada has just caught a gift. Ben is on her side, and Cleo is not.
fn about_to_pass(ben: i32, cleo: i32) -> Scene {
    let mut scene = Scene::of(Mode::Teams, "village", None, &[300, ben, cleo]);
    scene.deal(&[Suns, Suns, Moons]);
    scene.give(ADA, Gift);
    scene
}

fn pass(scene: &mut Scene) -> ItemId {
    assert_eq!(scene.action(ADA), Some(Action::Pass));
    scene.press(ADA);
    scene.world.items.last().expect("it has been thrown").id
}

fn team_scores(scene: &Scene) -> [u16; 2] {
    let ModeSummary::Teams { scores } = scene.world.summary(&scene.rules) else { panic!() };
    scores
}

#[test]
fn a_caught_pass_makes_three_points_of_one_and_flies_over_a_rival_who_stands_between() {
    let mut scene = about_to_pass(900, 600);
    let gift = pass(&mut scene);
    assert_eq!(team_scores(&scene), [0, 0]);
    assert_eq!(scene.catcher_of(gift), Some(BEN));
    assert_eq!(scene.last(), Happening::Passed { from: ADA, to: BEN });
    assert_eq!((team_scores(&scene), scene.score(ADA), scene.score(BEN)), ([3, 0], 2, 1));
    // It cannot be passed on for ever.
    assert_eq!(scene.action(BEN), Some(Action::Slide));
}

#[test]
fn a_rival_can_jump_for_a_pass_and_one_that_is_missed_is_lost() {
    let mut scene = about_to_pass(900, 700);
    let gift = pass(&mut scene);
    scene.run(18);
    scene.input(CLEO).jump = true;
    assert_eq!((scene.catcher_of(gift), team_scores(&scene)), (Some(CLEO), [0, 1]));

    let mut scene = about_to_pass(900, 100);
    let gift = pass(&mut scene);
    scene.player(BEN).x.position = Length::units(100);
    assert_eq!((scene.catcher_of(gift), team_scores(&scene)), (None, [0, 0]));
}

#[test]
fn the_button_passes_only_for_a_moment_and_only_with_a_team_mate_at_a_fair_distance() {
    for ben in [420, 1500] {
        assert_eq!(about_to_pass(ben, 800).action(ADA), Some(Action::Slide));
    }
    let mut scene = about_to_pass(900, 1500);
    assert!(scene.run_until(|scene| scene.action(ADA) == Some(Action::Slide)) < 90);
    assert_eq!(team_scores(&scene), [1, 0]);
}

#[test]
fn together_a_pass_for_each_player_mends_a_break() {
    let mut scene = Scene::of(Mode::Together, "village", None, &[300, 800]);
    scene.world.mode = ModeState::Together(Together { broken: 1, breaks_allowed: 5, passes: 0 });
    let broken = [(); 4].map(|()| {
        scene.give(ADA, Gift);
        let gift = pass(&mut scene);
        scene.story_of(gift);
        let ModeState::Together(together) = scene.world.mode else { panic!() };
        together.broken
    });
    assert_eq!(broken, [1, 0, 0, 0]);
}
