//! From keys, the mouse, fingers and gamepads to players' intentions.
//!
//! [`Devices`] gathers what the platform reports in a frame. The [`Sofa`] says which players are at
//! this machine and which devices each has, and a player's [`Controls`] turn what those devices did
//! into the simulation's input, by the [`Bindings`].

mod bindings;
mod controls;
mod devices;
mod editing;
mod flick;
mod key_labels;
mod key_names;
mod pads;
mod polled_pads;
mod sofa;
mod touch;

pub use bindings::{Action, Bindings, Hand, Key, Scheme};
pub use controls::Controls;
pub use devices::{Button, Device, Devices, Nav, PointerEvent};
pub use editing::{Edit, Stride, Unit};
pub use key_labels::{KeyLabels, TypingKey};
pub use key_names::KeyNames;
pub use pads::{PadButton, PadEvent, PadId, Stick, Sticks};
pub use polled_pads::PolledPads;
pub use sofa::{JOIN_KEY, Sofa};
pub use touch::{Fingers, STICK_REACH, STICK_RUN, Thumbs};
