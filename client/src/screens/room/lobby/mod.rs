//! The lobby: the invite, readiness, the game, and who is here.
//!
//! It lies straight on the arena, where the players run about and decorate the tree meanwhile. A desk
//! has room for all of it, and a phone has buttons that open the rest.

mod invite;
mod places;
mod players;
mod rules;

use giftfall_shared::protocol::{ClientMessage, SeatInfo};
use glam::{Vec2, vec2};
pub use invite::internet_control;
use macroquad::math::Rect;
use places::Places;
pub use players::describe_page as describe_players_page;

use super::command::Command;
use super::emotes;
use super::pages::{RoomPage, seat_button};
use super::visit::{Visit, is_a_party};
use crate::art::picture;
use crate::paint::palette;
use crate::screens::pages::Wardrobe;
use crate::ui::{Element, Grid, TextLook, centred, split_off, top};
use crate::viewport::Shape;
use crate::words::tr;

pub fn describe(visit: &Visit) -> Element {
    let places = Places::new(&visit.layout, visit.invitation.is_some(), visit.room.is_big_screen());
    let status = match visit.personal_best().filter(|_| places.card.is_none()) {
        Some(best) => tr!("lobby-best", best),
        None => status(visit),
    };
    let status = Element::text("status", status).set_in(
        centred(vec2(places.rules.center().x, places.status_y), places.rules.w, 30.0),
        TextLook::centred(22.0, palette::SNOW).outlined().shortened_below(18.0),
    );
    let cards = places
        .card
        .map(|card| [invite::describe_card(visit, card, &places), players::describe_card(visit)]);
    Element::group("lobby", cards.into_iter().flatten())
        .for_reading(true)
        .with(places.roll.map(|area| players::describe_roll(visit, area)))
        .with([status, rules::describe(&visit.room.game, places.rules, places.choices.is_none())])
        .with(ready_buttons(visit, places.ready))
        .with(page_buttons(visit, places.buttons))
        .with(invite::controls(visit, &places))
        .with(game_buttons(visit, &places))
        .with(places.card.map(|_| players::card_buttons(visit)).unwrap_or_default())
        .with(emotes::describe(visit, places.emotes, Vec2::X))
}

fn unready<'a>(visit: &Visit<'a>) -> impl Iterator<Item = &'a SeatInfo> {
    visit.room.info.seats.iter().filter(|seat| seat.connected && !seat.ready)
}

/// What the start is waiting for.
fn status(visit: &Visit) -> String {
    let (room, unready): (_, Vec<_>) = (visit.room, unready(visit).collect());
    let count = room.party.count;
    // The count has other corners in it too, but may be a moment behind this one's seats.
    let all_unready = usize::from(count.unready).max(unready.len());
    let has_no_people = count.people == 0;
    let status = match unready[..] {
        _ if is_a_party(room) && all_unready > unready.len() => {
            tr!("lobby-waiting-for-several", count = all_unready)
        }
        [] if room.is_big_screen() && has_no_people => return tr!("lobby-scan-to-join"),
        [] if room.is_big_screen() => tr!("lobby-start-when-all-are-here"),
        [] if room.has_a_seatless_host() => tr!("lobby-waiting-for-the-big-screen"),
        [] => return tr!("lobby-starting"),
        _ if unready.iter().all(|seat| visit.is_own(seat)) => tr!("lobby-waiting-for-you"),
        [seat] => tr!("lobby-waiting-for-one", name = &seat.name),
        _ => tr!("lobby-waiting-for-several", count = unready.len()),
    };
    match visit.seconds_left() {
        Some(seconds) => tr!("lobby-deadline", status, seconds),
        None => status,
    }
}

/// The first is what Enter or Start presses.
fn ready_buttons(visit: &Visit, area: Rect) -> Vec<Element> {
    let (room, device) = (visit.room, visit.device_name());
    let start =
        |label, area| Element::button("start", label, area, Command::Send(ClientMessage::Start));
    if room.is_big_screen() {
        return Vec::from_iter(
            (room.is_host() && !room.info.seats.is_empty())
                .then(|| start(tr!("lobby-start-now"), area)),
        );
    }
    if !visit.has_a_seat() {
        return Vec::new();
    }
    let may_start =
        room.is_host() && (is_a_party(room) || unready(visit).any(|seat| !visit.is_own(seat)));
    let [narrowed, beside] = split_off(area, area.w * 0.315);
    let toggle = Command::SendAndPlay(ClientMessage::Ready(!room.is_ready()));
    let button =
        |label| Element::button("ready", label, if may_start { narrowed } else { area }, toggle);
    let ready = match room.is_ready() {
        true => button(tr!("lobby-is-ready", device)),
        false => button(tr!("lobby-ready", device)).coloured(palette::PINE),
    };
    [ready].into_iter().chain(may_start.then(|| start(tr!("lobby-start"), beside))).collect()
}

fn page_buttons(visit: &Visit, [menu, options, third]: [Rect; 3]) -> Vec<Element> {
    let (shape, menu) = (visit.layout.shape, RoomPage::Menu.button(tr!("menu-title"), menu));
    let mut buttons =
        vec![if shape == Shape::Wide { menu.with_sign(picture!("effects/menu")) } else { menu }];
    // A desk's solo lobby has the options on its card.
    if shape != Shape::Desk || visit.invitation.is_some() {
        buttons.push(RoomPage::Options.button(tr!("options-title"), options));
    }
    buttons.extend(match shape {
        Shape::Desk => seat_button(visit, third),
        _ => Some(players::button(visit, third)),
    });
    buttons
}

fn game_buttons(visit: &Visit, places: &Places) -> Vec<Element> {
    let game = if visit.room.is_full_host() { tr!("game-choose") } else { tr!("game-see") };
    let personal = |[wardrobe, help]: [Rect; 2]| {
        [
            Element::button("wardrobe", tr!("wardrobe-title"), wardrobe, Command::OpenWardrobe),
            RoomPage::Help(0).button(tr!("helping-title"), help),
        ]
        .into_iter()
        .chain(Wardrobe::news_mark(wardrobe, visit.context))
    };
    let (has_people, has_results) = (!visit.profiles.is_empty(), visit.recap.is_some());
    let Some(row) = places.choices else {
        let game = RoomPage::Game.button(game, places.rules).unseen();
        let personal = places.personal.filter(|_| has_people).into_iter().flat_map(personal);
        return [game].into_iter().chain(personal).collect();
    };
    let grid = Grid { area: row, columns: 1 + usize::from(has_people) + usize::from(has_results) };
    let cell = |index| top(grid.cell(index), row.h);
    let game = if has_results { tr!("game-in-brief") } else { game };
    let mut buttons = vec![RoomPage::Game.button(game, cell(0))];
    if has_people {
        buttons.extend(personal([cell(1), players::below_the_card(visit)]));
    }
    buttons.extend(
        has_results.then(|| RoomPage::Results.button(tr!("details-title"), cell(grid.columns - 1))),
    );
    buttons
}
