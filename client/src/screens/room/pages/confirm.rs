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
    /// With their name, since they may leave while it is asked.
    Remove(PlayerId, String),
    StandAside,
}

impl Question {
    pub fn describe(&self, visit: &Visit) -> Element {
        let (heading, words, verb, action) = match self {
            Self::Leave => {
                let words = match visit.invitation {
                    Some(invitation) if invitation.is_hosting() => tr!("confirm-ends-the-game"),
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
            Self::StandAside => (
                tr!("confirm-stand-aside"),
                tr!("confirm-stand-aside-loss"),
                tr!("confirm-stand-aside-yes"),
                Command::SendAndPlay(ClientMessage::SetScreen(true)),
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
