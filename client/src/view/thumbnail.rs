//! Any arena in miniature, for lists and cards: its theme's swatch, with a stroke for each thing in it.

use giftfall_shared::sim::{Arena, Length, Platform, Point, Speed, Theme, Thirds};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::chute_mouth;
use super::maths::{floor_line, stretch};
use crate::art::{Rgb, theme};
use crate::paint::{Canvas, PICTURE, Tint, palette};
use crate::viewport::{Camera, to_picture};

const ICE: Rgb = Rgb::hex(0x7fd8f8);
const BELT: Rgb = Rgb::hex(0x4fb8a8);
const TRAMPOLINE: Rgb = Rgb::hex(0x2f9be8);
const BRICK: Rgb = Rgb::hex(0xd0684c);
/// In the picture's units. It is thicker than a platform, so as to show at any size.
const THICKNESS: f32 = 34.0;

/// In the picture's units.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stroke {
    ends: [Vec2; 2],
    width: f32,
    tint: Tint,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail {
    theme: Theme,
    /// How much of the picture lies beyond each wall.
    margin: f32,
    strokes: Vec<Stroke>,
}

fn colour(platform: &Platform, plain: Rgb) -> Rgb {
    match platform {
        Platform { ice: true, .. } => ICE,
        Platform { trampoline: Some(_), .. } => TRAMPOLINE,
        Platform { lift: Some(_), .. } => palette::EMBER,
        Platform { belt: Speed::ZERO, .. } => plain,
        Platform { .. } => BELT,
    }
}

impl Thumbnail {
    pub fn of(arena: &Arena) -> Self {
        let (camera, mut strokes) = (Camera::of(arena), Vec::new());
        let mut add = |from: Vec2, to: Vec2, width: f32, tint: Tint| {
            strokes.push(Stroke { ends: [from, to].map(|end| camera.shrink(end)), width, tint });
        };
        for platform in &arena.platforms {
            let on = |x: Length| vec2(x.to_units(), floor_line(platform.y) + 10.0);
            let (left, right) = (on(platform.left), on(platform.right));
            if let Some(lift) = platform.lift {
                let start = left.midpoint(right);
                let end = start + to_picture(lift.travel()) - to_picture(Point::default());
                add(start, end, 10.0, palette::FROST.faded(0.6));
            }
            let colour = colour(platform, theme(arena.theme).platform_colour);
            let opacity = if platform.thirds == Thirds::ALL { 1.0 } else { 0.55 };
            add(left, right, THICKNESS + 20.0, palette::INK.faded(0.7 * opacity));
            add(left, right, THICKNESS, colour.faded(opacity));
        }
        for foot in arena.chimneys.iter().map(|chimney| to_picture(chimney.foot)) {
            add(foot, foot - Vec2::Y * 90.0, 56.0, BRICK.into());
        }
        for mouth in arena.chutes.iter().map(|chute| chute_mouth(chute, arena)) {
            add(vec2(mouth.x, floor_line(arena.sky)), mouth, 56.0, Rgb::hex(0xc08a48).into());
        }
        for at in arena.bells.iter().map(|bell| to_picture(bell.at)) {
            add(at - Vec2::Y * 45.0, at + Vec2::Y * 20.0, 40.0, palette::GOLD.into());
            add(at + Vec2::Y * 15.0, at + Vec2::Y * 45.0, 70.0, palette::GOLD.into());
        }
        Self { theme: arena.theme, margin: camera.walls()[0], strokes }
    }

    /// It fills `area`, which is best at 16:9.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, tint: impl Into<Tint>) {
        canvas.unmirrored(area.center().x, |canvas| self.draw_plan(canvas, area, tint.into()));
    }

    fn draw_plan(&self, canvas: &mut Canvas, area: Rect, tint: Tint) {
        let (swatch, scale) = (theme(self.theme).swatch, area.size() / PICTURE);
        canvas.draw(swatch, stretch(area.point(), area.size() / swatch.size), tint);
        let beyond = self.margin * scale.x;
        for x in [area.x, area.right() - beyond].into_iter().filter(|_| beyond >= 2.0) {
            canvas.fill_box(
                Rect { x, w: beyond, ..area },
                0.0,
                tint.times(palette::NIGHT.faded(0.6)),
            );
        }
        for stroke in &self.strokes {
            let [from, to] = stroke.ends.map(|end| area.point() + end * scale);
            canvas.line(from, to, stroke.width * scale.x, tint.times(stroke.tint));
        }
        let frame = Rect::new(area.x - 1.0, area.y - 1.0, area.w + 2.0, area.h + 2.0);
        canvas.outline_box(frame, 4.0, 2.5, tint.times(palette::INK.into()));
    }
}
