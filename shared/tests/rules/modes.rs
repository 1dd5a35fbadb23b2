//! The goals of the modes that count gifts, the twists and the power-ups.

use giftfall_shared::heat::{Heat, RoundSpec};
use giftfall_shared::sim::ItemKind::{Bundle, Coal, Gift, Golden};
use giftfall_shared::sim::*;

use crate::scene::*;

fn places(scene: &Scene) -> Vec<(PlayerId, u8, bool)> {
    let ranking = scene.world.ranking();
    ranking.iter().map(|rank| (rank.player, rank.place, rank.is_winning)).collect()
}

#[test]
fn team_mates_share_a_score_and_never_contest_or_hit_each_other() {
    let mut scene = Scene::of(Mode::Teams, "village", None, &[400, 480, 1400]);
    scene.deal(&[Team::Suns, Team::Suns, Team::Moons]);
    assert_eq!(scene.give(ADA, Bundle), [Happening::Caught { by: ADA, rival: None }]);
    scene.give(CLEO, Gift);
    assert_eq!(scene.world.summary(&scene.rules), ModeSummary::Teams { scores: [3, 1] });
    assert_eq!(places(&scene), [(ADA, 1, true), (BEN, 1, true), (CLEO, 3, false)]);

    let ornament = scene.arm(ADA);
    scene.input(ADA).throw = Some(velocity(600, 0));
    scene.story_of(ornament);
    scene.slide(ADA, Direction::Right);
    scene.run(60);
    assert_eq!(scene.player(BEN).status.staggered_until, Tick(0));
}

#[test]
fn a_delivery_counts_only_at_the_parked_sleigh_and_a_hit_spills_half_the_sack() {
    let mut scene = Scene::of(Mode::Delivery, "village", None, &[800]);
    for kind in [Bundle, Bundle, Gift] {
        scene.give(ADA, kind);
    }
    assert_eq!((scene.world.mode.carried_by(ADA), scene.player(ADA).status.score), (7, 0));
    assert_eq!(scene.give(ADA, Coal), [Happening::Hit { player: ADA, thrower: None, spilled: 4 }]);
    scene.world.items.clear();

    let depot = Depot::of(&scene.world.round, scene.world.tick, &scene.rules).unwrap();
    let way = (depot.stop.x - scene.player(ADA).x.position).signum();
    scene.run(depot.lands_in_ticks - 30);
    scene.hold(ADA, Direction::from_sign(way), false);
    scene.run_until(|scene| scene.world.mode.carried_by(ADA) == 0);
    assert_eq!(scene.events.last().unwrap().what, Happening::Delivered { by: ADA, gifts: 3 });
    assert_eq!(scene.player(ADA).status.score, 3);
    let later = Depot::of(
        &scene.world.round,
        scene.world.tick.after(depot.timetable.parked_ticks),
        &scene.rules,
    );
    assert_ne!(later.unwrap().stop, depot.stop);
}

#[test]
fn whoever_is_there_as_the_sleigh_lands_is_paid_double() {
    let mut scene = Scene::of(Mode::Delivery, "village", None, &[800]);
    let depot = Depot::of(&scene.world.round, scene.world.tick, &scene.rules).unwrap();
    scene.player(ADA).x.position = depot.stop.x;
    scene.fill_sack(ADA, 5);
    assert_eq!(scene.run_until(|scene| scene.score(ADA) > 0), depot.lands_in_ticks);
    assert_eq!((scene.score(ADA), scene.last()), (10, Happening::Bonus { by: ADA, points: 5 }));
}

#[test]
fn a_round_of_any_length_ends_with_the_sleigh_parked() {
    for seconds in 10..=600 {
        let arena = &catalogue().arenas[0];
        let heat = Heat::new(RoundSpec::new(Mode::Delivery, arena, seconds, 1));
        let round = Round { phase: Phase::Playing, ..Round::default() };
        let last = Tick(u32::from(seconds) * TICKS_PER_SECOND - 1);
        assert_eq!(Depot::of(&round, last, heat.rules()).unwrap().lands_in_ticks, 0, "{seconds} s");
    }
}

#[test]
fn a_heavy_sack_slows_its_owner_only_after_a_round_trip_and_a_full_one_takes_no_more() {
    let mut scene = Scene::of(Mode::Delivery, "village", None, &[500]);
    scene.fill_sack(ADA, Delivery::FULL_SACK - 1);
    scene.hold(ADA, Direction::Right, false);
    scene.run(20);
    assert_eq!(scene.player(ADA).x.velocity, Speed(360));
    scene.run(30);
    assert!(scene.player(ADA).x.velocity < Speed(330));

    scene.hold(ADA, Direction::Still, false);
    scene.run(10);
    assert_eq!(scene.give(ADA, Gift).len(), 1);
    assert_eq!(scene.give(ADA, Gift).last(), Some(&Happening::Broke));
}

#[test]
fn together_everyone_wins_until_one_gift_too_many_breaks() {
    let mut scene = Scene::of(Mode::Together, "village", None, &[200, 400]);
    scene.world.mode = ModeState::Together(Together { broken: 0, breaks_allowed: 1, passes: 0 });
    scene.give(BEN, Gift);
    for (kind, is_won) in [(Gift, true), (Coal, true), (Gift, false)] {
        let item = scene.drop(kind, [1000, 300]);
        scene.story_of(item);
        assert_eq!(places(&scene), [(BEN, 1, is_won), (ADA, 1, is_won)]);
        assert_eq!(scene.world.mode.is_decided(), !is_won);
    }
}

#[test]
fn a_cups_points_go_from_ten_down_to_two_at_a_table_of_any_size() {
    let points = |players: u8| -> Vec<u16> {
        let rank = |place| Rank { player: ADA, score: 1, place, is_winning: place == 1 };
        (1..=players).map(|place| Catch.cup_points(&rank(place), players.into())).collect()
    };
    assert_eq!(points(1), [10]);
    assert_eq!(points(4), [10, 8, 5, 2]);
    for points in (2..=8).map(points) {
        assert_eq!((points[0], points[points.len() - 1]), (10, 2));
        assert!(points.is_sorted_by(|one, next| one > next), "{points:?}");
    }
}

fn twisted(twist: &str, xs: &[i32]) -> Scene {
    Scene::of(Mode::Catch, "village", Some(twist), xs)
}

#[test]
fn the_moon_slows_falls_bouncy_gifts_last_longer_and_a_golden_one_is_worth_five() {
    let story = |mut scene: Scene| {
        let gift = scene.drop(Gift, [800, 700]);
        (scene.story_of(gift).len(), scene.events[0].tick)
    };
    let (plain, moon) =
        (story(Scene::of(Mode::Catch, "village", None, &[])), story(twisted("moon", &[])));
    assert!(moon.0 == plain.0 && moon.1.0 > plain.1.0 * 5 / 4);
    assert_eq!(story(twisted("bouncy", &[])).0, 4);

    let mut scene = twisted("golden", &[400]);
    scene.give(ADA, Golden);
    assert_eq!(scene.player(ADA).status.score, 5);
}

#[test]
fn in_a_snowball_fight_there_is_always_another_to_throw() {
    let mut scene = twisted("snowball-fight", &[400]);
    let mut thrown = Vec::new();
    for _ in 0..3 {
        scene.run_until(|scene| scene.player(ADA).status.held.is_some());
        let snowball = scene.player(ADA).status.held.unwrap().successor();
        scene.input(ADA).throw = Some(velocity(500, 100));
        assert_eq!(scene.story_of(snowball), [Happening::Thrown { by: ADA }, Happening::Broke]);
        assert!(!thrown.contains(&snowball));
        thrown.push(snowball);
    }
}

#[test]
fn a_magnet_and_a_net_bring_in_what_would_miss_until_they_run_out() {
    for (power, miss) in [(Power::Magnet, 180), (Power::Net, 80)] {
        let mut scene = Scene::of(Mode::Catch, "village", None, &[400]);
        scene.give(ADA, ItemKind::Power(power));
        let gift = scene.drop(Gift, [400 + miss, 600]);
        assert_eq!(scene.catcher_of(gift), Some(ADA), "{power:?}");
        scene.run(scene.rules.powers.lasts_ticks);
        let gift = scene.drop(Gift, [400 + miss, 600]);
        assert_eq!(scene.catcher_of(gift), None, "{power:?}");
    }
}

#[test]
fn an_umbrella_turns_coal_and_ornaments() {
    let mut scene = Scene::of(Mode::Catch, "village", None, &[400, 600]);
    let ornament = scene.arm(BEN);
    scene.give(ADA, ItemKind::Power(Power::Umbrella));
    assert_eq!(scene.give(ADA, Coal), [Happening::Turned { by: ADA }, Happening::Broke]);
    scene.input(BEN).throw = Some(velocity(-900, 100));
    assert_eq!(scene.story_of(ornament)[1], Happening::Turned { by: ADA });
    assert_eq!(scene.player(ADA).status.staggered_until, Tick(0));
}
