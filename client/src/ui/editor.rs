//! The caret and the selection in a line of text, and what each edit does to them.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::input::{Edit, Stride, Unit};

const MAX_UNDOS: usize = 100;

/// Places are in bytes, and always between graphemes.
#[derive(Debug)]
pub(super) struct Editor {
    pub caret: usize,
    /// The selection's other end.
    pub anchor: usize,
    /// The text and the caret before each change.
    undos: Vec<(String, usize)>,
}

impl Default for Editor {
    /// At the end of any text.
    fn default() -> Self {
        Self { caret: usize::MAX, anchor: usize::MAX, undos: Vec::new() }
    }
}

/// Every place at which the caret can be.
pub(super) fn stops(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    text.grapheme_indices(true).map(|(start, _)| start).chain([text.len()])
}

fn is_in_a_word(grapheme: &str) -> bool {
    grapheme.starts_with(|first: char| {
        first.is_alphanumeric() || !(first.is_ascii() || first.is_whitespace())
    })
}

/// The bytes that one `unit` takes from the start of `graphemes`.
fn length<'a>(mut graphemes: impl Iterator<Item = &'a str> + Clone, unit: Unit) -> usize {
    let gap = graphemes.clone().take_while(|next| !is_in_a_word(next)).count();
    match unit {
        Unit::Grapheme => graphemes.next().map_or(0, str::len),
        Unit::Word => {
            let taken = graphemes
                .enumerate()
                .take_while(|(index, next)| *index < gap || is_in_a_word(next));
            taken.map(|(_, grapheme)| grapheme.len()).sum()
        }
        Unit::Line => graphemes.map(str::len).sum(),
    }
}

impl Editor {
    /// For a text that may have been changed from outside.
    pub fn fit(&mut self, text: &str) {
        for place in [&mut self.caret, &mut self.anchor] {
            *place = stops(text).find(|stop| stop >= place).unwrap_or(text.len());
        }
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn move_to(&mut self, place: usize) {
        self.caret = place;
        self.anchor = place;
    }

    pub fn select_word(&mut self, text: &str) {
        let word = |graphemes: &mut dyn Iterator<Item = &str>| -> usize {
            graphemes.take_while(|next| is_in_a_word(next)).map(str::len).sum()
        };
        let (before, after) = text.split_at(self.caret);
        self.anchor = self.caret - word(&mut before.graphemes(true).rev());
        self.caret += word(&mut after.graphemes(true));
    }

    fn after(&self, stride: Stride, text: &str) -> usize {
        let (before, after) = text.split_at(self.caret);
        match stride {
            Stride::Back(unit) => self.caret - length(before.graphemes(true).rev(), unit),
            Stride::On(unit) => self.caret + length(after.graphemes(true), unit),
        }
    }

    /// Returns any text for the clipboard. A paste goes to [`Self::insert`] instead.
    pub fn apply(&mut self, edit: Edit, text: &mut String, max_chars: usize) -> Option<String> {
        let selection = self.selection();
        let selected = (!selection.is_empty()).then(|| text[selection.clone()].to_owned());
        match (edit, &selected) {
            (Edit::Type(character), _) => self.insert(&character.to_string(), text, max_chars),
            (Edit::Move(Stride::Back(Unit::Grapheme)), Some(_)) => self.move_to(selection.start),
            (Edit::Move(Stride::On(Unit::Grapheme)), Some(_)) => self.move_to(selection.end),
            (Edit::Move(stride), _) => self.move_to(self.after(stride, text)),
            (Edit::Select(stride), _) => self.caret = self.after(stride, text),
            (Edit::Delete(_) | Edit::Cut, Some(_)) => self.insert("", text, max_chars),
            (Edit::Delete(stride), None) => {
                self.anchor = self.after(stride, text);
                self.insert("", text, max_chars);
            }
            (Edit::SelectAll, _) => (self.anchor, self.caret) = (0, text.len()),
            (Edit::Undo, _) => {
                let (before, caret) = self.undos.pop()?;
                *text = before;
                self.move_to(caret);
            }
            (Edit::Copy | Edit::Cut | Edit::Paste | Edit::Redo, _) => {}
        }
        selected.filter(|_| matches!(edit, Edit::Copy | Edit::Cut))
    }

    /// Puts as much of `new` as there is room for in place of the selection, as one line.
    pub fn insert(&mut self, new: &str, text: &mut String, max_chars: usize) {
        let selection = self.selection();
        let kept = text.chars().count() - text[selection.clone()].chars().count();
        let mut room = max_chars.saturating_sub(kept);
        let mut fitting = String::new();
        for grapheme in new.graphemes(true) {
            let Some(left) = room.checked_sub(grapheme.chars().count()) else { break };
            room = left;
            fitting.push_str(if grapheme.starts_with(char::is_control) { " " } else { grapheme });
        }
        if fitting.is_empty() && selection.is_empty() {
            return;
        }
        if self.undos.len() == MAX_UNDOS {
            self.undos.remove(0);
        }
        self.undos.push((text.clone(), self.caret));
        text.replace_range(selection.clone(), &fitting);
        self.move_to(selection.start + fitting.len());
        self.fit(text);
    }
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode::{self, *};
    use macroquad::miniquad::{EventHandler, KeyMods};

    use super::*;
    use crate::input::Devices;

    const NONE: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..NONE };
    const SHIFT: KeyMods = KeyMods { shift: true, ..NONE };

    /// The text after these keys and then an asterisk, and what was copied.
    fn after(text: &str, keys: &[(KeyMods, KeyCode)]) -> (String, String) {
        let (mut text, mut editor, mut devices) =
            (text.to_owned(), Editor::default(), Devices::default());
        editor.fit(&text);
        for &(modifiers, key) in keys {
            devices.key_down_event(key, modifiers, false);
        }
        devices.char_event('*', NONE, false);
        let copied =
            devices.edits.iter().filter_map(|&edit| editor.apply(edit, &mut text, 99)).collect();
        (text, copied)
    }

    #[test]
    fn keys_move_select_and_delete_by_grapheme_word_and_line() {
        let (command, both) = (KeyMods { logo: true, ..NONE }, KeyMods { shift: true, ..CTRL });
        for (keys, expected) in [
            (&[(NONE, Backspace)][..], "Zoe\u{308} van-Dam *"),
            (&[(NONE, Left)], "Zoe\u{308} van-Dam *🇳🇴"),
            (&[(NONE, Home), (NONE, Delete)], "*oe\u{308} van-Dam 🇳🇴"),
            (&[(NONE, Home), (CTRL, Right), (NONE, Backspace)], "Zo* van-Dam 🇳🇴"),
            (&[(CTRL, Backspace), (CTRL, Backspace)], "Zoe\u{308} van-*"),
            (&[(both, Left), (both, Left), (NONE, Left)], "Zoe\u{308} van-*Dam 🇳🇴"),
            (&[(NONE, Left), (SHIFT, Home)], "*🇳🇴"),
            (&[(CTRL, A)], "*"),
            (&[(command, Backspace)], "*"),
            (&[(CTRL, A), (NONE, Delete), (CTRL, Z), (NONE, Right)], "Zoe\u{308} van-Dam 🇳🇴*"),
        ] {
            assert_eq!(
                after("Zoe\u{308} van-Dam 🇳🇴", keys),
                (expected.to_owned(), String::new()),
                "{keys:?}"
            );
        }
    }

    #[test]
    fn only_a_selection_is_copied_or_cut() {
        assert_eq!(after("Ada", &[(CTRL, C), (CTRL, X)]), ("Ada*".into(), "".into()));
        assert_eq!(
            after("Ada", &[(SHIFT, Left), (CTRL, X), (NONE, Home)]),
            ("*Ad".into(), "a".into())
        );
    }

    #[test]
    fn a_paste_is_one_line_and_is_cut_between_graphemes() {
        let (mut text, mut editor) = (String::new(), Editor::default());
        editor.fit(&text);
        editor.insert("a\nb🇳🇴🇳🇴", &mut text, 6);
        assert_eq!(text, "a b🇳🇴");
        editor.move_to(2);
        editor.select_word(&text);
        assert_eq!(&text[editor.selection()], "b🇳🇴");
    }
}
