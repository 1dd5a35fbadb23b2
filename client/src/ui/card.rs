//! The panel that a page lies on, fitted to the sheet, and ways to divide it up.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::{Back, Element, Id, Role, TextLook, panel};
use crate::paint::palette;
use crate::viewport::{FINGER, Layout, Shape};
use crate::words::tr;

const GAP: f32 = 12.0;
const BACK_WIDTH: f32 = 110.0;
/// From one row of controls to the next.
pub const PITCH: f32 = FINGER + 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Card {
    area: Rect,
    /// Its top row, to the right of the way back.
    pub header: Rect,
    pub body: Rect,
}

impl Card {
    /// With a body as large as asked for, or as fits.
    pub fn new(layout: &Layout, body: Vec2) -> Self {
        let (margin, padding) =
            if layout.shape == Shape::Desk { (30.0, 36.0) } else { (6.0, 12.0) };
        let (room, header_height) =
            (inset(layout.area, margin), FINGER + f32::min(padding, 24.0) * 0.7);
        let size = (body + vec2(0.0, header_height) + 2.0 * padding).min(room.size());
        // Upright it keeps to the top, clear of the phone's keyboard.
        let share = if layout.shape == Shape::Upright { 0.1 } else { 0.35 };
        let corner = room.point() + (room.size() - size) * vec2(0.5, share);
        let area = Rect::new(corner.x, corner.y, size.x, size.y);
        let inner = inset(area, padding);
        let indent = BACK_WIDTH + GAP + 6.0;
        Self {
            area,
            header: Rect::new(inner.x + indent, inner.y, inner.w - indent, FINGER),
            body: Rect { y: inner.y + header_height, h: inner.h - header_height, ..inner },
        }
    }

    /// For `count` controls: in two columns, or in one where the sheet is upright.
    pub fn for_controls(layout: &Layout, count: usize) -> (Self, Grid) {
        let columns = if layout.shape == Shape::Upright { 1 } else { 2 };
        let rows = count.div_ceil(columns);
        let card = Self::new(layout, vec2(520.0 * columns as f32, Grid::height(rows)));
        (card, Grid { area: card.body, columns })
    }

    pub fn back_button(&self) -> Element {
        let area = Rect { x: self.body.x, w: BACK_WIDTH, ..self.header };
        Element::button("back", tr!("button-back"), area, Back).way_back()
    }

    /// The card as a page that has only its label so far. It dims all that lies behind it.
    pub fn bare_page(&self, id: impl Into<Id>, label: impl Into<String>) -> Element {
        Element::new(id, Role::Page, label).painted(self.area, |canvas, page| {
            canvas.dim();
            panel(canvas, page.area);
        })
    }

    /// With a heading beside the way back.
    pub fn page(&self, id: impl Into<Id>, heading: String) -> Element {
        let look = TextLook::left(40.0, palette::GOLD).shortened_below(26.0);
        self.bare_page(id, &heading)
            .with([Element::heading("heading", heading).set_in(self.header, look)])
    }

    /// For a card with no way back: the heading is in the middle.
    pub fn centred_page(&self, id: impl Into<Id>, heading: String) -> Element {
        let area = Rect { x: self.body.x, w: self.body.w, ..self.header };
        let look = TextLook::centred(44.0, palette::GOLD).shortened_below(26.0);
        self.bare_page(id, &heading).with([Element::heading("heading", heading).set_in(area, look)])
    }
}

/// Cells for controls, row by row.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub area: Rect,
    pub columns: usize,
}

impl Grid {
    pub fn height(rows: usize) -> f32 {
        PITCH * rows as f32 - (PITCH - FINGER)
    }

    /// How many cells lie within its area.
    pub fn capacity(&self) -> usize {
        ((self.area.h + PITCH - FINGER + 0.5) / PITCH) as usize * self.columns
    }

    pub fn cell(&self, index: usize) -> Rect {
        let (row, column) = ((index / self.columns) as f32, (index % self.columns) as f32);
        let width = (self.area.w + GAP) / self.columns as f32;
        Rect::new(self.area.x + width * column, self.area.y + PITCH * row, width - GAP, FINGER)
    }
}

/// Where on the sheet an area of the picture lies.
pub fn on_sheet(layout: &Layout, area: Rect) -> Rect {
    let corner = layout.to_sheet(area.point());
    let size = layout.to_sheet(area.point() + area.size()) - corner;
    Rect::new(corner.x, corner.y, size.x, size.y)
}

pub fn inset(area: Rect, by: f32) -> Rect {
    Rect::new(area.x + by, area.y + by, area.w - 2.0 * by, area.h - 2.0 * by)
}

/// The top `height` of `area`.
pub fn top(area: Rect, height: f32) -> Rect {
    Rect { h: height, ..area }
}

/// `area` less its top `height`.
pub fn below(area: Rect, height: f32) -> Rect {
    Rect { y: area.y + height, h: area.h - height, ..area }
}

/// Parts of `area` side by side, with widths in these proportions.
pub fn spread(area: Rect, shares: &[f32]) -> impl Iterator<Item = Rect> {
    let unit = (area.w - GAP * (shares.len() as f32 - 1.0)) / shares.iter().sum::<f32>();
    shares.iter().scan(area.x, move |x, share| {
        let part = Rect { x: *x, w: unit * share, ..area };
        *x = part.right() + GAP;
        Some(part)
    })
}

/// As [`spread`], for a number of parts that is known.
pub fn split<const PARTS: usize>(area: Rect, shares: [f32; PARTS]) -> [Rect; PARTS] {
    let mut parts = spread(area, &shares);
    shares.map(|_| parts.next().unwrap_or_default())
}

/// `area` in two, of which the second is `width` wide.
pub fn split_off(area: Rect, width: f32) -> [Rect; 2] {
    split(area, [area.w - width - GAP, width])
}

/// Parts of `area` one above another and with no gaps, with heights in these proportions.
pub fn stack<const PARTS: usize>(area: Rect, shares: [f32; PARTS]) -> [Rect; PARTS] {
    let (unit, mut rest) = (area.h / shares.iter().sum::<f32>(), area);
    shares.map(|share| {
        let part = top(rest, unit * share);
        rest = below(rest, part.h);
        part
    })
}

/// `area` in equal parts, row by row, with `gap` between them.
pub fn cells(area: Rect, columns: usize, rows: usize, gap: f32) -> Vec<Rect> {
    let pitch = (area.size() + gap) / vec2(columns as f32, rows as f32);
    let cell = |index: usize| {
        let corner =
            area.point() + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::new(corner.x, corner.y, pitch.x - gap, pitch.y - gap)
    };
    (0..columns * rows).map(cell).collect()
}
