//! Short-lived things: sparks, scraps, snow puffs and footprints.

use std::collections::VecDeque;

use giftfall_shared::sim::{Arena, Tick};
use glam::{Vec2, vec2};

use super::maths::{between, floor_line};
use crate::art::{Dyes, Picture, Rgb, Scene, picture};
use crate::avatar::{TICK_SECONDS, ease_out, ik, lerp};
use crate::paint::{Canvas, Tint, palette, place};
use crate::viewport::from_picture;

const MAX_PARTICLES: usize = 400;
const MAX_FOOTPRINTS: usize = 160;
const FOOTPRINT_SECONDS: f32 = 3.5;

/// Speeds are per second.
#[derive(Clone, Copy, Debug)]
pub(super) struct Particle {
    pub picture: &'static Picture,
    pub dyes: Dyes,
    pub tint: Tint,
    pub position: Vec2,
    pub velocity: Vec2,
    pub gravity: f32,
    /// The share of its speed that it loses in a second, at first.
    pub drag: f32,
    pub degrees: f32,
    pub spin: f32,
    /// Its size at birth and at death.
    pub scale: [f32; 2],
    pub seconds: f32,
    /// The share of its life after which it starts to fade.
    pub fades_from: f32,
}

impl Particle {
    pub fn new(picture: &'static Picture, position: Vec2, tint: impl Into<Tint>) -> Self {
        Self {
            picture,
            dyes: Dyes::NONE,
            tint: tint.into(),
            position,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            drag: 0.0,
            degrees: 0.0,
            spin: 0.0,
            scale: [1.0; 2],
            seconds: 0.6,
            fades_from: 0.55,
        }
    }
}

/// Each entry has its age in seconds.
#[derive(Debug)]
pub(super) struct Particles {
    flying: VecDeque<(f32, Particle)>,
    footprints: VecDeque<(f32, (Vec2, f32))>,
    pub random: fastrand::Rng,
    /// For reduced motion: nothing bursts.
    pub is_calm: bool,
    scene: Scene,
}

fn push_bounded<T>(queue: &mut VecDeque<(f32, T)>, value: T, bound: usize) {
    if queue.len() >= bound {
        queue.pop_front();
    }
    queue.push_back((0.0, value));
}

fn grow_older<T>(queue: &mut VecDeque<(f32, T)>, lifetime: impl Fn(&T) -> f32) {
    queue.retain_mut(|(age, value)| {
        *age += TICK_SECONDS;
        *age < lifetime(value)
    });
}

impl Default for Particles {
    fn default() -> Self {
        Self::of(Scene::default())
    }
}

impl Particles {
    pub fn of(scene: Scene) -> Self {
        let (flying, footprints) = Default::default();
        let random = fastrand::Rng::with_seed(1);
        Self { flying, footprints, random, is_calm: false, scene }
    }

    pub fn add(&mut self, particle: Particle) {
        push_bounded(&mut self.flying, particle, MAX_PARTICLES);
    }

    /// Copies of `model` that fly out at up to `speed`, within `spread` degrees of straight up.
    pub fn burst(&mut self, model: Particle, count: u32, speed: f32, spread: f32) {
        for index in 0..if self.is_calm { 0 } else { count } {
            let slot = (index as f32 + self.random.f32()) / count as f32;
            let heading = ik::direction(180.0 + lerp(-spread, spread, slot));
            let size = between(&mut self.random, 0.7, 1.0);
            let particle = Particle {
                velocity: model.velocity + heading * speed * between(&mut self.random, 0.5, 1.0),
                degrees: between(&mut self.random, 0.0, 360.0),
                spin: model.spin * between(&mut self.random, -1.0, 1.0),
                scale: model.scale.map(|scale| scale * size),
                seconds: model.seconds * between(&mut self.random, 0.75, 1.15),
                ..model
            };
            self.add(particle);
        }
    }

    pub fn snow_puff(&mut self, at: Vec2, drift: f32, count: u32) {
        let model = Particle {
            velocity: vec2(drift, 0.0),
            drag: 5.0,
            scale: [0.35, 0.9],
            seconds: 0.42,
            fades_from: 0.2,
            ..Particle::new(picture!("effects/puff"), at - Vec2::Y * 4.0, self.scene.dust)
        };
        self.burst(model, count, 170.0, 80.0);
    }

    pub fn stars(&mut self, at: Vec2, colour: Rgb, count: u32) {
        let star = Particle::new(picture!("effects/star"), at, colour);
        let model = Particle { drag: 5.5, spin: 400.0, scale: [1.0, 0.45], ..star };
        self.burst(model, count, 460.0, 150.0);
    }

    pub fn wave(&mut self, at: Vec2, colour: Rgb) {
        let ring = Particle::new(picture!("effects/wave"), at, colour);
        self.add(Particle { scale: [0.5, 1.7], seconds: 0.24, fades_from: 0.1, ..ring });
    }

    /// Bits that fall back to a floor.
    pub fn debris(&mut self, picture: &'static Picture, at: Vec2, colour: Rgb, count: u32) {
        let bit = Particle::new(picture, at, colour);
        let model = Particle { gravity: 900.0, drag: 1.6, spin: 700.0, seconds: 0.95, ..bit };
        self.burst(model, count, 430.0, 65.0);
    }

    /// Only where it snows.
    pub fn footprint(&mut self, at: Vec2, facing: f32) {
        if self.scene.snowflakes > 0 {
            push_bounded(&mut self.footprints, (at, facing), MAX_FOOTPRINTS);
        }
    }

    pub fn tick(&mut self, arena: &Arena, tick: Tick) {
        for (_, particle) in &mut self.flying {
            let from = particle.position;
            particle.velocity *= 1.0 - particle.drag * TICK_SECONDS;
            particle.velocity.y += particle.gravity * TICK_SECONDS;
            particle.position += particle.velocity * TICK_SECONDS;
            particle.degrees += particle.spin * TICK_SECONDS;
            let is_falling = particle.gravity > 0.0 && particle.velocity.y > 0.0;
            if is_falling
                && particle.position.y > floor_line(arena.floor_under(from_picture(from), tick).y)
            {
                *particle = Particle { velocity: Vec2::ZERO, gravity: 0.0, spin: 0.0, ..*particle };
            }
        }
        grow_older(&mut self.flying, |particle| particle.seconds);
        grow_older(&mut self.footprints, |_| FOOTPRINT_SECONDS);
    }

    pub fn draw_footprints(&self, canvas: &mut Canvas) {
        for &(age, (at, facing)) in &self.footprints {
            let tint = palette::FROST.faded(0.5 * (1.0 - (age / FOOTPRINT_SECONDS).powi(2)));
            canvas.draw(picture!("effects/footprint"), place(at, 90.0 - 90.0 * facing, 0.9), tint);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let rewind = (1.0 - blend) * TICK_SECONDS;
        for (age, particle) in &self.flying {
            let life = (age - rewind).max(0.0) / particle.seconds;
            let at = particle.position - particle.velocity * rewind;
            let scale = lerp(particle.scale[0], particle.scale[1], ease_out(life));
            let tint = particle.tint.faded((1.0 - life) / (1.0 - particle.fades_from));
            let placement = place(at, particle.degrees - particle.spin * rewind, scale);
            canvas.draw_dyed(particle.picture, &particle.dyes, placement, tint);
        }
    }
}
