//! The way out: all that a control in a room can ask for, and how it is carried out.

use std::rc::Rc;

use giftfall_shared::protocol::ClientMessage;
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{Arena, Help, PlayerId};

use super::RoomScreen;
use super::pages::{ArenaPress, RoomPage};
use crate::screens::pages::{Company, SharePage};
use crate::screens::{Context, Next};
use crate::ui::{Back, Interaction};

#[derive(Clone, Debug)]
pub enum Command {
    Open(RoomPage),
    /// In place of the page that is shown.
    TurnTo(RoomPage),
    OpenWardrobe,
    OpenSettings,
    Send(ClientMessage),
    /// Also closes every page, and gives the keys back to the players.
    SendAndPlay(ClientMessage),
    /// Also closes the question that it answers, and the page of whoever that was about.
    SendAndGoBack(ClientMessage),
    PressArena(ArenaPress),
    KeepArena(Rc<Arena>),
    ShareArena(Rc<Arena>),
    SetHelp(PlayerId, Help),
    /// Whether the helping hand that is on offer is taken.
    AnswerTheOffer(bool),
    Invite(InviteCommand),
    ShowBestMoment,
    /// Makes the phone only the controls, or brings the arena back.
    UseAsAPad(bool),
    /// Only a solo room waits for this.
    ReturnToLobby,
    Leave,
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub enum InviteCommand {
    Copy,
    /// By the system's share sheet.
    Share,
    /// Changes between the address for the internet and the one for the house.
    SwitchAddress,
    /// Asks the router to forward the port, or to stop.
    SetForwarding(bool),
}

impl RoomScreen {
    /// Gives the player's input to whatever is in front: a page, a best moment, or the arena.
    pub(super) fn work(
        &mut self,
        interaction: &Interaction,
        room: &Confirmed,
        is_paused: bool,
        context: &mut Context,
    ) {
        // The room sees nothing of most presses, so a host who has been warned shows that they are there.
        let is_warned = room.party.host.as_ref().is_some_and(|host| host.passes_at.is_some());
        if is_warned && room.is_host() && interaction.has_clicked {
            self.transport.send(&ClientMessage::Ready(room.is_ready()));
        }
        let best_moment = &mut self.play.best_moment;
        if self.overlay.has_a_page_open() {
            best_moment.stop();
            let company = || self.profiles.company(room, is_paused);
            if let Some(wanted) = self.overlay.work_the_page(interaction, company, context) {
                self.profiles.change(wanted);
            }
        } else if best_moment.is_called_back() {
            if interaction.action::<Back>().is_some() {
                best_moment.stop();
            }
        } else {
            let (phase, is_at_podium) = (room.world.round.phase, self.play.is_at_podium());
            self.overlay.share_the_keys(phase, is_at_podium, &context.devices);
            if let Some(request) = self.sky.work(room, &self.play.sofa, interaction, context) {
                self.transport.send(&request);
            }
        }
    }

    pub(super) fn carry_out(
        &mut self,
        command: Command,
        company: &Company,
        context: &mut Context,
    ) -> Option<Next> {
        self.overlay.turn_pages(&command, company, context);
        match (command, &mut self.invitation) {
            (
                Command::Send(message)
                | Command::SendAndPlay(message)
                | Command::SendAndGoBack(message),
                _,
            ) => {
                self.transport.send(&message);
            }
            (Command::PressArena(press), _) => {
                let request = press.request(&self.heard.as_ref()?.room.game, context);
                self.transport.send(&ClientMessage::Choose(Box::new(request)));
            }
            (Command::KeepArena(arena), _) => context.keep_arena(&arena),
            (Command::ShareArena(arena), invitation) => {
                let document = arena.document.as_deref()?;
                self.overlay.share(match invitation {
                    Some(invitation) => SharePage::at(invitation.server(), document),
                    None => SharePage::new(document, context),
                });
            }
            (Command::SetHelp(player, help), _) => {
                self.profiles.set_help(player, help, &mut context.settings);
            }
            (Command::AnswerTheOffer(is_taken), _) => {
                if let Some(player) = self.offer.close().filter(|_| is_taken) {
                    self.profiles.set_help(player, Help::Adaptive, &mut context.settings);
                }
            }
            (Command::Invite(command), Some(invitation)) => invitation.carry_out(command, context),
            (Command::ShowBestMoment, _) => self.play.best_moment.call_back(),
            (Command::UseAsAPad(is_wanted), _) => self.pad.is_wanted = is_wanted,
            (Command::ReturnToLobby, _) => self.transport.return_to_lobby(),
            (Command::Leave, _) => {
                let page = context.arena_to_play.take().map(|arena| Next::Arena(arena.into()));
                return page.or(Some(Next::Title));
            }
            (Command::Quit, _) => return Some(Next::Quit),
            (
                Command::Open(_)
                | Command::TurnTo(_)
                | Command::OpenWardrobe
                | Command::OpenSettings
                | Command::Invite(_),
                _,
            ) => {}
        }
        None
    }
}
