//! The pages of the menus. Each lies over a stage that it knows nothing about.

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
use macroquad::math::Rect;
pub(super) use notice::Notice;
pub(super) use pause::Pause;
pub(super) use replays::Replays;
pub(super) use title::Title;

use super::{Context, MIDDLE, Next, Venue};
use crate::art::Rgb;
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::{Form, Widget, centred, cycle, panel};

/// The card that the larger pages share, and the margins within it.
const CARD: Rect = Rect { x: 220.0, y: 30.0, w: 1160.0, h: 800.0 };
const LEFT: f32 = CARD.x + 40.0;
const RIGHT: f32 = CARD.x + CARD.w - 40.0;
const LIST_TOP: f32 = 316.0;
const LIST_WIDTH: f32 = 525.0;
const LIST_ROWS: usize = 6;
const SECOND_LIST: f32 = RIGHT - LIST_WIDTH;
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

fn draw_card(canvas: &mut Canvas, heading: &str) {
    panel(canvas, CARD);
    draw_line(canvas, heading, vec2(LEFT, 88.0), 48.0, palette::GOLD);
}

/// From `at`, and no further than the card's margin.
fn draw_line(canvas: &mut Canvas, text: &str, at: Vec2, size: f32, colour: Rgb) {
    canvas.text(text, at, TextStyle::left(size, colour).within(RIGHT - at.x));
}

fn draw_label(canvas: &mut Canvas, text: &str, x: f32, y: f32) {
    draw_line(canvas, text, vec2(x, y), 23.0, palette::FROST);
}

/// The heading of one of two lists side by side, and what stands in for its entries if it has none.
fn draw_list(canvas: &mut Canvas, heading: &str, x: f32, stand_in: Option<&str>) {
    draw_line(canvas, heading, vec2(x, 286.0), 27.0, palette::SNOW);
    draw_label(canvas, stand_in.unwrap_or_default(), x, LIST_TOP + 25.0);
}

fn list_row(x: f32, index: usize) -> Rect {
    row(x, LIST_TOP, LIST_WIDTH, index)
}

fn back_button<A: Copy + PartialEq>(action: A) -> Widget<A> {
    let area = centred(vec2(MIDDLE, CARD.bottom() - 64.0), 240.0, 60.0);
    Widget::button(action, area, "Back").way_back()
}

/// The `index`th of a column of controls.
fn row(x: f32, top: f32, width: f32, index: usize) -> Rect {
    Rect::new(x, top + 58.0 * index as f32, width, 50.0)
}
