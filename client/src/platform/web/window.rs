//! The page's canvas, as the game's window.

use glam::vec2;
use macroquad::miniquad::window::screen_size;

use super::controls::PageControls;
use super::{frames, glue};
use crate::input::Devices;
use crate::platform::{Activity, Mirror, Window};
use crate::settings::Preferences;
use crate::viewport::Surface;

#[derive(Default)]
pub struct PageWindow {
    /// The full-screen setting, as it was left at the last frame.
    full_screen: Option<bool>,
    controls: PageControls,
    activity: Activity,
    catches_back: bool,
    /// The one in the address.
    link: Option<String>,
}

impl Window for PageWindow {
    fn surface(&self) -> Surface {
        Surface {
            pixels: screen_size().into(),
            pixel_ratio: glue::pixel_ratio(),
            insets: [0, 2].map(|side| vec2(glue::inset_px(side), glue::inset_px(side + 1))),
            is_touched: glue::is_touched(),
        }
    }

    fn preferences(&self) -> Preferences {
        Preferences {
            more_contrast: glue::wants_more_contrast(),
            less_motion: glue::wants_less_motion(),
            text_zoom: glue::wanted_text_zoom(),
        }
    }

    fn read_events(&mut self, devices: &mut Devices, _: bool) {
        frames::pass_events(devices);
    }

    fn mirror(&mut self) -> Option<&mut dyn Mirror> {
        Some(&mut self.controls)
    }

    fn set_activity(&mut self, activity: Activity) {
        if std::mem::replace(&mut self.activity, activity) != activity {
            glue::keep_awake(activity != Activity::Menus);
            glue::allow_reload(activity == Activity::Lobby);
        }
    }

    fn catch_back(&mut self, is_on: bool) {
        if std::mem::replace(&mut self.catches_back, is_on) != is_on {
            glue::catch_back(is_on);
        }
    }

    fn take_link(&mut self) -> Option<String> {
        glue::take_link().text().inspect(|link| self.link = Some(link.clone()))
    }

    fn show_link(&mut self, link: Option<&str>) {
        if self.link.as_deref() != link {
            self.link = link.map(str::to_owned);
            glue::show_address(&glue::text(link.unwrap_or_default()));
        }
    }

    fn can_go_full_screen(&self) -> bool {
        glue::can_go_full_screen()
    }

    /// A browser allows it only upon a press, so a page never opens in it.
    fn follow_full_screen(&mut self, is_on: &mut bool) {
        if self.full_screen.is_some_and(|was_on| was_on != *is_on) {
            glue::set_full_screen(*is_on);
        }
        *is_on = glue::is_full_screen();
        self.full_screen = Some(*is_on);
    }

    fn can_limit_frame_rate(&self) -> bool {
        false
    }

    /// A page cannot wait, but it can put off the next frame.
    fn rest(&mut self) -> bool {
        glue::rest();
        true
    }
}
