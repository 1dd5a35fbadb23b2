//! From the keyboard and the mouse to a player's intentions.

mod controls;
mod devices;
mod flick;

pub use controls::Controls;
pub use devices::{Devices, PointerEvent};
