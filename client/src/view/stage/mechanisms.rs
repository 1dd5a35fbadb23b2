//! What moves in an arena: belts, trampolines, lifts, chimneys and chutes.

use giftfall_shared::sim::{Arena, Chimney, Chute, Length, Lift, Phase, Platform, Speed, Tick};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::Actor;
use super::props::Prop;
use crate::art::{Painting, Rgb, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::{Spring, TICK_SECONDS, ease_out, lerp};
use crate::paint::{Canvas, Tint, palette, place};
use crate::view::Moment;
use crate::view::maths::{floor_line, stretch};
use crate::view::particles::Particles;
use crate::viewport::{to_picture, velocity_to_picture};

const TREAD_PITCH: f32 = 37.0;
const MAX_TREADS: f32 = 80.0;
/// Sizes in the pictures: the trampoline's bed, the chair's seat, and from that seat up to its cable.
const TRAMPOLINE: Vec2 = vec2(128.0, 40.0);
const CHAIR_WIDTH: f32 = 168.0;
const HANGER_HEIGHT: f32 = 260.0;
/// From a chimney's foot to its mouth.
const CHIMNEY_HEIGHT: f32 = 60.0;
const CHIMNEY_WARNING_TICKS: u32 = 45;
const CHIMNEY_PUFFS: u32 = 14;
/// How long each of them lasts.
const PUFF_LIFE_TICKS: f32 = 34.0;
/// Clear of the scores.
const CHUTE_BELOW_THE_SKY: f32 = 240.0;

#[derive(Default)]
pub(super) struct Mechanisms {
    pub tick: Tick,
    is_playing: bool,
    /// One for each platform, and one for each chute.
    gives: Vec<Spring>,
    recoils: Vec<Spring>,
    /// Whether each chute is rattling.
    rattles: Vec<bool>,
}

fn chute_mouth(chute: &Chute, arena: &Arena) -> Vec2 {
    vec2(chute.x.to_units(), floor_line(arena.sky) + CHUTE_BELOW_THE_SKY)
}

fn is_inside(chute: &Chute, prop: &Prop, arena: &Arena) -> bool {
    prop.item.x.position == chute.x && prop.position.y < chute_mouth(chute, arena).y + 40.0
}

/// Whether it is to be drawn behind the chutes.
pub(super) fn is_in_a_chute(prop: &Prop, arena: &Arena) -> bool {
    arena.chutes.iter().any(|chute| is_inside(chute, prop, arena))
}

/// The middle of its surface.
fn middle(platform: Platform) -> Vec2 {
    vec2((platform.left.to_units() + platform.right.to_units()) / 2.0, floor_line(platform.y))
}

fn width(platform: &Platform) -> f32 {
    (platform.right - platform.left).to_units()
}

impl Mechanisms {
    pub fn tick(
        &mut self,
        moment: &Moment,
        actors: &[Actor],
        props: &[Prop],
        particles: &mut Particles,
        noises: &mut Noises,
    ) {
        let (arena, tick) = (&moment.rules.arena, moment.world.tick);
        (self.tick, self.is_playing) = (tick, moment.world.round.phase == Phase::Playing);
        self.gives.resize(arena.platforms.len(), Spring::new(4.5, 0.16));
        for (platform, give) in arena.platforms.iter().zip(&mut self.gives) {
            if actors.iter().any(|actor| actor.footing == *platform && actor.is_thrown_up(moment)) {
                give.value = 0.6;
            }
            give.tick(0.0);
        }
        for chimney in arena.chimneys.iter().filter(|_| self.is_playing) {
            let x = chimney.foot.x.to_units();
            if chimney.cycle.ticks_to_next(tick) == CHIMNEY_WARNING_TICKS {
                noises.play(Sound::Rumble, x).volume(0.3);
            } else if chimney.cycle.phase(tick) == 0 {
                noises.play(Sound::Puff, x).volume(0.3);
            }
        }

        self.recoils.resize(arena.chutes.len(), Spring::new(5.0, 0.3));
        self.rattles.clear();
        for (chute, recoil) in arena.chutes.iter().zip(&mut self.recoils) {
            let mouth = chute_mouth(chute, arena);
            let mut inside = props.iter().filter(|prop| is_inside(chute, prop, arena));
            let is_due = chute.cycle.ticks_to_next(tick) <= Chute::RATTLE_TICKS;
            let is_pouring = chute.cycle.phase(tick) < 2 * Chute::RATTLE_TICKS;
            let rattles = self.is_playing && (is_due || (is_pouring && inside.clone().count() > 0));
            self.rattles.push(rattles);
            if rattles && tick.0.is_multiple_of(15) {
                noises.play(Sound::Rattle, mouth.x).volume(0.6);
                particles.debris(picture!("effects/sparkle"), mouth, palette::GOLD, 2);
            }
            if inside.any(|prop| prop.drawn_position(0.0).y < mouth.y && prop.position.y >= mouth.y)
            {
                recoil.kick(5.0);
                particles.snow_puff(mouth, 0.0, 4);
                noises.play(Sound::Pour, mouth.x).volume(0.6);
            }
            recoil.tick(0.0);
        }
    }

    /// All but the chutes. `seconds` stands still with reduced motion.
    pub fn draw(&self, canvas: &mut Canvas, arena: &Arena, light: Tint, blend: f32, seconds: f32) {
        if canvas.scene.painting == Painting::Bare {
            draw_plainly(canvas, arena, light);
        }
        for platform in &arena.platforms {
            if let Some(lift) = platform.lift {
                draw_cable(canvas, platform, lift, light);
            }
        }
        for (platform, give) in arena.platforms.iter().zip(&self.gives) {
            if platform.belt != Speed::ZERO {
                draw_treads(canvas, platform, light, seconds);
            } else if platform.trampoline.is_some() {
                let across = (width(platform) / TRAMPOLINE.x).clamp(0.3, 3.0);
                let size = vec2(across * (1.0 + 0.2 * give.value), 1.0 - give.value);
                let foot = middle(*platform) + Vec2::Y * TRAMPOLINE.y;
                canvas.draw(picture!("props/trampoline"), stretch(foot, size), light);
            } else if platform.lift.is_some() {
                let [from, to] =
                    [self.tick.before(1), self.tick].map(|tick| middle(platform.at(tick)));
                let size = vec2((width(platform) / CHAIR_WIDTH).clamp(0.3, 2.0), 1.0);
                canvas.draw(picture!("props/chair"), stretch(from.lerp(to, blend), size), light);
            }
        }
        for chimney in &arena.chimneys {
            self.draw_chimney(canvas, chimney, light, blend);
        }
    }

    /// It glows and sputters, and then blows a column of smoke as high as it throws a player.
    fn draw_chimney(&self, canvas: &mut Canvas, chimney: &Chimney, light: Tint, blend: f32) {
        let mouth = to_picture(chimney.foot) - Vec2::Y * CHIMNEY_HEIGHT;
        let phase = chimney.cycle.phase(self.tick) as f32 + blend - 1.0;
        let to_go = chimney.cycle.ticks_to_next(self.tick) as f32 + 1.0 - blend;
        let warning = 1.0 - to_go / CHIMNEY_WARNING_TICKS as f32;
        let heat = warning.max(1.0 - (phase - Chimney::PUFF_TICKS as f32) / 10.0).min(1.0);
        if heat > 0.0 {
            canvas.stamp(picture!("effects/glow"), mouth, 3.4, palette::EMBER.glowing(0.9 * heat));
        }
        for ember in (0..4).filter(|_| warning > 0.0).map(|ember| ember as f32) {
            let risen = (2.0 * warning + ember / 4.0).fract();
            let at = mouth + vec2(13.0 * (ember * 2.4).sin(), -80.0 * risen * warning);
            let tint = palette::GOLD.faded((1.0 - risen) * 2.0);
            canvas.stamp(picture!("effects/puff"), at, 0.5 + 0.6 * warning, tint);
        }
        let height = chimney.rise.to_units() - CHIMNEY_HEIGHT;
        for puff in (0..CHIMNEY_PUFFS).map(|puff| puff as f32) {
            let born = puff * (Chimney::PUFF_TICKS - 8) as f32 / CHIMNEY_PUFFS as f32;
            let age = (phase - born) / PUFF_LIFE_TICKS;
            if (0.0..1.0).contains(&age) {
                let sideways = (puff * 2.4).sin() * lerp(10.0, 34.0, age);
                let at = mouth + vec2(sideways, -height * ease_out(age));
                let placement = place(at, puff * 67.0 + 60.0 * age, lerp(1.7, 2.7, age));
                canvas.draw(
                    picture!("effects/puff"),
                    placement,
                    light.faded(0.9 * (1.0 - age * age)),
                );
            }
        }
    }

    pub fn draw_chutes(&self, canvas: &mut Canvas, arena: &Arena, light: Tint, seconds: f32) {
        for ((chute, recoil), &rattles) in arena.chutes.iter().zip(&self.recoils).zip(&self.rattles)
        {
            let shake = if rattles { 5.0 * (seconds * 50.0).sin() } else { 0.0 };
            let mouth = chute_mouth(chute, arena) + vec2(shake, -60.0 * recoil.value);
            if rattles {
                canvas.stamp(picture!("effects/glow"), mouth, 4.5, palette::GOLD.glowing(0.6));
            }
            let size = vec2(1.0 + recoil.value.clamp(-0.1, 0.2), 1.0);
            canvas.draw(picture!("props/chute"), stretch(mouth, size), light);
        }
    }
}

fn draw_cable(canvas: &mut Canvas, platform: &Platform, lift: Lift, light: Tint) {
    let from = middle(*platform) - Vec2::Y * HANGER_HEIGHT;
    let to = from + velocity_to_picture(lift.outward) * TICK_SECONDS * f32::from(lift.leg_ticks);
    canvas.line(from, to, 5.5, palette::INK);
    canvas.line(from, to, 2.0, light.times(Rgb::hex(0x8f9ccc).into()));
}

/// Arrows that travel at the belt's speed.
fn draw_treads(canvas: &mut Canvas, belt: &Platform, light: Tint, seconds: f32) {
    let (left, length, speed) = (belt.left.to_units(), width(belt), belt.belt.0 as f32);
    let shift = (speed * seconds).rem_euclid(TREAD_PITCH);
    for tread in 0..(length / TREAD_PITCH).ceil().min(MAX_TREADS) as u32 {
        let along = tread as f32 * TREAD_PITCH + shift;
        let tint = light.times(palette::GOLD.into()).faded(along.min(length - along) / 12.0 - 0.6);
        let at = vec2(left + along, floor_line(belt.y) + 12.0);
        canvas.draw(picture!("props/tread"), stretch(at, vec2(1.3 * speed.signum(), 1.1)), tint);
    }
}

/// The platforms and chimneys of an arena that has no pictures.
fn draw_plainly(canvas: &mut Canvas, arena: &Arena, light: Tint) {
    let mut slab = |area: Rect, colour: Rgb| {
        canvas.fill_box(area, 10.0, light.times(colour.into()));
        canvas.outline_box(area, 10.0, 3.0, palette::INK);
    };
    for platform in &arena.platforms {
        let colour = match platform {
            Platform { lift: Some(_), .. } | Platform { trampoline: Some(_), .. } => continue,
            Platform { ice: true, .. } => Rgb::hex(0x9fe2ff),
            Platform { belt: Speed::ZERO, .. } => palette::SNOW,
            Platform { .. } => palette::DUSK,
        };
        let top = floor_line(platform.y) - if platform.y == Length::ZERO { 14.0 } else { 6.0 };
        slab(Rect::new(platform.left.to_units(), top, width(platform), 32.0), colour);
    }
    for chimney in &arena.chimneys {
        let corner = to_picture(chimney.foot) - vec2(38.0, CHIMNEY_HEIGHT);
        slab(Rect::new(corner.x, corner.y, 76.0, CHIMNEY_HEIGHT), Rgb::hex(0xa8523c));
    }
}
