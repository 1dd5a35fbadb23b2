//! What the pages of a day's sky share: a card with the day's mode, arena and twist, over that arena.

use giftfall_shared::alone::Day;
use giftfall_shared::heat::RoundSpec;
use glam::vec2;
use macroquad::math::Rect;

use crate::paint::{Layout, Lens, palette};
use crate::screens::picture_card::PictureCard;
use crate::ui::{Card, Element, TextLook, below, cells, split_off, top};
use crate::view::Preview;
use crate::viewport::{FINGER, Shape};
use crate::words::{self, tr};

/// Any lower, and a card has its title and its line run together.
const LOWEST_FULL_CARD: f32 = 104.0;

pub struct DayCard {
    pub day: Day,
    spec: RoundSpec,
    preview: Preview,
}

/// A page so far, and the places that are left on it.
pub struct DayPage {
    pub page: Element,
    pub rest: Rect,
    pub buttons: Rect,
    pub back: Element,
}

impl DayCard {
    pub fn new(day: Day) -> Self {
        let (spec, mut preview) = (day.spec(), Preview::default());
        preview.set(&spec.arena);
        Self { day, spec, preview }
    }

    pub fn stage(&self) -> Option<(&Preview, Lens)> {
        Some((&self.preview, Lens::default()))
    }

    /// The date has its year only if that is not `today`'s.
    pub fn describe(
        &self,
        id: &'static str,
        heading: String,
        today: Day,
        layout: &Layout,
    ) -> DayPage {
        let (mut card, date, pictures, rest, look);
        if layout.shape == Shape::Upright {
            card = Card::new(layout, vec2(600.0, 920.0));
            let body = below(card.body, 40.0);
            (date, pictures) = (top(card.body, 32.0), top(body, body.h * 0.43));
            (rest, look) = (below(body, pictures.h + 10.0), TextLook::centred(27.0, palette::SNOW));
        } else {
            card = Card::new(layout, vec2(1060.0, 470.0));
            let [left, right] = split_off(card.body, (card.body.w / 2.0).max(420.0));
            (pictures, rest) = (Rect { w: left.w - 8.0, ..left }, right);
            [card.header, date] = split_off(card.header, rest.w.min(card.header.w - 260.0));
            look = TextLook::centred(30.0, palette::SNOW);
        }
        let (year, date_words) = (self.day.parts().0, words::date_with_weekday(self.day));
        let date_words = match year == today.parts().0 {
            true => date_words,
            false => tr!("date-with-year", date = date_words, year = year.to_string()),
        };
        let page =
            card.page(id, heading).with([Element::text("date", date_words).set_in(date, look)]);
        let buttons = below(rest, rest.h - if layout.shape == Shape::Desk { 76.0 } else { FINGER });
        DayPage {
            page: page.with([self.describe_setting(pictures)]),
            rest: top(rest, rest.h - buttons.h - 4.0),
            buttons,
            back: card.back_button(),
        }
    }

    fn describe_setting(&self, area: Rect) -> Element {
        let RoundSpec { mode, arena, twist, .. } = &self.spec;
        let mut cards = vec![PictureCard::of_mode_alone(*mode), PictureCard::of_arena(arena)];
        cards.extend(twist.as_ref().map(|twist| PictureCard::chosen_twist(&twist.name)));
        let places = cells(area, 1, cards.len(), 8.0);
        let describe = |(index, (card, cell)): (usize, (PictureCard, Rect))| {
            let height = cell.h.min(cell.w / 3.3);
            let place = |h| Rect { y: cell.center().y - h / 2.0, h, ..cell };
            match height < LOWEST_FULL_CARD {
                true => card.describe_briefly(index, place(height.min(64.0))),
                false => card.describe(index, place(height), true),
            }
        };
        Element::group("setting", cards.into_iter().zip(places).enumerate().map(describe))
    }
}
