//! The title and the pages off it. A room opens the wardrobe and the settings too.
//!
//! Each page lies on the sheet, over a stage that it need know nothing about. Nor need it handle
//! [`crate::ui::Back`], on which whoever opened it closes it.

mod alone;
pub(super) mod arenas;
mod invite_field;
mod invited;
mod join;
mod languages;
mod link_parts;
mod parts;
mod problem;
pub(super) mod records;
mod replays;
mod server;
mod settings;
mod title;
mod wardrobe;

pub(super) use alone::{Calendar, Daily, arrival_page};
pub(super) use arenas::{ArenaList, SharePage, gallery};
pub(super) use invited::Invited;
use languages::LanguagePage;
pub(super) use parts::{
    COMPLAINT, Dialog, Pager, WORDS_PITCH, WORDS_SIZE, below_the_chart, code_page_places, paragraph,
};
pub use problem::Problem;
pub(super) use records::Records;
pub(super) use replays::Replays;
pub(super) use settings::SettingsPage;
pub(super) use title::Title;
pub(super) use wardrobe::{Company, Profile, Reward, Wardrobe};

use super::{Context, Next};
use crate::paint::{Layout, Lens};
use crate::ui::{Element, Interaction, Keys};
use crate::view::Preview;

pub(super) trait Page {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go;
    fn describe(&self, context: &Context) -> Element;
    /// Called when a page that was opened over it has closed.
    fn resume(&mut self, _: &mut Context) {}
    /// An arena to show behind it, and behind the pages that it opens, in place of the bots' round.
    fn stage(&self, _: &Layout) -> Option<(&Preview, Lens)> {
        None
    }
    /// Whether it has only the backdrop behind it, with no bots.
    fn hides_the_players(&self) -> bool {
        false
    }
    /// One that leads back to it, for a browser's address.
    fn link(&self) -> Option<&str> {
        None
    }
    fn keys(&self) -> Keys {
        Keys::WorkControls
    }
}

pub(super) enum Go {
    Stay,
    /// As if the player had pressed Back.
    Back,
    To(Box<dyn Page>),
    Leave(Next),
}

/// The page on which an invite is typed. Where there is only one server, it is that server's.
pub(super) fn joining(context: &Context) -> Box<dyn Page> {
    match context.platform.network.home() {
        Some(home) => Box::new(server::Server::new(home, context)),
        None => Box::new(join::Join::new(context)),
    }
}
