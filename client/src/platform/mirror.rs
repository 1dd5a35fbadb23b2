//! The system's own elements, which mirror the screen's tree: for screen readers, and for fields
//! that bring up a phone's keyboard.

use crate::ui::{Element, MirrorEvent};
use crate::viewport::Viewport;

pub trait Mirror {
    /// Call it on every frame. `is_typing` if the tree's field has the focus.
    fn show(&mut self, tree: &Element, is_typing: bool, sheet: Viewport);
    /// What has been done to the elements since the last call, in order.
    fn take_events(&mut self) -> Vec<MirrorEvent>;
}
