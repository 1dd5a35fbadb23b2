//! Buttons, fields and panels in the game's own style.

mod board;
mod card;
mod editor;
#[allow(dead_code, reason = "the screens are moving to it")]
mod element;
mod field;
mod form;
#[allow(dead_code, reason = "the screens are moving to it")]
mod id;
mod keyboard;
mod qr;
mod text;
mod widget;

pub use board::on_board;
pub use card::{Card, Grid, PITCH, below, inset, split, split_off};
pub use element::{Element, Role};
pub use form::Form;
use glam::Vec2;
pub use id::Id;
use macroquad::math::Rect;
pub use qr::Qr;
pub use text::TextLook;
pub use widget::{Control, WELL, Widget};

use crate::paint::{Canvas, palette};

pub fn centred(centre: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
}

pub fn panel(canvas: &mut Canvas, area: Rect) {
    canvas.note_covered(area);
    canvas.fill_box(area, 28.0, palette::NIGHT);
    canvas.outline_box(area, 28.0, 3.0, palette::DUSK);
}

/// The choice `step` places on from `current`, going round. An unknown `current` gives the first.
pub fn cycle<T: Clone + PartialEq>(choices: &[T], current: &T, step: i32) -> T {
    let index = choices.iter().position(|choice| choice == current);
    let next = index.map_or(0, |index| (index as i32 + step).rem_euclid(choices.len() as i32));
    choices.get(next as usize).unwrap_or(current).clone()
}
