//! The ticking parcel.

use giftfall_shared::sim::*;

use crate::scene::*;

/// Ada has it, and Ben is this far to her right.
fn holding(gap: i32) -> Scene {
    let mut scene = Scene::of(Mode::Parcel, "village", None, &[400, 400 + gap]);
    scene.give(ADA, ItemKind::Parcel);
    scene
}

fn holders(scene: &Scene) -> Vec<PlayerId> {
    let holds =
        |player: &&Player| scene.world.in_hand(player, &scene.rules) == Some(ItemKind::Parcel);
    scene.world.players.iter().filter(holds).map(|player| player.id).collect()
}

fn is_hot(scene: &mut Scene) -> bool {
    scene.world.summary(&scene.rules) == ModeSummary::Parcel { is_hot: true }
}

#[test]
fn it_pays_twice_a_second_and_three_times_as_much_when_hot_and_then_it_bursts() {
    let mut scene = holding(600);
    let pay = |scene: &mut Scene| {
        let before = scene.score(ADA);
        scene.run(30);
        scene.score(ADA) - before
    };
    assert_eq!(pay(&mut scene), 1);
    scene.run_until(is_hot);
    assert_eq!(pay(&mut scene), 3);
    let mut before = 0;
    scene.run_until(|scene| {
        before = before.max(scene.score(ADA));
        holders(scene).is_empty()
    });
    assert_eq!(scene.last(), Happening::Burst { player: ADA, lost: Parcel::BURST_POINTS });
    assert_eq!((scene.score(ADA), scene.score(BEN)), (before - Parcel::BURST_POINTS, 0));
    let tick = scene.world.tick;
    assert!(scene.player(ADA).is_staggered(tick));
}

#[test]
fn nobody_can_tell_how_long_it_stays_hot() {
    let heats: Vec<_> = (0..20)
        .map(|draw_seed| {
            let mut scene = holding(600);
            scene.world.round.draw_seed = draw_seed;
            scene.run_until(is_hot);
            scene.run_until(|scene| holders(scene).is_empty())
        })
        .collect();
    assert!(heats.iter().all(|ticks| (36..=144).contains(ticks)), "{heats:?}");
    assert!(
        heats.iter().any(|&ticks| ticks < 60) && heats.iter().any(|&ticks| ticks > 120),
        "{heats:?}"
    );
}

#[test]
fn it_can_be_thrown_to_and_fro_and_nobody_can_refuse_it() {
    let mut scene = holding(500);
    for (from, to) in [(ADA, BEN), (BEN, ADA), (ADA, BEN), (BEN, ADA)] {
        scene.press(from);
        scene.run_until(|scene| holders(scene) == [to]);
    }
    let thrown = scene.events.iter().filter(|event| matches!(event.what, Happening::Thrown { .. }));
    assert_eq!(thrown.map(|event| event.item).collect::<std::collections::BTreeSet<_>>().len(), 4);
}

#[test]
fn a_slide_takes_it_even_from_someone_with_help_who_is_spared_the_burst_instead() {
    let mut scene = holding(250);
    scene.world.players.iter_mut().for_each(|player| player.help = Help::NoHits);
    scene.slide(BEN, Direction::Left);
    scene.run_until(|scene| holders(scene) == [BEN]);
    assert_eq!(scene.last(), Happening::Snatched { from: ADA, by: BEN });
    scene.run_until(|scene| holders(scene).is_empty());
    assert_eq!(scene.last(), Happening::Burst { player: BEN, lost: 0 });
}

#[test]
fn a_loose_one_lies_there_until_it_is_picked_up_or_bursts_at_nobodys_cost() {
    let mut scene = Scene::of(Mode::Parcel, "village", None, &[400]);
    let [near, far] = [600, 1200].map(|x| scene.drop(ItemKind::Parcel, [x, 40]));
    scene.run(120);
    scene.hold(ADA, Direction::Right, false);
    assert_eq!(scene.catcher_of(near), Some(ADA));
    assert_eq!(scene.story_of(far).last(), Some(&Happening::Broke));
}
