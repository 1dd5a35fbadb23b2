//! Something that stars unlock, as screens outside the wardrobe show it: on the player's own figure.

use macroquad::math::Rect;

use super::choices::{Choice, SLOTS, Sample};
use super::{Company, Wardrobe, earned};
use crate::art::{Unlock, library, picture};
use crate::paint::{Canvas, Tint, palette};
use crate::screens::Context;
use crate::words;

/// Making one poses a figure, so keep it from frame to frame.
#[derive(Clone, Copy)]
pub struct Reward {
    unlock: &'static Unlock,
    sample: Sample,
}

impl Reward {
    fn new(unlock: &'static Unlock, context: &Context) -> Option<Self> {
        let slot = SLOTS.into_iter().find(|slot| *slot == unlock.slot)?;
        let wearer = Company::default().profile(0, context);
        Some(Self { unlock, sample: Choice::new(slot, unlock.name.clone(), &wearer).sample })
    }

    /// What going from a total of `before` stars to `now` has unlocked.
    pub fn between(before: u16, now: u16, context: &Context) -> Vec<Self> {
        let unlocks = library().wardrobe.unlocked_between(before, now);
        unlocks.filter_map(|unlock| Self::new(unlock, context)).collect()
    }

    /// The first that a total of `stars` has not unlocked.
    pub fn next(stars: u16, context: &Context) -> Option<Self> {
        Self::new(library().wardrobe.next_unlock(stars)?, context)
    }

    /// The total that unlocks it.
    pub fn stars(&self) -> u16 {
        self.unlock.stars
    }

    pub fn title(&self) -> String {
        words::choice(&self.unlock.slot, &self.unlock.name)
    }

    pub fn is_worn(&self, context: &Context) -> bool {
        context.settings.outfit.get(&self.unlock.slot) == Some(&self.unlock.name)
    }

    pub fn put_on(&self, context: &mut Context) {
        context.settings.outfit.insert(self.unlock.slot.clone(), self.unlock.name.clone());
        earned::note_as_seen(self.unlock, context);
    }

    /// The wardrobe, with this in its mirror for as long as it is locked.
    pub fn in_the_wardrobe(&self, context: &Context) -> Wardrobe {
        let mut wardrobe = Wardrobe::open_at(&self.unlock.slot, &Company::default(), context);
        wardrobe.tried_on = wardrobe.choices.iter().position(|it| it.name == self.unlock.name);
        wardrobe
    }

    /// Over a soft light, so that a dark garment shows on a dark panel.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let glow = picture!("effects/glow");
        let scale = 1.25 * area.size().min_element() / glow.size.y;
        canvas.stamp(glow, area.center(), scale, palette::FROST.glowing(0.8));
        self.sample.draw(canvas, area, Tint::NONE);
    }
}
