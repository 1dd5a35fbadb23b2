//! The game's name, with a gift for the dot of its i.

use giftfall_shared::sim::{ItemId, ItemKind};
use glam::{Vec2, vec2};

use crate::paint::{Canvas, TextStyle, Tint, palette, place};
use crate::view::Wrapping;

pub fn draw_logo(canvas: &mut Canvas, centre: Vec2, scale: f32, seconds: f32) {
    let (size, down) = (156.0 * scale, Vec2::Y * scale);
    // The i has no dot, because a gift is landing there.
    const LETTERS: [&str; 8] = ["G", "ı", "f", "t", "f", "a", "l", "l"];
    let widths = LETTERS.map(|letter| canvas.text_width(letter, size) + 5.0 * scale);
    let left = centre.x - widths.iter().sum::<f32>() / 2.0;
    let places: [Vec2; 8] = std::array::from_fn(|index| {
        let x = left + widths[..index].iter().sum::<f32>() + widths[index] / 2.0;
        vec2(x, centre.y + 4.0 * scale * (seconds * 1.8 - index as f32 * 0.6).sin())
    });
    for (letter, at) in LETTERS.into_iter().zip(places) {
        canvas.text(letter, at + down * 4.0, TextStyle::new(size, palette::INK).outlined());
    }
    for (index, (letter, at)) in LETTERS.into_iter().zip(places).enumerate() {
        let colour = if index < 4 { palette::GOLD } else { palette::SNOW };
        canvas.text(letter, at + down * 8.0, TextStyle::new(size, palette::BERRY));
        canvas.text(letter, at, TextStyle::new(size, colour));
    }
    let dot = place(places[1] - down * 60.0, 10.0 * (seconds * 1.3).sin(), 0.95 * scale);
    Wrapping::of(ItemId::of_drop(4), ItemKind::Gift).draw(canvas, dot, Tint::NONE);
    // Its letters are a picture, in three layers, and not text to be read.
    canvas.replace_text_in(canvas.layout.area);
}
