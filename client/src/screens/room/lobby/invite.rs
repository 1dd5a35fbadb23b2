//! The lobby's corner for the invite: its card on a desk, its QR code, and the offer to invite over
//! the internet. Solo play has its settings there.

use glam::vec2;
use macroquad::math::Rect;

use super::places::{MARGIN, Places, solo_setting};
use crate::paint::{TextStyle, palette};
use crate::screens::room::command::{Command, InviteCommand};
use crate::screens::room::invitation::Invitation;
use crate::screens::room::pages::{RoomPage, room_settings};
use crate::screens::room::visit::Visit;
use crate::ui::{Element, TextLook, panel};
use crate::viewport::Shape;
use crate::words::tr;

const ADVICE_LINES: usize = 4;
const ADVICE_PITCH: f32 = 30.0;

/// The choice of address if there are two, or else a host's button for asking the router.
pub fn internet_control(invitation: &Invitation, area: Rect) -> Option<Element> {
    invitation.address_switch(area).or_else(|| {
        let forwarding = invitation.forwarding.as_ref()?;
        let ask = Command::Invite(InviteCommand::SetForwarding(true));
        let button = Element::button("forward", &forwarding.headline, area, ask);
        Some(if forwarding.has_failed { button.coloured(palette::BERRY) } else { button })
    })
}

pub fn controls(visit: &Visit, places: &Places) -> Vec<Element> {
    let is_desk = visit.layout.shape == Shape::Desk;
    let Some(invitation) = visit.invitation else {
        return if is_desk { room_settings(visit, solo_setting) } else { Vec::new() };
    };
    let (can_share, code) =
        (visit.context.platform.system.can_share(), visit.room.welcome.room.to_string());
    // A desk's card has the code as its heading.
    let label = if is_desk {
        tr!("lobby-send-invite", can_share)
    } else {
        tr!("lobby-send-code", can_share, code)
    };
    let send = Command::Invite(if can_share { InviteCommand::Share } else { InviteCommand::Copy });
    let mut controls = vec![
        invitation.as_a_code(RoomPage::Invite.button(tr!("invite-title"), places.qr), places.qr),
        Element::button("send", label, places.send, send),
    ];
    controls.extend(places.internet.and_then(|area| internet_control(invitation, area)));
    controls
}

/// All on the card that is not a control.
pub fn describe_card(visit: &Visit, card: Rect, places: &Places) -> Element {
    let line =
        |middle_y: f32| Rect::new(card.x + MARGIN, middle_y - 15.0, card.w - 2.0 * MARGIN, 30.0);
    let heading = |words, width: f32| {
        Element::heading("heading", words)
            .set_in(Rect { w: width, ..line(card.y + 38.0) }, TextLook::left(42.0, palette::GOLD))
    };
    let (look, info) = (TextLook::left(22.0, palette::SNOW), &visit.room.info);
    let Some(invitation) = visit.invitation else {
        let aim = match visit.personal_best() {
            Some(best) => tr!("lobby-best", best),
            None if visit.room.game.choice.rounds > 1 => tr!("lobby-aim-cup"),
            None => tr!("lobby-aim-score"),
        };
        let aim = Element::text("aim", aim).set_in(line(120.0), look);
        return Element::group(
            "card",
            [Element::panel(card), heading(tr!("lobby-solo"), card.w - 2.0 * MARGIN), aim],
        );
    };
    let settings = tr!("lobby-settings", seconds = info.round_seconds, is_public = info.public);
    let beside = Rect { x: card.x + 336.0 - MARGIN, w: card.w - 336.0, ..line(card.y + 42.0) };
    let address = invitation.link.split("://").last().unwrap_or_default();
    let parts = [
        grown_panel(invitation, card, places.internet),
        heading(
            tr!("room-heading", code = visit.room.welcome.room.to_string()),
            beside.x - card.x - MARGIN - 6.0,
        ),
        Element::text("settings", settings).set_in(beside, TextLook::right(21.0, palette::FROST)),
        Element::text("address", address)
            .set_in(line(places.qr.bottom() + 24.0), look.shortened_below(18.0)),
    ];
    Element::group("card", parts)
}

/// The card grows to hold the internet's control and any advice, unless that control lies elsewhere.
fn grown_panel(invitation: &Invitation, card: Rect, control: Option<Rect>) -> Element {
    let has_a_control = invitation.has_two_addresses || invitation.is_hosting();
    let Some(control) = control.filter(|area| has_a_control && area.x < card.right()) else {
        return Element::panel(card);
    };
    let failure = invitation.forwarding.as_ref().filter(|forwarding| forwarding.has_failed);
    let advice = match failure {
        Some(failure) => Element::status("advice", &failure.words),
        None => Element::panel(card),
    };
    advice.painted(card, move |canvas, advice| {
        let style = TextStyle::new(22.0, palette::SNOW).within(control.w);
        let height =
            canvas.wrap(&advice.label, style).len().min(ADVICE_LINES) as f32 * ADVICE_PITCH;
        panel(canvas, Rect { h: control.bottom() + height + 18.0 - card.y, ..card });
        let middle = vec2(control.center().x, control.bottom() + 7.0 + height / 2.0);
        canvas.paragraph(&advice.label, middle, style, ADVICE_LINES);
    })
}
