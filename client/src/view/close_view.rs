//! The close view, which follows one player.
//!
//! Sideways it keeps up on a soft spring, aimed a little ahead. Upwards it goes by the floor that
//! they are over, so that a jump does not shake it. It closes in as a round is counted in, and
//! draws back whenever there is nobody to follow.

use glam::{Vec2, vec2};

use super::stage::Actor;
use crate::avatar::{Spring, lerp, smoothstep};
use crate::paint::{CLOSE_SPAN, Lens, PICTURE, Viewport};
use crate::viewport::{Camera, ground};

/// It aims at where a player will be after this long, which about cancels the spring's lag.
const LEAD_SECONDS: f32 = 0.3;
/// A slide is over before the view could get ahead of it.
const MAX_LEAD: f32 = 180.0;
/// How much it tries to show above a player's floor, and above their head, in the arena's units.
const OVER_THE_FLOOR: f32 = 500.0;
const OVER_THE_HEAD: f32 = 150.0;
const ZOOM_TICKS: f32 = 36.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Framing {
    #[default]
    Whole,
    /// On the player at this machine, if there is just one.
    Close,
    /// On them and on a spot, from the first frame. It shows `span` of the arena.
    CloseUp { spot: Vec2, span: Vec2 },
}

#[derive(Clone, Copy, Debug, Default)]
struct Aim {
    x: f32,
    /// The height that is drawn where the ground usually is.
    rise: f32,
    /// From 0, which is the whole arena, to 1.
    closeness: f32,
}

#[derive(Debug)]
pub(super) struct CloseView {
    x: Spring,
    rise: Spring,
    span: Vec2,
    /// On the previous tick, and on this one.
    aims: [Aim; 2],
}

impl Default for CloseView {
    fn default() -> Self {
        let (x, rise) = (Spring::new(0.9, 1.0), Spring::new(1.2, 1.0));
        Self { x, rise, span: CLOSE_SPAN, aims: Default::default() }
    }
}

impl CloseView {
    /// With `is_calm` it cuts from the whole arena and back, and does not zoom.
    pub fn tick(&mut self, framing: Framing, followed: Option<&Actor>, is_calm: bool) {
        let before = self.aims[1];
        let cuts = is_calm || matches!(framing, Framing::CloseUp { .. });
        let step = if cuts { 1.0 } else { 1.0 / ZOOM_TICKS };
        let followed = followed.filter(|_| framing != Framing::Whole);
        let closeness = before.closeness + if followed.is_some() { step } else { -step };
        if let Some(actor) = followed {
            self.follow(actor, framing, before.closeness == 0.0);
        }
        let now =
            Aim { x: self.x.value, rise: self.rise.value, closeness: closeness.clamp(0.0, 1.0) };
        self.aims = [if cuts && before.closeness != now.closeness { now } else { before }, now];
    }

    fn follow(&mut self, actor: &Actor, framing: Framing, is_new: bool) {
        let feet = actor.true_root();
        let lead = (actor.player.x.velocity.0 as f32 * LEAD_SECONDS).clamp(-MAX_LEAD, MAX_LEAD);
        let (x, top);
        (x, top, self.span) = match framing {
            Framing::CloseUp { spot, span } => {
                ((feet.x + lead + spot.x) / 2.0, actor.overhead(1.0).y.min(spot.y), span)
            }
            _ => (feet.x + lead, actor.overhead(1.0).y, CLOSE_SPAN),
        };
        let shown = self.span.y * ground() / PICTURE.y;
        let over_the_floor = OVER_THE_FLOOR * self.span.y / CLOSE_SPAN.y;
        let [feet, top] = [feet.y, top].map(|y| ground() - y);
        let wanted = (actor.footing.y.to_units() + over_the_floor).max(top + OVER_THE_HEAD);
        let rise = (wanted - shown).min(feet).max(0.0);
        if is_new {
            let Self { x: across, rise: up, .. } = Self::default();
            (self.x, self.rise) = (across, up);
            (self.x.value, self.rise.value) = (x, rise);
        }
        self.x.tick(x);
        // A trampoline or a long fall is quicker than the spring.
        self.rise.value = self.rise.tick(rise).max(top - shown).min(feet + 60.0);
    }

    pub fn lens(&self, picture: Viewport, camera: Camera, blend: f32) -> Lens {
        let [from, to] = self.aims;
        let at = vec2(from.x, from.rise).lerp(vec2(to.x, to.rise), blend);
        let closeness = smoothstep(lerp(from.closeness, to.closeness, blend));
        Lens::on(at.x, at.y, self.span, picture, camera).partly(closeness)
    }

    /// As it will be once it has closed in.
    pub fn closest(&self, picture: Viewport, camera: Camera) -> Lens {
        Lens::on(self.x.value, self.rise.value, self.span, picture, camera)
    }
}
