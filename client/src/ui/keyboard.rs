//! A keyboard on the screen, for typing with a gamepad or the mouse.

use glam::vec2;
use macroquad::math::Rect;

use super::{Form, Widget, centred, panel};
use crate::input::{Devices, Edit};
use crate::paint::{Canvas, Layout, palette};

const ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:/"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cap {
    Character(char),
    Shift,
    Delete,
    Done,
}

#[derive(Debug, Default)]
pub(super) struct Keyboard {
    pub is_done: bool,
    is_shifted: bool,
    form: Form<Cap>,
}

fn board(Layout { area, .. }: &Layout) -> Rect {
    let size = vec2(770.0, 350.0).min(area.size() * vec2(0.98, 0.6));
    centred(vec2(area.center().x, area.bottom() * 0.98 - size.y / 2.0), size.x, size.y)
}

impl Keyboard {
    pub fn update(&mut self, devices: &Devices) -> Option<Edit> {
        let area = |column: f32, row: usize, width: f32| {
            let board = board(&devices.layout);
            let pitch = (board.size() - 30.0) / vec2(10.0, 5.0);
            let centre = board.center() + vec2(column - 4.5, row as f32 - 2.0) * pitch;
            centred(centre, width * pitch.x - 8.0, pitch.y - 8.0)
        };
        let is_shifted = self.is_shifted;
        let case =
            |character: char| if is_shifted { character.to_ascii_uppercase() } else { character };
        let mut caps = Vec::new();
        for (row, characters) in ROWS.into_iter().enumerate() {
            for (column, character) in characters.chars().enumerate() {
                let area = area(column as f32, row, 1.0);
                caps.push(Widget::button(Cap::Character(character), area, case(character)));
            }
        }
        caps.extend([
            Widget::button(Cap::Shift, area(0.5, 4, 2.0), "Shift"),
            Widget::button(Cap::Character(' '), area(3.5, 4, 4.0), "Space"),
            Widget::button(Cap::Delete, area(6.5, 4, 2.0), "Delete"),
            Widget::button(Cap::Done, area(8.5, 4, 2.0), "Done").coloured(palette::PINE).way_back(),
        ]);
        match self.form.update(caps, devices)? {
            Cap::Character(character) => {
                self.is_shifted = false;
                return Some(Edit::Type(case(character)));
            }
            Cap::Delete => return Some(Edit::BACKSPACE),
            Cap::Shift => self.is_shifted ^= true,
            Cap::Done => self.is_done = true,
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.replace_text_in(board(&canvas.layout));
        panel(canvas, board(&canvas.layout));
        self.form.draw(canvas);
    }
}
