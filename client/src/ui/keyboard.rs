//! A keyboard on the screen, for typing with a gamepad or the mouse.

use glam::vec2;

use super::{Element, Role, centred, covering_panel};
use crate::input::Edit;
use crate::paint::{Layout, palette};
use crate::words::tr;

const ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:/"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cap {
    Character(char),
    Shift,
    Delete,
    Done,
}

#[derive(Debug, Default)]
pub(super) struct Keyboard {
    is_shifted: bool,
}

impl Keyboard {
    fn cased(&self, character: char) -> char {
        if self.is_shifted { character.to_ascii_uppercase() } else { character }
    }

    pub fn press(&mut self, cap: Cap) -> Option<Edit> {
        match cap {
            Cap::Character(character) => {
                let typed = Edit::Type(self.cased(character));
                self.is_shifted = false;
                return Some(typed);
            }
            Cap::Delete => return Some(Edit::BACKSPACE),
            Cap::Shift => self.is_shifted ^= true,
            Cap::Done => {}
        }
        None
    }

    pub fn describe(&self, Layout { area: sheet, .. }: &Layout) -> Element {
        let size = vec2(770.0, 350.0).min(sheet.size() * vec2(0.98, 0.6));
        let middle = vec2(sheet.center().x, sheet.bottom() * 0.98 - size.y / 2.0);
        let pitch = (size - 30.0) / vec2(10.0, 5.0);
        let key = |cap: Cap, label: String, column: f32, row: usize, width: f32| {
            let centre = middle + vec2(column - 4.5, row as f32 - 2.0) * pitch;
            Element::button(
                ("key", cap),
                label,
                centred(centre, width * pitch.x - 8.0, pitch.y - 8.0),
                cap,
            )
            .cycling()
        };
        let mut keys = Vec::new();
        for (row, characters) in ROWS.into_iter().enumerate() {
            for (column, character) in characters.chars().enumerate() {
                let label = self.cased(character).to_string();
                keys.push(key(Cap::Character(character), label, column as f32, row, 1.0));
            }
        }
        keys.extend([
            key(Cap::Shift, tr!("keyboard-shift"), 0.5, 4, 2.0),
            key(Cap::Character(' '), tr!("keyboard-space"), 3.5, 4, 4.0),
            key(Cap::Delete, tr!("keyboard-delete"), 6.5, 4, 2.0),
            key(Cap::Done, tr!("keyboard-done"), 8.5, 4, 2.0).coloured(palette::PINE).way_back(),
        ]);
        Element::new("keyboard", Role::Page, tr!("keyboard-label"))
            .painted(centred(middle, size.x, size.y), |canvas, board| {
                covering_panel(canvas, board.area)
            })
            .with(keys)
    }
}
