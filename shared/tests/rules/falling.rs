use giftfall_shared::sim::Happening::{Bounced, Broke};
use giftfall_shared::sim::ItemKind::{Coal, Gift};
use giftfall_shared::sim::*;

use crate::scene::*;

#[test]
fn from_rest_with_gravity_1_the_distance_fallen_is_1_3_6() {
    let mut scene = Scene::with_players_at(&[]);
    scene.rules.items.gravity = Accel(1);
    let gift = scene.drop(Gift, [800, 500]);
    let fallen = [(); 3].map(|()| {
        scene.run(1);
        Length::units(500) - scene.item(gift).y.position
    });
    assert_eq!(fallen, [1, 3, 6].map(Length));
}

#[test]
fn the_ground_puts_an_item_back_on_it_and_returns_70_percent_of_its_speed() {
    let mut scene = Scene::with_players_at(&[]);
    let before_gravity = -1000 + scene.rules.items.gravity.0;
    let gift = scene.launch(Gift, [800, 25], velocity(0, before_gravity));
    scene.run(1);
    let y = scene.item(gift).y;
    assert_eq!((y.position, y.velocity), (scene.rules.items.radius, Speed(700)));
}

#[test]
fn walls_do_the_same_sideways() {
    let mut scene = Scene::with_players_at(&[]);
    let radius = scene.rules.items.radius;
    let left = scene.launch(Gift, [25, 500], velocity(-1000, 0));
    let right = scene.launch(Gift, [1575, 500], velocity(1000, 0));
    scene.run(1);
    let [left, right] = [left, right].map(|id| scene.item(id).x);
    assert_eq!((left.position, left.velocity), (radius, Speed(700)));
    assert_eq!((right.position, right.velocity), (VILLAGE_WIDTH - radius, Speed(-700)));
}

#[test]
fn a_missed_gift_breaks_at_its_second_landing_and_coal_at_its_first() {
    let mut scene = Scene::with_players_at(&[]);
    let (gift, coal) = (scene.drop(Gift, [400, 700]), scene.drop(Coal, [800, 700]));
    assert_eq!(scene.story_of(gift), [Bounced { landing: 1 }, Broke]);
    assert_eq!(scene.story_of(coal), [Broke]);
    assert!(scene.world.items.is_empty());
}

#[test]
fn a_parachute_drifts_at_one_speed_and_is_lost_on_landing() {
    let mut scene = Scene::with_players_at(&[]);
    let (gift, rules) = (scene.drop(Gift, [800, 700]), scene.rules.clone());
    *scene.item(gift) = scene.item(gift).with_parachute(&rules);
    scene.run(100);
    assert_eq!(scene.item(gift).y.velocity, -rules.items.parachute_speed);
    scene.run_until(|scene| scene.item(gift).state.landings == 1);
    assert!(!scene.item(gift).state.parachute);
}

#[test]
fn what_bounces_for_long_comes_to_rest() {
    let mut scene = Scene::with_players_at(&[800]);
    scene.rules.throwing.lifetime_ticks = 2000;
    let ornament = scene.arm(ADA);
    scene.input(ADA).throw = Some(velocity(700, 700));
    scene.run(1000);
    let resting = *scene.item(ornament);
    scene.run(60);
    assert_eq!(*scene.item(ornament), resting);
    assert_eq!(resting.y, Axis::at(scene.rules.items.radius));
}
