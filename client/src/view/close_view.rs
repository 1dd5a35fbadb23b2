//! The close view, which follows one player.
//!
//! Sideways it keeps up on a soft spring, aimed a little ahead. Upwards it goes by the floor that
//! they are over, so that a jump does not shake it. It closes in as a round is counted in, and
//! draws back a little for a tall stack or a tree, and all the way whenever there is nobody to follow.

use glam::Vec2;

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
const OVER_THE_HEAD: f32 = 90.0;
/// And how much above all that they carry, as a share of what it would show otherwise.
const OVER_THE_LOAD: f32 = 0.36;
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

#[derive(Clone, Copy, Debug)]
struct Aim {
    x: f32,
    /// The height that is drawn where the ground usually is.
    rise: f32,
    span: Vec2,
    /// From 0, which is the whole arena, to 1.
    closeness: f32,
}

#[derive(Debug)]
pub(super) struct CloseView {
    x: Spring,
    rise: Spring,
    /// What is added to the height that is shown.
    growth: Spring,
    /// How much it must show above the ground, whatever the player does.
    pub headroom: f32,
    /// On the previous tick, and on this one.
    aims: [Aim; 2],
}

impl Default for CloseView {
    fn default() -> Self {
        let [x, rise, growth] = [0.9, 1.2, 0.5].map(|hertz| Spring::new(hertz, 1.0));
        Self {
            x,
            rise,
            growth,
            headroom: 0.0,
            aims: [Aim { x: 0.0, rise: 0.0, span: CLOSE_SPAN, closeness: 0.0 }; 2],
        }
    }
}

impl CloseView {
    /// With `is_calm` it cuts from the whole arena and back, and does not zoom.
    pub fn tick(&mut self, framing: Framing, followed: Option<&Actor>, is_calm: bool) {
        let before = self.aims[1];
        let cuts = is_calm || matches!(framing, Framing::CloseUp { .. });
        let step = if cuts { 1.0 } else { 1.0 / ZOOM_TICKS };
        let now = match followed.filter(|_| framing != Framing::Whole) {
            Some(actor) => self.follow(actor, framing, (before.closeness + step).min(1.0)),
            None => Aim { closeness: (before.closeness - step).max(0.0), ..before },
        };
        let is_a_cut = before.closeness == 0.0 || (cuts && before.closeness != now.closeness);
        self.aims = [if is_a_cut { now } else { before }, now];
    }

    fn follow(&mut self, actor: &Actor, framing: Framing, closeness: f32) -> Aim {
        let is_new = self.aims[1].closeness == 0.0;
        if is_new {
            *self = Self { headroom: self.headroom, ..Self::default() };
        }
        let chase = |spring: &mut Spring, wanted: f32| {
            spring.value = if is_new { wanted } else { spring.value };
            spring.tick(wanted)
        };
        let (feet, head) = (actor.true_root(), actor.overhead(1.0));
        let ahead =
            feet.x + (actor.player.x.velocity.0 as f32 * LEAD_SECONDS).clamp(-MAX_LEAD, MAX_LEAD);
        let (x, top, least) = match framing {
            Framing::CloseUp { spot, span } => ((ahead + spot.x) / 2.0, head.y.min(spot.y), span),
            Framing::Close | Framing::Whole => (ahead, head.y, CLOSE_SPAN),
        };
        // The ground is drawn this far down the window.
        let above_the_ground = ground() / PICTURE.y;
        let lacking = (feet.y - head.y) / above_the_ground - (1.0 - OVER_THE_LOAD) * least.y;
        // A stack that has just been set down is still what a close-up is about.
        let for_the_mode = (self.headroom / above_the_ground - least.y).max(0.0);
        let kept = if framing == Framing::Close { for_the_mode } else { self.growth.value };
        // Rounded, so that it comes to rest at the scale of the backdrop's image.
        let span =
            least + Vec2::Y * (chase(&mut self.growth, lacking.max(kept)) * 4.0).round() / 4.0;

        let ([feet, top], shown) = ([feet.y, top].map(|y| ground() - y), span.y * above_the_ground);
        let over_the_floor = actor.footing.y.to_units() + OVER_THE_FLOOR * least.y / CLOSE_SPAN.y;
        let rise = (over_the_floor.max(top + OVER_THE_HEAD) - shown).min(feet).max(0.0);
        // A trampoline or a long fall is quicker than the spring.
        self.rise.value =
            chase(&mut self.rise, rise).max(top + OVER_THE_HEAD / 2.0 - shown).min(feet + 60.0);
        Aim { x: chase(&mut self.x, x), rise: self.rise.value, span, closeness }
    }

    pub fn lens(&self, picture: Viewport, camera: Camera, blend: f32) -> Lens {
        let [from, to] = self.aims;
        let (x, rise) = (lerp(from.x, to.x, blend), lerp(from.rise, to.rise, blend));
        let span = from.span + (to.span - from.span) * blend;
        let closeness = smoothstep(lerp(from.closeness, to.closeness, blend));
        Lens::on(x, rise, span, picture, camera).partly(closeness)
    }
}
