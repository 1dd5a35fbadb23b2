//! How a player is named: by their seat's emblem, which has a shape as well as a colour, and in words.

use giftfall_shared::protocol::SeatInfo;
use glam::Vec2;

use crate::art::{Dyes, Rgb, library};
use crate::paint::{Canvas, TextStyle, Tint, palette, place};

/// Of the pictures.
const EMBLEM_SIDE: f32 = 34.0;
/// From an emblem's left edge to the name, as a share of the text's size.
pub(super) const INDENT: f32 = 1.35;

/// `side` is about how wide it is.
pub fn draw_emblem(canvas: &mut Canvas, colour: u8, at: Vec2, side: f32, tint: impl Into<Tint>) {
    let team = library().wardrobe.team(colour);
    let emblem = &library().pictures[&format!("emblems/{}", team.emblem)];
    let dyes = Dyes::new(team.main, team.accent);
    canvas.draw_dyed(emblem, &dyes, place(at, 0.0, side / EMBLEM_SIDE), tint);
}

#[derive(Clone, Copy, Debug)]
pub struct Naming<'a> {
    pub colour: u8,
    pub name: &'a str,
    /// What everyone must know about them. A long name gives way to it.
    pub note: Option<&'a str>,
}

impl<'a> Naming<'a> {
    pub fn of(seat: &'a SeatInfo) -> Self {
        let note = match seat {
            SeatInfo { connected: false, .. } => Some("away"),
            SeatInfo { bot: true, .. } => Some("bot"),
            _ => None,
        };
        Self { colour: seat.colour, name: &seat.name, note }
    }

    /// No wider than `width`.
    pub fn words(self, canvas: &mut Canvas, size: f32, width: f32) -> String {
        let note = self.note.map(|note| format!(" · {note}")).unwrap_or_default();
        let room = width - canvas.text_width(&note, size);
        canvas.shortened(self.name, size, room) + &note
    }

    /// The emblem and the words, from `left` and within `width`. A long name is set a little
    /// smaller before it is cut.
    pub fn draw(self, canvas: &mut Canvas, left: Vec2, size: f32, width: f32) {
        let size = canvas.legible(size);
        draw_emblem(canvas, self.colour, left + Vec2::X * size * 0.55, size * 1.1, Rgb::WHITE);
        let room = width - size * INDENT;
        let words = self.words(canvas, size * 0.85, room - 1.0);
        let style = TextStyle::left(size, palette::SNOW).within(room);
        canvas.text(&words, left + Vec2::X * size * INDENT, style);
    }
}
