use giftfall_shared::sim::Happening::{Bounced, Broke, Deflected, Hit, Thrown, Vanished};
use giftfall_shared::sim::ItemKind::{Coal, Gift};
use giftfall_shared::sim::*;

use crate::scene::*;

#[test]
fn coal_spills_one_gift_which_flies_clear_for_anyone_to_catch() {
    let mut scene = Scene::with_players_at(&[300, 650]);
    scene.player(ADA).status.score = 2;
    let coal = scene.drop(Coal, [300, 400]);
    assert_eq!(scene.story_of(coal), [Hit { player: ADA, thrower: None, spilled: 1 }]);
    assert_eq!(scene.catcher_of(scene.world.items[0].id), Some(BEN));
    assert_eq!([ADA, BEN].map(|id| scene.player(id).status.score), [1, 1]);
}

#[test]
fn an_empty_sack_spills_nothing() {
    let mut scene = Scene::with_players_at(&[300]);
    let coal = scene.drop(Coal, [300, 400]);
    assert_eq!(scene.story_of(coal), [Hit { player: ADA, thrower: None, spilled: 0 }]);
    assert!(scene.world.items.is_empty());
}

#[test]
fn a_hit_stops_moving_and_catching_for_400_ms_and_then_protects_for_2_s() {
    let mut scene = Scene::with_players_at(&[300]);
    let coal = scene.drop(Coal, [300, 100]);
    scene.story_of(coal);
    let hit = scene.world.tick;

    scene.hold(ADA, Direction::Right, true);
    scene.drop(Gift, [300, 140]);
    scene.run(24);
    let ada = *scene.player(ADA);
    assert_eq!((ada.x.position, ada.status.score), (Length::units(300), 0));
    scene.run(1);
    let ada = *scene.player(ADA);
    assert_eq!((ada.x.velocity, ada.status.score), (Speed(60), 1));

    scene.hold(ADA, Direction::Still, false);
    scene.rules.items.gravity = Accel::ZERO;
    let hovering = scene.drop(Coal, [300, 100]);
    scene.story_of(hovering);
    assert_eq!(scene.world.tick.since(hit), 1 + 24 + 120);
}

#[test]
fn a_throw_in_classic_winds_up_for_200_ms_and_hits_a_rival_but_never_the_thrower() {
    let mut scene = Scene::with_players_at(&[300, 700]);
    let ornament = scene.arm(ADA);
    scene.input(ADA).throw = Some(velocity(900, 200));
    scene.run(1);
    assert_eq!(scene.run_until(|scene| scene.world.item(ornament).is_some()), 12);
    assert_eq!(scene.player(ADA).status.held, None);
    let hit = Hit { player: BEN, thrower: Some(ADA), spilled: 0 };
    assert_eq!(scene.story_of(ornament), [Thrown { by: ADA }, hit]);
}

#[test]
fn an_ornament_is_harmless_once_it_has_landed() {
    let mut scene = Scene::with_players_at(&[300, 700]);
    let ornament = scene.arm(ADA);
    scene.input(ADA).throw = Some(velocity(400, -300));
    let story = scene.story_of(ornament);
    assert_eq!((story[1], story.last()), (Bounced { landing: 1 }, Some(&Vanished)));
    assert!(scene.events.last().is_some_and(|end| end.at.x > Length::units(700)));
}

#[test]
fn a_rival_can_jump_clear_of_a_low_throw() {
    for (jumps, is_hit) in [(false, true), (true, false)] {
        let mut scene = Scene::with_players_at(&[300, 750]);
        let ornament = scene.arm(ADA);
        scene.input(ADA).throw = Some(velocity(1100, 0));
        scene.run(15);
        scene.input(BEN).jump = jumps;
        assert_eq!(matches!(scene.story_of(ornament)[1], Hit { .. }), is_hit);
    }
}

#[test]
fn an_ornament_deflects_a_gift() {
    let mut scene = Scene::with_players_at(&[300]);
    let ornament = scene.arm(ADA);
    scene.input(ADA).throw = Some(velocity(700, 700));
    scene.run(10);
    let gift = scene.drop(Gift, [500, 300]);
    assert_eq!(scene.story_of(gift), [Deflected { ornament }, Bounced { landing: 1 }, Broke]);
    assert!(scene.events.last().is_some_and(|end| end.at.x > Length::units(700)));
}

#[test]
fn a_throw_is_capped_and_needs_an_ornament() {
    let mut scene = Scene::with_players_at(&[800, 100]);
    scene.arm(ADA);
    scene.inputs =
        scene.inputs.map(|input| Input { throw: Some(velocity(i32::MIN, i32::MAX)), ..input });
    scene.run(1);
    let capped = scene.player(ADA).status.wind_up.map(|wind_up| wind_up.velocity);
    assert_eq!(capped, Some(velocity(-777, 777)));
    assert_eq!(scene.player(BEN).status.wind_up, None);
}
