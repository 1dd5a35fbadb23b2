//! How the round's mode stands. Its advice is one of the banners.

use giftfall_shared::sim::{ItemId, ItemKind};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::avatar::Spring;
use crate::paint::{Canvas, TextStyle, Tint, palette, place};
use crate::ui::{Element, centred};
use crate::view::modes::{Side, Strip};
use crate::view::{Moment, Wrapping};

/// Any narrower, and a gauge has its heading over its bar.
const ONE_LINE_GAUGE: f32 = 480.0;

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
        // Alone, it is the meter that is played against, and not the other side.
        self.shown.take_if(|strip| moment.alone.is_some() && matches!(strip, Strip::Scores { .. }));
        let now = self.figures();
        for (index, bump) in self.bumps.iter_mut().enumerate() {
            bump.kick(if now[index] == before[index] { 0.0 } else { 12.0 });
            bump.tick(0.0);
        }
    }

    pub fn is_there(&self) -> bool {
        matches!(self.shown, Some(Strip::Scores { .. } | Strip::Gauge { .. }))
    }

    /// With the way that its arrow points: −1, 1, or 0 for none.
    pub fn advice(&self) -> Option<(String, i32)> {
        let Some(Strip::Advice { words, way }) = &self.shown else { return None };
        Some((words.clone(), *way))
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
            Strip::Advice { .. } => return None,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let zooms = self.bumps.each_ref().map(|bump| 1.0 + bump.value.max(0.0));
        match &self.shown {
            Some(Strip::Scores { sides, own }) => draw_scores(canvas, area, sides, *own, zooms),
            Some(Strip::Gauge { heading, words, left, full }) => {
                let share = f32::from(*left) / f32::from((*full).max(1));
                draw_gauge(canvas, area, [heading, words], share, zooms[0]);
            }
            Some(Strip::Advice { .. }) | None => {}
        }
    }
}

fn draw_scores(
    canvas: &mut Canvas,
    area: Rect,
    sides: &[(Side, u16); 2],
    own: Option<usize>,
    zooms: [f32; 2],
) {
    let width = (area.w / 2.0 - 3.0).min(156.0);
    for (((side, score), way), zoom) in sides.iter().zip([-Vec2::X, Vec2::X]).zip(zooms) {
        let centre = area.center() + way * (width / 2.0 + 3.0);
        let plate = centred(centre, width, area.h);
        canvas.fill_box(plate, 20.0, side.colour.mix(palette::NIGHT, 0.55));
        let rim = if own == Some(side.index) { Rgb::WHITE } else { side.colour };
        canvas.outline_box(plate, 20.0, 3.5, rim);
        canvas.stamp(side.badge, centre + way * (width / 2.0 - 29.0), 0.8, Rgb::WHITE);
        let style = TextStyle::new(0.77 * area.h, Rgb::WHITE).within(width - 62.0).zoomed(zoom);
        canvas.text(&score.to_string(), centre - way * 22.0, style);
    }
}

fn draw_gauge(canvas: &mut Canvas, area: Rect, [heading, words]: [&str; 2], share: f32, zoom: f32) {
    canvas.fill_box(area, 20.0, palette::NIGHT);
    let bar = if area.w < ONE_LINE_GAUGE {
        let style = TextStyle::new(20.0, palette::GOLD).within(area.w - 24.0);
        canvas.text(heading, vec2(area.center().x, area.y + 15.0), style);
        Rect::new(area.x + 24.0, area.y + 28.0, area.w - 32.0, area.h - 34.0)
    } else {
        let style = TextStyle::left(28.0, palette::GOLD);
        canvas.text(heading, vec2(area.x + 20.0, area.center().y), style);
        Rect::new(area.x + 226.0, area.y + 7.0, area.w - 234.0, area.h - 14.0)
    };
    canvas.fill_box(bar, 14.0, palette::DUSK);
    if share > 0.0 {
        let colour = if share <= 0.25 { palette::BERRY } else { palette::PINE };
        canvas.fill_box(Rect { w: 28.0 + (bar.w - 28.0) * share, ..bar }, 14.0, colour);
    }
    let gift = place(vec2(bar.x, bar.center().y + 2.0), 0.0, 0.75 * zoom);
    Wrapping::of(ItemId(0), ItemKind::Gift).draw(canvas, gift, Tint::NONE);
    let style = TextStyle::new(28.0, Rgb::WHITE).outlined().within(bar.w - 50.0);
    canvas.text(words, bar.center() + Vec2::X * 10.0, style);
}
