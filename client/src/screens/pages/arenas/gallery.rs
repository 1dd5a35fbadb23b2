//! A page of arenas as tiles, which the title's list and a host's picker both are.

use giftfall_shared::sim::Arena;
use glam::vec2;
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::paint::{Canvas, Layout, palette};
use crate::screens::pages::{Pager, WORDS_PITCH};
use crate::ui::{Card, Element, PITCH, TextLook, below, inset, split_off, top};
use crate::view::{Thumbnail, arena_title};
use crate::viewport::{FINGER, Shape};

const GAP: f32 = 10.0;
const PADDING: f32 = 7.0;
const TITLE_HEIGHT: f32 = 32.0;
const BADGE_HEIGHT: f32 = 28.0;
const PAGER_WIDTH: f32 = 250.0;
const HEADING_WIDTH: f32 = 170.0;
/// More than any heading has room for.
const LONGEST_TITLE: usize = 60;

pub fn cut_to(title: String, most_chars: usize) -> String {
    match title.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}…", title[..end].trim_end()),
        None => title,
    }
}

/// Its maker may have given it a thousand letters.
pub fn brief_title(arena: &Arena) -> String {
    cut_to(arena_title(arena), LONGEST_TITLE)
}

pub struct Gallery {
    pub card: Card,
    /// A row for the page's own controls.
    pub tools: Rect,
    note: Rect,
    pager: Rect,
    first_tile: Rect,
    columns: usize,
    pub capacity: usize,
}

impl Gallery {
    pub fn new(layout: &Layout) -> Self {
        let (size, narrowest_tile) = match layout.shape {
            Shape::Desk => (vec2(1320.0, 660.0), 230.0),
            Shape::Wide => (vec2(1120.0, 620.0), 190.0),
            Shape::Upright => (vec2(640.0, 1040.0), 190.0),
        };
        let mut card = Card::new(layout, size);
        let foot = below(card.body, card.body.h - FINGER);
        let (tools, tiles, note, pager);
        if layout.shape == Shape::Upright {
            let middle = top(below(card.body, PITCH + 4.0), card.body.h - 2.0 * PITCH - 4.0);
            (tools, pager) = (top(card.body, FINGER), foot);
            tiles = top(middle, middle.h - 2.0 * WORDS_PITCH);
            note = below(middle, tiles.h);
        } else {
            let width = (card.header.w - HEADING_WIDTH).min(720.0);
            [card.header, tools] = split_off(card.header, width);
            [note, pager] = split_off(foot, PAGER_WIDTH);
            tiles = top(card.body, card.body.h - PITCH);
        }
        let columns = ((tiles.w + GAP) / (narrowest_tile + GAP)).max(1.0).floor();
        let width = (tiles.w + GAP) / columns - GAP;
        let usual_height = width * 9.0 / 16.0 + TITLE_HEIGHT + PADDING;
        let rows = ((tiles.h + GAP) / (usual_height + GAP)).round().max(1.0);
        let height = ((tiles.h + GAP) / rows - GAP).min(1.15 * usual_height);
        Self {
            card,
            tools,
            note,
            pager,
            first_tile: Rect { w: width, h: height, ..tiles },
            columns: columns as usize,
            capacity: (columns * rows) as usize,
        }
    }

    /// The tiles of the page that has the entry `first`, the note and the pager. `tile` is given each
    /// entry and its place, and `turn_to` the first entry of another page.
    pub fn describe<Entry, Action: 'static>(
        &self,
        entries: &[Entry],
        first: usize,
        note: String,
        tile: impl Fn(&Entry, Rect) -> Element,
        turn_to: impl Fn(usize) -> Action,
    ) -> Element {
        let pager = Pager::new(first / self.capacity, entries.len(), self.capacity);
        let tiles = entries[pager.shown()].iter().enumerate().map(|(index, entry)| {
            let cell = vec2((index % self.columns) as f32, (index / self.columns) as f32);
            tile(entry, self.first_tile.offset(cell * (self.first_tile.size() + GAP)))
        });
        let look = TextLook::centred(21.0, palette::FROST).wrapped(2);
        let note =
            (!note.is_empty()).then(|| Element::status("note", note).set_in(self.note, look));
        Element::group("gallery", tiles)
            .with(note)
            .with(pager.describe(self.pager, |page| turn_to(page * self.capacity)))
    }
}

/// Where a tile has its picture.
pub fn frame_of(tile: Rect) -> Rect {
    inset(top(tile, tile.h - TITLE_HEIGHT + PADDING), PADDING)
}

pub fn draw_title(canvas: &mut Canvas, tile: &Element) {
    let area = below(inset(tile.area, PADDING), tile.area.h - TITLE_HEIGHT - PADDING - 4.0);
    TextLook::centred(22.0, palette::SNOW).shortened_below(18.0).draw(canvas, &tile.label, area);
}

/// A word or two in the corner of a tile's picture.
pub fn draw_badge(canvas: &mut Canvas, words: &str, frame: Rect, colour: Rgb) {
    let width = (canvas.text_width(words, 17.0) + 20.0).min(frame.w);
    let area = Rect::new(frame.x + 4.0, frame.y + 4.0, width, BADGE_HEIGHT);
    canvas.fill_box(area, 10.0, palette::NIGHT);
    TextLook::centred(17.0, colour).draw(canvas, words, area);
}

/// What draws an arena's picture and its title on a tile.
pub fn arena_painter(arena: &Arena, tint: Rgb) -> impl Fn(&mut Canvas, &Element) + use<> {
    let thumbnail = Thumbnail::of(arena);
    move |canvas, tile| {
        thumbnail.draw(canvas, frame_of(tile.area), tint);
        draw_title(canvas, tile);
    }
}
