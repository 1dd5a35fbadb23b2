//! Keeping an arena that someone else has brought, and passing it on.

use std::rc::Rc;

use giftfall_shared::sim::Arena;
use macroquad::math::Rect;

use crate::paint::Layout;
use crate::screens::pages::gallery::brief_title;
use crate::screens::room::command::Command;
use crate::screens::room::visit::Visit;
use crate::ui::{Element, PITCH};
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

/// The latest of this room's that is yet to be kept can be kept. With none, the latest can be shared.
pub fn in_the_menu(visit: &Visit) -> Option<impl Fn(Rect) -> Element> {
    let (context, met) = (visit.context, || visit.context.met_arenas.of_this_room());
    let unkept = met().find(|arena| !context.has_kept(arena));
    let arena = Rc::clone(unkept.or(met().next())?);
    let is_kept = unkept.is_none();
    Some(move |area| {
        let (label, command) = match is_kept {
            true => (tr!("menu-share-arena"), Command::ShareArena(Rc::clone(&arena))),
            false => (tr!("menu-keep-arena"), Command::KeepArena(Rc::clone(&arena))),
        };
        Element::button(("arena", &arena.name), label, area, command)
            .with_detail(brief_title(&arena))
    })
}

/// For the arena of the round that has just ended, until it is kept.
pub fn at_the_podium(visit: &Visit) -> Option<Element> {
    let is_it = |arena: &&Rc<Arena>| arena.document == visit.room.rules.arena.document;
    let arena = visit.context.met_arenas.of_this_room().find(is_it)?;
    (!visit.context.has_kept(arena)).then(|| {
        let keep = Command::KeepArena(Rc::clone(arena));
        Element::button("keep", tr!("button-keep-arena"), place(&visit.layout), keep)
    })
}

/// Next to the podium's other buttons.
fn place(layout: &Layout) -> Rect {
    match layout.shape {
        Shape::Desk => Rect::new(186.0, 840.0, 200.0, 56.0),
        Shape::Wide => Rect::new(6.0, 2.0 + PITCH, 150.0, FINGER),
        Shape::Upright => Rect::new(172.0, 10.0, 190.0, FINGER),
    }
}
