//! Inverse kinematics, alone and in a catch.

use giftfall::art::library;
use giftfall::avatar::*;
use glam::{Vec2, vec2};

const BONES: (f32, f32) = (24.0, 30.0);

/// The elbow and the tip.
fn solve(target: Vec2, side: f32) -> (Vec2, Vec2) {
    let (first, second) = ik::reach(BONES.0, BONES.1, target).angles(side);
    let elbow = ik::direction(first) * BONES.0;
    (elbow, elbow + ik::direction(first + second) * BONES.1)
}

#[test]
fn it_reaches_what_is_reachable_points_at_the_rest_and_never_flips() {
    for (x, y) in
        (-80..=80).flat_map(|x| (-80..=80).map(move |y| (x, y))).filter(|&at| at != (0, 0))
    {
        let target = vec2(x as f32, y as f32);
        for side in [-1.0, 1.0] {
            let (elbow, tip) = solve(target, side);
            assert!(
                tip.distance(target.clamp_length(BONES.1 - BONES.0, BONES.0 + BONES.1)) < 0.05,
                "{target}"
            );
            assert!(elbow.perp_dot(tip) * side > -0.5, "the elbow flipped at {target}");
        }
    }
}

#[test]
fn no_target_gives_nan() {
    for target in [Vec2::ZERO, Vec2::splat(1e-30), Vec2::splat(f32::MAX), Vec2::NEG_INFINITY] {
        assert!(solve(target, 1.0).1.is_finite(), "{target}");
        assert!(ik::reach(20.0, 20.0, target).splay.is_finite(), "{target}");
    }
}

#[test]
fn both_hands_close_on_a_caught_gift_from_anywhere_in_the_catch_box() {
    for (facing, x, y) in [-1.0, 1.0].into_iter().flat_map(|facing| {
        [(-50.0, -150.0), (0.0, -150.0), (50.0, -150.0), (50.0, -70.0), (-50.0, -70.0)]
            .map(|(x, y)| (facing, x, y))
    }) {
        for (name, &build) in &library().wardrobe.builds {
            let mut animator = Animator::new(&library().motions["classic"], Vec2::ZERO, facing, 1);
            let mut carry = Carry::new(vec2(x, y), false);
            for _ in 0..12 {
                animator.tick(&Situation {
                    hands: Hands::Reach(carry.position),
                    build,
                    ..Situation::default()
                });
            }
            // Another build may have an arm to bring further round.
            for _ in 0..if build == Build::default() { 9 } else { 12 } {
                carry.tick(animator.posture());
                animator.tick(&Situation { hands: carry.hands(), build, ..Situation::default() });
            }
            let gaps = animator.pose(1.0).arms.map(|arm| arm.palm.distance(carry.position));
            assert!(
                gaps.iter().all(|gap| (16.0..30.0).contains(gap)),
                "{name}: {gaps:?} from {x}, {y}"
            );
        }
    }
}
