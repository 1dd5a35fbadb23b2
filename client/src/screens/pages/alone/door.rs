//! One of the calendar's doors: a window with two shutters, and its picture behind them.
//!
//! It is drawn in units of its own, in which the opening is 100 across.

use giftfall_shared::alone::{Door, Progress, Targets};
use glam::{Affine2, Vec2, vec2};

use crate::art::{Dyes, Picture, Rgb, door_picture, picture};
use crate::paint::{Canvas, TextStyle, Tint, palette, place};
use crate::ui::{PLAIN, centred, inset};
use crate::view::Prize;

const OPENING: f32 = 100.0;
/// In radians. A shutter goes a little past a right angle, so that it shows beside the frame.
const FULL_SWING: f32 = 1.9;
/// Its round corners go behind the frame.
const PICTURE_SIDE: f32 = 108.0;
const SILL: f32 = 56.0;

#[derive(Clone, Copy)]
pub struct DoorView {
    pub door: Door,
    pub stars: u8,
    pub shutters: Rgb,
    /// From 0, for shut, to 1.
    pub openness: f32,
    /// From 0 to 1. The one to play next has a glow, and an arrow.
    pub glow: f32,
    /// It has a rim, as the focus's own would be lost among the houses.
    pub is_picked: bool,
}

impl DoorView {
    /// With its frame, the snow on that and its stars.
    pub const SIZE: Vec2 = vec2(136.0, 146.0);

    pub fn open(door: Door, progress: &Progress) -> Self {
        let stars = progress.stars_of(door);
        Self { door, stars, shutters: palette::PINE, openness: 1.0, glow: 0.0, is_picked: false }
    }

    pub fn draw(&self, canvas: &mut Canvas, centre: Vec2, scale: f32) {
        let (spread, has_opened) = ((self.openness * FULL_SWING).cos(), self.openness > 0.5);
        if self.glow > 0.0 {
            let light = palette::GOLD.glowing(1.2 * self.glow);
            canvas.stamp(picture!("effects/glow"), centre, 4.2 * scale, light);
        }
        if self.is_picked {
            let rim =
                inset(centred(centre, Self::SIZE.x * scale, Self::SIZE.y * scale), -8.0 * scale);
            canvas.fill_box(inset(rim, -3.0 * scale), 25.0 * scale, palette::INK);
            canvas.fill_box(rim, 22.0 * scale, palette::GOLD);
        }
        if self.openness > 0.0 {
            let scene = door_picture(self.door.name);
            canvas.stamp(scene, centre, scale * PICTURE_SIDE / scene.size.y, Tint::NONE);
        }
        let frame = |canvas: &mut Canvas| {
            canvas.stamp(picture!("calendar/frame"), centre, scale, Tint::NONE);
        };
        if spread > 0.0 {
            self.draw_shutters(canvas, centre, scale, spread);
            frame(canvas);
        } else {
            frame(canvas);
            self.draw_shutters(canvas, centre, scale, spread);
        }
        let sill = centre + Vec2::Y * SILL * scale;
        if has_opened {
            canvas.fill_box(
                centred(sill, 106.0 * scale, 32.0 * scale),
                16.0 * scale,
                palette::NIGHT,
            );
            for (index, x) in (0..Targets::COUNT).zip([-32.0, 0.0, 32.0]) {
                let at = sill + Vec2::X * x * scale;
                Prize::Stars.draw(canvas, index, index < self.stars, at, 32.0 * scale);
            }
        }
        if self.glow > 0.0 && has_opened {
            let (at, side) = (centre + vec2(44.0, -34.0 - 14.0 * self.glow) * scale, 50.0 * scale);
            canvas.fill_box(centred(at, side, side), side, palette::SNOW);
            canvas.fill_box(centred(at, 0.88 * side, 0.88 * side), side, palette::BERRY);
            let arrow = place(at + Vec2::X * 0.04 * side, 0.0, side / 46.0);
            canvas.draw(picture!("effects/arrow"), arrow, palette::SNOW);
        }
    }

    /// `spread` is the share of its width that each shows, and negative once it has passed its hinge.
    fn draw_shutters(&self, canvas: &mut Canvas, centre: Vec2, scale: f32, spread: f32) {
        let dyes = Dyes::new(self.shutters, Rgb::hex(0x4a2c3a));
        let shade = Rgb::WHITE.mix(palette::DUSK, 0.45 * (1.0 - spread.abs()));
        for side in [-1.0, 1.0] {
            let hinge = centre + Vec2::X * side * OPENING / 2.0 * scale;
            let size = vec2(-side * spread, 1.0) * scale;
            let placement = Affine2::from_scale_angle_translation(size, 0.0, hinge);
            canvas.draw_dyed(picture!("calendar/leaf"), &dyes, placement, shade);
        }
    }

    /// Large on shutters that are shut, with the stars that unlock them. Once open, it is in a corner.
    pub fn draw_number(&self, canvas: &mut Canvas, centre: Vec2, scale: f32, is_locked: bool) {
        let number = self.door.number.to_string();
        if self.openness > 0.5 {
            let (at, size) = (centre + vec2(-44.0, -46.0) * scale, canvas.legible(24.0 * scale));
            canvas.fill_box(centred(at, 1.6 * size, 1.6 * size), size, palette::NIGHT);
            return canvas.text(&number, at, TextStyle::new(size, palette::SNOW));
        }
        let fading = 1.0 - 4.0 * self.openness;
        let style = TextStyle::new(56.0 * scale, palette::SNOW).outlined().faded(fading);
        canvas.text(&number, centre - Vec2::Y * 4.0 * scale, style);
        if is_locked {
            let (needed, sill) = (self.door.stars_needed().to_string(), Vec2::Y * SILL * scale);
            draw_tag(canvas, picture!("progress/star"), &needed, centre + sill, 23.0 * scale);
        }
    }
}

/// A small picture and a figure, on a plate of their own width.
pub fn draw_tag(canvas: &mut Canvas, sign: &Picture, figure: &str, centre: Vec2, size: f32) {
    let size = canvas.legible(size);
    let plate = centred(centre, canvas.text_width(figure, size) + 2.1 * size, 1.4 * size);
    let along = |ems: f32| vec2(plate.x + ems * size, centre.y);
    canvas.fill_box(plate, size, palette::NIGHT);
    canvas.outline_box(plate, size, 2.0, PLAIN);
    canvas.stamp(sign, along(0.9), 1.1 * size / sign.size.y, Tint::NONE);
    canvas.text(figure, along(1.6), TextStyle::left(size, palette::SNOW));
}
