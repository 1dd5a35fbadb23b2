//! Every arena that the host can choose. They pick one to play, or tick those that a shuffle may use.
//!
//! Their own come first, then those built in, and then the server's files. The room knows one of their
//! own only while the choice names it, so it is asked for by its link.

use std::rc::Rc;

use giftfall_shared::protocol::{ChoiceRequest, GameInfo, MAX_OWN_ARENAS, SHUFFLE};
use giftfall_shared::sim::{Arena, catalogue};

use super::RoomPage;
use super::modes::LEFT_OUT;
use crate::art::Rgb;
use crate::screens::Context;
use crate::screens::pages::gallery::{Gallery, arena_painter, brief_title};
use crate::screens::room::command::Command;
use crate::screens::room::visit::Visit;
use crate::ui::{Element, split_off};
use crate::words::tr;

/// It becomes a request only once it is pressed, since a link takes time to make.
#[derive(Clone, Debug)]
pub enum ArenaPress {
    /// By its name.
    Tile(String),
    /// Between one arena and a shuffle.
    Switch,
    ShuffleOwn,
    ShuffleTheServers,
}

struct Picker<'a> {
    game: &'a GameInfo,
    /// Named by their ids.
    own: Vec<Rc<Arena>>,
}

impl<'a> Picker<'a> {
    fn new(game: &'a GameInfo, context: &Context) -> Self {
        let stored = context.platform.storage.arenas.list();
        let kept = stored.iter().filter_map(|stored| stored.arena.as_ref().ok());
        let mut own: Vec<Rc<Arena>> = Vec::new();
        for arena in context.unkept_arenas().chain(kept) {
            let is_the_servers =
                |offered: &Arena| offered.name != arena.name && offered.document == arena.document;
            let is_listed = own.iter().any(|listed| listed.name == arena.name);
            if !is_listed && !game.offers.received.iter().any(is_the_servers) {
                own.push(Rc::clone(arena));
            }
        }
        Self { game, own }
    }

    fn own(&self, name: &str) -> Option<&Arena> {
        self.own.iter().find(|arena| arena.name == name).map(Rc::as_ref)
    }

    /// The server's, and any that an earlier host has left in the choice.
    fn offered(&self) -> impl Iterator<Item = &Arena> {
        let offers = &self.game.offers;
        let others = offers.arenas.iter().filter(|name| self.own(name).is_none());
        others.filter_map(|name| offers.arena(name))
    }

    fn all(&self) -> Vec<&Arena> {
        let is_built_in = |arena: &&Arena| {
            arena.document.as_ref().is_some_and(|it| catalogue().with_document(it).is_some())
        };
        let (built_in, files): (Vec<_>, Vec<_>) = self.offered().partition(is_built_in);
        self.own.iter().map(Rc::as_ref).chain(built_in).chain(files).collect()
    }

    fn is_shuffled(&self) -> bool {
        self.game.choice.arena == SHUFFLE
    }

    /// The names of those that the choice may come to.
    fn chosen(&self) -> Vec<&str> {
        let choice = &self.game.choice;
        match &choice.arenas[..] {
            _ if !self.is_shuffled() => vec![&choice.arena],
            [] => self.offered().map(|arena| arena.name.as_str()).collect(),
            mix => mix.iter().map(String::as_str).collect(),
        }
    }

    /// What the room will know it by.
    fn entry(&self, name: &str) -> String {
        let unknown = self.own(name).filter(|_| self.game.offers.arena(name).is_none());
        let document = unknown.and_then(|arena| arena.document.as_ref());
        document.map_or_else(|| name.to_owned(), |document| document.link())
    }

    fn request(&self, press: &ArenaPress) -> ChoiceRequest {
        let one = |name| ChoiceRequest { arena: Some(self.entry(name)), ..Default::default() };
        let mix = |names: Vec<&str>| ChoiceRequest {
            arenas: Some(names.into_iter().map(|name| self.entry(name)).collect()),
            ..Default::default()
        };
        let mut chosen = self.chosen();
        match press {
            ArenaPress::Tile(name) if !self.is_shuffled() => one(name),
            ArenaPress::Tile(name) => {
                match chosen.iter().position(|ticked| ticked == name) {
                    // A shuffle keeps its last arena.
                    Some(_) if chosen.len() == 1 => {}
                    Some(index) => drop(chosen.remove(index)),
                    None => chosen.push(name),
                }
                mix(chosen)
            }
            ArenaPress::Switch if self.is_shuffled() => one(chosen.first().unwrap_or(&SHUFFLE)),
            ArenaPress::Switch => one(SHUFFLE),
            ArenaPress::ShuffleOwn => {
                mix(self.own.iter().take(MAX_OWN_ARENAS).map(|own| own.name.as_str()).collect())
            }
            ArenaPress::ShuffleTheServers => mix(Vec::new()),
        }
    }
}

impl ArenaPress {
    pub fn request(&self, game: &GameInfo, context: &Context) -> ChoiceRequest {
        Picker::new(game, context).request(self)
    }
}

/// At the page with the entry `first`, or else with the arena that is chosen.
pub fn describe(first: Option<usize>, visit: &Visit) -> Element {
    let (picker, gallery) =
        (Picker::new(&visit.room.game, visit.context), Gallery::new(&visit.layout));
    let (all, chosen, is_shuffled) = (picker.all(), picker.chosen(), picker.is_shuffled());
    let tile = |arena: &&Arena, area| {
        let is_chosen = chosen.contains(&arena.name.as_str());
        let press = Command::PressArena(ArenaPress::Tile(arena.name.clone()));
        let tint = if is_chosen || !is_shuffled { Rgb::WHITE } else { LEFT_OUT };
        Element::button(("arena", &arena.name), brief_title(arena), area, press)
            .as_a_tile(is_chosen, arena_painter(arena, tint))
    };
    let first =
        first.or_else(|| all.iter().position(|arena| arena.name == picker.game.choice.arena));
    let note = match is_shuffled {
        true => tr!("picker-tick", count = chosen.len()),
        false => tr!("picker-pick", has_own = !picker.own.is_empty()),
    };
    let turn_to = |first| Command::TurnTo(RoomPage::Arenas(Some(first)));

    let shortcut = match picker.game.choice.arenas[..] {
        _ if !is_shuffled => None,
        [] if picker.own.is_empty() => None,
        [] => Some((tr!("picker-only-own"), ArenaPress::ShuffleOwn)),
        _ => Some((tr!("picker-the-usual"), ArenaPress::ShuffleTheServers)),
    };
    let [switch, beside] = split_off(gallery.tools, 180.0);
    let shortcut = shortcut.map(|(label, press)| {
        Element::button("shortcut", label, beside, Command::PressArena(press))
    });
    let (value, toggle) =
        (tr!("picker-how-many", is_shuffled), |_| Command::PressArena(ArenaPress::Switch));
    (gallery.card.page("arenas", tr!("arenas-title")))
        .with([Element::stepper("play", tr!("modes-play"), value, switch, toggle)])
        .with(shortcut)
        .with([gallery.describe(&all, first.unwrap_or(0), note, tile, turn_to)])
        .with([gallery.card.back_button()])
}
