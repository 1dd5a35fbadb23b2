//! The pages that open over the editor: the arena's title and line, the trial's mode, and sharing.

use giftfall_shared::sim::Mode;
use glam::vec2;

use super::bars::LIT;
use super::model::ArenaEdit;
use super::{EditorScreen, captions, modes_on_offer};
use crate::paint::{Layout, palette};
use crate::screens::Context;
use crate::screens::pages::{COMPLAINT, Page, WORDS_PITCH, paragraph};
use crate::ui::{Back, Card, Element, Grid, Interaction, below, cells};
use crate::view::modes;
use crate::viewport::Shape;
use crate::words::{self, tr};

/// As much as an opening card shows.
const MOST_TITLE_CHARS: usize = 30;
const MOST_LINE_CHARS: usize = 80;

pub(super) enum EditorPage {
    /// A tree has only one field, and this one is it.
    Words(Wording),
    Modes,
    Share(Box<dyn Page>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Wording {
    Title,
    Line,
}

impl EditorScreen {
    pub(super) fn work_the_page(&mut self, interaction: &Interaction, context: &mut Context) {
        match (&mut self.page, &interaction.typing) {
            (Some(EditorPage::Share(page)), _) => drop(page.update(interaction, context)),
            (Some(EditorPage::Words(wording)), Some(typing)) => {
                let edit =
                    if *wording == Wording::Title { ArenaEdit::Title } else { ArenaEdit::Line };
                let outcome = self.draft.try_edit(&edit(typing.text.clone()));
                self.note(outcome, context);
            }
            _ => {}
        }
        if let Some(wording) = interaction.action::<Wording>() {
            self.draft.finish();
            self.page = Some(EditorPage::Words(wording));
        } else if let Some(mode) = interaction.action::<Mode>() {
            (self.mode, self.page) = (mode, None);
            self.begin_a_trial(context);
        } else if interaction.action::<Back>().is_some() {
            self.draft.finish();
            self.page = None;
        }
    }

    pub(super) fn describe_page(&self, page: &EditorPage, context: &Context) -> Element {
        match page {
            EditorPage::Words(typed) => self.describe_words(*typed, &context.layout()),
            EditorPage::Modes => describe_modes(self.mode, &context.layout()),
            EditorPage::Share(page) => page.describe(context),
        }
    }

    fn describe_words(&self, typed: Wording, layout: &Layout) -> Element {
        let card = Card::new(layout, vec2(760.0, Grid::height(3) + WORDS_PITCH + 8.0));
        let (grid, document) = (Grid { area: card.body, columns: 1 }, self.draft.document());
        let rows = [
            (Wording::Title, tr!("editor-title"), &document.title, MOST_TITLE_CHARS),
            (Wording::Line, tr!("editor-line"), &document.line, MOST_LINE_CHARS),
        ];
        let rows = rows.map(|(wording, label, text, most)| {
            let area = grid.cell(wording as usize);
            // A file's may be longer, and is not cut short by being opened.
            let limited = (text.as_str(), most.max(text.chars().count()));
            if wording == typed {
                Element::field(("field", wording), label, limited, area, Back)
            } else {
                let shown =
                    if wording == Wording::Title { &self.arena.title } else { &self.arena.line };
                Element::button(("turn", wording), label, area, wording).with_detail(shown.clone())
            }
        });
        let [title, line] = rows;
        // The first control has the focus.
        let rows = if typed == Wording::Title { [title, line] } else { [line, title] };
        let done = Element::button("done", tr!("editor-done"), grid.cell(2), Back);
        let complaint = self.refusal.map(|(refusal, _)| {
            let words = Element::status("complaint", captions::refusal(refusal));
            paragraph(words, below(card.body, Grid::height(3) + 8.0), COMPLAINT)
        });
        card.page(("words", typed), tr!("editor-rename"))
            .with(rows)
            .with([done.coloured(palette::PINE), card.back_button()])
            .with(complaint)
    }
}

/// Those that are played in an arena. Pressing one plays it.
fn describe_modes(chosen: Mode, layout: &Layout) -> Element {
    let modes: Vec<_> = modes_on_offer().collect();
    let (columns, size) = if layout.shape == Shape::Upright {
        (2, vec2(520.0, 620.0))
    } else {
        (4, vec2(880.0, 340.0))
    };
    let card = Card::new(layout, size);
    let areas = cells(card.body, columns, modes.len().div_ceil(columns), 6.0);
    let tiles = modes.into_iter().zip(areas).map(|(mode, area)| {
        let plate = if mode == chosen { LIT } else { palette::DUSK };
        Element::button(("mode", mode.name()), words::mode(mode).title, area, mode)
            .with_value(words::mode(mode).line)
            .with_picture(modes::of(mode).picture(), plate)
    });
    card.page("modes", tr!("editor-modes")).with(tiles).with([card.back_button()])
}
