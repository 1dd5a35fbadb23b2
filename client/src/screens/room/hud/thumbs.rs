//! The touch stick and its two buttons. They are not controls: `input` reads the fingers on them.

use giftfall_shared::sim::Phase;
use glam::Vec2;

use super::hints::is_early;
use crate::art::{Rgb, picture};
use crate::input::{Action, Device, STICK_REACH, STICK_RUN, Thumbs};
use crate::paint::{Canvas, TextStyle, palette, place};
use crate::screens::room::pad;
use crate::screens::room::visit::Visit;
use crate::ui::{Element, centred};
use crate::words::tr;

const KNOB: f32 = 56.0;
/// In the picture: from a figure's feet to its middle, and from there to its sides.
const FIGURE: Vec2 = Vec2::new(70.0, 110.0);

pub fn describe(visit: &Visit) -> Option<Element> {
    let thumbs =
        visit.context.devices.fingers.thumbs.filter(|_| visit.device() == Device::Touch)?;
    let buttons = [
        button(visit, Action::Jump, thumbs.jump, Thumbs::JUMP_RADIUS, Some(tr!("verb-jump"))),
        button(
            visit,
            Action::Throw,
            thumbs.action,
            Thumbs::ACTION_RADIUS,
            use_of_the_action_button(visit),
        ),
    ];
    Some(Element::group("thumbs", stick(visit, thumbs)).with(buttons))
}

/// For the first player. `None` if it would do nothing.
fn use_of_the_action_button(Visit { room, play, .. }: &Visit) -> Option<String> {
    let player = play.prediction.world().player(*room.welcome.you.first()?)?;
    match room.world.round.phase {
        Phase::Lobby if room.tree.held_by(player.id).is_some() => Some(tr!("verb-toss")),
        Phase::Lobby => Some(tr!("verb-pick-up")),
        _ if player.status.ornament.is_some() => Some(tr!("verb-throw")),
        _ => room.rules.sliding.map(|_| tr!("verb-slide")),
    }
}

/// What lies within `reach` of `centre` all but vanishes while the player is behind it.
fn opacity(Visit { layout, play, is_a_pad, .. }: &Visit, centre: Vec2, reach: Vec2) -> f32 {
    if *is_a_pad {
        return 1.0;
    }
    let gap = |feet: Vec2| {
        let middle = layout.to_sheet(feet - Vec2::Y * FIGURE.y);
        let figure = FIGURE * layout.picture.scale / layout.sheet.scale;
        ((middle - centre).abs() - figure - reach).max_element()
    };
    (play.view.own_feet().map(gap).fold(f32::MAX, f32::min) / 40.0 + 0.5).clamp(0.25, 1.0)
}

/// It shows while it is held and, with a line that explains it, early in a round.
fn stick(visit: &Visit, thumbs: Thumbs) -> Option<Element> {
    let (held, is_teaching) = (
        visit.context.devices.fingers.stick(),
        visit.is_a_pad || is_early(visit.play.prediction.world()),
    );
    let (centre, push) = held.or(is_teaching.then_some((thumbs.stick, 0.0)))?;
    let opacity = opacity(visit, centre, Vec2::new(STICK_REACH, 0.0));
    let scale = if visit.is_a_pad { pad::stick_scale(&visit.layout) } else { 1.0 };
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
    visit: &Visit,
    action: Action,
    centre: Vec2,
    radius: f32,
    label: Option<String>,
) -> Element {
    let opacity =
        opacity(visit, centre, Vec2::splat(radius)) * if label.is_some() { 1.0 } else { 0.45 };
    let scale = if visit.is_a_pad { pad::BUTTON_SCALE } else { 1.0 };
    let radius = radius * scale;
    let fill =
        if visit.context.devices.fingers.holds(action) { palette::GOLD } else { palette::NIGHT };
    Element::text(("button", action), label.unwrap_or_else(|| tr!("verb-throw")))
        .painted(centred(centre, 2.0 * radius, 2.0 * radius), move |canvas, button| {
            canvas.fill_box(button.area, radius, fill.faded(0.6 * opacity));
            canvas.outline_box(button.area, radius, 3.0, Rgb::WHITE.faded(0.9 * opacity));
            let style = TextStyle::new(21.0 * scale, Rgb::WHITE).outlined().within(1.7 * radius);
            canvas.text(&button.label, centre, style.faded(opacity));
        })
        .reserving(move |canvas, _| {
            canvas.reserve(centred(centre, 2.0 * Thumbs::JUMP_RADIUS, KNOB))
        })
}

fn draw_stick(canvas: &mut Canvas, centre: Vec2, push: f32, scale: f32, opacity: f32) {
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
