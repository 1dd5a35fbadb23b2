//! The interface that screens are leaving.

use std::ffi::{OsStr, OsString};

use giftfall_shared::protocol::{Name, ResumeToken, RoomCode};
use giftfall_shared::session::{Recording, Replay, Target};

use super::{Activity, KeptSeat, Storage};
use crate::settings::Settings;
use crate::ui::Control;
use crate::viewport::Viewport;

pub trait Browser {
    fn home(&self) -> Target;
    fn go_to(&self, url: &str);
    fn show_controls(&mut self, controls: &[Control], sheet: Viewport);
    fn take_entered_text(&mut self) -> Option<String>;
    fn set_activity(&mut self, activity: Activity);
    fn can_share(&self) -> bool;
    fn share(&self, invite: &str);
    fn kept_seat(&self, room: RoomCode, name: &str) -> Option<KeptSeat>;
    fn forget_seat(&self, token: ResumeToken);
    fn download_replay(&self, name: &OsStr);
    fn choose_replay(&self);
    fn take_chosen_replay(&self) -> Option<Result<Replay, String>>;
}

pub struct LeftSeat {
    pub invite: Target,
    pub token: ResumeToken,
    pub name: Name,
}

impl Storage {
    pub fn load_settings(&mut self) -> (Settings, Option<String>) {
        (self.settings.load(), self.take_warning())
    }

    pub fn save_settings(&mut self, settings: &Settings) -> Result<(), String> {
        self.settings.save(settings);
        self.take_warning().map_or(Ok(()), Err)
    }

    pub fn save_replay(&self, recording: &Recording) -> Result<(), String> {
        self.replays.keep(recording);
        Ok(())
    }

    pub fn replay_names(&self) -> Vec<OsString> {
        self.replays.names()
    }

    pub fn open_replay(&self, name: &OsStr) -> Result<Replay, String> {
        self.replays.open(name)
    }

    pub fn keep_seat(&mut self, _: LeftSeat) {}
    pub fn stop_keeping_seat(&mut self, _: bool) {}
    pub fn forget_seat(&self, _: ResumeToken) {}
    pub fn left_seats(&self) -> Vec<LeftSeat> {
        Vec::new()
    }
}
