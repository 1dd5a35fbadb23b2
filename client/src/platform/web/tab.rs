//! The tab that the page is in: its clock, its console, its address and its own controls.

use std::ffi::OsStr;
use std::time::Duration;

use giftfall_shared::protocol::replay::MAX_REPLAY_BYTES;
use giftfall_shared::protocol::{ResumeToken, RoomCode};
use giftfall_shared::session::{Replay, Target};
use serde::Serialize;

use super::{glue, seats, storage};
use crate::platform::{Activity, Browser, Clipboard, KeptSeat, System};
use crate::ui::{Control, Role};
use crate::viewport::Viewport;

#[derive(Default)]
pub struct Tab {
    shown: (Vec<Control>, Viewport),
    activity: Activity,
}

pub fn now() -> Duration {
    Duration::from_micros((glue::now_ms() * 1000.0) as u64)
}

impl System for Tab {
    fn now(&self) -> Duration {
        now()
    }

    fn local_time(&self, unix_seconds: u64) -> String {
        glue::local_time(unix_seconds as f64 * 1000.0).text().unwrap_or_default()
    }

    fn random_seed(&self) -> u64 {
        glue::random().to_bits()
    }

    fn print(&self, line: &str) {
        glue::print(&glue::text(line));
    }

    fn complain(&self, line: &str) {
        glue::complain(&glue::text(line));
    }
}

impl Clipboard for Tab {
    fn copy(&mut self, text: &str) -> bool {
        glue::copy(&glue::text(text))
    }

    /// The page's own fields take what is pasted.
    fn paste(&mut self) -> Option<String> {
        None
    }
}

/// `ShownControl` in `controls.js`.
#[derive(Serialize)]
struct ShownControl<'a> {
    role: Role,
    label: &'a str,
    value: &'a str,
    focused: bool,
    /// Left, top, width and height.
    pixels: [i32; 4],
}

impl Browser for Tab {
    fn home(&self) -> Target {
        glue::home_url().text().and_then(|url| url.parse().ok()).unwrap_or_default()
    }

    fn go_to(&self, url: &str) {
        glue::go_to(&glue::text(url));
    }

    fn show_controls(&mut self, controls: &[Control], sheet: Viewport) {
        if self.shown.0 == controls && self.shown.1 == sheet {
            return;
        }
        self.shown = (controls.to_vec(), sheet);
        let shown = controls.iter().map(|Control { role, label, value, area, is_focused }| {
            let (corner, size) = (sheet.to_pixels(area.point()), area.size() * sheet.scale);
            let pixels = [corner.x, corner.y, size.x, size.y].map(|pixels| pixels.round() as i32);
            ShownControl { role: *role, label, value, focused: *is_focused, pixels }
        });
        let json = serde_json::to_string(&shown.collect::<Vec<_>>()).unwrap_or_default();
        glue::show_controls(&glue::text(&json));
    }

    fn take_entered_text(&mut self) -> Option<String> {
        // The field may now differ from what it was last told, even if the game's text stays the same.
        glue::take_entered_text().text().inspect(|_| self.shown.0.clear())
    }

    fn set_activity(&mut self, activity: Activity) {
        if std::mem::replace(&mut self.activity, activity) != activity {
            glue::keep_awake(activity != Activity::Menus);
            glue::allow_reload(activity == Activity::Lobby);
        }
    }

    fn can_share(&self) -> bool {
        glue::can_share()
    }

    fn share(&self, invite: &str) {
        glue::share(&glue::text(invite));
    }

    fn kept_seat(&self, room: RoomCode, name: &str) -> Option<KeptSeat> {
        seats::find(room, name)
    }

    fn forget_seat(&self, token: ResumeToken) {
        seats::forget(token);
    }

    fn download_replay(&self, name: &OsStr) {
        glue::download_replay(&glue::text(&name.to_string_lossy()));
    }

    fn choose_replay(&self) {
        glue::choose_replay(MAX_REPLAY_BYTES as u32);
    }

    fn take_chosen_replay(&self) -> Option<Result<Replay, String>> {
        storage::read_replay(glue::take_chosen_replay())
    }
}
