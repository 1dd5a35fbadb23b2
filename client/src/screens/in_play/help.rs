//! The page on which a level of the helping hand is chosen.

use std::any::Any;

use giftfall_shared::sim::Help;
use glam::vec2;
use macroquad::math::Rect;

use crate::paint::{Layout, palette};
use crate::screens::pages::{WORDS_PITCH, paragraph};
use crate::ui::{Card, Element, Grid, TextLook, below};
use crate::view::draw_help_sign;
use crate::viewport::{FINGER, Shape};
use crate::words::{self, tr};

/// From a level's left edge to its words.
const INDENT: f32 = 72.0;

fn line(help: Help) -> String {
    match help {
        Help::None => tr!("helping-none-line"),
        Help::WiderRing => tr!("helping-wider-ring-line"),
        Help::NoHits => tr!("helping-no-hits-line"),
        Help::Adaptive => tr!("helping-adaptive-line"),
    }
}

/// For so many levels and a note, with `above` to spare over them.
pub fn card(layout: &Layout, levels: usize, above: f32) -> Card {
    let note_height = WORDS_PITCH * if layout.shape == Shape::Upright { 2.0 } else { 1.0 };
    Card::new(layout, vec2(720.0, above + Grid::height(levels) + 8.0 + note_height))
}

/// The levels from the top of `area`, and the note below them.
pub fn levels<Action: Any>(
    offered: &[Help],
    chosen: Help,
    note: String,
    area: Rect,
    choose: impl Fn(Help) -> Action,
) -> Vec<Element> {
    let grid = Grid { area, columns: 1 };
    let tile = |&help: &Help| level(help, help == chosen, grid.cell(help as usize), choose(help));
    let foot = below(area, Grid::height(offered.len()) + 8.0);
    let note = paragraph(Element::text("note", note), foot, palette::FROST);
    offered.iter().map(tile).chain([note]).collect()
}

fn level(help: Help, is_chosen: bool, area: Rect, choose: impl Any) -> Element {
    let words =
        move |down: f32| Rect::new(area.x + INDENT, area.y + down, area.w - INDENT - 12.0, FINGER);
    let button = Element::button(("choose", help as u8), words::help(help), area, choose);
    let tile = button.as_a_tile(is_chosen, move |canvas, tile| {
        draw_help_sign(canvas, help, vec2(area.x + INDENT / 2.0, area.center().y), 36.0);
        TextLook::left(23.0, palette::SNOW).draw(canvas, &tile.label, words(-12.0));
    });
    let line =
        Element::text("line", line(help)).set_in(words(14.0), TextLook::left(19.0, palette::SNOW));
    Element::group(("level", help as u8), [tile, line])
}
