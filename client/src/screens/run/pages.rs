//! The pages that open over a run: its menu, those off that, and the challenge to a friend.

use giftfall_shared::sim::Help;

use super::attempt::Attempt;
use super::{ChallengePage, Command, hands};
use crate::screens::Context;
use crate::screens::in_play::controls::{self, PlayerColumn};
use crate::screens::in_play::help;
use crate::screens::in_play::menu::Menu;
use crate::screens::pages::{Page, SettingsPage};
use crate::ui::{Element, Interaction, Keys};
use crate::words::tr;

/// Help that adapts goes by a field of rivals, so a run has none.
const HELPS: [Help; 3] = [Help::None, Help::WiderRing, Help::NoHits];

/// Those that hold nothing of their own.
#[derive(Clone, Copy, Debug)]
pub enum PlainPage {
    Menu,
    Help,
    Controls,
}

pub enum RunPage {
    Plain(PlainPage),
    Settings(SettingsPage),
    Challenge(ChallengePage),
}

/// What to offer someone who has this much.
pub fn more_help_than(help: Help) -> Option<Help> {
    HELPS.into_iter().find(|&more| more > help)
}

impl RunPage {
    pub fn update(&mut self, interaction: &Interaction, context: &mut Context) {
        match self {
            Self::Plain(_) => {}
            Self::Settings(page) => drop(page.update(interaction, context)),
            Self::Challenge(page) => drop(page.update(interaction, context)),
        }
    }

    pub fn keys(&self) -> Keys {
        if let Self::Settings(page) = self { page.keys() } else { Keys::WorkControls }
    }

    pub fn describe(&self, attempt: &Attempt, context: &Context) -> Element {
        match self {
            Self::Plain(PlainPage::Menu) => menu(attempt, context),
            Self::Plain(PlainPage::Help) => helping_hand(context),
            Self::Plain(PlainPage::Controls) => {
                let (own, can_slide) = (attempt.cast.own(), attempt.run.rules().sliding.is_some());
                let column =
                    PlayerColumn { name: &own.name, colour: own.colour, hands: hands(context) };
                controls::describe(&[column], can_slide, context)
            }
            Self::Settings(page) => page.describe(context),
            Self::Challenge(page) => page.describe(context),
        }
    }
}

fn menu(attempt: &Attempt, context: &Context) -> Element {
    let entries = vec![
        ("again", tr!("run-again"), Command::Again),
        ("help", tr!("helping-title"), Command::Open(PlainPage::Help)),
        ("controls", tr!("controls-title"), Command::Open(PlainPage::Controls)),
        ("settings", tr!("settings-title"), Command::OpenSettings),
    ];
    let is_paused = attempt.is_under_way();
    Menu { is_paused, waits: true, entries, leave: Command::Leave }.describe(context)
}

fn helping_hand(context: &Context) -> Element {
    let card = help::card(&context.layout(), HELPS.len(), 0.0);
    let chosen = context.settings.helping_hand.min(Help::NoHits);
    card.page("help", tr!("helping-title"))
        .with(help::levels(&HELPS, chosen, tr!("run-help-note"), card.body, Command::SetHelp))
        .with([card.back_button()])
}
