//! What the window shows. A screen changes in `update`; drawing takes `&self`.

mod context;
mod menu;
mod pages;
mod replay;
mod room;
mod visit;

use std::time::Duration;

pub use context::Context;
use giftfall_shared::protocol::{RoomChoice, RoomCode};
use giftfall_shared::session::{Replay, Target};
use giftfall_shared::sim::Tick;
use menu::Menu;
use pages::{Invited, Notice, Replays};
use replay::ReplayScreen;
use room::RoomScreen;

use crate::paint::{Canvas, PICTURE};
use crate::platform::Activity;

const MIDDLE: f32 = PICTURE.x / 2.0;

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
    /// Returns where to go from here, if anywhere.
    fn update(&mut self, context: &mut Context) -> Option<Next>;
    fn draw(&self, canvas: &mut Canvas, context: &Context);
    fn activity(&self) -> Activity;
    /// Whether the window may close at once. If not, the screen asks the player.
    fn may_quit(&mut self, _: &mut Context) -> bool {
        true
    }
    /// Called before it is replaced, or the game quits.
    fn close(&mut self, _: &mut Context, _is_quitting: bool) {}
}

/// Screens name each other only through this.
pub enum Next {
    Title,
    Room(Venue),
    /// A room on a page's own server, which asks for a name unless it has one.
    Invited(RoomCode),
    Replays,
    Replay(Box<Replay>),
    /// A heading, what went wrong, and where to try again. It goes to standard error too.
    Notice(&'static str, String, Option<Venue>),
    Quit,
}

/// The room that the game was in when it last stopped, if its seat there is still held.
pub fn interrupted(context: &Context) -> Option<Next> {
    let seat = room::left_seat(context, |_| true)?;
    Some(Next::Room(seat.invite.into()))
}

/// `None` to quit.
pub fn open(next: Next, context: &Context) -> Option<Box<dyn Screen>> {
    Some(match next {
        Next::Title => Box::new(Menu::new(Vec::new())),
        Next::Room(venue) => match RoomScreen::open(venue.clone(), context) {
            Ok(room) => Box::new(room),
            Err(reason) => {
                let is_hosting = matches!(venue, Venue::Host);
                let heading = if is_hosting { "Could not host" } else { "Could not join" };
                open(Next::Notice(heading, reason, Some(venue)), context)?
            }
        },
        Next::Invited(room) => {
            let invited = Invited::new(room, context);
            match invited.venue_at_once(context) {
                Some(venue) => open(Next::Room(venue), context)?,
                None => Box::new(Menu::new(vec![Box::new(invited)])),
            }
        }
        Next::Replays => Box::new(Menu::new(vec![Box::new(Replays::new(context))])),
        Next::Replay(replay) => Box::new(ReplayScreen::new(*replay)),
        Next::Notice(heading, text, retry) => {
            context.platform.system.complain(&text);
            // Back leads to the invite that was typed, so that a slip can be mended.
            let mut pages =
                Vec::from_iter((!context.typed_invite.is_empty()).then(|| pages::joining(context)));
            pages.push(Box::new(Notice::new(heading, text, retry)));
            Box::new(Menu::new(pages))
        }
        Next::Quit => return None,
    })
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
