//! What several pages are made of.

use std::any::Any;
use std::ops::Range;

use glam::vec2;
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::paint::{Layout, palette};
use crate::ui::{Card, Element, Grid, Id, TextLook, below, on_sheet, top};
use crate::view::CHART;
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

pub const WORDS_SIZE: f32 = 24.0;
pub const WORDS_PITCH: f32 = WORDS_SIZE * 1.35;
/// Those of Chinese and Japanese are as wide as they are high.
const FIRST_SQUARE_LETTER: char = '\u{2e80}';
pub const COMPLAINT: Rgb = palette::BLUSH;

/// Sets `text` in the middle of `area`, in as many lines as fit.
pub fn paragraph(text: Element, area: Rect, colour: Rgb) -> Element {
    let lines = (area.h / WORDS_PITCH).round().max(1.0) as usize;
    text.set_in(area, TextLook::centred(WORDS_SIZE, colour).wrapped(lines))
}

/// A list of buttons in `grid`, under its heading. `stand_in` says why it is empty.
pub fn headed_list(
    id: &'static str,
    heading: String,
    grid: Grid,
    entries: Vec<Element>,
    stand_in: Option<String>,
) -> Element {
    let title = Element::heading("heading", &heading)
        .set_in(top(below(grid.area, -44.0), 40.0), TextLook::left(26.0, palette::SNOW));
    let stand_in = stand_in.filter(|_| entries.is_empty()).map(|words| {
        Element::status("stand-in", words)
            .set_in(top(grid.area, 40.0), TextLook::left(22.0, palette::FROST))
    });
    let items = entries.into_iter().map(|entry| Element::item(entry.id, "").with([entry]));
    Element::group(id, [title, Element::list("list", heading, items)]).with(stand_in)
}

/// A page that says something, and the place for its rows of controls below its words.
pub struct Dialog {
    pub page: Element,
    pub controls: Rect,
}

impl Dialog {
    pub fn new(
        id: impl Into<Id>,
        heading: String,
        words: String,
        rows: usize,
        layout: &Layout,
    ) -> Self {
        let width = Card::new(layout, vec2(760.0, 0.0)).body.w;
        // Wider than letters are on average, since no line is quite filled.
        let ems = words.chars().map(|letter| if letter < FIRST_SQUARE_LETTER { 0.62 } else { 1.1 });
        let lines = (ems.sum::<f32>() * WORDS_SIZE / width).ceil();
        let card = Card::new(layout, vec2(width, lines * WORDS_PITCH + 20.0 + Grid::height(rows)));
        let area = top(card.body, card.body.h - Grid::height(rows) - 20.0);
        let words = paragraph(Element::text("words", words), area, palette::SNOW);
        let controls = below(card.body, area.h + 20.0);
        Self { page: card.centred_page(id, heading).with([words]), controls }
    }
}

/// For a page with a QR code and so many rows of controls: its card, its controls, and the code.
pub fn code_page_places(layout: &Layout, rows: usize) -> (Card, Grid, Rect) {
    let (card, area, qr);
    if layout.shape == Shape::Upright {
        let rows = Grid::height(rows);
        card = Card::new(layout, vec2(600.0, layout.area.w.min(630.0) - 24.0 + rows));
        let side = (card.body.h - rows - 12.0).min(card.body.w);
        qr = Rect::new(card.body.center().x - side / 2.0, card.body.y, side, side);
        area = below(card.body, side + 12.0);
    } else {
        card = Card::new(layout, vec2(1220.0, 700.0));
        let side = card.body.h.min(card.body.w * 0.57);
        qr = Rect { w: side, h: side, ..card.body };
        area = Rect { x: qr.right() + 20.0, w: card.body.w - side - 20.0, ..card.body };
    }
    (card, Grid { area, columns: 1 }, qr)
}

/// For a button at the podium of a phone on its side, whose corners are taken.
pub fn below_the_chart(layout: &Layout) -> Rect {
    let (chart, width) = (on_sheet(layout, CHART), 160.0);
    let right = chart.right().min(layout.area.w - FINGER - 8.0);
    Rect::new(right - width, chart.bottom() + 6.0, width, FINGER)
}

/// A list that is shown a page at a time.
#[derive(Clone, Copy)]
pub struct Pager {
    page: usize,
    entries: usize,
    per_page: usize,
}

impl Pager {
    /// A page that a shorter list no longer has is taken to be the last.
    pub fn new(page: usize, entries: usize, per_page: usize) -> Self {
        let per_page = per_page.max(1);
        Self { page: page.min(entries.saturating_sub(1) / per_page), entries, per_page }
    }

    /// The indices of this page's entries.
    pub fn shown(self) -> Range<usize> {
        self.page * self.per_page..((self.page + 1) * self.per_page).min(self.entries)
    }

    /// `None` if one page holds all. `turn_to` is given the page before or after, going round.
    pub fn describe<Action: Any>(
        self,
        area: Rect,
        turn_to: impl Fn(usize) -> Action,
    ) -> Option<Element> {
        let pages = self.entries.div_ceil(self.per_page);
        (pages > 1).then(|| {
            let position = tr!("pager-position", page = self.page + 1, pages);
            let turn =
                |way: i32| turn_to((self.page + pages).saturating_add_signed(way as isize) % pages);
            Element::stepper("page", tr!("pager-label"), position, area, turn)
        })
    }
}
