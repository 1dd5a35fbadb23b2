//! The state of the keyboard, the mouse, fingers and gamepads, rebuilt from the window's own events.
//!
//! macroquad's queries lose the order of events within a frame, and miss the first press of a key
//! that was released while the window was unfocused.

use std::collections::HashSet;

use glam::{Vec2, vec2};
use macroquad::input::{KeyCode, MouseButton};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::{Action, Edit, Fingers, KeyLabels, PadButton, PadEvent, PadId};
use crate::viewport::Layout;

/// A phone's Back, and Go on its keyboard. They must not take the stick and the buttons away.
const PHONE_KEYS: [KeyCode; 3] = [KeyCode::Escape, KeyCode::Enter, KeyCode::KpEnter];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    Key(KeyCode),
    Pad(PadId, PadButton),
    Touch(Action),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// Or the mouse.
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

/// What works a menu, from the keyboard or from any gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Left,
    Right,
    Up,
    Down,
    Accept,
    Back,
    /// These two are safe over the arena, where the others also move a player.
    Start,
    Options,
}

impl Nav {
    fn is(self, button: Button) -> bool {
        let (keys, on_a_pad): (&[_], _) = match self {
            Self::Left => (&[KeyCode::Left], PadButton::Left),
            Self::Right => (&[KeyCode::Right], PadButton::Right),
            Self::Up => (&[KeyCode::Up], PadButton::Up),
            Self::Down => (&[KeyCode::Down], PadButton::Down),
            Self::Accept => (&[KeyCode::Enter, KeyCode::KpEnter], PadButton::South),
            Self::Back => (&[KeyCode::Escape], PadButton::East),
            Self::Start => (&[KeyCode::Enter, KeyCode::KpEnter], PadButton::Start),
            Self::Options => (&[], PadButton::Select),
        };
        match button {
            Button::Key(key) => keys.contains(&key),
            Button::Pad(_, button) => button == on_a_pad,
            Button::Touch(_) => false,
        }
    }
}

/// Positions are in the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerEvent {
    Down(Vec2),
    Up(Vec2),
    /// The window has lost the focus, and no `Up` may come.
    Lost,
}

#[derive(Default)]
pub struct Devices {
    pub layout: Layout,
    pub labels: KeyLabels,
    held: HashSet<Button>,
    /// This frame's presses, in order.
    pub pressed: Vec<Button>,
    unplugged: HashSet<PadId>,
    /// What the latest press was on.
    pub in_use: Device,
    pub fingers: Fingers,
    /// What this frame's keys would do in a text field.
    pub edits: Vec<Edit>,
    /// During this frame.
    pub has_lost_focus: bool,
    pub pointer: Vec2,
    pub pointer_moved: bool,
    pub pointer_events: Vec<PointerEvent>,
    /// How far the wheel has turned away from the player in this frame, up to one notch either way.
    pub wheel: f32,
    /// Whether the mouse's middle and right ones are held.
    other_buttons: [bool; 2],
}

impl Devices {
    pub fn new(layout: Layout) -> Self {
        Self { layout, pointer: Vec2::NEG_ONE, ..Self::default() }
    }

    /// Forgets the last frame's events. The new ones follow through [`EventHandler`].
    pub fn begin_frame(&mut self, layout: Layout) {
        self.layout = layout;
        self.has_lost_focus = false;
        self.forget_presses();
    }

    pub fn forget_presses(&mut self) {
        self.pressed.clear();
        self.edits.clear();
        (self.pointer_moved, self.wheel) = (false, 0.0);
        self.pointer_events.clear();
    }

    pub fn pad_event(&mut self, pad: PadId, event: PadEvent) {
        match event {
            PadEvent::Pressed(button) => {
                self.unplugged.remove(&pad);
                self.press(Button::Pad(pad, button));
            }
            PadEvent::Released(button) => {
                self.held.remove(&Button::Pad(pad, button));
            }
            PadEvent::Unplugged => {
                self.unplugged.insert(pad);
                self.held.retain(|held| !matches!(held, Button::Pad(owner, _) if *owner == pad));
            }
        }
    }

    fn press(&mut self, button: Button) {
        self.in_use = match button {
            Button::Key(key) if self.in_use == Device::Touch && PHONE_KEYS.contains(&key) => {
                Device::Touch
            }
            Button::Key(_) => Device::Keyboard,
            Button::Pad(..) => Device::Gamepad,
            Button::Touch(_) => Device::Touch,
        };
        if self.held.insert(button) {
            self.pressed.push(button);
        }
    }

    /// During this frame, or for as long as a button is held.
    pub fn are_in_use(&self) -> bool {
        self.pointer_moved
            || self.wheel != 0.0
            || !(self.held.is_empty() && self.pressed.is_empty() && self.pointer_events.is_empty())
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.held.contains(&button)
    }

    /// The mouse's middle or right one.
    pub fn is_other_button_held(&self) -> bool {
        self.other_buttons.contains(&true)
    }

    pub fn is_shifted(&self) -> bool {
        [KeyCode::LeftShift, KeyCode::RightShift].iter().any(|&key| self.is_held(Button::Key(key)))
    }

    pub fn was_pressed(&self, key: KeyCode) -> bool {
        self.pressed.contains(&Button::Key(key))
    }

    pub fn nav(&self, nav: Nav) -> bool {
        self.pressed.iter().any(|&button| nav.is(button))
    }

    pub fn is_plugged_in(&self, pad: PadId) -> bool {
        !self.unplugged.contains(&pad)
    }

    pub fn is_pointer_inside(&self) -> bool {
        let pixel = self.layout.picture.to_pixels(self.pointer);
        pixel.min_element() >= -0.5 && pixel.cmple(self.layout.picture.pixels).all()
    }

    fn point_at(&mut self, x: f32, y: f32) -> Vec2 {
        self.pointer = self.layout.picture.to_picture(vec2(x, y));
        self.pointer
    }

    fn set_mouse_button(&mut self, button: MouseButton, is_down: bool, at: Vec2) {
        match button {
            MouseButton::Left if is_down => self.pointer_events.push(PointerEvent::Down(at)),
            MouseButton::Left => self.pointer_events.push(PointerEvent::Up(at)),
            MouseButton::Middle => self.other_buttons[0] = is_down,
            MouseButton::Right => self.other_buttons[1] = is_down,
            MouseButton::Unknown => {}
        }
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
        self.in_use = Device::Keyboard;
        let at = self.point_at(x, y);
        self.set_mouse_button(button, true, at);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let at = self.point_at(x, y);
        self.set_mouse_button(button, false, at);
    }

    /// Systems disagree on what a notch counts for, but none has it below 1.
    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if y.is_finite() {
            self.wheel = (self.wheel + y).clamp(-1.0, 1.0);
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let place = self.layout.sheet.to_picture(vec2(x, y));
        let mut begins = phase == TouchPhase::Started;
        if begins {
            // A pen that only hovers is not in use.
            self.in_use = Device::Touch;
            self.fingers.put_down(id, place);
        } else if self.fingers.slide(id, place) {
            // The aim that the button began is called off.
            self.pointer_events.push(PointerEvent::Lost);
            begins = true;
        }
        if self.fingers.is_pointer(id) {
            let at = self.point_at(x, y);
            self.pointer_moved = true;
            self.pointer_events.extend(begins.then_some(PointerEvent::Down(at)));
            self.pointer_events.extend(match phase {
                TouchPhase::Ended => Some(PointerEvent::Up(at)),
                TouchPhase::Cancelled => Some(PointerEvent::Lost),
                TouchPhase::Started | TouchPhase::Moved => None,
            });
        }
        if matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            self.fingers.lift(id);
        }
        for action in Action::ALL {
            if self.fingers.holds(action) {
                self.press(Button::Touch(action));
            } else {
                self.held.remove(&Button::Touch(action));
            }
        }
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        self.press(Button::Key(key));
        self.edits.extend(Edit::of_key(self.labels.for_shortcuts(key), modifiers));
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.held.remove(&Button::Key(key));
        // A Mac reports no other key's release while Command is held.
        if matches!(key, KeyCode::LeftSuper | KeyCode::RightSuper) {
            self.held.retain(|held| !matches!(held, Button::Key(_)));
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        // AltGr arrives as Ctrl with Alt on Windows; arrow keys arrive as private characters on macOS.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        let is_private = ('\u{e000}'..='\u{f8ff}').contains(&character);
        if !is_shortcut && !is_private && !character.is_control() {
            self.edits.push(Edit::Type(character));
        }
    }

    /// X11 reports any loss of focus this way. Releases would go unheard from here on.
    fn window_minimized_event(&mut self) {
        self.held.retain(|held| matches!(held, Button::Pad(..)));
        self.fingers.lift_all();
        (self.has_lost_focus, self.other_buttons) = (true, [false; 2]);
        self.pointer_events.push(PointerEvent::Lost);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phones_own_keys_and_a_hovering_pen_do_not_change_the_device_in_use() {
        let mut devices = Devices::default();
        devices.touch_event(TouchPhase::Moved, 1, 5.0, 5.0);
        assert_eq!(devices.in_use, Device::Keyboard);
        devices.touch_event(TouchPhase::Started, 1, 5.0, 5.0);
        for key in [KeyCode::Enter, KeyCode::Escape] {
            devices.key_down_event(key, KeyMods::default(), false);
            assert!(devices.in_use == Device::Touch && devices.was_pressed(key));
        }
        devices.key_down_event(KeyCode::Left, KeyMods::default(), false);
        assert_eq!(devices.in_use, Device::Keyboard);
    }

    #[test]
    fn each_mouse_button_is_held_until_its_own_release_in_any_order() {
        use MouseButton::{Left, Middle, Right};
        for order in [[Left, Middle, Right], [Right, Left, Middle], [Middle, Right, Left]] {
            let mut devices = Devices::default();
            for button in [Right, Middle, Left] {
                devices.mouse_button_down_event(button, 5.0, 5.0);
            }
            for (count, button) in (1..).zip(order) {
                devices.mouse_button_up_event(button, 5.0, 5.0);
                let (released, held) = order.split_at(count);
                assert_eq!(devices.is_other_button_held(), held.iter().any(|&it| it != Left));
                assert_eq!(devices.pointer_events.len(), 1 + usize::from(released.contains(&Left)));
            }
        }
    }

    #[test]
    fn a_key_whose_release_command_has_hidden_is_let_go_with_it() {
        let mut devices = Devices::default();
        for key in [KeyCode::A, KeyCode::LeftSuper] {
            devices.key_down_event(key, KeyMods::default(), false);
        }
        devices.key_up_event(KeyCode::LeftSuper, KeyMods::default());
        assert!(!devices.is_held(Button::Key(KeyCode::A)));
    }
}
