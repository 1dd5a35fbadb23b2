//! The garments that the calendar's stars unlock, from `wardrobe/stars.toml`.
//!
//! Stars decide only what a player may choose. A look that names such a garment is drawn in it on
//! every screen, and a seed never draws one, so adding one changes nobody's figure.

use std::collections::BTreeMap;

use giftfall_shared::protocol::Look;

use super::Wardrobe;
use super::wardrobe::SLOTS;

pub(super) const STARS_FILE: &str = "wardrobe/stars.toml";

#[derive(Debug, PartialEq, Eq)]
pub struct Unlock {
    pub slot: String,
    pub name: String,
    /// From all doors together.
    pub stars: u16,
}

/// Those with the fewest stars first.
pub(super) fn read(text: &str, wardrobe: &Wardrobe) -> Result<Vec<Unlock>, String> {
    let slots: BTreeMap<String, BTreeMap<String, u16>> =
        toml::from_str(text).map_err(|error| error.to_string())?;
    let mut unlocks = Vec::new();
    for (slot, garments) in slots {
        for (name, stars) in garments {
            if !wardrobe.garments(&slot).contains(&name) {
                return Err(format!("there is no {slot} called {name:?}"));
            }
            if wardrobe.is_worn_by_default(&slot, &name) {
                return Err(format!("{name:?} is worn by those who choose nothing"));
            }
            unlocks.push(Unlock { slot: slot.clone(), name, stars });
        }
    }
    tiny_sort::stable::sort_by_key(&mut unlocks, |unlock| unlock.stars);
    Ok(unlocks)
}

impl Wardrobe {
    /// It is 0 for what is free.
    pub fn stars_for(&self, slot: &str, name: &str) -> u16 {
        let unlock = self.unlocks.iter().find(|it| it.slot == slot && it.name == name);
        unlock.map_or(0, |unlock| unlock.stars)
    }

    /// What going from `before` stars to `now` has unlocked.
    pub fn unlocked_between(&self, before: u16, now: u16) -> impl Iterator<Item = &Unlock> {
        self.unlocks.iter().filter(move |unlock| before < unlock.stars && unlock.stars <= now)
    }

    pub fn next_unlock(&self, stars: u16) -> Option<&Unlock> {
        self.unlocked_between(stars, u16::MAX).next()
    }

    /// An outfit by chance, hat and all, of what so many stars allow.
    pub fn shuffled_look(&self, stars: u16) -> Look {
        let mut look = self.random_look();
        for (slot, _) in SLOTS {
            look.choose(slot, self.random_choice(slot, stars).as_deref());
        }
        look
    }

    /// One by chance, of what so many stars allow.
    pub(super) fn random_choice(&self, slot: &str, stars: u16) -> Option<String> {
        let mut allowed = self.choices(slot);
        allowed.retain(|name| self.stars_for(slot, name) <= stars);
        fastrand::choice(allowed)
    }
}
