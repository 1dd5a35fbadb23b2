//! A desktop or a phone that does only as it is told.

use std::cell::Cell;
use std::ffi::OsStr;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use giftfall::input::Devices;
use giftfall::platform::desktop::storage::in_folder;
use giftfall::platform::{
    Activity, Browser, Clipboard, Gamepads, KeptSeat, Network, Platform, System, Window,
};
use giftfall::ui::Control;
use giftfall::viewport::{Surface, Viewport};
use giftfall_shared::protocol::{ResumeToken, RoomCode};
use giftfall_shared::session::{Replay, Target};
use glam::{Vec2, vec2};

/// Its size is in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    pub size: Vec2,
    pub is_a_phone: bool,
}

impl Display {
    pub const SMALL: Self = Self { size: vec2(800.0, 450.0), is_a_phone: false };
    pub const LARGE: Self = Self { size: vec2(1920.0, 1080.0), is_a_phone: false };
    pub const PHONE: Self = Self { size: vec2(844.0, 390.0), is_a_phone: true };
    pub const SMALL_PHONE: Self = Self { size: vec2(667.0, 375.0), is_a_phone: true };
    pub const UPRIGHT: Self = Self { size: vec2(390.0, 844.0), is_a_phone: true };
    pub const ALL: [Self; 5] =
        [Self::SMALL, Self::LARGE, Self::PHONE, Self::SMALL_PHONE, Self::UPRIGHT];

    pub fn name(self) -> String {
        format!("{}x{}", self.size.x, self.size.y)
    }
}

#[derive(Clone)]
pub(super) struct Machine {
    pub display: Display,
    pub now: Rc<Cell<Duration>>,
    pub clipboard: Rc<Cell<Option<String>>>,
}

impl Machine {
    pub fn platform(&self, folder: &Path, network: impl Network + 'static) -> Platform {
        Platform {
            system: Box::new(self.clone()),
            window: Box::new(self.clone()),
            network: Box::new(network),
            clipboard: Box::new(self.clone()),
            gamepads: Box::new(self.clone()),
            browser: self.display.is_a_phone.then(|| Box::new(self.clone()) as _),
            storage: in_folder(folder),
            speaker: None,
        }
    }
}

impl System for Machine {
    fn now(&self) -> Duration {
        self.now.get()
    }

    fn local_time(&self, _: u64) -> String {
        "Wed 23 Dec 2026, 20:15".to_owned()
    }

    fn random_seed(&self) -> u64 {
        3
    }

    fn print(&self, _: &str) {}
    fn complain(&self, _: &str) {}
}

impl Window for Machine {
    fn surface(&self) -> Surface {
        let Display { size, is_a_phone } = self.display;
        let pixel_ratio = if is_a_phone { 2.0 } else { 1.0 };
        Surface {
            pixels: size * pixel_ratio,
            pixel_ratio,
            insets: [Vec2::ZERO; 2],
            is_touched: is_a_phone,
        }
    }

    fn can_go_full_screen(&self) -> bool {
        true
    }

    fn follow_full_screen(&mut self, _: &mut bool) {}
    fn limit_frame_rate(&mut self, _: u16) {}
}

impl Clipboard for Machine {
    fn copy(&mut self, text: &str) -> bool {
        self.clipboard.set(Some(text.to_owned()));
        true
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard.take()
    }
}

impl Gamepads for Machine {
    fn poll(&mut self, _: &mut Devices) {}
}

impl Browser for Machine {
    fn home(&self) -> Target {
        "https://gifts.example.org".parse().unwrap()
    }

    fn can_share(&self) -> bool {
        true
    }

    fn take_entered_text(&mut self) -> Option<String> {
        None
    }

    fn kept_seat(&self, _: RoomCode, _: &str) -> Option<KeptSeat> {
        None
    }

    fn take_chosen_replay(&self) -> Option<Result<Replay, String>> {
        None
    }

    fn go_to(&self, _: &str) {}
    fn show_controls(&mut self, _: &[Control], _: Viewport) {}
    fn set_activity(&mut self, _: Activity) {}
    fn share(&self, _: &str) {}
    fn forget_seat(&self, _: ResumeToken) {}
    fn download_replay(&self, _: &OsStr) {}
    fn choose_replay(&self) {}
}
