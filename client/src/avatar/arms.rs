//! What the arms are doing, as a target for each, and the chase that blends between targets.

use glam::{Vec2, vec2};

use super::ik;
use super::skeleton::{ArmJoints, bones};
use super::{ArmAngles, Hands, Posture, Side, follow, lerp, wrap_degrees};

/// No joint of an arm turns further than this in one tick, so nothing ever snaps.
const MAX_DEGREES_PER_TICK: f32 = 26.0;
/// Where palms go on a gift, from its centre.
const GRIP: Vec2 = vec2(22.0, 10.0);
/// The same under a stack.
const UNDERHAND: Vec2 = vec2(15.0, 3.0);
const OPEN_ARMS: f32 = 38.0;

impl From<ArmAngles> for ArmJoints {
    fn from(ArmAngles { arm, forearm, hand }: ArmAngles) -> Self {
        Self { shoulder: arm, elbow: forearm - arm, wrist: hand - forearm }
    }
}

impl ArmJoints {
    pub(super) const fn new(shoulder: f32, elbow: f32) -> Self {
        Self { shoulder, elbow, wrist: 0.0 }
    }

    /// Written for a figure facing right, or for its right arm; −1 mirrors it.
    pub(super) fn scaled(self, factor: f32) -> Self {
        let Self { shoulder, elbow, wrist } = self;
        Self { shoulder: shoulder * factor, elbow: elbow * factor, wrist: wrist * factor }
    }

    pub(super) fn mix(self, other: Self, share: f32) -> Self {
        Self {
            shoulder: lerp(self.shoulder, other.shoulder, share),
            elbow: lerp(self.elbow, other.elbow, share),
            wrist: lerp(self.wrist, other.wrist, share),
        }
    }

    pub(super) fn chase(&mut self, target: Self, share: f32) {
        let shoulder = self.shoulder + wrap_degrees(target.shoulder - self.shoulder);
        follow(&mut self.shoulder, shoulder, share, MAX_DEGREES_PER_TICK);
        self.shoulder = wrap_degrees(self.shoulder);
        follow(&mut self.elbow, target.elbow.clamp(-165.0, 165.0), share, MAX_DEGREES_PER_TICK);
        follow(&mut self.wrist, target.wrist, share, MAX_DEGREES_PER_TICK);
    }
}

/// An arm swinging against its leg. `forward` runs from −1 to 1.
pub(super) fn swinging(forward: f32, running: f32, turn: f32) -> ArmJoints {
    let swing = lerp(44.0, 66.0, running) * forward;
    let bend = lerp(30.0, 76.0, running) + 12.0 * forward;
    ArmJoints::new(lerp(12.0, 22.0, running) - swing, -bend).scaled(turn)
}

/// The target that `hands` gives this arm, if it has one for it.
pub(super) fn target(hands: Hands, side: Side, body: &Posture) -> Option<ArmJoints> {
    let facing = body.turn.signum();
    let is_near = side == Side::near(body.turn);
    let grip = |gift: Vec2| gift + GRIP * vec2(side.sign(), 1.0);
    Some(match hands {
        // An open pair of arms, either side of the face, until the gift is there to close on.
        Hands::Reach(gift) => {
            let apart = (gift.x * side.sign() + GRIP.x).max(OPEN_ARMS);
            palm_at(vec2(apart * side.sign(), grip(gift).y), -side.sign(), side, body)
        }
        Hands::Balance(stack) => {
            palm_at(stack + UNDERHAND * vec2(side.sign(), 1.0), -facing, side, body)
        }
        Hands::Hold(gift) | Hands::Juggle(gift) => palm_at(grip(gift), -facing, side, body),
        Hands::Stow(gift) if is_near => {
            palm_at(gift + vec2(-8.0 * facing, 6.0), -facing, side, body)
        }
        Hands::Armed if is_near => ArmJoints::new(62.0, 88.0).scaled(facing),
        Hands::WindUp if is_near => {
            ArmJoints { shoulder: 122.0, elbow: 36.0, wrist: -30.0 }.scaled(facing)
        }
        Hands::WindUp => ArmJoints::new(-96.0, -14.0).scaled(facing),
        Hands::Free | Hands::Stow(_) | Hands::Armed => return None,
    })
}

fn palm_at(point: Vec2, bend_side: f32, side: Side, body: &Posture) -> ArmJoints {
    let [upper, lower] = [bones::UPPER_ARM, bones::FOREARM].map(|bone| bone * body.build.arms);
    let reach = ik::reach(upper, lower + bones::HAND, point - body.shoulder(side));
    let (shoulder, elbow) = reach.angles(bend_side);
    ArmJoints::new(shoulder, elbow)
}
