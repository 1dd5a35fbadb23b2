//! The system's own elements, laid over the game's controls.

use crate::ui::Control;
use crate::viewport::Viewport;

pub trait Mirror {
    /// Repeating it is free.
    fn show_controls(&mut self, controls: &[Control], sheet: Viewport);
    /// All that a field holds, if it has been edited since the last call.
    fn take_entered_text(&mut self) -> Option<String>;
}
