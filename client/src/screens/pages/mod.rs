//! The pages of the menus. Each lies on the sheet, over a stage that it knows nothing about.

mod helping;
mod invited;
mod join;
mod notice;
mod options;
mod pause;
mod replays;
mod server;
#[cfg(test)]
mod tests;
mod title;
mod wardrobe;

use glam::{Vec2, vec2};
pub(super) use helping::Helping;
pub(super) use invited::Invited;
use macroquad::math::Rect;
pub(super) use notice::Notice;
pub(super) use pause::Pause;
pub(super) use replays::Replays;
pub(super) use title::Title;

use super::{Context, Next, Venue};
use crate::art::Rgb;
use crate::paint::{Canvas, Layout, TextStyle, palette};
use crate::ui::{Card, Form, Grid, PITCH, Widget, below, cycle, split, split_off};
use crate::viewport::{FINGER, Shape};

const WORDS_SIZE: f32 = 24.0;
const WORDS_PITCH: f32 = WORDS_SIZE * 1.35;
const COMPLAINT: Rgb = Rgb::hex(0xffb0a6);

pub(super) trait Page {
    fn update(&mut self, context: &mut Context) -> Go;
    fn draw(&self, canvas: &mut Canvas, context: &Context);
}

pub(super) enum Go {
    Stay,
    To(Box<dyn Page>),
    Back,
    Leave(Next),
}

/// The pages that Back goes through. Only the last is live.
#[derive(Default)]
pub(super) struct PageStack(pub Vec<Box<dyn Page>>);

impl PageStack {
    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn update(&mut self, context: &mut Context) -> Option<Next> {
        match self.0.last_mut()?.update(context) {
            Go::Stay => return None,
            Go::To(page) => self.0.push(page),
            Go::Back => drop(self.0.pop()),
            Go::Leave(next) => return Some(next),
        }
        // The new page lays out its controls now, without the press that opened it.
        context.devices.forget_presses();
        self.update(context)
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if let Some(page) = self.0.last() {
            page.draw(canvas, context);
        }
    }
}

/// One line, from the left of `area` and halfway down it.
fn draw_line(canvas: &mut Canvas, text: &str, area: Rect, size: f32, colour: Rgb) {
    canvas.text(text, vec2(area.x, area.center().y), TextStyle::left(size, colour).within(area.w));
}

/// In the middle of `area`, in as many lines as fit.
fn draw_words(canvas: &mut Canvas, text: &str, area: Rect, colour: Rgb) {
    let style = TextStyle::new(WORDS_SIZE, colour).within(area.w);
    canvas.paragraph(text, area.center(), style, (area.h / WORDS_PITCH).round().max(1.0) as usize);
}

/// The heading above a list, and what stands in for its entries if it has none.
fn draw_list(canvas: &mut Canvas, heading: &str, list: Grid, stand_in: Option<&str>) {
    draw_line(canvas, heading, top(below(list.area, -44.0), 40.0), 26.0, palette::SNOW);
    draw_line(canvas, stand_in.unwrap_or_default(), top(list.area, 40.0), 22.0, palette::FROST);
}

/// A card that says something, with its place for the words and for a row of buttons below them.
fn dialog(layout: &Layout, words: &str) -> (Card, Rect, Rect) {
    dialog_with_rows(layout, words, 1)
}

/// It gives the first row of buttons.
fn dialog_with_rows(layout: &Layout, words: &str, rows: usize) -> (Card, Rect, Rect) {
    let width = Card::new(layout, vec2(760.0, 0.0)).body.w;
    // Wider than letters are on average, since no line is quite filled.
    let lines = (words.chars().count() as f32 * WORDS_SIZE * 0.62 / width).ceil();
    let height = Grid::height(rows);
    let card = Card::new(layout, vec2(width, lines * WORDS_PITCH + 20.0 + height));
    let buttons = top(below(card.body, card.body.h - height), FINGER);
    (card, Rect { h: card.body.h - height - 20.0, ..card.body }, buttons)
}

/// The top `height` of `area`.
fn top(area: Rect, height: f32) -> Rect {
    Rect { h: height, ..area }
}
