//! Platforms and mechanisms, in the arenas that have them.

use giftfall_shared::sim::ItemKind::{Coal, Gift};
use giftfall_shared::sim::*;

use crate::documents::arena_with;
use crate::scene::*;

fn arena(name: &str, xs: &[i32]) -> Scene {
    Scene::of(Mode::Catch, name, None, xs)
}

fn height(scene: &mut Scene) -> f32 {
    scene.player(ADA).y.position.to_units()
}

fn jump_and_land(scene: &mut Scene) {
    scene.input(ADA).jump = true;
    scene.run(1);
    scene.run_until(|scene| !scene.player(ADA).is_airborne());
}

#[test]
fn a_platform_is_entered_from_below_and_left_by_its_end() {
    let mut scene = arena("rooftops", &[390]);
    jump_and_land(&mut scene);
    assert_eq!(height(&mut scene), 135.0);
    scene.hold(ADA, Direction::Right, false);
    scene.run_until(|scene| scene.player(ADA).is_airborne());
    assert!((450.0..460.0).contains(&scene.player(ADA).x.position.to_units()));
    scene.run_until(|scene| !scene.player(ADA).is_airborne());
    assert_eq!(height(&mut scene), 0.0);
}

#[test]
fn a_gift_bounces_and_breaks_on_a_roof_and_whoever_is_under_it_gets_nothing() {
    let mut scene = arena("rooftops", &[1100]);
    let gift = scene.drop(Gift, [1100, 900]);
    assert_eq!(scene.story_of(gift), [Happening::Bounced { landing: 1 }, Happening::Broke]);
    assert!(scene.events.iter().all(|event| event.at.y == Length::units(424)));
}

#[test]
fn a_chimney_puffs_a_player_up_to_the_roof_and_lifts_a_parachute() {
    let mut scene = arena("rooftops", &[870]);
    scene.run_until(|scene| height(scene) > 150.0);
    scene.hold(ADA, Direction::Right, false);
    scene.run_until(|scene| !scene.player(ADA).is_airborne());
    assert_eq!(height(&mut scene), 400.0);
    scene.hold(ADA, Direction::Still, false);

    let (gift, rules) = (scene.drop(Gift, [1330, 600]), scene.rules.clone());
    *scene.item(gift) = scene.item(gift).with_parachute(&rules);
    scene.run_until(|scene| scene.item(gift).y.velocity > Speed::ZERO);
    assert!(scene.item(gift).state.parachute);
    assert_eq!(scene.story_of(gift).last(), Some(&Happening::Broke));
}

#[test]
fn ice_is_slow_to_start_on_and_a_snowbank_grips() {
    let ticks_to_a_walk = |x| {
        let mut scene = arena("pond", &[x]);
        scene.hold(ADA, Direction::Right, false);
        scene.run_until(|scene| scene.player(ADA).x.velocity == Speed(360))
    };
    assert!(ticks_to_a_walk(600) >= 2 * ticks_to_a_walk(100));
}

#[test]
fn a_belt_carries_a_player_and_a_gift_to_its_end_and_coal_crumbles_on_it() {
    let mut scene = arena("workshop", &[500]);
    jump_and_land(&mut scene);
    scene.run_until(|scene| scene.player(ADA).is_airborne());
    assert!(scene.player(ADA).x.position > Length::units(730));

    let (gift, coal) = (scene.drop(Gift, [1800, 600]), scene.drop(Coal, [1700, 600]));
    assert_eq!(scene.story_of(coal), [Happening::Broke]);
    assert_eq!(scene.story_of(gift), [Happening::Bounced { landing: 1 }, Happening::Broke]);
    let bounce = scene.events.iter().find(|event| event.item == gift).unwrap();
    assert!(bounce.at.x < Length::units(1470) && bounce.at.y == Length::units(24));
}

#[test]
fn a_trampoline_reaches_the_shelf_but_is_walked_past() {
    let mut scene = arena("workshop", &[200]);
    scene.run(60);
    assert_eq!(height(&mut scene), 0.0);
    jump_and_land(&mut scene);
    assert_eq!(height(&mut scene), 430.0);
}

#[test]
fn a_lift_carries_its_rider_there_and_back_without_a_slip() {
    let mut scene = arena("ridge", &[385]);
    scene.player(ADA).y = Axis::at(Length::units(260));
    let lift =
        *scene.rules.arena.platforms.iter().find(|platform| platform.lift.is_some()).unwrap();
    let mut highest = 0.0_f32;
    for _ in 0..1800 {
        scene.run(1);
        let (seat, rider) = (lift.at(scene.world.tick), *scene.player(ADA));
        assert_eq!((rider.y.position, rider.x.position - seat.left), (seat.y, Length::units(85)));
        assert!(!rider.is_airborne());
        highest = highest.max(height(&mut scene));
    }
    assert!(highest > 530.0);
}

#[test]
fn a_gust_is_announced_a_second_ahead_and_bends_a_fall_as_forecast() {
    let mut scene = arena("ridge", &[]);
    let (rules, wind) = (scene.rules.clone(), scene.rules.arena.wind.unwrap());
    let gust = wind.gust(scene.world.tick).unwrap();
    assert_eq!(gust.begins_in_ticks, TICKS_PER_SECOND);
    let gift = scene.drop(Gift, [1100, 1000]);
    let forecast = next_landing(*scene.item(gift), scene.world.tick, &rules).unwrap();
    scene.run(59);
    assert_eq!(scene.item(gift).x.position, Length::units(1100));
    scene.run_until(|scene| !scene.events.is_empty());
    assert_eq!((scene.events[0].tick, scene.events[0].at.x), (forecast.tick, forecast.at.x));
    assert!((forecast.at.x - Length::units(1100)) * gust.speed.signum() > Length::units(100));
}

fn own_arena(keys: &str, xs: &[i32]) -> Scene {
    let mut scene = arena("village", xs);
    scene.rules = Rules::new(Mode::Catch, &arena_with(keys), None);
    scene
}

#[test]
fn a_gift_glances_off_a_bell_to_the_side_that_it_struck_as_forecast() {
    for (x, way) in [(960, -1), (1040, 1)] {
        let mut scene = own_arena("bells = [{ x = 1000, y = 600 }]", &[]);
        let gift = scene.drop(Gift, [x, 900]);
        let forecast =
            next_landing(*scene.item(gift), scene.world.tick, &scene.rules.clone()).unwrap();
        scene.run_until(|scene| !scene.events.is_empty());
        assert_eq!((scene.events[0].tick, scene.events[0].at.x), (forecast.tick, forecast.at.x));
        assert!((forecast.at.x - Length::units(1000)) * way > Length::units(300));
    }
}

#[test]
fn a_platform_is_announced_and_then_comes_or_goes_with_the_thirds() {
    let platforms = "platforms = [
        { left = 200, right = 400, y = 135, thirds = [1] },
        { left = 900, right = 1100, y = 135, thirds = [2] },
    ]";
    let mut scene = own_arena(platforms, &[300]);
    scene.rules.arena.fit_to_round(Tick(0), 1800);
    jump_and_land(&mut scene);
    let landing = |scene: &mut Scene| {
        let gift = scene.drop(Gift, [1000, 400]);
        next_landing(*scene.item(gift), scene.world.tick, &scene.rules.clone()).unwrap().at.y
    };
    assert_eq!((height(&mut scene), landing(&mut scene)), (135.0, Length::ZERO));

    scene.run_until(|scene| scene.rules.arena.coming_change(scene.world.tick).is_some());
    assert_eq!(scene.run_until(|scene| scene.player(ADA).is_airborne()), 3 * TICKS_PER_SECOND);
    assert_eq!((scene.world.tick, landing(&mut scene)), (Tick(600), Length::units(135)));
    scene.run_until(|scene| !scene.player(ADA).is_airborne());
    assert_eq!(height(&mut scene), 0.0);
}

#[test]
fn gifts_fall_through_a_roof_that_nobody_can_get_to() {
    let mut scene = own_arena("platforms = [{ left = 0, right = 2000, y = 500 }]", &[1000]);
    let gift = scene.drop(Gift, [1000, 900]);
    assert_eq!(scene.story_of(gift), [Happening::Caught { by: ADA, rival: None }]);
}

#[test]
fn a_floor_from_wall_to_wall_has_a_way_down() {
    let platforms =
        "platforms = [{ left = 0, right = 900, y = 135 }, { left = 910, right = 2000, y = 135 }]";
    let mut scene = own_arena(platforms, &[500]);
    jump_and_land(&mut scene);
    assert_eq!(height(&mut scene), 135.0);
    scene.hold(ADA, Direction::Left, false);
    scene.run_until(|scene| height(scene) == 0.0);
}

#[test]
fn an_arena_from_a_server_gets_the_same_check_as_a_file() {
    use giftfall_shared::protocol::wire::{Borrowed, read_server};
    let cause = |rules: &Rules| {
        let mut message = Vec::new();
        Borrowed::Rules(rules).write_to(&mut message);
        read_server(&message).next().unwrap().err().map(|error| error.to_string())
    };
    let mut rules = arena("workshop", &[]).rules;
    assert_eq!([cause(&rules), cause(&Rules::default())], [None, None]);
    rules.arena.platforms.resize(2000, rules.arena.platforms[0]);
    assert!(cause(&rules).unwrap().contains("the number of entries is 2000"));
}
