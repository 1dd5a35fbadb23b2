//! What the lobby's buttons open: the game, the room's options, its players, and the invite at full size.

use giftfall_shared::sim::MAX_PLAYERS;
use glam::vec2;
use macroquad::math::Rect;

use super::{Action, Lobby};
use crate::paint::{Canvas, Layout, TextStyle, palette};
use crate::ui::{Card, Grid, Widget, below, split_off};
use crate::viewport::{FINGER, Shape};

const OPTIONS: usize = 5;
/// The link, the two ways to send it, and some words.
const INVITE_ROWS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Game,
    Options,
    Players,
    Invite,
}

impl Panel {
    /// Its card, its controls, and its QR code.
    fn places(self, layout: &Layout) -> (Card, Grid, Rect) {
        let count = match self {
            Self::Game | Self::Options => OPTIONS,
            Self::Players => MAX_PLAYERS,
            Self::Invite => return invite_places(layout),
        };
        let (card, grid) = Card::for_controls(layout, count);
        (card, grid, Rect::default())
    }
}

fn invite_places(layout: &Layout) -> (Card, Grid, Rect) {
    let (card, area, qr);
    if layout.shape == Shape::Upright {
        let rows = Grid::height(INVITE_ROWS);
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

impl Lobby {
    pub fn panel_widgets(&self, panel: Panel, layout: &Layout) -> Vec<Widget<Action>> {
        let (card, grid, _) = panel.places(layout);
        let mut widgets = Vec::new();
        match (panel, &self.invite) {
            (Panel::Game, _) => return self.game_widgets(layout),
            (Panel::Options, _) => {
                widgets = self.steppers(|index| grid.cell(index));
                let area = grid.cell(widgets.len());
                widgets.extend(
                    self.seat_button().map(|(action, label)| Widget::button(action, area, label)),
                );
            }
            (Panel::Players, _) => {
                // Back comes first, so that the focus does not start on a removal.
                widgets.push(card.back_button(Action::Close));
                widgets.extend(self.remove_buttons(|index| split_off(grid.cell(index), FINGER)[1]));
                return widgets;
            }
            (Panel::Invite, Some(invite)) => {
                widgets.push(Widget::button(Action::CopyInvite, grid.cell(1), "Copy the link"));
                let share =
                    Widget::button(Action::Share, grid.cell(2), "Share").coloured(palette::PINE);
                widgets.extend(self.can_share.then_some(share));
                widgets.push(Widget::link(Action::Link, grid.cell(0), &invite.link));
            }
            (Panel::Invite, None) => {}
        }
        widgets.push(card.back_button(Action::Close));
        widgets
    }

    pub fn draw_panel(&self, panel: Panel, canvas: &mut Canvas) {
        let (card, grid, qr) = panel.places(&canvas.layout);
        match (panel, &self.invite) {
            (Panel::Game, _) => self.draw_game_panel(canvas),
            (Panel::Options, _) => {
                card.draw(
                    canvas,
                    if self.room.is_host() { "Options" } else { "The host's options" },
                );
            }
            (Panel::Players, _) => {
                card.draw(canvas, "Players");
                for (index, seat) in self.room.info.seats.iter().enumerate() {
                    let [row, _] = split_off(grid.cell(index), FINGER);
                    self.draw_player(canvas, seat, vec2(row.x, row.center().y), row.w);
                }
            }
            (Panel::Invite, Some(invite)) => {
                card.draw(canvas, &format!("Room {}", self.room.welcome.room));
                invite.draw_code(canvas, qr);
                let words = if invite.is_loopback {
                    "This address works only on this machine. Use its address on your network instead."
                } else {
                    "Point a phone's camera at the code. There is nothing to install."
                };
                let cell = grid.cell(2 + usize::from(self.can_share));
                let style = TextStyle::new(21.0, palette::FROST).within(cell.w);
                canvas.paragraph(words, vec2(cell.center().x, cell.bottom() - 6.0), style, 4);
            }
            (Panel::Invite, None) => {}
        }
    }
}
