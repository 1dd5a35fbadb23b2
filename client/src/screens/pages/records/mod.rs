//! All that the player has earned alone, and carrying it to another device or address.
//!
//! [`Records`] has three tiles, which always show the stars, the streak and how many solo bests there are.
//! The chosen one's `lines` lie below, a page at a time. From there `carry` gives progress away, `bring`
//! takes a link or a file, and `arrival` says what that adds before it is merged.

mod arrival;
mod bring;
mod carry;
mod lines;

use std::ops::Range;

pub use arrival::arrival_of;
use glam::vec2;
use lines::{Line, Section, medal_picture};
use macroquad::math::Rect;

use super::{COMPLAINT, Go, Page, Pager};
use crate::art::{Picture, Rgb};
use crate::paint::{Canvas, Layout, palette};
use crate::screens::Context;
use crate::ui::{Card, Element, Interaction, TextLook, below, cells, split, split_off, top};
use crate::view::Prize;
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

const GAP: f32 = 6.0;
const SUMMARY_HEIGHT: f32 = 40.0;
const MEDAL_COUNT_WIDTH: f32 = 76.0;

#[derive(Clone, Copy, Debug)]
enum Action {
    Show(Section),
    TurnTo(usize),
    Carry,
}

pub struct Records {
    section: Section,
    /// The page that is shown is the one with this line.
    first: usize,
    lines: Vec<Line>,
    /// What those are of, with the progress's revision.
    listed: Option<(Section, Range<usize>, u64)>,
}

struct Places {
    card: Card,
    carry: Rect,
    tiles: Rect,
    summary: Rect,
    /// One for each line of a page.
    cells: Vec<Rect>,
    note: Rect,
    pager: Rect,
}

fn places(layout: &Layout, section: Section) -> Places {
    let mut card = Card::new(layout, vec2(1340.0, 900.0));
    let carry;
    [card.header, carry] = split_off(card.header, 150.0);
    let (tile_height, pitch) = match (layout.shape, section) {
        (Shape::Desk, Section::Doors) => (96.0, 58.0),
        (Shape::Desk, _) => (96.0, 68.0),
        (Shape::Wide, _) => (70.0, 54.0),
        (Shape::Upright, _) => (84.0, 58.0),
    };
    let foot = below(card.body, card.body.h - FINGER);
    let [note, pager] = match layout.shape {
        Shape::Upright => [Rect { y: foot.y - 90.0, h: 84.0, ..foot }, foot],
        _ => split_off(foot, 280.0),
    };
    let rest = below(card.body, tile_height + 2.0);
    let list = below(top(rest, note.y - GAP - rest.y), SUMMARY_HEIGHT);
    let narrowest = match section {
        Section::Doors => 360.0,
        Section::Days if layout.shape != Shape::Desk => 400.0,
        Section::Days | Section::Solo => 460.0,
    };
    let (columns, rows) = ((list.w / narrowest).max(1.0), ((list.h + GAP) / pitch).max(1.0));
    let cells = cells(list, columns as usize, rows as usize, GAP);
    let (tiles, summary) = (top(card.body, tile_height), top(rest, SUMMARY_HEIGHT));
    Places { card, carry, tiles, summary, cells, note, pager }
}

impl Records {
    pub fn new(context: &Context) -> Self {
        let section = Section::ALL.into_iter().find(|it| it.count(&context.progress) > 0);
        let section = section.unwrap_or(Section::Doors);
        let mut records = Self { section, first: 0, lines: Vec::new(), listed: None };
        records.list(context);
        records
    }

    fn pager(&self, per_page: usize, context: &Context) -> Pager {
        Pager::new(self.first / per_page, self.section.count(&context.progress), per_page)
    }

    fn list(&mut self, context: &Context) {
        let per_page = places(&context.layout(), self.section).cells.len();
        let shown = self.pager(per_page, context).shown();
        let wanted = Some((self.section, shown.clone(), context.progress.revision()));
        if self.listed != wanted {
            (self.lines, self.listed) = (self.section.lines(shown, context), wanted);
        }
    }

    fn describe_tile(&self, section: Section, area: Rect, context: &Context) -> Element {
        let (caption, figure, picture) = section.headline(context);
        let label = tr!("records-tile", caption, figure);
        let tile = Element::button(("section", section), label, area, Action::Show(section));
        tile.as_a_tile(section == self.section, move |canvas, _| {
            let (upper, size) = (top(area, area.h * 0.44), (area.h * 0.4).min(area.w * 0.17));
            TextLook::centred(size * 0.68, palette::SNOW).draw(canvas, &caption, below(upper, 4.0));
            let lower = below(top(area, area.h - 5.0), upper.h - 2.0);
            draw_figure(canvas, picture, &figure, size, lower);
        })
    }

    fn describe_summary(&self, area: Rect, context: &Context) -> Element {
        let summary = Element::text("summary", self.section.summary(context));
        let look = TextLook::left(22.0, palette::FROST);
        if self.section != Section::Days {
            return summary.set_in(area, look);
        }
        let [left, right] = split_off(area, 3.0 * MEDAL_COUNT_WIDTH + 24.0);
        let counts = context.progress.medals().into_iter().zip(split(right, [1.0; 3])).zip(1..);
        let counts = counts.map(|((days, area), medal): (_, u8)| {
            Element::value(("medals", medal), Prize::Medals.in_words(medal), days.to_string())
                .painted(area, move |canvas, count| {
                    draw_figure(canvas, medal_picture(medal), &count.value, 22.0, area)
                })
        });
        Element::group("summary", [summary.set_in(left, look)]).with(counts)
    }

    fn describe_lines(&self, cells: &[Rect]) -> Element {
        let (Some(first), Some(last)) = (cells.first(), cells.last()) else {
            return Element::group("lines", []);
        };
        if self.lines.is_empty() {
            let look = TextLook::centred(24.0, palette::SNOW).wrapped(4);
            return Element::text("none", self.section.stand_in())
                .set_in(first.combine_with(*last), look);
        }
        let rows = self.lines.iter().zip(cells).enumerate();
        let rows = rows.map(|(index, (line, &area))| line.describe(index, area));
        let (label, columns) = self.section.table();
        Element::table("lines", label, columns, rows)
    }
}

/// A picture and a figure after it, together in the middle of `area`.
fn draw_figure(canvas: &mut Canvas, picture: &Picture, figure: &str, size: f32, area: Rect) {
    let side = size * 1.3;
    let width = canvas.text_width(figure, canvas.legible(size)).min(area.w - side - 8.0) + 1.0;
    let left = area.center().x - (side + 6.0 + width) / 2.0;
    draw_sign(canvas, picture, Rect { x: left, w: side, ..area });
    let words = Rect { x: left + side + 6.0, w: width, ..area };
    TextLook::left(size, palette::SNOW).draw(canvas, figure, words);
}

/// As large as fits.
fn draw_sign(canvas: &mut Canvas, picture: &Picture, area: Rect) {
    let scale = (area.size() / picture.size).min_element();
    let middle = picture.corner + picture.size / 2.0;
    canvas.stamp(picture, area.center() - middle * scale, scale, Rgb::WHITE);
}

/// What the player might want Carry for.
fn describe_note(area: Rect, Context { platform, progress, .. }: &Context) -> Option<Element> {
    let (words, colour) = if platform.storage.progress.is_failing() {
        (tr!("records-not-kept"), COMPLAINT)
    } else if progress.is_empty() {
        (tr!("records-from-elsewhere"), palette::FROST)
    } else if platform.system.may_forget() {
        (tr!("records-may-be-forgotten"), palette::GOLD)
    } else {
        return None;
    };
    let look = TextLook::left(20.0, colour).wrapped((area.h / 26.0) as usize);
    Some(Element::text("note", words).set_in(area, look))
}

impl Page for Records {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        match interaction.action() {
            Some(Action::Carry) if context.progress.is_empty() => {
                return Go::To(Box::new(bring::BringIn::default()));
            }
            Some(Action::Carry) => return Go::To(Box::new(carry::Carry::new(context))),
            Some(Action::Show(section)) => (self.section, self.first) = (section, 0),
            Some(Action::TurnTo(first)) => self.first = first,
            None => {}
        }
        self.list(context);
        Go::Stay
    }

    fn resume(&mut self, context: &mut Context) {
        if self.lines.is_empty() {
            *self = Self::new(context);
        }
        self.list(context);
    }

    fn describe(&self, context: &Context) -> Element {
        let Places { card, carry, tiles, summary, cells, note, pager } =
            places(&context.layout(), self.section);
        let tiles = Section::ALL.into_iter().zip(split(tiles, [1.0; 3]));
        let turn_to = |page| Action::TurnTo(page * cells.len());
        let carry = Element::button("carry", tr!("records-carry"), carry, Action::Carry);
        card.page("records", tr!("records-title"))
            .with(tiles.map(|(section, area)| self.describe_tile(section, area, context)))
            .with([self.describe_summary(summary, context), self.describe_lines(&cells)])
            .with(self.pager(cells.len(), context).describe(pager, turn_to))
            .with(describe_note(note, context))
            .with([carry.coloured(palette::PINE), card.back_button()])
    }
}
