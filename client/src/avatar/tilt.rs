//! The whole body's turn: onto the belly, into a swerve, or head over heels.

use super::{Dive, Posture, Situation, follow, smoothstep, wrap_degrees};

const PRONE_DEGREES: f32 = 82.0;
/// Lying down, the feet are this far off the floor.
const PRONE_CLEARANCE: f32 = 13.0;
/// A wide figure lies higher.
const CLEARANCE_PER_GIRTH: f32 = 20.0;
const BANK_DEGREES: f32 = 15.0;
const RISE_TICKS: f32 = 20.0;
/// A little less than a knocked player is in the air.
const TUMBLE_TICKS: f32 = 27.0;

#[derive(Debug, Default)]
pub(super) struct Tilt {
    /// From 0 when upright to 1 on the belly.
    pub prone: f32,
    /// The way that the head points there.
    heading: f32,
    bank: f32,
    /// The way of a tumble, and the share of it that is done.
    tumble: Option<(f32, f32)>,
}

impl Tilt {
    pub fn tumble(&mut self, way: f32) {
        self.tumble.get_or_insert((way, 0.0));
    }

    pub fn is_tumbling(&self) -> bool {
        self.tumble.is_some()
    }

    pub fn tick(&mut self, situation: &Situation, facing: f32, body: &mut Posture) {
        if self.prone == 0.0 {
            self.heading = facing;
        }
        let change = match situation.dive {
            Some(Dive::Glide) => 0.22,
            Some(Dive::Rise) => -1.0 / RISE_TICKS,
            Some(Dive::Crouch) | None => -0.2,
        };
        self.prone = (self.prone + change).clamp(0.0, 1.0);
        let is_swerving = situation.airborne && situation.can_swerve && situation.dive.is_none();
        let bank = if is_swerving { situation.steering * BANK_DEGREES } else { 0.0 };
        follow(&mut self.bank, bank, if situation.airborne { 0.16 } else { 0.5 }, 6.0);
        self.tumble = (self.tumble.map(|(way, done)| (way, done + 1.0 / TUMBLE_TICKS)))
            .filter(|(_, done)| *done < 1.0);

        let lying = smoothstep(self.prone);
        let pitch = lying * PRONE_DEGREES;
        let spin = self.tumble.map_or(0.0, |(way, done)| way * 180.0 * (done + smoothstep(done)));
        body.roll = wrap_degrees(pitch * self.heading + self.bank + spin);
        let clearance = PRONE_CLEARANCE + CLEARANCE_PER_GIRTH * (body.build.waist() - 1.0).max(0.0);
        body.sink = Posture::PIVOT_HEIGHT * (1.0 - pitch.to_radians().cos()) - clearance * lying;
    }
}
