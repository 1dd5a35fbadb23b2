//! The helping hand, which each person at this machine chooses for themselves.

use giftfall_shared::sim::Help;

use super::RoomPage;
use crate::screens::in_play::help;
use crate::screens::room::command::Command;
use crate::screens::room::visit::Visit;
use crate::ui::{Element, PITCH, below, top};
use crate::viewport::FINGER;
use crate::words::tr;

/// `person` counts this machine's people, from 0.
pub fn describe(person: usize, visit: &Visit) -> Element {
    let (people, person) = (visit.profiles.len(), person.min(visit.profiles.len().max(1) - 1));
    let above = if people > 1 { PITCH } else { 0.0 };
    let card = help::card(&visit.layout, Help::ALL.len(), above);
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
    let choose = |help| Command::SetHelp(profile.player, help);
    let (note, area) = (tr!("helping-note"), below(card.body, above));
    page.with(whose)
        .with(help::levels(&Help::ALL, profile.help, note, area, choose))
        .with([card.back_button()])
}
