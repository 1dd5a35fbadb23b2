//! The lobby's ornaments.

use giftfall_shared::sim::Handling::{Drag, Grab, PickUp, Release};
use giftfall_shared::sim::*;

use crate::scene::*;

const FIRST: OrnamentId = OrnamentId(0);

fn lobby() -> (Scene, Tree) {
    let mut scene = Scene::with_players_at(&[800, 1500]);
    scene.world.round.phase = Phase::Lobby;
    let tree = Tree::new(&scene.rules);
    (scene, tree)
}

fn at(x: i32, y: i32) -> Point {
    Point { x: Length::units(x), y: Length::units(y) }
}

fn run(scene: &Scene, tree: &mut Tree, handling: &[Handling], ticks: u32) -> Ornament {
    handling.iter().for_each(|&handling| tree.handle(ADA, handling, &scene.world));
    (0..ticks).for_each(|_| tree.tick(&scene.world, &scene.rules));
    tree.ornaments[0]
}

#[test]
fn the_first_grab_wins_and_a_player_holds_one_at_a_time() {
    let (scene, mut tree) = lobby();
    run(&scene, &mut tree, &[Grab(FIRST), Grab(OrnamentId(1)), Grab(OrnamentId(200))], 0);
    tree.handle(BEN, Grab(FIRST), &scene.world);
    tree.handle(BEN, Drag(at(0, 0)), &scene.world);
    let held: Vec<_> =
        tree.all().filter_map(|(id, ornament)| Some((id, ornament.holder()?))).collect();
    assert_eq!(
        (held, tree.ornaments[0].at),
        (vec![(FIRST, ADA)], Tree::new(&scene.rules).ornaments[0].at)
    );
}

#[test]
fn all_24_can_be_hung_each_on_a_hook_of_its_own_and_stay_through_a_round() {
    let (mut scene, mut tree) = lobby();
    for (id, _) in tree.all().collect::<Vec<_>>() {
        let spots =
            (2..12).flat_map(|row| (-3..=3).map(move |column| at(800 + 30 * column, 30 * row)));
        for spot in spots {
            if tree.ornaments[usize::from(id.0)].hold != Hold::Hung {
                run(&scene, &mut tree, &[Grab(id), Drag(spot), Release(velocity(0, 0))], 0);
            }
        }
    }
    let hooks: std::collections::BTreeSet<_> = tree
        .all()
        .filter(|(_, ornament)| ornament.hold == Hold::Hung)
        .map(|(_, hung)| (hung.at.x, hung.at.y))
        .collect();
    assert_eq!(hooks.len(), 24);

    let decorated = tree.clone();
    scene.world.round.phase = Phase::Playing;
    run(&scene, &mut tree, &[Grab(FIRST)], 600);
    assert_eq!(tree, decorated);
}

#[test]
fn a_hurled_ornament_bounces_inside_the_arena_and_comes_to_rest() {
    let (scene, mut tree) = lobby();
    let hurl = [Grab(FIRST), Drag(at(-5000, 90_000)), Release(velocity(0, i32::MAX))];
    assert_eq!(run(&scene, &mut tree, &hurl, 0).velocity, velocity(0, 1800));
    let resting = run(&scene, &mut tree, &[], 2000);
    assert_eq!(resting, Ornament { at: at(24, 24), velocity: velocity(0, 0), hold: Hold::Loose });
}

#[test]
fn by_hand_only_a_near_one_is_picked_up_and_a_toss_hangs_it() {
    let (scene, mut tree) = lobby();
    tree.handle(BEN, PickUp(FIRST), &scene.world);
    assert_eq!(run(&scene, &mut tree, &[PickUp(FIRST)], 1).at, at(800, 125));
    assert_eq!(run(&scene, &mut tree, &[Release(velocity(0, 680))], 120).hold, Hold::Hung);
}

#[test]
fn a_player_who_leaves_drops_theirs() {
    let (mut scene, mut tree) = lobby();
    run(&scene, &mut tree, &[Grab(FIRST)], 1);
    scene.world.players.clear();
    assert_eq!(run(&scene, &mut tree, &[], 1).hold, Hold::Loose);
}
