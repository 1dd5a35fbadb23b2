//! The one skeleton. Each joint is placed from its parent, so none can ever open.

use glam::{Affine2, Vec2, vec2};

use super::face::Face;
use super::ik::{self, direction};
use super::{Build, lerp, wrap_degrees};

/// Lengths in arena units. The pictures in `assets` are drawn to these.
pub mod bones {
    pub const ANKLE_HEIGHT: f32 = 10.0;
    pub const SHIN: f32 = 26.0;
    pub const THIGH: f32 = 27.0;
    pub const PELVIS: f32 = 6.0;
    pub const TORSO: f32 = 44.0;
    pub const SHOULDER_HEIGHT: f32 = 36.0;
    pub const NECK: f32 = 6.0;
    /// From the top of the neck to the middle of the head.
    pub const HEAD: f32 = 26.0;
    pub const HEAD_RADIUS: f32 = 31.0;
    pub const UPPER_ARM: f32 = 24.0;
    pub const FOREARM: f32 = 22.0;
    /// From the wrist to the middle of the palm.
    pub const HAND: f32 = 8.0;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Right,
    Left,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Right, Self::Left];

    /// The side of the screen that it is on.
    pub const fn sign(self) -> f32 {
        match self {
            Self::Right => -1.0,
            Self::Left => 1.0,
        }
    }

    /// The side nearer to the viewer, for a figure that faces the way of `turn`.
    pub fn near(turn: f32) -> Self {
        if turn >= 0.0 { Self::Right } else { Self::Left }
    }

    pub const fn other(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
        }
    }
}

/// An arm's joints: the shoulder's angle on screen, and the others from their parents.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ArmJoints {
    pub shoulder: f32,
    pub elbow: f32,
    pub wrist: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Foot {
    pub ankle: Vec2,
    pub pitch: f32,
    pub planted: bool,
}

/// What the animator decides. Unlike a pose, two of these can be blended without harm.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Posture {
    pub build: Build,
    /// The point between the feet, in the picture.
    pub root: Vec2,
    /// The whole body is turned by this about its middle, and then lowered by `sink`.
    pub roll: f32,
    pub sink: f32,
    /// −1 faces left, 0 the viewer, 1 right.
    pub turn: f32,
    /// 1 at rest; less when moving, as the body is seen more from the side.
    pub breadth: f32,
    /// How far the shoulders are wrung against the hips.
    pub twist: f32,
    /// This and the feet are where the plain build has them.
    pub pelvis: Vec2,
    pub torso: f32,
    /// The head's angle from the torso's.
    pub head: f32,
    pub arms: [ArmJoints; 2],
    pub feet: [Foot; 2],
    pub face: Face,
    pub hat_swing: f32,
    pub scarf_swing: f32,
    pub sack_swing: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Arm {
    pub shoulder: Vec2,
    pub elbow: Vec2,
    pub wrist: Vec2,
    pub palm: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub hip: Vec2,
    pub knee: Vec2,
    /// How far the knee points out of the picture. It swings round as the figure turns.
    pub knee_depth: f32,
    pub ankle: Vec2,
}

/// Every joint's position, in the posture's frame.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub posture: Posture,
    pub pelvis: Vec2,
    pub waist: Vec2,
    pub neck: Vec2,
    pub skull: Vec2,
    /// The middle of the head.
    pub head: Vec2,
    pub arms: [Arm; 2],
    pub legs: [Leg; 2],
}

impl Posture {
    pub(super) const PIVOT_HEIGHT: f32 = 88.0;

    /// From the joints' own units to the picture.
    pub fn frame(&self) -> Affine2 {
        let pivot = Vec2::NEG_Y * Self::PIVOT_HEIGHT;
        let middle = self.root + pivot + Vec2::Y * self.sink;
        Affine2::from_angle_translation(self.roll.to_radians(), middle)
            * Affine2::from_translation(-pivot)
    }

    pub fn blend(&self, next: &Self, share: f32) -> Self {
        let mix = |part: fn(&Self) -> f32| lerp(part(self), part(next), share);
        let arms = std::array::from_fn(|side| {
            let (from, to) = (self.arms[side], next.arms[side]);
            let shoulder = from.shoulder + wrap_degrees(to.shoulder - from.shoulder) * share;
            ArmJoints { shoulder, ..from.mix(to, share) }
        });
        let feet = std::array::from_fn(|side| {
            let (from, to) = (self.feet[side], next.feet[side]);
            Foot {
                ankle: from.ankle.lerp(to.ankle, share),
                pitch: lerp(from.pitch, to.pitch, share),
                planted: from.planted && to.planted,
            }
        });
        let gaze = self.face.gaze.lerp(next.face.gaze, share);
        let glance = self.face.glance.lerp(next.face.glance, share);
        Self {
            build: next.build,
            root: self.root.lerp(next.root, share),
            roll: self.roll + wrap_degrees(next.roll - self.roll) * share,
            sink: mix(|posture| posture.sink),
            turn: mix(|posture| posture.turn),
            breadth: mix(|posture| posture.breadth),
            twist: mix(|posture| posture.twist),
            pelvis: self.pelvis.lerp(next.pelvis, share),
            torso: mix(|posture| posture.torso),
            head: mix(|posture| posture.head),
            arms,
            feet,
            face: Face { gaze, glance, ..next.face },
            hat_swing: mix(|posture| posture.hat_swing),
            scarf_swing: mix(|posture| posture.scarf_swing),
            sack_swing: mix(|posture| posture.sack_swing),
        }
    }

    /// A point given in the torso's own frame, whose origin is the waist.
    pub fn on_torso(&self, point: Vec2) -> Vec2 {
        let waist =
            self.build.on_legs(self.pelvis) - direction(self.pelvis_angle()) * bones::PELVIS;
        waist + Vec2::from_angle(self.torso.to_radians()).rotate(point * self.build.trunk_scale())
    }

    /// How far round to its front a thing is that it holds: −1 on the left, and 1 on the right.
    pub fn frontage(&self) -> f32 {
        (self.turn * 1.7).clamp(-1.0, 1.0)
    }

    pub fn pelvis_angle(&self) -> f32 {
        self.torso / 2.0
    }

    pub fn shoulder(&self, side: Side) -> Vec2 {
        let out = 18.0 * self.breadth + self.twist;
        self.on_torso(vec2(side.sign() * out, -bones::SHOULDER_HEIGHT))
    }

    /// Where the plain build has it.
    pub fn hip(&self, side: Side) -> Vec2 {
        self.pelvis + Vec2::X * side.sign() * 8.0 * self.breadth
    }

    pub fn solve(&self) -> Pose {
        let neck = self.on_torso(Vec2::NEG_Y * bones::TORSO);
        let skull = neck - direction(self.torso + self.head / 2.0) * bones::NECK;
        Pose {
            posture: *self,
            pelvis: self.build.on_legs(self.pelvis),
            waist: self.on_torso(Vec2::ZERO),
            neck,
            skull,
            head: skull - direction(self.torso + self.head) * bones::HEAD * self.build.head[1],
            arms: Side::BOTH.map(|side| self.arm(side)),
            legs: Side::BOTH.map(|side| self.leg(side)),
        }
    }

    pub fn arm(&self, side: Side) -> Arm {
        let (joints, length) = (self.arms[side as usize], self.build.arms);
        let shoulder = self.shoulder(side);
        let elbow = shoulder + direction(joints.shoulder) * bones::UPPER_ARM * length;
        let wrist = elbow + direction(joints.shoulder + joints.elbow) * bones::FOREARM * length;
        let palm = wrist + direction(joints.shoulder + joints.elbow + joints.wrist) * bones::HAND;
        Arm { shoulder, elbow, wrist, palm }
    }

    fn leg(&self, side: Side) -> Leg {
        let hip = self.hip(side);
        let reach = ik::reach(bones::THIGH, bones::SHIN, self.feet[side as usize].ankle - hip);
        let (out, along) = reach.splay.to_radians().sin_cos();
        let (sideways, towards_viewer) = (self.turn * 90.0).to_radians().sin_cos();
        let knee = direction(reach.aim) * along + direction(reach.aim - 90.0) * out * sideways;
        let wider = (hip - self.pelvis) * (self.build.girth - 1.0);
        Leg {
            hip: self.build.on_legs(hip + wider),
            knee: self.build.on_legs(hip + wider / 2.0 + knee * bones::THIGH),
            knee_depth: out * towards_viewer * bones::THIGH,
            ankle: self.build.on_legs(hip + direction(reach.aim) * reach.distance),
        }
    }
}
