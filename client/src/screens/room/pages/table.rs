//! The cup's whole table, as of its last result.

use giftfall_shared::protocol::CupRow;
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::Help;
use glam::vec2;
use macroquad::math::Rect;

use super::RoomPage;
use crate::art::Rgb;
use crate::paint::palette;
use crate::screens::pages::Pager;
use crate::screens::room::command::Command;
use crate::screens::room::visit::Visit;
use crate::ui::{Card, Element, PITCH, Role, TextLook, WELL, below, split_off, top};
use crate::view::{Naming, Note};
use crate::viewport::{FINGER, Shape};
use crate::words::{self, tr};

const MAX_ROWS: usize = 15;
const ROW_PITCH: f32 = 44.0;
/// Any narrower, and a row has no room for its award.
const WIDTH_FOR_AWARDS: f32 = 720.0;

/// With no `page`, it opens where the player's own row is.
pub fn describe(page: Option<usize>, visit: &Visit) -> Element {
    let (room, is_upright) = (visit.room, visit.layout.shape == Shape::Upright);
    // Upright, the header is too narrow for the pager.
    let foot = if is_upright { PITCH } else { 0.0 };
    let height = ROW_PITCH * room.table.len().min(MAX_ROWS) as f32 + foot;
    let mut card = Card::new(&visit.layout, vec2(900.0, height));
    let rows = ((card.body.h - foot + 4.5) / ROW_PITCH) as usize;
    let own_page = room.table.iter().position(|row| is_own(row, room)).unwrap_or(0) / rows.max(1);
    let pager = Pager::new(page.unwrap_or(own_page), room.table.len(), rows);
    let mut area = below(card.body, card.body.h - FINGER);
    if !is_upright {
        [card.header, area] = split_off(card.header, 300.0);
    }
    card.page("table", tr!("totals-title"))
        .with([describe_rows(room.table[pager.shown()].iter(), room, card.body)])
        .with(pager.describe(area, |page| Command::TurnTo(RoomPage::Table(Some(page)))))
        .with([card.back_button()])
}

fn is_own(row: &CupRow, room: &Confirmed) -> bool {
    room.welcome.people.iter().any(|(person, _)| *person == row.player)
}

/// From the top of `area`. The columns need no headings to the eye, so those are only read out.
fn describe_rows<'a>(
    rows: impl Iterator<Item = &'a CupRow>,
    room: &Confirmed,
    area: Rect,
) -> Element {
    let has_awards = area.w >= WIDTH_FOR_AWARDS && room.table.iter().any(|row| row.award.is_some());
    let mut columns =
        vec![tr!("totals-place"), tr!("totals-player"), tr!("totals-gained"), tr!("totals-points")];
    columns.extend(has_awards.then(|| tr!("totals-award")));
    let rows = rows.enumerate().map(|(index, row)| {
        let line = top(below(area, ROW_PITCH * index as f32), ROW_PITCH - 4.0);
        describe_row(row, line, is_own(row, room), has_awards)
    });
    Element::table("table", tr!("totals-title"), columns, rows)
}

fn describe_row(row: &CupRow, line: Rect, is_own: bool, has_awards: bool) -> Element {
    let part = |from: f32, to: f32| Rect { x: line.x + from, w: to - from, ..line };
    let cell = |id: &'static str, words: String| Element::new(id, Role::Cell, words);
    let awards_width = if has_awards { 220.0 } else { 0.0 };
    let (&CupRow { colour, help, .. }, note) = (row, row.bot.then_some(Note::Bot));
    let name_ends = line.w - 130.0 - awards_width;
    let helped = if help == Help::None { String::new() } else { words::help(help) };
    let name = cell("name", row.name.clone()).with_value(helped).painted(
        part(84.0, name_ends),
        move |canvas, cell| {
            let naming = Naming { colour, name: &cell.label, note };
            naming.draw_with(
                help,
                canvas,
                vec2(cell.area.x, cell.area.center().y),
                23.0,
                cell.area.w,
            );
        },
    );
    let gained =
        if row.gained > 0 { tr!("totals-gain", points = row.gained) } else { String::new() };
    let cells = [
        cell("place", words::place(row.place))
            .set_in(part(6.0, 74.0), TextLook::right(22.0, palette::FROST)),
        name,
        cell("gained", gained)
            .set_in(part(line.w - 126.0, line.w - 74.0), TextLook::right(20.0, palette::GOLD)),
        cell("points", row.points.to_string())
            .set_in(part(line.w - 68.0, line.w - 12.0), TextLook::right(26.0, Rgb::WHITE)),
    ];
    let award = has_awards.then(|| {
        cell("award", row.award.map(|award| words::award(award).title).unwrap_or_default()).set_in(
            part(name_ends + 8.0, name_ends + awards_width),
            TextLook::left(20.0, palette::FROST),
        )
    });
    Element::row(("row", row.player), []).with(cells).with(award).painted(line, move |canvas, _| {
        canvas.fill_box(line, 12.0, if is_own { palette::DUSK } else { WELL });
        if is_own {
            canvas.outline_box(line, 12.0, 2.5, palette::SNOW);
        }
    })
}
