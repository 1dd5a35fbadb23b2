//! The pages of the menus. Each lies on the sheet, over a stage that it knows nothing about.

mod confirm;
mod controls;
mod invited;
mod inviting;
mod join;
mod notice;
mod options;
mod replays;
mod results;
mod room_menu;
mod server;
#[cfg(test)]
mod tests;
mod title;
mod wardrobe;

pub(super) use confirm::Confirm;
pub(super) use controls::{keys_for, verbs};
use glam::{Vec2, vec2};
pub(super) use invited::Invited;
pub(super) use inviting::{Inviting, copy_invite};
use macroquad::math::Rect;
pub(super) use notice::Notice;
pub(super) use replays::Replays;
pub(super) use results::Results;
pub(super) use room_menu::RoomMenu;
pub(super) use title::Title;
pub(super) use wardrobe::Wardrobe;

use super::visit::Request;
use super::{Context, Next, Venue};
use crate::art::Rgb;
use crate::paint::{Canvas, Layout, TextStyle, palette};
use crate::ui::{Card, Form, Grid, PITCH, Widget, below, cycle, split, split_off};
use crate::viewport::{FINGER, Shape};

const WORDS_SIZE: f32 = 24.0;
const WORDS_PITCH: f32 = WORDS_SIZE * 1.35;
const COMPLAINT: Rgb = palette::BLUSH;

pub(super) trait Page {
    fn update(&mut self, context: &mut Context) -> Go;
    fn draw(&self, canvas: &mut Canvas, context: &Context);
}

pub(super) enum Go {
    Stay,
    To(Box<dyn Page>),
    Back,
    /// Out of all the pages.
    Close,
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
            Go::Close => self.0.clear(),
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

/// The page on which an invite is typed. A browser can reach only its own server.
pub(super) fn joining(context: &Context) -> Box<dyn Page> {
    match &context.platform.browser {
        Some(browser) => Box::new(server::Server::new(browser.home(), context)),
        None => Box::new(join::Join::default()),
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
    let width = Card::new(layout, vec2(760.0, 0.0)).body.w;
    // Wider than letters are on average, since no line is quite filled.
    let lines = (words.chars().count() as f32 * WORDS_SIZE * 0.62 / width).ceil();
    let card = Card::new(layout, vec2(width, lines * WORDS_PITCH + 20.0 + FINGER));
    let buttons = below(card.body, card.body.h - FINGER);
    (card, Rect { h: card.body.h - FINGER - 20.0, ..card.body }, buttons)
}

/// The top `height` of `area`.
fn top(area: Rect, height: f32) -> Rect {
    Rect { h: height, ..area }
}
