//! An arena's link, its QR code and its file.
//!
//! The arena is all in the link, after the `#`. [`addresses::link_addresses`] says what can come before.

use std::rc::Rc;

use giftfall_shared::session::Target;
use giftfall_shared::sim::ArenaDocument;
use macroquad::math::Rect;

use crate::paint::palette;
use crate::platform::storage::arena_file_name;
use crate::screens::pages::{Go, Page, code_page_places, paragraph, server};
use crate::screens::{Context, addresses};
use crate::ui::{Element, Interaction, PITCH, Qr, Role, TextLook, below, centred, cycle, split};
use crate::words::tr;

/// The link, the ways to send it, and some words.
const ROWS: usize = 6;

#[derive(Clone, Copy, Debug)]
enum Action {
    Copy,
    Send,
    SaveAFile,
    SwitchAddress(i32),
}

pub struct SharePage {
    document: ArenaDocument,
    /// Those that the link can start with. One may be empty.
    addresses: Vec<String>,
    address: String,
    link: String,
    qr: Option<Rc<Qr>>,
    /// Where a desktop has put the file.
    saved_as: Option<String>,
}

impl SharePage {
    pub fn new(document: &ArenaDocument, context: &Context) -> Self {
        Self::with_addresses(document, addresses::link_addresses(context))
    }

    /// With the address that a room's invite has.
    pub fn at(server: Target, document: &ArenaDocument) -> Self {
        Self::with_addresses(document, vec![server.server_url() + "/"])
    }

    fn with_addresses(document: &ArenaDocument, addresses: Vec<String>) -> Self {
        let (first, document) = (addresses.first().cloned().unwrap_or_default(), document.clone());
        let (address, link, qr, saved_as) = Default::default();
        let mut page = Self { document, addresses, address, link, qr, saved_as };
        page.address_to(first);
        page
    }

    fn address_to(&mut self, address: String) {
        self.link = format!("{address}{}", self.document.link());
        (self.qr, self.address, self.saved_as) = (Qr::of(&self.link).map(Rc::new), address, None);
    }

    /// A desktop's kept arenas are files already.
    fn save_a_file(&mut self, context: &mut Context) {
        if let Some(dialog) = context.platform.system.file_dialog() {
            return dialog
                .save(&arena_file_name(&self.document), self.document.to_toml().as_bytes());
        }
        let arenas = &context.platform.storage.arenas;
        let kept = arenas.keep(&self.document).map(|slot| self.saved_as = arenas.path(&slot));
        context.report(kept);
    }

    fn advice(&self) -> String {
        match (&self.saved_as, &self.address.parse()) {
            (Some(file), _) => tr!("share-saved-as", file),
            _ if self.address.is_empty() => tr!("share-no-address"),
            (_, Ok(server)) if addresses::is_loopback(server) => tr!("share-is-loopback"),
            (_, Ok(server)) if addresses::is_in_a_house(server) => tr!("share-is-in-a-house"),
            _ => tr!("share-advice"),
        }
    }

    fn describe_code(&self, area: Rect) -> Element {
        match self.qr.clone() {
            Some(qr) => Element::new("code", Role::Image, tr!("share-code"))
                .painted(area, move |canvas, _| qr.draw(canvas, area)),
            None => {
                let area = centred(area.center(), area.w * 0.8, area.h * 0.5);
                paragraph(Element::text("code", tr!("share-no-code")), area, palette::FROST)
            }
        }
    }
}

impl Page for SharePage {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        match interaction.action() {
            None => {}
            Some(Action::Copy) if context.platform.clipboard.copy(&self.link) => {
                context.toast(tr!("share-copied"));
            }
            Some(Action::Copy) => context.toast(tr!("invite-no-clipboard")),
            Some(Action::Send) => context.platform.system.share(&self.link),
            Some(Action::SaveAFile) => self.save_a_file(context),
            Some(Action::SwitchAddress(way)) => {
                self.address_to(cycle(&self.addresses, &self.address, way));
            }
        }
        Go::Stay
    }

    fn describe(&self, context: &Context) -> Element {
        let (card, grid, code) = code_page_places(&context.layout(), ROWS);
        let copy = |area| Element::button("copy", tr!("invite-copy"), area, Action::Copy);
        // The link has the first row, but sending it has the focus.
        let mut controls = if context.platform.system.can_share() {
            let [left, right] = split(grid.cell(1), [1.0; 2]);
            let send = Element::button("send", tr!("share-send"), left, Action::Send);
            vec![send.coloured(palette::PINE), copy(right)]
        } else {
            vec![copy(grid.cell(1)).coloured(palette::PINE)]
        };
        controls.push(Element::button("file", tr!("share-file"), grid.cell(2), Action::SaveAFile));
        let mut rest = below(grid.area, 3.0 * PITCH);
        if self.addresses.len() > 1 {
            let server = self.address.parse().ok();
            let name = server.as_ref().map_or_else(|| tr!("share-anywhere"), server::name);
            let (label, switch) = (tr!("share-address"), Action::SwitchAddress);
            controls.push(Element::stepper("address", label, name, grid.cell(3), switch));
            rest = below(rest, PITCH);
        }
        let look = TextLook::centred(21.0, palette::FROST).wrapped(5);
        let advice = Rect { h: rest.h.min(3.0 * PITCH), ..rest };
        card.page("share", tr!("share-title"))
            .with([self.describe_code(code)])
            .with(controls)
            .with([Element::status("advice", self.advice()).set_in(advice, look)])
            .with([Element::link("link", &self.link, grid.cell(0)), card.back_button()])
    }
}
