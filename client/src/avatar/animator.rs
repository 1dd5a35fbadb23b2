//! Layers a figure's motion: the legs' gait, idling above it, and actions above that.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Vec2, vec2};

use super::face::Attention;
use super::gait::Gait;
use super::skeleton::{ArmJoints, bones};
use super::{
    Expression, Gesture, Idle, Joints, MotionSet, Pose, Posture, Side, Spring, TICK_SECONDS, arms,
    follow, lerp,
};

const STANDING_HIP: f32 = 62.0;
const STRIDING_HIP: f32 = 56.0;
const TIGHTEST_TUCK: f32 = 22.0;
/// How far a standing figure is turned from the viewer.
const RESTING_TURN: f32 = 0.6;
const BREATHS_PER_SECOND: f32 = 0.3;
/// Steering against more than the higher speed starts a skid, which lasts down to the lower.
const SKID_SPEEDS: Range<f32> = 90.0..400.0;

/// What the hands are busy with. Points are a gift's centre, from the figure's root.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hands {
    #[default]
    Free,
    Reach(Vec2),
    Hold(Vec2),
    Stow(Vec2),
    /// Carrying an ornament.
    Armed,
    WindUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stance {
    #[default]
    Normal,
    Victory,
    Applause,
    Defeat,
}

/// Something that has just happened, and plays out by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Delight,
    Throw,
    Stagger,
    NearMiss,
}

impl Reaction {
    const fn ticks(self) -> u32 {
        match self {
            Self::Delight => 34,
            Self::Throw => 16,
            Self::Stagger => 36,
            Self::NearMiss => 40,
        }
    }
}

/// Everything that a figure knows on one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Situation {
    /// The point between the feet, in the picture.
    pub root: Vec2,
    pub airborne: bool,
    /// The way that the player is pushing: −1, 0 or 1.
    pub steering: f32,
    /// The way to face, when that is not the way of travel.
    pub facing: Option<f32>,
    /// From the root.
    pub look_at: Option<Vec2>,
    pub hands: Hands,
    pub stance: Stance,
}

/// What the feet did on one tick, for prints, puffs and sounds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footfalls {
    /// Where a foot came down, along the ground from the root.
    pub step: Option<f32>,
    pub took_off: bool,
    pub landed: bool,
    pub skidded: bool,
}

#[derive(Debug)]
pub struct Animator {
    motions: &'static MotionSet,
    previous: Posture,
    current: Posture,
    gait: Gait,
    pub idle: Idle,
    attention: Attention,
    reaction: Option<(Reaction, u32)>,
    /// While this runs, the idle layer has an emote on it, which walking does not interrupt.
    emote_seconds: f32,
    facing: f32,
    airborne: bool,
    skidding: bool,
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
            idle: Idle::new(motions, random.u64(..)),
            attention: Attention::new(&mut random),
            reaction: None,
            emote_seconds: 0.0,
            facing,
            airborne: false,
            skidding: false,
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

    pub fn tick(&mut self, situation: &Situation) -> Footfalls {
        self.previous = self.current;
        // Every rhythm in here repeats within ten minutes, and a larger f32 would grow coarse.
        self.seconds = (self.seconds + TICK_SECONDS) % 600.0;
        self.reaction = (self.reaction.map(|(reaction, age)| (reaction, age + 1)))
            .filter(|(reaction, age)| *age <= reaction.ticks());

        let moved = situation.root - self.current.root;
        self.current.root = situation.root;
        let footfalls = self.move_legs(situation, moved);

        let is_idle = self.gait.walking < 0.1
            && !situation.airborne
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
        };
        self.airborne = situation.airborne;
        self.skidding = skidding;
        if footfalls.landed {
            self.crouch.kick(640.0);
        }

        // A skidding figure keeps facing the way it slides, and turns once it has stopped.
        let steered = (situation.steering != 0.0 && !skidding && !situation.airborne)
            .then_some(situation.steering);
        self.facing = situation.facing.or(steered).unwrap_or(self.facing);
        let turn = self.facing * lerp(RESTING_TURN, 1.0, self.gait.walking);
        follow(&mut self.current.turn, turn, 0.45, 0.3);

        if situation.airborne {
            self.gait.fly(moved, self.current.turn);
        } else if skidding {
            self.gait.skid(moved.x, self.current.turn);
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

    /// Forward lean and nod in degrees, and crouch in units.
    fn trunk_action(&self, situation: &Situation) -> Option<(f32, f32, f32)> {
        Some(match (self.reaction, situation.hands, situation.stance) {
            (Some((Reaction::Stagger, _)), ..) => {
                (-17.0 + 8.0 * self.wave(3.5), -10.0 * self.wave(3.5), 9.0)
            }
            (Some((Reaction::Throw, _)), ..) => (22.0, -10.0, 6.0),
            (_, Hands::WindUp, _) => (-17.0, 10.0, 5.0),
            _ if self.skidding => (-24.0, 10.0, 9.0),
            (_, Hands::Hold(_), _) => (-5.0, 7.0, 7.0),
            (_, Hands::Reach(at), _) => ((at.x * self.facing * 0.16).clamp(-9.0, 12.0), -7.0, 0.0),
            (Some((Reaction::NearMiss, _)), ..) => (-6.0, 8.0 * self.wave(2.5), 4.0),
            (.., Stance::Victory) => (-3.0 + 4.0 * self.wave(0.8), -8.0, 0.0),
            (.., Stance::Applause) => (1.0, 3.0 * self.wave(0.5), 1.5 + 1.5 * self.wave(1.5)),
            (.., Stance::Defeat) => (13.0, 17.0 + 3.0 * self.wave(0.4), 6.0),
            (.., Stance::Normal) => return None,
        })
    }

    fn move_trunk(&mut self, situation: &Situation, gesture: &Joints) {
        let (gait, style) = (&self.gait, &self.motions.gait);
        let striding = if situation.airborne { 0.0 } else { gait.walking };
        let action = self.trunk_action(situation);
        let (lean, nod, crouch) = action.unwrap_or((gesture.torso, gesture.head, gesture.crouch));
        let breath = self.wave(BREATHS_PER_SECOND) * (1.0 - gait.walking);
        let body = &mut self.current;

        let into_the_wind = gait.speed / 600.0 * lerp(9.0, 16.0, gait.running) * style.lean;
        let lean = lean * self.facing + into_the_wind * if action.is_some() { 0.3 } else { 1.0 };
        follow(&mut body.torso, lean + 0.7 * breath, 0.3, 6.0);
        // The head keeps itself level, answers each step a little, and tips to what it watches.
        let glance = body.face.glance;
        let tilt = glance.y * 13.0 * body.turn + glance.x * 4.0;
        let nod = nod * self.facing - into_the_wind * 0.5 + 2.5 * striding * gait.stride() + tilt;
        follow(&mut body.head, nod, 0.3, 5.0);
        follow(&mut body.breadth, lerp(1.0, 0.55, gait.walking), 0.3, 0.1);
        follow(&mut body.twist, 3.5 * striding * gait.stride() * body.turn.abs(), 0.6, 2.0);

        let bounce = striding * style.bounce * lerp(3.5, 6.0, gait.running) * (gait.rise() - 0.3);
        let hip = lerp(STANDING_HIP, STRIDING_HIP, striding) + bounce + 0.6 * (breath - 1.0);
        let mut height = hip - self.crouch.tick(crouch).clamp(-1.0, 20.0);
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

    fn arm_action(&self, situation: &Situation, side: Side) -> Option<ArmJoints> {
        let is_near = side == Side::near(self.current.turn);
        let outwards = |shoulder, elbow| Some(ArmJoints::new(shoulder, elbow).scaled(-side.sign()));
        let forwards = |shoulder, elbow| Some(ArmJoints::new(shoulder, elbow).scaled(-self.facing));
        let alternating = |hertz| self.wave(hertz) * side.sign();
        let busy = arms::target(situation.hands, side, &self.current);
        match (self.reaction, situation.stance) {
            (Some((Reaction::Stagger, _)), _) => outwards(105.0 + 38.0 * alternating(4.0), 30.0),
            // Over the top first, or the arm would take the short way round, underarm.
            (Some((Reaction::Throw, ..=2)), _) if is_near => forwards(175.0, 20.0),
            (Some((Reaction::Throw, age)), _) if is_near => forwards(125.0 - 5.0 * age as f32, 4.0),
            (Some((Reaction::Throw, _)), _) => forwards(-40.0, 40.0),
            _ if busy.is_some() => busy,
            (_, Stance::Victory) => outwards(138.0 + 14.0 * alternating(1.6), 22.0),
            (_, Stance::Applause) => {
                let apart = 15.0 - 7.0 * self.wave(3.0);
                let middle = vec2(26.0 * self.facing - side.sign() * apart, -112.0);
                arms::target(Hands::Hold(middle), side, &self.current)
            }
            (_, Stance::Defeat) => forwards(6.0 + 3.0 * self.wave(0.4), 4.0),
            (Some((Reaction::NearMiss, ..30)), _) if self.gait.walking < 0.6 => {
                outwards(112.0, 88.0)
            }
            _ if situation.airborne => outwards(112.0, 32.0),
            _ if self.skidding => forwards(if is_near { -70.0 } else { 95.0 }, 25.0),
            _ => None,
        }
    }

    fn move_arms(&mut self, situation: &Situation, gesture: &Joints) {
        for side in Side::BOTH {
            let forward = self.gait.stride() * side.sign() * self.motions.gait.arm_swing;
            let swinging = arms::swinging(forward, self.gait.running, self.current.turn);
            let base = ArmJoints::from(gesture.arms[side as usize])
                .mix(swinging, if self.emote_seconds > 0.0 { 0.0 } else { self.gait.walking });
            let eagerness = match situation.hands {
                Hands::Hold(_) | Hands::Stow(_) => 0.8,
                Hands::WindUp => 0.5,
                _ if matches!(self.reaction, Some((Reaction::Throw, _))) => 0.8,
                _ => lerp(0.3, 0.6, self.gait.walking),
            };
            let target = self.arm_action(situation, side).unwrap_or(base);
            self.current.arms[side as usize].chase(target, eagerness);
        }
    }

    fn move_face(&mut self, situation: &Situation) {
        let expression = match (self.reaction, situation.hands, situation.stance) {
            (Some((Reaction::Stagger, _)), ..) => Expression::Dizzy,
            (Some((Reaction::Delight, _)), ..) | (.., Stance::Victory) => Expression::Joy,
            (Some((Reaction::NearMiss, _)), ..) => Expression::Dismay,
            (Some((Reaction::Throw, _)), ..) | (_, Hands::WindUp | Hands::Hold(_), _) => {
                Expression::Determined
            }
            (_, Hands::Reach(_), _) => Expression::Eager,
            (.., Stance::Defeat) => Expression::Sad,
            _ if self.emote_seconds > 0.0 => self.idle.expression(),
            _ if self.gait.running > 0.5 => Expression::Determined,
            _ if situation.look_at.is_some() => Expression::Calm,
            _ => self.idle.expression(),
        };
        let head = self.current.on_torso(Vec2::NEG_Y * (bones::TORSO + bones::NECK + bones::HEAD));
        let ahead = (self.gait.walking > 0.5).then(|| vec2(self.facing * 30.0, 0.0));
        let towards = situation.look_at.map(|point| point - head).or(ahead);
        self.current.face.expression = expression;
        self.attention.tick(&mut self.current.face, towards, &mut self.random);
    }

    fn move_trailing_things(&mut self, moved: Vec2) {
        let wind = self.gait.speed / 600.0;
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
