//! How a player is named: by their seat's emblem, which has a shape as well as a colour, and in words.

use giftfall_shared::protocol::{RoomInfo, SeatInfo};
use giftfall_shared::sim::Help;
use glam::Vec2;

use crate::art::{Dyes, Picture, Rgb, library, picture};
use crate::paint::{Canvas, TextStyle, Tint, palette, place};
use crate::words::{self, tr};

/// How wide the emblems' pictures are.
const EMBLEM_SIDE: f32 = 34.0;
/// From an emblem's left edge to the name, as a share of the text's size.
pub(super) const INDENT: f32 = 1.35;
/// The room that a sign after a name takes, in the same way.
const SIGN_WIDTH: f32 = 1.2;

/// `side` is about how wide it is.
pub fn draw_emblem(canvas: &mut Canvas, colour: u8, at: Vec2, side: f32, tint: impl Into<Tint>) {
    let seat = library().wardrobe.seat(colour);
    let emblem = &library().pictures[&format!("emblems/{}", seat.emblem)];
    let dyes = Dyes::new(seat.main, seat.accent);
    canvas.draw_dyed(emblem, &dyes, place(at, 0.0, side / EMBLEM_SIDE), tint);
}

/// A hand for each steady level, and a star for the one that adapts. `side` is about how wide one is.
pub fn draw_help_sign(canvas: &mut Canvas, help: Help, at: Vec2, side: f32) {
    let hand = picture!("gear/helping-hand");
    let (sign, offsets): (_, &[f32]) = match help {
        Help::None => return,
        Help::WiderRing => (hand, &[0.0]),
        Help::NoHits => (hand, &[-0.2, 0.2]),
        Help::Adaptive => (picture!("gear/lucky-star"), &[0.0]),
    };
    for &offset in offsets {
        canvas.stamp(sign, at + Vec2::X * side * offset, side / sign.size.x, Rgb::WHITE);
    }
}

/// What everyone must know about a player. Beside a long name it is a sign, and otherwise a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Away,
    Left,
    Bot,
    Host,
}

impl Note {
    /// For someone who had this seat in a round, as they stand with the room now.
    pub fn after_playing(seat: &SeatInfo, info: &RoomInfo) -> Option<Self> {
        match info.seat(seat.player) {
            Some(present) => Naming::of(present).note,
            None => Some(if seat.bot { Self::Bot } else { Self::Left }),
        }
    }

    fn sign(self) -> &'static Picture {
        match self {
            Self::Away => picture!("signs/away"),
            Self::Left => picture!("signs/left"),
            Self::Bot => picture!("signs/bot"),
            Self::Host => picture!("signs/host"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Naming<'a> {
    pub colour: u8,
    pub name: &'a str,
    pub note: Option<Note>,
}

/// The room for the emblem and any sign of help, as a share of the text's size.
fn beside_the_words(help: Help) -> f32 {
    INDENT + if help == Help::None { 0.0 } else { 1.6 }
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

    /// The same, with their help if they have any.
    pub fn whole_with(self, help: Help) -> String {
        match help {
            Help::None => self.whole(),
            _ => tr!("name-with-help", name = self.whole(), help = words::help(help)),
        }
    }

    /// No wider than `width`.
    pub fn words(self, canvas: &mut Canvas, size: f32, width: f32) -> String {
        let room = width - canvas.text_width(&noted("", self.note), size);
        noted(&canvas.shortened(self.name, size, room), self.note)
    }

    /// What [`Self::draw_with`] needs in order to leave nothing out.
    pub fn width_with(self, help: Help, canvas: &mut Canvas, size: f32) -> f32 {
        canvas.text_width(&self.whole(), size) + canvas.legible(size) * beside_the_words(help) + 2.0
    }

    /// The emblem and the words, from `left` and within `width`.
    pub fn draw(self, canvas: &mut Canvas, left: Vec2, size: f32, width: f32) {
        self.draw_with(Help::None, canvas, left, size, width);
    }

    /// The same, and then the sign of their help.
    pub fn draw_with(self, help: Help, canvas: &mut Canvas, left: Vec2, size: f32, width: f32) {
        let size = canvas.legible(size);
        draw_emblem(canvas, self.colour, left + Vec2::X * size * 0.55, size * 1.1, Rgb::WHITE);
        let (start, room) = (left + Vec2::X * size * INDENT, width - size * beside_the_words(help));
        let end = self.draw_words(canvas, (start, 0.0), (size, room), palette::SNOW);
        draw_help_sign(canvas, help, end + Vec2::X * size * 0.9, size * 1.1);
    }

    /// With no emblem. `lead` is the share of them that lies to the left of `at`. Returns where they end.
    ///
    /// A long name is set a little smaller, then its note becomes a sign, and only then is it cut.
    pub fn draw_words(
        self,
        canvas: &mut Canvas,
        (at, lead): (Vec2, f32),
        (size, widest): (f32, f32),
        ink: Rgb,
    ) -> Vec2 {
        let (size, smallest) = (canvas.legible(size), size * 0.85);
        let (mut words, mut room) = (self.whole(), widest);
        let sign = self.note.filter(|_| canvas.text_width(&words, smallest) > room - 1.0);
        if sign.is_some() {
            (words, room) = (self.name.to_owned(), room - size * SIGN_WIDTH);
        }
        let words = canvas.shortened(&words, smallest, room - 1.0);
        let width = canvas.text_width(&words, size).min(room);
        let start = at - Vec2::X * lead * (width + widest - room);
        canvas.text(&words, start, TextStyle::left(size, ink).within(room));
        let Some(sign) = sign.map(Note::sign) else { return start + Vec2::X * width };
        let middle = start + Vec2::X * (width + size * (SIGN_WIDTH - 0.5));
        canvas.stamp(sign, middle, size / sign.size.x, Rgb::WHITE);
        middle + Vec2::X * size / 2.0
    }
}
