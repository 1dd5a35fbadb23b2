//! One arena, and all that can be done with it.

use std::rc::Rc;

use giftfall_shared::protocol::RoomChoice;
use giftfall_shared::sim::{Arena, ArenaDocument, catalogue};
use glam::vec2;
use macroquad::math::Rect;

use super::SharePage;
use super::gallery::brief_title;
use crate::art::Rgb;
use crate::paint::{Layout, TextStyle, palette};
use crate::platform::Network;
use crate::platform::storage::Slot;
use crate::screens::pages::{Dialog, Go, Page, WORDS_PITCH};
use crate::screens::{Context, Next, Venue};
use crate::ui::{
    Back, Card, Element, Grid, Interaction, Role, TextLook, below, centred, split, top,
};
use crate::view::{Thumbnail, arena_line};
use crate::viewport::Shape;
use crate::words::tr;

const ROWS: usize = 4;
const LINE_HEIGHT: f32 = 2.0 * WORDS_PITCH;
const NOTE_HEIGHT: f32 = 3.0 * WORDS_PITCH;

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
    arena: Rc<Arena>,
    link: String,
    /// `None` unless it is kept.
    slot: Option<Slot>,
}

struct Places {
    card: Card,
    picture: Rect,
    line: Rect,
    controls: Grid,
    note: Rect,
}

fn places(layout: &Layout) -> Places {
    let (card, shown, column);
    if layout.shape == Shape::Upright {
        let width = Card::new(layout, vec2(600.0, 0.0)).body.w;
        let below_it = Grid::height(ROWS) + NOTE_HEIGHT;
        card = Card::new(layout, vec2(width, width * 9.0 / 16.0 + LINE_HEIGHT + 12.0 + below_it));
        shown = top(card.body, card.body.h - below_it - 12.0);
        column = below(card.body, shown.h + 12.0);
    } else {
        card = Card::new(layout, vec2(1120.0, 450.0));
        [shown, column] = split(card.body, [5.0, 3.0]);
    }
    let frame = top(shown, shown.h - LINE_HEIGHT);
    let height = frame.h.min(frame.w * 9.0 / 16.0);
    let picture = centred(top(frame, height).center(), height * 16.0 / 9.0, height);
    Places {
        card,
        picture,
        line: top(below(shown, height + 4.0), LINE_HEIGHT),
        controls: Grid { area: column, columns: 1 },
        note: top(below(column, Grid::height(ROWS) + 4.0), NOTE_HEIGHT),
    }
}

/// `None` where there is no server, and none can be run.
fn venue_for_friends(network: &dyn Network) -> Option<Venue> {
    let new_room = network.home().map(|home| Venue::Join(home, RoomChoice::New));
    new_room.or_else(|| network.can_host().then_some(Venue::Host))
}

impl ArenaPage {
    pub fn new(document: ArenaDocument, context: &Context) -> Self {
        let arena = Rc::new(Arena { name: document.id(), ..document.sketch() });
        let mut page = Self { link: document.link(), document, arena, slot: None };
        page.find_its_slot(context);
        page
    }

    fn find_its_slot(&mut self, context: &Context) {
        let arenas = &context.platform.storage.arenas;
        arenas.refresh();
        self.slot = arenas.find(&self.arena.name);
    }

    fn describe_picture(&self, &Places { picture, line, .. }: &Places) -> [Element; 2] {
        let thumbnail = Thumbnail::of(&self.arena);
        [
            Element::new("picture", Role::Image, tr!("arena-picture"))
                .painted(picture, move |canvas, _| thumbnail.draw(canvas, picture, Rgb::WHITE)),
            Element::text("line", arena_line(&self.arena)).painted(line, |canvas, line| {
                // Its maker may have written far more than fits.
                let style = TextStyle::new(22.0, palette::SNOW).within(line.area.w);
                let words = canvas.shortened(&line.label, 22.0, 1.6 * line.area.w);
                canvas.paragraph(&words, line.area.center(), style, 2);
            }),
        ]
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
        match interaction.action() {
            None => Go::Stay,
            Some(Action::Play(venue)) => {
                context.arena_to_play = Some(self.document.clone());
                Go::Leave(Next::Room(venue))
            }
            Some(Action::Change) => {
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

    fn describe(&self, context: &Context) -> Element {
        let places = places(&context.layout());
        let (card, row) = (places.card, |index| places.controls.cell(index));
        let friends = venue_for_friends(&*context.platform.network).map(|venue| {
            Element::button("friends", tr!("arena-play-with-friends"), row(0), Action::Play(venue))
                .coloured(palette::PINE)
        });
        let alone = Action::Play(Venue::Solo);
        let [change, share] = split(row(2), [1.0; 2]);
        let (keeping, note) = self.describe_keeping(row(3), context);
        let look = TextLook::centred(20.0, palette::FROST).wrapped(3);
        card.page("arena", brief_title(&self.arena))
            .with(self.describe_picture(&places))
            .with(friends)
            .with([
                Element::button("alone", tr!("arena-play-alone"), row(1), alone)
                    .coloured(palette::BERRY),
                Element::button("change", tr!("arena-change"), change, Action::Change),
                Element::button("share", tr!("arena-share"), share, Action::Share),
            ])
            .with(keeping)
            .with([Element::status("note", note).set_in(places.note, look), card.back_button()])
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
