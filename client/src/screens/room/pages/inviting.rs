//! The room's invite at full size, and the ways to send it.

use glam::vec2;
use macroquad::math::Rect;

use crate::paint::{TextStyle, palette};
use crate::platform::Forwarding;
use crate::screens::pages::{COMPLAINT, WORDS_PITCH, WORDS_SIZE, code_page_places};
use crate::screens::room::command::{Command, InviteCommand};
use crate::screens::room::invitation::Invitation;
use crate::screens::room::visit::Visit;
use crate::ui::{Element, Role, TextLook, below, centred};
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

/// The link, the two ways to send it, and some words.
const ROWS: usize = 5;
/// A host has more to read, and the router's button.
const HOST_ROWS: usize = 8;

pub fn describe(invitation: &Invitation, visit: &Visit) -> Element {
    let rows = if invitation.is_hosting() { HOST_ROWS } else { ROWS };
    let (card, grid, qr) = code_page_places(&visit.layout, rows);
    let button = |id, label, row, action| {
        Element::button(id, label, grid.cell(row), Command::Invite(action))
    };
    // The link has the first row, but copying it has the focus.
    let mut controls = vec![button("copy", tr!("invite-copy"), 1, InviteCommand::Copy)];
    if visit.context.platform.system.can_share() {
        controls.push(
            button("share", tr!("invite-share"), 2, InviteCommand::Share).coloured(palette::PINE),
        );
    }
    controls.extend(invitation.address_switch(grid.cell(controls.len() + 1)));
    let has_more_to_show = invitation.has_two_addresses || invitation.is_hosting();
    let advice = (visit.layout.shape == Shape::Desk || !has_more_to_show).then(|| {
        let words =
            if invitation.is_loopback() { tr!("invite-is-loopback") } else { tr!("invite-advice") };
        let cell = grid.cell(controls.len() + 1);
        let area = centred(vec2(cell.center().x, cell.bottom() - 6.0), cell.w, 2.0 * FINGER - 12.0);
        Element::text("advice", words)
            .set_in(area, TextLook::centred(21.0, palette::FROST).wrapped(4))
    });
    card.page("invite", tr!("room-heading", code = visit.room.welcome.room.to_string()))
        .with([invitation.as_a_code(Element::new("code", Role::Image, tr!("invite-code")), qr)])
        .with(advice)
        .with(controls)
        .with(invitation.forwarding.as_ref().map(|forwarding| router(forwarding, grid.area)))
        .with([Element::link("link", &invitation.link, grid.cell(0)), card.back_button()])
}

/// How asking the router has gone, and its button, at the foot of `column`.
fn router(forwarding: &Forwarding, column: Rect) -> Element {
    let &Forwarding { is_wanted, has_failed, .. } = forwarding;
    let area = below(column, column.h - FINGER);
    let toggle = Command::Invite(InviteCommand::SetForwarding(!is_wanted));
    let button = |label| Element::button("forward", label, area, toggle);
    let (headline, button) = match forwarding.outside {
        Some(_) => (forwarding.headline.as_str(), button(tr!("invite-close-the-port"))),
        None if is_wanted => (forwarding.headline.as_str(), button(tr!("invite-stop-asking"))),
        None => ("", button(forwarding.headline.clone()).coloured(palette::PINE)),
    };
    let news = Element::status("news", headline).with_value(&forwarding.words);
    let news = news.painted(column, move |canvas, news| {
        let style = TextStyle::new(WORDS_SIZE, palette::SNOW).within(area.w);
        let lines = canvas.wrap(&news.value, style).len();
        let above = |lines: f32| vec2(area.center().x, area.y - 16.0 - lines * WORDS_PITCH);
        canvas.paragraph(&news.value, above(lines as f32 / 2.0), style, lines);
        let style = TextStyle::new(28.0, if has_failed { COMPLAINT } else { palette::GOLD });
        canvas.text(&news.label, above(lines as f32) - vec2(0.0, 26.0), style.within(area.w));
    });
    Element::group("router", [news, button])
}
