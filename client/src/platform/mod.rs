//! All that the game asks of the machine that it runs on.
//!
//! A [`Platform`] is a set of small traits, which `desktop` and `web` each implement, and which a
//! test can fake. Screens never ask which platform they are on. They ask what it can do, such as
//! [`System::can_quit`], and a trait's defaults are a desktop's answers. A failure that crosses this
//! interface as a `String` is a finished sentence in the player's language.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod languages;
mod mirror;
mod network;
pub mod storage;
#[cfg(target_arch = "wasm32")]
pub mod web;

use std::time::Duration;

use giftfall_shared::alone::LocalDate;
use giftfall_shared::session::{Session, Target};
use giftfall_shared::sim::Tune;
pub use languages::{Languages, OfferedLanguage};
pub use mirror::{Mirror, Shown};
pub use network::{
    Connectivity, Forwarding, Hosting, LanGame, Listing, Network, Search, Transport,
};
pub use storage::{KeptSeat, Storage};

use crate::audio::Noise;
use crate::input::Devices;
use crate::paint::{Canvas, Ruler};
use crate::settings::Preferences;
use crate::viewport::Surface;

pub struct Platform {
    pub system: Box<dyn System>,
    pub window: Box<dyn Window>,
    pub network: Box<dyn Network>,
    pub storage: Storage,
    pub clipboard: Box<dyn Clipboard>,
    pub gamepads: Box<dyn Gamepads>,
    pub languages: Box<dyn Languages>,
    /// The canvas's.
    pub ruler: Ruler,
    /// `None` when muted.
    pub speaker: Option<Box<dyn Speaker>>,
}

impl Platform {
    /// Connects to someone else's server, and keeps a note of the seat there, so that the game can
    /// return to it after a reload or a restart.
    pub fn join(&self, server: &Target, session: Session) -> Result<Box<dyn Transport>, String> {
        let mut transport = self.network.connect(session)?;
        transport.keep_seat(self.storage.seats.keeper(server));
        Ok(transport)
    }
}

pub trait System {
    /// Since any fixed moment, on a clock that never goes back. Transports go by the same one.
    fn now(&self) -> Duration;
    /// A date and a time of day, as they were where the player is.
    fn local_time(&self, unix_seconds: u64) -> String;
    /// By the system's clock and time zone, either of which may change at any moment.
    fn local_date(&self) -> LocalDate;
    /// For variety only; nothing depends on its being unguessable.
    fn random_seed(&self) -> u64;
    fn print(&self, line: &str);
    fn complain(&self, line: &str);

    /// Whether the game has been told to stop from outside, as by Ctrl-C.
    fn is_interrupted(&self) -> bool {
        false
    }
    /// Says where the log is, if the last run crashed. It says so only once.
    fn take_last_crash(&self) -> Option<String> {
        None
    }
    /// A page cannot close its own tab.
    fn can_quit(&self) -> bool {
        true
    }
    /// Shows a web page: in the player's usual browser, or in place of the game's own page.
    fn open_link(&self, _url: &str) {}
    fn can_share(&self) -> bool {
        false
    }
    /// Opens the system's share sheet.
    fn share(&self, _url: &str) {}
    /// The same, for a line that has a link in it.
    fn share_text(&self, _: &str) {}
    /// Shakes a phone for a moment, where its browser can.
    fn buzz(&self) {}
    /// Whether what is stored may be gone one day, although the player has deleted nothing.
    fn may_forget(&self) -> bool {
        false
    }
    /// Asks a browser not to. It may put the question to the player. Repeating it is free.
    fn ask_not_to_forget(&self) {}
    /// `None` where replays and arenas are files already, in folders that the player can open.
    fn file_dialog(&self) -> Option<&dyn FileDialog> {
        None
    }
    /// `None` unless `path` is that of a file. It reads no more than an arena's could hold.
    fn read_file(&self, _path: &str) -> Option<ChosenFile> {
        None
    }
}

/// Moves replays and arenas between the game and the player's own files.
pub trait FileDialog {
    fn save(&self, name: &str, file: &[u8]);
    /// Asks the player for a file, which [`Self::take_chosen`] then gives.
    fn choose(&self);
    /// Or one that has been dropped on the window.
    fn take_chosen(&self) -> Option<ChosenFile>;
}

pub struct ChosenFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub trait Window {
    fn surface(&self) -> Surface;
    fn preferences(&self) -> Preferences {
        Preferences::default()
    }
    /// Gives the devices what has happened since the last frame.
    fn read_events(&mut self, _: &mut Devices, _is_typing: bool) {}
    /// Only where the system draws none. It lies in the surface's inset.
    fn draw_title_bar(&self, _: &mut Canvas) {}
    /// `None` where the system has no elements of its own to lay over the canvas.
    fn mirror(&mut self) -> Option<&mut dyn Mirror> {
        None
    }
    /// Repeating it is free.
    fn set_activity(&mut self, _: Activity) {}
    /// While this is on, the system's Back is a press of Escape, and does not leave the game.
    /// Repeating it is free.
    fn catch_back(&mut self, _is_on: bool) {}
    /// What follows the `#` in the page's address, with that sign, each time that the player has set it.
    fn take_link(&mut self) -> Option<String> {
        None
    }
    /// Puts a link into the page's address, so that a reload returns to it, or with `None` takes it
    /// out. Repeating it is free.
    fn show_link(&mut self, _: Option<&str>) {}
    /// As by the button in its title bar.
    fn is_asked_to_close(&self) -> bool {
        false
    }
    fn can_go_full_screen(&self) -> bool;
    /// Makes the window follow the setting, and the setting follow what the system does to the window.
    fn follow_full_screen(&mut self, is_on: &mut bool);
    /// A browser sets the pace itself.
    fn can_limit_frame_rate(&self) -> bool {
        true
    }
    /// Keeps the game from drawing faster than it can be seen, where vsync is off.
    fn limit_frame_rate(&mut self, _frames_per_second: u16) {}
    /// Only where frames would go on regardless.
    fn is_hidden(&self) -> bool {
        false
    }
    /// Saves power for a moment, or until there is input. Returns whether a frame should be drawn.
    fn rest(&mut self) -> bool {
        true
    }
}

/// Outside the menus a phone's screen stays awake, and only in a lobby may a page reload itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Menus,
    Lobby,
    Playing,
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
    /// Plays `tune`, at a volume from 0 to 1. Call it on every frame.
    fn set_music(&mut self, tune: &Tune, volume: f32);
    fn silence(&self) -> Option<Silence> {
        None
    }
}

/// Why a speaker that is given sounds may play none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    /// A browser is waiting for one, and a gamepad's may not count.
    UntilAPress,
    /// It would be if the phone were, which a page cannot find out.
    InSilentMode,
}
