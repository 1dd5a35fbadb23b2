//! The show after the last door: every door's picture lights up on a garland, over the dancing player.

use std::f32::consts::PI;

use giftfall_shared::alone::{Targets, doors};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::{Rgb, door_picture, picture};
use crate::paint::{Canvas, palette};
use crate::screens::Context;
use crate::ui::{Element, TextLook, centred};
use crate::view::pop;
use crate::viewport::Shape;
use crate::words::tr;

/// The share of the show in which the pictures come, and how much of it each takes.
const LIGHTING: f32 = 0.55;
const POP: f32 = 0.06;

/// `progress` is from 0 to 1.
pub fn describe(progress: f32, context: &Context) -> Element {
    let (layout, progress) =
        (context.layout(), if context.settings.reduced_motion { 1.0 } else { progress });
    let (sheet, per_row) = (layout.area, if layout.shape == Shape::Upright { 6 } else { 12 });
    let pitch = (sheet.w - 24.0) / per_row as f32;
    let garland = Rect::new(12.0, 8.0, sheet.w - 24.0, pitch * (doors().len() / per_row) as f32);
    let line = |down: f32| {
        centred(vec2(sheet.center().x, garland.bottom() + down * pitch), garland.w, pitch)
    };
    let (stars, of) = (context.progress.stars(), doors().len() * usize::from(Targets::COUNT));
    let look = |size: f32, colour| TextLook::centred(size * pitch, colour).outlined();
    let parts = [
        Element::decoration("garland", garland, move |canvas, area| {
            draw_garland(canvas, area, per_row, progress)
        }),
        Element::status("greeting", tr!("run-finale")).set_in(line(0.7), look(0.62, palette::GOLD)),
        Element::text("stars", tr!("run-finale-stars", stars, of))
            .set_in(line(1.35), look(0.34, palette::SNOW)),
    ];
    Element::group("finale", parts)
}

fn draw_garland(canvas: &mut Canvas, area: Rect, per_row: usize, progress: f32) {
    let pitch = area.w / per_row as f32;
    let on_the_string = |row: usize, along: f32| {
        let sag = 0.4 * (PI * along / per_row as f32).sin();
        area.point() + vec2(along, row as f32 + 0.1 + sag) * pitch
    };
    for (index, door) in doors().iter().enumerate() {
        let (row, along) = (index / per_row, (index % per_row) as f32);
        canvas.line(on_the_string(row, along), on_the_string(row, along + 1.0), 4.0, palette::PINE);
        let age = (progress - LIGHTING * index as f32 / doors().len() as f32) / POP;
        if age > 0.0 {
            let (at, picture) =
                (on_the_string(row, along + 0.5) + Vec2::Y * 0.2 * pitch, door_picture(door.name));
            canvas.stamp(picture!("effects/glow"), at, pitch / 40.0, palette::GOLD.glowing(0.7));
            canvas.stamp(picture, at, pop(age) * 0.8 * pitch / picture.size.y, Rgb::WHITE);
        }
    }
}
