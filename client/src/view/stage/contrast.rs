//! The arena in the high-contrast picture: its fixtures are dim, and each floor is a bright line.
//! Nothing is hidden by the dark twist but scenery, so that looks the same.

use giftfall_shared::sim::{Arena, Platform, Point, Tick};
use glam::Vec2;

use super::fixtures::Lights;
use crate::art::Rgb;
use crate::paint::{Canvas, palette};
use crate::viewport::to_picture;

const FOOTING: Rgb = Rgb::hex(0x74748c);
const SUPPORTS: Rgb = Rgb::hex(0x2c2c38);
const ICE: Rgb = Rgb::hex(0x7fd8ff);
/// A floor's line in the arena's units, and its least in CSS pixels.
const LINE: f32 = 7.0;
const THINNEST_LINE_PX: f32 = 3.0;

pub fn lights() -> Lights {
    Lights { footing: FOOTING.into(), scenery: SUPPORTS.into() }
}

/// In the arena's units. Ice is blue, and a trampoline gold.
pub fn draw_floors(canvas: &mut Canvas, arena: &Arena, tick: Tick, blend: f32) {
    let width = LINE.max(THINNEST_LINE_PX * canvas.layout.pixel_ratio / canvas.viewport.scale);
    for floor in [&arena.ground()].into_iter().chain(arena.standing(tick)) {
        let ends =
            |Platform { left, right, y, .. }| [left, right].map(|x| to_picture(Point { x, y }));
        let (before, now) = (ends(floor.at(tick.before(1))), ends(floor.at(tick)));
        let [from, to] =
            [0, 1].map(|end| before[end].lerp(now[end], blend) + Vec2::Y * width / 2.0);
        let colour = match floor {
            Platform { trampoline: Some(_), .. } => palette::GOLD,
            Platform { ice: true, .. } => ICE,
            _ => Rgb::WHITE,
        };
        canvas.line(from, to, width, colour);
    }
}
