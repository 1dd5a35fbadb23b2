//! The page's own elements over the game's controls.

use serde::Serialize;

use super::glue;
use crate::platform::Mirror;
use crate::ui::{Control, Role};
use crate::viewport::Viewport;

#[derive(Default)]
pub struct PageControls {
    shown: (Vec<Control>, Viewport),
}

/// `ShownControl` in `controls.js`.
#[derive(Serialize)]
struct ShownControl<'a> {
    role: Role,
    label: &'a str,
    value: &'a str,
    focused: bool,
    /// Left, top, width and height.
    pixels: [i32; 4],
}

impl Mirror for PageControls {
    fn show_controls(&mut self, controls: &[Control], sheet: Viewport) {
        if self.shown.0 == controls && self.shown.1 == sheet {
            return;
        }
        self.shown = (controls.to_vec(), sheet);
        let shown = controls.iter().map(|Control { role, label, value, area, is_focused }| {
            let (corner, size) = (sheet.to_pixels(area.point()), area.size() * sheet.scale);
            let pixels = [corner.x, corner.y, size.x, size.y].map(|pixels| pixels.round() as i32);
            ShownControl { role: *role, label, value, focused: *is_focused, pixels }
        });
        let json = serde_json::to_string(&shown.collect::<Vec<_>>()).unwrap_or_default();
        glue::show_controls(&glue::text(&json));
    }

    fn take_entered_text(&mut self) -> Option<String> {
        // The field may now differ from what it was last told, even if the game's text stays the same.
        glue::take_entered_text().text().inspect(|_| self.shown.0.clear())
    }
}
