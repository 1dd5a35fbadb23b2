//! Where a link to progress is pasted, or its file is opened.

use giftfall_shared::alone::Progress;

use super::arrival::Arrival;
use crate::platform::ChosenFile;
use crate::platform::storage::text_of;
use crate::screens::pages::invite_field::MAX_MESSAGE_CHARS;
use crate::screens::pages::{Dialog, Go, Page, Problem};
use crate::screens::{Context, Next};
use crate::ui::{Back, Element, Grid, Interaction, split};
use crate::words::tr;

#[derive(Clone, Copy, Debug)]
enum Action {
    FollowTheField,
    Paste,
    ChooseAFile,
}

#[derive(Default)]
pub struct BringIn {
    typed: String,
}

/// A problem leads back here, for another try. A link of another kind goes where it belongs.
fn open_text(text: &str, context: &Context) -> Go {
    match (Next::of_link(text.to_owned()), Arrival::of(text, context)) {
        (None | Some(Next::CarriedProgress(_)), Err(problem)) => Go::To(problem),
        (next, _) => next.map_or(Go::Stay, Go::Leave),
    }
}

fn open_file(ChosenFile { name, bytes }: ChosenFile, context: &Context) -> Go {
    let text = text_of(&bytes);
    if Progress::is_in(&text) {
        return open_text(&text, context);
    }
    let cause = tr!("bad-progress-file", file = name);
    Go::To(Box::new(Problem::new(tr!("problem-bringing-in"), cause)))
}

impl BringIn {
    /// `text` has a link in it or, where files have paths, it may be one's path.
    fn open(&mut self, text: &str, context: &Context) -> Go {
        self.typed.clear();
        match context.platform.system.read_file(text.trim().trim_matches(['"', '\''])) {
            Some(file) => open_file(file, context),
            None => open_text(text, context),
        }
    }
}

impl Page for BringIn {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        if let Some(typing) = &interaction.typing {
            if Progress::is_in(&typing.pasted) {
                return self.open(&typing.pasted, context);
            }
            self.typed.clone_from(&typing.text);
        }
        let dialog = context.platform.system.file_dialog();
        match interaction.action() {
            Some(Action::FollowTheField) if self.typed.trim().is_empty() => {}
            Some(Action::FollowTheField) => return self.open(&self.typed.clone(), context),
            Some(Action::Paste) => match context.platform.clipboard.paste() {
                Some(text) => return self.open(&text, context),
                None => context.toast(tr!("bring-nothing-to-paste")),
            },
            Some(Action::ChooseAFile) => dialog.into_iter().for_each(|dialog| dialog.choose()),
            None => {
                let chosen = dialog.and_then(|dialog| dialog.take_chosen());
                return chosen.map_or(Go::Stay, |file| open_file(file, context));
            }
        }
        Go::Stay
    }

    fn describe(&self, context: &Context) -> Element {
        let Dialog { page, controls } =
            Dialog::new("bring", tr!("bring-title"), tr!("bring-advice"), 2, &context.layout());
        let grid = Grid { area: controls, columns: 1 };
        let [left, right] = split(grid.cell(1), [1.0; 2]);
        let (label, button) = match context.platform.system.file_dialog() {
            Some(_) => (
                tr!("arenas-field"),
                Element::button("file", tr!("arenas-file"), left, Action::ChooseAFile),
            ),
            None => (
                tr!("arenas-field-or-path"),
                Element::button("paste", tr!("join-paste"), left, Action::Paste),
            ),
        };
        let text = (self.typed.as_str(), MAX_MESSAGE_CHARS);
        page.with([
            Element::field("link", label, text, grid.cell(0), Action::FollowTheField),
            button,
            Element::button("back", tr!("button-back"), right, Back).way_back(),
        ])
    }
}
