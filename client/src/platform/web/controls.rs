//! Mirrors the screen's tree in the page's DOM, through `controls.js`. It is sent only when it differs.

use super::glue;
use crate::platform::{Mirror, Shown};
use crate::ui::{Element, Id, MirrorEvent};
use crate::viewport::Viewport;

#[derive(Default)]
pub struct PageControls {
    shown: Option<Shown>,
}

impl Mirror for PageControls {
    fn show(&mut self, tree: &Element, focus: Option<Id>, sheet: Viewport) {
        if !self.shown.as_ref().is_some_and(|shown| shown.shows(tree, focus, sheet)) {
            let shown = self.shown.insert(Shown::of(tree, focus, sheet));
            glue::show_tree(&glue::text(&serde_json::to_string(shown).unwrap_or_default()));
        }
    }

    fn take_events(&mut self) -> Vec<MirrorEvent> {
        let Some(json) = glue::take_control_events().text() else { return Vec::new() };
        // The field may now differ from what it was last told, even if the game's text stays the same.
        self.shown = None;
        serde_json::from_str(&json).unwrap_or_default()
    }
}
