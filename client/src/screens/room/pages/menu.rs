//! The menu inside a room.

use giftfall_shared::sim::Phase;

use super::{Question, RoomPage, keeping};
use crate::screens::in_play::menu::Menu;
use crate::screens::room::command::Command;
use crate::screens::room::visit::Visit;
use crate::ui::Element;
use crate::words::tr;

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
    let leave = Command::Open(RoomPage::Confirm(Question::Leave));
    let (is_paused, waits) = (visit.is_paused, visit.solo.is_some());
    Menu { is_paused, waits, entries: entries(visit), leave }.describe(visit.context)
}
