//! Which keys and buttons do what.

use std::collections::BTreeMap;
use std::fmt;

use macroquad::input::KeyCode::{self, *};
use serde::{Deserialize, Serialize};

use super::{Button, KeyLabels, PadButton, PadId};
use crate::words::{self, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Left,
    Right,
    Run,
    Jump,
    Throw,
    Wave,
    Cheer,
    Dance,
    Bow,
}

impl Action {
    pub const ALL: [Self; 9] = [
        Self::Left,
        Self::Right,
        Self::Run,
        Self::Jump,
        Self::Throw,
        Self::Wave,
        Self::Cheer,
        Self::Dance,
        Self::Bow,
    ];
    /// The actions that are emotes, with their names on the wire and in `assets/emotes.toml`.
    pub const EMOTES: [(Self, &str); 4] =
        [(Self::Wave, "wave"), (Self::Cheer, "cheer"), (Self::Dance, "dance"), (Self::Bow, "bow")];

    pub fn title(self) -> String {
        match self {
            Self::Left => tr!("action-left"),
            Self::Right => tr!("action-right"),
            Self::Run => tr!("action-run"),
            Self::Jump => tr!("action-jump"),
            Self::Throw => tr!("action-throw"),
            Self::Wave => tr!("action-wave"),
            Self::Cheer => tr!("action-cheer"),
            Self::Dance => tr!("action-dance"),
            Self::Bow => tr!("action-bow"),
        }
    }

    /// The left hand's keys, the right hand's, and a gamepad's buttons.
    const fn usual(self) -> ([&'static [KeyCode]; 2], &'static [PadButton]) {
        match self {
            Self::Left => ([&[A], &[Left]], &[PadButton::Left]),
            Self::Right => ([&[D], &[Right]], &[PadButton::Right]),
            Self::Run => ([&[LeftShift], &[RightShift]], &[PadButton::Shoulder, PadButton::East]),
            Self::Jump => ([&[Space, W], &[Up]], &[PadButton::South]),
            Self::Throw => ([&[S], &[Down]], &[PadButton::West]),
            Self::Wave => ([&[Key1], &[Key7]], &[PadButton::North, PadButton::LookLeft]),
            Self::Cheer => ([&[Key2], &[Key8]], &[PadButton::LookUp]),
            Self::Dance => ([&[Key3], &[Key9]], &[PadButton::LookRight]),
            Self::Bow => ([&[Key4], &[Key0]], &[PadButton::LookDown]),
        }
    }
}

/// One half of the keyboard. A player who has it to themselves uses both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hand {
    Left,
    Right,
}

/// Escape, Enter, Tab and the function keys belong to the menus.
#[rustfmt::skip]
const BINDABLE: &[KeyCode] = &[
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
    Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9, KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd,
    Space, Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, Backslash,
    RightBracket, GraveAccent, World1, World2, Backspace, Insert, Delete, PageUp, PageDown, Home, End,
    Left, Right, Up, Down, LeftShift, LeftControl, LeftAlt, RightShift, RightControl, RightAlt,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(pub(super) KeyCode);

impl Key {
    pub fn new(code: KeyCode) -> Option<Self> {
        BINDABLE.contains(&code).then_some(Self(code))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        BINDABLE.iter().copied().map(Self)
    }

    /// What this keyboard has written on it.
    pub fn label(self, labels: &KeyLabels) -> String {
        labels.shown(self.0).map_or_else(|| words::key(&self.to_string()), String::from)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(format!("{:?}", self.0).trim_start_matches("Key"))
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let wanted = name.replace([' ', '-', '_'], "");
        let found = Self::all().find(|key| key.to_string().eq_ignore_ascii_case(&wanted));
        found.ok_or_else(|| tr!("keys-unknown", name = format!("{name:?}")))
    }
}

type KeySet = BTreeMap<Action, Vec<Key>>;

/// An action that a file leaves out has its usual keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Bindings {
    left_hand: KeySet,
    right_hand: KeySet,
}

/// One player's controls.
#[derive(Clone, Debug, Default)]
pub struct Scheme {
    pub buttons: Vec<(Action, Button)>,
    pub has_mouse: bool,
}

impl Scheme {
    pub fn of_pad(pad: PadId) -> Self {
        let buttons = Action::ALL.into_iter().flat_map(|action| {
            let (_, buttons) = action.usual();
            buttons.iter().map(move |&button| (action, Button::Pad(pad, button)))
        });
        Self { buttons: buttons.collect(), has_mouse: false }
    }

    pub fn any(&self, action: Action, test: impl Fn(Button) -> bool) -> bool {
        self.buttons.iter().any(|&(bound, button)| bound == action && test(button))
    }
}

impl Bindings {
    pub fn keys(&self, hand: Hand, action: Action) -> Vec<Key> {
        let set = if hand == Hand::Left { &self.left_hand } else { &self.right_hand };
        let (usual, _) = action.usual();
        let usual = || usual[hand as usize].iter().copied().map(Key).collect();
        set.get(&action).cloned().unwrap_or_else(usual)
    }

    /// What a key does now.
    pub fn use_of(&self, key: Key) -> Option<(Hand, Action)> {
        let mut uses = [Hand::Left, Hand::Right]
            .into_iter()
            .flat_map(|hand| Action::ALL.map(|action| (hand, action)));
        uses.find(|&(hand, action)| self.keys(hand, action).contains(&key))
    }

    /// An action that would be left with no key gets this one's old keys in exchange.
    pub fn bind(&mut self, hand: Hand, action: Action, key: Key) {
        let freed: Vec<_> = self.keys(hand, action).into_iter().filter(|&old| old != key).collect();
        for other_hand in [Hand::Left, Hand::Right] {
            for other in Action::ALL {
                let mut keys = self.keys(other_hand, other);
                if keys.extract_if(.., |bound| *bound == key).count() > 0 {
                    let keys = if keys.is_empty() { freed.clone() } else { keys };
                    self.set(other_hand).insert(other, keys);
                }
            }
        }
        self.set(hand).insert(action, vec![key]);
    }

    /// Puts the second key of each pair for the first. Bindings that are all as usual stay so, and
    /// any others move whole, since the keys that were chosen were chosen around the rest.
    pub fn renamed(&self, pairs: &[(KeyCode, KeyCode)]) -> Self {
        if *self == Self::default() || pairs.is_empty() {
            return self.clone();
        }
        let rename =
            |Key(key)| Key(pairs.iter().find(|pair| pair.0 == key).map_or(key, |pair| pair.1));
        let renamed = |hand| {
            Action::ALL
                .map(|action| (action, self.keys(hand, action).into_iter().map(rename).collect()))
                .into()
        };
        Self { left_hand: renamed(Hand::Left), right_hand: renamed(Hand::Right) }
    }

    fn set(&mut self, hand: Hand) -> &mut KeySet {
        if hand == Hand::Left { &mut self.left_hand } else { &mut self.right_hand }
    }

    /// The mouse and the touch screen go with the right hand.
    pub fn scheme(&self, hands: &[Hand]) -> Scheme {
        let (mut buttons, has_mouse) = (Vec::new(), hands.contains(&Hand::Right));
        for action in Action::ALL {
            let keys = hands.iter().flat_map(|&hand| self.keys(hand, action));
            buttons.extend(keys.map(|key| (action, Button::Key(key.0))));
            buttons.extend(has_mouse.then_some((action, Button::Touch(action))));
        }
        Scheme { buttons, has_mouse }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binding_a_key_that_is_in_use_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(Hand::Left, Action::Run, Key(Up));
        bindings.bind(Hand::Left, Action::Throw, Key(W));
        let keys =
            [(Hand::Left, Action::Run), (Hand::Right, Action::Jump), (Hand::Left, Action::Jump)];
        assert_eq!(
            keys.map(|(hand, action)| bindings.keys(hand, action)),
            [[Key(Up)], [Key(LeftShift)], [Key(Space)]]
        );
    }
}
