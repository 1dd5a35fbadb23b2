//! What hovers about a figure: its hearts, the cloud that it rides, and the star of the help that adapts.

use giftfall_shared::sim::{Help, Origin};
use glam::{Vec2, vec2};

use super::Actor;
use crate::art::{Rgb, picture};
use crate::avatar::lerp;
use crate::paint::{Canvas, Tint, palette, place};
use crate::view::maths::stretch;
use crate::view::particles::{Particle, Particles};
use crate::view::stage::props::Prop;

pub(in crate::view::stage) const HEART: Rgb = Rgb::hex(0xff4d6d);
pub(super) const HEARTS_HEIGHT: f32 = 30.0;
const FUNNEL_HEIGHT: f32 = 800.0;
const HEART_PITCH: f32 = 27.0;
/// The star keeps behind the head of a figure that faces right.
const STAR_AT: Vec2 = vec2(-56.0, -186.0);

/// In a row, with its middle at `at`.
pub(in crate::view::stage) fn draw_hearts(
    canvas: &mut Canvas,
    lives: u8,
    at: Vec2,
    size: f32,
    seconds: f32,
) {
    // The last one beats.
    let scale = if lives == 1 { 1.15 + 0.15 * (seconds * 11.0).sin() } else { 0.95 };
    for heart in 0..lives {
        let aside = HEART_PITCH * size * (f32::from(heart) - f32::from(lives - 1) / 2.0);
        canvas.stamp(picture!("effects/heart"), at + Vec2::X * aside, scale * size, HEART);
    }
}

impl Actor {
    fn favour(&self) -> f32 {
        (f32::from(self.player.status.favour) / f32::from(Help::MOST_FAVOUR)).min(1.0)
    }

    /// A funnel of light from the sky, as wide as the stretch from which gifts drift to them.
    pub(in crate::view::stage) fn draw_favour(&self, canvas: &mut Canvas, blend: f32) {
        let Some((reach, _)) = self.player.favoured_pull() else { return };
        let (funnel, size) =
            (picture!("effects/searchlight"), vec2(2.0 * reach.to_units(), FUNNEL_HEIGHT));
        let placement = stretch(self.drawn_root(blend) - Vec2::Y * 90.0, size / funnel.size);
        canvas.draw(funnel, placement, palette::MINT.glowing(0.3 + 0.4 * self.favour()));
    }

    /// In front of the figure.
    pub(super) fn draw_charms(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        let (root, frontage) = (self.drawn_root(blend), self.animator.posture().frontage());
        if self.player.is_out() {
            let cloud = place(root + vec2(0.0, -34.0 + 3.0 * (seconds * 2.6).sin()), 0.0, 1.2);
            return canvas.draw(picture!("props/cloud"), cloud, Tint::NONE);
        }
        // On a phone, rivals' would hide the coal.
        if let Some(lives) = self.lives.filter(|_| self.is_own || !canvas.layout.is_a_phone()) {
            let (at, size) = (
                self.overhead(blend) + Vec2::Y * HEARTS_HEIGHT,
                if self.is_own { 1.15 } else { 0.72 },
            );
            draw_hearts(canvas, lives, at, size, seconds);
        }
        if self.player.help == Help::Adaptive {
            let (favour, bob) = (self.favour(), (seconds * 3.0).sin());
            let at = root + STAR_AT * vec2(frontage, 1.0) + Vec2::Y * 5.0 * bob;
            canvas.stamp(picture!("effects/glow"), at, 2.6, palette::MINT.glowing(0.8 * favour));
            let star = place(at, 12.0 * bob, lerp(0.7, 1.35, favour));
            canvas.draw(picture!("gear/lucky-star"), star, Tint::NONE);
        }
    }

    /// Whatever the sky is bending their way leaves a trail in the colour of their star.
    pub(in crate::view::stage) fn trace_favour(&self, props: &[Prop], particles: &mut Particles) {
        let Some((reach, _)) = self.player.favoured_pull() else { return };
        for Prop { item, position, .. } in props {
            let gap = self.player.x.position - item.x.position;
            let is_drawn_in = item.origin == Origin::Sky
                && !item.is_harmful()
                && gap.abs() <= reach
                && item.x.velocity.signum() * gap.0.signum() > 0;
            if is_drawn_in {
                let spark = Particle::new(picture!("effects/sparkle"), *position, palette::MINT);
                particles.burst(Particle { scale: [1.5, 0.5], ..spark }, 1, 40.0, 180.0);
            }
        }
    }
}
