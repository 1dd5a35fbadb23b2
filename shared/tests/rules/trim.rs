//! Decorating the teams' trees.

use giftfall_shared::sim::*;

use crate::scene::*;

/// Ada is a Sun, and stands this far to the right of `tree`. Ben is a Moon, and out of the way.
fn beside(tree: Team, units: i32) -> Scene {
    let mut scene = Scene::of(Mode::Trim, "village", None, &[0, 1550]);
    scene.player(ADA).x.position = Trim::trees(&scene.rules)[tree as usize] + Length::units(units);
    scene.deal(&[Team::Suns, Team::Moons]);
    scene
}

fn state(scene: &mut Scene) -> &mut Trim {
    let ModeState::Trim(trim) = &mut scene.world.mode else { panic!("it has no trees") };
    trim
}

/// What comes of the button's throw, which must be what was foreseen.
fn lob(scene: &mut Scene) -> Happening {
    let (ornament, trim, ada) = (scene.arm(ADA), *state(scene), *scene.player(ADA));
    let velocity = scene.world.easy_throw(&ada, &scene.rules).expect("the button lobs");
    scene.press(ADA);
    let end = *scene.story_of(ornament).last().expect("it ends");
    let reached = match end {
        Happening::Hung { hook, .. } => Some((Team::Suns, hook)),
        Happening::KnockedOff { hook, .. } => Some((Team::Moons, hook)),
        _ => None,
    };
    assert_eq!(trim.outcome(Team::Suns, ada.position(), velocity, &scene.rules), reached);
    end
}

fn points(end: Happening) -> u16 {
    if let Happening::Hung { hook, .. } = end { hook.points() } else { 0 }
}

#[test]
fn where_one_stands_decides_the_row_and_the_top_takes_a_jump() {
    let from = |units: i32| {
        let mut scene = beside(Team::Suns, 0);
        let feet =
            Point { x: scene.player(ADA).x.position + Length::units(units), y: Length::ZERO };
        let outcome =
            Trim::default().outcome(Team::Suns, feet, Trim::lob(-1, &scene.rules), &scene.rules);
        outcome.map_or(0, |(_, hook)| hook.points())
    };
    assert_eq!([300, 450, 540, 620, 700].map(from), [4, 3, 2, 1, 0]);
    assert_eq!(points(lob(&mut beside(Team::Suns, 20))), 0);

    let mut scene = beside(Team::Suns, 340);
    let ornament = scene.arm(ADA);
    scene.input(ADA).jump = true;
    scene.run(8);
    scene.press(ADA);
    assert_eq!(points(*scene.story_of(ornament).last().unwrap()), 5);
    assert_eq!((state(&mut scene).teams.scores, scene.score(ADA)), ([5, 0], 5));
}

#[test]
fn a_full_row_lets_an_ornament_down_to_the_next_and_a_full_tree_is_lit_for_good() {
    let mut scene = beside(Team::Suns, 300);
    let paid: Vec<_> = (1..Hook::COUNT).map(|_| points(lob(&mut scene))).collect();
    assert_eq!(paid, [4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]);
    assert_eq!(points(lob(&mut scene)), 0);

    // The top one, and one of those at the bottom.
    state(&mut scene).hooks[0] ^= 1 << (Hook::COUNT - 1) | 1;
    lob(&mut scene);
    assert_eq!(scene.last(), Happening::TreeLit { by: ADA, team: Team::Suns });
    let Trim { teams, hooks, lit } = *state(&mut scene);
    assert_eq!((teams.scores, hooks, lit), ([31 + Trim::LIGHTING_POINTS, 0], [0, 0], [1, 0]));
}

#[test]
fn a_throw_at_the_rivals_tree_hangs_nothing_and_knocks_off_what_it_touches() {
    let mut scene = beside(Team::Moons, -330);
    assert_eq!(lob(&mut scene), Happening::Vanished);
    *state(&mut scene) = Trim { teams: Teams { scores: [0, 30] }, hooks: [0, 0x3fff], lit: [0; 2] };
    let Happening::KnockedOff { by: ADA, hook } = lob(&mut scene) else { panic!("it has missed") };
    assert_eq!(state(&mut scene).teams.scores, [0, 30 - hook.points()]);
    assert!(!state(&mut scene).is_hung(Team::Moons, hook));
    let (ben, loose) = (*scene.player(BEN), scene.world.items[0]);
    assert!(loose.kind == ItemKind::Ornament && ben.can_take(&loose, &scene.world.mode));
}

#[test]
fn whoever_is_bowled_over_drops_their_ornament() {
    let mut scene = beside(Team::Suns, 300);
    scene.arm(ADA);
    scene.player(BEN).x.position = scene.player(ADA).x.position + Length::units(250);
    scene.slide(BEN, Direction::Left);
    scene.run_until(|scene| scene.player(ADA).status.held.is_none());
    assert_eq!(scene.world.items.len(), 1);
}

#[test]
fn every_hook_can_be_reached_by_the_button_in_every_arena_and_under_every_twist() {
    let twists = catalogue().twists.iter().map(Some).chain([None]);
    for (arena, twist) in
        twists.flat_map(|twist| catalogue().arenas.iter().map(move |arena| (arena, twist)))
    {
        let rules = Rules::new(Mode::Trim, arena, twist);
        for hook in Hook::all() {
            let trim = Trim { hooks: [!(1 << hook.0), 0], ..Trim::default() };
            let reaches = |units: i32, y: i32| {
                let feet =
                    Point { x: Trim::trees(&rules)[0] + Length::units(units), y: Length::units(y) };
                trim.outcome(Team::Suns, feet, Trim::lob(-1, &rules), &rules)
                    == Some((Team::Suns, hook))
            };
            assert!(
                (10..50).any(|tens| reaches(10 * tens, 0) || reaches(10 * tens, 140)),
                "{hook:?} in {}",
                arena.name
            );
        }
    }
}
