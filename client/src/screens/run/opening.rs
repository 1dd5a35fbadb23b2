//! The card before the first try: what this is, and what each prize takes. Playing takes it away.

use giftfall_shared::alone::Targets;
use giftfall_shared::sim::Tick;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::Command;
use super::attempt::Attempt;
use super::outing::Course;
use crate::art::{Rgb, picture};
use crate::input::{Action, Button, Key};
use crate::paint::{Layout, TextStyle, palette};
use crate::screens::Context;
use crate::ui::{
    Board, DOUBLE_TAP, Element, Interaction, TextLook, below, centred, covering_panel, inset,
    split, split_off, top,
};
use crate::view::Objective;
use crate::viewport::Shape;
use crate::words::{Caption, tr};

const MARGIN: f32 = 12.0;
const WORDS_WIDTH: f32 = 450.0;
const TITLE_ROW: f32 = 42.0;
const LINE_ROW: f32 = 52.0;
const TARGETS_ROW: f32 = 58.0;
const TWIST_ROW: f32 = 50.0;
const RIVAL_ROW: f32 = 40.0;
const PLAY: Vec2 = vec2(190.0, 68.0);
const SKIT: Vec2 = vec2(236.0, 200.0);
const PICTURE: Vec2 = vec2(130.0, 100.0);
const UPRIGHT_HEIGHT: f32 = 600.0;

/// The second half of the double tap that opened it does not count, and nor does a key such as Alt.
pub fn is_dismissed(card_ticks: u32, interaction: &Interaction, context: &Context) -> bool {
    let (devices, is_new) = (&context.devices, f64::from(card_ticks) < Tick::count_in(DOUBLE_TAP));
    let is_play = |&button: &Button| match button {
        Button::Key(code) => {
            Key::new(code).is_some_and(|key| context.settings.keys.use_of(key).is_some())
        }
        Button::Touch(Action::Left | Action::Right) => true,
        Button::Touch(_) | Button::Pad(..) => !is_new,
    };
    let is_touched = interaction.has_pressed_the_stage || devices.fingers.stick().is_some();
    devices.pressed.iter().any(is_play) || (is_touched && !is_new)
}

pub fn describe(course: &Course, attempt: &Attempt, context: &Context) -> Element {
    let layout = context.layout();
    let (board, is_upright) = (Board::new(&layout, UPRIGHT_HEIGHT), layout.shape == Shape::Upright);
    let rival_height = if course.rival.is_some() { RIVAL_ROW } else { 0.0 };
    let above_the_targets =
        TITLE_ROW + LINE_ROW + if course.twist.is_some() { TWIST_ROW } else { 0.0 };
    let words = vec2(WORDS_WIDTH, above_the_targets + TARGETS_ROW + rival_height);
    let show = if course.picture.is_some() { PICTURE } else { SKIT };
    let size = words + if is_upright { Vec2::Y * show.y } else { Vec2::X * (show.x + MARGIN) };
    let size = size + 2.0 * MARGIN;
    let card = Rect::new((board.size.x - size.x) / 2.0, 6.0, size.x, size.y);
    let inner = inset(card, MARGIN);
    let [show, words] = match is_upright {
        true => [top(inner, show.y), below(inner, show.y)],
        false => split_off(inner, WORDS_WIDTH),
    };
    let (line, targets) = (below(words, TITLE_ROW), below(words, above_the_targets));
    let title = Element::heading("title", &course.caption.title)
        .set_in(top(words, TITLE_ROW), TextLook::centred(34.0, palette::GOLD));
    let line = (!course.caption.line.is_empty()).then(|| {
        Element::status("line", &course.caption.line)
            .set_in(top(line, LINE_ROW), TextLook::centred(20.0, palette::SNOW).wrapped(2))
    });
    let twist = course.twist.as_ref().map(|Caption { title, line }| {
        let (row, look) = (
            top(below(words, TITLE_ROW + LINE_ROW), TWIST_ROW),
            TextLook::centred(20.0, palette::FROST),
        );
        Element::status("twist", tr!("opening-setting", title, line)).set_in(row, look.wrapped(2))
    });
    let rival = course.rival.as_ref().map(|rival| rival.describe(below(targets, TARGETS_ROW)));
    let parts =
        [Element::decoration("panel", card, covering_panel), picture(course, attempt, show)];
    let card = Element::group("card", parts)
        .in_space(board.viewport)
        .in_reading_order(layout.area)
        .with([title])
        .with(line)
        .with(twist)
        .with([describe_targets(course.objective, top(targets, TARGETS_ROW))])
        .with(rival);
    let play = Element::button("play", tr!("run-play"), place_of_play(&layout), Command::Play);
    Element::group("opening", [card, play.pictured(palette::PINE, picture!("progress/next"))])
        .for_reading(true)
}

/// Below the arena or, where there is no room for that, in a corner that players do not start in.
fn place_of_play(&Layout { area, shape, .. }: &Layout) -> Rect {
    let from_the_corner = match shape {
        Shape::Upright => vec2(area.w / 2.0, 90.0),
        Shape::Wide | Shape::Desk => PLAY / 2.0 + 8.0,
    };
    centred(area.size() - from_the_corner, PLAY.x, PLAY.y)
}

fn picture(course: &Course, attempt: &Attempt, area: Rect) -> Element {
    let Some(picture) = course.picture else {
        let still = attempt.view.skit();
        return Element::decoration("skit", area, move |canvas, area| still.draw(canvas, area));
    };
    Element::decoration("picture", area, move |canvas, area| {
        let scale = (area.size() / picture.size).min_element();
        let middle = picture.corner + picture.size / 2.0;
        canvas.stamp(picture, area.center() - middle * scale, scale, Rgb::WHITE);
    })
}

/// A picture of what counts, and then each prize with its number.
fn describe_targets(objective: Objective, area: Rect) -> Element {
    let [token, places @ ..] = split(area, [0.6, 1.0, 1.0, 1.0]);
    let Targets(targets) = objective.targets;
    let target = |((index, target), area): ((u8, u16), Rect)| {
        objective.describe_target(index).painted(area, move |canvas, _| {
            canvas.fill_box(inset(area, 2.0), 16.0, palette::DUSK.faded(0.5));
            let left = vec2(area.x + 30.0, area.center().y);
            objective.prize.draw(canvas, index, true, left, 44.0);
            let style = TextStyle::new(32.0, palette::SNOW).within(area.w - 60.0);
            canvas.text(&target.to_string(), area.center() + Vec2::X * 23.0, style);
        })
    };
    Element::list("targets", objective.count_title(), (0..).zip(targets).zip(places).map(target))
        .painted(token, move |canvas, _| objective.draw_token(canvas, token.center(), 56.0))
}
