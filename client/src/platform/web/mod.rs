//! A page in a browser. It has one thread, and everything that it does goes through [`glue`].
//!
//! Each module here implements one of the platform's traits with a few of the page's functions. None
//! of those may wait, so the page answers at once from what it has, or calls back between frames.

mod backdrop;
mod controls;
mod gamepads;
mod glue;
mod languages;
mod network;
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

use super::{Platform, Storage};
use crate::input::KeyLabels;
use crate::paint::{Canvas, Screen};

/// What the page's address asks for.
pub struct Opening {
    pub room: Option<RoomCode>,
    pub name: Option<String>,
}

/// Starts `frames` on the page's canvas, and returns.
pub fn run(frames: impl AsyncFnOnce(Platform, Screen, Canvas, Opening) + 'static) {
    let conf = Screen::conf(Conf { high_dpi: true, icon: None, ..Conf::default() });
    macroquad::Window::from_config(conf, async {
        // Only now, since the window library sets a hook of its own as it starts.
        std::panic::set_hook(Box::new(|panic| glue::report_panic(&glue::text(&panic.to_string()))));
        glue::accept_files(MAX_REPLAY_BYTES as u32);
        let screen = match Screen::new(Box::new(backdrop::PageBackdrop::default())) {
            Ok(screen) => screen,
            Err(error) => return glue::report_panic(&glue::text(&error.to_string())),
        };
        let canvas = Canvas::new(Box::new(typeface::PageFonts::default()));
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
        let opening = Opening { room, name: glue::opening_name().text() };
        frames(platform, screen, canvas, opening).await;
    });
}
