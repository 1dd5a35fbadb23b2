//! Lives, clouds, and who stands last.

use giftfall_shared::sim::ItemKind::{Coal, Gift};
use giftfall_shared::sim::*;

use crate::scene::*;

fn lives(scene: &mut Scene, id: PlayerId) -> u16 {
    let player = *scene.player(id);
    let ModeState::Dodge(dodge) = &scene.world.mode else { panic!("it has no lives") };
    dodge.lives_of(&player)
}

fn strike(scene: &mut Scene, id: PlayerId) {
    scene.run_until(|scene| {
        let tick = scene.world.tick;
        !scene.player(id).is_immune(tick)
    });
    let x = scene.player(id).x.position.to_units() as i32;
    let coal = scene.launch(Coal, [x, 300], velocity(0, -400));
    assert!(matches!(scene.story_of(coal)[..], [Happening::Hit { .. }]));
}

fn with_ada_out(xs: &[i32]) -> Scene {
    let mut scene = Scene::of(Mode::Dodge, "village", None, xs);
    (0..3).for_each(|_| strike(&mut scene, ADA));
    assert_eq!(scene.last(), Happening::Out { player: ADA });
    scene
}

#[test]
fn coal_costs_a_life_and_a_gift_gives_one_back_up_to_five() {
    let mut scene = Scene::of(Mode::Dodge, "village", None, &[400, 1200]);
    scene.player(BEN).help = Help::NoHits;
    strike(&mut scene, ADA);
    strike(&mut scene, BEN);
    assert_eq!([ADA, BEN].map(|player| lives(&mut scene, player)), [2, 4]);
    scene.run(60);
    let after_gifts = [(); 4].map(|()| {
        scene.give(ADA, Gift);
        lives(&mut scene, ADA)
    });
    assert_eq!(after_gifts, [3, 4, 5, 5]);
}

#[test]
fn the_last_one_standing_wins_and_is_paid_for_the_lives_left() {
    let mut scene = with_ada_out(&[400, 1200]);
    let seconds = (scene.world.tick.0 / TICKS_PER_SECOND) as u16;
    assert!(scene.world.mode.is_decided());
    let before = scene.world.ranking();
    assert_eq!((before[0].player, before[1].place), (BEN, 2));
    finish(&mut scene.world, &scene.rules, &mut scene.events);
    assert_eq!([ADA, BEN].map(|player| scene.score(player)), [seconds, seconds + 60]);
}

#[test]
fn whoever_is_out_rides_a_cloud_and_drops_coal_now_and_then_with_either_button() {
    let mut scene = with_ada_out(&[400, 1000, 1500]);
    let score = scene.score(ADA);
    scene.hold(ADA, Direction::Right, false);
    scene.run_until(|scene| scene.player(ADA).x.position > Length::units(950));
    scene.hold(ADA, Direction::Still, false);
    assert_eq!(scene.action(ADA), Some(Action::Drop));
    for _ in 0..2 * Dodge::RELOAD_TICKS {
        scene.input(ADA).jump = true;
        scene.run(1);
    }
    let hit = Happening::Hit { player: BEN, thrower: Some(ADA), spilled: 0 };
    assert_eq!(scene.events.iter().filter(|event| event.what == hit).count(), 1);
    assert_eq!(
        (lives(&mut scene, BEN), scene.score(ADA), scene.world.mode.is_decided()),
        (2, score, false)
    );

    let x = scene.player(ADA).x.position.to_units() as i32;
    let gift = scene.drop(Gift, [x, 780]);
    assert_ne!(scene.catcher_of(gift), Some(ADA));
}

#[test]
fn a_roof_is_no_shelter_and_nor_is_being_bowled_over() {
    let mut scene = Scene::of(Mode::Dodge, "rooftops", None, &[1100, 700]);
    let coal = scene.launch(Coal, [1100, 900], velocity(0, -400));
    assert!(matches!(scene.story_of(coal)[..], [Happening::Hit { player: ADA, .. }]));

    let mut scene = Scene::of(Mode::Dodge, "village", None, &[600, 350]);
    scene.slide(BEN, Direction::Right);
    scene.run_until(|scene| !scene.events.is_empty());
    let status = scene.player(ADA).status;
    assert_eq!((lives(&mut scene, ADA), status.immune_until), (3, status.staggered_until));
}
