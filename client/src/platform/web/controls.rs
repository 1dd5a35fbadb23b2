//! Mirrors the screen's tree in the page's DOM, through `controls.js`.
//!
//! It keeps a copy of what the page was last sent. Each frame's tree is compared with that, which
//! allocates nothing, and is sent only if it differs. Only controls have a place in the page, so a
//! card that slides in is no change.

use serde::{Serialize, Serializer};

use super::glue;
use crate::platform::Mirror;
use crate::ui::{Element, Id, MirrorEvent, Role};
use crate::viewport::Viewport;

#[derive(Default)]
pub struct PageControls {
    /// With whether its field had the focus.
    shown: Option<(ShownElement, bool)>,
}

/// `ShownElement` in `controls.js`.
#[derive(Serialize)]
struct ShownElement {
    #[serde(serialize_with = "as_text")]
    id: Id,
    role: Role,
    label: String,
    value: String,
    /// Left, top, width and height. Only a control that can be used has them.
    pixels: Option<[i32; 4]>,
    children: Vec<ShownElement>,
}

fn as_text<S: Serializer>(id: &Id, json: S) -> Result<S::Ok, S::Error> {
    json.collect_str(id)
}

fn pixels(element: &Element, sheet: Viewport) -> Option<[i32; 4]> {
    element.is_pressable().then(|| {
        let (corner, size) =
            (sheet.to_pixels(element.area.point()), element.area.size() * sheet.scale);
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

impl Mirror for PageControls {
    fn show(&mut self, tree: &Element, is_typing: bool, sheet: Viewport) {
        if matches!(&self.shown, Some((shown, was_typing)) if *was_typing == is_typing && shown.shows(tree, sheet))
        {
            return;
        }
        let (shown, _) = self.shown.insert((ShownElement::of(tree, sheet), is_typing));
        glue::show_tree(&glue::text(&serde_json::to_string(shown).unwrap_or_default()), is_typing);
    }

    fn take_events(&mut self) -> Vec<MirrorEvent> {
        let Some(json) = glue::take_control_events().text() else { return Vec::new() };
        // The field may now differ from what it was last told, even if the game's text stays the same.
        self.shown = None;
        serde_json::from_str(&json).unwrap_or_default()
    }
}
