//! A page in a browser. It has one thread, and everything that it does goes through [`glue`].
//!
//! Each module here implements one of the platform's traits with a few of the page's functions. None
//! of those may wait, so the page answers at once from what it has, or calls back between frames.

mod controls;
mod frames;
mod gamepads;
mod glue;
mod languages;
mod network;
mod rasteriser;
mod sockets;
mod sound;
mod storage;
mod tab;
mod transport;
mod typeface;
mod window;

use giftfall_shared::protocol::RoomCode;
use giftfall_shared::stored::MAX_REPLAY_BYTES;
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::{self, RenderingBackend};

use self::frames::Frames;
use self::rasteriser::PageRasteriser;
use super::{Platform, Storage};
use crate::input::KeyLabels;
use crate::paint::{Canvas, Graphics, Screen};

/// What the page's address asks for.
pub struct Opening {
    pub room: Option<RoomCode>,
    pub name: Option<String>,
    /// What a guest has typed and sent while the game was on its way.
    pub answered_name: Option<String>,
}

impl Graphics for Box<dyn RenderingBackend> {
    fn gl(&mut self) -> &mut dyn RenderingBackend {
        &mut **self
    }
}

/// Takes away the page's cover, which has the progress bar.
pub fn uncover() {
    glue::uncover();
}

/// Starts on the page's canvas, and returns. What `open` gives is called for each frame.
pub fn run(open: impl FnOnce(Platform, Screen, Canvas, Opening) -> Box<dyn FnMut()> + 'static) {
    miniquad::start(Conf { high_dpi: true, icon: None, ..Conf::default() }, || {
        // Only now, since the window library sets a hook of its own as it starts.
        std::panic::set_hook(Box::new(|panic| glue::report_panic(&glue::text(&panic.to_string()))));
        glue::accept_files(MAX_REPLAY_BYTES as u32);
        let screen = match Screen::new(
            Box::new(miniquad::window::new_rendering_backend()),
            Box::new(rasteriser::PageBackdrop::default()),
        ) {
            Ok(screen) => screen,
            Err(error) => {
                glue::report_panic(&glue::text(&error.to_string()));
                return Box::new(Frames(Box::new(|| {})));
            }
        };
        let canvas =
            Canvas::new(Box::new(typeface::PageFonts::default()), Box::new(PageRasteriser));
        let platform = Platform {
            system: Box::new(tab::Tab),
            window: Box::new(window::PageWindow::default()),
            network: Box::new(network::PageNetwork),
            storage: Storage::new(storage::PageStore, &KeyLabels::default()),
            clipboard: Box::new(tab::Tab),
            gamepads: Box::new(gamepads::Pads::default()),
            languages: Box::new(languages::PageLanguages::new()),
            ruler: canvas.ruler.clone(),
            speaker: Some(Box::new(sound::WebAudio::default())),
        };
        let room = glue::opening_room().text().and_then(|code| code.parse().ok());
        let opening = Opening {
            room,
            name: glue::opening_name().text(),
            answered_name: glue::answered_name().text(),
        };
        Box::new(Frames(open(platform, screen, canvas, opening)))
    });
}
