use giftfall_shared::sim::Happening::{Bounced, Caught};
use giftfall_shared::sim::ItemKind::{Bundle, Gift, Ornament};
use giftfall_shared::sim::*;

use crate::scene::*;

#[test]
fn a_gift_counts_one_a_bundle_three_and_an_ornament_nothing() {
    for (kind, score) in [(Gift, 1), (Bundle, 3), (Ornament, 0)] {
        let mut scene = Scene::with_players_at(&[800]);
        let item = scene.drop(kind, [800, 400]);
        assert_eq!(scene.story_of(item), [Caught { by: ADA, rival: None }]);
        assert_eq!(scene.player(ADA).status.score, score);
    }
}

#[test]
fn the_box_is_100_wide_and_from_70_to_150_high() {
    let inside = [[750, 110], [850, 110], [800, 70], [800, 150]];
    let outside = [[749, 110], [851, 110], [800, 69], [800, 151], [800, 30]];
    for at in inside.into_iter().chain(outside) {
        let mut scene = Scene::with_players_at(&[800]);
        scene.drop(Gift, at);
        scene.run(1);
        assert_eq!(scene.world.items.is_empty(), inside.contains(&at), "{at:?}");
    }
}

#[test]
fn a_gift_can_be_caught_on_the_bounce() {
    let mut scene = Scene::with_players_at(&[700]);
    let gift = scene.drop(Gift, [800, 700]);
    scene.run_until(|scene| scene.item(gift).state.landings == 1);
    scene.hold(ADA, Direction::Right, false);
    assert_eq!(scene.story_of(gift), [Bounced { landing: 1 }, Caught { by: ADA, rival: None }]);
}

#[test]
fn the_earliest_touch_beats_the_nearest_centre() {
    // It crosses both boxes within one tick, and ends on Ben's centre.
    let mut scene = Scene::with_players_at(&[800, 840]);
    let gift = scene.launch(Gift, [740, 110], velocity(6000, 0));
    assert_eq!(scene.story_of(gift), [Caught { by: ADA, rival: Some(BEN) }]);
}

#[test]
fn a_jump_takes_a_gift_from_over_a_rival() {
    let mut scene = Scene::with_players_at(&[800, 840]);
    let gift = scene.launch(Gift, [800, 380], velocity(0, -400));
    scene.input(BEN).jump = true;
    assert_eq!(scene.catcher_of(gift), Some(BEN));
}

#[test]
fn at_the_same_touch_the_nearest_centre_wins() {
    for (x, winner) in [(819, ADA), (821, BEN)] {
        let mut scene = Scene::with_players_at(&[800, 840]);
        let gift = scene.drop(Gift, [x, 400]);
        assert_eq!(scene.catcher_of(gift), Some(winner));
    }
}

#[test]
fn a_dead_heat_is_a_fair_draw() {
    let ada_wins = |&seed: &u32| {
        let mut scene = Scene::with_players_at(&[800, 800]);
        scene.world.round.draw_seed = seed;
        let gift = scene.drop(Gift, [800, 100]);
        scene.catcher_of(gift) == Some(ADA)
    };
    let wins = (0..2000).filter(ada_wins).count();
    assert!((920..=1080).contains(&wins), "{wins}");
}

#[test]
fn a_player_holds_one_ornament_at_a_time() {
    let mut scene = Scene::with_players_at(&[800]);
    scene.arm(ADA);
    let second = scene.drop(Ornament, [800, 400]);
    assert_eq!(scene.catcher_of(second), None);
}

#[test]
fn a_gift_in_the_air_at_the_buzzer_counts_for_nobody() {
    let mut scene = Scene::with_players_at(&[800]);
    scene.world.round.ends = Some(Tick(10));
    let gift = scene.drop(Gift, [800, 400]);
    assert_eq!((scene.catcher_of(gift), scene.player(ADA).status.score), (None, 0));
}

#[test]
fn equal_scores_share_a_place() {
    let mut scene = Scene::with_players_at(&[100, 200, 300, 400]);
    let scores = [5, 9, 5, 2];
    for (player, score) in scene.world.players.iter_mut().zip(scores) {
        player.status.score = score;
    }
    let places: Vec<_> =
        scene.world.ranking().iter().map(|rank| (rank.score, rank.place)).collect();
    assert_eq!(places, [(scores[1], 1), (scores[0], 2), (scores[2], 2), (scores[3], 4)]);
}
