//! Joins the window library's events with the system's own.

use glam::vec2;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton, clear_input_queue};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::native::Native;
use crate::input::Devices;

pub struct Events {
    subscriber: usize,
    button: Button,
}

/// The state of the mouse's left button.
#[derive(Clone, Copy, PartialEq)]
enum Button {
    Up,
    Down,
    /// The system says that it is up. The library may yet report the release, with the place where it happened.
    ProbablyUp,
}

impl Events {
    pub fn subscribe() -> Self {
        Self { subscriber: register_input_subscriber(), button: Button::Up }
    }

    pub fn read(&mut self, native: &mut dyn Native, devices: &mut Devices) {
        let mut filter = Filter { native, devices, button: &mut self.button };
        repeat_all_miniquad_input(&mut filter, self.subscriber);
        clear_input_queue();
        native.poll(devices);
        if self.button != Button::Up {
            self.follow_drag(native, devices);
        }
    }

    /// The library lets go of the pointer on every frame, and hears nothing from outside the window.
    fn follow_drag(&mut self, native: &dyn Native, devices: &mut Devices) {
        let Some(pointer) = native.pointer() else { return };
        let (x, y) = pointer.pixel.into();
        let is_outside = pointer.pixel.min_element() < 0.0
            || pointer.pixel.cmpgt(devices.layout.picture.pixels).any();
        if is_outside {
            devices.mouse_motion_event(x, y);
        }
        self.button = match self.button {
            _ if pointer.is_pressed => Button::Down,
            Button::Down => Button::ProbablyUp,
            Button::ProbablyUp | Button::Up => {
                devices.mouse_button_up_event(MouseButton::Left, x, y);
                Button::Up
            }
        };
    }
}

struct Filter<'a> {
    native: &'a mut dyn Native,
    devices: &'a mut Devices,
    button: &'a mut Button,
}

impl EventHandler for Filter<'_> {
    fn update(&mut self) {}
    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.devices.mouse_motion_event(x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            if self.native.take_press(vec2(x, y)) {
                return;
            }
            *self.button = Button::Down;
        }
        self.devices.mouse_button_down_event(button, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button != MouseButton::Left || std::mem::replace(self.button, Button::Up) != Button::Up {
            self.devices.mouse_button_up_event(button, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.devices.mouse_wheel_event(x, y);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.devices.touch_event(phase, id, x, y);
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        if !self.native.reads_keys() {
            self.devices.key_down_event(key, modifiers, is_repeat);
        } else if is_repeat {
            self.native.repeat_key(self.devices);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, modifiers: KeyMods) {
        if !self.native.reads_keys() {
            self.devices.key_up_event(key, modifiers);
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, is_repeat: bool) {
        if !self.native.reads_keys() {
            self.devices.char_event(character, modifiers, is_repeat);
        }
    }

    fn window_minimized_event(&mut self) {
        if !self.native.reads_keys() {
            self.devices.window_minimized_event();
        }
    }
}
