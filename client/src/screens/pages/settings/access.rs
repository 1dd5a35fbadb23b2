//! The settings for seeing, hearing and reaching, and the page on which each call can be heard.

use giftfall_shared::bot::{Call, Distance};
use giftfall_shared::sim::Direction::{Left, Right};
use glam::vec2;
use macroquad::math::Rect;

use super::{Action, Part, Setting, stepper, switch};
use crate::paint::palette;
use crate::screens::Context;
use crate::ui::{Card, Element, Grid, TextLook, below, top};
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

/// Under each setting, for two lines that say what it does.
const NOTE_HEIGHT: f32 = 62.0;
const ROWS: usize = 5;
const ROW_PITCH: f32 = FINGER + NOTE_HEIGHT + 6.0;

/// Back leads to `part`, and not out of the settings.
pub fn way_back_to(part: Part, card: &Card) -> Element {
    let Element { id, label, area, .. } = card.back_button();
    Element::button(id, label, area, Action::Open(part)).way_back()
}

pub fn describe(context: &Context) -> Element {
    let (layout, settings) = (context.layout(), &context.settings);
    let columns = if layout.shape == Shape::Upright { 1 } else { 2 };
    let card = Card::new(
        &layout,
        vec2(520.0, ROW_PITCH) * vec2(columns as f32, ROWS.div_ceil(columns) as f32),
    );
    let place = |index: usize| {
        let cell = Grid { area: card.body, columns }.cell(index % columns);
        Rect { y: cell.y + ROW_PITCH * (index / columns) as f32, ..cell }
    };
    let contrast = settings.high_contrast.map_or_else(|| tr!("access-automatic"), switch);
    let text_size = match settings.text_size {
        Some(percent) => tr!("settings-volume", percent),
        None => tr!("access-automatic"),
    };
    let rows: [_; ROWS] = [
        (
            stepper(Setting::TextSize, tr!("access-text-size"), text_size, place(0)),
            tr!("access-text-size-note"),
        ),
        (
            stepper(Setting::Contrast, tr!("access-contrast"), contrast, place(1)),
            tr!("access-contrast-note"),
        ),
        (
            stepper(Setting::ByEar, tr!("access-by-ear"), switch(settings.play_by_ear), place(2)),
            tr!("access-by-ear-note"),
        ),
        (
            Element::button("calls", tr!("access-calls"), place(3), Action::Open(Part::Calls)),
            tr!("access-calls-note"),
        ),
        (
            stepper(
                Setting::OneThumb,
                tr!("access-one-thumb"),
                switch(settings.one_thumb),
                place(4),
            ),
            tr!("access-one-thumb-note"),
        ),
    ];
    let with_note = |(control, note): (Element, String)| {
        let area = top(below(control.area, FINGER), NOTE_HEIGHT);
        let look = TextLook::centred(20.0, palette::FROST).wrapped(2);
        let note = Element::text(("note", control.id), note).set_in(area, look);
        [control, note]
    };
    card.page("access", tr!("access-title"))
        .with(rows.into_iter().flat_map(with_note))
        .with([way_back_to(Part::Main, &card)])
}

pub fn describe_calls(context: &Context) -> Element {
    let ways = [Distance::Step, Distance::Walk, Distance::Run]
        .into_iter()
        .flat_map(|distance| [Left, Right].map(|way| Call::Go(way, distance)));
    let calls: Vec<_> = ways.chain([Call::Stop, Call::Danger, Call::Jump, Call::Press]).collect();
    let (card, grid) = Card::for_controls(&context.layout(), calls.len());
    let button = |(index, &call): (usize, &Call)| {
        Element::button(("call", index), meaning(call), grid.cell(index), Action::Hear(call))
    };
    card.page("calls", tr!("access-calls"))
        .with(calls.iter().enumerate().map(button))
        .with([way_back_to(Part::Access, &card)])
}

fn meaning(call: Call) -> String {
    match call {
        Call::Go(way, Distance::Step) => tr!("call-step", is_left = way == Left),
        Call::Go(way, Distance::Walk) => tr!("call-walk", is_left = way == Left),
        Call::Go(way, Distance::Run) => tr!("call-run", is_left = way == Left),
        Call::Stop => tr!("call-stop"),
        Call::Danger => tr!("call-danger"),
        Call::Jump => tr!("call-jump"),
        Call::Press => tr!("call-press"),
    }
}
