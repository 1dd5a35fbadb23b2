//! An arena, a mode or a twist, as a picture with a title and a line.

use giftfall_shared::protocol::{NO_TWIST, SHUFFLE};
use giftfall_shared::sim::{Arena, Mode, Rules, catalogue};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::{Picture, Rgb, library, picture};
use crate::paint::{Canvas, TextStyle, palette};
use crate::screens::pages::gallery::cut_to;
use crate::ui::{Element, TextLook, centred};
use crate::view::{self, Thumbnail, modes};
use crate::words::{self, Caption, tr};

/// Of every picture in `assets/cards`.
const PICTURE_SIZE: Vec2 = vec2(200.0, 140.0);
const LINE_SIZE: f32 = 19.0;
const LINE_PITCH: f32 = 23.0;
/// In letters: of a title, and of it with its line. An arena's maker may have written a thousand.
const LONGEST_TITLE: usize = 24;
const LONGEST_CAPTION: usize = 76;
/// Of a thumbnail in its place.
const THUMBNAIL_SIZE: Vec2 = vec2(192.0, 120.0);

enum Illustration {
    Painted(&'static Picture),
    Thumbnail(Thumbnail),
}

impl Illustration {
    fn named(name: &str) -> Self {
        let picture = library().pictures.get(&format!("cards/{name}"));
        Self::Painted(picture.unwrap_or(picture!("cards/unknown")))
    }

    fn draw(&self, canvas: &mut Canvas, centre: Vec2, scale: f32) {
        let size = THUMBNAIL_SIZE * scale;
        match self {
            Self::Painted(picture) => canvas.stamp(picture, centre, scale, Rgb::WHITE),
            Self::Thumbnail(arena) => {
                arena.draw(canvas, centred(centre, size.x, size.y), Rgb::WHITE)
            }
        }
    }
}

pub struct PictureCard {
    picture: Illustration,
    pub caption: Caption,
}

impl PictureCard {
    pub fn of_arena(arena: &Arena) -> Self {
        let (title, line) = (view::arena_title(arena), view::arena_line(arena));
        if let Some(card) = view::arena_card(arena) {
            return Self { picture: Illustration::Painted(card), caption: Caption { title, line } };
        }
        let title = cut_to(title, LONGEST_TITLE);
        let caption =
            Caption { line: cut_to(line, LONGEST_CAPTION - title.chars().count()), title };
        Self { picture: Illustration::Thumbnail(Thumbnail::of(arena)), caption }
    }

    fn of_mode(mode: Mode) -> Self {
        Self {
            picture: Illustration::Painted(modes::of(mode).picture()),
            caption: words::mode(mode),
        }
    }

    pub fn of_mode_alone(mode: Mode) -> Self {
        Self { caption: words::mode_alone(mode), ..Self::of_mode(mode) }
    }

    fn of_twist(name: &str) -> Self {
        Self { picture: Illustration::named(name), caption: words::twist(name) }
    }

    /// The arena, and the twist if there is one.
    pub fn of_setting(rules: &Rules) -> Vec<Self> {
        let mut cards = vec![Self::of_arena(&rules.arena)];
        cards.extend(rules.twist.as_ref().map(|twist| Self::of_twist(&twist.name)));
        cards
    }

    pub fn chosen_mode(name: &str) -> Self {
        let known = Mode::named(name).map(Self::of_mode);
        known.unwrap_or_else(|| Self::unknown(name, tr!("card-any-mode")))
    }

    /// For when the arena itself is not to hand. Its name may be an id, which is never shown.
    pub fn chosen_arena(name: &str) -> Self {
        let known = catalogue().arena(name).map(Self::of_arena);
        let shown = if name == SHUFFLE { name } else { &tr!("card-hosts-arena") };
        known.unwrap_or_else(|| Self::unknown(shown, tr!("card-any-arena")))
    }

    pub fn chosen_twist(name: &str) -> Self {
        if name == NO_TWIST {
            let caption = Caption { title: tr!("card-no-twist"), line: tr!("card-no-twist-line") };
            return Self { picture: Illustration::named("catch"), caption };
        }
        let known = catalogue().twist(name).map(|_| Self::of_twist(name));
        known.unwrap_or_else(|| Self::unknown(name, tr!("card-any-twist")))
    }

    /// A choice that is left to chance, or that only the server knows.
    fn unknown(name: &str, if_shuffled: String) -> Self {
        let caption = match name {
            SHUFFLE => Caption { title: tr!("card-shuffle"), line: if_shuffled },
            _ => Caption { title: name.to_owned(), line: tr!("card-unknown-line") },
        };
        Self { picture: Illustration::named(name), caption }
    }

    /// The words go below the picture or, in a low `area`, beside it.
    pub fn describe(self, index: usize, area: Rect, has_title: bool) -> Element {
        // Not by its own line, so that pictures side by side are alike.
        let lines = if area.w > 300.0 { 3.0 } else { 4.0 };
        let Self { picture, caption } = self;
        Element::value(("card", index), caption.title, caption.line)
            .painted(area, move |canvas, card| draw(canvas, &picture, card, area, lines, has_title))
    }

    /// A small picture, with the title and the line run together beside it.
    pub fn describe_briefly(self, index: usize, area: Rect) -> Element {
        let Self { picture, caption: Caption { title, line } } = self;
        let scale = area.h / PICTURE_SIZE.y;
        let indent = PICTURE_SIZE.x * scale + 6.0;
        Element::text(("card", index), tr!("opening-setting", title, line)).painted(
            area,
            move |canvas, card| {
                picture.draw(canvas, vec2(area.x + indent / 2.0 - 3.0, area.center().y), scale);
                let words = Rect { x: area.x + indent, w: area.w - indent, ..area };
                TextLook::left(17.0, palette::FROST).wrapped(2).draw(canvas, &card.label, words);
            },
        )
    }
}

/// `card` has the title as its label, and the line as its value. Room is left for so many `lines`.
fn draw(
    canvas: &mut Canvas,
    picture: &Illustration,
    card: &Element,
    area: Rect,
    lines: f32,
    has_title: bool,
) {
    let title_height = if has_title { 36.0 } else { 0.0 };
    let is_low = area.w > 2.5 * area.h;
    let scale = if is_low {
        (area.h / PICTURE_SIZE.y).min(0.9)
    } else {
        let height = area.h - title_height - lines * LINE_PITCH - 12.0;
        (vec2(area.w, height) / PICTURE_SIZE).min_element().clamp(0.25, 1.4)
    };
    let size = PICTURE_SIZE * scale;
    let (centre, words) = if is_low {
        let indent = size.x + 14.0;
        let words = Rect { x: area.x + indent, w: area.w - indent, ..area };
        (vec2(area.x + size.x / 2.0, area.center().y), words)
    } else {
        let words = Rect { y: area.y + size.y + 6.0, ..area };
        (vec2(area.center().x, area.y + size.y / 2.0), words)
    };
    picture.draw(canvas, centre, scale);

    let style = |size, colour| {
        let aligned = if is_low { TextStyle::left } else { TextStyle::new };
        aligned(size, colour).within(words.w)
    };
    let mut lines = canvas.wrap(&card.value, style(LINE_SIZE, palette::SNOW));
    lines.truncate(4);
    let height = title_height + LINE_PITCH * lines.len() as f32;
    let top = if is_low {
        vec2(words.x, words.center().y - height / 2.0)
    } else {
        vec2(words.center().x, words.y)
    };
    if has_title {
        canvas.text(&card.label, top + Vec2::Y * 17.0, style(28.0, palette::GOLD));
    }
    for (row, line) in lines.iter().enumerate() {
        let at = top + Vec2::Y * (title_height + LINE_PITCH * (row as f32 + 0.5));
        canvas.text(line, at, style(LINE_SIZE, palette::SNOW));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_on_offer_has_a_picture_and_a_line_and_no_id_is_shown() {
        let modes = Mode::ALL.map(|mode| PictureCard::chosen_mode(mode.name()));
        let arenas = catalogue().arenas.iter().map(|arena| PictureCard::chosen_arena(&arena.name));
        let twists = catalogue().twists.iter().map(|twist| PictureCard::chosen_twist(&twist.name));
        for PictureCard { picture, caption } in modes.into_iter().chain(arenas).chain(twists) {
            let unknown = picture!("cards/unknown");
            let has_picture = matches!(picture, Illustration::Painted(it) if it.id != unknown.id);
            assert!(has_picture && !caption.line.is_empty(), "{caption:?}");
        }
        assert_eq!(PictureCard::chosen_arena("3fa9c1").caption.title, "The host's arena");
        assert_eq!(PictureCard::chosen_twist("fog").caption.title, "fog");
    }
}
