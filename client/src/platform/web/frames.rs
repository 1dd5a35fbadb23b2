//! Runs the game's frames, and keeps the canvas's events for them.
//!
//! It takes both straight from miniquad, which macroquad is built on. The rest of macroquad would
//! load a font and a set of widgets that the game never uses, at a third of a phone's start.

use std::cell::RefCell;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::input::Devices;

/// Far more than come between two frames.
const MAX_WAITING_EVENTS: usize = 4096;

type Event = Box<dyn FnOnce(&mut Devices)>;

thread_local! {
    static EVENTS: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

fn keep(event: impl FnOnce(&mut Devices) + 'static) {
    EVENTS.with_borrow_mut(|events| {
        if events.len() < MAX_WAITING_EVENTS {
            events.push(Box::new(event));
        }
    });
}

pub fn pass_events(devices: &mut Devices) {
    EVENTS.take().into_iter().for_each(|event| event(devices));
}

/// What runs a frame.
pub struct Frames(pub Box<dyn FnMut()>);

impl EventHandler for Frames {
    fn update(&mut self) {}

    fn draw(&mut self) {
        (self.0)();
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        keep(move |devices| devices.mouse_motion_event(x, y));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        keep(move |devices| devices.mouse_wheel_event(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        keep(move |devices| devices.mouse_button_down_event(button, x, y));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        keep(move |devices| devices.mouse_button_up_event(button, x, y));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        keep(move |devices| devices.touch_event(phase, id, x, y));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, is_repeat: bool) {
        keep(move |devices| devices.char_event(character, modifiers, is_repeat));
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        keep(move |devices| devices.key_down_event(key, modifiers, is_repeat));
    }

    fn key_up_event(&mut self, key: KeyCode, modifiers: KeyMods) {
        keep(move |devices| devices.key_up_event(key, modifiers));
    }

    fn window_minimized_event(&mut self) {
        keep(|devices| devices.window_minimized_event());
    }
}
