//! The saved rounds, newest first. Only the files on the page that is shown are opened.

use std::ffi::{OsStr, OsString};

use giftfall_shared::session::Replay;
use glam::vec2;

use super::{Go, Page, Pager, Problem, WORDS_PITCH, gallery, paragraph};
use crate::paint::{Layout, palette};
use crate::platform::storage::read_replay;
use crate::platform::{ChosenFile, Platform};
use crate::screens::{Context, Next};
use crate::ui::{Card, Element, Grid, Interaction, split, split_off, top};
use crate::view::{arena_title, modes};
use crate::words::{self, tr};

const MAX_ROWS: usize = 9;
/// In letters, so that the outcome still shows after it.
const LONGEST_ARENA_TITLE: usize = 20;

#[derive(Clone, Debug)]
enum Action {
    Watch(OsString),
    Export(OsString),
    Import,
    TurnTo(usize),
}

struct Entry {
    file: OsString,
    title: String,
    detail: String,
}

impl Entry {
    fn read(file: &OsStr, platform: &Platform) -> Self {
        let file = file.to_owned();
        let Ok(replay) = platform.storage.replays.open(&file) else {
            let title = file.to_string_lossy().into_owned();
            return Self { file, title, detail: tr!("replays-unplayable") };
        };
        let (title, rules) = (platform.system.local_time(replay.unix_seconds), &replay.last.rules);
        let detail = tr!(
            "replays-detail",
            mode = words::mode(rules.mode).title,
            arena = gallery::cut_to(arena_title(&rules.arena), LONGEST_ARENA_TITLE),
            outcome = modes::outcome(&replay.last),
        );
        let detail = if !replay.is_whole() { tr!("replays-cut", detail) } else { detail };
        Self { file, title, detail }
    }
}

pub struct Replays {
    files: Vec<OsString>,
    page: usize,
    rows_per_page: usize,
    entries: Vec<Entry>,
}

fn places(layout: &Layout) -> (Card, Grid) {
    let card = Card::new(layout, vec2(1080.0, Grid::height(MAX_ROWS)));
    (card, Grid { area: card.body, columns: 1 })
}

/// The list's last row is for turning the page.
fn rows_per_page(layout: &Layout) -> usize {
    places(layout).1.capacity().max(2) - 1
}

fn watch(opened: Result<Replay, String>) -> Go {
    match opened {
        Ok(replay) => Go::Leave(Next::Replay(replay.into())),
        Err(failure) => Go::To(Box::new(Problem::new(tr!("problem-replay"), failure))),
    }
}

impl Replays {
    pub fn new(context: &Context) -> Self {
        let files = context.platform.storage.replays.names();
        let mut replays = Self { files, page: 0, rows_per_page: 1, entries: Vec::new() };
        replays.list(context);
        replays
    }

    fn pager(&self) -> Pager {
        Pager::new(self.page, self.files.len(), self.rows_per_page)
    }

    /// Reads the page with the replay that was listed first, however many rows there are now.
    fn list(&mut self, context: &Context) {
        self.rows_per_page = rows_per_page(&context.layout());
        self.page = context.first_listed_replay / self.rows_per_page;
        let shown = self.files[self.pager().shown()].iter();
        self.entries = shown.map(|file| Entry::read(file, &context.platform)).collect();
    }

    fn describe_list(&self, grid: Grid, can_export: bool) -> Element {
        let item = |(row, Entry { file, title, detail }): (usize, &Entry)| {
            let [beside, export] = split_off(grid.cell(row), 96.0);
            let area = if can_export { beside } else { grid.cell(row) };
            let watch = Element::button(("watch", file), title, area, Action::Watch(file.clone()));
            let export = can_export.then(|| {
                Element::button(
                    ("export", file),
                    tr!("replays-export"),
                    export,
                    Action::Export(file.clone()),
                )
                .with_value(title)
            });
            Element::item(("replay", file), "")
                .with([watch.with_detail(detail.clone())])
                .with(export)
        };
        Element::list("list", tr!("replays-title"), self.entries.iter().enumerate().map(item))
    }
}

impl Page for Replays {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        if self.rows_per_page != rows_per_page(&context.layout()) {
            self.list(context);
        }
        let Platform { storage, system, .. } = &context.platform;
        match (interaction.action(), system.file_dialog()) {
            (Some(Action::TurnTo(page)), _) => {
                context.first_listed_replay = page * self.rows_per_page;
                self.list(context);
            }
            (Some(Action::Watch(file)), _) => return watch(storage.replays.open(&file)),
            (Some(Action::Export(file)), Some(dialog)) => storage.replays.export(&file, dialog),
            (Some(Action::Import), Some(dialog)) => dialog.choose(),
            (None, Some(dialog)) => {
                let read = |file: ChosenFile| watch(read_replay(&file.name, &file.bytes));
                return dialog.take_chosen().map_or(Go::Stay, read);
            }
            (_, None) => {}
        }
        Go::Stay
    }

    fn describe(&self, context: &Context) -> Element {
        let (mut card, grid) = places(&context.layout());
        let has_a_file_dialog = context.platform.system.file_dialog().is_some();
        let promise = self.files.is_empty().then(|| {
            let words = Element::text("promise", tr!("replays-none"));
            paragraph(words, top(grid.area, 3.0 * WORDS_PITCH), palette::FROST)
        });
        let [_, foot, _] = split(grid.cell(self.rows_per_page), [1.0, 2.0, 1.0]);
        let import = has_a_file_dialog.then(|| {
            let area;
            [card.header, area] = split_off(card.header, 160.0);
            Element::button("import", tr!("replays-import"), area, Action::Import)
        });
        card.page("replays", tr!("replays-title"))
            .with(promise)
            .with([self.describe_list(grid, has_a_file_dialog)])
            .with(self.pager().describe(foot, Action::TurnTo))
            .with(import)
            .with([card.back_button()])
    }
}
