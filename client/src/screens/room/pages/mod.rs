//! The pages that only a room has. None has a state of its own: each is a function of the [`Visit`].

mod confirm;
mod controls;
mod game;
mod inviting;
mod menu;
mod options;
mod results;

pub use confirm::Question;
pub use game::chosen_cards;
use macroquad::math::Rect;
pub use options::{room_settings, seat_button};

use super::command::Command;
use super::lobby;
use super::visit::Visit;
use crate::ui::Element;

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum RoomPage {
    Menu,
    Controls,
    Invite,
    Results,
    Game,
    Options,
    Players,
    Confirm(Question),
}

impl RoomPage {
    /// A button that opens it.
    pub fn button(self, label: String, area: Rect) -> Element {
        Element::button(("open", &self), label, area, Command::Open(self.clone()))
    }

    pub fn describe(&self, visit: &Visit) -> Element {
        match (self, visit.invitation) {
            (Self::Invite, Some(invitation)) => inviting::describe(invitation, visit),
            (Self::Menu | Self::Invite, _) => menu::describe(visit),
            (Self::Controls, _) => controls::describe(visit),
            (Self::Results, _) => results::describe(visit),
            (Self::Game, _) => game::describe(visit),
            (Self::Options, _) => options::describe(visit),
            (Self::Players, _) => lobby::describe_players_page(visit),
            (Self::Confirm(question), _) => question.describe(visit),
        }
    }
}
