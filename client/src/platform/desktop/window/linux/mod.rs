//! X11 and Wayland. On both, the window library names keys by letter and knows no dead keys.

mod keyboard;
mod relay;
mod title_bar;
mod wayland;
mod x11;
mod xkb;
mod xlib;

use macroquad::miniquad::conf::{Conf, LinuxBackend, WaylandDecorations};

use super::native::Native;
use crate::platform::System;
use crate::platform::desktop::system::Os;

/// The desktop entry has the same name.
const CLASS: &str = "giftfall";

struct LibraryAlone;

impl Native for LibraryAlone {}

/// Returns what to call once the window is open.
///
/// X11 if it answers. The window library would panic before it tried Wayland.
pub fn prepare(conf: &mut Conf) -> Result<impl FnOnce() -> Box<dyn Native> + use<>, String> {
    conf.platform.linux_wm_class = CLASS;
    let attach: Box<dyn FnOnce() -> Box<dyn Native>> = match x11::Display::connect(conf) {
        Ok(display) => Box::new(|| match display.attach() {
            Ok(window) => Box::new(window),
            Err(error) => {
                Os.complain(&format!("keys may not follow their places on this display: {error}"));
                Box::new(LibraryAlone)
            }
        }),
        Err(_) if std::env::var_os("WAYLAND_DISPLAY").is_some() => {
            conf.platform.linux_backend = LinuxBackend::WaylandOnly;
            conf.platform.wayland_decorations = WaylandDecorations::ServerOnly;
            let relay = relay::Relay::start([conf.window_width, conf.window_height])
                .map_err(|error| no_window(&format!("Wayland does not answer ({error})")))?;
            Box::new(|| Box::new(wayland::Window::new(relay)))
        }
        Err(_) => {
            let cause = std::env::var("DISPLAY").map_or("DISPLAY is not set".to_owned(), |name| {
                format!("display {name:?} does not answer")
            });
            return Err(no_window(&cause));
        }
    };
    Ok(attach)
}

fn no_window(cause: &str) -> String {
    format!(
        "cannot open a window: {cause}; run it on a desktop, or use giftfall-server or giftfall bots, which need none"
    )
}

pub fn use_the_callers_terminal() {}

pub fn alert(_: &str) {}
