//! The player's progress as a link, as QR codes and as a file.

use std::rc::Rc;

use giftfall_shared::alone::{Links, fingerprint};
use giftfall_shared::session::Target;
use macroquad::math::Rect;

use super::bring::BringIn;
use crate::paint::palette;
use crate::screens::pages::link_parts::{PassOn, address_stepper, describe_code};
use crate::screens::pages::{Go, Page, code_page_places};
use crate::screens::{Context, addresses};
use crate::ui::{Element, Interaction, PITCH, Qr, TextLook, below, cycle, split, top};
use crate::words::tr;

/// Two of buttons, a stepper, and some words.
const ROWS: usize = 6;
/// What chats leave whole.
const MOST_LINK_CHARS: usize = 1_990;
/// A code of 97 modules a side. Any more, and a phone on its side shows them too small to scan.
const MOST_CODE_CHARS: usize = 858;
/// However long the address is.
const LEAST_DATA_CHARS: usize = 500;

#[derive(Clone, Copy, Debug)]
enum Action {
    SaveAFile,
    BringIn,
    SwitchAddress(i32),
    SwitchCode(i32),
}

pub struct Carry {
    addresses: Vec<String>,
    address: String,
    /// Of the progress that the rest was made from.
    revision: u64,
    link: String,
    codes: Links,
    shown_code: usize,
    qr: Option<Rc<Qr>>,
    /// Where a desktop has put the file.
    saved_as: Option<String>,
}

impl Carry {
    pub fn new(context: &Context) -> Self {
        let addresses = addresses::link_addresses(context);
        let address = addresses.first().cloned().unwrap_or_default();
        Self::at(address, addresses, context)
    }

    fn at(address: String, addresses: Vec<String>, context: &Context) -> Self {
        let (progress, today) = (&context.progress, context.local_date());
        let room_in = |chars: usize| chars.saturating_sub(address.len()).max(LEAST_DATA_CHARS);
        let link = address.clone() + &progress.link(room_in(MOST_LINK_CHARS), today).parts.concat();
        let (codes, revision) =
            (progress.links(room_in(MOST_CODE_CHARS), today), progress.revision());
        let (shown_code, qr, saved_as) = Default::default();
        let mut page = Self { addresses, address, revision, link, codes, shown_code, qr, saved_as };
        page.show_code(0);
        page
    }

    fn show_code(&mut self, index: usize) {
        self.shown_code = index;
        self.qr = Qr::of(&(self.address.clone() + &self.codes.parts[index])).map(Rc::new);
    }

    /// No two different files have one name, so none is written over.
    fn save_a_file(&mut self, context: &mut Context) {
        let file = context.progress.file().into_bytes();
        let name = format!("giftfall-progress-{}-{:.4}.txt", context.today(), fingerprint(&file));
        if let Some(dialog) = context.platform.system.file_dialog() {
            dialog.save(&name, &file);
            return context.toast(tr!("carry-downloading"));
        }
        let written = context.platform.storage.progress.write_a_file(&name, &file);
        context.report(written.map(|path| self.saved_as = path));
    }

    fn advice(&self) -> String {
        if let Some(file) = &self.saved_as {
            return tr!("share-saved-as", file);
        }
        let advice = match self.address.parse::<Target>() {
            _ if self.address.is_empty() => tr!("carry-no-address"),
            Ok(server) if addresses::is_loopback(&server) => tr!("carry-is-loopback"),
            _ if self.codes.parts.len() > 1 => tr!("carry-several-codes"),
            Ok(server) if addresses::is_in_a_house(&server) => tr!("carry-is-in-a-house"),
            _ => tr!("carry-advice"),
        };
        if self.codes.is_summarised { tr!("carry-is-summarised", advice) } else { advice }
    }

    fn steppers(&self, mut next_row: impl FnMut() -> Rect) -> impl Iterator<Item = Element> {
        let codes = (self.codes.parts.len() > 1).then(|| {
            let (page, pages) = (self.shown_code + 1, self.codes.parts.len());
            let position = tr!("pager-position", page, pages);
            Element::stepper("part", tr!("carry-part"), position, next_row(), Action::SwitchCode)
        });
        let address = (self.addresses.len() > 1)
            .then(|| address_stepper(&self.address, next_row(), Action::SwitchAddress));
        codes.into_iter().chain(address)
    }
}

impl Page for Carry {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        if self.revision != context.progress.revision() {
            *self = Self::at(self.address.clone(), self.addresses.clone(), context);
        }
        if let Some(way) = interaction.action::<PassOn>() {
            way.carry_out(&self.link, context);
        }
        match interaction.action() {
            None => {}
            Some(Action::SaveAFile) => self.save_a_file(context),
            Some(Action::BringIn) => return Go::To(Box::new(BringIn::default())),
            Some(Action::SwitchAddress(way)) => {
                let address = cycle(&self.addresses, &self.address, way);
                *self = Self::at(address, self.addresses.clone(), context);
            }
            Some(Action::SwitchCode(way)) => {
                let indices = Vec::from_iter(0..self.codes.parts.len());
                self.show_code(cycle(&indices, &self.shown_code, way));
            }
        }
        Go::Stay
    }

    fn describe(&self, context: &Context) -> Element {
        let (card, grid, code) = code_page_places(&context.layout(), ROWS);
        let code = describe_code(self.qr.clone(), tr!("carry-code"), tr!("carry-no-code"), code);
        let mut controls = PassOn::buttons(grid.cell(0), context);
        let ([left, right], mut rows) = (split(grid.cell(1), [1.0; 2]), 2);
        controls.extend([
            Element::button("file", tr!("share-file"), left, Action::SaveAFile),
            Element::button("bring", tr!("carry-bring-in"), right, Action::BringIn),
        ]);
        controls.extend(self.steppers(|| {
            rows += 1;
            grid.cell(rows - 1)
        }));
        let rest = below(grid.area, rows as f32 * PITCH);
        let rest = top(rest, rest.h.min(4.0 * PITCH));
        let look = TextLook::centred(21.0, palette::FROST).wrapped((rest.h / 29.0) as usize);
        card.page("carry", tr!("carry-title"))
            .with([code])
            .with(controls)
            .with([Element::status("advice", self.advice()).set_in(rest, look), card.back_button()])
    }
}
