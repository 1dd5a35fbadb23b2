//! What keys do in a text field. Ctrl is as on Windows and Linux, and Alt and Command as on a Mac.

use macroquad::input::KeyCode;
use macroquad::miniquad::KeyMods;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Type(char),
    Move(Stride),
    /// Moves the caret, and leaves the selection's other end where it is.
    Select(Stride),
    /// The selection or, with none, as far as this.
    Delete(Stride),
    SelectAll,
    Copy,
    Cut,
    Paste,
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Back(Unit),
    On(Unit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Grapheme,
    Word,
    Line,
}

impl Edit {
    pub const BACKSPACE: Self = Self::Delete(Stride::Back(Unit::Grapheme));

    pub(super) fn of_key(
        key: KeyCode,
        KeyMods { shift, ctrl, alt, logo }: KeyMods,
    ) -> Option<Self> {
        // AltGr arrives as Ctrl with Alt on Windows.
        let is_shortcut = logo || (ctrl && !alt);
        let unit = match (logo, ctrl || alt) {
            (true, _) => Unit::Line,
            (_, true) => Unit::Word,
            _ => Unit::Grapheme,
        };
        let go = if shift { Self::Select } else { Self::Move };
        Some(match key {
            KeyCode::A if is_shortcut => Self::SelectAll,
            KeyCode::C | KeyCode::Insert if is_shortcut => Self::Copy,
            KeyCode::X if is_shortcut => Self::Cut,
            KeyCode::V if is_shortcut => Self::Paste,
            KeyCode::Z if is_shortcut && shift => Self::Redo,
            KeyCode::Z if is_shortcut => Self::Undo,
            KeyCode::Y if is_shortcut => Self::Redo,
            KeyCode::Insert if shift => Self::Paste,
            KeyCode::Delete if shift => Self::Cut,
            KeyCode::Delete => Self::Delete(Stride::On(unit)),
            KeyCode::Backspace => Self::Delete(Stride::Back(unit)),
            KeyCode::Left => go(Stride::Back(unit)),
            KeyCode::Right => go(Stride::On(unit)),
            KeyCode::Home => go(Stride::Back(Unit::Line)),
            KeyCode::End => go(Stride::On(Unit::Line)),
            _ => return None,
        })
    }
}
