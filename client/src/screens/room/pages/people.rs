//! The host's list of everyone in the room, and what a host can do to one of them or to all.

use giftfall_shared::protocol::{ClientMessage, PersonInfo};
use giftfall_shared::sim::{Phase, PlayerId};
use glam::vec2;

use super::{Question, RoomPage};
use crate::paint::palette;
use crate::screens::pages::{Dialog, Pager, paragraph};
use crate::screens::room::command::Command;
use crate::screens::room::visit::Visit;
use crate::ui::{Back, Card, Element, Grid, PITCH, below, split, split_off, top};
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

const MAX_SEARCH_CHARS: usize = 64;

/// What they are doing, in a few words.
fn whereabouts(person: &PersonInfo, visit: &Visit) -> String {
    match person.heat {
        _ if !person.connected => tr!("people-away"),
        None => tr!("people-waiting"),
        Some(_) if visit.phase() == Phase::Lobby => {
            tr!("players-readiness", is_ready = person.ready)
        }
        Some(heat) => tr!("people-heat", heat),
    }
}

/// Those whose names have `search` in them, in any case, in the order of their names.
fn found<'a>(people: &'a [PersonInfo], search: &str) -> Vec<&'a PersonInfo> {
    let search = search.trim().to_lowercase();
    let named = people.iter().map(|person| (person.name.to_lowercase(), person));
    let mut found: Vec<_> = named.filter(|(name, _)| name.contains(&search)).collect();
    tiny_sort::stable::sort_by(&mut found, |(one, _), (other, _)| one.cmp(other));
    found.into_iter().map(|(_, person)| person).collect()
}

pub fn describe_list(search: &str, page: usize, visit: &Visit) -> Element {
    let (room, is_upright) = (visit.room, visit.layout.shape == Shape::Upright);
    let card =
        Card::new(&visit.layout, vec2(1180.0, Grid::height(if is_upright { 13 } else { 9 })));
    let [field, pager_area] = split(top(card.body, FINGER), [3.0, 2.0]);
    let area = top(below(card.body, PITCH), card.body.h - 2.0 * PITCH);
    let grid = Grid { area, columns: if is_upright { 2 } else { 3 } };
    let found = found(&room.people, search);
    let pager = Pager::new(page, found.len(), grid.capacity());
    let entry = |(index, person): (usize, &&PersonInfo)| {
        let button = RoomPage::Person(person.id).button(person.name.clone(), grid.cell(index));
        Element::item(("person", person.id), "")
            .with([button.with_detail(whereabouts(person, visit))])
    };
    let nobody = found.is_empty().then(|| {
        paragraph(
            Element::status("nobody", tr!("people-nobody")),
            top(area, FINGER),
            palette::FROST,
        )
    });
    let turn = |page| Command::TurnTo(RoomPage::People { search: search.to_owned(), page });

    let [lock, end] = split_off(below(card.body, card.body.h - FINGER), card.body.w * 0.38);
    let is_locked = room.party.is_locked;
    let toggle = |_| Command::Send(ClientMessage::SetLocked(!is_locked));
    let lock = Element::stepper(
        "lock",
        tr!("people-newcomers"),
        tr!("people-lock", is_locked),
        lock,
        toggle,
    );
    let can_end =
        room.game.cup.as_ref().is_some_and(|cup| !cup.is_over) && visit.phase() != Phase::Lobby;
    let end = can_end.then(|| {
        RoomPage::Confirm(Question::EndCup)
            .button(tr!("people-end-the-cup"), end)
            .coloured(palette::BERRY)
    });

    card.page("people", tr!("people-count", count = room.people.len()))
        .with([Element::field(
            "search",
            tr!("people-search"),
            (search, MAX_SEARCH_CHARS),
            field,
            (),
        )])
        .with(pager.describe(pager_area, turn))
        .with([Element::list(
            "list",
            tr!("people-title"),
            found[pager.shown()].iter().enumerate().map(entry),
        )])
        .with(nobody)
        .with([lock])
        .with(end)
        .with([card.back_button()])
}

/// Back comes first, so that the focus does not start on anything that cannot be undone.
pub fn describe_person(id: PlayerId, visit: &Visit) -> Element {
    let room = visit.room;
    let person = room.people.iter().find(|person| person.id == id);
    let is_own = room.welcome.people.iter().any(|(own, _)| *own == id);
    let (heading, words) = match person {
        Some(person) if is_own => (person.name.clone(), tr!("person-is-here")),
        Some(person) => (person.name.clone(), tr!("person-question")),
        None => (tr!("people-title"), tr!("person-has-left")),
    };
    let other = person.filter(|_| !is_own);
    let rows = 1 + usize::from(other.is_some());
    let Dialog { page, controls } = Dialog::new("person", heading, words, rows, &visit.layout);
    let grid = Grid { area: controls, columns: rows };
    let page =
        page.with([Element::button("back", tr!("button-back"), grid.cell(0), Back).way_back()]);
    let Some(PersonInfo { name, .. }) = other else { return page };
    let ask = |question, label, cell| RoomPage::Confirm(question).button(label, grid.cell(cell));
    page.with([
        ask(Question::PassHost(id, name.clone()), tr!("person-make-host"), 1),
        ask(Question::ResetName(id, name.clone()), tr!("person-reset-name"), 2),
        ask(Question::Remove(id, name.clone()), tr!("confirm-remove-yes"), 3)
            .coloured(palette::BERRY),
    ])
}
