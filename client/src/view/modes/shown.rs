//! What a mode may give to be shown. The stage, the HUD and the results know how to draw each.

use giftfall_shared::sim::{Action, Hook, Point};

use crate::art::{Kit, Picture, Rgb};
use crate::words::tr;

/// A team that a player is in.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// Sides are shown in this order.
    pub index: usize,
    /// The name by which a message chooses its variant for this side.
    pub name: &'static str,
    pub colour: Rgb,
    pub kit: Kit,
    pub badge: &'static Picture,
    /// On the floor. Its shape tells the sides apart without their colours.
    pub ring: &'static Picture,
}

impl Side {
    pub fn title(self) -> String {
        tr!("side-title", side = self.name)
    }
}

/// The gifts that a player carries, where they do not count yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Load {
    pub gifts: u16,
    /// The points that they would bring now.
    pub worth: u16,
    /// How near it is to the most that can be carried, from 0 to 1.
    pub share: f32,
    /// It slows them, or is about to.
    pub is_heavy: bool,
}

impl Load {
    pub fn is_full(self) -> bool {
        self.share >= 1.0
    }
}

/// A side's tree.
#[derive(Clone, Copy, Debug)]
pub struct Fir {
    pub side: Side,
    pub foot: Point,
    /// By the hooks' numbers.
    pub is_hung: [bool; Hook::COUNT as usize],
    /// How often it has been filled.
    pub times_lit: u16,
}

/// The hook that a throw would reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub at: Point,
    /// What hanging there pays. `None` where the throw knocks a rival's ornament off.
    pub points: Option<u16>,
}

/// The sky, where it is what everyone plays against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Storm {
    /// From 0 to 1.
    pub fury: f32,
    /// The gifts that it has broken, less those that have been mended.
    pub broken: u16,
}

/// Something that a player should be able to find when it is out of their sight.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub at: Point,
    pub picture: &'static Picture,
}

/// What an opening card says of the second button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub action: Action,
    /// What that is good for.
    pub why: String,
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
