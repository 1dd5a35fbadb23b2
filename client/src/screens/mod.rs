//! What the window shows. A screen changes in `update`; drawing takes `&self`.

mod context;
mod menu;
mod pages;
mod replay;
mod room;

use std::time::Duration;

pub use context::Context;
use giftfall_shared::protocol::RoomChoice;
use giftfall_shared::sim::Tick;
pub use menu::Menu;
pub use replay::ReplayScreen;
use room::RoomScreen;

use crate::net::Target;
use crate::paint::{Canvas, PICTURE};

const MIDDLE: f32 = PICTURE.x / 2.0;
const FOOTER_Y: f32 = 879.0;

/// Where to play.
#[derive(Clone, Debug)]
pub enum Venue {
    Solo,
    Host,
    Join(Target, RoomChoice),
}

impl From<Target> for Venue {
    fn from(target: Target) -> Self {
        let room = target.room_choice();
        Self::Join(target, room)
    }
}

pub trait Screen {
    fn update(&mut self, context: &mut Context) -> Next;
    fn draw(&self, canvas: &mut Canvas, context: &Context);
    /// Called before it is replaced, or the game quits.
    fn close(&mut self, _: &mut Context) {}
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
            Box::new(Menu::notice("Could not host", &format!("Giftfall {error}."), Some(venue)))
        }
    }
}

/// Turns frames into ticks, for a stage that has no session to do that.
#[derive(Default)]
struct Metronome {
    last_frame: Option<Duration>,
    owed: f64,
}

impl Metronome {
    /// More than this in one frame is a pause, and is skipped.
    const MAX_TICKS_PER_FRAME: f64 = 6.0;

    fn ticks_due(&mut self, now: Duration, speed: f64) -> u32 {
        let elapsed = now - self.last_frame.replace(now).unwrap_or(now);
        self.owed += Tick::count_in(elapsed).min(Self::MAX_TICKS_PER_FRAME) * speed;
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    fn blend(&self) -> f32 {
        self.owed as f32
    }
}
