//! Screens as trees, and the controls in them.
//!
//! On each frame a screen describes itself as a tree of [`Element`]s, with roles, labels and stable
//! ids. The canvas draws that tree, a browser's DOM mirrors it, and the layout test checks it.
//!
//! A tree lasts for one frame, and holds no state. The [`Form`] keeps the focus and the caret by id,
//! and applies the next frame's input to the tree that the player saw. What comes of that is an
//! [`Interaction`], with the action that the screen gave the control.

mod board;
mod card;
mod control;
mod double_tap;
mod drawing;
mod editor;
mod element;
mod field;
mod focus;
mod form;
mod id;
mod keyboard;
mod large_print;
mod qr;
mod scroll;
mod text;

pub use board::{Board, on_board};
pub use card::{
    Card, Grid, PITCH, below, cells, inset, on_sheet, split, split_off, spread, stack, top,
};
pub use control::{Back, PLAIN, WELL};
pub use double_tap::DOUBLE_TAP;
pub use element::{Element, Role};
pub use field::Typing;
pub use form::{Form, FrameInput, Interaction, Keys, MirrorEvent, MirrorEventKind};
use glam::Vec2;
pub use id::Id;
use macroquad::math::Rect;
pub use qr::Qr;
pub use text::TextLook;

use crate::paint::{Canvas, palette};

pub fn centred(centre: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
}

pub fn panel(canvas: &mut Canvas, area: Rect) {
    canvas.note_covered(area);
    canvas.fill_box(area, 28.0, canvas.plate(palette::NIGHT));
    canvas.outline_box(area, 28.0, 3.0, canvas.edge(palette::DUSK));
}

/// A panel that is meant to hide whatever text lies under it.
pub fn covering_panel(canvas: &mut Canvas, area: Rect) {
    canvas.replace_text_in(area);
    panel(canvas, area);
}

/// The choice `step` places on from `current`, going round. An unknown `current` gives the first.
pub fn cycle<T: Clone + PartialEq>(choices: &[T], current: &T, step: i32) -> T {
    let index = choices.iter().position(|choice| choice == current);
    let next = index.map_or(0, |index| (index as i32 + step).rem_euclid(choices.len() as i32));
    choices.get(next as usize).unwrap_or(current).clone()
}
