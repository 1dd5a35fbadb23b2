//! Linux, Windows and macOS: the game's only sockets, threads, files and clocks.
//!
//! Each module here implements one of the platform's traits, and [`open`] puts them together. Whatever
//! could hold up a frame, such as a socket, the sound or the backdrop, has a thread of its own.

mod backdrop;
mod background;
mod clipboard;
pub mod crash_log;
mod fonts;
mod gamepads;
mod languages;
pub mod network;
mod rasteriser;
pub mod sound;
pub mod storage;
pub mod system;
pub mod window;

pub use clipboard::SystemClipboard;
pub use gamepads::Pads;
pub use languages::BuiltInLanguages;
use network::Sockets;
use storage::Folders;
use window::DesktopWindow;

use super::Platform;
use crate::paint::Canvas;

pub fn canvas() -> Canvas {
    Canvas::new(Box::new(fonts::Fonts::default()), Box::new(rasteriser::Resvg))
}

pub fn open(
    window: DesktopWindow,
    folders: &Folders,
    network: Sockets,
    canvas: &Canvas,
    is_muted: bool,
) -> Platform {
    Platform {
        system: Box::new(system::Os),
        network: Box::new(network),
        storage: folders.storage(&window.labels_in_files()),
        clipboard: window.clipboard().unwrap_or_else(|| Box::new(SystemClipboard::default())),
        window: Box::new(window),
        gamepads: Box::new(Pads::open()),
        languages: Box::new(BuiltInLanguages::of_the_system()),
        ruler: canvas.ruler.clone(),
        speaker: if is_muted { None } else { Some(Box::new(sound::SoundThread::start())) },
    }
}
