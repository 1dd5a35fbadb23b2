//! The state of the keyboard and the mouse, rebuilt from the window's own events.
//!
//! macroquad's queries lose the order of events within a frame, and miss the first press of a key
//! that was released while the window was unfocused.

use std::collections::HashSet;

use glam::{Vec2, vec2};
use macroquad::input::{KeyCode, MouseButton};
use macroquad::miniquad::{EventHandler, KeyMods};

use crate::paint::Viewport;

/// Positions are in the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerEvent {
    Down(Vec2),
    Up(Vec2),
    /// The window has lost the focus, and no `Up` may come.
    Lost,
}

pub struct Devices {
    viewport: Viewport,
    held: HashSet<KeyCode>,
    pressed: Vec<KeyCode>,
    /// This frame's characters, with a backspace as `'\u{8}'`.
    pub typed: String,
    pub wants_paste: bool,
    pub pointer: Vec2,
    pub pointer_moved: bool,
    pub pointer_events: Vec<PointerEvent>,
}

impl Devices {
    pub fn new(viewport: Viewport) -> Self {
        Self {
            viewport,
            held: HashSet::new(),
            pressed: Vec::new(),
            typed: String::new(),
            wants_paste: false,
            pointer: Vec2::NEG_ONE,
            pointer_moved: false,
            pointer_events: Vec::new(),
        }
    }

    /// Forgets the last frame's events. The new ones follow through [`EventHandler`].
    pub fn begin_frame(&mut self, viewport: Viewport) {
        let (held, pointer) = (std::mem::take(&mut self.held), self.pointer);
        *self = Self { held, pointer, ..Self::new(viewport) };
    }

    pub fn is_held(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }

    pub fn was_pressed(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.pressed.contains(key))
    }

    pub fn is_pointer_inside(&self) -> bool {
        let pixel = self.viewport.to_pixels(self.pointer);
        pixel.min_element() >= -0.5 && pixel.cmple(self.viewport.pixels).all()
    }

    fn point_at(&mut self, x: f32, y: f32) -> Vec2 {
        self.pointer = self.viewport.to_picture(vec2(x, y));
        self.pointer
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}
    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point_at(x, y);
        self.pointer_moved = true;
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let at = self.point_at(x, y);
        self.pointer_events.extend((button == MouseButton::Left).then_some(PointerEvent::Down(at)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let at = self.point_at(x, y);
        self.pointer_events.extend((button == MouseButton::Left).then_some(PointerEvent::Up(at)));
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        if self.held.insert(key) {
            self.pressed.push(key);
        }
        match key {
            KeyCode::Backspace => self.typed.push('\u{8}'),
            KeyCode::V if modifiers.ctrl || modifiers.logo => self.wants_paste = true,
            KeyCode::Insert if modifiers.shift => self.wants_paste = true,
            _ => {}
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.held.remove(&key);
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        // AltGr arrives as Ctrl with Alt on Windows; arrow keys arrive as private characters on macOS.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        if !is_shortcut
            && !character.is_control()
            && !('\u{e000}'..='\u{f8ff}').contains(&character)
        {
            self.typed.push(character);
        }
    }

    /// X11 reports any loss of focus this way. Releases would go unheard from here on.
    fn window_minimized_event(&mut self) {
        self.held.clear();
        self.pointer_events.push(PointerEvent::Lost);
    }
}
