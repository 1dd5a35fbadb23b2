//! The way of a caught gift: into the hands, and round the body into the sack.

use glam::{Vec2, vec2};

use super::{Hands, Posture, ease_out, lerp, smoothstep};

const GATHER_TICKS: f32 = 9.0;
const STOW_TICKS: f32 = 18.0;
/// Where a figure that faces right holds a gift, from its root.
const HELD_AT: Vec2 = vec2(40.0, -90.0);
/// The swing dips past the belt and rises behind the back, which keeps the face in view.
const SWING: [Vec2; 2] = [vec2(0.0, -44.0), vec2(-84.0, -150.0)];
/// Any higher, and a gift would reach over the face.
const CHIN_Y: f32 = -106.0;
const SACK_MOUTH: Vec2 = vec2(-38.0, -100.0);

#[derive(Clone, Copy, Debug)]
pub struct Carry {
    /// Where the gift is, from the carrier's root.
    pub position: Vec2,
    pub scale: f32,
    /// Until the catch is certain, the gift stays in the hands.
    pub may_stow: bool,
    /// So it does for as long as it can be passed.
    pub is_kept: bool,
    from: Vec2,
    gathered: f32,
    stowed: f32,
    /// How much higher than the plain build the carrier holds it.
    rise: f32,
}

impl Carry {
    pub fn new(position: Vec2, may_stow: bool) -> Self {
        let from = position;
        Self {
            position,
            scale: 1.0,
            may_stow,
            is_kept: false,
            from,
            gathered: 0.0,
            stowed: 0.0,
            rise: 0.0,
        }
    }

    pub fn tick(&mut self, carrier: &Posture) {
        self.rise = carrier.build.shoulder_rise();
        let facing = vec2(carrier.frontage(), 1.0);
        let raised = Vec2::NEG_Y * self.rise;
        if self.gathered < 1.0 || !self.may_stow || self.is_kept {
            self.gathered += 1.0 / GATHER_TICKS;
            self.position = self.from.lerp(HELD_AT * facing + raised, ease_out(self.gathered));
            self.scale = lerp(1.0, 0.86, ease_out(self.gathered));
            return;
        }
        self.stowed += 1.0 / STOW_TICKS;
        let share = smoothstep(self.stowed);
        let path = [HELD_AT, SWING[0], SWING[1], SACK_MOUTH];
        let bend = |from: usize| {
            path[from]
                .lerp(path[from + 1], share)
                .lerp(path[from + 1].lerp(path[from + 2], share), share)
        };
        self.position = bend(0).lerp(bend(1), share) * facing + raised;
        self.scale = lerp(0.86, 0.5, share);
    }

    /// It is drawn behind the figure on its way past the face, and at the end of its swing.
    pub fn is_behind_the_figure(&self) -> bool {
        self.stowed > 0.75 || self.position.y + self.rise < CHIN_Y
    }

    pub fn is_in_the_sack(&self) -> bool {
        self.stowed >= 1.0
    }

    pub fn hands(&self) -> Hands {
        if self.stowed > 0.0 { Hands::Stow(self.position) } else { Hands::Hold(self.position) }
    }
}
