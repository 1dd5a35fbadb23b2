//! The slide, the steerable jump and hits that matter.

use giftfall_shared::sim::ItemKind::{Coal, Gift};
use giftfall_shared::sim::*;

use crate::scene::*;

fn square(xs: &[i32]) -> Scene {
    Scene::of(Mode::Catch, "village", None, xs)
}

/// Returns how many units it took them.
fn whole_slide(scene: &mut Scene) -> f32 {
    let from = scene.player(ADA).x.position;
    scene.slide(ADA, Direction::Right);
    scene.run_until(|scene| scene.player(ADA).slide == Slide::Upright);
    (scene.player(ADA).x.position - from).to_units()
}

fn bowled(scene: &Scene) -> Vec<(PlayerId, PlayerId)> {
    let pair = |event: &Event| match event.what {
        Happening::Bowled { player, by, .. } => Some((player, by)),
        _ => None,
    };
    scene.events.iter().filter_map(pair).collect()
}

#[test]
fn a_slide_goes_about_300_units_for_a_quarter_of_the_stamina_and_twice_as_far_on_ice() {
    let mut scene = square(&[400]);
    scene.slide(ADA, Direction::Right);
    assert!((270..275).contains(&scene.player(ADA).stamina.level));
    let on_snow = whole_slide(&mut square(&[400]));
    assert!((270.0..360.0).contains(&on_snow), "{on_snow}");
    let on_ice = whole_slide(&mut Scene::of(Mode::Catch, "pond", None, &[500]));
    assert!((1.85..2.2).contains(&(on_ice / on_snow)), "{on_ice}");
}

#[test]
fn with_no_way_held_a_slide_goes_the_way_that_the_player_faces() {
    let way_of_a_slide = |mut scene: Scene| {
        scene.run_until(|scene| scene.player(ADA).x.velocity == Speed::ZERO);
        scene.slide(ADA, Direction::Still);
        scene.run_until(|scene| scene.player(ADA).is_gliding());
        scene.player(ADA).x.velocity.signum()
    };
    assert_eq!(
        [400, 1200].map(|x| way_of_a_slide(square(&[x]))),
        [1, -1],
        "a newcomer faces the middle"
    );

    let mut walked = square(&[400]);
    walked.hold(ADA, Direction::Left, false);
    walked.run(5);
    walked.hold(ADA, Direction::Still, false);
    let mut threw = square(&[400]);
    threw.arm(ADA);
    threw.input(ADA).throw = Some(velocity(-600, 300));
    threw.run(30);
    assert_eq!([walked, threw].map(way_of_a_slide), [-1, -1]);
}

#[test]
fn a_heavy_sack_makes_a_slide_short() {
    let mut scene = Scene::of(Mode::Delivery, "village", None, &[700]);
    scene.fill_sack(ADA, Delivery::HEAVY_SACK);
    scene.run_until(|scene| scene.world.players[0].is_slowed(scene.world.tick));
    assert!((20.0..100.0).contains(&whole_slide(&mut scene)));
}

#[test]
fn there_is_no_slide_in_classic_in_the_air_or_without_the_stamina() {
    let (classic, mut leaping, mut tired) =
        (Scene::with_players_at(&[400]), square(&[400]), square(&[400]));
    leaping.input(ADA).jump = true;
    leaping.run(1);
    tired.player(ADA).stamina.level = 70;
    for mut scene in [classic, leaping, tired] {
        scene.slide(ADA, Direction::Right);
        assert_eq!(scene.player(ADA).slide, Slide::Upright);
    }
}

#[test]
fn a_slide_catches_a_gift_that_is_too_low_for_standing() {
    for slides in [false, true] {
        let mut scene = square(&[400]);
        if slides {
            scene.slide(ADA, Direction::Right);
        }
        let gift = scene.launch(Gift, [if slides { 560 } else { 400 }, 50], velocity(0, 40));
        assert_eq!(scene.catcher_of(gift).is_some(), slides);
    }
}

#[test]
fn a_slide_bowls_over_whoever_stands_but_not_before_250_ms_and_not_a_jumper() {
    let mut too_near = square(&[400, 420]);
    whole_slide(&mut too_near);
    assert_eq!(bowled(&too_near), []);

    let mut scene = square(&[400, 500]);
    scene.slide(ADA, Direction::Right);
    assert!(scene.run_until(|scene| !bowled(scene).is_empty()) >= 15);
    assert_eq!(bowled(&scene), [(BEN, ADA)]);
    assert!(scene.player(BEN).is_airborne() && scene.player(BEN).x.velocity > Speed::ZERO);

    let mut scene = square(&[400, 560]);
    scene.slide(ADA, Direction::Right);
    scene.run(10);
    scene.input(BEN).jump = true;
    scene.run(120);
    assert_eq!(bowled(&scene), []);
}

#[test]
fn two_who_slide_into_each_other_both_go_over_and_are_then_safe() {
    let mut scene = square(&[400, 800]);
    scene.hold(BEN, Direction::Left, false);
    scene.input(BEN).slide = true;
    scene.slide(ADA, Direction::Right);
    scene.run(40);
    assert_eq!(bowled(&scene), [(ADA, BEN), (BEN, ADA)]);
    let tick = scene.world.tick;
    assert!(scene.player(ADA).is_immune(tick.after(100)));
}

#[test]
fn a_slider_takes_the_first_gift_that_their_victim_spills() {
    let mut scene = square(&[400, 600]);
    (scene.player(ADA).status.score, scene.player(BEN).status.score) = (3, 3);
    whole_slide(&mut scene);
    assert_eq!([ADA, BEN].map(|id| scene.player(id).status.score), [4, 2]);
}

#[test]
fn a_rival_in_the_way_does_not_change_the_sliders_path() {
    assert_eq!(whole_slide(&mut square(&[400, 560])), whole_slide(&mut square(&[400])));
}

#[test]
fn a_jump_steers_a_little_but_not_in_classic() {
    let drift = |mut scene: Scene| {
        scene.input(ADA).jump = true;
        scene.run(1);
        scene.hold(ADA, Direction::Right, true);
        scene.run_until(|scene| !scene.player(ADA).is_airborne());
        scene.player(ADA).x.position.to_units() - 400.0
    };
    assert!((100.0..320.0).contains(&drift(square(&[400]))));
    assert_eq!(drift(Scene::with_players_at(&[400])), 0.0);
}

#[test]
fn a_hit_spills_one_gift_and_up_to_four_from_a_clear_leader() {
    for (own, rivals, spilled) in [(0, 0, 0), (5, 9, 1), (10, 9, 1), (60, 9, 4)] {
        let mut scene = square(&[400, 1200]);
        (scene.player(ADA).status.score, scene.player(BEN).status.score) = (own, rivals);
        let coal = scene.drop(Coal, [390, 200]);
        assert_eq!(scene.story_of(coal), [Happening::Hit { player: ADA, thrower: None, spilled }]);
        assert_eq!(scene.world.items.len(), usize::from(spilled));
        assert_eq!(scene.player(ADA).status.score, own - u16::from(spilled));
    }
}

#[test]
fn the_helping_hand_widens_the_ring_and_then_also_stops_hits() {
    for (help, catches, is_hit) in
        [(Help::None, false, true), (Help::WiderRing, true, true), (Help::NoHits, true, false)]
    {
        let mut scene = square(&[400]);
        scene.player(ADA).help = help;
        let gift = scene.drop(Gift, [458, 200]);
        assert_eq!(scene.catcher_of(gift).is_some(), catches, "{help:?}");
        let coal = scene.drop(Coal, [400, 200]);
        assert_eq!(scene.story_of(coal) != [Happening::Broke], is_hit, "{help:?}");
    }
}
