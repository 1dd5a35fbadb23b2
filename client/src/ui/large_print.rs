//! Larger text. No page has room for it, so each is laid out afresh from its tree, as one column that
//! fills the window and scrolls.
//!
//! The tree keeps its shape, ids and actions, and only its looks change. Words become paragraphs, buttons
//! stand side by side where they fit, pictures and tiles are magnified whole, and decoration goes. The
//! column is laid out at the usual sizes, in units of its own that are `zoom` times the sheet's.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::control::{PLAIN, WELL, corner_radius};
use super::element::{Appearance, Magnified};
use super::{Element, Id, Role, TextLook, below, inset, top};
use crate::art::Rgb;
use crate::paint::{Canvas, Layout, Ruler, palette};
use crate::viewport::FINGER;
use crate::words::tr;

const WIDEST: f32 = 760.0;
const MARGIN: f32 = 10.0;
const GAP: f32 = 8.0;
const SIZE: f32 = 25.0;
const HEADING_SIZE: f32 = 34.0;
const LINE_PITCH: f32 = 1.35;
/// From a button's sides to its words.
const PADDING: f32 = 14.0;
/// What each arrow takes of a stepper's width.
const ARROW: f32 = 46.0;
/// Magnified, it is still more than a finger needs.
const CONTROL_HEIGHT: f32 = 0.87 * FINGER;
const MOST_UNNAMED_COLUMNS: usize = 4;
const BAR_WIDTH: f32 = 7.0;

struct Column<'a> {
    ruler: &'a Ruler,
    zoom: f32,
    /// Where its corner is on the sheet, before any scrolling.
    origin: Vec2,
    width: f32,
    /// How much of it the window has room for.
    view_height: f32,
    /// Where the next thing would go in the row that is being filled, and that row's foot.
    pen: Vec2,
    foot: f32,
    /// Of the table that is being laid out, if it has too many for a reader to count along.
    headings: Vec<String>,
}

/// Lays `part` out in large print. Returns how far it can be scrolled, on the sheet.
pub(super) fn lay_out(part: &mut Element, layout: &Layout, ruler: &Ruler) -> f32 {
    let (sheet, zoom) = (layout.area, layout.text_zoom);
    let width = (sheet.w / zoom - 2.0 * MARGIN).min(WIDEST);
    let origin = vec2((sheet.w - width * zoom) / 2.0, MARGIN * zoom);
    let view_height = sheet.h / zoom - 2.0 * MARGIN;
    let (pen, foot, headings) = Default::default();
    let mut column = Column { ruler, zoom, origin, width, view_height, pen, foot, headings };
    // Nobody should have to scroll for the way out of a page, or for what Enter does anywhere else.
    let leading = match part.role {
        Role::Page => Some(Id::from("back")),
        _ => part.controls().next().map(|control| control.id),
    };
    if let Some(control) = leading.and_then(|id| part.find_mut(&|element| element.id == id)) {
        column.add(control);
    }
    part.children.iter_mut().for_each(|child| column.add(child));
    (column.foot - view_height).max(0.0) * zoom
}

/// Moves a part that has been laid out up by `offset`, of at most `reach`, and gives it its ground.
pub(super) fn scroll(part: &mut Element, offset: f32, reach: f32, sheet: Rect) {
    part.for_each_mut(&mut |element| {
        element.magnified.iter_mut().for_each(|magnified| magnified.shift.y -= offset);
    });
    let share = sheet.h / (sheet.h + reach);
    let bar = Rect::new(sheet.w - BAR_WIDTH - 2.0, offset * share, BAR_WIDTH, sheet.h * share);
    (part.area, part.reserve) = (sheet, None);
    part.appearance = Appearance::Painted(Box::new(move |canvas, _| {
        canvas.cover(palette::NIGHT);
        if reach > 0.0 {
            canvas.fill_box(bar, BAR_WIDTH, palette::FROST);
        }
    }));
}

fn words_of(Element { label, value, .. }: &Element) -> String {
    match (label.is_empty(), value.is_empty()) {
        (false, false) => tr!("opening-setting", title = label, line = value),
        _ => [label.as_str(), value].concat(),
    }
}

impl Column<'_> {
    fn add(&mut self, element: &mut Element) {
        if element.magnified.is_some() {
            return;
        }
        element.reserve = None;
        match element.role {
            Role::Button => return self.add_button(element),
            Role::Stepper => return self.add_stepper(element),
            Role::Field | Role::Link => {
                element.area = self.take_a_row(CONTROL_HEIGHT);
                element.magnified = self.as_laid_out();
            }
            Role::Image if matches!(element.appearance, Appearance::Painted(_)) => {
                let room = vec2(self.width, self.view_height) / element.area.size();
                let (scale, row) = (room.min_element().min(1.0), element.area.size());
                let row = self.take_a_row(row.y * scale);
                self.magnify(element, row.center(), scale);
            }
            Role::Heading => {
                self.add_words(element, words_of(element), HEADING_SIZE, palette::GOLD)
            }
            Role::Text | Role::Status | Role::Value | Role::Item => {
                self.add_words(element, words_of(element), SIZE, palette::SNOW);
            }
            Role::Row => self.add_a_tables_row(element),
            _ => element.appearance = Appearance::Unseen,
        }
        element.children.iter_mut().for_each(|child| self.add(child));
    }

    fn as_laid_out(&self) -> Option<Magnified> {
        Some(Magnified { scale: self.zoom, shift: self.origin })
    }

    /// For what is drawn by a painter of its own, which goes by the area that it has.
    fn magnify(&self, element: &mut Element, middle: Vec2, scale: f32) {
        let shift = self.origin + (middle - element.area.center() * scale) * self.zoom;
        element.magnified = Some(Magnified { scale: scale * self.zoom, shift });
    }

    fn end_the_row(&mut self) {
        if self.pen.x > 0.0 {
            self.pen = vec2(0.0, self.foot + GAP);
        }
    }

    fn take(&mut self, size: Vec2) -> Rect {
        if self.pen.x + size.x > self.width + 0.5 {
            self.end_the_row();
        }
        let area = Rect::new(self.pen.x, self.pen.y, size.x, size.y);
        (self.pen.x, self.foot) = (area.right() + GAP, self.foot.max(area.bottom()));
        area
    }

    fn take_a_row(&mut self, height: f32) -> Rect {
        self.take(vec2(self.width, height))
    }

    fn count_lines(&self, words: &str, size: f32, width: f32) -> usize {
        self.ruler.wrap(words, width / size).len()
    }

    fn add_words(&mut self, element: &mut Element, words: String, size: f32, colour: Rgb) {
        let lines = self.count_lines(&words, size, self.width);
        if lines == 0 {
            element.appearance = Appearance::Unseen;
            return;
        }
        let look = TextLook::left(size, colour).wrapped(lines);
        let rest = self.width - self.pen.x;
        let is_beside_the_first =
            self.pen.y == 0.0 && self.pen.x > 0.0 && self.ruler.width(&words) * size < rest;
        element.area = match is_beside_the_first {
            true => self.take(vec2(rest, CONTROL_HEIGHT)),
            false => self.take_a_row(lines as f32 * size * LINE_PITCH),
        };
        element.magnified = self.as_laid_out();
        element.appearance = Appearance::Painted(Box::new(move |canvas, element| {
            look.draw(canvas, &words, element.area);
        }));
    }

    /// Its cells read as one line, and any buttons in them follow.
    fn add_a_tables_row(&mut self, row: &mut Element) {
        let mut cells: Vec<_> = row.children.iter().map(words_of).collect();
        let has_headings = row.children.iter().any(|cell| cell.role == Role::ColumnHeading);
        if has_headings {
            let is_wide = cells.len() > MOST_UNNAMED_COLUMNS;
            self.headings = if is_wide { std::mem::take(&mut cells) } else { Vec::new() };
        }
        for (line, title) in cells.iter_mut().zip(&self.headings).filter(|(it, _)| !it.is_empty()) {
            *line = tr!("opening-setting", title, line = *line);
        }
        let cells = cells.into_iter().filter(|words| !words.is_empty());
        let words = cells.reduce(|others, next| tr!("rules-list", others, next));
        let colour = if has_headings { palette::FROST } else { palette::SNOW };
        self.add_words(row, words.unwrap_or_default(), SIZE, colour);
    }

    fn add_button(&mut self, button: &mut Element) {
        let has_a_picture = matches!(
            button.appearance,
            Appearance::Painted(_) | Appearance::Faced(..) | Appearance::Sign(_)
        );
        if has_a_picture && button.area.w <= self.width {
            let middle = self.take(button.area.size()).center();
            return self.magnify(button, middle, 1.0);
        }
        let (colour, words) = match button.appearance {
            Appearance::Button(colour, _) => (colour, button.label.clone()),
            Appearance::Faced(colour, _) => (colour, words_of(button)),
            _ => (PLAIN, words_of(button)),
        };
        let width = (self.ruler.width(&words) * SIZE + 2.0 * PADDING + 1.0).max(1.6 * FINGER);
        // One that would leave no room for another has the row to itself.
        let width = if width > 0.5 * self.width { self.width } else { width };
        let lines = self.count_lines(&words, SIZE, width - 2.0 * PADDING).max(1);
        let look = TextLook::centred(SIZE, Rgb::WHITE).wrapped(lines);
        let height = CONTROL_HEIGHT + (lines - 1) as f32 * SIZE * LINE_PITCH;
        (button.area, button.magnified) = (self.take(vec2(width, height)), self.as_laid_out());
        let paint = move |canvas: &mut Canvas, _: &Element, face| {
            look.draw(canvas, &words, inset(face, PADDING));
        };
        button.appearance = Appearance::Faced(colour, Box::new(paint));
    }

    /// Its label is above its value, and that is between its arrows.
    fn add_stepper(&mut self, stepper: &mut Element) {
        let between = self.width - 2.0 * ARROW;
        let label_lines = self.count_lines(&stepper.label, SIZE, self.width);
        let value_lines = self.count_lines(&stepper.value, SIZE, between).max(1);
        let label_height = label_lines as f32 * SIZE * LINE_PITCH;
        let well_height = CONTROL_HEIGHT + (value_lines - 1) as f32 * SIZE * LINE_PITCH;
        let area = self.take_a_row(label_height + well_height);
        let well = below(area, label_height);
        (stepper.area, stepper.magnified) = (area, self.as_laid_out());
        stepper.appearance = Appearance::Painted(Box::new(move |canvas, stepper| {
            let label = TextLook::left(SIZE, palette::FROST).wrapped(label_lines);
            label.draw(canvas, &stepper.label, top(area, label_height));
            canvas.fill_box(well, corner_radius(well), WELL);
            let value = TextLook::centred(SIZE, palette::SNOW).wrapped(value_lines);
            value.draw(canvas, &stepper.value, Rect { x: well.x + ARROW, w: between, ..well });
        }));
        for (arrow, x) in stepper.children.iter_mut().zip([well.x, well.center().x]) {
            let y = well.center().y - CONTROL_HEIGHT / 2.0;
            arrow.area = Rect::new(x, y, well.w / 2.0, CONTROL_HEIGHT);
            arrow.magnified = self.as_laid_out();
        }
    }
}
