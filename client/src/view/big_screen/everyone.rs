//! The whole table on one page, in as few columns as hold it, so that nobody waits for their turn.

use giftfall_shared::protocol::{CupRow, CupTable, MAX_PEOPLE};
use giftfall_shared::sim::Help;
use glam::vec2;
use macroquad::math::Rect;

use super::guests::FittedName;
use crate::art::{Rgb, picture};
use crate::paint::{Canvas, PICTURE, TextStyle, palette, place};
use crate::ui::{Element, WELL, inset, panel};
use crate::view::results::table_heading;
use crate::view::{draw_emblem, draw_help_sign};
use crate::words::{self, tr};

const CARD: Rect = Rect { x: 12.0, y: 76.0, w: 1576.0, h: 814.0 };
/// A column is at least this many times as wide as a row is high.
const ROW_SHAPE: f32 = 7.8;
/// In a row of at least this height there is room for an emblem and an arrow.
const ROOMY_ROW: f32 = 36.0;
/// The rows come in from the first to the last in this time.
const WIPE_SECONDS: f32 = 0.5;

pub(super) struct Everyone {
    heading: String,
    rows: Vec<(CupRow, FittedName)>,
    /// Before the first round nobody had a place.
    is_first: bool,
}

/// The columns and rows that give `count` entries the largest text, and the height of a row.
fn grid(count: usize, area: Rect) -> (usize, usize, f32) {
    let with = |columns: usize| {
        let rows = count.div_ceil(columns).max(1);
        (columns, rows, (area.h / rows as f32).min(area.w / columns as f32 / ROW_SHAPE))
    };
    (3..=8).map(with).fold(with(2), |best, next| if next.2 > best.2 { next } else { best })
}

pub(super) fn describe_rows(label: String, rows: &[(CupRow, FittedName)]) -> Element {
    let headings = [tr!("table-place"), tr!("table-player"), tr!("cup-column-points")];
    let rows = rows.iter().map(|(row, _)| {
        let cells = [words::place(row.place), row.name.clone(), row.points.to_string()];
        Element::row(("row", row.player), cells)
    });
    Element::table("table", label, headings, rows)
}

impl Everyone {
    /// A table is longer than a room is large only by some who have left, and its foot is left out.
    pub fn new(cup: &CupTable, table: &[CupRow]) -> Self {
        let rows = table.iter().take(MAX_PEOPLE);
        let rows = rows.map(|row| (row.clone(), FittedName::new(&row.name))).collect();
        Self { heading: table_heading(cup), rows, is_first: cup.round <= 1 }
    }

    pub fn describe(&self) -> Vec<Element> {
        let table = describe_rows(self.heading.clone(), &self.rows);
        vec![Element::status("headline", &self.heading), table]
    }

    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        let area = inset(CARD, 10.0);
        let (columns, rows, height) = grid(self.rows.len(), area);
        let (width, spare) = (area.w / columns as f32, area.h - height * rows as f32);
        panel(canvas, Rect { y: CARD.y + spare / 2.0, h: CARD.h - spare, ..CARD });
        let style = TextStyle::new(52.0, palette::GOLD).outlined().within(1200.0);
        canvas.text(&self.heading, vec2(PICTURE.x / 2.0, 38.0 + spare / 2.0), style);
        let shown = (seconds / WIPE_SECONDS * self.rows.len() as f32) as usize;
        for (index, (row, name)) in self.rows.iter().enumerate().take(shown) {
            let (column, line) = (index / rows, index % rows);
            let (x, y) = (area.x + width * column as f32, area.y + height * line as f32);
            let cell = Rect::new(x + 4.0, y + spare / 2.0, width - 8.0, height);
            if line.is_multiple_of(2) {
                canvas.fill_box(cell, height * 0.3, WELL);
            }
            self.draw_row(canvas, row, name, cell);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, row: &CupRow, name: &FittedName, cell: Rect) {
        let is_roomy = cell.h >= ROOMY_ROW;
        let size = canvas.legible(cell.h * if is_roomy { 0.6 } else { 0.76 });
        let digits = |most: usize| 0.62 * size * (most.max(1).ilog10() + 1) as f32;
        let most_points = self.rows.first().map_or(0, |(first, _)| first.points);
        let at = |x: f32| vec2(x, cell.center().y);
        let (mut left, mut right) =
            (cell.x + size * 0.2 + digits(self.rows.len()), cell.right() - size * 0.25);
        let ink = if row.place <= 3 { palette::GOLD } else { palette::FROST };
        canvas.text(&row.place.to_string(), at(left), TextStyle::right(size * 0.9, ink));
        canvas.text(&row.points.to_string(), at(right), TextStyle::right(size, palette::GOLD));
        (left, right) = (left + size * 0.35, right - digits(most_points.into()) - size * 0.4);
        if is_roomy {
            draw_emblem(canvas, row.colour, at(left + size * 0.5), size, Rgb::WHITE);
            left += size * 1.2;
        }
        if is_roomy && !self.is_first {
            if row.place < row.place_before {
                let placement = place(at(right - size * 0.45), -90.0, size / 32.0);
                canvas.draw(picture!("effects/arrow"), placement, palette::MINT);
            }
            right -= size;
        }
        if row.help != Help::None {
            draw_help_sign(canvas, row.help, at(right - size * 0.5), size);
            right -= size * 1.3;
        }
        let style = |size| TextStyle::left(size, palette::SNOW);
        name.draw(canvas, at(left), (size, right - left), style);
    }
}
