//! The menu inside a room.

use giftfall_shared::sim::Phase;
use glam::vec2;

use super::{Question, RoomPage, keeping};
use crate::paint::palette;
use crate::screens::pages::paragraph;
use crate::screens::room::command::Command;
use crate::screens::room::visit::Visit;
use crate::ui::{Back, Card, Element, Grid, below, split_off};
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

/// In one column, between Resume and Leave.
const MAX_DESK_ENTRIES: usize = 6;
/// On its side.
const MAX_PHONE_ROWS: usize = 5;
const NOTE_HEIGHT: f32 = 44.0;

/// Those between Resume and Leave.
fn entries(visit: &Visit) -> Vec<(&'static str, String, Command)> {
    let is_over = visit.phase() == Phase::Results && visit.room.cup().is_none_or(|cup| cup.is_over);
    let has_a_table = !visit.room.table.is_empty() && visit.room.game.choice.rounds > 1;
    let has_people = !visit.profiles.is_empty();
    let all = [
        (has_people, "wardrobe", tr!("wardrobe-title"), Command::OpenWardrobe),
        (has_people, "help", tr!("helping-title"), Command::Open(RoomPage::Help(0))),
        (true, "controls", tr!("controls-title"), Command::Open(RoomPage::Controls)),
        (true, "settings", tr!("settings-title"), Command::OpenSettings),
        (
            visit.invitation.is_some(),
            "invite",
            tr!("invite-title"),
            Command::Open(RoomPage::Invite),
        ),
        (visit.recap.is_some(), "results", tr!("menu-results"), Command::Open(RoomPage::Results)),
        (has_a_table, "table", tr!("totals-title"), Command::Open(RoomPage::Table(None))),
        (
            visit.room.is_full_host() && visit.solo.is_none(),
            "people",
            tr!("people-title"),
            Command::Open(RoomPage::PEOPLE),
        ),
        (visit.solo.is_some() && is_over, "lobby", tr!("menu-lobby"), Command::ReturnToLobby),
    ];
    let offered =
        |(is_offered, id, label, action)| bool::then_some(is_offered, (id, label, action));
    let arena = keeping::in_the_menu(visit.context).map(|(label, action)| ("arena", label, action));
    all.into_iter().filter_map(offered).chain(arena).collect()
}

pub fn describe(visit: &Visit) -> Element {
    let entries = entries(visit);
    let last = entries.len() + 1;
    let columns = match visit.layout.shape {
        Shape::Wide => (last + 1).div_ceil(MAX_PHONE_ROWS).max(2),
        Shape::Desk if entries.len() > MAX_DESK_ENTRIES => 2,
        Shape::Desk | Shape::Upright => 1,
    };
    let height = Grid::height((last + 1).div_ceil(columns));
    let card = Card::new(&visit.layout, vec2(200.0 + 220.0 * columns as f32, height + NOTE_HEIGHT));
    let grid = Grid { area: card.body, columns };
    let resume = Element::button("resume", tr!("menu-resume"), grid.cell(0), Back);
    let button =
        |((id, label, action), index)| Element::button(id, label, grid.cell(index), action);
    let leave = RoomPage::Confirm(Question::Leave).button(tr!("button-leave"), grid.cell(last));
    let [_, corner] = split_off(card.header, FINGER);
    let note = if visit.solo.is_some() { tr!("menu-game-waits") } else { tr!("menu-game-goes-on") };
    card.centred_page("menu", if visit.is_paused { tr!("menu-paused") } else { tr!("menu-title") })
        .with([resume.coloured(palette::PINE).way_back()])
        .with(entries.into_iter().zip(1..).map(button))
        .with([leave.coloured(palette::BERRY), visit.context.mute_button(corner)])
        .with([paragraph(
            Element::text("note", note),
            below(card.body, height + 8.0),
            palette::FROST,
        )])
}
