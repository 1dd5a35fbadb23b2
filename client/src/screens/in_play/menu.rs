//! The menu over play, and the sign that opens it.

use std::any::Any;

use glam::vec2;
use macroquad::math::Rect;

use crate::art::picture;
use crate::paint::palette;
use crate::screens::Context;
use crate::screens::pages::paragraph;
use crate::ui::{Back, Card, Element, Grid, below, split_off};
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

/// In one column, between Resume and Leave.
const MAX_DESK_ENTRIES: usize = 6;
/// On its side.
const MAX_PHONE_ROWS: usize = 5;
const NOTE_HEIGHT: f32 = 44.0;

pub struct Menu<Action> {
    pub is_paused: bool,
    /// Whether the game would wait, were it in play.
    pub waits: bool,
    /// Those between Resume and Leave: each one's id, label and action.
    pub entries: Vec<(&'static str, String, Action)>,
    pub leave: Action,
}

/// For a finger, which has no Escape.
pub fn sign(area: Rect, open: impl Any) -> Element {
    Element::button("open-menu", tr!("menu-title"), area, open).with_sign(picture!("effects/menu"))
}

impl<Action: Any> Menu<Action> {
    pub fn describe(self, context: &Context) -> Element {
        let (layout, last) = (context.layout(), self.entries.len() + 1);
        let columns = match layout.shape {
            Shape::Wide => (last + 1).div_ceil(MAX_PHONE_ROWS).max(2),
            Shape::Desk if self.entries.len() > MAX_DESK_ENTRIES => 2,
            Shape::Desk | Shape::Upright => 1,
        };
        let height = Grid::height((last + 1).div_ceil(columns));
        let card = Card::new(&layout, vec2(200.0 + 220.0 * columns as f32, height + NOTE_HEIGHT));
        let grid = Grid { area: card.body, columns };
        let resume = Element::button("resume", tr!("menu-resume"), grid.cell(0), Back);
        let button =
            |((id, label, action), index)| Element::button(id, label, grid.cell(index), action);
        let leave = Element::button("leave", tr!("button-leave"), grid.cell(last), self.leave);
        let [_, corner] = split_off(card.header, FINGER);
        let heading = if self.is_paused { tr!("menu-paused") } else { tr!("menu-title") };
        let note = if self.waits { tr!("menu-game-waits") } else { tr!("menu-game-goes-on") };
        let note = Element::text("note", note);
        card.centred_page("menu", heading)
            .with([resume.coloured(palette::PINE).way_back()])
            .with(self.entries.into_iter().zip(1..).map(button))
            .with([leave.coloured(palette::BERRY), context.mute_button(corner)])
            .with([paragraph(note, below(card.body, height + 8.0), palette::FROST)])
    }
}
