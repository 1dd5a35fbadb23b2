//! The touch stick and its two buttons, as they are drawn.

use glam::Vec2;

use crate::art::{Rgb, picture};
use crate::input::{Action, Fingers, STICK_REACH, STICK_RUN, Thumbs};
use crate::paint::{Canvas, TextStyle, palette, place};
use crate::ui::centred;
use crate::view::Stage;

const KNOB: f32 = 56.0;
/// In the picture: from a figure's feet to its middle, and from there to its sides.
const FIGURE: Vec2 = Vec2::new(70.0, 110.0);

pub fn reserve(canvas: &mut Canvas, fingers: &Fingers, is_teaching: bool) {
    let Some(thumbs) = fingers.thumbs else { return };
    for centre in [thumbs.jump, thumbs.action] {
        canvas.reserve(centred(centre, 2.0 * Thumbs::JUMP_RADIUS, KNOB));
    }
    if is_teaching {
        canvas.reserve(centred(
            thumbs.stick - Vec2::Y * 18.0,
            2.0 * STICK_REACH + KNOB,
            KNOB + 36.0,
        ));
    }
}

/// `action` is what the action button does just now, and `is_teaching` whether to explain the stick.
pub fn draw(
    canvas: &mut Canvas,
    fingers: &Fingers,
    stage: &Stage,
    action: Option<&str>,
    is_teaching: bool,
) {
    let Some(thumbs) = fingers.thumbs else { return };
    let layout = canvas.layout;
    // A control all but vanishes while the player is behind it.
    let opacity = |centre: Vec2, reach: Vec2| {
        let gap = |feet: Vec2| {
            let middle = layout.to_sheet(feet - Vec2::Y * FIGURE.y);
            let figure = FIGURE * layout.picture.scale / layout.sheet.scale;
            ((middle - centre).abs() - figure - reach).max_element()
        };
        (stage.own_feet().map(gap).fold(f32::MAX, f32::min) / 40.0 + 0.5).clamp(0.25, 1.0)
    };

    let (centre, push) = fingers.stick().unwrap_or((thumbs.stick, 0.0));
    if is_teaching || fingers.stick().is_some() {
        let opacity = opacity(centre, Vec2::new(STICK_REACH, 0.0));
        draw_stick(canvas, centre, push, opacity);
        if fingers.stick().is_none() {
            let style = TextStyle::new(19.0, palette::SNOW).outlined().faded(opacity);
            canvas.text("Drag to move", centre - Vec2::Y * (KNOB / 2.0 + 18.0), style);
        }
    }
    let buttons = [
        (Action::Jump, thumbs.jump, Thumbs::JUMP_RADIUS, Some("Jump")),
        (Action::Throw, thumbs.action, Thumbs::ACTION_RADIUS, action),
    ];
    for (action, centre, radius, label) in buttons {
        let opacity =
            opacity(centre, Vec2::splat(radius)) * if label.is_some() { 1.0 } else { 0.45 };
        let (area, is_held) = (centred(centre, 2.0 * radius, 2.0 * radius), fingers.holds(action));
        let fill = if is_held { palette::GOLD } else { palette::NIGHT };
        canvas.fill_box(area, radius, fill.faded(0.6 * opacity));
        canvas.outline_box(area, radius, 3.0, Rgb::WHITE.faded(0.9 * opacity));
        let style = TextStyle::new(21.0, Rgb::WHITE).outlined().within(1.7 * radius).faded(opacity);
        canvas.text(label.unwrap_or("Throw"), centre, style);
    }
}

fn draw_stick(canvas: &mut Canvas, centre: Vec2, push: f32, opacity: f32) {
    let track = centred(centre, 2.0 * STICK_REACH + KNOB, KNOB);
    canvas.fill_box(track, KNOB / 2.0, palette::NIGHT.faded(0.4 * opacity));
    canvas.outline_box(track, KNOB / 2.0, 2.5, Rgb::WHITE.faded(0.7 * opacity));
    for (way, degrees) in [(-1.0, 180.0), (1.0, 0.0)] {
        let placement = place(centre + Vec2::X * way * STICK_REACH, degrees, 0.9);
        canvas.draw(picture!("effects/arrow"), placement, Rgb::WHITE.faded(0.8 * opacity));
    }
    let colour = if push.abs() > STICK_RUN { palette::GOLD } else { Rgb::WHITE };
    let knob = centred(centre + Vec2::X * push, KNOB - 10.0, KNOB - 10.0);
    canvas.fill_box(knob, KNOB / 2.0, colour.faded(0.85 * opacity));
}
