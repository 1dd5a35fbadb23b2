//! Which garments a player's stars allow, and which of those they have yet to see.
//!
//! What is unlocked follows from the progress, so it is never stored. The settings only list what has
//! been seen, which is whatever has been put on, or on show in the wardrobe.

use super::choices::Choice;
use crate::art::{Unlock, library};
use crate::screens::Context;

/// How a choice is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Worn,
    Open,
    New,
    /// Until the player has so many stars.
    Locked(u16),
    /// A colour that another player has.
    Taken,
}

fn key(unlock: &Unlock) -> String {
    format!("{}:{}", unlock.slot, unlock.name)
}

/// Those with the fewest stars first.
pub fn unseen(context: &Context) -> impl Iterator<Item = &'static Unlock> {
    let unlocked = library().wardrobe.unlocked_between(0, context.progress.stars());
    unlocked.filter(|unlock| !context.settings.seen_garments.contains(&key(unlock)))
}

pub fn note_as_seen(unlock: &Unlock, context: &mut Context) {
    context.settings.seen_garments.insert(key(unlock));
}

/// The stars that a choice takes, if the player lacks them. What is worn is never locked, so a
/// browser that loses the progress undresses nobody.
pub fn lock_on(choice: &Choice, context: &Context) -> Option<u16> {
    Some(choice.stars).filter(|&stars| !choice.is_worn && stars > context.progress.stars())
}
