//! Asks before something is lost. The focus starts on the way back.

use giftfall_shared::protocol::ClientMessage;
use giftfall_shared::sim::PlayerId;

use crate::paint::palette;
use crate::screens::pages::Dialog;
use crate::screens::room::command::Command;
use crate::screens::room::visit::Visit;
use crate::ui::{Back, Element, split};
use crate::words::tr;

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Question {
    Leave,
    Quit,
    /// These have the person's name, since they may leave while it is asked.
    Remove(PlayerId, String),
    ResetName(PlayerId, String),
    PassHost(PlayerId, String),
    EndCup,
}

impl Question {
    pub fn describe(&self, visit: &Visit) -> Element {
        let (heading, words, verb, action) = match self {
            Self::Leave => {
                let words = match visit.invitation {
                    Some(invitation) if invitation.is_hosting() => tr!("confirm-ends-the-game"),
                    Some(_) if visit.room.is_big_screen() => tr!("confirm-leave-as-the-screen"),
                    Some(_) if visit.has_a_seat() && visit.is_in_a_round() => {
                        tr!("confirm-leave-a-round")
                    }
                    Some(_) => tr!("confirm-leave-a-room"),
                    None => tr!("confirm-leave-solo"),
                };
                (tr!("confirm-leave"), words, tr!("button-leave"), Command::Leave)
            }
            Self::Quit => (
                tr!("confirm-quit"),
                tr!("confirm-ends-the-game"),
                tr!("confirm-quit-yes"),
                Command::Quit,
            ),
            Self::Remove(player, name) => {
                let words = match visit.room.welcome.you.contains(player) {
                    true => tr!("confirm-remove-from-the-sofa", name),
                    false => tr!("confirm-remove-a-guest", name),
                };
                let remove = Command::SendAndGoBack(ClientMessage::Kick(*player));
                (tr!("confirm-remove"), words, tr!("confirm-remove-yes"), remove)
            }
            Self::ResetName(player, name) => (
                tr!("confirm-reset"),
                tr!("confirm-reset-effect", name),
                tr!("confirm-reset-yes"),
                Command::SendAndGoBack(ClientMessage::ResetName(*player)),
            ),
            Self::PassHost(player, name) => (
                tr!("confirm-pass"),
                tr!("confirm-pass-effect", name),
                tr!("confirm-pass-yes"),
                Command::SendAndPlay(ClientMessage::PassHost(*player)),
            ),
            Self::EndCup => (
                tr!("confirm-end"),
                tr!("confirm-end-effect"),
                tr!("confirm-end-yes"),
                Command::SendAndPlay(ClientMessage::EndCup),
            ),
        };
        let Dialog { page, controls } =
            Dialog::new(("confirm", self), heading, words, 1, &visit.layout);
        let [no, yes] = split(controls, [1.0; 2]);
        page.with([
            Element::button("no", tr!("button-cancel"), no, Back).way_back(),
            Element::button("yes", verb, yes, action).coloured(palette::BERRY),
        ])
    }
}
