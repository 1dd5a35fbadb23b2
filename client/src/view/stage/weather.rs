//! The snowfall, and the wind that it gives away. It is drawn in the picture's units, and a
//! close view only moves it along.

use giftfall_shared::sim::{Gust, Phase, Wind};
use glam::{Vec2, vec2};

use crate::art::picture;
use crate::audio::{Noises, Sound};
use crate::avatar::{TICK_SECONDS, lerp};
use crate::paint::{Canvas, Detail, PICTURE, Tint, palette, place};
use crate::view::Moment;
use crate::view::maths::{between, stretch};

const NEAR_FLAKES: u8 = 14;
const STREAKS: u64 = 34;
/// How fast snow flies in a gust, in units a second.
const GUST_SPEED: f32 = 900.0;

#[derive(Default)]
pub(super) struct Weather {
    gust: Option<Gust>,
    /// From −1 in a gust to the left to 1 in a gust to the right. A warning gets half way.
    force: f32,
    /// How far the wind has taken the snow, on the previous tick and on this one.
    drift: [f32; 2],
}

impl Weather {
    pub fn tick(&mut self, moment: &Moment, is_calm: bool, noises: &mut Noises) {
        let wind = moment.rules.arena.wind.filter(|_| moment.world.round.phase == Phase::Playing);
        let gust = wind.and_then(|wind| wind.gust(moment.world.tick));
        let way = gust.map_or(0.0, |gust| gust.speed.signum() as f32);
        if gust.is_some() && self.gust.is_none() {
            noises.play(Sound::Gust, noises.camera.width() * (0.5 - 0.4 * way));
        }
        self.gust = gust;
        let is_blowing = gust.is_some_and(|gust| gust.begins_in_ticks == 0);
        self.force = lerp(self.force, way * if is_blowing { 1.0 } else { 0.45 }, 0.12);
        let blown = if is_calm { 0.0 } else { self.force * GUST_SPEED * TICK_SECONDS };
        // Between gusts, where the jump is least seen, it starts again before f32 grows coarse.
        let from = if gust.is_none() && self.drift[1].abs() > 1e5 { 0.0 } else { self.drift[1] };
        self.drift = [from, from + blown];
    }

    /// Each flake's path is a function of the time and the drift, so there is nothing to keep.
    pub fn draw_snow(&self, canvas: &mut Canvas, blend: f32, seconds: f32, in_front: bool) {
        if canvas.detail == Detail::Least || canvas.is_high_contrast {
            return;
        }
        let (corner, field) = window(canvas);
        let drift = lerp(self.drift[0], self.drift[1], blend);
        let panned =
            (canvas.stage_viewport().origin - canvas.viewport.origin) / canvas.viewport.scale;
        let flakes = canvas.scene.snowflakes;
        let near = NEAR_FLAKES.min(flakes / 9);
        for flake in if in_front { 0..near } else { near..flakes } {
            let random = &mut fastrand::Rng::with_seed(flake.into());
            let (start, nearness) = (vec2(random.f32(), random.f32()) * field, random.f32());
            let speed = lerp(22.0, 60.0, nearness) + if in_front { 40.0 } else { 0.0 };
            let sway = (seconds * between(random, 0.5, 1.3) + start.x).sin() * 16.0;
            let sideways = Vec2::X * (sway + drift * speed / 80.0) + panned;
            let at =
                corner + (start + vec2(0.25, 1.0) * speed * seconds + sideways).rem_euclid(field);
            if in_front {
                let placement = place(at, seconds * 40.0 + start.y, lerp(0.45, 0.7, nearness));
                canvas.draw(picture!("effects/flake"), placement, Tint::NONE.faded(0.6));
            } else {
                let tint = Tint::NONE.faded(lerp(0.3, 0.7, nearness));
                let blur = vec2(1.0 + 2.0 * self.force.abs(), 1.0);
                let placement = stretch(at, blur * lerp(0.17, 0.36, nearness));
                canvas.draw(picture!("effects/dot"), placement, tint);
            }
        }
    }

    /// Streaks, and arrows on the side that it comes from, which hold with reduced motion too.
    pub fn draw_wind(&self, canvas: &mut Canvas, blend: f32) {
        let (strength, way) = (self.force.abs(), self.force.signum());
        if strength < 0.02 {
            return;
        }
        let (corner, field) = window(canvas);
        let drift = lerp(self.drift[0], self.drift[1], blend);
        for streak in 0..STREAKS {
            let random = &mut fastrand::Rng::with_seed(streak + 500);
            let (start, speed) =
                (vec2(random.f32(), random.f32() * 0.8), between(random, 1.0, 1.7));
            let at = corner + (start * field + Vec2::X * drift * speed).rem_euclid(field);
            let placement =
                place(at, -90.0 * way, 1.0) * stretch(Vec2::ZERO, vec2(0.8, 1.9 * strength));
            canvas.draw(picture!("effects/streak"), placement, palette::SNOW.faded(0.5 * strength));
        }
        let Some(gust) = self.gust else { return };
        // They light up one by one, and the gust comes with the last.
        let warned = 3.0 - 2.0 * gust.begins_in_ticks as f32 / Wind::WARNING_TICKS as f32;
        let to_a_wall = PICTURE.x / 2.0 - canvas.scene.camera.walls()[0];
        for arrow in [1.0, 2.0, 3.0] {
            let at = vec2(PICTURE.x / 2.0 - way * (to_a_wall - 70.0 - 46.0 * arrow), 290.0);
            let opacity = if warned >= arrow { 0.8 } else { 0.2 } * (strength * 3.0).min(1.0);
            let placement = stretch(at, vec2(2.8 * way, 3.4));
            canvas.draw(picture!("props/tread"), placement, palette::SNOW.faded(opacity));
        }
    }
}

/// Its corner and its size, with a margin.
fn window(canvas: &Canvas) -> (Vec2, Vec2) {
    (canvas.window().point() - 20.0, canvas.window().size() + 40.0)
}
