//! What the window shows: the menus, a room or a replay.
//!
//! A screen changes only in `update`, where it is told what the player did to its controls. It then
//! describes itself as a tree of elements, and draws the stage that lies behind them. Screens name
//! each other only through [`Next`].

mod addresses;
mod context;
pub mod editor;
mod in_play;
mod language;
mod menu;
mod met_arenas;
mod metronome;
mod pages;
mod picture_card;
mod replay;
mod room;
mod round_kind;
mod run;
mod silence;

pub use context::{Context, ToggleMute};
use giftfall_shared::alone::{Challenge, Progress, Run};
use giftfall_shared::protocol::{RoomChoice, RoomCode};
use giftfall_shared::session::{Replay, Target};
use giftfall_shared::sim::ArenaDocument;
use menu::Menu;
use metronome::Metronome;
pub use pages::Problem;
use pages::{ArenaList, Calendar, Daily, Invited, Records, Replays};
use replay::ReplayScreen;
use room::{RoomScreen, SoloBookmark};
use run::RunScreen;
pub use run::{Bookmark, Outing};
pub use silence::SilenceNotice;

use crate::paint::Canvas;
use crate::platform::storage::{Slot, is_a_replay, is_an_arena, read_replay, text_of};
use crate::platform::{Activity, ChosenFile, Connectivity};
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
    /// The try at a door or a day that it shows.
    fn run(&self) -> Option<&Run> {
        None
    }
    /// Whether the window may close at once. If not, the screen asks the player.
    fn may_quit(&mut self, _: &mut Context) -> bool {
        true
    }
    /// Called before it is replaced, or the game quits.
    fn close(&mut self, _: &mut Context, _is_quitting: bool) {}
}

pub enum Next {
    Title,
    Calendar,
    /// Today's sky.
    Daily,
    /// As it was pasted. One that cannot be raced is a problem.
    ChallengeLink(String),
    Run(Outing),
    /// One that was interrupted.
    Resume(Box<Bookmark>),
    ResumeSolo(Box<SoloBookmark>),
    Records,
    /// A link as it was pasted, or a file's text. The player is asked before it is merged.
    CarriedProgress(String),
    Room(Venue),
    /// A room on the platform's home server. The player is asked for a name, unless one is known.
    Invited(RoomCode),
    /// The same, for a guest who has typed a name and pressed Join already.
    InvitedAs(RoomCode, String),
    Replays,
    Replay(Box<Replay>),
    Arenas,
    /// Its page, with the list behind it.
    Arena(Box<ArenaDocument>),
    /// As it was pasted. One that cannot be opened is a problem.
    ArenaLink(String),
    /// A replay's, an arena's, or one with carried progress.
    File(ChosenFile),
    NewArena,
    /// With no slot, it is saved in a new one once it has been changed.
    Editor(Box<ArenaDocument>, Option<Slot>),
    /// It goes to standard error too.
    Problem(Problem),
    Quit,
}

impl Next {
    /// `None` unless `text` has a link of the game's in it, sound or not.
    pub fn of_link(text: String) -> Option<Self> {
        // A stored file has the links of its runs in it.
        if Progress::is_in(&text) {
            return Some(Self::CarriedProgress(text));
        }
        if Challenge::is_linked_in(&text) {
            return Some(Self::ChallengeLink(text));
        }
        ArenaDocument::is_linked_in(&text).then_some(Self::ArenaLink(text))
    }
}

/// What the player has opened from outside the game. A file waits for the menus, since one may be
/// dropped by mistake.
pub fn arrival(context: &mut Context, activity: Activity) -> Option<Next> {
    let dialog = context.platform.system.file_dialog().filter(|_| activity == Activity::Menus);
    let file = dialog.and_then(|dialog| dialog.take_chosen()).map(Next::File);
    file.or_else(|| context.platform.window.take_link().and_then(Next::of_link))
}

/// The run or the solo game that was being played or the arena that was being changed when the game last stopped, or
/// the room that it was in, if its seat there is still held.
pub fn interrupted(context: &Context) -> Option<Next> {
    let bookmark = context.platform.storage.bookmark.get().unwrap_or_default();
    if let Some(game) = SoloBookmark::read(&bookmark) {
        return Some(Next::ResumeSolo(game.into()));
    }
    if let Some(run) = Bookmark::read(&bookmark) {
        return Some(Next::Resume(run.into()));
    }
    if let Some((document, slot)) = context.platform.storage.arenas.interrupted() {
        return Some(Next::Editor(document.into(), slot));
    }
    let seat = context.platform.storage.seats.interrupted(context.given_name.as_ref())?;
    // Copies of the game at one origin share their storage, and one may have no server.
    let network = &context.platform.network;
    let is_in_reach =
        network.connectivity() == Connectivity::Online && network.can_reach(&seat.invite);
    is_in_reach.then(|| Next::Room(seat.invite.into()))
}

/// `None` to quit.
pub fn open(next: Next, context: &Context) -> Option<Box<dyn Screen>> {
    Some(match next {
        Next::Title => Box::new(Menu::new(Vec::new(), context)),
        Next::Calendar => Box::new(Menu::new(vec![Box::new(Calendar::new(context))], context)),
        Next::Daily => Box::new(Menu::new(vec![Box::new(Daily::new(context))], context)),
        Next::ChallengeLink(text) => {
            Box::new(Menu::new(vec![pages::arrival_page(&text, context)], context))
        }
        Next::Run(outing) => in_a_run(RunScreen::open(outing, context), context)?,
        Next::Resume(bookmark) => in_a_run(RunScreen::resume(*bookmark, context), context)?,
        Next::ResumeSolo(bookmark) => match RoomScreen::resume(*bookmark, context) {
            Some(room) => Box::new(room),
            None => open(Next::Title, context)?,
        },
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
        Next::Invited(room) => at_an_invite(room, None, context)?,
        Next::InvitedAs(room, typed) => at_an_invite(room, Some(typed), context)?,
        Next::Records => Box::new(Menu::new(vec![Box::new(Records::new(context))], context)),
        Next::CarriedProgress(text) => {
            let arrival = pages::records::arrival_of(&text, context);
            Box::new(Menu::new(vec![Box::new(Records::new(context)), arrival], context))
        }
        Next::Replays => Box::new(Menu::new(vec![Box::new(Replays::new(context))], context)),
        Next::Replay(replay) => Box::new(ReplayScreen::new(*replay, context)),
        Next::Arenas => Box::new(Menu::new(vec![Box::new(ArenaList::new(context))], context)),
        Next::Arena(document) => at_an_arena(Ok(*document), context),
        Next::ArenaLink(text) => at_an_arena(pages::arenas::read_link(&text), context),
        Next::File(file) if is_a_replay(file.name.as_ref()) => {
            let next = match read_replay(&file.name, &file.bytes) {
                Ok(replay) => Next::Replay(replay.into()),
                Err(failure) => Next::Problem(Problem::new(tr!("problem-replay"), failure)),
            };
            open(next, context)?
        }
        Next::File(file) => {
            let arena = pages::arenas::read_file(&file);
            // An arena's comment may look like a link.
            let may_be_a_note = arena.is_err() && !is_an_arena(file.name.as_ref());
            match Next::of_link(text_of(&file.bytes)).filter(|_| may_be_a_note) {
                Some(next) => open(next, context)?,
                None => at_an_arena(arena, context),
            }
        }
        Next::NewArena => open(Next::Editor(editor::blank_document().into(), None), context)?,
        Next::Editor(document, slot) => match editor::EditorScreen::new(*document, slot, context) {
            Ok(editor) => Box::new(editor),
            // Every way here has passed the check.
            Err(_) => open(Next::Arenas, context)?,
        },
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

fn in_a_run(opened: Result<RunScreen, String>, context: &Context) -> Option<Box<dyn Screen>> {
    match opened {
        Ok(run) => Some(Box::new(run)),
        Err(cause) => open(Next::Problem(Problem::new(tr!("problem-level"), cause)), context),
    }
}

fn at_an_invite(
    room: RoomCode,
    answer: Option<String>,
    context: &Context,
) -> Option<Box<dyn Screen>> {
    let Some(home) = context.platform.network.home() else { return open(Next::Title, context) };
    let invited = Invited::new(home, room, answer, context);
    match invited.venue_at_once(context) {
        Some(venue) => open(Next::Room(venue), context),
        None => Some(Box::new(Menu::new(vec![Box::new(invited)], context))),
    }
}

fn at_an_arena(read: Result<ArenaDocument, Box<Problem>>, context: &Context) -> Box<dyn Screen> {
    let pages = vec![Box::new(ArenaList::new(context)), pages::arenas::page_of(read, context)];
    Box::new(Menu::new(pages, context))
}
