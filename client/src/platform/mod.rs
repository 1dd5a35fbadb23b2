//! All that the game asks of the machine that it runs on. Errors are in words for the player.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(target_arch = "wasm32")]
pub mod web;

use std::ffi::{OsStr, OsString};
use std::ops::DerefMut;
use std::time::Duration;

use giftfall_shared::protocol::{
    ClientMessage, Name, PublicRoom, ResumeToken, RoomCode, ServerMessage, wire,
};
use giftfall_shared::session::{Recording, Replay, Session, Target};

use crate::audio::Noise;
use crate::input::Devices;
use crate::paint::Canvas;
use crate::settings::Settings;
use crate::ui::Control;
use crate::viewport::{Surface, Viewport};

pub struct Platform {
    pub system: Box<dyn System>,
    pub window: Box<dyn Window>,
    pub network: Box<dyn Network>,
    pub storage: Box<dyn Storage>,
    pub clipboard: Box<dyn Clipboard>,
    pub gamepads: Box<dyn Gamepads>,
    /// `None` when muted.
    pub speaker: Option<Box<dyn Speaker>>,
    /// `None` on a desktop.
    pub browser: Option<Box<dyn Browser>>,
}

pub trait System {
    /// Since any fixed moment, on a clock that never goes back. Transports go by the same one.
    fn now(&self) -> Duration;
    /// A date and a time of day, as they were where the player is.
    fn local_time(&self, unix_seconds: u64) -> String;
    /// For variety only; nothing depends on its being unguessable.
    fn random_seed(&self) -> u64;
    /// Whether the game has been told to stop from outside, as by Ctrl-C.
    fn is_interrupted(&self) -> bool {
        false
    }
    /// Where the log is, if the last run crashed. It says so only once.
    fn take_last_crash(&self) -> Option<String> {
        None
    }
    fn print(&self, line: &str);
    fn complain(&self, line: &str);
}

pub trait Window {
    fn surface(&self) -> Surface;
    /// Gives the devices what has happened since the last frame.
    fn read_events(&mut self, _: &mut Devices, _is_typing: bool) {}
    /// Only where the system draws none. It lies in the surface's inset.
    fn draw_title_bar(&self, _: &mut Canvas) {}
    fn can_go_full_screen(&self) -> bool;
    /// Makes the window follow the setting, and the setting follow what the system does to the window.
    fn follow_full_screen(&mut self, is_on: &mut bool);
    /// Keeps the game from drawing faster than it can be seen, where vsync is off.
    fn limit_frame_rate(&mut self, frames_per_second: u16);
    /// Only where frames would go on regardless.
    fn is_hidden(&self) -> bool {
        false
    }
    /// Saves power for a moment, or until there is input. Returns whether a frame should be drawn.
    fn rest(&mut self) -> bool {
        true
    }
}

pub trait Network {
    fn connect(&self, session: Session) -> Result<Box<dyn Transport>, String>;
    /// It gives `None` until the server's first answer.
    fn list_rooms(&self, server: Target) -> Search<Option<Listing>>;
    /// `None` where the local network cannot be searched.
    fn search_lan(&self) -> Option<Search<Vec<LanGame>>>;
    fn host(&self) -> Result<Box<dyn Hosting>, String>;
}

/// Carries a session's messages. Dropping it leaves the room.
pub trait Transport {
    /// Messages wait while this is held, so keep it briefly, and do no I/O meanwhile.
    fn session(&mut self) -> Box<dyn DerefMut<Target = Session> + '_>;
    /// Sends what has been queued, and brings the session up to `now` if nothing else does that.
    fn drive(&mut self, now: Duration);

    fn send(&mut self, request: &ClientMessage) {
        self.session().connection.send(request);
    }

    /// Once it is dropped, the room holds the seat as it does for a lost connection.
    fn hold_the_seat(&mut self) {}

    /// Only a room in memory waits for this.
    fn return_to_lobby(&mut self) {}
}

/// Gives what has been found so far. Dropping it stops the search.
pub type Search<T> = Box<dyn FnMut() -> T>;
pub type Listing = Result<Vec<PublicRoom>, String>;
const LISTING_REFRESH: Duration = Duration::from_secs(3);

fn listing_request() -> Vec<u8> {
    let mut request = Vec::new();
    ClientMessage::ListRooms.write_to(&mut request);
    request
}

fn read_listing(answer: &[u8]) -> Option<Listing> {
    wire::read_server(answer).find_map(|section| match section {
        Ok(ServerMessage::Rooms(rooms)) => Some(Ok(rooms)),
        Ok(ServerMessage::Refusal(refusal)) => Some(Err(refusal.message)),
        _ => None,
    })
}

#[derive(Clone)]
pub struct LanGame {
    pub title: String,
    pub target: Target,
}

/// A server inside the game. Dropping it stops the server, and tells its guests.
pub trait Hosting {
    fn for_the_host(&self) -> Target;
    fn for_guests(&self) -> Target;
    /// Announces a room on the local network, or with `None` withdraws it. Repeating it is free.
    fn announce(&mut self, room: Option<RoomCode>, host_name: &str) -> Result<(), String>;
    /// Asks the router to forward the port, or to stop. Repeating it is free.
    fn set_forwarding(&mut self, is_wanted: bool) -> Result<(), String>;
    fn forwarding(&self) -> Forwarding;
}

/// Whether a hosted game can be reached from the internet.
#[derive(Clone, Debug, PartialEq)]
pub struct Forwarding {
    pub is_wanted: bool,
    pub has_failed: bool,
    pub outside: Option<Target>,
    /// How things stand, or the offer. It fits on a button.
    pub headline: &'static str,
    pub words: String,
}

const KEPT_REPLAYS: usize = 50;

pub trait Storage {
    /// Also returns a notice, if the settings are not just as the player left them.
    fn load_settings(&mut self) -> (Settings, Option<String>);
    /// Writes the settings if they have changed. A failure is reported once for each change.
    fn save_settings(&mut self, settings: &Settings) -> Result<(), String>;
    fn save_replay(&self, recording: &Recording) -> Result<(), String>;
    /// Newest first.
    fn replay_names(&self) -> Vec<OsString>;
    fn open_replay(&self, name: &OsStr) -> Result<Replay, String>;

    /// Notes the seat that this game is in, on every frame. A page's transport does so itself.
    fn keep_seat(&mut self, _: LeftSeat) {}
    fn stop_keeping_seat(&mut self, _is_still_held: bool) {}
    /// The seats of games that stopped a moment ago, newest first.
    fn left_seats(&self) -> Vec<LeftSeat> {
        Vec::new()
    }
    fn forget_seat(&self, _: ResumeToken) {}
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeftSeat {
    pub invite: Target,
    pub token: ResumeToken,
    pub name: Name,
}

pub trait Clipboard {
    /// Returns whether it worked.
    fn copy(&mut self, text: &str) -> bool;
    fn paste(&mut self) -> Option<String>;
}

pub trait Gamepads {
    fn poll(&mut self, devices: &mut Devices);
}

/// With no sound device, it swallows what it is given.
pub trait Speaker {
    fn play(&mut self, noise: Noise);
    /// Plays the tune of the catalogue's arena at `tune`, at a volume from 0 to 1. Call it on every
    /// frame.
    fn set_music(&mut self, tune: usize, volume: f32);
}

/// What only a page in a browser has.
pub trait Browser {
    /// The server that the page came from. It can reach no other.
    fn home(&self) -> Target;
    /// Leaves for another server's page.
    fn go_to(&self, url: &str);
    /// Lays the page's own controls over the game's. Repeating it is free.
    fn show_controls(&mut self, controls: &[Control], sheet: Viewport);
    /// All that a field holds, if it has been edited since the last call.
    fn take_entered_text(&mut self) -> Option<String>;
    /// Repeating it is free.
    fn set_activity(&mut self, activity: Activity);
    fn can_share(&self) -> bool;
    /// Opens the system's share sheet.
    fn share(&self, invite: &str);
    /// The seat in this room that this tab had, or else one that this browser has under `name`.
    fn kept_seat(&self, room: RoomCode, name: &str) -> Option<KeptSeat>;
    fn forget_seat(&self, token: ResumeToken);
    fn download_replay(&self, name: &OsStr);
    /// Asks the player for a file, which [`Self::take_chosen_replay`] then gives.
    fn choose_replay(&self);
    fn take_chosen_replay(&self) -> Option<Result<Replay, String>>;
}

/// Outside the menus the screen stays awake, and only in a lobby may the page reload itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Menus,
    Lobby,
    Playing,
}

pub struct KeptSeat {
    pub token: ResumeToken,
    pub name: Name,
    /// Whether another tab is playing in it now.
    pub is_in_use: bool,
}
