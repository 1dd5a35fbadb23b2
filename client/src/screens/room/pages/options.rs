//! The room's own settings. Everyone sees them, and the host can change them.

use giftfall_shared::protocol::{BotStrength, ClientMessage};
use macroquad::math::Rect;

use crate::screens::room::command::Command;
use crate::screens::room::lobby::internet_control;
use crate::screens::room::visit::{Visit, is_a_party};
use crate::ui::{Card, Element, cycle};
use crate::viewport::Shape;
use crate::words::{self, tr};

const ROUND_SECONDS: [u16; 7] = [30, 45, 60, 90, 120, 180, 300];
/// The settings, and the button for the seat.
const MAX_CONTROLS: usize = 5;

pub fn describe(visit: &Visit) -> Element {
    // A desk's lobby has room for this control itself.
    let invitation = visit.invitation.filter(|invitation| {
        visit.layout.shape != Shape::Desk
            && (invitation.has_two_addresses || invitation.is_hosting())
    });
    let (card, grid) =
        Card::for_controls(&visit.layout, MAX_CONTROLS + usize::from(invitation.is_some()));
    let mut controls = room_settings(visit, |index| grid.cell(index));
    controls.extend(seat_button(visit, grid.cell(controls.len())));
    controls.extend(
        invitation.and_then(|invitation| internet_control(invitation, grid.cell(controls.len()))),
    );
    let heading =
        if visit.room.is_full_host() { tr!("options-title") } else { tr!("options-of-the-host") };
    card.page("options", heading).with(controls).with([card.back_button()])
}

/// Each in its `cell`.
pub fn room_settings(visit: &Visit, cell: impl Fn(usize) -> Rect) -> Vec<Element> {
    let (info, mut steppers) = (&visit.room.info, Vec::new());
    let mut add = |id: &'static str, label, value, request: &dyn Fn(i32) -> ClientMessage| {
        let stepper = Element::stepper(id, label, value, cell(steppers.len()), |way| {
            Command::Send(request(way))
        });
        steppers.push(stepper.usable(visit.room.is_full_host()));
    };
    add(
        "length",
        tr!("options-round"),
        tr!("options-seconds", seconds = info.round_seconds),
        &|way| ClientMessage::SetRoundSeconds(cycle(&ROUND_SECONDS, &info.round_seconds, way)),
    );
    // A party has no bots.
    if !is_a_party(visit.room) {
        add("bots", tr!("options-bots"), info.bot_count().to_string(), &|way| {
            ClientMessage::SetBots(info.bot_count().saturating_add_signed(way as i8))
        });
        add("strength", tr!("options-strength"), words::strength(info.bot_strength), &|way| {
            ClientMessage::SetBotStrength(cycle(&BotStrength::ALL, &info.bot_strength, way))
        });
    }
    if visit.invitation.is_some() {
        add("access", tr!("options-room"), tr!("options-access", is_public = info.public), &|_| {
            ClientMessage::SetPublic(!info.public)
        });
    }
    steppers
}

/// For a host to become the big screen, or a player again.
pub fn seat_button(visit: &Visit, area: Rect) -> Option<Element> {
    let (room, is_the_screen) = (visit.room, visit.room.is_big_screen());
    let label = if is_the_screen { tr!("options-take-a-seat") } else { tr!("options-big-screen") };
    let toggle = Command::SendAndPlay(ClientMessage::SetScreen(!is_the_screen));
    (is_the_screen || (room.is_full_host() && visit.invitation.is_some()))
        .then(|| Element::button("seat", label, area, toggle))
}
