//! Opening the window, or saying why that cannot be done, and pacing its frames.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use macroquad::miniquad::conf::{Conf, Icon, Platform};
use macroquad::miniquad::window::{dpi_scale, screen_size};
use resvg::tiny_skia::Pixmap;

use super::backdrop::ThreadedBackdrop;
use super::system::Os;
use crate::art::{Dyes, picture};
use crate::paint::{Screen, palette};
use crate::platform::{System, Window};
use crate::viewport::Surface;

/// A little under a second, so that with vsync on at the same rate the display sets the pace.
const CAPPED_SECOND: Duration = Duration::from_millis(978);

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Opens a window and runs `frames` in it until that ends.
pub fn run(
    (width, height): (u16, u16),
    frames: impl AsyncFnOnce(Screen) + 'static,
) -> Result<(), String> {
    let (platform, _probe) = platform()?;
    let miniquad_conf = Conf {
        window_title: "Giftfall".to_owned(),
        window_width: width.into(),
        window_height: height.into(),
        high_dpi: true,
        icon: icon(),
        platform,
        ..Conf::default()
    };

    // The window library has no other way to report a missing driver than to panic.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !IS_OPEN.load(Ordering::Relaxed) {
            fail(panic.payload_as_str().unwrap_or("no reason was given"));
        }
        usual_hook(panic);
    }));
    macroquad::Window::from_config(Screen::conf(miniquad_conf), async {
        let screen = Screen::new(Box::new(ThreadedBackdrop::default()))
            .unwrap_or_else(|error| fail(&error.to_string()));
        IS_OPEN.store(true, Ordering::Relaxed);
        frames(screen).await;
    });
    Ok(())
}

fn fail(reason: &str) -> ! {
    Os.complain(&format!(
        "cannot open a window ({reason}); check that OpenGL drivers are installed"
    ));
    std::process::exit(1)
}

#[cfg(not(target_os = "linux"))]
fn platform() -> Result<(Platform, ()), String> {
    Ok((Platform::default(), ()))
}

/// X11 if it answers. The window library would panic before it tried Wayland.
///
/// Keep the probing connection: an X server resets when its last client goes, and refuses the next.
#[cfg(target_os = "linux")]
fn platform() -> Result<(Platform, impl Sized), String> {
    use macroquad::miniquad::conf::LinuxBackend;
    let probe = x11rb::connect(None);
    let linux_backend = match probe {
        Ok(_) => LinuxBackend::X11Only,
        Err(_) if std::env::var_os("WAYLAND_DISPLAY").is_some() => LinuxBackend::WaylandOnly,
        Err(_) => {
            let cause = std::env::var("DISPLAY").map_or("DISPLAY is not set".to_owned(), |name| {
                format!("display {name:?} does not answer")
            });
            return Err(format!(
                "cannot open a window: {cause}; run it on a desktop, or use giftfall-server or giftfall bots, which need none"
            ));
        }
    };
    Ok((Platform { linux_backend, ..Platform::default() }, probe))
}

fn icon() -> Option<Icon> {
    fn render<const BYTES: usize>(side: u32) -> Option<[u8; BYTES]> {
        let (mut image, side) = (Pixmap::new(side, side)?, side as f32);
        let dyes = Dyes::new(palette::BERRY, palette::GOLD);
        picture!("items/gift/dotted")
            .render(&dyes, &mut image, glam::vec2(0.5, 0.57) * side, side / 60.0)
            .ok()?;
        image.take_demultiplied().try_into().ok()
    }
    Some(Icon { small: render(16)?, medium: render(32)?, big: render(64)? })
}

#[derive(Default)]
pub(super) struct DesktopWindow {
    next_frame: Duration,
    is_full_screen: bool,
}

impl Window for DesktopWindow {
    fn surface(&self) -> Surface {
        let (pixels, pixel_ratio) = (screen_size().into(), dpi_scale());
        Surface { pixels, pixel_ratio, insets: Default::default(), is_touched: false }
    }

    fn can_go_full_screen(&self) -> bool {
        true
    }

    fn follow_full_screen(&mut self, is_on: &mut bool) {
        if std::mem::replace(&mut self.is_full_screen, *is_on) != *is_on {
            macroquad::window::set_fullscreen(*is_on);
        }
    }

    fn limit_frame_rate(&mut self, frames_per_second: u16) {
        let now = Os.now();
        std::thread::sleep(self.next_frame.saturating_sub(now));
        self.next_frame =
            self.next_frame.max(now) + CAPPED_SECOND / frames_per_second.max(1).into();
    }
}
