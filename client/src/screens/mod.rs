//! What the window shows: the menus, a room or a replay.
//!
//! A screen changes only in `update`, where it is told what the player did to its controls. It then
//! describes itself as a tree of elements, and draws the stage that lies behind them. Screens name
//! each other only through [`Next`].

mod context;
mod menu;
mod metronome;
mod pages;
mod replay;
mod room;

pub use context::{Context, ToggleMute};
use giftfall_shared::protocol::{RoomChoice, RoomCode};
use giftfall_shared::session::{Replay, Target};
use menu::Menu;
use metronome::Metronome;
pub use pages::Problem;
use pages::{Invited, Replays};
use replay::ReplayScreen;
use room::RoomScreen;

use crate::paint::Canvas;
use crate::platform::Activity;
use crate::ui::{Element, Interaction, Keys};
use crate::words::tr;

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
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Option<Next>;
    fn describe(&self, context: &Context) -> Element;
    /// Draws what lies behind the tree.
    fn draw_stage(&self, canvas: &mut Canvas, context: &Context);
    fn keys(&self) -> Keys;
    fn activity(&self) -> Activity;
    /// Whether the window may close at once. If not, the screen asks the player.
    fn may_quit(&mut self, _: &mut Context) -> bool {
        true
    }
    /// Called before it is replaced, or the game quits.
    fn close(&mut self, _: &mut Context, _is_quitting: bool) {}
}

pub enum Next {
    Title,
    Room(Venue),
    /// A room on the platform's home server. The player is asked for a name, unless one is known.
    Invited(RoomCode),
    Replays,
    Replay(Box<Replay>),
    /// It goes to standard error too.
    Problem(Problem),
    Quit,
}

/// The room that the game was in when it last stopped, if its seat there is still held.
pub fn interrupted(context: &Context) -> Option<Next> {
    let seat = context.platform.storage.seats.interrupted(context.given_name.as_ref())?;
    Some(Next::Room(seat.invite.into()))
}

/// `None` to quit.
pub fn open(next: Next, context: &Context) -> Option<Box<dyn Screen>> {
    Some(match next {
        Next::Title => Box::new(Menu::new(Vec::new(), context)),
        Next::Room(venue) => match RoomScreen::open(venue.clone(), context) {
            Ok(room) => Box::new(room),
            Err(reason) => {
                let heading = match venue {
                    Venue::Host => tr!("problem-hosting"),
                    _ => tr!("problem-joining"),
                };
                open(Next::Problem(Problem::new(heading, reason).or_try_again(venue)), context)?
            }
        },
        Next::Invited(room) => {
            let Some(home) = context.platform.network.home() else {
                return open(Next::Title, context);
            };
            let invited = Invited::new(home, room, context);
            match invited.venue_at_once(context) {
                Some(venue) => open(Next::Room(venue), context)?,
                None => Box::new(Menu::new(vec![Box::new(invited)], context)),
            }
        }
        Next::Replays => Box::new(Menu::new(vec![Box::new(Replays::new(context))], context)),
        Next::Replay(replay) => Box::new(ReplayScreen::new(*replay)),
        Next::Problem(problem) => {
            context.platform.system.complain(&problem.log_line);
            // Back leads to the invite that was typed, so that a slip can be mended.
            let mut pages =
                Vec::from_iter((!context.typed_invite.is_empty()).then(|| pages::joining(context)));
            pages.push(Box::new(problem));
            Box::new(Menu::new(pages, context))
        }
        Next::Quit => return None,
    })
}
