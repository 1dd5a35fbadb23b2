//! Carrying a stack, and setting it down.

use giftfall_shared::sim::Direction::{Left, Right, Still};
use giftfall_shared::sim::ItemKind::{Coal, Gift, Golden};
use giftfall_shared::sim::*;

use crate::scene::*;

fn carrying(height: u16) -> Scene {
    let mut scene = Scene::of(Mode::Tower, "village", None, &[400]);
    for _ in 0..height {
        scene.give(ADA, Gift);
    }
    scene
}

fn height(scene: &Scene) -> u16 {
    scene.world.mode.carried_by(ADA)
}

/// How many of a stack's boxes are left after these moves, each held for a second.
fn left_after(boxes: u16, moves: &[(Direction, bool)]) -> u16 {
    let mut scene = carrying(boxes);
    for &(direction, run) in moves {
        scene.hold(ADA, direction, run);
        scene.run(45);
    }
    height(&scene)
}

#[test]
fn a_stack_pays_only_once_it_is_set_down_and_each_box_more_than_the_last() {
    let mut scene = carrying(4);
    assert_eq!((scene.score(ADA), scene.action(ADA)), (0, Some(Action::SetDown)));
    scene.press(ADA);
    assert_eq!(scene.last(), Happening::SetDown { by: ADA, height: 4 });
    assert_eq!((scene.score(ADA), height(&scene), scene.action(ADA)), (10, 0, Some(Action::Slide)));
}

#[test]
fn smooth_beats_fast_and_a_low_stack_forgives_anything() {
    let (smooth, hasty) = (
        [(Right, false), (Right, true), (Right, false), (Still, false)],
        [(Right, true), (Left, true)],
    );
    assert_eq!(left_after(8, &smooth), 8);
    assert_eq!(left_after(2, &hasty), 2);
    assert!(left_after(8, &hasty) < 5);
    assert!(left_after(8, &[(Right, false), (Left, false)]) < 8);
    assert_eq!(left_after(8, &[(Right, false), (Still, false), (Left, false)]), 8);
}

#[test]
fn a_landing_shakes_a_tall_stack_and_what_slips_off_falls_beside_it() {
    let mut scene = carrying(Tower::TALLEST);
    scene.input(ADA).jump = true;
    scene.run_until(|scene| height(scene) < Tower::TALLEST);
    assert!(!scene.player(ADA).is_airborne());
    let toppled = *scene.events.last().unwrap();
    assert_eq!(toppled.what, Happening::Toppled { player: ADA });
    assert_eq!(scene.catcher_of(toppled.item.successor()), None);
}

#[test]
fn help_steadies_a_stack() {
    let mut scene = carrying(7);
    scene.player(ADA).help = Help::WiderRing;
    scene.hold(ADA, Right, true);
    scene.run(45);
    assert_eq!((height(&scene), left_after(7, &[(Right, true)]) < 7), (7, true));
}

#[test]
fn a_taller_stack_takes_a_gift_first_and_a_full_one_takes_none() {
    let mut scene = carrying(5);
    scene.world.players.push(Player::new(BEN, Length::units(420), &scene.rules));
    let gift = scene.drop(Gift, [420, 600]);
    assert_eq!(scene.catcher_of(gift), Some(ADA));
    assert_eq!(carrying(Tower::TALLEST).give(ADA, Gift).last(), Some(&Happening::Broke));
}

#[test]
fn a_golden_gift_is_one_box_a_hit_spills_half_and_the_buzzer_sets_down_the_rest() {
    let mut scene = carrying(5);
    scene.give(ADA, Golden);
    assert_eq!((height(&scene), scene.score(ADA)), (6, 4));
    assert_eq!(scene.give(ADA, Coal), [Happening::Hit { player: ADA, thrower: None, spilled: 3 }]);
    finish(&mut scene.world, &scene.rules, &mut scene.events);
    assert_eq!((height(&scene), scene.score(ADA)), (0, 4 + 6));
}
