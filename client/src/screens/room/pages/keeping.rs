//! Keeping an arena that someone else has brought, and passing it on.

use std::rc::Rc;

use giftfall_shared::sim::Arena;
use macroquad::math::Rect;

use crate::screens::Context;
use crate::screens::pages::below_the_chart;
use crate::screens::pages::gallery::cut_to;
use crate::screens::room::command::Command;
use crate::screens::room::visit::Visit;
use crate::ui::Element;
use crate::view::{Act, arena_title};
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

/// In letters.
const LONGEST_TITLE: usize = 14;

/// The latest of this room's that is yet to be kept can be kept. With none, the latest can be shared.
pub fn in_the_menu(context: &Context) -> Option<(String, Command)> {
    let met = || context.met_arenas.of_this_room();
    let title = |arena| cut_to(arena_title(arena), LONGEST_TITLE);
    Some(match (met().find(|arena| !context.has_kept(arena)), met().next()?) {
        (Some(unkept), _) => {
            (tr!("menu-keep-arena", title = title(unkept)), Command::KeepArena(Rc::clone(unkept)))
        }
        (None, latest) => {
            (tr!("menu-share-arena", title = title(latest)), Command::ShareArena(Rc::clone(latest)))
        }
    })
}

/// For the arena of the round that has just ended, until it is kept.
pub fn at_the_podium(visit: &Visit) -> Option<Element> {
    let is_it = |arena: &&Rc<Arena>| arena.document == visit.room.rules.arena.document;
    let arena = visit.context.met_arenas.of_this_room().find(is_it)?;
    let area = place(visit).filter(|_| !visit.context.has_kept(arena))?;
    Some(Element::button(
        "keep",
        tr!("button-keep-arena"),
        area,
        Command::KeepArena(Rc::clone(arena)),
    ))
}

/// On a phone on its side, a cup's table leaves no room for it.
fn place(visit: &Visit) -> Option<Rect> {
    let act = Act::of(visit.play.prediction.world(), visit.room.cup());
    match visit.layout.shape {
        Shape::Desk => Some(Rect::new(186.0, 840.0, 200.0, 56.0)),
        Shape::Wide => (act == Act::Round).then(|| below_the_chart(&visit.layout)),
        Shape::Upright => Some(Rect::new(172.0, 10.0, 190.0, FINGER)),
    }
}
