//! The acting of slides, swerves, tumbles and rides.

use giftfall::art::library;
use giftfall::avatar::*;
use glam::{Vec2, vec2};

fn figure(facing: f32) -> Animator {
    Animator::new(&library().motions["classic"], Vec2::ZERO, facing, 1)
}

/// The head, the hands and the ankles, from the root, as they are drawn.
fn extremities(pose: &Pose) -> [Vec2; 5] {
    let ([right, left], [near, far]) = (pose.arms, pose.legs);
    [pose.head, right.palm, left.palm, near.ankle, far.ankle]
        .map(|joint| pose.posture.frame().transform_point2(joint) - pose.posture.root)
}

#[test]
fn feet_ride_a_belt_or_a_lift_without_walking() {
    for carried in [vec2(2.5, 0.0), vec2(-3.6, -0.7)] {
        let (mut animator, mut situation) =
            (figure(1.0), Situation { carried, ..Situation::default() });
        for _ in 0..400 {
            situation.root += carried;
            assert_eq!(animator.tick(&situation), Footfalls::default());
            assert!(animator.posture().feet.iter().all(|foot| foot.planted));
        }
    }
}

#[test]
fn a_slide_goes_head_first_stays_above_the_floor_and_ends_upright() {
    for (&build, way) in
        library().wardrobe.builds.values().flat_map(|build| [(build, -1.0), (build, 1.0)])
    {
        let (mut animator, mut situation) =
            (figure(-way), Situation { build, ..Situation::default() });
        let mut play = |dive, ticks, speed: f32| {
            for _ in 0..ticks {
                let root = situation.root + Vec2::X * speed * way;
                situation = Situation { root, dive, facing: Some(way), ..situation };
                animator.tick(&situation);
                let joints = extremities(&animator.pose(1.0));
                assert!(joints.iter().all(|joint| joint.y < 12.0), "{dive:?}: {joints:?}");
            }
            extremities(&animator.pose(1.0))[0]
        };
        assert!(play(Some(Dive::Crouch), 12, 0.0).y > -110.0 - build.head_rise().max(0.0));
        let head = play(Some(Dive::Glide), 28, 11.0);
        assert!(
            head.x * way > 25.0 + build.head_rise()
                && head.y > -80.0 * build.waist().max(build.trunk).max(1.0),
            "{head}"
        );
        play(Some(Dive::Rise), 24, 0.0);
        assert!(play(None, 30, 0.0).y < -135.0 - build.head_rise());
    }
}

#[test]
fn a_tumble_is_one_smooth_turn() {
    let (mut animator, mut turned, mut before) = (figure(1.0), 0.0, 0.0);
    animator.tumble(-1.0);
    for _ in 0..40 {
        animator.tick(&Situation::default());
        for roll in [0.5, 1.0].map(|blend| animator.pose(blend).posture.roll) {
            let step = wrap_degrees(roll - std::mem::replace(&mut before, roll));
            assert!((-10.0..0.01).contains(&step), "{step}");
            turned += step;
        }
    }
    assert!((turned + 360.0).abs() < 0.1 && before == 0.0, "{turned}");
}

#[test]
fn ice_takes_long_strokes_and_none_when_drifting() {
    let steps = |on_ice, steering| {
        let (mut animator, plain) =
            (figure(1.0), Situation { on_ice, steering, ..Situation::default() });
        let at = |tick: u8| Situation { root: Vec2::X * 6.0 * f32::from(tick), ..plain };
        (1..180).filter(|&tick| animator.tick(&at(tick)).step.is_some()).count()
    };
    assert!((6..steps(false, 1.0) * 2 / 3).contains(&steps(true, 1.0)));
    assert_eq!(steps(true, 0.0), 0);
}

/// Where it has settled after half a second.
fn settled(situation: Situation) -> Pose {
    let mut animator = figure(1.0);
    for _ in 0..30 {
        animator.tick(&situation);
    }
    animator.pose(1.0)
}

#[test]
fn every_build_has_both_hands_under_a_stack_and_stoops_to_set_it_down() {
    for (name, &build) in &library().wardrobe.builds {
        let holding = |base| {
            settled(Situation { build, hands: Hands::Balance(base), ..Situation::default() })
        };
        let base = vec2(46.0, -84.0 - build.shoulder_rise());
        let (upright, stooping) = (holding(base), holding(vec2(80.0, -2.0)));
        let gaps = upright.arms.map(|arm| arm.palm.distance(base));
        assert!(gaps.iter().all(|&gap| gap < 30.0), "{name}: {gaps:?}");
        assert!(stooping.head.y > upright.head.y + 25.0 * build.legs.min(1.0), "{name}");
        assert!(stooping.arms.iter().all(|arm| arm.palm.y > base.y / 2.0 - 10.0), "{name}");
    }
}

#[test]
fn a_face_shows_a_teetering_stack_and_a_hot_parcel() {
    let at = vec2(46.0, -84.0);
    let face = |hands, sway| {
        settled(Situation { hands, sway, ..Situation::default() }).posture.face.expression
    };
    assert_eq!(face(Hands::Balance(at), 0.2), Expression::Eager);
    assert_eq!(face(Hands::Balance(at), -0.8), Expression::Dismay);
    assert_eq!(face(Hands::Hold(at), 0.0), Expression::Determined);
    assert_eq!(face(Hands::Juggle(at), 0.0), Expression::Dismay);
}
