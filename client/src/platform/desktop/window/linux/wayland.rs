//! A window on Wayland, as the relay sees it.

use glam::Vec2;
use macroquad::miniquad::EventHandler;
use macroquad::miniquad::window::{
    clipboard_get, clipboard_set, dpi_scale, request_quit, screen_size,
};

use super::keyboard::{KEYCODE_OFFSET, Keyboard, Keymap, State};
use super::relay::{News, Relay};
use super::title_bar::{self, Part};
use super::xkb::CompiledKeymap;
use crate::input::{Devices, KeyLabels};
use crate::paint::Canvas;
use crate::platform::Clipboard;
use crate::platform::desktop::window::native::Native;

pub struct Window {
    relay: Relay,
    keymap: Option<CompiledKeymap>,
    keyboard: Keyboard,
    state: State,
    has_new_labels: bool,
    last_keycode: Option<u32>,
    is_full_screen: bool,
    is_decorated: bool,
}

impl Window {
    pub fn new(relay: Relay) -> Self {
        let mut window = Self {
            relay,
            keymap: None,
            keyboard: Keyboard::default(),
            state: State::default(),
            has_new_labels: false,
            last_keycode: None,
            is_full_screen: false,
            is_decorated: false,
        };
        // The settings are about to be read, and need the keymap.
        window.poll(&mut Devices::default());
        window.has_new_labels = true;
        window
    }

    fn handle(&mut self, news: News, devices: &mut Devices) {
        match (news, &self.keymap) {
            (News::Keymap(text), _) => {
                self.keymap = CompiledKeymap::new(&text);
                self.has_new_labels = true;
            }
            (News::Modifiers(state), _) => {
                self.has_new_labels |= state.group != self.state.group;
                self.state = state;
            }
            (News::Key { scancode, is_down }, Some(keymap)) => {
                let keycode = scancode.saturating_add(KEYCODE_OFFSET);
                if !is_down {
                    self.last_keycode.take_if(|last| *last == keycode);
                    return self.keyboard.release(keycode, keymap, devices);
                }
                self.keyboard.press(keycode, self.state, keymap, devices);
                self.last_keycode = Some(keycode);
            }
            (News::Key { .. }, None) => {}
            (News::FocusLost, _) => {
                self.last_keycode = None;
                devices.window_minimized_event();
            }
            (News::FullScreen(is_on), _) => self.is_full_screen = is_on,
            (News::Decorated, _) => self.is_decorated = true,
        }
    }

    fn has_own_title_bar(&self) -> bool {
        !self.is_decorated && !self.is_full_screen
    }
}

impl Native for Window {
    fn reads_keys(&self) -> bool {
        true
    }

    fn poll(&mut self, devices: &mut Devices) {
        while let Ok(news) = self.relay.news.try_recv() {
            self.handle(news, devices);
        }
        if let Some(keymap) = self.keymap.as_ref().filter(|_| self.has_new_labels) {
            devices.labels = keymap.labels(self.state.group);
            self.has_new_labels = false;
        }
    }

    fn repeat_key(&mut self, devices: &mut Devices) {
        if let Some((keycode, keymap)) = self.last_keycode.zip(self.keymap.as_ref()) {
            self.keyboard.press(keycode, self.state, keymap, devices);
        }
    }

    fn title_bar_px(&self) -> f32 {
        if self.has_own_title_bar() { title_bar::HEIGHT * dpi_scale() } else { 0.0 }
    }

    fn draw_title_bar(&self, canvas: &mut Canvas) {
        if self.has_own_title_bar() {
            title_bar::draw(canvas);
        }
    }

    fn take_press(&mut self, pixel: Vec2) -> bool {
        let part = title_bar::part_at(pixel / dpi_scale(), Vec2::from(screen_size()) / dpi_scale());
        match part.filter(|_| self.has_own_title_bar()) {
            None => return false,
            Some(Part::Close) => request_quit(),
            Some(Part::Bar) => self.relay.start_drag(None),
            Some(Part::Edges(edges)) => self.relay.start_drag(Some(edges)),
        }
        true
    }

    fn set_typing(&mut self, _: bool) {
        self.keyboard.forget_dead_keys();
    }

    fn is_full_screen(&self) -> Option<bool> {
        Some(self.is_full_screen)
    }

    fn opens_in_pixels(&self) -> bool {
        false
    }

    fn labels_in_files(&self) -> KeyLabels {
        self.keymap.as_ref().map(|keymap| keymap.labels(0)).unwrap_or_default()
    }

    fn clipboard(&self) -> Option<Box<dyn Clipboard>> {
        Some(Box::new(LibraryClipboard))
    }
}

/// Wayland shows the clipboard only to the connection that has the focus.
struct LibraryClipboard;

impl Clipboard for LibraryClipboard {
    fn copy(&mut self, text: &str) -> bool {
        clipboard_set(text);
        true
    }

    fn paste(&mut self) -> Option<String> {
        clipboard_get()
    }
}
