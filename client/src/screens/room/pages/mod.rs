//! The pages that only a room has. Each is a function of its own value and of the [`Visit`].

mod arenas;
mod confirm;
mod controls;
mod game;
mod help;
mod inviting;
pub mod keeping;
mod menu;
mod modes;
mod options;
mod people;
mod results;
mod table;

pub use arenas::ArenaPress;
pub use confirm::Question;
pub use game::{chosen_cards, drops_the_twist};
use giftfall_shared::sim::PlayerId;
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
    Modes,
    /// At the page with this entry, or else with the arena that is chosen.
    Arenas(Option<usize>),
    /// For this one of the machine's people, from 0.
    Help(usize),
    Options,
    /// Those in the player's own corner of the lobby.
    Players,
    /// Everyone, for the host.
    People {
        search: String,
        page: usize,
    },
    Person(PlayerId),
    /// At this page of it, or else at the player's own row.
    Table(Option<usize>),
    Confirm(Question),
}

impl RoomPage {
    pub const PEOPLE: Self = Self::People { search: String::new(), page: 0 };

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
            (Self::Modes, _) => modes::describe(visit),
            (Self::Arenas(first), _) => arenas::describe(*first, visit),
            (Self::Help(person), _) => help::describe(*person, visit),
            (Self::Options, _) => options::describe(visit),
            (Self::Players, _) => lobby::describe_players_page(visit),
            (Self::People { search, page }, _) => people::describe_list(search, *page, visit),
            (Self::Person(id), _) => people::describe_person(*id, visit),
            (Self::Table(page), _) => table::describe(*page, visit),
            (Self::Confirm(question), _) => question.describe(visit),
        }
    }
}
