//! Who is in the lobby: a card at a desk, and the same rows on a phone's page.

use giftfall_shared::protocol::{ClientMessage, MAX_SEATS_PER_CONNECTION, SeatInfo};
use giftfall_shared::sim::{Help, MAX_PLAYERS};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::places::MARGIN;
use crate::art::{Rgb, picture};
use crate::input::JOIN_KEY;
use crate::paint::{Canvas, palette};
use crate::screens::room::command::Command;
use crate::screens::room::pages::{Question, RoomPage};
use crate::screens::room::visit::{Visit, is_a_party};
use crate::ui::{Card, Element, Id, TextLook, centred, split, split_off, top};
use crate::view::Naming;
use crate::viewport::FINGER;
use crate::words::tr;

const CARD: Rect = Rect { x: 1060.0, y: 20.0, w: 520.0, h: 62.0 };
const CARD_PITCH: f32 = 38.0;
const ROLL_PITCH: f32 = 26.0;
const FIGURE_SIZE: f32 = 19.0;

fn card_row(row: usize, width: f32) -> Rect {
    Rect::new(CARD.x + MARGIN, CARD.y + 15.0 + CARD_PITCH * row as f32, width, CARD_PITCH)
}

fn card(visit: &Visit) -> Rect {
    Rect { h: CARD.h + CARD_PITCH * visit.room.info.seats.len() as f32, ..CARD }
}

/// For a button.
pub fn below_the_card(visit: &Visit) -> Rect {
    Rect::new(CARD.right() - 220.0, card(visit).bottom() + 8.0, 220.0, 48.0)
}

/// It opens the list of everyone for a party's host, and of the player's own corner for others.
pub fn button(visit: &Visit, area: Rect) -> Element {
    let room = visit.room;
    let count =
        if is_a_party(room) { room.party.count.people.into() } else { room.info.seats.len() };
    let page =
        if is_a_party(room) && room.is_full_host() { RoomPage::PEOPLE } else { RoomPage::Players };
    page.button(tr!("lobby-players", count), area)
}

pub fn describe_card(visit: &Visit) -> Element {
    let (room, seats) = (visit.room, &visit.room.info.seats);

    let people = seats.len() - usize::from(room.info.bot_count());
    let has_space = people < MAX_PLAYERS
        && !is_a_party(room)
        && (1..MAX_SEATS_PER_CONNECTION).contains(&room.welcome.you.len());
    let screens = room.party.host.as_ref().is_some_and(|host| host.is_big_screen);
    let news = match room.party.count.spectators.saturating_sub(screens.into()) {
        _ if is_a_party(room) => Some(tr!("players-in-the-party", count = room.party.count.people)),
        0 => has_space.then(|| tr!("players-join-in", key = format!("{JOIN_KEY:?}"))),
        count => Some(tr!("players-watching", count)),
    };
    let foot = card_row(seats.len(), CARD.w - 2.0 * MARGIN);
    let [news_area, keys_area] = split(foot, [3.0, 2.0]);
    let panel = Element::panel(card(visit));
    let lending = Element::text("keys", tr!("players-lend-the-keys", device = visit.device_name()));
    Element::group("players", [panel, list(visit, |row| card_row(row, 428.0))])
        .with(news.map(|news| {
            Element::text("news", news)
                .set_in(news_area, TextLook::left(FIGURE_SIZE, palette::FROST))
        }))
        .with([lending.set_in(keys_area, TextLook::right(FIGURE_SIZE, palette::FROST))])
}

/// Those that lie on the card.
pub fn card_buttons(visit: &Visit) -> Vec<Element> {
    remove_buttons(visit, |row| {
        centred(vec2(CARD.right() - 38.0, card_row(row, 0.0).center().y), 38.0, 32.0)
    })
}

pub fn describe_page(visit: &Visit) -> Element {
    let (card, grid) = Card::for_controls(&visit.layout, MAX_PLAYERS);
    let cells = |index| split_off(grid.cell(index), FINGER);
    // Back comes first, so that the focus does not start on a removal.
    card.page(
        "players",
        if is_a_party(visit.room) { tr!("players-near-you") } else { tr!("players-title") },
    )
    .with([card.back_button(), list(visit, |index| cells(index)[0])])
    .with(remove_buttons(visit, |index| cells(index)[1]))
}

/// In two columns, with no figures.
pub fn describe_roll(visit: &Visit, area: Rect) -> Element {
    let seats = &visit.room.info.seats;
    let rows = seats.len().div_ceil(2).max(1);
    let items = seats.iter().enumerate().map(|(index, seat)| {
        let cell = vec2((index / rows) as f32 * area.w / 2.0, (index % rows) as f32 * ROLL_PITCH);
        let corner = area.point() + cell + vec2(10.0, 6.0);
        let (item, entry) = Entry::of(seat, false, visit);
        item.painted(
            Rect::new(corner.x, corner.y, area.w / 2.0 - 14.0, ROLL_PITCH),
            move |canvas, item| {
                entry.draw(canvas, item.area, 19.0);
            },
        )
    });
    Element::list("roll", tr!("players-title"), items).painted(
        top(area, ROLL_PITCH * rows as f32 + 12.0),
        |canvas, roll| {
            canvas.fill_box(roll.area, 18.0, palette::NIGHT);
        },
    )
}

/// A host may remove anyone, and a sofa its own players, down to the last.
fn remove_buttons(visit: &Visit, area: impl Fn(usize) -> Rect) -> Vec<Element> {
    let room = visit.room;
    let may_remove = |(_, seat): &(usize, &SeatInfo)| {
        if visit.is_own(seat) { room.welcome.you.len() > 1 } else { room.is_full_host() }
    };
    let button = |(row, seat): (usize, &SeatInfo)| {
        let action = match seat.member {
            Some(_) => {
                Command::Open(RoomPage::Confirm(Question::Remove(seat.player, seat.name.clone())))
            }
            None => Command::Send(ClientMessage::Kick(seat.player)),
        };
        Element::button(("remove", seat.player), "×", area(row), action)
            .with_value(tr!("players-remove", name = &seat.name))
    };
    room.info.seats.iter().enumerate().filter(may_remove).map(button).collect()
}

/// A player's name, their help, and whether they are ready.
struct Entry {
    name: String,
    naming: Naming<'static>,
    help: Help,
    is_ready: bool,
}

impl Entry {
    /// With the item that says the same.
    fn of(seat: &SeatInfo, is_host: bool, visit: &Visit) -> (Element, Self) {
        let help = visit.room.world.player(seat.player).map_or(Help::None, |player| player.help);
        let naming = Naming::of(seat).hosting(is_host);
        let item = Element::item(("player", seat.player), naming.whole_with(help))
            .with_value(tr!("players-readiness", is_ready = seat.ready));
        let naming = Naming { name: "", colour: naming.colour, note: naming.note };
        (item, Self { name: seat.name.clone(), naming, help, is_ready: seat.ready })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, size: f32) {
        let (mark, tint) = match self.is_ready {
            true => (picture!("effects/tick"), Rgb::WHITE),
            false => (picture!("effects/dot"), palette::DUSK),
        };
        let (left, indent) = (vec2(area.x, area.center().y), size * 1.46);
        canvas.stamp(mark, left + Vec2::X * 12.0, size / 22.0, tint);
        Naming { name: &self.name, ..self.naming }.draw_with(
            self.help,
            canvas,
            left + Vec2::X * indent,
            size,
            area.w - indent,
        );
    }
}

/// Each player with their wins and their round trip.
fn list(visit: &Visit, area: impl Fn(usize) -> Rect) -> Element {
    let (room, is_shared) = (visit.room, visit.invitation.is_some());
    let item = |(row, seat): (usize, &SeatInfo)| {
        let (item, entry) = Entry::of(
            seat,
            is_shared && seat.member.is_some() && seat.member == room.info.host,
            visit,
        );
        let round_trip =
            room.round_trips_ms.iter().find(|(member, _)| Some(*member) == seat.member);
        let round_trip = round_trip.filter(|_| seat.connected && is_shared);
        item.with(
            (seat.wins > 0).then(|| Element::text("wins", tr!("players-wins", wins = seat.wins))),
        )
        .with(round_trip.map(|&(_, milliseconds)| {
            Element::text("round-trip", tr!("players-round-trip", milliseconds))
        }))
        .painted(area(row), move |canvas, item| {
            let rest = draw_figures(canvas, item);
            entry.draw(canvas, rest, 22.0);
        })
    };
    Element::list("list", tr!("players-title"), room.info.seats.iter().enumerate().map(item))
}

/// From the right. Returns what is left of the item's area.
fn draw_figures(canvas: &mut Canvas, item: &Element) -> Rect {
    let mut rest = item.area;
    for (id, colour) in [("round-trip", palette::FROST), ("wins", palette::GOLD)] {
        if let Some(figure) = item.children.iter().find(|figure| figure.id == Id::from(id)) {
            TextLook::right(FIGURE_SIZE, colour).draw(canvas, &figure.label, rest);
            rest.w -= canvas.text_width(&figure.label, FIGURE_SIZE) + 14.0;
        }
    }
    rest
}
