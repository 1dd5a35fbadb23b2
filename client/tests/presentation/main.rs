//! What the game shows and plays, checked with no window and no sound device.

#![expect(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod assets;
mod gestures;
mod looks;
mod modes;
mod moves;
mod reaching;
mod rig;
mod sound;
mod stage;
mod text;
mod themes;
mod unlocks;
