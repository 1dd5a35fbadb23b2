//! One arena, and all that can be done with it. The arena itself is the page's stage.

use giftfall_shared::protocol::RoomChoice;
use giftfall_shared::sim::{Arena, ArenaDocument, catalogue};
use glam::Vec2;
use macroquad::math::Rect;

use super::SharePage;
use super::gallery::brief_title;
use crate::paint::{Layout, Lens, PICTURE, TextStyle, palette};
use crate::platform::Network;
use crate::platform::storage::Slot;
use crate::screens::pages::{Dialog, Go, Page};
use crate::screens::{Context, Next, Venue};
use crate::ui::{
    Back, Element, Grid, Interaction, PITCH, Role, TextLook, below, centred, inset, split,
    split_off, top,
};
use crate::view::{Preview, arena_line};
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

const ROWS: usize = 4;
const TEXT_SIZE: f32 = 20.0;
/// Of the arena's line, and of the note on keeping it.
const TEXT_LINES: usize = 3;
const TEXT_HEIGHT: f32 = 96.0;
const BACK_WIDTH: f32 = 110.0;
const PADDING: f32 = 14.0;

#[derive(Clone, Debug)]
enum Action {
    Play(Venue),
    Change,
    Share,
    Keep,
    Delete(Slot),
}

pub struct ArenaPage {
    document: ArenaDocument,
    /// Named by its id, and only for drawing.
    arena: Arena,
    preview: Preview,
    link: String,
    /// `None` unless it is kept.
    slot: Option<Slot>,
}

struct Places {
    header: Rect,
    /// Where the game's whole picture shows.
    picture: Rect,
    panel: Rect,
    line: Rect,
    controls: Grid,
    note: Rect,
}

fn places(layout: &Layout) -> Places {
    let (margin, panel_width) =
        if layout.shape == Shape::Desk { (24.0, 420.0) } else { (8.0, 340.0) };
    let room = inset(layout.area, margin);
    let height = (Grid::height(ROWS) + 2.0 * TEXT_HEIGHT + 2.0 * PADDING).min(room.h);
    let (left, panel) = if layout.shape == Shape::Upright {
        let panel = below(room, room.h - height);
        (top(room, room.h - height), centred(panel.center(), panel.w.min(600.0), height))
    } else {
        let [left, right] = split_off(room, panel_width);
        (left, centred(right.center(), right.w, height))
    };
    let free = below(left, PITCH);
    let size = PICTURE * (free.size() / PICTURE).min_element();
    let inner = inset(panel, PADDING);
    let text_height = (inner.h - Grid::height(ROWS)) / 2.0;
    Places {
        header: top(left, FINGER),
        picture: centred(free.center(), size.x, size.y),
        panel,
        line: top(inner, text_height - 6.0),
        controls: Grid { area: below(inner, text_height), columns: 1 },
        note: below(inner, inner.h - text_height + 6.0),
    }
}

/// It runs to the window's edges, and so hides where the scenery ends.
fn side_panel(area: Rect) -> Element {
    Element::decoration("panel", area, |canvas, area| {
        let along = if canvas.layout.shape == Shape::Upright { Vec2::Y } else { Vec2::X };
        let corner = canvas.viewport.to_pixels(area.point()).round() * along;
        canvas.fill_pixels(corner, canvas.viewport.pixels, palette::NIGHT);
    })
}

/// `None` where there is no server, and none can be run.
fn venue_for_friends(network: &dyn Network) -> Option<Venue> {
    let new_room = network.home().map(|home| Venue::Join(home, RoomChoice::New));
    new_room.or_else(|| network.can_host().then_some(Venue::Host))
}

impl ArenaPage {
    pub fn new(document: ArenaDocument, context: &Context) -> Self {
        let arena = Arena { name: document.id(), ..document.sketch() };
        let mut preview = Preview::default();
        preview.set(&arena);
        let mut page = Self { link: document.link(), document, arena, preview, slot: None };
        page.find_its_slot(context);
        page
    }

    fn find_its_slot(&mut self, context: &Context) {
        let arenas = &context.platform.storage.arenas;
        arenas.refresh();
        self.slot = arenas.find(&self.arena.name);
    }

    fn describe_line(&self, area: Rect) -> Element {
        Element::text("line", arena_line(&self.arena)).painted(area, move |canvas, line| {
            // Its maker may have written far more than fits, and no line is quite filled.
            let words = canvas.shortened(&line.label, TEXT_SIZE, 0.75 * TEXT_LINES as f32 * area.w);
            let style = TextStyle::new(TEXT_SIZE, palette::SNOW).within(area.w);
            canvas.paragraph(&words, area.center(), style, TEXT_LINES);
        })
    }

    /// The last of the buttons, if there is one, and what to say below it.
    fn describe_keeping(&self, area: Rect, context: &Context) -> (Option<Element>, String) {
        match &self.slot {
            Some(slot) => {
                let delete = Action::Delete(slot.clone());
                let is_a_file = context.platform.storage.arenas.folder().is_some();
                let button = Element::button("delete", tr!("arena-delete"), area, delete);
                (Some(button), tr!("arena-is-kept", is_a_file))
            }
            None if catalogue().with_document(&self.document).is_some() => {
                (None, tr!("arena-is-built-in"))
            }
            None => {
                let button = Element::button("keep", tr!("arena-keep"), area, Action::Keep);
                (Some(button), tr!("arena-is-not-kept"))
            }
        }
    }
}

impl Page for ArenaPage {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        // A slip of the thumb must not lose one that is stored nowhere.
        if self.slot.is_none() {
            context.met_arenas.note(&self.document);
        }
        match interaction.action() {
            None => Go::Stay,
            Some(Action::Play(venue)) => {
                context.arena_to_play = Some(self.document.clone());
                Go::Leave(Next::Room(venue))
            }
            Some(Action::Change) => {
                // Or its old version would turn up in the list, as one that is not kept.
                if self.slot.is_some() {
                    context.met_arenas.forget(&self.arena.name);
                }
                Go::Leave(Next::Editor(self.document.clone().into(), self.slot.clone()))
            }
            Some(Action::Share) => Go::To(Box::new(SharePage::new(&self.document, context))),
            Some(Action::Keep) => {
                let kept = context.platform.storage.arenas.keep(&self.document);
                context.report(kept.map(|slot| self.slot = Some(slot)));
                Go::Stay
            }
            Some(Action::Delete(slot)) => {
                Go::To(Box::new(Deleting { slot, id: self.arena.name.clone() }))
            }
        }
    }

    fn resume(&mut self, context: &mut Context) {
        self.find_its_slot(context);
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }

    fn stage(&self, layout: &Layout) -> Option<(&Preview, Lens)> {
        let (area, Layout { picture, sheet, .. }) = (places(layout).picture, layout);
        let corner = picture.to_picture(sheet.to_pixels(area.point()));
        Some((&self.preview, Lens::new(area.w * sheet.scale / (PICTURE.x * picture.scale), corner)))
    }

    fn describe(&self, context: &Context) -> Element {
        let places = places(&context.layout());
        let row = |index| places.controls.cell(index);
        let [back, heading] = split_off(places.header, places.header.w - BACK_WIDTH - 12.0);
        let friends = venue_for_friends(&*context.platform.network).map(|venue| {
            Element::button("friends", tr!("arena-play-with-friends"), row(0), Action::Play(venue))
                .coloured(palette::PINE)
        });
        let alone = if friends.is_some() { row(1) } else { row(0).combine_with(row(1)) };
        let [change, share] = split(row(2), [1.0; 2]);
        let (keeping, note) = self.describe_keeping(row(3), context);
        let (title, look) = (brief_title(&self.arena), TextLook::left(40.0, palette::GOLD));
        let heading = Element::heading("heading", &title)
            .set_in(heading, look.outlined().shortened_below(26.0));
        let look = TextLook::centred(TEXT_SIZE, palette::FROST).wrapped(TEXT_LINES);
        Element::new("arena", Role::Page, title)
            .with([heading, Element::new("picture", Role::Image, tr!("arena-picture"))])
            .with([side_panel(places.panel), self.describe_line(places.line)])
            .with(friends)
            .with([
                Element::button("alone", tr!("arena-play-alone"), alone, Action::Play(Venue::Solo))
                    .coloured(palette::BERRY),
                Element::button("change", tr!("arena-change"), change, Action::Change),
                Element::button("share", tr!("arena-share"), share, Action::Share),
            ])
            .with(keeping)
            .with([Element::status("note", note).set_in(places.note, look)])
            .with([Element::button("back", tr!("button-back"), back, Back).way_back()])
    }
}

/// Asks first. The focus starts on the way back.
struct Deleting {
    slot: Slot,
    id: String,
}

#[derive(Clone, Copy, Debug)]
struct Confirm;

impl Page for Deleting {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        let Some(Confirm) = interaction.action() else { return Go::Stay };
        context.report(context.platform.storage.arenas.delete(&self.slot));
        context.met_arenas.forget(&self.id);
        Go::Leave(Next::Arenas)
    }

    fn describe(&self, context: &Context) -> Element {
        let (heading, words) = (tr!("arena-delete-question"), tr!("arena-delete-effect"));
        let Dialog { page, controls } = Dialog::new("delete", heading, words, 1, &context.layout());
        let [no, yes] = split(controls, [1.0; 2]);
        page.with([
            Element::button("no", tr!("button-cancel"), no, Back).way_back(),
            Element::button("yes", tr!("arena-delete"), yes, Confirm).coloured(palette::BERRY),
        ])
    }
}
