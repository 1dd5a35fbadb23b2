//! What each action asks of the trunk, the arms and the face. In each, the first that applies wins.

use glam::{Vec2, vec2};

use super::Animator;
use crate::avatar::skeleton::ArmJoints;
use crate::avatar::{Dive, Expression, Hands, Reaction, Side, Situation, Stance, arms, lerp};

/// A stack that leans this much of the way to falling is a worry.
const WORRYING_SWAY: f32 = 0.55;
/// Hands that go lower than this need the knees and the back to bend.
const STOOPING_HEIGHT: f32 = 80.0;

impl Animator {
    /// Forward lean and nod in degrees, and crouch in units.
    pub(super) fn trunk_action(&self, situation: &Situation) -> Option<(f32, f32, f32)> {
        Some(match (self.reaction, situation.hands, situation.stance) {
            _ if self.tilt.is_tumbling() => (14.0, 12.0, 16.0),
            _ if situation.dive == Some(Dive::Crouch) => (52.0, -38.0, 30.0),
            _ if situation.dive == Some(Dive::Glide) => (-12.0, -46.0, 0.0),
            _ if situation.dive == Some(Dive::Rise) => (
                lerp(24.0, -24.0, self.tilt.prone),
                -34.0 * self.tilt.prone,
                20.0 * (1.0 - self.tilt.prone),
            ),
            (Some((Reaction::Stagger, _)), ..) => {
                (-17.0 + 8.0 * self.wave(3.5), -10.0 * self.wave(3.5), 9.0)
            }
            (Some((Reaction::Throw, _)), ..) => (22.0, -10.0, 6.0),
            (_, Hands::WindUp, _) => (-17.0, 10.0, 5.0),
            (Some((Reaction::Heave, ..9)), ..) => (-16.0, 6.0, 14.0),
            (Some((Reaction::Heave, _)), ..) => (14.0, -16.0, 0.0),
            (Some((Reaction::Soar, _)), ..) => (-7.0, -14.0, 0.0),
            (Some((Reaction::Toss, _)), ..) => (10.0, -16.0, 0.0),
            (_, Hands::Balance(at), _) => {
                let height = -at.y / (STOOPING_HEIGHT + situation.build.shoulder_rise());
                let (stoop, sway) = ((1.0 - height).clamp(0.0, 1.0), situation.sway * self.facing);
                // Leaning back from it, and sinking at the knees to get under it again.
                (
                    lerp(-9.0 - 9.0 * sway, 54.0, stoop),
                    lerp(-10.0, -24.0, stoop),
                    lerp(4.0 + 12.0 * sway.abs(), 20.0, stoop),
                )
            }
            (_, Hands::Juggle(_), _) => {
                (-15.0, -8.0 + 6.0 * self.wave(5.0), 7.0 + 5.0 * self.wave(5.0))
            }
            (Some((Reaction::Cheer, _)), ..) => (-6.0, -12.0, 0.0),
            _ if self.skidding => (-24.0, 10.0, 9.0),
            (_, Hands::Hold(_), _) => (-5.0, 7.0, 7.0),
            (_, Hands::Reach(at), _) => ((at.x * self.facing * 0.16).clamp(-9.0, 12.0), -7.0, 0.0),
            (Some((Reaction::NearMiss, _)), ..) => (-6.0, 8.0 * self.wave(2.5), 4.0),
            _ if situation.is_burdened => (25.0, -16.0, 11.0),
            _ if self.skating && situation.steering != 0.0 => (23.0, -17.0, 8.0),
            _ if self.skating => (7.0 * self.wave(1.7), -5.0 * self.wave(1.7), 7.0),
            (.., Stance::Victory) => (-3.0 + 4.0 * self.wave(0.8), -8.0, 0.0),
            (.., Stance::Applause) => (1.0, 3.0 * self.wave(0.5), 1.5 + 1.5 * self.wave(1.5)),
            (.., Stance::Defeat) => (13.0, 17.0 + 3.0 * self.wave(0.4), 6.0),
            (.., Stance::Riding) => (16.0 + 3.0 * self.wave(0.6), 10.0, 8.0),
            (.., Stance::Normal) => return None,
        })
    }

    pub(super) fn arm_action(&self, situation: &Situation, side: Side) -> Option<ArmJoints> {
        let is_near = side == Side::near(self.current.turn);
        let outwards = |shoulder, elbow| Some(ArmJoints::new(shoulder, elbow).scaled(-side.sign()));
        let forwards = |shoulder, elbow| Some(ArmJoints::new(shoulder, elbow).scaled(-self.facing));
        let alternating = |hertz| self.wave(hertz) * side.sign();
        let busy = arms::target(situation.hands, side, &self.current);
        match (self.reaction, situation.stance) {
            _ if self.tilt.is_tumbling() => outwards(100.0 + 30.0 * alternating(5.0), 20.0),
            _ if situation.dive == Some(Dive::Crouch) => {
                forwards(if is_near { 84.0 } else { 104.0 }, 6.0)
            }
            _ if situation.dive == Some(Dive::Glide) => {
                forwards(if is_near { 144.0 } else { 158.0 }, 16.0)
            }
            _ if situation.dive == Some(Dive::Rise) => {
                forwards(lerp(25.0, 125.0, self.tilt.prone), 30.0)
            }
            (Some((Reaction::Stagger, _)), _) => outwards(105.0 + 38.0 * alternating(4.0), 30.0),
            // Over the top first, or the arm would take the short way round, underarm.
            (Some((Reaction::Throw, ..=2)), _) if is_near => forwards(175.0, 20.0),
            (Some((Reaction::Throw, age)), _) if is_near => forwards(125.0 - 5.0 * age as f32, 4.0),
            (Some((Reaction::Throw, _)), _) => forwards(-40.0, 40.0),
            (Some((Reaction::Heave, ..9)), _) => forwards(-45.0, 30.0),
            (Some((Reaction::Heave, _)), _) => forwards(if is_near { 105.0 } else { 130.0 }, 5.0),
            (Some((Reaction::Toss, age)), _) => {
                forwards((80.0 + 12.0 * age as f32).min(135.0), 8.0)
            }
            _ if busy.is_some() => busy,
            (Some((Reaction::Soar, _)), _) => outwards(142.0 + 10.0 * alternating(5.0), 8.0),
            (Some((Reaction::Cheer, _)), _) | (_, Stance::Victory) => {
                outwards(138.0 + 14.0 * alternating(1.6), 22.0)
            }
            (_, Stance::Applause) => {
                let apart = 15.0 - 7.0 * self.wave(3.0);
                let middle = vec2(26.0 * self.facing - side.sign() * apart, -112.0);
                let middle = middle - Vec2::Y * situation.build.shoulder_rise();
                arms::target(Hands::Hold(middle), side, &self.current)
            }
            (_, Stance::Riding) => forwards(if is_near { 40.0 } else { 62.0 }, 30.0),
            (_, Stance::Defeat) => forwards(6.0 + 3.0 * self.wave(0.4), 4.0),
            (Some((Reaction::NearMiss, ..30)), _) if self.gait.walking < 0.6 => {
                outwards(112.0, 88.0)
            }
            // The leading arm points the way of a swerve.
            _ if situation.airborne && situation.can_swerve && situation.steering != 0.0 => {
                forwards(if is_near { -60.0 } else { 125.0 }, 14.0)
            }
            _ if situation.airborne => outwards(112.0, 32.0),
            _ if self.skidding => forwards(if is_near { -70.0 } else { 95.0 }, 25.0),
            _ if situation.is_burdened => forwards(if is_near { -12.0 } else { 20.0 }, 105.0),
            _ if self.skating && situation.steering == 0.0 => {
                outwards(84.0 + 22.0 * alternating(1.7), 12.0)
            }
            _ => None,
        }
    }

    pub(super) fn expression(&self, situation: &Situation) -> Expression {
        match (self.reaction, situation.hands, situation.stance) {
            (Some((Reaction::Stagger, _)), ..) => Expression::Dizzy,
            _ if self.tilt.is_tumbling() || situation.is_sore => Expression::Dismay,
            _ if situation.sway.abs() > WORRYING_SWAY => Expression::Dismay,
            (_, Hands::Juggle(_), _) => Expression::Dismay,
            (Some((Reaction::Delight | Reaction::Heave | Reaction::Cheer, _)), ..)
            | (.., Stance::Victory) => Expression::Joy,
            _ if situation.dive.is_some() => Expression::Determined,
            (Some((Reaction::Soar | Reaction::Toss, _)), ..) => Expression::Eager,
            (Some((Reaction::NearMiss, _)), ..) => Expression::Dismay,
            (Some((Reaction::Throw, _)), ..) | (_, Hands::WindUp | Hands::Hold(_), _) => {
                Expression::Determined
            }
            (_, Hands::Reach(_) | Hands::Balance(_), _) => Expression::Eager,
            (.., Stance::Riding) => Expression::Determined,
            (.., Stance::Defeat) => Expression::Sad,
            _ if self.emote_seconds > 0.0 => self.idle.expression(),
            _ if self.gait.running > 0.5 || situation.is_burdened => Expression::Determined,
            _ if situation.look_at.is_some() => Expression::Calm,
            _ => self.idle.expression(),
        }
    }
}
