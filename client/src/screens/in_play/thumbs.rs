//! The touch stick and its two buttons. They are not controls: `input` reads the fingers on them.
//!
//! A button has a picture of what it does, for those who cannot read the word below that. Its rim runs
//! down with the stamina that it draws on, and it goes grey while it would do nothing.

use std::f32::consts::TAU;

use giftfall_shared::sim::{Action as Move, Player};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::Playing;
use super::verb::{Charge, Verb};
use crate::art::{Rgb, picture};
use crate::input::{Action, Device, STICK_REACH, STICK_RUN, Thumbs};
use crate::paint::{Canvas, Layout, TextStyle, Tint, palette, place};
use crate::screens::Context;
use crate::ui::{Element, centred};
use crate::viewport::Shape;
use crate::words::tr;

/// How many times larger a pad's controls are than those over an arena.
const PAD_SCALE: f32 = 2.0;
const KNOB: f32 = 56.0;
const RIM_SEGMENTS: f32 = 28.0;
const NOT_READY: Rgb = Rgb::hex(0x6e6b88);

/// Has fingers on the arena steer a player during the next frame.
pub fn offer(context: &mut Context, is_a_pad: bool) {
    let place = if is_a_pad { of_a_pad } else { Thumbs::new };
    let mut thumbs = place(&context.layout(), context.settings.swap_sides);
    thumbs.has_buttons = !context.settings.one_thumb;
    context.devices.fingers.thumbs = Some(thumbs);
}

/// Each thumb has a lower quarter of the screen, as it has over an arena.
fn of_a_pad(layout: &Layout, is_swapped: bool) -> Thumbs {
    let (sheet, mut thumbs) = (layout.area, Thumbs::new(layout, is_swapped));
    let from_corner = |is_left: bool, offset: Vec2| {
        vec2(if is_left { offset.x } else { sheet.w - offset.x }, sheet.h - offset.y)
    };
    let is_upright = layout.shape == Shape::Upright;
    thumbs.stick =
        from_corner(!is_swapped, vec2(sheet.w / 4.0, if is_upright { 220.0 } else { 110.0 }));
    thumbs.jump = from_corner(is_swapped, vec2(112.0, 112.0));
    thumbs.action =
        from_corner(is_swapped, if is_upright { vec2(112.0, 312.0) } else { vec2(305.0, 100.0) });
    thumbs
}

/// `None` unless they are on offer, and the player is using their fingers.
pub fn in_use(context: &Context) -> Option<Thumbs> {
    context.devices.fingers.thumbs.filter(|_| context.devices.in_use == Device::Touch)
}

/// With `is_teaching`, the stick shows even while nobody holds it.
pub fn describe(playing: &Playing, player: &Player, is_teaching: bool) -> Option<Element> {
    let thumbs = in_use(playing.context)?;
    let buttons = [
        (Action::Jump, Verb::of_the_first_button(player), thumbs.jump, Thumbs::JUMP_RADIUS),
        (
            Action::Throw,
            Verb::of_the_second_button(playing, player),
            thumbs.action,
            Thumbs::ACTION_RADIUS,
        ),
    ];
    let buttons =
        buttons.into_iter().filter(|_| thumbs.has_buttons).map(|(action, verb, centre, radius)| {
            button(playing, player, action, verb, centre, radius)
        });
    Some(Element::group("thumbs", stick(playing, thumbs, is_teaching)).with(buttons))
}

/// What lies within `reach` of `centre` all but vanishes while the player is behind it.
fn opacity(Playing { view, is_a_pad, context, .. }: &Playing, centre: Vec2, reach: Vec2) -> f32 {
    if *is_a_pad {
        return 1.0;
    }
    let gap = |figure: Rect| {
        ((figure.center() - centre).abs() - figure.size() / 2.0 - reach).max_element()
    };
    let nearest = view.own_figures(&context.layout()).map(gap).fold(f32::MAX, f32::min);
    (nearest / 40.0 + 0.5).clamp(0.25, 1.0)
}

/// Until it is held, it has a line that explains it.
fn stick(playing: &Playing, thumbs: Thumbs, is_teaching: bool) -> Option<Element> {
    let held = playing.context.devices.fingers.stick();
    let (centre, push) = held.or(is_teaching.then_some((thumbs.stick, 0.0)))?;
    let opacity = opacity(playing, centre, Vec2::new(STICK_REACH, 0.0));
    let scale = match playing.context.layout().shape {
        _ if !playing.is_a_pad => 1.0,
        // The stick has only half of a narrow screen.
        Shape::Upright => 1.2,
        Shape::Wide | Shape::Desk => PAD_SCALE,
    };
    let at_rest = centred(thumbs.stick - Vec2::Y * 18.0, 2.0 * STICK_REACH + KNOB, KNOB + 36.0);
    let stick =
        Element::text("stick", tr!("thumbs-drag")).painted(at_rest, move |canvas, stick| {
            draw_stick(canvas, centre, push, scale, opacity);
            if held.is_none() {
                let style = TextStyle::new(19.0, palette::SNOW).outlined().faded(opacity);
                canvas.text(&stick.label, centre - Vec2::Y * (scale * KNOB / 2.0 + 18.0), style);
            }
        });
    Some(if is_teaching {
        stick.reserving(|canvas, stick| canvas.reserve(stick.area))
    } else {
        stick
    })
}

fn button(
    playing: &Playing,
    player: &Player,
    action: Action,
    verb: Verb,
    centre: Vec2,
    radius: f32,
) -> Element {
    let (opacity, charge) =
        (opacity(playing, centre, Vec2::splat(radius)), verb.charge(playing, player));
    let radius = radius * if playing.is_a_pad { PAD_SCALE } else { 1.0 };
    let fill = match verb {
        _ if !charge.is_ready => palette::INK.faded(0.35),
        _ if playing.context.devices.fingers.holds(action) => palette::GOLD.faded(0.7),
        // These come and go, and must catch the corner of an eye.
        Verb::Do(Move::Throw | Move::Pass | Move::SetDown | Move::Drop) => palette::PINE.faded(0.8),
        _ => palette::NIGHT.faded(0.65),
    };
    let state = if charge.is_ready { String::new() } else { tr!("thumbs-not-ready") };
    Element::value(("button", action), verb.word(), state)
        .painted(centred(centre, 2.0 * radius, 2.0 * radius), move |canvas, button| {
            canvas.fill_box(button.area, radius, fill.faded(opacity));
            draw_rim(canvas, button.area, charge, verb.takes_stamina(), opacity);
            let (tint, ink) = match charge.is_ready {
                true => (Tint::NONE, Rgb::WHITE),
                false => (NOT_READY.veiling(0.75).faded(0.8), palette::FROST),
            };
            canvas.stamp(
                verb.picture(),
                centre - Vec2::Y * 0.14 * radius,
                radius / 44.0,
                tint.faded(opacity),
            );
            let style = TextStyle::new(0.34 * radius, ink).outlined().within(2.2 * radius);
            canvas.text(&button.label, centre + Vec2::Y * 0.66 * radius, style.faded(opacity));
        })
        .reserving(|canvas, button| canvas.reserve(button.area))
}

/// What is left of the charge runs clockwise from the top, where a bolt stands for stamina.
fn draw_rim(canvas: &mut Canvas, area: Rect, charge: Charge, is_stamina: bool, opacity: f32) {
    let (centre, radius) = (area.center(), area.w / 2.0);
    let is_full = charge.share >= 1.0;
    let rim = if charge.is_ready && is_full { Rgb::WHITE } else { NOT_READY };
    canvas.outline_box(area, radius, 3.0, rim.faded(0.9 * opacity));
    if is_full {
        return;
    }
    let colour = if charge.is_ready { palette::GOLD } else { palette::FROST }.faded(opacity);
    let on_the_rim =
        |turns: f32| centre + Vec2::from_angle(turns * TAU).rotate(vec2(0.0, 2.0 - radius));
    for segment in 0..(charge.share * RIM_SEGMENTS).ceil() as u8 {
        let from = f32::from(segment) / RIM_SEGMENTS;
        let to = (from + 1.05 / RIM_SEGMENTS).min(charge.share);
        canvas.line(on_the_rim(from), on_the_rim(to), 0.13 * radius, colour);
    }
    if is_stamina {
        canvas.stamp(picture!("effects/bolt"), on_the_rim(0.0), radius / 48.0, colour);
    }
}

pub fn draw_stick(canvas: &mut Canvas, centre: Vec2, push: f32, scale: f32, opacity: f32) {
    let (knob, reach) = (KNOB * scale, STICK_REACH * scale);
    let track = centred(centre, 2.0 * reach + knob, knob);
    canvas.fill_box(track, knob / 2.0, palette::NIGHT.faded(0.4 * opacity));
    canvas.outline_box(track, knob / 2.0, 2.5, Rgb::WHITE.faded(0.7 * opacity));
    for (way, degrees) in [(-1.0, 180.0), (1.0, 0.0)] {
        let placement = place(centre + Vec2::X * way * reach, degrees, 0.9 * scale);
        canvas.draw(picture!("effects/arrow"), placement, Rgb::WHITE.faded(0.8 * opacity));
    }
    let colour = if push.abs() > STICK_RUN { palette::GOLD } else { Rgb::WHITE };
    let area = centred(centre + Vec2::X * push * scale, knob - 10.0, knob - 10.0);
    canvas.fill_box(area, knob / 2.0, colour.faded(0.85 * opacity));
}
