//! A player's ring, their figure, and the gear that goes with it.

use giftfall_shared::sim::{Phase, Power, Slide};
use glam::{Affine2, Vec2, vec2};

use super::{Actor, Carried};
use crate::art::{Rgb, picture};
use crate::avatar::{Pose, bones, lerp};
use crate::paint::{Canvas, Tint, palette, place};
use crate::ui::centred;
use crate::view::maths::stretch;
use crate::view::{Extras, Figure};

/// A power-up blinks for this long before it runs out.
const POWER_WARNING_TICKS: u32 = 120;
/// Half the widths of the ring's picture and the net's.
const RING_HALF_WIDTH: f32 = 50.0;
const NET_HALF_WIDTH: f32 = 88.0;

impl Actor {
    /// The ring that is exactly as wide as the catch box.
    pub fn draw_ring(&self, canvas: &mut Canvas, blend: f32) {
        if self.player.is_out() {
            return;
        }
        let at = self.drawn_floor(blend);
        let width = (self.ring_half_width / RING_HALF_WIDTH).clamp(0.1, 4.0);
        let ring = stretch(at, vec2(width, width.sqrt()));
        let shade = (1.0 - (at.y - self.drawn_root(blend).y) / 320.0).max(0.2);
        canvas.stamp(picture!("effects/shade"), at, shade, palette::DUSK.faded(0.16));
        let (shape, colour) = match self.side {
            None => (picture!("effects/ring"), self.colour()),
            Some(side) => (side.ring, side.colour),
        };
        if self.is_own {
            let rim = colour.mix(palette::INK, 0.6);
            canvas.draw(shape, Affine2::from_translation(Vec2::Y * 3.0) * ring, rim);
        }
        // A rival's says little, unless it is a team's.
        let is_plain = !self.is_own && self.side.is_none();
        canvas.draw(shape, ring, colour.faded(if is_plain { 0.4 } else { 1.0 }));

        // Where the slide is about to go.
        if let Slide::Crouching { direction, .. } = self.player.slide {
            let way = direction.sign() as f32;
            for (ahead, opacity) in [(85.0, 1.0), (125.0, 0.8), (165.0, 0.55)] {
                let arrow = stretch(at + Vec2::X * ahead * way, vec2(2.0 * way, 1.2));
                canvas.draw(picture!("effects/arrow"), arrow, palette::BERRY.faded(opacity));
            }
        }
    }

    pub fn figure(&self, blend: f32, phase: Phase) -> Figure<'_> {
        let sack = self
            .load
            .map_or(Extras::sack_for(self.score), |load| lerp(0.9, 1.8, load.share.sqrt()));
        let extras = Extras {
            sack: (self.has_a_sack && phase != Phase::Lobby).then_some(sack + self.sack.value),
            crown: self.crown,
            soot: self.soot_seconds.clamp(0.0, 1.0),
            scorch: self.scorch_seconds.clamp(0.0, 1.0),
            in_hand: self.missile,
            is_bareheaded: false,
        };
        Figure::new(self.animator.pose(blend), &self.outfit, extras)
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32, phase: Phase, seconds: f32) {
        let mut figure = self.figure(blend, phase);
        let light = Tint::from(canvas.scene.on_figures);
        figure.tint = if !self.seat.connected { palette::FROST.veiling(0.6) } else { light };
        if self.is_own && phase != Phase::Lobby {
            let halo = figure.frame * stretch(vec2(0.0, -104.0), vec2(2.6, 4.2));
            canvas.draw(picture!("effects/glow"), halo, Rgb::WHITE.glowing(0.6));
        }
        self.draw_wake(canvas, &figure.pose);
        if let Some(stack) = &self.stack {
            stack.drawn(blend).draw(canvas, &figure.pose.posture, seconds);
        }
        if self.is_own && (self.is_in_a_pile || phase == Phase::Countdown) {
            figure.draw_outline(canvas, Rgb::WHITE);
        }
        self.draw_power(canvas, &figure.pose, seconds, false);
        self.draw_carried(canvas, &figure.pose, blend, seconds, true);
        figure.draw_body(canvas);
        if !self.player.is_airborne() && !self.player.is_out() {
            let head = figure.frame.transform_point2(figure.pose.head);
            canvas.note_face(centred(head, 2.0 * bones::HEAD_RADIUS, 2.0 * bones::HEAD_RADIUS));
        }
        self.draw_power(canvas, &figure.pose, seconds, true);
        self.draw_carried(canvas, &figure.pose, blend, seconds, false);
        figure.draw_near_arm(canvas);
        self.draw_charms(canvas, blend, seconds);

        if !self.immune || self.player.is_out() {
            return;
        }
        let bubble = figure.frame * place(vec2(0.0, -104.0), 0.0, 1.0);
        let shimmer = 0.6 + 0.2 * (seconds * 12.0).sin();
        canvas.draw(picture!("effects/bubble"), bubble, palette::FROST.faded(shimmer));
        for star in 0..3 {
            let orbit = Vec2::from_angle(seconds * 7.0 + star as f32 * 2.1) * vec2(38.0, 9.0);
            let placement = place(figure.pose.head + orbit - Vec2::Y * 40.0, seconds * 300.0, 0.75);
            canvas.draw(picture!("effects/star"), figure.frame * placement, palette::GOLD);
        }
    }

    /// Where the parcel is that they hold.
    pub fn drawn_parcel(&self, blend: f32) -> Option<Vec2> {
        let (parcel, posture) = (self.parcel?, self.animator.pose(blend).posture);
        Some(posture.root + parcel.position(&posture) * self.lowered())
    }

    /// What a slider holds keeps low, and does not turn with the body.
    fn lowered(&self) -> Vec2 {
        vec2(1.0, lerp(1.0, 0.6, self.animator.prone()))
    }

    fn draw_carried(
        &self,
        canvas: &mut Canvas,
        pose: &Pose,
        blend: f32,
        seconds: f32,
        behind: bool,
    ) {
        let in_layer = |carried: &&Carried| carried.carry.is_behind_the_figure() == behind;
        for carried in self.carried.iter().filter(in_layer) {
            let strain = if carried.tugged_by().is_some() { (seconds * 55.0).sin() } else { 0.0 };
            let at = carried.previous.lerp(carried.carry.position, blend) + Vec2::X * 5.0 * strain;
            let tilt = (carried.carry.scale - 0.86).min(0.0) * 200.0 * pose.posture.turn;
            let placement = place(
                pose.posture.root + at * self.lowered(),
                tilt + 7.0 * strain,
                carried.carry.scale,
            );
            if carried.carry.is_kept {
                canvas.stamp(
                    picture!("effects/glow"),
                    placement.translation,
                    2.4,
                    palette::GOLD.glowing(0.8),
                );
            }
            carried.wrapping.draw(canvas, placement, Tint::NONE);
        }
    }

    /// Lines of speed behind a slide.
    fn draw_wake(&self, canvas: &mut Canvas, pose: &Pose) {
        let Slide::Gliding { direction, .. } = self.player.slide else { return };
        let way = direction.sign() as f32;
        let tint = palette::SNOW.faded(self.player.x.velocity.abs().0 as f32 / 900.0);
        for behind in [vec2(-70.0, -78.0), vec2(-112.0, -50.0), vec2(-100.0, -20.0)] {
            let at = pose.posture.root + behind * vec2(way, 1.0);
            canvas.draw(picture!("effects/streak"), place(at, -90.0 * way, 1.9), tint);
        }
    }

    fn draw_power(&self, canvas: &mut Canvas, pose: &Pose, seconds: f32, in_front: bool) {
        let Some((power, ticks_left)) = self.power else { return };
        if in_front != (power == Power::Net) {
            return;
        }
        // With reduced motion there are no seconds, and it is only faint.
        let is_dim = ticks_left < POWER_WARNING_TICKS && (seconds * 2.0).fract() < 0.5;
        let tint = Tint::NONE.faded(if is_dim { 0.35 } else { 1.0 });
        let (posture, prone) = (&pose.posture, self.animator.prone());
        let head = posture.frame().transform_point2(pose.head);
        match power {
            Power::Magnet => {
                let at = head + vec2(0.0, -62.0 + 3.0 * (seconds * 5.0).sin());
                for wave in [0.0, 0.5] {
                    let reach = 1.0 - (seconds * 1.4 + wave + 0.2).fract();
                    let pull = palette::FROST.faded(1.0 - reach).times(tint);
                    canvas.stamp(
                        picture!("effects/wave"),
                        at - Vec2::Y * 34.0,
                        1.0 + 1.8 * reach,
                        pull,
                    );
                }
                canvas.stamp(picture!("gear/magnet"), at, 1.05, tint);
            }
            Power::Net => {
                let hoop = posture.root - Vec2::Y * lerp(96.0, 60.0, prone);
                let width = (self.ring_half_width / NET_HALF_WIDTH).clamp(0.1, 2.0);
                canvas.draw(
                    picture!("gear/net"),
                    stretch(hoop, vec2(width, lerp(0.9, 0.6, prone))),
                    tint,
                );
            }
            Power::Umbrella => {
                let give = self.umbrella.value.clamp(-0.4, 0.4);
                let handle = head + vec2(-22.0 * posture.turn, 14.0);
                let held = place(handle, 8.0 * posture.turn - 0.3 * posture.sack_swing, 1.15)
                    * Affine2::from_scale(vec2(1.0 + give, 1.0 - give));
                canvas.draw_dyed(picture!("gear/umbrella"), &self.outfit.dyes, held, tint);
            }
        }
    }
}
