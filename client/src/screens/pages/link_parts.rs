//! What the pages that give out a link with its QR code have in common.

use std::any::Any;
use std::rc::Rc;

use macroquad::math::Rect;

use super::{paragraph, server};
use crate::paint::palette;
use crate::screens::Context;
use crate::ui::{Element, Qr, Role, centred, split};
use crate::words::tr;

/// Narrow enough that a stepper has its label above its value, which leaves room for an address.
const ADDRESS_WIDTH: f32 = 460.0;

/// The action of a button that passes the link on.
#[derive(Clone, Copy, Debug)]
pub enum PassOn {
    Send,
    Copy,
}

impl PassOn {
    pub fn carry_out(self, link: &str, context: &mut Context) {
        match self {
            Self::Send => context.platform.system.share(link),
            Self::Copy if context.platform.clipboard.copy(link) => {
                context.toast(tr!("share-copied"));
            }
            Self::Copy => context.toast(tr!("invite-no-clipboard")),
        }
    }

    pub fn buttons(row: Rect, context: &Context) -> Vec<Element> {
        let copy = |area| Element::button("copy", tr!("invite-copy"), area, Self::Copy);
        if !context.platform.system.can_share() {
            return vec![copy(row).coloured(palette::PINE)];
        }
        let [left, right] = split(row, [1.0; 2]);
        let send = Element::button("send", tr!("share-send"), left, Self::Send);
        vec![send.coloured(palette::PINE), copy(right)]
    }
}

/// `stand_in` says why there is none.
pub fn describe_code(qr: Option<Rc<Qr>>, label: String, stand_in: String, area: Rect) -> Element {
    match qr {
        Some(qr) => Element::new("code", Role::Image, label)
            .painted(area, move |canvas, _| qr.draw(canvas, area)),
        None => {
            let area = centred(area.center(), area.w * 0.8, area.h * 0.5);
            paragraph(Element::text("code", stand_in), area, palette::FROST)
        }
    }
}

/// For choosing what the link starts with, which may be nothing.
pub fn address_stepper<Action: Any>(address: &str, row: Rect, step: fn(i32) -> Action) -> Element {
    let name = address.parse().map_or_else(|_| tr!("share-anywhere"), |it| server::name(&it));
    let area = centred(row.center(), row.w.min(ADDRESS_WIDTH), row.h);
    Element::stepper("address", tr!("share-address"), name, area, step)
}
