//! A desktop, or a phone with a browser, that does only as it is told.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use giftfall::input::Devices;
use giftfall::paint::Ruler;
use giftfall::platform::desktop::storage::in_folder;
use giftfall::platform::desktop::system::Os;
use giftfall::platform::{
    ChosenFile, Clipboard, FileDialog, Gamepads, Mirror, Network, Platform, System, Window,
};
use giftfall::settings::Preferences;
use giftfall::ui::{Element, Id, MirrorEvent};
use giftfall::viewport::{Surface, Viewport};
use giftfall_shared::alone::{Day, LocalDate};
use glam::{Vec2, vec2};

use super::Rig;
use super::languages::RigLanguages;

/// 2026-12-23, at 20:15 UTC.
const START_UNIX_SECONDS: u64 = 1_798_056_900;
const SECONDS_PER_DAY: u64 = 86_400;

/// Its size is in CSS pixels. It has the system's own settings too.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    pub size: Vec2,
    pub is_a_phone: bool,
    pub language: &'static str,
    pub text_zoom: f32,
}

impl Display {
    pub const SMALL: Self = Self::desk(800.0, 450.0);
    pub const LARGE: Self = Self::desk(1920.0, 1080.0);
    pub const PHONE: Self = Self::phone(844.0, 390.0);
    pub const SMALL_PHONE: Self = Self::phone(667.0, 375.0);
    pub const UPRIGHT: Self = Self::phone(390.0, 844.0);
    pub const ALL: [Self; 5] =
        [Self::SMALL, Self::LARGE, Self::PHONE, Self::SMALL_PHONE, Self::UPRIGHT];

    pub const fn desk(width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), is_a_phone: false, language: "en", text_zoom: 1.0 }
    }

    pub const fn phone(width: f32, height: f32) -> Self {
        Self { is_a_phone: true, ..Self::desk(width, height) }
    }

    pub fn name(self) -> String {
        format!("{}x{}", self.size.x, self.size.y)
    }
}

#[derive(Clone)]
pub(super) struct Machine {
    pub display: Display,
    pub now: Rc<Cell<Duration>>,
    /// The Unix time in seconds when `now` was 0, and how many seconds the zone is ahead of UTC.
    clock: Rc<Cell<(u64, i32)>>,
    pub clipboard: Rc<Cell<Option<String>>>,
    /// What a phone's browser will report on the next frame.
    pub mirror_events: Rc<RefCell<Vec<MirrorEvent>>>,
    pub opened_links: Rc<RefCell<Vec<String>>>,
    /// What the player has chosen or dropped, and the files that they have been given.
    chosen_file: Rc<Cell<Option<ChosenFile>>>,
    saved_files: Rc<RefCell<Vec<ChosenFile>>>,
    /// What follows the `#` in the address, and whether the game has yet to take that.
    link: Rc<RefCell<(Option<String>, bool)>>,
    pub buzzes: Rc<Cell<u32>>,
    /// Whether it is held the other way up than its display says.
    is_turned: Rc<Cell<bool>>,
    preferences: Rc<Cell<Preferences>>,
}

impl Rig {
    /// Turns the phone through a right angle.
    pub fn turn(&mut self) {
        self.machine.is_turned.update(|is_turned| !is_turned);
        self.wait(0.15);
    }

    /// Changes the system's own settings.
    pub fn prefer(&mut self, preferences: Preferences) {
        self.machine.preferences.set(preferences);
        self.wait(0.15);
    }

    /// Sets the machine's clock, which runs on from there, and its time zone.
    pub fn set_clock(&mut self, unix_seconds: u64, offset_seconds: i32) {
        let at_the_start = unix_seconds.saturating_sub(self.machine.now.get().as_secs());
        self.machine.clock.set((at_the_start, offset_seconds));
        self.wait(0.15);
    }

    /// Makes it noon on that date. A machine starts on 2026-12-23.
    pub fn set_today(&mut self, day: Day) {
        self.set_clock(u64::from(day.number()) * SECONDS_PER_DAY + SECONDS_PER_DAY / 2, 0);
    }

    /// On a phone, which has a browser.
    pub fn drop_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.machine
            .chosen_file
            .set(Some(ChosenFile { name: name.to_owned(), bytes: bytes.into() }));
        self.wait(0.15);
    }

    /// Since this was last asked.
    pub fn saved_files(&self) -> Vec<ChosenFile> {
        self.machine.saved_files.take()
    }

    /// Changes the page's address after its `#`.
    pub fn follow_link(&mut self, link: &str) {
        self.machine.link.replace((Some(link.to_owned()), true));
        self.wait(0.15);
    }

    pub fn link_in_the_address(&self) -> Option<String> {
        self.machine.link.borrow().0.clone()
    }

    pub fn copied(&self) -> Option<String> {
        self.machine.clipboard.take()
    }
}

impl Machine {
    pub fn new(display: Display) -> Self {
        let (now, clipboard, mirror_events, opened_links, buzzes, is_turned) = Default::default();
        let (chosen_file, saved_files, link) = Default::default();
        Self {
            display,
            now,
            clock: Rc::new(Cell::new((START_UNIX_SECONDS, 0))),
            clipboard,
            mirror_events,
            opened_links,
            chosen_file,
            saved_files,
            link,
            buzzes,
            is_turned,
            preferences: Rc::new(Cell::new(Preferences {
                text_zoom: display.text_zoom,
                ..Default::default()
            })),
        }
    }

    pub fn platform(
        &self,
        folder: &Path,
        network: impl Network + 'static,
        ruler: Ruler,
    ) -> Platform {
        let mut storage = in_folder(folder);
        if self.display.is_a_phone {
            storage.bookmark = super::tab::run_bookmark();
        }
        Platform {
            system: Box::new(self.clone()),
            window: Box::new(self.clone()),
            network: Box::new(network),
            clipboard: Box::new(self.clone()),
            gamepads: Box::new(self.clone()),
            storage,
            languages: Box::new(RigLanguages::preferring(self.display.language)),
            ruler,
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

    fn local_date(&self) -> LocalDate {
        let (at_the_start, offset_seconds) = self.clock.get();
        LocalDate::at(at_the_start + self.now.get().as_secs(), offset_seconds)
    }

    fn random_seed(&self) -> u64 {
        3
    }

    fn print(&self, _: &str) {}
    fn complain(&self, _: &str) {}

    fn can_quit(&self) -> bool {
        !self.display.is_a_phone
    }

    fn open_link(&self, url: &str) {
        self.opened_links.borrow_mut().push(url.to_owned());
    }

    fn buzz(&self) {
        self.buzzes.update(|count| count + 1);
    }

    fn can_share(&self) -> bool {
        self.display.is_a_phone
    }

    /// The sheet has a Copy of its own.
    fn share_text(&self, text: &str) {
        self.clipboard.set(Some(text.to_owned()));
    }

    fn may_forget(&self) -> bool {
        self.display.is_a_phone
    }

    fn file_dialog(&self) -> Option<&dyn FileDialog> {
        self.display.is_a_phone.then_some(self)
    }

    fn read_file(&self, path: &str) -> Option<ChosenFile> {
        Os.read_file(path).filter(|_| !self.display.is_a_phone)
    }
}

impl Window for Machine {
    fn surface(&self) -> Surface {
        let Display { size, is_a_phone, .. } = self.display;
        let size = if self.is_turned.get() { vec2(size.y, size.x) } else { size };
        let pixel_ratio = if is_a_phone { 2.0 } else { 1.0 };
        Surface {
            pixels: size * pixel_ratio,
            pixel_ratio,
            insets: [Vec2::ZERO; 2],
            is_touched: is_a_phone,
        }
    }

    fn preferences(&self) -> Preferences {
        self.preferences.get()
    }

    fn take_link(&mut self) -> Option<String> {
        let (link, is_new) = &mut *self.link.borrow_mut();
        std::mem::take(is_new).then(|| link.clone())?
    }

    fn show_link(&mut self, link: Option<&str>) {
        let (shown, is_new) = &mut *self.link.borrow_mut();
        if !*is_new {
            *shown = link.map(str::to_owned);
        }
    }

    fn can_go_full_screen(&self) -> bool {
        true
    }

    fn follow_full_screen(&mut self, _: &mut bool) {}

    fn can_limit_frame_rate(&self) -> bool {
        !self.display.is_a_phone
    }

    fn mirror(&mut self) -> Option<&mut dyn Mirror> {
        self.display.is_a_phone.then_some(self)
    }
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

impl FileDialog for Machine {
    fn save(&self, name: &str, file: &[u8]) {
        self.saved_files
            .borrow_mut()
            .push(ChosenFile { name: name.to_owned(), bytes: file.to_vec() });
    }

    fn choose(&self) {}

    fn take_chosen(&self) -> Option<ChosenFile> {
        self.chosen_file.take()
    }
}

impl Mirror for Machine {
    fn show(&mut self, _: &Element, _: Option<Id>, _: Viewport) {}

    fn take_events(&mut self) -> Vec<MirrorEvent> {
        self.mirror_events.take()
    }
}
