//! An arena with no round in it, as the editor shows it.

use giftfall_shared::sim::{Arena, Tick};
use glam::{Vec2, vec2};

use super::fixtures::{Fixtures, Lights, Time};
use super::lighting::Lighting;
use crate::art::Scene;
use crate::paint::{BackdropSize, Canvas, Lens, Tint, palette};

/// Late enough that nothing is seen arriving in the third that an arena is held in.
const HELD_TICK: Tick = Tick(1 << 20);

#[derive(Default)]
pub struct Preview {
    arena: Arena,
    fixtures: Fixtures,
}

impl Preview {
    /// It need not have been checked.
    pub fn set(&mut self, arena: &Arena) {
        if self.arena != *arena {
            (self.arena, self.fixtures) = (arena.clone(), Fixtures::of(arena));
        }
    }

    /// Leaves the canvas with this scene and lens, for drawing over it.
    pub fn draw(&self, canvas: &mut Canvas, lens: Lens, seconds: f32) {
        let Self { arena, fixtures } = self;
        (canvas.scene, canvas.lens) = (Scene::of(arena), lens);
        canvas.backdrop_size = BackdropSize::Everything;
        let lights = Lights { footing: Tint::NONE, scenery: Tint::NONE };
        let time = Time { tick: HELD_TICK, blend: 1.0, seconds, is_held: true };
        canvas.through(canvas.scene.camera, |canvas| {
            Lighting::default().draw_lamps(canvas, arena, seconds);
            fixtures.draw_behind(canvas, arena, lights, time);
            fixtures.draw(canvas, arena, lights, time);
            fixtures.draw_chutes(canvas, arena, lights, time);
        });

        // Beyond its sides the backdrop would be smeared out.
        let (stage, bounds) = (canvas.stage_viewport(), Scene::bounds());
        let [left, right] = [bounds.x, bounds.right()].map(|x| stage.to_pixels(Vec2::X * x).x);
        if left > 0.0 {
            canvas.fill_pixels(Vec2::ZERO, vec2(left, stage.pixels.y), palette::NIGHT);
        }
        if right < stage.pixels.x {
            canvas.fill_pixels(vec2(right, 0.0), stage.pixels, palette::NIGHT);
        }
        canvas.draw_curtain();
    }
}
