//! The skeleton and the gait, under a player who changes their mind at random.

use giftfall::art::library;
use giftfall::avatar::*;
use giftfall::viewport::to_picture;
use giftfall_shared::sim::{
    self, Direction, Input, Length, Movement, Player, PlayerId, Rules, Tick,
};
use glam::{Vec2, vec2};

/// A figure on the simulation's real movement.
struct Puppet {
    animator: Animator,
    player: Player,
    input: Input,
    situation: Situation,
    random: fastrand::Rng,
}

impl Puppet {
    fn new(motions: &'static MotionSet, seed: u64) -> Self {
        let player = Player::new(PlayerId(1), Length::units(800), &Rules::default());
        let animator = Animator::new(motions, to_picture(player.position()), 1.0, seed);
        Self {
            animator,
            player,
            input: Input::default(),
            situation: Situation::default(),
            random: fastrand::Rng::with_seed(seed),
        }
    }

    fn of_every_personality() -> impl Iterator<Item = Self> {
        library().motions.values().flat_map(|set| (0..4).map(|seed| Self::new(set, seed)))
    }

    fn of_every_build() -> impl Iterator<Item = Self> {
        library().wardrobe.builds.values().map(|&build| {
            let mut puppet = Self::new(&library().motions["classic"], 7);
            puppet.situation.build = build;
            puppet.tick();
            puppet
        })
    }

    fn tick(&mut self) -> Footfalls {
        sim::move_player(&mut self.player, self.input, Tick(1), &Rules::default());
        self.input.jump = false;
        self.situation.root = to_picture(self.player.position());
        self.situation.airborne = self.player.is_airborne();
        self.situation.steering = self.input.movement.direction.sign() as f32;
        self.animator.tick(&self.situation)
    }

    /// Now and then, breaks off whatever it is doing for something else.
    fn tick_at_random(&mut self) {
        let random = &mut self.random;
        let gift = vec2(random.f32() * 180.0 - 90.0, random.f32() * -130.0 - 60.0);
        match random.u32(..90) {
            0..4 => {
                self.input.movement = Movement {
                    direction: Direction::from_sign(random.i32(-1..=1)),
                    run: random.bool(),
                }
            }
            4 => self.input.jump = true,
            5..8 => {
                let hands = [
                    Hands::Reach(gift),
                    Hands::Hold(gift),
                    Hands::Stow(gift),
                    Hands::Armed,
                    Hands::WindUp,
                    Hands::Balance(gift + Vec2::Y * 58.0),
                    Hands::Juggle(gift),
                ];
                self.situation.hands = hands.get(random.usize(..11)).copied().unwrap_or_default();
                self.situation.sway = random.f32() * 2.0 - 1.0;
            }
            8 => self.animator.react(
                [
                    Reaction::Delight,
                    Reaction::Throw,
                    Reaction::Stagger,
                    Reaction::NearMiss,
                    Reaction::Toss,
                    Reaction::Cheer,
                ][random.usize(..6)],
            ),
            9 => {
                let stances = [Stance::Victory, Stance::Applause, Stance::Defeat, Stance::Riding];
                self.situation.stance =
                    stances.get(random.usize(..12)).copied().unwrap_or_default();
            }
            10 => self.situation.look_at = random.bool().then_some(gift),
            _ => {}
        }
        self.tick();
    }
}

fn joints(pose: &Pose) -> Vec<Vec2> {
    let arms = pose.arms.iter().flat_map(|arm| [arm.shoulder, arm.elbow, arm.wrist, arm.palm]);
    let legs = pose.legs.iter().flat_map(|leg| [leg.hip, leg.knee, leg.ankle]);
    [pose.waist, pose.neck, pose.head].into_iter().chain(arms).chain(legs).collect()
}

fn angles(pose: &Pose) -> Vec<f32> {
    let posture = &pose.posture;
    let arms = posture.arms.iter().flat_map(|arm| [arm.shoulder, arm.elbow, arm.wrist]);
    [posture.torso, posture.head].into_iter().chain(arms).collect()
}

#[test]
fn joints_never_open_and_bones_keep_their_length() {
    for mut puppet in Puppet::of_every_personality() {
        for tick in 0..5000 {
            puppet.tick_at_random();
            let pose = puppet.animator.pose((tick % 4) as f32 / 3.0);
            let mut measured = vec![
                (pose.posture.pelvis.distance(pose.waist), bones::PELVIS),
                (pose.waist.distance(pose.neck), bones::TORSO),
                (pose.neck.distance(pose.skull), bones::NECK),
                (pose.skull.distance(pose.head), bones::HEAD),
            ];
            for (arm, leg) in pose.arms.iter().zip(&pose.legs) {
                let knee = leg.knee.extend(leg.knee_depth);
                measured.extend([
                    (arm.shoulder.distance(arm.elbow), bones::UPPER_ARM),
                    (arm.elbow.distance(arm.wrist), bones::FOREARM),
                    (arm.wrist.distance(arm.palm), bones::HAND),
                    (knee.distance(leg.hip.extend(0.0)), bones::THIGH),
                    (knee.distance(leg.ankle.extend(0.0)), bones::SHIN),
                ]);
            }
            assert!(
                measured.iter().all(|(length, bone)| (length - bone).abs() < 0.02),
                "{measured:?}"
            );
        }
    }
}

/// The furthest that a planted foot got from where it came down, and the number of steps.
fn worst_slide(mut puppet: Puppet, mut drive: impl FnMut(&mut Puppet, u32)) -> (f32, u32) {
    let (mut prints, mut worst, mut steps) = ([None; 2], 0.0_f32, 0);
    for tick in 0..3000 {
        drive(&mut puppet, tick);
        for pose in [0.5, 1.0].map(|blend| puppet.animator.pose(blend)) {
            for (side, print) in prints.iter_mut().enumerate() {
                let ankle = pose.posture.root + pose.legs[side].ankle;
                steps += u32::from(print.is_none() && pose.posture.feet[side].planted);
                *print = pose.posture.feet[side].planted.then(|| print.unwrap_or(ankle));
                worst = worst.max(print.map_or(0.0, |print: Vec2| print.distance(ankle)));
            }
        }
    }
    (worst, steps)
}

#[test]
fn a_planted_foot_slides_under_one_unit_from_walk_to_run_to_walk() {
    for puppet in Puppet::of_every_personality() {
        let (slide, steps) = worst_slide(puppet, |puppet, tick| {
            let direction = [Direction::Right, Direction::Left, Direction::Left, Direction::Right]
                [tick as usize / 95 % 4];
            puppet.input.movement = Movement { direction, run: tick % 61 > 35 };
            puppet.tick();
        });
        assert!(slide < 1.0 && steps > 150, "{slide} units in {steps} steps");
    }
}

#[test]
fn nor_does_it_slide_whatever_else_the_figure_does() {
    for puppet in Puppet::of_every_personality().chain(Puppet::of_every_build()) {
        let (slide, steps) = worst_slide(puppet, |puppet, _| puppet.tick_at_random());
        assert!(slide < 1.0 && steps > 100, "{slide} units in {steps} steps");
    }
}

#[test]
fn a_run_has_longer_and_quicker_steps_than_a_walk_and_both_come_to_rest() {
    let [walk, run] = [false, true].map(|run| {
        let mut puppet = Puppet::new(&library().motions["classic"], 1);
        puppet.player.x.position = Length::units(50);
        puppet.input.movement = Movement { direction: Direction::Right, run };
        let steps = (0..115).filter(|_| puppet.tick().step.is_some()).count() as f32;
        let stride = (puppet.player.x.position.to_units() - 50.0) / steps;
        puppet.input = Input::default();
        for _ in 0..60 {
            puppet.tick();
        }
        assert!((0..60).all(|_| puppet.tick().step.is_none()));
        assert!(puppet.animator.posture().feet.iter().all(|foot| foot.planted));
        (steps, stride)
    });
    assert!(run.0 > walk.0 && run.1 > walk.1 * 1.2, "{walk:?} {run:?}");
}

#[test]
fn no_joint_jumps_when_an_action_is_interrupted() {
    for mut puppet in Puppet::of_every_personality() {
        let mut before = puppet.animator.pose(1.0);
        for _ in 0..5000 {
            puppet.tick_at_random();
            // Frames at 240 fps. The fastest honest motion is a throwing hand's.
            for pose in [0.0, 0.25, 0.5, 0.75, 1.0].map(|blend| puppet.animator.pose(blend)) {
                let turns = std::iter::zip(angles(&before), angles(&pose))
                    .map(|(from, to)| wrap_degrees(to - from).abs());
                let moves = std::iter::zip(joints(&before), joints(&pose))
                    .map(|(from, to)| from.distance(to));
                let (turn, travel) = (turns.fold(0.0, f32::max), moves.fold(0.0, f32::max));
                assert!(
                    turn < 7.0 && travel < 14.0,
                    "{turn}° and {travel} units in a quarter of a tick"
                );
                before = pose;
            }
        }
    }
}

#[test]
fn poses_at_30_60_and_144_fps_agree_within_two_degrees() {
    // As a window does it: run the ticks that are due, and draw between the last two.
    let film = |frames_per_second: u32| {
        let (mut puppet, mut ticks, mut clock) =
            (Puppet::new(&library().motions["bouncy"], 5), 0.0, 0.0_f64);
        let frames = (1..=20 * frames_per_second).map(|_| {
            clock += 60.0 / f64::from(frames_per_second);
            while ticks < clock {
                puppet.tick_at_random();
                ticks += 1.0;
            }
            angles(&puppet.animator.pose((clock - ticks + 1.0) as f32))
        });
        // The moments that all three rates draw.
        let stride = frames_per_second as usize / 6;
        frames.skip(stride - 1).step_by(stride).flatten().collect::<Vec<_>>()
    };
    let at_60 = film(60);
    for other in [30, 144].map(film) {
        assert_eq!(other.len(), at_60.len());
        assert!(other.iter().zip(&at_60).all(|(one, other)| wrap_degrees(one - other).abs() < 2.0));
    }
}
