//! The system's clipboard. macroquad's own can wait for ever on X11; this one gives up.

use crate::platform::Clipboard;

/// Connects on first use. On X11, what was copied lasts only as long as this does.
#[derive(Default)]
pub struct SystemClipboard(Option<arboard::Clipboard>);

impl SystemClipboard {
    fn connect(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        self.0.as_mut()
    }
}

impl Clipboard for SystemClipboard {
    fn copy(&mut self, text: &str) -> bool {
        self.connect().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    fn paste(&mut self) -> Option<String> {
        self.connect()?.get_text().ok()
    }
}
