//! Every mode at a glance. The host picks one to play, or ticks those that a shuffle may use.

use giftfall_shared::protocol::{Choice, ChoiceRequest, ClientMessage, SHUFFLE};
use giftfall_shared::sim::Mode;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::paint::palette;
use crate::screens::pages::{WORDS_PITCH, paragraph};
use crate::screens::room::command::Command;
use crate::screens::room::visit::Visit;
use crate::ui::{Card, Element, PITCH, TextLook, below, inset, split_off, spread, top};
use crate::view::modes;
use crate::viewport::{FINGER, Shape};
use crate::words::{self, tr};

const TITLE_HEIGHT: f32 = 32.0;
/// The tint of what a shuffle leaves out.
pub const LEFT_OUT: Rgb = Rgb::hex(0x6a6c9c);
const GAP: f32 = 10.0;

/// Those that the choice may come to.
fn chosen(choice: &Choice) -> Vec<Mode> {
    let is_chosen = |&mode: &Mode| {
        if choice.mode == SHUFFLE { choice.shuffles_in(mode) } else { choice.mode == mode.name() }
    };
    Mode::ALL.into_iter().filter(is_chosen).collect()
}

/// What pressing `pressed` asks for. A shuffle keeps its last mode.
fn request(choice: &Choice, pressed: Mode) -> ChoiceRequest {
    if choice.mode != SHUFFLE {
        return ChoiceRequest { mode: Some(pressed.name().to_owned()), ..Default::default() };
    }
    let before = chosen(choice);
    let stays = |mode: &Mode| before.contains(mode) != (*mode == pressed) || before == [*mode];
    let modes = Mode::ALL.into_iter().filter(stays).map(|mode| mode.name().to_owned());
    ChoiceRequest { modes: Some(modes.collect()), ..Default::default() }
}

fn choose(request: ChoiceRequest) -> Command {
    Command::Send(ClientMessage::Choose(Box::new(request)))
}

pub fn describe(visit: &Visit) -> Element {
    let (choice, is_host) = (&visit.room.game.choice, visit.room.is_full_host());
    let (is_upright, is_shuffled) = (visit.layout.shape == Shape::Upright, choice.mode == SHUFFLE);
    let mut card =
        Card::new(&visit.layout, if is_upright { vec2(600.0, 660.0) } else { vec2(1120.0, 440.0) });
    let (mut body, mut switch) = (below(card.body, PITCH), top(card.body, FINGER));
    if !is_upright {
        ([card.header, switch], body) = (split_off(card.header, 480.0), card.body);
    }
    let chosen = chosen(choice);
    let first = chosen.first().copied().unwrap_or(Mode::ALL[0]);
    let mode = Some(if is_shuffled { first.name() } else { SHUFFLE }.to_owned());
    let toggle = |_| choose(ChoiceRequest { mode: mode.clone(), ..Default::default() });
    let value = tr!("modes-how-many", is_shuffled);
    let switch = Element::stepper("play", tr!("modes-play"), value, switch, toggle);

    let grid = top(body, body.h - WORDS_PITCH * if is_upright { 2.0 } else { 1.0 });
    let line = if is_shuffled { tr!("modes-tick") } else { words::mode(first).line };
    let tiles = Mode::ALL.into_iter().zip(cells(grid, if is_upright { 3 } else { 5 }));
    let tiles =
        tiles.map(|(mode, area)| tile(mode, choice, chosen.contains(&mode), area).usable(is_host));
    card.page("modes", tr!("modes-title"))
        .with([switch.usable(is_host)])
        .with(tiles)
        .with([paragraph(Element::status("line", line), below(body, grid.h), palette::FROST)])
        .with([card.back_button()])
}

/// Row by row, and enough for every mode.
fn cells(area: Rect, columns: usize) -> Vec<Rect> {
    let (rows, shares) = (Mode::ALL.len().div_ceil(columns), vec![1.0; columns]);
    let pitch = area.h / rows as f32;
    let row = |row: usize| spread(top(below(area, pitch * row as f32), pitch - GAP), &shares);
    (0..rows).flat_map(row).collect()
}

fn tile(mode: Mode, choice: &Choice, is_chosen: bool, area: Rect) -> Element {
    let (picture, press) = (modes::of(mode).picture(), choose(request(choice, mode)));
    let button = Element::button(("mode", mode.name()), words::mode(mode).title, area, press);
    let tint = if is_chosen || choice.mode != SHUFFLE { Rgb::WHITE } else { LEFT_OUT };
    button.as_a_tile(is_chosen, move |canvas, tile| {
        let frame = inset(top(area, area.h - TITLE_HEIGHT + 6.0), 8.0);
        let scale = (frame.size() / picture.size).min_element();
        let middle: Vec2 = picture.corner + picture.size / 2.0;
        canvas.stamp(picture, frame.center() - middle * scale, scale, tint);
        let title = below(inset(area, 4.0), area.h - TITLE_HEIGHT - 8.0);
        TextLook::centred(22.0, palette::SNOW).draw(canvas, &tile.label, title);
    })
}
