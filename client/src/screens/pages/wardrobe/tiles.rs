//! The tile of one choice: its picture, and a mark that says how it is offered.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::choices::Sample;
use super::earned::Offer;
use crate::art::{Rgb, picture};
use crate::paint::{Canvas, TextStyle, Tint, palette};
use crate::ui::{Element, WELL, centred, inset, top};
use crate::words::tr;

pub const MIRROR: Rgb = Rgb::hex(0x4a52a4);
const LOCKED: Rgb = Rgb::hex(0x33387c);
const RADIUS: f32 = 20.0;
const BADGE_HEIGHT: f32 = 24.0;
const BADGE_TEXT_SIZE: f32 = 19.0;

impl Offer {
    /// A tile's value, which a screen reader adds to its label.
    pub fn words(self) -> String {
        match self {
            Self::Worn => tr!("wardrobe-worn"),
            Self::Open => String::new(),
            Self::New => tr!("wardrobe-new"),
            Self::Locked(stars) => tr!("wardrobe-locked", stars),
            Self::Taken => tr!("wardrobe-taken"),
        }
    }
}

pub fn draw(canvas: &mut Canvas, tile: &Element, sample: &Sample, offer: Offer, is_tried_on: bool) {
    let area = tile.area;
    let (fill, tint) = match offer {
        Offer::Taken => (WELL, Tint::NONE.faded(0.15)),
        Offer::Locked(_) if !is_tried_on => (LOCKED, LOCKED.veiling(0.3)),
        _ => (MIRROR, Tint::NONE),
    };
    canvas.fill_box(area, RADIUS, fill);
    let has_a_badge = matches!(offer, Offer::New | Offer::Locked(_));
    let clear = top(area, area.h - if has_a_badge { BADGE_HEIGHT / 2.0 } else { 0.0 });
    sample.draw(canvas, inset(clear, 4.0), tint);
    let foot = vec2(area.center().x, area.bottom() - BADGE_HEIGHT / 2.0 - 1.0);
    match offer {
        Offer::Open => {}
        Offer::Worn => {
            outline(canvas, area, palette::SNOW);
            canvas.tick(area.point() + 20.0, 1.0);
        }
        Offer::New => {
            let style = TextStyle::new(BADGE_TEXT_SIZE, palette::INK).within(area.w - 8.0);
            let width = (canvas.text_width(&tile.value, BADGE_TEXT_SIZE) + 20.0).min(area.w);
            draw_badge(canvas, foot, width, palette::GOLD);
            canvas.text(&tile.value, foot, style);
        }
        Offer::Locked(stars) => {
            if is_tried_on {
                outline(canvas, area, palette::FROST);
            }
            draw_lock(canvas, area.point() + 16.0, 24.0);
            draw_badge(canvas, foot, 62.0, palette::INK);
            draw_stars(canvas, &stars.to_string(), foot, BADGE_TEXT_SIZE);
        }
        Offer::Taken => {
            canvas.text(&tile.value, area.center(), TextStyle::new(22.0, palette::SNOW));
        }
    }
}

fn outline(canvas: &mut Canvas, tile: Rect, colour: Rgb) {
    canvas.outline_box(tile, RADIUS, 4.0, colour);
}

fn draw_badge(canvas: &mut Canvas, middle: Vec2, width: f32, colour: Rgb) {
    canvas.fill_box(centred(middle, width, BADGE_HEIGHT), BADGE_HEIGHT / 2.0, colour);
}

pub fn draw_lock(canvas: &mut Canvas, middle: Vec2, height: f32) {
    let lock = picture!("progress/lock");
    canvas.stamp(lock, middle, height / lock.size.y, Rgb::WHITE);
}

/// A star, and `count` after it.
pub fn draw_stars(canvas: &mut Canvas, count: &str, middle: Vec2, size: f32) {
    let (star, side) = (picture!("progress/star"), size * 1.2);
    let left = middle.x - (side + 2.0 + canvas.text_width(count, size)) / 2.0;
    canvas.stamp(star, vec2(left + side / 2.0, middle.y - 1.0), side / star.size.y, Rgb::WHITE);
    canvas.text(count, vec2(left + side + 2.0, middle.y), TextStyle::left(size, palette::SNOW));
}

/// On the corner of a button, behind which there is something new to wear.
pub fn draw_news_mark(canvas: &mut Canvas, button: Rect) {
    let (star, corner) = (picture!("progress/star"), vec2(button.right() - 9.0, button.y + 9.0));
    canvas.stamp(star, corner, 30.0 / star.size.y, Rgb::WHITE);
}
