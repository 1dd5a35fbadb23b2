//! Opening the window, or saying why that cannot be done, and keeping it as the player wants it.
//!
//! miniquad, "the window library" below, opens the window and runs the frames. For what it gets wrong,
//! such as keys by their places or the size after full screen, each system has a `Native` that asks
//! the system directly, and `events` joins the two streams of events into one.

mod events;
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "linux/mod.rs")]
mod host_system;
mod native;
mod size;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use events::Events;
use glam::{Vec2, vec2};
pub use host_system::use_the_callers_terminal;
use macroquad::input::{is_quit_requested, prevent_quit, simulate_mouse_with_touch};
use macroquad::miniquad::RenderingBackend;
use macroquad::miniquad::conf::{Conf, Icon};
use macroquad::miniquad::window::{dpi_scale, screen_size};
use native::Native;
use resvg::tiny_skia::Pixmap;
pub use size::{Size, SizeMemory};

use super::backdrop::ThreadedBackdrop;
use super::crash_log;
use super::system::Os;
use crate::art::{Dyes, picture};
use crate::input::{Devices, KeyLabels};
use crate::paint::{Canvas, Graphics, Screen, palette};
use crate::platform::{Clipboard, System, Window};
use crate::viewport::Surface;

const TITLE: &str = "Giftfall";
/// A little under a second, so that with vsync on at the same rate the display sets the pace.
const CAPPED_SECOND: Duration = Duration::from_millis(978);
/// A game at rest still hears its gamepads and its room this often.
const REST: Duration = Duration::from_millis(100);
/// A game at rest is drawn this often, for the events that only the window library hears of.
const LONGEST_UNDRAWN: Duration = Duration::from_secs(1);

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Opens a window and runs `frames` in it until that ends. Call it before any thread is started.
pub fn run(
    size: SizeMemory,
    frames: impl AsyncFnOnce(Screen, DesktopWindow) + 'static,
) -> Result<(), String> {
    let mut conf = Conf {
        window_title: TITLE.to_owned(),
        window_width: size.settled.width.into(),
        window_height: size.settled.height.into(),
        high_dpi: true,
        icon: icon(),
        ..Conf::default()
    };
    let attach = host_system::prepare(&mut conf)?;
    // Only now, since preparing may set a variable, which no other thread must see happen.
    let pixels = vec2(size.settled.width.into(), size.settled.height.into());
    let backdrop = ThreadedBackdrop::ahead_of_the_window(pixels);

    // The window library has no other way to report a missing driver than to panic.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !IS_OPEN.load(Ordering::Relaxed) {
            fail(panic.payload_as_str().unwrap_or("no reason was given"));
        }
        usual_hook(panic);
    }));
    macroquad::Window::from_config(conf, async {
        let screen = Screen::new(Box::new(WindowGraphics), Box::new(backdrop))
            .unwrap_or_else(|error| fail(&error.to_string()));
        IS_OPEN.store(true, Ordering::Relaxed);
        // Closing the window must still leave the room properly.
        prevent_quit();
        simulate_mouse_with_touch(false);
        frames(screen, DesktopWindow::new(attach(), size)).await;
        // On macOS the window library never returns.
        crash_log::close();
    });
    Ok(())
}

/// The backend that macroquad has made.
struct WindowGraphics;

impl Graphics for WindowGraphics {
    #[expect(
        unsafe_code,
        reason = "macroquad's safe calls would copy every vertex and image again"
    )]
    fn gl(&mut self) -> &mut dyn RenderingBackend {
        // SAFETY: only the screen borrows it, and that calls nothing of macroquad's meanwhile.
        unsafe { macroquad::window::get_internal_gl() }.quad_context
    }
}

fn fail(reason: &str) -> ! {
    let words = format!("cannot open a window ({reason}); check that OpenGL drivers are installed");
    Os.complain(&words);
    crash_log::close();
    host_system::alert(&format!("{TITLE} {words}."));
    std::process::exit(1)
}

fn icon() -> Option<Icon> {
    fn render<const BYTES: usize>(side: u32) -> Option<[u8; BYTES]> {
        icon_image(side)?.take_demultiplied().try_into().ok()
    }
    Some(Icon { small: render(16)?, medium: render(32)?, big: render(64)? })
}

pub fn icon_image(side_px: u32) -> Option<Pixmap> {
    let (mut image, side) = (Pixmap::new(side_px, side_px)?, side_px as f32);
    let dyes = Dyes::new(palette::BERRY, palette::GOLD);
    let middle = vec2(0.5, 0.57) * side;
    picture!("items/gift/dotted").render(&dyes, &mut image, middle, side / 60.0).ok()?;
    Some(image)
}

pub struct DesktopWindow {
    native: Box<dyn Native>,
    events: Events,
    size: SizeMemory,
    next_frame: Duration,
    /// The full-screen setting, as it was left at the last frame.
    wants_full_screen: bool,
    /// Whether the system had the window in full screen at the last frame.
    was_full_screen: bool,
    is_typing: Option<bool>,
}

impl DesktopWindow {
    fn new(native: Box<dyn Native>, size: SizeMemory) -> Self {
        Self {
            native,
            events: Events::subscribe(),
            size,
            next_frame: Duration::ZERO,
            wants_full_screen: false,
            was_full_screen: false,
            is_typing: None,
        }
    }

    pub(super) fn labels_in_files(&self) -> KeyLabels {
        self.native.labels_in_files()
    }

    pub(super) fn clipboard(&self) -> Option<Box<dyn Clipboard>> {
        self.native.clipboard()
    }

    /// The window's size, in the units in which a new window would be given it.
    fn present_size(&self) -> Size {
        let scale = if self.native.opens_in_pixels() { 1.0 } else { dpi_scale() };
        let (width, height) = screen_size();
        Size { width: (width / scale).round() as u16, height: (height / scale).round() as u16 }
    }
}

impl Window for DesktopWindow {
    fn surface(&self) -> Surface {
        let (pixels, pixel_ratio) = (screen_size().into(), dpi_scale());
        let insets = [Vec2::Y * self.native.title_bar_px(), Vec2::ZERO];
        Surface { pixels, pixel_ratio, insets, is_touched: false }
    }

    fn draw_title_bar(&self, canvas: &mut Canvas) {
        self.native.draw_title_bar(canvas);
    }

    fn read_events(&mut self, devices: &mut Devices, is_typing: bool) {
        if self.is_typing.replace(is_typing) != Some(is_typing) {
            self.native.set_typing(is_typing);
        }
        self.events.read(self.native.as_mut(), devices);
    }

    fn can_go_full_screen(&self) -> bool {
        true
    }

    fn follow_full_screen(&mut self, is_on: &mut bool) {
        let is_full_screen = self.native.is_full_screen().unwrap_or(*is_on);
        if *is_on != self.wants_full_screen {
            self.native.set_full_screen(*is_on);
        } else if is_full_screen != self.was_full_screen {
            *is_on = is_full_screen;
        }
        (self.wants_full_screen, self.was_full_screen) = (*is_on, is_full_screen);
        let size = (!is_full_screen && !*is_on).then(|| self.present_size());
        self.size.note(size, Os.now());
    }

    fn is_asked_to_close(&self) -> bool {
        is_quit_requested()
    }

    fn is_hidden(&self) -> bool {
        self.native.is_hidden()
    }

    fn rest(&mut self) -> bool {
        self.native.wait_for_events(REST) || Os.now() > self.next_frame + LONGEST_UNDRAWN
    }

    fn limit_frame_rate(&mut self, frames_per_second: u16) {
        let now = Os.now();
        std::thread::sleep(self.next_frame.saturating_sub(now));
        self.next_frame =
            self.next_frame.max(now) + CAPPED_SECOND / u32::from(frames_per_second.max(1));
    }
}
