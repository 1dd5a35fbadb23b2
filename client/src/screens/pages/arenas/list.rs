//! Every arena at hand: a new one, those just seen and not kept, the player's own, and those built in.

use std::ffi::OsString;
use std::rc::Rc;
use std::time::Duration;

use giftfall_shared::sim::{Arena, catalogue};
use macroquad::math::Rect;

use super::gallery::{self, Gallery, brief_title};
use super::{page_of, read_file, read_link};
use crate::art::{Rgb, picture};
use crate::paint::{Canvas, palette};
use crate::platform::storage::StoredArena;
use crate::screens::pages::invite_field::MAX_MESSAGE_CHARS;
use crate::screens::pages::{COMPLAINT, Go, Page, Problem};
use crate::screens::{Context, Next};
use crate::ui::{Element, Id, Interaction, WELL, centred, split_off};
use crate::words::tr;

/// So that what another tab has saved, or what is put in the folder, shows by itself.
const REFRESH_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
enum Action {
    /// By its place among the entries.
    Open(usize),
    FollowTheField,
    Paste,
    ChooseAFile,
    TurnTo(usize),
}

#[derive(Clone)]
enum Entry {
    New,
    Kept(OsString, Rc<Arena>),
    /// With why it cannot be opened.
    Damaged(OsString, String),
    Unkept(Rc<Arena>),
    BuiltIn(&'static Arena),
}

impl Entry {
    fn of(StoredArena { name, arena, .. }: &StoredArena) -> Self {
        match arena {
            Ok(arena) => Self::Kept(name.clone(), Rc::clone(arena)),
            Err(failure) => Self::Damaged(name.clone(), failure.clone()),
        }
    }

    fn open(&self, context: &Context) -> Go {
        let arena = match self {
            Self::New => return Go::Leave(Next::NewArena),
            Self::Damaged(_, failure) => {
                return Go::To(Box::new(Problem::new(tr!("problem-arena"), failure.clone())));
            }
            Self::Kept(_, arena) | Self::Unkept(arena) => arena,
            Self::BuiltIn(arena) => *arena,
        };
        Go::To(page_of(Ok(*arena.document.clone().unwrap_or_default()), context))
    }

    fn describe(&self, area: Rect, action: Action) -> Element {
        let button = |id: Id, label| Element::button(id, label, area, action.clone());
        let of_arena = |id, arena: &Arena, badge: String, colour| {
            let tile = button(id, brief_title(arena)).with_value(badge);
            finish_tile(tile, WELL, colour, gallery::arena_painter(arena, Rgb::WHITE))
        };
        match self {
            Self::New => {
                finish_tile(button("new".into(), tr!("arenas-new")), palette::PINE, WELL, draw_new)
            }
            Self::Kept(name, arena) => of_arena(("kept", name).into(), arena, String::new(), WELL),
            Self::Unkept(arena) => {
                of_arena(("unkept", &arena.name).into(), arena, tr!("arenas-unkept"), palette::GOLD)
            }
            Self::BuiltIn(arena) => {
                let id = ("built-in", &arena.name).into();
                of_arena(id, arena, tr!("arenas-built-in"), palette::FROST)
            }
            Self::Damaged(name, _) => {
                let tile = button(("damaged", name).into(), name.to_string_lossy().into_owned());
                finish_tile(tile.with_value(tr!("arenas-damaged")), WELL, COMPLAINT, draw_damaged)
            }
        }
    }
}

/// Its value, if it has one, is a badge in `badge_colour`.
fn finish_tile(
    tile: Element,
    colour: Rgb,
    badge_colour: Rgb,
    paint: impl Fn(&mut Canvas, &Element) + 'static,
) -> Element {
    let area = tile.area;
    tile.painted(area, move |canvas, tile| {
        canvas.fill_box(area, 20.0, colour);
        paint(canvas, tile);
        if !tile.value.is_empty() {
            gallery::draw_badge(canvas, &tile.value, gallery::frame_of(area), badge_colour);
        }
    })
}

fn draw_new(canvas: &mut Canvas, tile: &Element) {
    let frame = gallery::frame_of(tile.area);
    let (long, short) = (frame.h * 0.52, frame.h * 0.13);
    for (width, height) in [(long, short), (short, long)] {
        canvas.fill_box(centred(frame.center(), width, height), short / 2.0, palette::SNOW);
    }
    gallery::draw_title(canvas, tile);
}

fn draw_damaged(canvas: &mut Canvas, tile: &Element) {
    let frame = gallery::frame_of(tile.area);
    canvas.stamp(picture!("cards/unknown"), frame.center(), frame.h / 150.0, Rgb::WHITE);
    gallery::draw_title(canvas, tile);
}

#[derive(Default)]
pub struct ArenaList {
    entries: Vec<Entry>,
    /// The page that is shown is the one with this entry.
    first: usize,
    typed: String,
    next_refresh: Duration,
}

impl ArenaList {
    pub fn new(context: &Context) -> Self {
        let mut list = Self::default();
        list.refresh(context);
        list
    }

    fn refresh(&mut self, context: &Context) {
        let arenas = &context.platform.storage.arenas;
        arenas.refresh();
        self.next_refresh = context.now + REFRESH_INTERVAL;
        self.entries = vec![Entry::New];
        self.entries.extend(context.unkept_arenas().cloned().map(Entry::Unkept));
        self.entries.extend(arenas.list().iter().map(Entry::of));
        self.entries.extend(catalogue().arenas.iter().map(Entry::BuiltIn));
    }

    /// `text` has a link in it or, where files have paths, it may be one's path.
    fn open(&mut self, text: &str, context: &Context) -> Go {
        let file = context.platform.system.read_file(text.trim().trim_matches(['"', '\'']));
        self.typed.clear();
        // Any of the game's links may be pasted here.
        let linked = Next::of_link(text.to_owned()).filter(|_| file.is_none());
        if let Some(next) = linked.filter(|next| !matches!(next, Next::ArenaLink(_))) {
            return Go::Leave(next);
        }
        Go::To(page_of(file.map_or_else(|| read_link(text), |file| read_file(&file)), context))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Open(index) => return self.entries[index].open(context),
            Action::FollowTheField if self.typed.trim().is_empty() => {}
            Action::FollowTheField => return self.open(&self.typed.clone(), context),
            Action::Paste => match context.platform.clipboard.paste() {
                Some(text) => return self.open(&text, context),
                None => context.toast(tr!("arenas-nothing-to-paste")),
            },
            Action::ChooseAFile => {
                context.platform.system.file_dialog().into_iter().for_each(|it| it.choose());
            }
            Action::TurnTo(first) => self.first = first,
        }
        Go::Stay
    }
}

impl Page for ArenaList {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        if let Some(typing) = &interaction.typing {
            if Next::of_link(typing.pasted.clone()).is_some() {
                return self.open(&typing.pasted, context);
            }
            self.typed.clone_from(&typing.text);
        }
        if let Some(action) = interaction.action() {
            return self.act(action, context);
        }
        if context.now >= self.next_refresh {
            self.refresh(context);
        }
        Go::Stay
    }

    fn resume(&mut self, context: &mut Context) {
        self.refresh(context);
    }

    fn describe(&self, context: &Context) -> Element {
        let (gallery, platform) = (Gallery::new(&context.layout()), &context.platform);
        let [field, beside] = split_off(gallery.tools, 160.0);
        let (label, button, note) = match platform.system.file_dialog() {
            Some(_) => (
                tr!("arenas-field"),
                Element::button("file", tr!("arenas-file"), beside, Action::ChooseAFile),
                tr!("arenas-advice"),
            ),
            None => (
                tr!("arenas-field-or-path"),
                Element::button("paste", tr!("join-paste"), beside, Action::Paste),
                (platform.storage.arenas.folder())
                    .map_or_else(|| tr!("arenas-advice"), |folder| tr!("arenas-folder", folder)),
            ),
        };
        let text = (self.typed.as_str(), MAX_MESSAGE_CHARS);
        let entries: Vec<_> = self.entries.iter().enumerate().collect();
        let tile =
            |&(index, entry): &(usize, &Entry), area| entry.describe(area, Action::Open(index));
        (gallery.card.page("arenas", tr!("arenas-title")))
            .with([gallery.describe(&entries, self.first, note, tile, Action::TurnTo)])
            .with([Element::field("link", label, text, field, Action::FollowTheField), button])
            .with([gallery.card.back_button()])
    }
}
