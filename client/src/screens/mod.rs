//! What the window shows. A screen changes in `update`; drawing takes `&self`.

mod lobby;
mod menu;
mod net_stats;
mod room;
mod room_hud;

use std::net::SocketAddr;
use std::time::Duration;

use giftfall_shared::protocol::Look;
pub use menu::Menu;
use room::RoomScreen;

use crate::audio::{Noises, Sound};
use crate::input::Devices;
use crate::net::Target;
use crate::paint::{Canvas, PICTURE};
use crate::ui::Clipboard;

/// Where to play.
#[derive(Clone, Debug)]
pub enum Venue {
    Solo,
    Host,
    Join(Target),
}

/// What outlasts every screen.
pub struct Context {
    pub devices: Devices,
    pub clipboard: Clipboard,
    pub noises: Noises,
    /// Since the window opened.
    pub now: Duration,
    /// The game's own work on a recent frame.
    pub frame_work: Duration,
    pub name: String,
    pub look: Look,
    /// What was last typed into Join.
    pub address: String,
    pub listen: Option<SocketAddr>,
}

impl Context {
    fn click(&mut self) {
        self.noises.play(Sound::Click, PICTURE.x / 2.0);
    }
}

pub trait Screen {
    fn update(&mut self, context: &mut Context) -> Next;
    fn draw(&self, canvas: &mut Canvas, context: &Context);
}

pub enum Next {
    Stay,
    Show(Box<dyn Screen>),
    Quit,
}

/// The room at `venue`, or a notice of why it cannot be opened.
pub fn enter(venue: Venue, context: &Context) -> Box<dyn Screen> {
    match RoomScreen::open(venue.clone(), context) {
        Ok(room) => Box::new(room),
        Err(error) => {
            Box::new(Menu::notice("Could not host", &format!("Giftfall {error}."), venue))
        }
    }
}
