//! Telling a player what to press.

use macroquad::input::KeyCode::{Left, LeftShift, Right, RightShift};

use super::{Action, Bindings, Hand, Key, KeyLabels};
use crate::words::{self, tr};

#[derive(Clone, Copy)]
pub struct KeyNames<'a> {
    pub bindings: &'a Bindings,
    pub labels: &'a KeyLabels,
}

impl KeyNames<'_> {
    /// Every key that one half of the keyboard has for an action.
    pub fn of(self, hand: Hand, action: Action) -> Vec<String> {
        self.bindings.keys(hand, action).into_iter().map(|key| key.label(self.labels)).collect()
    }

    /// In few words, for a player with these halves of the keyboard or, with none, a gamepad.
    /// [`Action::Left`] stands for moving either way.
    pub fn for_hands(self, hands: &[Hand], action: Action) -> String {
        if hands.is_empty() {
            return on_a_pad(action);
        }
        let keys = hands.iter().filter_map(|&hand| self.first(hand, action));
        if keys.eq([Key(RightShift), Key(LeftShift)]) && action != Action::Left {
            return tr!("keys-both-shifts");
        }
        let names: Vec<_> = hands.iter().filter_map(|&hand| self.for_hand(hand, action)).collect();
        words::either(&names)
    }

    fn first(self, hand: Hand, action: Action) -> Option<Key> {
        self.bindings.keys(hand, action).first().copied()
    }

    fn for_hand(self, hand: Hand, action: Action) -> Option<String> {
        let label = |key: Key| key.label(self.labels);
        let rightwards = self.first(hand, Action::Right).filter(|_| action == Action::Left);
        Some(match (self.first(hand, action)?, rightwards) {
            (key, None) => label(key),
            (Key(Left), Some(Key(Right))) => tr!("keys-arrows"),
            (left, Some(right)) => tr!("keys-pair", left = label(left), right = label(right)),
        })
    }
}

fn on_a_pad(action: Action) -> String {
    match action {
        Action::Left | Action::Right => tr!("pad-stick"),
        Action::Run => tr!("pad-shoulder"),
        Action::Jump => tr!("pad-south"),
        Action::Throw => tr!("pad-west"),
        Action::Wave | Action::Cheer | Action::Dance | Action::Bow => tr!("pad-right-stick"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_named_as_this_keyboard_has_them_and_in_few_words() {
        let names = KeyNames { bindings: &Bindings::default(), labels: &KeyLabels::french() };
        let all = |hands: &[Hand]| {
            [Action::Left, Action::Run, Action::Jump].map(|action| names.for_hands(hands, action))
        };
        assert_eq!(all(&[Hand::Right, Hand::Left]), ["arrows or Q D", "Shift", "Up or Space"]);
        assert_eq!(all(&[Hand::Left]), ["Q D", "LeftShift", "Space"]);
        assert_eq!(all(&[]), ["stick", "shoulder", "A"]);
    }
}
