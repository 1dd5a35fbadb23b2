//! Two-bone inverse kinematics.

use glam::{Vec2, vec2};

/// The way a limb at this angle points.
pub fn direction(degrees: f32) -> Vec2 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    vec2(-sin, cos)
}

/// The angle of a limb that points this way.
pub fn angle(direction: Vec2) -> f32 {
    (-direction.x).atan2(direction.y).to_degrees()
}

/// Two bones bent to reach a target, before a side has been chosen for the joint between them.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// The angle from the root to the tip.
    pub aim: f32,
    /// From the root to the tip: to the target, if that is in reach.
    pub distance: f32,
    /// How far the first bone turns off the aim, and the second back from the first. Never negative.
    pub splay: f32,
    pub bend: f32,
}

/// Solves for a `target` measured from the root. The caller picks the side, so it cannot flip.
pub fn reach(first: f32, second: f32, target: Vec2) -> Reach {
    let distance = target.length().min(first + second).max((first - second).abs().max(0.001));
    let corner = |one: f32, other: f32, opposite: f32| {
        let cosine = (one * one + other * other - opposite * opposite) / (2.0 * one * other);
        cosine.clamp(-1.0, 1.0).acos().to_degrees()
    };
    Reach {
        aim: angle(target),
        distance,
        splay: corner(first, distance, second),
        bend: 180.0 - corner(first, second, distance),
    }
}

impl Reach {
    /// The first bone's angle, and the second's from the first. `side` is 1 or −1, the way it bends.
    pub fn angles(self, side: f32) -> (f32, f32) {
        (self.aim - side * self.splay, side * self.bend)
    }
}
