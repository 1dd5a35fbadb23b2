//! What an arena or a theme is called, and a built-in arena's card.
//!
//! A server's file may take a built-in arena's name, so only the document says which is which.

use giftfall_shared::sim::{Arena, Platform, Speed, Theme, Thirds, catalogue};

use crate::art::{Picture, library};
use crate::words::{self, tr};

/// The lobby's arena and those of old replays have no document.
fn built_in(arena: &Arena) -> Option<&'static Arena> {
    match &arena.document {
        Some(document) => catalogue().with_document(document),
        None => catalogue().arena(&arena.name),
    }
}

pub fn arena_card(arena: &Arena) -> Option<&'static Picture> {
    library().pictures.get(&format!("cards/{}", built_in(arena)?.name))
}

pub fn arena_title(arena: &Arena) -> String {
    match built_in(arena) {
        Some(built_in) => words::arena(built_in).title,
        None if arena.title.trim().is_empty() => tr!("untitled-arena"),
        None => arena.title.clone(),
    }
}

/// Where its maker wrote none, it tells of what is most surprising there.
pub fn arena_line(arena: &Arena) -> String {
    let has = |is_so: fn(&Platform) -> bool| arena.platforms.iter().any(is_so);
    match built_in(arena) {
        Some(built_in) => words::arena(built_in).line,
        None if !arena.line.trim().is_empty() => arena.line.clone(),
        None if has(|it| it.thirds != Thirds::ALL) => tr!("about-thirds"),
        None if !arena.bells.is_empty() => tr!("about-bells"),
        None if arena.wind.is_some() => tr!("about-wind"),
        None if !arena.chimneys.is_empty() => tr!("about-chimneys"),
        None if has(|it| it.lift.is_some()) => tr!("about-lifts"),
        None if has(|it| it.trampoline.is_some()) => tr!("about-trampolines"),
        None if has(|it| it.belt != Speed::ZERO) => tr!("about-belts"),
        None if has(|it| it.ice) => tr!("about-ice"),
        None if !arena.chutes.is_empty() => tr!("about-chutes"),
        None if has(|it| it.y.0 > 0) => tr!("about-platforms"),
        None => tr!("about-flat-ground"),
    }
}

pub fn theme_title(theme: Theme) -> String {
    match theme {
        Theme::Village => tr!("theme-village"),
        Theme::Rooftops => tr!("theme-rooftops"),
        Theme::Pond => tr!("theme-pond"),
        Theme::Ridge => tr!("theme-ridge"),
        Theme::Workshop => tr!("theme-workshop"),
        Theme::Coast => tr!("theme-coast"),
        Theme::Forest => tr!("theme-forest"),
        Theme::Parlour => tr!("theme-parlour"),
        Theme::Belfry => tr!("theme-belfry"),
    }
}
