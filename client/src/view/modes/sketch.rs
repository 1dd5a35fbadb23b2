//! The script of a skit: the few seconds in which small figures show how a mode is played.
//!
//! A mode fills in a fresh [`Sketch`] on every tick, with where each part and each thing is then.
//! Times are ticks from the start of the loop. Places are from the middle of the ground, with y down.

use std::ops::Range;

use giftfall_shared::sim::{ItemId, ItemKind, TICKS_PER_SECOND};
use glam::{Vec2, vec2};

use super::Fir;
use crate::art::{Kit, Picture};
use crate::avatar::{Hands, Reaction, ease_out, lerp};
use crate::view::Wrapping;

const FALL_TICKS: u32 = 50;
const REACH_TICKS: u32 = 20;
const STAR_TICKS: u32 = 40;
const STAR_PITCH: f32 = 42.0;
/// From a figure's root, as it faces right.
const CATCHING: Vec2 = vec2(10.0, -165.0);
const HOLDING: Vec2 = vec2(46.0, -92.0);

#[derive(Clone, Copy, Debug)]
pub enum Thing {
    Item(Wrapping),
    Parcel {
        is_hot: bool,
    },
    Fireball,
    Star,
    Burst,
    /// These two are behind the figures.
    Scenery(&'static Picture),
    Fir {
        fir: Fir,
        glow: f32,
    },
}

impl Thing {
    /// Each number has its own paper.
    pub(super) fn gift(number: u32) -> Self {
        Self::Item(Wrapping::of(ItemId::of_drop(number), ItemKind::Gift))
    }
}

/// One figure, on one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Part {
    pub root: Vec2,
    /// The way that it faces when it stands: −1 or 1.
    pub facing: f32,
    pub hands: Hands,
    /// One that begins on this tick.
    pub reaction: Option<Reaction>,
    pub kit: Option<Kit>,
    pub sack: Option<f32>,
    pub in_hand: Option<Wrapping>,
    pub boxes: u16,
    /// How far those lean, and how far they have been lowered; each is 1 at the most.
    pub sway: f32,
    pub lowered: f32,
    pub lives: u8,
    pub is_scorched: bool,
}

impl Part {
    /// Where it holds a thing in both hands.
    pub(super) fn chest(&self) -> Vec2 {
        self.root + HOLDING * vec2(self.facing, 1.0)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Sketch {
    pub tick: u32,
    /// The first is played by someone at this machine.
    pub cast: Vec<Part>,
    /// Each with its place and its scale.
    pub things: Vec<(Thing, Vec2, f32)>,
}

impl Sketch {
    pub const TICKS: u32 = 4 * TICKS_PER_SECOND;
    pub const SIZE: Vec2 = vec2(560.0, 400.0);

    /// The value now, between ticks that each have one. It holds before the first and after the last.
    pub(super) fn value(&self, keys: &[(u32, f32)]) -> f32 {
        let next = keys.partition_point(|&(tick, _)| tick <= self.tick);
        match (keys[..next].last(), keys.get(next)) {
            (Some(&(start, from)), Some(&(end, to))) => {
                lerp(from, to, self.share_of(start..end).unwrap_or(0.0))
            }
            (Some(&(_, only)), None) | (None, Some(&(_, only))) => only,
            (None, None) => 0.0,
        }
    }

    /// How much of that time has passed, if it is now.
    pub(super) fn share_of(&self, ticks: Range<u32>) -> Option<f32> {
        let share = || (self.tick - ticks.start) as f32 / ticks.len() as f32;
        ticks.contains(&self.tick).then(share)
    }

    /// How many of those ticks have come.
    pub(super) fn count(&self, ticks: &[u32]) -> u16 {
        ticks.iter().filter(|&&tick| tick <= self.tick).count() as u16
    }

    /// A part that is at each x on its tick.
    pub(super) fn walker(&self, facing: f32, path: &[(u32, f32)]) -> Part {
        Part { root: Vec2::X * self.value(path), facing, ..Part::default() }
    }

    pub(super) fn react(&self, part: &mut Part, tick: u32, reaction: Reaction) {
        part.reaction = (tick == self.tick).then_some(reaction).or(part.reaction);
    }

    pub(super) fn jump(&self, part: &mut Part, ticks: Range<u32>, height: f32) {
        part.root.y -= self.share_of(ticks).map_or(0.0, |share| arch(share) * height);
    }

    pub(super) fn put(&mut self, thing: Thing, at: Vec2, scale: f32) {
        self.things.push((thing, at, scale));
    }

    /// From the top of the scene, to arrive on `tick`.
    pub(super) fn drop_to(&mut self, thing: Thing, tick: u32, to: Vec2) {
        self.throw(
            thing,
            tick.saturating_sub(FALL_TICKS)..tick,
            [vec2(to.x, -Self::SIZE.y), to],
            0.0,
        );
    }

    /// It rises by `height` above the straight way.
    pub(super) fn throw(
        &mut self,
        thing: Thing,
        ticks: Range<u32>,
        [from, to]: [Vec2; 2],
        height: f32,
    ) {
        if let Some(share) = self.share_of(ticks) {
            self.put(thing, from.lerp(to, share) - Vec2::Y * arch(share) * height, 1.1);
        }
    }

    /// The part has its arms up for something that arrives on `tick`.
    pub(super) fn receive(&self, part: &mut Part, tick: u32) {
        if self.share_of(tick.saturating_sub(REACH_TICKS)..tick).is_some() {
            part.hands = Hands::Reach(CATCHING * vec2(part.facing, 1.0));
        }
        self.react(part, tick, Reaction::Delight);
    }

    /// It falls at `x`, where the part should be on `tick`.
    pub(super) fn catch(&mut self, part: &mut Part, thing: Thing, tick: u32, x: f32) {
        self.drop_to(thing, tick, vec2(x, CATCHING.y));
        self.receive(part, tick);
    }

    pub(super) fn hold(&mut self, part: &mut Part, thing: Thing, ticks: Range<u32>) {
        if self.share_of(ticks).is_some() {
            let at = part.chest() - part.root;
            let is_hot = matches!(thing, Thing::Parcel { is_hot: true });
            part.hands = if is_hot { Hands::Juggle(at) } else { Hands::Hold(at) };
            self.put(thing, part.chest(), 1.0);
        }
    }

    /// One holds it for the first of these times, and throws it to arrive at the other on `tick`.
    pub(super) fn pass(
        &mut self,
        [from, to]: [&mut Part; 2],
        thing: Thing,
        held: Range<u32>,
        tick: u32,
    ) {
        self.throw(thing, held.end..tick, [from.chest(), to.chest()], 220.0);
        self.react(from, held.end, Reaction::Toss);
        self.hold(from, thing, held);
        self.receive(to, tick);
    }

    /// Stars stand for points. They rise from over the head of someone who is at `x`.
    pub(super) fn reward(&mut self, tick: u32, x: f32, stars: u8) {
        let Some(share) = self.share_of(tick..tick + STAR_TICKS) else { return };
        let (spread, scale) = (ease_out(2.0 * share), (5.0 * (1.0 - share)).min(1.0));
        for star in 0..stars {
            let aside = STAR_PITCH * (f32::from(star) - f32::from(stars - 1) / 2.0) * spread;
            self.put(
                Thing::Star,
                vec2(x + aside, -225.0 - 50.0 * spread + 0.2 * aside.abs()),
                scale,
            );
        }
    }
}

/// From 0 up to 1 and down again.
fn arch(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}
