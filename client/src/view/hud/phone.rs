//! A phone's scores, on the sheet: the player's own, the clock, and whoever there is to beat.
//!
//! They are one row, which leaves the right corner to the menu's sign. Upright, the clock has that
//! row and the two others are below it. Where a mode has a strip, that stands in for the leader.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::Hud;
use super::cards::{Card, Corner};
use crate::art::{Rgb, picture};
use crate::paint::{Canvas, Layout, TextStyle, palette};
use crate::ui::centred;
use crate::view::Naming;
use crate::view::stage::Actor;
use crate::viewport::{FINGER, Shape};
use crate::words;

pub(super) const MARGIN: f32 = 8.0;
pub(super) const HEIGHT: f32 = 68.0;
pub(super) const CLOCK_WIDTH: f32 = 140.0;
const WIDEST_CARD: f32 = 290.0;
/// What the stick or the buttons take of a sheet's foot: at each side, and upright in height.
const THUMBS: Vec2 = vec2(216.0, 216.0);

/// Where a sentence goes on a touch screen: on the ground between the thumbs, or upright above them.
pub fn foot_line(layout: &Layout) -> Rect {
    let sheet = layout.area;
    let (foot, width) = match layout.shape {
        Shape::Upright => (sheet.h - THUMBS.y + 16.0, sheet.w - 12.0),
        _ => (sheet.h - 2.0, sheet.w - 2.0 * THUMBS.x),
    };
    let height = 32.0 * layout.text_zoom;
    centred(vec2(sheet.center().x, foot - height / 2.0), width, height)
}

pub(super) struct Places {
    own: Rect,
    clock: Rect,
    rival: Rect,
}

impl Places {
    pub fn new(layout: &Layout) -> Self {
        let sheet = layout.area;
        let clock = Rect::new((sheet.w - CLOCK_WIDTH) / 2.0, MARGIN, CLOCK_WIDTH, HEIGHT);
        let (y, right, room) = match layout.shape {
            Shape::Upright => (clock.bottom() + MARGIN, sheet.w - MARGIN, sheet.w / 2.0 - 12.0),
            _ => {
                let right = sheet.w - FINGER - 12.0;
                (MARGIN, right, right - clock.right() - MARGIN)
            }
        };
        let width = room.clamp(0.0, WIDEST_CARD);
        let [own, rival] = [MARGIN, right - width].map(|x| Rect::new(x, y, width, HEIGHT));
        Self { own, clock, rival }
    }

    pub fn foot(&self) -> f32 {
        self.own.bottom()
    }
}

impl Hud {
    pub(super) fn draw_for_a_phone(&self, canvas: &mut Canvas, actors: &[Actor], blend: f32) {
        let places = Places::new(&canvas.layout);
        self.clock.draw(canvas, places.clock);
        if let Some(card) = self.cards.own() {
            draw_own(canvas, card, actors, places.own, blend);
        }
        if self.strip.is_there() {
            self.strip.draw(canvas, places.rival);
        } else if let Some(card) = self.cards.to_beat() {
            draw_rival(canvas, card, places.rival);
        }
    }
}

/// It is only as wide as what it has to say.
fn draw_own(canvas: &mut Canvas, card: &Card, actors: &[Actor], most: Rect, blend: f32) {
    let figure_width = card.figure_width(canvas, 54.0).max(40.0);
    let place = match card.corner {
        Corner::Place(at) => Some(words::place(at)),
        _ => None,
    };
    let corner_width = match (&place, card.corner) {
        (Some(place), _) => canvas.text_width(place, 32.0) + 16.0,
        (_, Corner::Side(_)) => 56.0,
        _ => 0.0,
    };
    let area = Rect { w: (90.0 + figure_width + corner_width).min(most.w), ..most };
    card.draw_plate(canvas, actors, area, vec2(38.0, 40.0), 0.62, blend);
    card.draw_figure(canvas, vec2(area.x + 74.0, area.center().y), 54.0);
    let right = vec2(area.right() - 14.0, area.center().y);
    if let Some(place) = place {
        canvas.text(&place, right + Vec2::Y * 4.0, TextStyle::right(32.0, palette::DUSK));
    } else if let Corner::Side(side) = card.corner {
        canvas.stamp(side.badge, right - Vec2::X * 22.0, 0.85, Rgb::WHITE);
    }
}

/// With a crown if they lead, and otherwise with their place.
fn draw_rival(canvas: &mut Canvas, card: &Card, most: Rect) {
    let naming = Naming::of(&card.seat);
    let figure_width = card.figure_width(canvas, 38.0);
    let width =
        (canvas.text_width(&naming.whole(), 22.0).max(figure_width + 30.0) + 58.0).min(most.w);
    let area = Rect { x: most.right() - width, w: width, ..most };
    canvas.fill_box(area, 18.0, palette::NIGHT);
    canvas.outline_box(area, 18.0, 3.5, card.colour());
    let top = area.point() + vec2(12.0, 22.0);
    match card.corner {
        Corner::Place(at @ 2..) => {
            canvas.text(&words::place(at), top, TextStyle::left(22.0, palette::FROST));
        }
        _ => canvas.stamp(picture!("body/crown"), top + vec2(20.0, 22.0), 0.7, Rgb::WHITE),
    }
    card.draw_figure(canvas, vec2(area.right() - 14.0 - figure_width, top.y), 38.0);
    naming.draw(canvas, area.point() + vec2(12.0, 54.0), 20.0, area.w - 22.0);
}
