//! What a party's big screen has beside its view: the invite, large in the lobby and small in play,
//! and the host's buttons. They lie where the view keeps room for them.

use giftfall_shared::protocol::ClientMessage;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::command::Command;
use super::pages::RoomPage;
use super::visit::Visit;
use crate::art::picture;
use crate::input::Device;
use crate::paint::{PICTURE, palette};
use crate::ui::{Element, Role, TextLook, centred, on_sheet, split};
use crate::view::big_screen::Part;
use crate::view::big_screen::places::{INVITE_CARD, LOBBY_BUTTONS, SMALL_CODE};
use crate::viewport::FINGER;
use crate::words::tr;

const LARGE_CODE: Rect = Rect { x: INVITE_CARD.x + 20.0, y: 84.0, w: 360.0, h: 360.0 };
/// The menu's sign, in play and otherwise.
const BELOW_THE_SCORES: Vec2 = vec2(6.0, 80.0);
const IN_THE_CORNER: Vec2 = vec2(PICTURE.x - FINGER - 6.0, 6.0);

/// `None` unless the view is showing a party.
pub fn describe(visit: &Visit) -> Option<Element> {
    let parts = match visit.play.view.big_screen_part()? {
        Part::Crowd => [invite_card(visit), lobby_buttons(visit)].into_iter().flatten().collect(),
        Part::Broadcast => {
            small_invite(visit).into_iter().chain(menu_sign(visit, BELOW_THE_SCORES)).collect()
        }
        _ => Vec::from_iter(menu_sign(visit, IN_THE_CORNER)),
    };
    Some(Element::group("big-screen", parts))
}

/// Only a finger needs it, and on any other screen it would spoil the show.
fn menu_sign(visit: &Visit, corner: Vec2) -> Option<Element> {
    let area = on_sheet(&visit.layout, Rect::new(corner.x, corner.y, FINGER, FINGER));
    let button = RoomPage::Menu.button(tr!("menu-title"), area);
    (visit.device() == Device::Touch).then(|| button.with_sign(picture!("effects/menu")))
}

fn call_to_join(visit: &Visit) -> String {
    tr!("big-screen-join", is_locked = visit.room.party.is_locked)
}

fn invite_card(visit: &Visit) -> Vec<Element> {
    let Some(invitation) = visit.invitation else { return Vec::new() };
    let line = |y: f32| centred(vec2(INVITE_CARD.center().x, y), LARGE_CODE.w, 40.0);
    let address = invitation.link.split("://").last().unwrap_or_default();
    let code = tr!("room-heading", code = visit.room.welcome.room.to_string());
    let words = [
        Element::panel(INVITE_CARD),
        Element::heading("heading", call_to_join(visit))
            .set_in(line(52.0), TextLook::centred(44.0, palette::GOLD)),
        Element::text("address", address)
            .set_in(line(468.0), TextLook::centred(25.0, palette::SNOW).shortened_below(18.0)),
        Element::text("code", code).set_in(line(508.0), TextLook::centred(34.0, palette::GOLD)),
    ];
    vec![Element::group("card", words).in_space(visit.layout.picture)]
}

/// The first is what Enter or Start presses.
fn lobby_buttons(visit: &Visit) -> Vec<Element> {
    let [start, game, people, options, menu] =
        split(on_sheet(&visit.layout, LOBBY_BUTTONS), [1.35, 1.0, 1.0, 1.1, 1.0]);
    let start = Element::button(
        "start",
        tr!("lobby-start-now"),
        start,
        Command::Send(ClientMessage::Start),
    );
    let code = visit.invitation.map(|invitation| {
        let area = on_sheet(&visit.layout, LARGE_CODE);
        invitation.as_a_code(RoomPage::Invite.button(tr!("invite-title"), area), area)
    });
    let everyone = if visit.room.is_full_host() { RoomPage::PEOPLE } else { RoomPage::Players };
    let pages = [
        RoomPage::Game.button(tr!("game-in-brief"), game),
        everyone.button(tr!("big-screen-people"), people),
        RoomPage::Options.button(tr!("options-title"), options),
        RoomPage::Menu.button(tr!("menu-title"), menu),
    ];
    let start = visit.room.is_host().then(|| start.coloured(palette::PINE));
    start.into_iter().chain(pages).chain(code).collect()
}

fn small_invite(visit: &Visit) -> Option<Element> {
    let above = Rect { y: SMALL_CODE.y - 42.0, h: 36.0, ..SMALL_CODE };
    let call = Element::text("call", call_to_join(visit))
        .set_in(above, TextLook::centred(28.0, palette::SNOW));
    let code = visit
        .invitation?
        .as_a_code(Element::new("code", Role::Image, tr!("invite-code")), SMALL_CODE);
    let code = (!visit.room.party.is_locked).then_some(code);
    Some(Element::group("invite", [call]).with(code).in_space(visit.layout.picture))
}
