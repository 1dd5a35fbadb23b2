//! The wardrobe of someone who has stars: what is new, what is locked, and all of it unlocked.

use giftfall::words::choice;
use giftfall_shared::alone::Targets;

use super::tour::{NAMES, Tour};
use super::{KeyUse, Rig};

impl Rig {
    /// Raises the player's total to this, door by door from the first.
    pub fn give_stars(&mut self, total: u16) {
        let per_door = u16::from(Targets::COUNT);
        let stars = (1..=total).rev().step_by(per_door.into()).map(|left| left.min(per_door) as u8);
        self.earn_stars(&Vec::from_iter(stars));
        self.wait(0.1);
    }
}

impl<F: FnMut(&str, KeyUse, &mut Rig)> Tour<F> {
    /// On a new machine, so that no other scene has its stars.
    pub(super) fn unlocks(&mut self) {
        self.rig = Rig::new(self.rig.display(), NAMES[0]);
        self.rig.give_stars(26);
        self.rig.press("Wardrobe");
        self.rig.press(&choice("hat", "gingerbread"));
        self.scene("wardrobe-locked", KeyUse::WorkControls);
        self.rig.give_stars(72);
        let [hood, skis, wings] = [("hat", "unicorn"), ("shoes", "skis"), ("jacket", "aurora")]
            .map(|(slot, name)| choice(slot, name));
        for button in [&hood, "Shoes", &skis, "Jacket", &wings] {
            self.rig.press(button);
        }
        self.scene("wardrobe-unlocked", KeyUse::WorkControls);
    }
}
