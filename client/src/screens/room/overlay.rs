//! The pages that are open over the arena, and who has the keys.
//!
//! The keys move the players unless a page is open. Where there are buttons straight on the arena, in
//! the lobby and at the podium, Tab or Select lends the keys to those.

use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::Phase;
use macroquad::input::KeyCode;

use super::command::{Command, InviteCommand};
use super::pages::RoomPage;
use super::visit::Visit;
use crate::input::{Device, Devices, Nav};
use crate::screens::Context;
use crate::screens::pages::{Company, Page, Profile, SettingsPage, SharePage, Wardrobe};
use crate::ui::{Back, Element, Interaction, Keys};

enum OpenPage {
    Plain(RoomPage),
    Wardrobe(Box<Wardrobe>),
    Settings(SettingsPage),
    Share(Box<SharePage>),
}

impl OpenPage {
    fn is_about_people(&self) -> bool {
        matches!(self, Self::Plain(RoomPage::People { .. } | RoomPage::Person(_)))
    }

    fn is_the_hosts(&self) -> bool {
        self.is_about_people() || matches!(self, Self::Plain(RoomPage::Arenas(_)))
    }
}

#[derive(Default)]
pub struct Overlay {
    /// Those that Back goes through. Only the last is shown.
    pages: Vec<OpenPage>,
    has_lent_the_keys: bool,
}

impl Overlay {
    pub fn open(&mut self, page: RoomPage) {
        self.pages.push(OpenPage::Plain(page));
    }

    pub fn share(&mut self, page: SharePage) {
        self.pages.push(OpenPage::Share(Box::new(page)));
    }

    pub fn has_a_page_open(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn is_showing(&self, page: &RoomPage) -> bool {
        matches!(self.pages.last(), Some(OpenPage::Plain(shown)) if shown == page)
    }

    pub fn has_lent_the_keys(&self) -> bool {
        self.has_lent_the_keys
    }

    pub fn keys(&self) -> Keys {
        match self.pages.last() {
            Some(OpenPage::Settings(settings)) => settings.keys(),
            None if !self.has_lent_the_keys => Keys::MovePlayers,
            _ => Keys::WorkControls,
        }
    }

    /// `before` is the room's phase on the last frame.
    pub fn follow(&mut self, room: &Confirmed, before: Option<Phase>) {
        let phase = room.world.round.phase;
        if !room.is_full_host() {
            self.pages.retain(|page| !page.is_the_hosts());
        }
        // Nobody misses the start for having been in the wardrobe, even if they missed the countdown.
        let is_starting = phase == Phase::Countdown || before == Some(Phase::Lobby);
        // A big screen's host may go on looking through the people.
        let is_busy = room.is_big_screen() && self.pages.iter().any(OpenPage::is_about_people);
        if is_starting && before != Some(phase) && !is_busy {
            self.pages.clear();
        }
    }

    /// Runs the page that is shown. Returns what a player now wants to be, if they have changed.
    pub fn work_the_page(
        &mut self,
        interaction: &Interaction,
        company: impl FnOnce() -> Company,
        context: &mut Context,
    ) -> Option<Profile> {
        let wanted = match self.pages.last_mut()? {
            OpenPage::Plain(page) => {
                if let (RoomPage::People { search, page }, Some(typing)) =
                    (page, &interaction.typing)
                {
                    (*search, *page) = (typing.text.clone(), 0);
                }
                None
            }
            OpenPage::Wardrobe(wardrobe) => wardrobe.work(interaction, company(), context),
            OpenPage::Settings(settings) => {
                settings.update(interaction, context);
                None
            }
            OpenPage::Share(share) => {
                share.update(interaction, context);
                None
            }
        };
        if interaction.action::<Back>().is_some() {
            self.pages.pop();
        }
        wanted
    }

    /// While no page is open. Escape opens the menu, and so in a round do a gamepad's Select and Start.
    pub fn share_the_keys(&mut self, phase: Phase, is_at_podium: bool, devices: &Devices) {
        let (had_lent_them, select) = (self.has_lent_the_keys, devices.nav(Nav::Options));
        self.has_lent_the_keys = (phase == Phase::Lobby || is_at_podium)
            && if had_lent_them {
                !select && !devices.nav(Nav::Back)
            } else {
                select || devices.was_pressed(KeyCode::Tab)
            };
        let start =
            phase == Phase::Playing && devices.in_use == Device::Gamepad && devices.nav(Nav::Start);
        let asks_for_the_menu = select || start || devices.was_pressed(KeyCode::Escape);
        if asks_for_the_menu && self.has_lent_the_keys == had_lent_them {
            self.open(RoomPage::Menu);
        }
    }

    /// Does as much of `command` as concerns the pages.
    pub fn turn_pages(&mut self, command: &Command, company: &Company, context: &Context) {
        if matches!(command, Command::Open(RoomPage::Menu | RoomPage::Arenas(_))) {
            context.platform.storage.arenas.refresh();
        }
        match command {
            Command::Open(page) if !self.is_showing(page) => self.open(page.clone()),
            Command::OpenWardrobe => {
                self.pages.push(OpenPage::Wardrobe(Box::new(Wardrobe::new(company, context))));
            }
            Command::OpenSettings => self.pages.push(OpenPage::Settings(SettingsPage::default())),
            // The invite's page shows how the router answers.
            Command::Invite(InviteCommand::SetForwarding(_))
                if !self.is_showing(&RoomPage::Invite) =>
            {
                self.open(RoomPage::Invite);
            }
            Command::TurnTo(page) => {
                self.pages.pop();
                self.open(page.clone());
            }
            Command::SendAndGoBack(_) => {
                self.pages.pop();
                self.pages.pop_if(|page| matches!(page, OpenPage::Plain(RoomPage::Person(_))));
            }
            Command::SendAndPlay(_) => *self = Self::default(),
            Command::ShowBestMoment | Command::UseAsAPad(_) | Command::ReturnToLobby => {
                self.pages.clear()
            }
            _ => {}
        }
    }

    pub fn describe(&self, visit: &Visit) -> Option<Element> {
        Some(match self.pages.last()? {
            OpenPage::Plain(page) => page.describe(visit),
            OpenPage::Wardrobe(wardrobe) => wardrobe.describe(visit.context),
            OpenPage::Settings(settings) => settings.describe(visit.context),
            OpenPage::Share(share) => share.describe(visit.context),
        })
    }
}
