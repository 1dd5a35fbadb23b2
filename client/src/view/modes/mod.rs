//! How each mode looks and what it says. Nothing else in the client names a mode.
//!
//! A mode is a module with one [`ModeView`], which answers only where it differs from Catch. It draws
//! nothing itself: it says what there is to show, such as a [`Strip`] or a player's [`Side`], and the
//! stage, the HUD and the results know how to show that.

mod catch;
mod classic;
mod delivery;
mod teams;
mod together;

use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{Depot, Mode, Player, PlayerId, Tick, World};

use super::Moment;
use crate::art::{Picture, Rgb};
use crate::words::{self, tr};

/// In the picture's units, with its margin.
const STRIP_HEIGHT: f32 = 64.0;

pub trait ModeView {
    /// The picture on its card.
    fn picture(&self) -> &'static Picture;

    /// Whether an arena, a twist and catching up can be chosen for it, and its players can slide.
    fn has_options(&self) -> bool {
        true
    }

    fn has_opening_card(&self) -> bool {
        self.has_options()
    }

    fn has_difficulty(&self) -> bool {
        false
    }

    /// Whether catching gifts is all that there is to explain, and the scores all that there is to show.
    fn is_plain(&self) -> bool {
        false
    }

    /// Whether players vie for places, and the first wears the crown.
    fn has_places(&self) -> bool {
        true
    }

    /// Whether gifts that are still in a sack at the buzzer are lost.
    fn loses_the_sack(&self) -> bool {
        false
    }

    fn use_of_a_slide(&self) -> String {
        tr!("slide-bowls")
    }

    /// What is usually just below the scores moves down by this much.
    fn strip_height(&self) -> f32 {
        if self.is_plain() { 0.0 } else { STRIP_HEIGHT }
    }

    /// `before` is what it was on the last tick.
    fn strip(&self, _: &Moment, _before: Option<&Strip>) -> Option<Strip> {
        None
    }

    /// Its latest warning in a round that is in play, and the tick that it belongs to.
    fn warning(&self, _: &Moment) -> Option<(String, Tick)> {
        None
    }

    fn side(&self, _: &Moment, _: PlayerId) -> Option<Side> {
        None
    }

    fn load(&self, _: &Player, _: &World) -> Option<Load> {
        None
    }

    /// Where the sleigh is taking gifts, if it is.
    fn depot(&self, _: &Moment) -> Option<Depot> {
        None
    }

    /// `None` where each plays for themselves, and the standings say it all.
    fn verdict(&self, _: &Moment) -> Option<Verdict> {
        None
    }
}

pub fn of(mode: Mode) -> &'static dyn ModeView {
    match mode {
        Mode::Classic => &classic::Classic,
        Mode::Catch => &catch::Catch,
        Mode::Teams => &teams::Teams,
        Mode::Delivery => &delivery::Delivery,
        Mode::Together => &together::Together,
    }
}

pub fn named(name: &str) -> Option<&'static dyn ModeView> {
    Mode::named(name).map(of)
}

/// A team that a player is in.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// Sides are shown in this order.
    pub index: usize,
    /// The name by which a message chooses its variant for this side.
    pub name: &'static str,
    pub colour: Rgb,
    pub badge: &'static Picture,
    /// On the floor. Its shape tells the sides apart without their colours.
    pub ring: &'static Picture,
}

impl Side {
    pub fn title(self) -> String {
        tr!("side-title", side = self.name)
    }
}

/// The gifts in a player's sack, where they do not count yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Load {
    pub gifts: u16,
    /// How full the sack is, from 0 to 1.
    pub share: f32,
    /// It slows them, or is about to.
    pub is_heavy: bool,
}

impl Load {
    pub fn is_full(self) -> bool {
        self.share >= 1.0
    }
}

/// How the mode stands, below the clock.
#[derive(Clone, Debug)]
pub enum Strip {
    /// Each side's score, and the index of this machine's side if it has only one player.
    Scores { sides: [(Side, u16); 2], own: Option<usize> },
    /// A bar that empties as gifts are lost.
    Gauge { heading: String, words: String, left: u16, full: u16 },
    /// With an arrow to the left or the right if `way` is −1 or 1.
    Advice { words: String, way: i32 },
}

/// How a round ended, where a whole side wins or loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub headline: String,
    /// The same in a word or two, for a list of rounds.
    pub in_brief: String,
    /// Everyone has lost.
    pub is_defeat: bool,
}

/// How the round that `room` shows ended, in a few words.
pub fn outcome(room: &Confirmed) -> String {
    let moment = Moment::of(room);
    match (&room.info.standings[..], moment.mode().verdict(&moment)) {
        ([], _) => tr!("outcome-unfinished"),
        (_, Some(verdict)) => verdict.in_brief,
        ([best, next, ..], _) if best.place == next.place => tr!("outcome-tie", score = best.score),
        ([best, ..], _) => tr!("outcome-won", score = best.score, name = best.seat.name),
    }
}

/// Each side that has a player at this machine, and what to tell them of it.
pub fn own_sides(room: &Confirmed) -> Vec<(Side, String)> {
    let moment = Moment::of(room);
    let member = |&id| Some((moment.mode().side(&moment, id)?, room.info.seat(id)?.name.as_str()));
    let mut members: Vec<_> = moment.own.iter().filter_map(member).collect();
    members.sort_by_key(|(side, _)| side.index);
    let tell = |members: &[(Side, &str)]| {
        let (side, names) = (members[0].0, Vec::from_iter(members.iter().map(|&(_, name)| name)));
        if names.len() == moment.own.len() {
            return (side, tr!("side-yours", side = side.name));
        }
        (side, tr!("side-members", side = side.title(), names = words::list(&names)))
    };
    members.chunk_by(|one, next| one.0.index == next.0.index).map(tell).collect()
}
