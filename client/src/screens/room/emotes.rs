//! A button for each emote, for a finger. They are there between rounds, when the thumbs are free.

use giftfall_shared::protocol::{ClientMessage, Emote};
use glam::{Vec2, vec2};

use super::command::Command;
use super::visit::Visit;
use crate::art::library;
use crate::input::{Action, Device};
use crate::paint::PICTURE;
use crate::ui::{Element, centred};
use crate::view::Act;
use crate::viewport::{FINGER, Layout, Shape};

/// In a line about `middle`, which runs `along` this way. `None` for someone who has keys for them, or no figure to act them.
pub fn describe(visit: &Visit, middle: Vec2, along: Vec2) -> Option<Element> {
    let &player = visit.room.welcome.you.first().filter(|_| visit.device() == Device::Touch)?;
    let buttons =
        Action::EMOTES.into_iter().zip([-1.5, -0.5, 0.5, 1.5]).map(|((action, name), step)| {
            let emote =
                Command::Send(ClientMessage::Emote(Emote { player, name: name.to_owned() }));
            let area = centred(middle + along * FINGER * step, FINGER, FINGER);
            Element::button(("emote", name), action.title(), area, emote)
                .with_sign(&library().pictures[&format!("signs/{name}")])
        });
    Some(Element::group("emotes", buttons))
}

/// Where an upright phone has them.
pub fn below_the_picture(layout: &Layout) -> Vec2 {
    layout.to_sheet(vec2(PICTURE.x / 2.0, PICTURE.y)) + Vec2::Y * (FINGER / 2.0 + 2.0)
}

/// Only while the figures stand on it.
pub fn at_the_podium(visit: &Visit) -> Option<Element> {
    let layout = &visit.layout;
    let (middle, along) = match layout.shape {
        Shape::Upright => (below_the_picture(layout), Vec2::X),
        // Below the menu's sign, where no figure reaches.
        _ => (vec2(layout.area.w - 6.0 - FINGER / 2.0, 6.0 + 3.0 * FINGER), Vec2::Y),
    };
    let act = Act::of(visit.play.prediction.world(), visit.room.cup());
    describe(visit, middle, along).filter(|_| act == Act::Round)
}
