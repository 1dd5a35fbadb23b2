//! Layers a figure's motion: the legs' gait, idling above it, and actions above that.

mod acting;

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Vec2, vec2};

use super::face::Attention;
use super::gait::Gait;
use super::skeleton::{ArmJoints, bones};
use super::tilt::Tilt;
use super::{
    Dive, Footfalls, Gesture, Hands, Idle, Joints, MotionSet, Pose, Posture, Reaction, Side,
    Situation, Spring, Stance, TICK_SECONDS, arms, follow, lerp,
};

const STANDING_HIP: f32 = 62.0;
const STRIDING_HIP: f32 = 56.0;
const TIGHTEST_TUCK: f32 = 22.0;
/// How far a standing figure is turned from the viewer.
const RESTING_TURN: f32 = 0.6;
const BREATHS_PER_SECOND: f32 = 0.3;
/// Steering against more than the higher speed starts a skid, which lasts down to the lower.
const SKID_SPEEDS: Range<f32> = 90.0..400.0;
/// On ice, any slower is a shuffle.
const SKATING_SPEED: f32 = 30.0;

#[derive(Debug)]
pub struct Animator {
    motions: &'static MotionSet,
    previous: Posture,
    current: Posture,
    gait: Gait,
    tilt: Tilt,
    pub idle: Idle,
    attention: Attention,
    reaction: Option<(Reaction, u32)>,
    /// While this runs, the idle layer has an emote on it, which walking does not interrupt.
    emote_seconds: f32,
    facing: f32,
    airborne: bool,
    skidding: bool,
    skating: bool,
    seconds: f32,
    crouch: Spring,
    hat: Spring,
    scarf: Spring,
    sack: Spring,
    random: fastrand::Rng,
}

impl Animator {
    pub fn new(motions: &'static MotionSet, root: Vec2, facing: f32, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let gait = Gait::new();
        let posture = Posture {
            root,
            turn: facing * RESTING_TURN,
            breadth: 1.0,
            pelvis: vec2(0.0, -STANDING_HIP),
            arms: Joints::rest().arms.map(ArmJoints::from),
            feet: gait.feet,
            ..Posture::default()
        };
        Self {
            motions,
            previous: posture,
            current: posture,
            gait,
            tilt: Tilt::default(),
            idle: Idle::new(motions, random.u64(..)),
            attention: Attention::new(&mut random),
            reaction: None,
            emote_seconds: 0.0,
            facing,
            airborne: false,
            skidding: false,
            skating: false,
            seconds: random.f32() / BREATHS_PER_SECOND,
            crouch: Spring::new(3.6, 0.62),
            hat: Spring::new(2.6, 0.22),
            scarf: Spring::new(2.2, 0.35),
            sack: Spring::new(2.0, 0.3),
            random,
        }
    }

    pub fn react(&mut self, reaction: Reaction) {
        let is_reeling = matches!(self.reaction, Some((Reaction::Stagger, _)));
        if !is_reeling {
            self.reaction = Some((reaction, 0));
        }
        if reaction == Reaction::Stagger {
            self.hat.kick(self.facing * -700.0);
        }
    }

    /// Head over heels: clockwise for 1, and the other way for −1.
    pub fn tumble(&mut self, way: f32) {
        self.tilt.tumble(way);
    }

    /// From 0 when upright to 1 on the belly.
    pub fn prone(&self) -> f32 {
        self.tilt.prone
    }

    pub fn emote(&mut self, gesture: &'static Gesture) {
        self.idle.begin(gesture);
        self.emote_seconds = gesture.seconds + gesture.hold_seconds[0];
    }

    /// The newest posture.
    pub fn posture(&self) -> &Posture {
        &self.current
    }

    /// `blend` is how far the drawn moment is from the tick before the newest to the newest.
    pub fn pose(&self, blend: f32) -> Pose {
        self.previous.blend(&self.current, blend).solve()
    }

    /// That of [`Self::pose`], without the work of solving it.
    pub fn root(&self, blend: f32) -> Vec2 {
        self.previous.root.lerp(self.current.root, blend)
    }

    pub fn tick(&mut self, situation: &Situation) -> Footfalls {
        self.previous = self.current;
        // Every rhythm in here repeats within ten minutes, and a larger f32 would grow coarse.
        self.seconds = (self.seconds + TICK_SECONDS) % 600.0;
        self.reaction = (self.reaction.map(|(reaction, age)| (reaction, age + 1)))
            .filter(|(reaction, age)| *age <= reaction.ticks());

        let moved = situation.root - self.current.root - situation.carried;
        (self.current.root, self.current.build) = (situation.root, situation.build);
        let footfalls = self.move_legs(situation, moved);
        self.tilt.tick(situation, self.facing, &mut self.current);

        let is_idle = self.gait.walking < 0.1
            && !situation.airborne
            && situation.dive.is_none()
            && situation.hands == Hands::Free
            && situation.stance == Stance::Normal;
        let was_emoting = self.emote_seconds > 0.0;
        self.emote_seconds = (self.emote_seconds - TICK_SECONDS).max(0.0);
        if self.emote_seconds == 0.0 && (was_emoting || !is_idle) {
            self.idle.interrupt();
        }
        let gesture = self.idle.tick();
        self.move_trunk(situation, &gesture);
        self.move_arms(situation, &gesture);
        self.move_face(situation);
        self.move_trailing_things(moved);
        footfalls
    }

    fn move_legs(&mut self, situation: &Situation, moved: Vec2) -> Footfalls {
        let threshold = if self.skidding { SKID_SPEEDS.start } else { SKID_SPEEDS.end };
        let skidding = !situation.airborne && situation.steering * self.gait.speed < -threshold;
        let mut footfalls = Footfalls {
            step: None,
            took_off: situation.airborne && !self.airborne,
            landed: !situation.airborne && self.airborne,
            skidded: skidding && !self.skidding,
            swerved: false,
        };
        self.airborne = situation.airborne;
        self.skidding = skidding;
        self.skating =
            situation.on_ice && !situation.airborne && moved.x.abs() > SKATING_SPEED * TICK_SECONDS;
        if footfalls.landed {
            self.crouch.kick(640.0);
        }

        // A skidding figure keeps facing the way it slides, and turns once it has stopped.
        let may_turn = if situation.airborne { situation.can_swerve } else { !skidding };
        let steered = (situation.steering != 0.0 && may_turn).then_some(situation.steering);
        let facing = situation.facing.or(steered).unwrap_or(self.facing);
        footfalls.swerved = situation.airborne && facing != self.facing && steered == Some(facing);
        self.facing = facing;
        let turn = self.facing * lerp(RESTING_TURN, 1.0, self.gait.walking.max(self.tilt.prone));
        follow(&mut self.current.turn, turn, 0.45, 0.3);

        if self.tilt.prone > 0.3 {
            self.gait.lie(moved.x, self.current.turn, situation.dive == Some(Dive::Rise));
        } else if situation.airborne {
            self.gait.fly(moved, self.current.turn);
        } else if skidding {
            self.gait.skid(moved.x, self.current.turn);
        } else if self.skating {
            let is_pushing = situation.steering != 0.0;
            footfalls.step = self.gait.skate(moved.x, self.current.turn, is_pushing).then_some(0.0);
        } else {
            let landed = self.gait.walk(moved.x, &self.motions.gait);
            footfalls.step = landed.map(|side| self.gait.feet[side as usize].ankle.x);
        }
        self.current.feet = self.gait.feet;
        footfalls
    }

    fn wave(&self, hertz: f32) -> f32 {
        (TAU * hertz * self.seconds).sin()
    }

    fn move_trunk(&mut self, situation: &Situation, gesture: &Joints) {
        let (gait, style) = (&self.gait, &self.motions.gait);
        let striding = if situation.airborne || self.tilt.prone > 0.0 { 0.0 } else { gait.walking };
        let action = self.trunk_action(situation);
        let (lean, nod, crouch) = action.unwrap_or((gesture.torso, gesture.head, gesture.crouch));
        let breath = self.wave(BREATHS_PER_SECOND) * (1.0 - gait.walking);
        // A whole slide takes less than a second.
        let haste = if situation.dive.is_some() { 2.6 } else { 1.0 };
        let body = &mut self.current;

        let into_the_wind = gait.speed / 600.0 * lerp(9.0, 16.0, gait.running) * style.lean;
        let lean = lean * self.facing + into_the_wind * if action.is_some() { 0.3 } else { 1.0 };
        let aside =
            (situation.head_aside / (bones::TORSO + bones::NECK + bones::HEAD)).to_degrees();
        follow(&mut body.torso, lean + aside + 0.7 * breath, 0.3 * haste, 6.0 * haste);
        // The head keeps itself level, answers each step a little, and tips to what it watches.
        let glance = body.face.glance;
        let tilt = glance.y * 13.0 * body.turn + glance.x * 4.0;
        let nod = nod * self.facing - into_the_wind * 0.5 + 2.5 * striding * gait.stride() + tilt;
        follow(&mut body.head, nod, 0.3 * haste, 5.0 * haste);
        follow(&mut body.breadth, lerp(1.0, 0.55, gait.walking), 0.3, 0.1);
        follow(&mut body.twist, 3.5 * striding * gait.stride() * body.turn.abs(), 0.6, 2.0);

        let bounce = striding * style.bounce * lerp(3.5, 6.0, gait.running) * (gait.rise() - 0.3);
        let hip = lerp(STANDING_HIP, STRIDING_HIP, striding) + bounce + 0.6 * (breath - 1.0);
        let mut height = hip - self.crouch.tick(crouch).clamp(-1.0, crouch.max(20.0));
        // A planted foot must stay within the leg's reach, or it would be dragged.
        for side in Side::BOTH.into_iter().filter(|&side| body.feet[side as usize].planted) {
            let sideways = body.feet[side as usize].ankle.x - body.hip(side).x;
            let longest = bones::THIGH + bones::SHIN - 0.3;
            height = height
                .min(bones::ANKLE_HEIGHT + (longest.powi(2) - sideways.powi(2)).max(0.0).sqrt());
        }
        body.pelvis.y = -height.min(3.0 - body.pelvis.y);
        // With a heel right under the hip, the least movement would whip the knee round.
        for foot in &mut body.feet {
            foot.ankle.y = foot.ankle.y.max(body.pelvis.y + TIGHTEST_TUCK);
        }
    }

    fn move_arms(&mut self, situation: &Situation, gesture: &Joints) {
        for side in Side::BOTH {
            let forward = self.gait.stride() * side.sign() * self.motions.gait.arm_swing;
            let swinging = arms::swinging(forward, self.gait.running, self.current.turn);
            let base = ArmJoints::from(gesture.arms[side as usize])
                .mix(swinging, if self.emote_seconds > 0.0 { 0.0 } else { self.gait.walking });
            let eagerness = match situation.hands {
                _ if situation.dive.is_some() => 0.8,
                Hands::Hold(_) | Hands::Stow(_) | Hands::Balance(_) | Hands::Juggle(_) => 0.8,
                Hands::WindUp => 0.5,
                _ if matches!(self.reaction, Some((Reaction::Throw | Reaction::Toss, _))) => 0.8,
                _ => lerp(0.3, 0.6, self.gait.walking),
            };
            let target = self.arm_action(situation, side).unwrap_or(base);
            self.current.arms[side as usize].chase(target, eagerness);
        }
    }

    fn move_face(&mut self, situation: &Situation) {
        let head = self.current.on_torso(Vec2::NEG_Y * (bones::TORSO + bones::NECK + bones::HEAD));
        let ahead = (self.gait.walking > 0.5).then(|| vec2(self.facing * 30.0, 0.0));
        let towards = situation.look_at.map(|point| point - head).or(ahead);
        self.current.face.expression = self.expression(situation);
        self.attention.tick(&mut self.current.face, towards, &mut self.random);
    }

    fn move_trailing_things(&mut self, moved: Vec2) {
        let wind = self.gait.speed / 600.0 * (1.0 - 0.8 * self.tilt.prone);
        let turn = self.current.turn;
        // Rising drags things down and falling lifts them, behind the figure's back.
        let sinking =
            (moved.y + self.current.pelvis.y - self.previous.pelvis.y).clamp(-12.0, 12.0) * turn;
        let flutter = self.wave(5.5) * wind.abs();
        self.current.hat_swing = self.hat.tick(-wind * 12.0 + sinking * 2.2).clamp(-28.0, 28.0);
        self.current.scarf_swing =
            self.scarf.tick(turn * 22.0 + wind * 85.0 + sinking * 6.0) + flutter * 9.0;
        self.current.sack_swing = self.sack.tick(wind * 22.0 + sinking * 3.0).clamp(-40.0, 40.0);
    }
}
