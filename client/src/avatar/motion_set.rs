//! A personality, as read from `assets/motions`: idle gestures, their odds, and a gait.

use serde::Deserialize;

use super::{Expression, lerp};

/// How far a resting arm stands off the body.
const REST_DEGREES: f32 = 11.0;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MotionSet {
    #[serde(default)]
    pub drowsy: bool,
    #[serde(default)]
    pub gait: GaitStyle,
    #[serde(rename = "gesture")]
    pub gestures: Vec<Gesture>,
}

/// Each is a factor on the ordinary gait.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct GaitStyle {
    pub bounce: f32,
    pub arm_swing: f32,
    pub knee_lift: f32,
    pub lean: f32,
}

impl Default for GaitStyle {
    fn default() -> Self {
        Self { bounce: 1.0, arm_swing: 1.0, knee_lift: 1.0, lean: 1.0 }
    }
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Gesture {
    pub name: String,
    pub odds: u32,
    pub seconds: f32,
    pub hold_seconds: [f32; 2],
    pub face: Expression,
    right: Option<ArmSpec>,
    left: Option<ArmSpec>,
    torso: f32,
    head: f32,
    crouch: f32,
    pub wiggle: Wiggle,
}

impl Default for Gesture {
    fn default() -> Self {
        Self {
            name: String::new(),
            odds: 0,
            seconds: 1.0,
            hold_seconds: [0.3, 1.2],
            face: Expression::Calm,
            right: None,
            left: None,
            torso: 0.0,
            head: 0.0,
            crouch: 0.0,
            wiggle: Wiggle::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ArmSpec {
    arm: Degrees,
    forearm: Option<Degrees>,
    hand: Option<Degrees>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged, expecting = "an angle: a number, [low, high] or \"within-arm\"")]
enum Degrees {
    Fixed(f32),
    Between([f32; 2]),
    Rule(Rule),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Rule {
    /// Anywhere within plus or minus the upper arm's angle.
    WithinArm,
}

/// A swing to and fro while a gesture is held, by these amounts.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wiggle {
    pub hertz: f32,
    right: ArmAngles,
    left: ArmAngles,
    torso: f32,
    head: f32,
    crouch: f32,
}

/// Each part's angle from hanging straight down, not from its parent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ArmAngles {
    pub arm: f32,
    pub forearm: f32,
    pub hand: f32,
}

/// Everything that a gesture moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Joints {
    /// Right, then left.
    pub arms: [ArmAngles; 2],
    /// Forwards, whichever way the figure faces.
    pub torso: f32,
    pub head: f32,
    /// Units by which the pelvis sinks.
    pub crouch: f32,
}

impl Joints {
    pub fn rest() -> Self {
        Gesture::default().target(&mut fastrand::Rng::with_seed(0))
    }

    pub(super) fn combine(&self, other: &Self, each: impl Fn(f32, f32) -> f32) -> Self {
        let arms = std::array::from_fn(|side| {
            let (own, other) = (self.arms[side], other.arms[side]);
            ArmAngles {
                arm: each(own.arm, other.arm),
                forearm: each(own.forearm, other.forearm),
                hand: each(own.hand, other.hand),
            }
        });
        let (torso, head) = (each(self.torso, other.torso), each(self.head, other.head));
        Self { arms, torso, head, crouch: each(self.crouch, other.crouch) }
    }

    fn all(&self) -> impl Iterator<Item = f32> + use<> {
        let arms = self.arms.into_iter().flat_map(|arm| [arm.arm, arm.forearm, arm.hand]);
        arms.chain([self.torso, self.head, self.crouch])
    }
}

impl Wiggle {
    pub(super) fn amounts(&self) -> Joints {
        let Self { right, left, torso, head, crouch, .. } = *self;
        Joints { arms: [right, left], torso, head, crouch }
    }
}

impl Gesture {
    pub fn target(&self, random: &mut fastrand::Rng) -> Joints {
        let mut draw = |degrees, arm: f32| match degrees {
            Degrees::Fixed(angle) => angle,
            Degrees::Between([low, high]) => lerp(low, high, random.f32()),
            Degrees::Rule(Rule::WithinArm) => lerp(-arm, arm, random.f32()),
        };
        let arms = [(self.right, REST_DEGREES), (self.left, -REST_DEGREES)].map(|(spec, rest)| {
            let Some(spec) = spec else {
                return ArmAngles { arm: rest, forearm: rest / 3.0, hand: rest / 3.0 };
            };
            let arm = draw(spec.arm, 0.0);
            let forearm = spec.forearm.map_or(arm, |degrees| draw(degrees, arm));
            let hand = spec.hand.map_or(forearm, |degrees| draw(degrees, arm));
            ArmAngles { arm, forearm, hand }
        });
        Joints { arms, torso: self.torso, head: self.head, crouch: self.crouch }
    }

    fn check(&self) -> Result<(), &'static str> {
        let sample = self.target(&mut fastrand::Rng::with_seed(0));
        let mut angles = sample.all().chain(self.wiggle.amounts().all());
        let is_short = |seconds: &f32| (0.0..=60.0).contains(seconds);
        if self.name.is_empty() || !(1..=1000).contains(&self.odds) {
            Err("needs a name, and odds from 1 to 1000")
        } else if !(0.1..=10.0).contains(&self.seconds) || !self.hold_seconds.iter().all(is_short) {
            Err("needs seconds from 0.1 to 10, and hold-seconds from 0 to 60")
        } else if !angles.all(|angle| angle.abs() <= 360.0)
            || !(0.0..=10.0).contains(&self.wiggle.hertz)
        {
            Err("needs angles within ±360, and hertz from 0 to 10")
        } else {
            Ok(())
        }
    }
}

impl MotionSet {
    pub fn parse(text: &str) -> Result<Self, String> {
        let set: Self = toml::from_str(text).map_err(|error| error.to_string())?;
        let GaitStyle { bounce, arm_swing, knee_lift, lean } = set.gait;
        if ![bounce, arm_swing, knee_lift, lean].iter().all(|factor| (0.0..=2.0).contains(factor)) {
            return Err("each number in gait must be from 0 to 2".to_owned());
        }
        if set.gestures.is_empty() {
            return Err("it needs at least one [[gesture]]".to_owned());
        }
        for gesture in &set.gestures {
            gesture
                .check()
                .map_err(|problem| format!("the gesture {:?} {problem}", gesture.name))?;
        }
        Ok(set)
    }

    pub fn pick(&self, random: &mut fastrand::Rng) -> &Gesture {
        let mut lot = random.u32(..self.gestures.iter().map(|gesture| gesture.odds).sum::<u32>());
        let drawn = self.gestures.iter().find(|gesture| {
            let wins = lot < gesture.odds;
            lot = lot.saturating_sub(gesture.odds);
            wins
        });
        drawn.unwrap_or(&self.gestures[0])
    }
}
