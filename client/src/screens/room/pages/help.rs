//! The helping hand, which each person at this machine chooses for themselves.

use giftfall_shared::sim::Help;
use glam::vec2;
use macroquad::math::Rect;

use super::RoomPage;
use crate::paint::palette;
use crate::screens::pages::{Profile, WORDS_PITCH, paragraph};
use crate::screens::room::command::Command;
use crate::screens::room::visit::Visit;
use crate::ui::{Card, Element, Grid, PITCH, TextLook, below, top};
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

/// `person` counts this machine's people, from 0.
pub fn describe(person: usize, visit: &Visit) -> Element {
    let (people, person) = (visit.profiles.len(), person.min(visit.profiles.len().max(1) - 1));
    let above = if people > 1 { PITCH } else { 0.0 };
    let levels_height = Grid::height(Help::ALL.len());
    let note_height = WORDS_PITCH * if visit.layout.shape == Shape::Upright { 2.0 } else { 1.0 };
    let card = Card::new(&visit.layout, vec2(720.0, above + levels_height + 8.0 + note_height));
    let page = card.page("help", tr!("helping-title"));
    let Some(profile) = visit.profiles.get(person) else { return page.with([card.back_button()]) };
    let whose = (people > 1).then(|| {
        let turn = |way: i32| {
            let next = (person + people).saturating_add_signed(way as isize) % people;
            Command::TurnTo(RoomPage::Help(next))
        };
        let (name, area) = (profile.name.clone(), top(card.body, FINGER));
        Element::stepper("person", tr!("helping-whose"), name, area, turn)
    });
    let grid = Grid { area: below(card.body, above), columns: 1 };
    let note = Element::text("note", tr!("helping-note"));
    page.with(whose)
        .with(Help::ALL.map(|help| level(help, profile, grid.cell(help as usize))))
        .with([paragraph(note, below(grid.area, levels_height + 8.0), palette::FROST)])
        .with([card.back_button()])
}

fn level(help: Help, profile: &Profile, area: Rect) -> Element {
    let words =
        move |down: f32| Rect::new(area.x + INDENT, area.y + down, area.w - INDENT - 12.0, FINGER);
    let choose = Command::SetHelp(profile.player, help);
    let button = Element::button(("choose", help as u8), words::help(help), area, choose);
    let tile = button.as_a_tile(help == profile.help, move |canvas, tile| {
        draw_help_sign(canvas, help, vec2(area.x + INDENT / 2.0, area.center().y), 36.0);
        TextLook::left(23.0, palette::SNOW).draw(canvas, &tile.label, words(-12.0));
    });
    let line =
        Element::text("line", line(help)).set_in(words(14.0), TextLook::left(19.0, palette::SNOW));
    Element::group(("level", help as u8), [tile, line])
}
