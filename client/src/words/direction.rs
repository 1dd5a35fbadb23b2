//! Scripts that run from the right, and the marks that keep a name from disturbing the sentence around it.

pub const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
pub const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

/// Hebrew, Arabic and their neighbours, and their presentation forms.
pub fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

pub fn has_right_to_left(text: &str) -> bool {
    text.contains(is_right_to_left)
}

pub fn is_an_isolation_mark(character: char) -> bool {
    matches!(character, FIRST_STRONG_ISOLATE | POP_ISOLATE)
}

pub(super) fn isolated(text: &str) -> String {
    format!("{FIRST_STRONG_ISOLATE}{text}{POP_ISOLATE}")
}
