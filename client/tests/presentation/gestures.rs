//! Idling, with the default personality.

use giftfall::art::library;
use giftfall::avatar::*;
use glam::{Vec2, vec2};

fn classic() -> &'static MotionSet {
    &library().motions["classic"]
}

/// The pose once the named gesture has arrived.
fn performing(name: &str, facing: f32) -> Pose {
    let mut animator = Animator::new(classic(), Vec2::ZERO, facing, 1);
    animator.idle.begin(classic().gestures.iter().find(|gesture| gesture.name == name).unwrap());
    for _ in 0..75 {
        animator.tick(&Situation::default());
    }
    animator.pose(1.0)
}

#[test]
fn the_odds_are_20_20_20_and_40_percent() {
    let mut random = fastrand::Rng::with_seed(1);
    let picks: Vec<_> = (0..100_000).map(|_| classic().pick(&mut random).name.as_str()).collect();
    let percent = |name| (picks.iter().filter(|&&pick| pick == name).count() + 500) / 1000;
    assert_eq!(
        ["relax", "hand to waist", "scratch head", "random arms"].map(percent),
        [20, 20, 20, 40]
    );
}

#[test]
fn a_joint_moves_for_a_second_eased_by_one_minus_the_square_of_what_is_left() {
    let mut idle = Idle::new(classic(), 1);
    idle.begin(&classic().gestures[1]);
    let angles: Vec<_> = (0..70).map(|_| idle.tick().arms[0].arm).collect();
    let (from, to) = (Joints::rest().arms[0].arm, angles[69]);
    assert!((to - from).abs() > 20.0);
    for (tick, angle) in angles.into_iter().enumerate() {
        let left = 1.0 - ((tick + 1) as f32 / 60.0).min(1.0);
        assert!((angle - lerp(from, to, 1.0 - left * left)).abs() < 0.01, "tick {tick}");
    }
}

#[test]
fn random_arms_fill_their_ranges_and_stay_inside() {
    let mut random = fastrand::Rng::with_seed(1);
    let targets: Vec<_> = (0..2000).map(|_| classic().gestures[3].target(&mut random)).collect();
    for (side, range) in [(Side::Right, [-45.0, 90.0]), (Side::Left, [-90.0, 45.0])] {
        let arms = || targets.iter().map(|target| target.arms[side as usize]);
        let extremes =
            [f32::min, f32::max].map(|pick| arms().map(|arm| arm.arm).fold(0.0, pick).round());
        assert_eq!(extremes, range);
        assert!(arms().all(|arm| arm.forearm.abs() <= arm.arm.abs()));
    }
}

#[test]
fn a_scratching_hand_touches_the_head_and_a_resting_one_the_waist() {
    for facing in [-1.0, 1.0] {
        let pose = performing("scratch head", facing);
        let gap = pose.arms[Side::Right as usize].palm.distance(pose.head) - bones::HEAD_RADIUS;
        assert!(gap.abs() < 6.0, "{gap}");

        let pose = performing("hand to waist", facing);
        let gap = pose.arms[Side::Right as usize].palm.distance(pose.waist + vec2(-18.0, 0.0));
        assert!(gap < 6.0, "{gap}");
    }
}

#[test]
fn figures_idle_and_blink_out_of_step() {
    let [one, other] = [1, 2].map(|seed| {
        let mut animator = Animator::new(classic(), Vec2::ZERO, 1.0, seed);
        let frame = |_| {
            animator.tick(&Situation::default());
            (animator.posture().arms[0].shoulder, animator.posture().face.blinking)
        };
        (0..1800).map(frame).collect::<Vec<_>>()
    });
    let count = |differs: fn(&(f32, bool), &(f32, bool)) -> bool| {
        one.iter().zip(&other).filter(|(a, b)| differs(a, b)).count()
    };
    assert!(count(|a, b| (a.0 - b.0).abs() > 5.0) > 900);
    assert!((40..250).contains(&count(|a, b| a.1 != b.1)));
}
