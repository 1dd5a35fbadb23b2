//! An arena's lamps, the dark of the `lanterns` twist, and the limelight before a final.

use giftfall_shared::sim::{Arena, Lamp, Phase};
use glam::{Vec2, vec2};

use super::Actor;
use super::fixtures::Lights;
use super::props::Prop;
use crate::art::{Rgb, Scene, picture};
use crate::paint::{Canvas, Detail};
use crate::view::Moment;
use crate::view::maths::stretch;
use crate::viewport::ground;

const DARK: Rgb = Rgb::hex(0x20203c);
const BEFORE_THE_FINAL: Rgb = Rgb::hex(0x6868a0);
/// What is stood on stays lighter than the backdrop, and what holds it up is hardly so.
const FOOTING_IN_THE_DARK: Rgb = Rgb::hex(0x7474a0);
const SUPPORTS_IN_THE_DARK: Rgb = Rgb::hex(0x3c3c60);
const LANTERN: Rgb = Rgb::hex(0xffb45a);
/// The radius of the picture `effects/glow`.
const GLOW_RADIUS: f32 = 32.0;
/// However large a file makes them, its lamps cannot dazzle or fill the window many times over.
const LARGEST_LAMP: f32 = 160.0;

#[derive(Default)]
pub(super) struct Lighting {
    /// From 0 to 1.
    darkness: f32,
    /// From 0 to 1, as a final is counted in.
    limelight: f32,
}

impl Lighting {
    pub fn tick(&mut self, moment: &Moment) {
        let world = moment.world;
        let is_dark = moment.rules.twist.as_ref().is_some_and(|twist| twist.dark)
            && !world.round.is_at_podium(world.tick);
        self.darkness = (self.darkness + if is_dark { 0.01 } else { -0.05 }).clamp(0.0, 1.0);
        let is_lit = moment.heat().is_final && world.round.phase == Phase::Countdown;
        self.limelight = (self.limelight + if is_lit { 0.04 } else { -0.08 }).clamp(0.0, 1.0);
    }

    /// The finalists are counted in with the lights down, each in a beam of their colour.
    pub fn draw_limelight(&self, canvas: &mut Canvas, actors: &[Actor], blend: f32) {
        if self.limelight == 0.0 {
            return;
        }
        canvas.backdrop_tint = Rgb::WHITE.mix(BEFORE_THE_FINAL, self.limelight).into();
        for actor in actors {
            let (feet, light) = (actor.drawn_root(blend), actor.colour().mix(Rgb::WHITE, 0.4));
            let beam = stretch(feet - Vec2::Y * 900.0, vec2(5.0, -20.0));
            canvas.draw(picture!("effects/searchlight"), beam, light.glowing(self.limelight));
            canvas.spotlight(feet, 170.0 * self.limelight);
        }
    }

    pub fn on_fixtures(&self) -> Lights {
        let lit = Rgb::WHITE.mix(BEFORE_THE_FINAL, self.limelight);
        let [footing, scenery] = [FOOTING_IN_THE_DARK, SUPPORTS_IN_THE_DARK]
            .map(|dark| lit.mix(dark, self.darkness).into());
        Lights { footing, scenery }
    }

    pub fn is_dark(&self) -> bool {
        self.darkness > 0.5
    }

    /// A document's own lamps are in its arena, and a theme's in its backdrop, where a wall may hide them.
    pub fn draw_lamps(&self, canvas: &mut Canvas, arena: &Arena, seconds: f32) {
        if canvas.detail < Detail::Full || canvas.is_high_contrast {
            return;
        }
        let (scene, own) = (canvas.scene, arena.document.as_ref().and_then(|it| it.light.as_ref()));
        let place = |lamp: &Lamp, aside: f32| {
            let at = vec2(f32::from(lamp.x) + aside, -f32::from(lamp.y));
            match own {
                Some(_) => at + Vec2::Y * ground(),
                None => scene.camera.enlarge(Scene::backdrop().transform_point2(at)),
            }
        };
        for (index, lamp) in own.unwrap_or(&scene.art().light).lamps.iter().enumerate() {
            let beat = seconds + index as f32 * 1.7;
            let flicker = 0.36 + 0.05 * (beat * 3.1).sin() + 0.04 * (beat * 7.3).sin();
            let at = place(lamp, 0.0);
            if own.is_none() && !(0.0..=scene.camera.width()).contains(&at.x) {
                continue;
            }
            let radius = place(lamp, f32::from(lamp.radius).min(LARGEST_LAMP)).x - at.x;
            let glow = Rgb(lamp.colour).glowing(flicker * (1.0 - 0.7 * self.darkness));
            canvas.stamp(picture!("effects/glow"), at, radius / GLOW_RADIUS, glow);
        }
    }

    /// Puts the backdrop out, but for a pool around each player and item.
    pub fn draw_dark(&self, canvas: &mut Canvas, actors: &[Actor], props: &[Prop], blend: f32) {
        if self.darkness == 0.0 {
            return;
        }
        canvas.backdrop_tint = Rgb::WHITE.mix(DARK, self.darkness).into();
        // The pools show only the backdrop: players and items are never dimmed.
        let has_glows = canvas.detail == Detail::Full;
        let has_own_pools = canvas.detail > Detail::Least;
        for actor in actors.iter().filter(|actor| has_glows || (has_own_pools && actor.is_own)) {
            let middle = actor.drawn_root(blend) - Vec2::Y * 70.0;
            canvas.spotlight(middle, if actor.is_own { 360.0 } else { 260.0 });
            if has_glows {
                let glow = LANTERN.glowing(0.4 * self.darkness);
                canvas.stamp(picture!("effects/glow"), middle, 5.5, glow);
            }
        }
        for prop in props.iter().filter(|_| has_glows) {
            let at = prop.drawn_position(blend);
            let presence = prop.opacity(at).min(1.0);
            if presence > 0.0 {
                canvas.spotlight(at, 130.0 * presence);
                let glow = LANTERN.glowing(0.45 * presence * self.darkness);
                canvas.stamp(picture!("effects/glow"), at, 2.4, glow);
            }
        }
    }
}
