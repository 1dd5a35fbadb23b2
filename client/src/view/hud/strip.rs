//! Below the clock: how the round's mode stands.

use giftfall_shared::sim::{ItemId, ItemKind};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::{Rgb, picture};
use crate::avatar::Spring;
use crate::paint::{Canvas, TextStyle, Tint, palette, place};
use crate::ui::{Element, centred};
use crate::view::modes::{Side, Strip};
use crate::view::{Moment, Wrapping};

const HEIGHT: f32 = 52.0;

#[derive(Debug)]
pub(super) struct ModeStrip {
    shown: Option<Strip>,
    /// Each swells one of its figures when that changes.
    bumps: [Spring; 2],
}

impl Default for ModeStrip {
    fn default() -> Self {
        Self { shown: None, bumps: [(); 2].map(|()| Spring::new(4.0, 0.4)) }
    }
}

impl ModeStrip {
    fn figures(&self) -> [u16; 2] {
        match self.shown {
            Some(Strip::Scores { sides, .. }) => sides.map(|(_, score)| score),
            Some(Strip::Gauge { left, .. }) => [left, 0],
            Some(Strip::Advice { .. }) | None => [0; 2],
        }
    }

    pub fn tick(&mut self, moment: &Moment) {
        let before = self.figures();
        self.shown = moment.mode().strip(moment, self.shown.as_ref());
        let now = self.figures();
        for (index, bump) in self.bumps.iter_mut().enumerate() {
            bump.kick(if now[index] == before[index] { 0.0 } else { 12.0 });
            bump.tick(0.0);
        }
    }

    pub fn describe(&self) -> Option<Element> {
        Some(match self.shown.as_ref()? {
            Strip::Scores { sides, .. } => {
                let score = |(side, score): (Side, u16)| {
                    Element::value(("side", side.index), side.title(), score.to_string())
                };
                Element::group("sides", sides.map(score))
            }
            Strip::Gauge { heading, words, .. } => Element::value("gauge", heading, words),
            Strip::Advice { words, .. } => Element::text("advice", words),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, centre: Vec2) {
        let zooms = self.bumps.each_ref().map(|bump| 1.0 + bump.value.max(0.0));
        match &self.shown {
            None => {}
            Some(Strip::Scores { sides, own }) => draw_scores(canvas, centre, sides, *own, zooms),
            Some(Strip::Gauge { heading, words, left, full }) => {
                let share = f32::from(*left) / f32::from((*full).max(1));
                draw_gauge(canvas, centre, [heading, words], share, zooms[0]);
            }
            Some(Strip::Advice { words, way }) => draw_advice(canvas, centre, words, *way),
        }
    }
}

fn draw_scores(
    canvas: &mut Canvas,
    centre: Vec2,
    sides: &[(Side, u16); 2],
    own: Option<usize>,
    zooms: [f32; 2],
) {
    for (((side, score), way), zoom) in sides.iter().zip([-Vec2::X, Vec2::X]).zip(zooms) {
        let centre = centre + way * 84.0;
        let area = centred(centre, 156.0, HEIGHT);
        canvas.fill_box(area, 20.0, side.colour.mix(palette::NIGHT, 0.55));
        let rim = if own == Some(side.index) { Rgb::WHITE } else { side.colour };
        canvas.outline_box(area, 20.0, 3.5, rim);
        canvas.stamp(side.badge, centre + way * 46.0, 0.8, Rgb::WHITE);
        let style = TextStyle::new(40.0, Rgb::WHITE).within(84.0).zoomed(zoom);
        canvas.text(&score.to_string(), centre - way * 22.0, style);
    }
}

fn draw_gauge(
    canvas: &mut Canvas,
    centre: Vec2,
    [heading, words]: [&str; 2],
    share: f32,
    zoom: f32,
) {
    let area = centred(centre, 520.0, HEIGHT);
    canvas.fill_box(area, 20.0, palette::NIGHT);
    canvas.text(heading, vec2(area.x + 20.0, centre.y), TextStyle::left(28.0, palette::GOLD));

    let bar = Rect::new(area.x + 226.0, area.y + 7.0, 286.0, HEIGHT - 14.0);
    canvas.fill_box(bar, 14.0, palette::DUSK);
    if share > 0.0 {
        let colour = if share <= 0.25 { palette::BERRY } else { palette::PINE };
        canvas.fill_box(Rect { w: 28.0 + (bar.w - 28.0) * share, ..bar }, 14.0, colour);
    }
    let gift = place(vec2(bar.x, centre.y + 2.0), 0.0, 0.75 * zoom);
    Wrapping::of(ItemId(0), ItemKind::Gift).draw(canvas, gift, Tint::NONE);
    let style = TextStyle::new(28.0, Rgb::WHITE).outlined().within(bar.w - 50.0);
    canvas.text(words, bar.center() + Vec2::X * 10.0, style);
}

fn draw_advice(canvas: &mut Canvas, centre: Vec2, words: &str, way: i32) {
    let width = canvas.text_width(words, 28.0) + 100.0;
    canvas.fill_box(centred(centre, width, 46.0), 20.0, palette::NIGHT);
    canvas.text(words, centre, TextStyle::new(28.0, palette::SNOW));
    if way != 0 {
        let at = centre + Vec2::X * way as f32 * (width / 2.0 - 26.0);
        let placement = place(at, if way < 0 { 180.0 } else { 0.0 }, 1.2);
        canvas.draw(picture!("effects/arrow"), placement, palette::GOLD);
    }
}
