//! How a player is named: by their seat's emblem, which has a shape as well as a colour, and in words.

use giftfall_shared::protocol::SeatInfo;
use glam::Vec2;

use crate::art::{Dyes, Rgb, library};
use crate::paint::{Canvas, TextStyle, Tint, palette, place};
use crate::words::tr;

/// How wide the emblems' pictures are.
const EMBLEM_SIDE: f32 = 34.0;
/// From an emblem's left edge to the name, as a share of the text's size.
pub(super) const INDENT: f32 = 1.35;

/// `side` is about how wide it is.
pub fn draw_emblem(canvas: &mut Canvas, colour: u8, at: Vec2, side: f32, tint: impl Into<Tint>) {
    let seat = library().wardrobe.seat(colour);
    let emblem = &library().pictures[&format!("emblems/{}", seat.emblem)];
    let dyes = Dyes::new(seat.main, seat.accent);
    canvas.draw_dyed(emblem, &dyes, place(at, 0.0, side / EMBLEM_SIDE), tint);
}

/// What everyone must know about a player. A long name gives way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Away,
    Left,
    Bot,
    Host,
}

#[derive(Clone, Copy, Debug)]
pub struct Naming<'a> {
    pub colour: u8,
    pub name: &'a str,
    pub note: Option<Note>,
}

fn noted(name: &str, note: Option<Note>) -> String {
    match note {
        None => name.to_owned(),
        Some(Note::Away) => tr!("name-away", name),
        Some(Note::Left) => tr!("name-left", name),
        Some(Note::Bot) => tr!("name-bot", name),
        Some(Note::Host) => tr!("name-host", name),
    }
}

impl<'a> Naming<'a> {
    pub fn of(seat: &'a SeatInfo) -> Self {
        let note = match seat {
            SeatInfo { connected: false, .. } => Some(Note::Away),
            SeatInfo { bot: true, .. } => Some(Note::Bot),
            _ => None,
        };
        Self { colour: seat.colour, name: &seat.name, note }
    }

    /// Says that they are the host, unless there is something more pressing to say.
    pub fn hosting(self, is_host: bool) -> Self {
        Self { note: self.note.or(is_host.then_some(Note::Host)), ..self }
    }

    /// The name and its note, however long.
    pub fn whole(self) -> String {
        noted(self.name, self.note)
    }

    /// No wider than `width`.
    pub fn words(self, canvas: &mut Canvas, size: f32, width: f32) -> String {
        let room = width - canvas.text_width(&noted("", self.note), size);
        noted(&canvas.shortened(self.name, size, room), self.note)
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
