//! The system's own elements, which mirror the screen's tree: for screen readers, and for fields
//! that bring up a phone's keyboard.
//!
//! [`Shown`] is a copy of what they need. Each frame's tree can be compared with that, which allocates
//! nothing. Only controls have a place in it, so a card that slides in is no change.

use serde::Serialize;

use crate::ui::{Element, Id, MirrorEvent, Role};
use crate::viewport::Viewport;

pub trait Mirror {
    /// Call it on every frame. There is no `focus` while the keys move the players.
    fn show(&mut self, tree: &Element, focus: Option<Id>, sheet: Viewport);
    /// What has been done to the elements since the last call, in order.
    fn take_events(&mut self) -> Vec<MirrorEvent>;
}

/// `Shown` in `controls.js`.
#[derive(Serialize)]
pub struct Shown {
    tree: ShownElement,
    focus: Option<Id>,
}

impl Shown {
    pub fn of(tree: &Element, focus: Option<Id>, sheet: Viewport) -> Self {
        Self { tree: ShownElement::of(tree, sheet), focus }
    }

    pub fn shows(&self, tree: &Element, focus: Option<Id>, sheet: Viewport) -> bool {
        self.focus == focus && self.tree.shows(tree, sheet)
    }
}

/// `ShownElement` in `controls.js`.
#[derive(Serialize)]
struct ShownElement {
    id: Id,
    role: Role,
    label: String,
    value: String,
    /// Left, top, width and height. Only a control that can be used has them.
    pixels: Option<[i32; 4]>,
    children: Vec<ShownElement>,
}

fn pixels(element: &Element, sheet: Viewport) -> Option<[i32; 4]> {
    element.is_pressable().then(|| {
        let (corner, size) =
            (sheet.to_pixels(element.place().point()), element.place().size() * sheet.scale);
        [corner.x, corner.y, size.x, size.y].map(|pixels| pixels.round() as i32)
    })
}

fn meaningful_children(element: &Element) -> impl Iterator<Item = &Element> {
    element.children.iter().filter(|child| child.role != Role::Decoration)
}

impl ShownElement {
    fn of(element: &Element, sheet: Viewport) -> Self {
        Self {
            id: element.id,
            role: element.role,
            label: element.label.clone(),
            value: element.value.clone(),
            pixels: pixels(element, sheet),
            children: meaningful_children(element).map(|child| Self::of(child, sheet)).collect(),
        }
    }

    fn shows(&self, element: &Element, sheet: Viewport) -> bool {
        let mut children = meaningful_children(element);
        (self.id, self.role, &self.label, &self.value, self.pixels)
            == (element.id, element.role, &element.label, &element.value, pixels(element, sheet))
            && self
                .children
                .iter()
                .all(|shown| children.next().is_some_and(|child| shown.shows(child, sheet)))
            && children.next().is_none()
    }
}
