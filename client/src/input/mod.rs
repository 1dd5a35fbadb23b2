//! From keys, the mouse and gamepads to players' intentions.

mod bindings;
mod controls;
mod devices;
mod flick;
mod pads;
mod sofa;

pub use bindings::{Action, Bindings, Hand, Key, Scheme};
pub use controls::Controls;
pub use devices::{Button, Devices, Nav, PointerEvent};
pub use pads::{PadButton, PadEvent, PadId};
pub use sofa::{JOIN_KEY, Sofa};
