//! What the window library gets wrong, and each system is therefore asked directly.
//!
//! The library must never see Ctrl held with C or X. Its own widgets, which cannot be turned off,
//! would empty the clipboard on each such frame.

use std::time::Duration;

use glam::Vec2;

use crate::input::{Devices, KeyLabels};
use crate::paint::Canvas;
use crate::platform::Clipboard;

/// The defaults leave everything to the library.
pub trait Native {
    /// Whether [`Self::poll`] gives the keys, the text and the losses of focus.
    fn reads_keys(&self) -> bool {
        false
    }

    /// Runs once a frame, after the library's events.
    fn poll(&mut self, _: &mut Devices) {}

    /// The library's timer has repeated the key that is held.
    fn repeat_key(&mut self, _: &mut Devices) {}

    /// Only where a drag can end without the library's hearing of it.
    fn pointer(&self) -> Option<Pointer> {
        None
    }

    /// The height of a title bar that the game has to draw itself.
    fn title_bar_px(&self) -> f32 {
        0.0
    }

    fn draw_title_bar(&self, _: &mut Canvas) {}

    /// Returns whether the press was on that bar or on the window's edge, and so is not the game's.
    fn take_press(&mut self, _pixel: Vec2) -> bool {
        false
    }

    /// Whether a text field has the focus.
    fn set_typing(&mut self, _: bool) {}

    fn set_full_screen(&mut self, is_on: bool) {
        macroquad::window::set_fullscreen(is_on);
    }

    /// `None` if the system does not say.
    fn is_full_screen(&self) -> Option<bool> {
        None
    }

    /// Whether it is minimised, or on another desktop.
    fn is_hidden(&self) -> bool {
        false
    }

    /// Returns whether the library may have events, which it hands over only between frames.
    fn wait_for_events(&mut self, limit: Duration) -> bool {
        // Each costs a frame here, so they are fewer.
        std::thread::sleep(2 * limit);
        true
    }

    /// Whether a new window's size is given in pixels, whatever the display's scale.
    fn opens_in_pixels(&self) -> bool {
        true
    }

    /// The layout by which a settings file names its keys. Stored settings go by the player's letters
    /// on Linux, and by an American keyboard's elsewhere.
    fn labels_in_files(&self) -> KeyLabels {
        KeyLabels::default()
    }

    /// `None` where the system's usual clipboard works.
    fn clipboard(&self) -> Option<Box<dyn Clipboard>> {
        None
    }
}

pub struct Pointer {
    /// Where the pointer is, from the window's corner.
    pub pixel: Vec2,
    pub is_pressed: bool,
}
