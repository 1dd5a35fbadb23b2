//! From a keycode and a keymap to a key by its place, and to the text that it types.

use macroquad::input::KeyCode::{self, *};
use macroquad::miniquad::{EventHandler, KeyMods};
use xkeysym::{Keysym, key};

use super::xkb::Composer;
use crate::input::{Devices, KeyLabels, TypingKey};

/// From a scancode to the keycode of X11 and xkbcommon.
pub const KEYCODE_OFFSET: u32 = 8;

/// The modifiers, as X11's mask, and the layout that is in use among those of the keymap.
#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub modifiers: u32,
    pub group: u32,
}

pub trait Keymap {
    fn keysym(&self, keycode: u32, state: State) -> Keysym;

    fn labels(&self, group: u32) -> KeyLabels {
        KeyLabels::new(|key| {
            let keycode = u32::from(key.scancode) + KEYCODE_OFFSET;
            let keysym = self.keysym(keycode, State { modifiers: 0, group });
            keysym.key_char().or_else(|| accent(keysym))
        })
    }
}

#[derive(Default)]
pub struct Keyboard {
    composer: Composer,
}

impl Keyboard {
    pub fn press(
        &mut self,
        keycode: u32,
        state: State,
        keymap: &dyn Keymap,
        devices: &mut Devices,
    ) {
        let (keysym, modifiers) = (keymap.keysym(keycode, state), modifiers(state));
        devices.key_down_event(key_code(keycode, keymap), modifiers, false);
        let text =
            self.composer.feed(keysym).unwrap_or_else(|| String::from_iter(keysym.key_char()));
        for character in text.chars() {
            devices.char_event(character, modifiers, false);
        }
    }

    pub fn release(&mut self, keycode: u32, keymap: &dyn Keymap, devices: &mut Devices) {
        devices.key_up_event(key_code(keycode, keymap), KeyMods::default());
    }

    /// An accent that was pressed in play must not end up in a name.
    pub fn forget_dead_keys(&mut self) {
        self.composer.reset();
    }
}

fn modifiers(State { modifiers, .. }: State) -> KeyMods {
    let has = |bit: u32| modifiers & (1 << bit) != 0;
    KeyMods { shift: has(0), ctrl: has(2), alt: has(3), logo: has(6) }
}

/// Other keys than the typing ones go by what the player has made of them, such as a Caps Lock that
/// is Escape.
fn key_code(keycode: u32, keymap: &dyn Keymap) -> KeyCode {
    if let Some(key) =
        TypingKey::all().find(|key| u32::from(key.scancode) + KEYCODE_OFFSET == keycode)
    {
        return key.place;
    }
    let keysym = keymap.keysym(keycode, State::default()).raw();
    NAMED_KEYS.iter().find(|(named, _)| *named == keysym).map_or(Unknown, |&(_, code)| code)
}

/// The keys that type no letter, as far as the game has a use for them.
#[rustfmt::skip]
const NAMED_KEYS: &[(u32, KeyCode)] = &[
    (key::space, Space), (key::Escape, Escape), (key::Return, Enter), (key::Tab, Tab),
    (key::BackSpace, Backspace), (key::Insert, Insert), (key::Delete, Delete),
    (key::Home, Home), (key::End, End), (key::Page_Up, PageUp), (key::Page_Down, PageDown),
    (key::Left, Left), (key::Right, Right), (key::Up, Up), (key::Down, Down),
    (key::Shift_L, LeftShift), (key::Control_L, LeftControl), (key::Alt_L, LeftAlt), (key::Meta_L, LeftAlt),
    (key::Shift_R, RightShift), (key::Control_R, RightControl), (key::Alt_R, RightAlt), (key::Meta_R, RightAlt),
    (key::ISO_Level3_Shift, RightAlt), (key::Mode_switch, RightAlt),
    (key::F1, F1), (key::F2, F2), (key::F3, F3), (key::F4, F4), (key::F5, F5), (key::F6, F6),
    (key::F7, F7), (key::F8, F8), (key::F9, F9), (key::F10, F10), (key::F11, F11), (key::F12, F12),
    (key::KP_Insert, Kp0), (key::KP_End, Kp1), (key::KP_Down, Kp2), (key::KP_Next, Kp3), (key::KP_Left, Kp4),
    (key::KP_Begin, Kp5), (key::KP_Right, Kp6), (key::KP_Home, Kp7), (key::KP_Up, Kp8), (key::KP_Prior, Kp9),
    (key::KP_Delete, KpDecimal), (key::KP_Divide, KpDivide), (key::KP_Multiply, KpMultiply),
    (key::KP_Subtract, KpSubtract), (key::KP_Add, KpAdd), (key::KP_Enter, KpEnter),
];

/// What is printed on a dead key. These are the modifier letters, which no key types by itself.
fn accent(keysym: Keysym) -> Option<char> {
    match keysym {
        Keysym::dead_grave => Some('ˋ'),
        Keysym::dead_acute => Some('´'),
        Keysym::dead_circumflex => Some('ˆ'),
        Keysym::dead_tilde => Some('˜'),
        Keysym::dead_diaeresis => Some('¨'),
        _ => None,
    }
}
