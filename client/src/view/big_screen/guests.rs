//! A figure for everyone in the room, which lasts from one part of the show to the next.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use giftfall_shared::protocol::PersonInfo;
use giftfall_shared::sim::PlayerId;
use glam::Vec2;

use crate::art::{Outfit, Rgb};
use crate::avatar::{Animator, Situation, Stance};
use crate::paint::{Canvas, TextStyle, Tint, place};
use crate::view::{Extras, Figure};

/// A long name is set this much smaller before it is cut.
const SQUEEZE: f32 = 0.85;
const AWAY: Rgb = Rgb::hex(0x585c94);

/// A name that remembers how much of it fits. Cutting hundreds afresh would cost a frame dearly.
#[derive(Debug)]
pub(super) struct FittedName {
    pub whole: String,
    /// The room that it last had, in ems, and what fitted there.
    fitted: RefCell<(f32, String)>,
}

impl FittedName {
    pub fn new(name: &str) -> Self {
        Self { whole: name.to_owned(), fitted: RefCell::default() }
    }

    /// `style` makes the style for a size.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        at: Vec2,
        (size, width): (f32, f32),
        style: impl FnOnce(f32) -> TextStyle,
    ) {
        let (smallest, mut fitted) = (canvas.legible(size * SQUEEZE), self.fitted.borrow_mut());
        if fitted.0 != width / smallest {
            *fitted = (width / smallest, canvas.shortened(&self.whole, smallest, width));
        }
        canvas.text(&fitted.1, at, style(size).within(width));
    }
}

pub(super) struct Guest {
    pub person: PersonInfo,
    pub name: FittedName,
    pub outfit: Outfit,
    pub animator: Animator,
}

impl Guest {
    fn new(person: &PersonInfo) -> Self {
        let outfit = Outfit::of(&person.look, person.colour);
        let facing = if person.id.0.is_multiple_of(2) { 1.0 } else { -1.0 };
        let animator = Animator::new(outfit.motions, Vec2::ZERO, facing, person.id.0.into());
        Self { person: person.clone(), name: FittedName::new(&person.name), outfit, animator }
    }

    fn follow(&mut self, person: &PersonInfo) {
        let known = &self.person;
        if (&known.look, known.colour, &known.name) == (&person.look, person.colour, &person.name) {
            self.person.clone_from(person);
        } else {
            *self = Self::new(person);
        }
    }

    pub fn tick(&mut self, stance: Stance) {
        self.animator.tick(&Situation { stance, ..Situation::default() });
    }

    /// With its origin at `at`. Someone who is away stands in shadow.
    pub fn figure(&self, at: Vec2, scale: f32, blend: f32) -> Figure<'_> {
        let mut figure = Figure::new(self.animator.pose(blend), &self.outfit, Extras::default());
        figure.frame = place(at, 0.0, scale);
        figure.tint = if self.person.connected { Tint::NONE } else { AWAY.into() };
        figure
    }

    /// How high they are in a hop, from 0 to 1. No two neighbours hop together.
    pub fn hop(&self, seconds: f32) -> f32 {
        (seconds * 7.0 + 2.4 * f32::from(self.person.id.0)).sin().max(0.0)
    }
}

#[derive(Default)]
pub(super) struct Guests {
    pub all: BTreeMap<PlayerId, Guest>,
    /// The list that they were made from.
    people: Arc<Vec<PersonInfo>>,
}

impl Guests {
    /// Returns who has just arrived. Those in the first list were there already.
    pub fn follow(&mut self, people: &Arc<Vec<PersonInfo>>) -> Vec<PlayerId> {
        let mut arrivals = Vec::new();
        if Arc::ptr_eq(&self.people, people) {
            return arrivals;
        }
        let mut before = std::mem::take(&mut self.all);
        for person in people.iter() {
            let mut guest = before.remove(&person.id).unwrap_or_else(|| {
                arrivals.extend((!self.people.is_empty()).then_some(person.id));
                Guest::new(person)
            });
            guest.follow(person);
            self.all.insert(person.id, guest);
        }
        self.people = Arc::clone(people);
        arrivals
    }
}
