//! The prints, puffs and sounds of a player's moves.

use std::mem::discriminant;

use giftfall_shared::sim::{Slide, Speed};
use glam::{Vec2, vec2};

use super::{Actor, HEART};
use crate::art::picture;
use crate::audio::{Noises, Sound};
use crate::avatar::Footfalls;
use crate::paint::palette;
use crate::view::Moment;
use crate::view::maths::between;
use crate::view::particles::{Particle, Particles};

impl Actor {
    pub fn leave_traces(
        &self,
        footfalls: Footfalls,
        moment: &Moment,
        particles: &mut Particles,
        noises: &mut Noises,
    ) {
        let (root, feet) = (self.root(), self.feet());
        if let Some(x) = footfalls.step {
            self.step(x, particles, noises);
        }
        let is_thrown_up = self.is_thrown_up(moment);
        let is_own_doing = !is_thrown_up && !self.player.is_staggered(moment.world.tick);
        let has_jumped = footfalls.took_off && is_own_doing && self.player.y.velocity > Speed::ZERO;
        for (happened, sound, drift, puffs) in [
            (has_jumped, Sound::Jump, 0.0, 3),
            (footfalls.landed, Sound::Land, 0.0, 6),
            (footfalls.skidded, Sound::Skid, self.speed() * 0.8, 5),
        ] {
            if happened {
                particles.snow_puff(feet, drift, puffs);
                self.sound(sound, noises);
            }
        }
        if footfalls.swerved {
            particles.snow_puff(root - Vec2::Y * 30.0, self.speed() * 0.5, 2);
            self.sound(Sound::Swerve, noises);
        }
        if is_thrown_up {
            particles.wave(root, palette::SNOW);
            particles.stars(root, palette::SNOW, 3);
            self.sound(Sound::Boing, noises);
        }
        self.trace_slide(moment, particles, noises);
        self.trace_gear(moment, particles, noises);
        self.trace_fortunes(particles, noises);
    }

    fn feet(&self) -> Vec2 {
        vec2(self.root().x, self.floor[1])
    }

    fn speed(&self) -> f32 {
        self.player.x.velocity.0 as f32
    }

    /// Of the sounds that they make.
    pub fn volume(&self) -> f32 {
        if self.is_own { 1.0 } else { 0.35 }
    }

    fn sound(&self, sound: Sound, noises: &mut Noises) {
        noises.play(sound, self.root().x).volume(self.volume());
    }

    fn takes_prints(&self) -> bool {
        self.footing.lift.is_none() && self.footing.belt == Speed::ZERO && !self.footing.ice
    }

    fn step(&self, x: f32, particles: &mut Particles, noises: &mut Noises) {
        let (feet, facing) = (self.feet(), self.animator.posture().turn.signum());
        if self.takes_prints() {
            let print = feet + vec2(x + 4.0 * facing, 2.0 * particles.random.f32());
            particles.footprint(print, facing);
        }
        let sound = match (self.footing.ice, self.is_burdened()) {
            (true, _) => Sound::Skate,
            (false, true) => Sound::Trudge,
            (false, false) => Sound::Step,
        };
        let semitones = particles.random.f32() * 4.0 - 2.0;
        noises.play(sound, feet.x).volume(self.volume()).semitones(semitones);
        let heel = feet - Vec2::X * 14.0 * facing;
        if self.footing.ice {
            let chip = Particle::new(picture!("effects/sparkle"), heel, palette::SNOW);
            let velocity = Vec2::NEG_X * 120.0 * facing;
            particles.burst(
                Particle { velocity, drag: 4.0, scale: [0.8, 0.3], ..chip },
                3,
                160.0,
                50.0,
            );
        } else if self.speed().abs() > 450.0 {
            particles.snow_puff(heel, -self.speed() * 0.1, 1);
        }
    }

    fn trace_slide(&self, moment: &Moment, particles: &mut Particles, noises: &mut Noises) {
        let (slide, feet) = (self.player.slide, self.feet());
        if discriminant(&slide) != discriminant(&self.before.slide) {
            let (sound, puffs) = match slide {
                Slide::Upright => return,
                Slide::Crouching { .. } => (Sound::Crouch, 2),
                Slide::Gliding { .. } => (Sound::Slide, 8),
                Slide::Rising { .. } => (Sound::Rise, 3),
            };
            // A rival's slide is a danger, and must be heard.
            noises.play(sound, feet.x).volume(self.volume().max(0.7));
            particles.snow_puff(feet, -self.speed() * 0.25, puffs);
        }
        if self.player.is_gliding()
            && !self.player.is_airborne()
            && moment.world.tick.0.is_multiple_of(2)
        {
            let way = self.speed().signum();
            particles.snow_puff(feet - Vec2::X * 60.0 * way, -self.speed() * 0.1, 1);
            if self.takes_prints() {
                particles.footprint(feet, way);
            }
        }
    }

    /// What comes and goes with no event of its own.
    fn trace_fortunes(&self, particles: &mut Particles, noises: &mut Noises) {
        let (now, before, overhead) =
            (&self.player.status, &self.before.status, self.overhead(1.0));
        if let Some(stack) = &self.stack {
            stack.leave_standing(self.animator.posture(), particles);
            if stack.has_begun_to_teeter() {
                self.sound(Sound::Creak, noises);
            }
        }
        if self.parcel.is_some() && now.score > before.score {
            let star =
                Particle::new(picture!("effects/star"), overhead + Vec2::Y * 90.0, palette::GOLD);
            let velocity = vec2(between(&mut particles.random, -130.0, 130.0), -330.0);
            particles.add(Particle {
                velocity,
                drag: 2.0,
                scale: [1.7, 1.2],
                seconds: 0.8,
                ..star
            });
        }
        if self.scorch_seconds > 1.0 && particles.random.u8(..8) == 0 {
            let smoke = Particle::new(
                picture!("effects/puff"),
                overhead + Vec2::Y * 60.0,
                palette::FROST.faded(0.6),
            );
            let smoke =
                Particle { velocity: Vec2::NEG_Y * 90.0, scale: [0.5, 1.2], seconds: 0.9, ..smoke };
            particles.burst(smoke, 1, 40.0, 60.0);
        }
        let heart = Particle::new(picture!("effects/heart"), overhead + Vec2::Y * 30.0, HEART);
        if self.lives_gained > 0 {
            particles.add(Particle { scale: [1.0, 2.8], seconds: 0.45, fades_from: 0.3, ..heart });
        } else if self.lives_gained < 0 {
            let (velocity, tint) = (vec2(90.0, -380.0), palette::FROST.into());
            particles.add(Particle {
                velocity,
                tint,
                gravity: 1100.0,
                spin: 300.0,
                scale: [1.6; 2],
                seconds: 1.0,
                ..heart
            });
        }
        if self.is_own && now.favour > 0 && before.favour == 0 {
            particles.stars(overhead, palette::MINT, 6);
            self.sound(Sound::Favour, noises);
        }
    }

    fn trace_gear(&self, moment: &Moment, particles: &mut Particles, noises: &mut Noises) {
        let head = self.root() - Vec2::Y * 165.0;
        if self.power.is_some_and(|(_, ticks_left)| ticks_left == 1) {
            particles.snow_puff(head, 0.0, 5);
            self.sound(Sound::PowerOff, noises);
        }
        if self.is_newly_full {
            self.sound(Sound::Full, noises);
        }
        if self.is_burdened() && moment.world.tick.0.is_multiple_of(24) {
            let sweat = Particle::new(picture!("effects/dot"), head, palette::FROST);
            let sweat = Particle { gravity: 700.0, scale: [0.7, 0.4], seconds: 0.45, ..sweat };
            particles.burst(sweat, 2, 300.0, 70.0);
        }
    }
}
