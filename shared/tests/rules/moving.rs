use giftfall_shared::sim::Direction::{Left, Right};
use giftfall_shared::sim::*;

use crate::scene::*;

#[test]
fn a_walk_and_a_run_reach_their_speeds_at_3600_units_per_second_squared() {
    for (run, speed, ticks) in [(false, 360, 6), (true, 600, 10)] {
        let mut scene = Scene::with_players_at(&[100]);
        scene.hold(ADA, Right, run);
        assert_eq!(scene.run_until(|scene| scene.player(ADA).x.velocity == Speed(speed)), ticks);
        let from = scene.player(ADA).x.position;
        scene.run(60);
        assert_eq!(scene.player(ADA).x.position - from, Length::units(speed));
    }
}

#[test]
fn stamina_lasts_two_seconds_locks_until_30_percent_and_refills_in_three() {
    let mut scene = Scene::with_players_at(&[50]);
    scene.hold(ADA, Right, true);
    assert_eq!(scene.run_until(|scene| scene.player(ADA).status.exhausted), 120);
    scene.hold(ADA, Left, true);
    let locked = scene.run_until(|scene| !scene.player(ADA).status.exhausted);
    assert_eq!((locked, scene.player(ADA).x.velocity), (54, Speed(-360)));

    scene.hold(ADA, Direction::Still, true);
    let full = scene.rules.moving.stamina_full;
    assert_eq!(locked + scene.run_until(|scene| scene.player(ADA).stamina.level == full), 180);
}

#[test]
fn a_jump_is_110_high_lasts_700_ms_costs_a_quarter_and_cannot_be_steered() {
    let mut scene = Scene::with_players_at(&[800]);
    scene.input(ADA).jump = true;
    scene.run(1);
    let full = scene.rules.moving.stamina_full;
    assert_eq!(scene.player(ADA).stamina.level, full * 3 / 4);

    scene.hold(ADA, Right, true);
    let mut top = Length::ZERO;
    let ticks = scene.run_until(|scene| {
        top = top.max(scene.player(ADA).y.position);
        scene.input(ADA).jump = true;
        !scene.player(ADA).is_airborne()
    });
    assert_eq!((top.to_units().round(), 1 + ticks), (110.0, 42));
    assert_eq!(scene.player(ADA).x.position, Length::units(800));
}

#[test]
fn a_jump_needs_its_stamina() {
    let mut scene = Scene::with_players_at(&[800]);
    scene.player(ADA).stamina.level = scene.rules.moving.jump_stamina - 1;
    scene.input(ADA).jump = true;
    scene.run(1);
    assert!(!scene.player(ADA).is_airborne());
}

#[test]
fn players_pass_through_each_other_and_stop_with_their_ring_at_the_wall() {
    let mut scene = Scene::with_players_at(&[700, 900]);
    scene.hold(ADA, Right, false);
    scene.hold(BEN, Left, false);
    scene.run(200);
    assert_eq!(scene.player(ADA).x, Axis::at(Length::units(1550)));
    assert_eq!(scene.player(BEN).x, Axis::at(Length::units(50)));
}
